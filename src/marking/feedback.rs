//! A page for one student: the findings, their cures and the map. It names no other student.

use super::{Mark, Outcome};
use crate::check::Finding;
use crate::draw::Chart;
use crate::repl::summary_line;
use crate::text::english::capitalized;
use crate::text::{alphanumeric_runs, xml_text};
use crate::world::name::fold_words;
use foldhash::HashSet;
use unicode_normalization::UnicodeNormalization;

/// How every page begins. The policy lets nothing run or load, whatever a hand-in holds.
pub(crate) const OPENING: &str = r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="wend grade">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
"#;

/// A name for each student's page. It is of letters, digits and hyphens, so it cannot lead out of a folder.
pub(crate) fn file_names(marks: &[Mark]) -> Vec<String> {
    const MOST_LETTERS: usize = 50;
    let mut taken = HashSet::default();
    let mut names = Vec::new();
    for mark in marks {
        let student: String = mark.student.nfc().take(MOST_LETTERS).collect();
        let words = alphanumeric_runs(&student);
        let first_choice = Vec::from_iter(words.chain(["feedback"])).join("-");
        let (mut name, mut number) = (first_choice.clone(), 1);
        // Some systems take names that differ only in case for one.
        while !taken.insert(fold_words(&name)) {
            number += 1;
            name = format!("{first_choice}-{number}");
        }
        names.push(name + ".html");
    }
    names
}

pub(crate) fn page(mark: &Mark) -> String {
    let title = format!("Feedback for {}", xml_text(&mark.student));
    let style = include_str!("feedback.css");
    let mut page =
        format!("{OPENING}<title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n<main>\n");
    let result = match mark.outcome {
        Outcome::Passed => "Your world passed.",
        Outcome::Failed => "Your world did not pass.",
        Outcome::NoWorld => "No world was found in what you handed in.",
    };
    page += &format!("<h1>{title}</h1>\n<p class=\"result {}\">{result}</p>\n", mark.outcome.name());
    if let Some(file) = &mark.file {
        page += &paragraph(&summary_line(file, &mark.report).to_string());
    } else {
        page.extend(mark.reason.iter().map(|reason| paragraph(&format!("Why: {reason}."))));
        page += &paragraph("Hand in your world as a plain text file, such as gameData, alone or in a zip.");
    }
    page.extend(mark.notes.iter().map(|note| paragraph(&format!("Note: {note}."))));
    if !mark.report.findings().is_empty() {
        page += "<h2>Findings</h2>\n";
        page += &paragraph("An error must be mended. A warning or a note is worth a look.");
        page.extend(mark.report.findings().iter().map(section));
    }
    if let Some(world) = &mark.world {
        page += &format!("<h2>Your map</h2>\n<figure>\n{}</figure>\n", Chart::of_world(world, None).svg());
    } else if mark.file.is_some() {
        page += &paragraph("The map can be drawn once the file can be read.");
    }
    page + "</main>\n</body>\n</html>\n"
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>\n", xml_text(text))
}

fn section(finding: &Finding) -> String {
    let severity = finding.severity().to_string();
    let mut excerpts = Vec::from_iter(&finding.excerpts);
    excerpts.sort_by_key(|excerpt| excerpt.line);
    let mut source = String::new();
    for excerpt in excerpts {
        source += &format!("<span>line {}</span> {}", excerpt.line, xml_text(&excerpt.source));
        if !excerpt.label.is_empty() {
            source += &format!(" <span>← {}</span>", xml_text(&excerpt.label));
        }
        source += "\n";
    }
    format!(
        "<section class=\"is-{severity}\">\n<h3><b>{}:</b> {}</h3>\n<pre>{source}</pre>\n<p><b>Cure:</b> {}</p>\n</section>\n",
        capitalized(&severity),
        xml_text(finding.message()),
        xml_text(finding.help()),
    )
}
