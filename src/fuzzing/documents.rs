//! A file is refused with its line and cause, or else all that wend does with a world works on it.

use super::conversations::assert_typing_wins;
use super::{STEPS, assert_printable};
use crate::check::{Demands, Finding, Report, Verdict, check_bytes, check_document};
use crate::convert::{self, Format, Imported, Losses, classic_copy};
use crate::draw::Chart;
use crate::game::Game;
use crate::interchange::{Document, ReadOptions};
use crate::prove::Budget;
use crate::repl::{finding_lines, summary_line};
use crate::{Solution, solve};

/// An interchange file, or one of JSON or TOML.
pub fn worlds(input: &[u8]) {
    if input.starts_with(b"{") {
        return import(input, Format::Json);
    } else if memchr::memmem::find(input, b"[[rooms]]").is_some() {
        return import(input, Format::Toml);
    }
    let usual = ReadOptions::default();
    // The length picks the flags, so that a seed can be an ordinary file.
    let options = match input.len() % 8 {
        0 => usual.counting_from_zero(true),
        1 => ReadOptions { classic: true, ..usual },
        _ => usual,
    };
    let document = match Document::read(input, options) {
        Ok(document) => document,
        Err(error) => return assert_clear(&error.into(), input),
    };
    if document.encoding == encoding_rs::UTF_8 {
        assert_eq!(document.to_bytes(), input, "saving changed the file");
    }
    let report = check_document(&document, options.classic, Demands::default(), &mut Budget::new(STEPS));
    try_out(&document, &report, input);
}

/// A Trizbort map.
pub fn trizbort(input: &[u8]) {
    import(input, Format::Trizbort);
}

/// One of Scott Adams's data files.
pub fn scott(input: &[u8]) {
    import(input, Format::Scott);
}

fn import(input: &[u8], format: Format) {
    let mut imported = match Imported::read(input, format, ReadOptions::default()) {
        Ok(imported) => imported,
        Err(error) => return assert_clear(&error.into(), input),
    };
    let report = imported.check(false, Demands::default(), &mut Budget::new(STEPS));
    let (document, losses) = imported.into_parts();
    assert_printable(&losses.lines());
    let saved = Document::read(document.to_bytes(), ReadOptions::default()).expect("it can be saved");
    assert_eq!(saved.outline(), document.outline(), "saving changed the world");
    try_out(&document, &report, input);
}

fn assert_clear(finding: &Finding, input: &[u8]) {
    let lines = input.iter().filter(|byte| b"\r\n".contains(byte)).count() + 1;
    assert!((1..=lines + 1).contains(&finding.line()), "{finding:?} is about no line of the file");
    assert!(!finding.message().is_empty() && !finding.help().is_empty(), "{finding:?} says too little");
    assert_printable(&finding_lines("file", finding));
}

pub(super) fn try_out(document: &Document, report: &Report, input: &[u8]) {
    report.findings().iter().for_each(|finding| assert_clear(finding, input));
    assert_printable(&[summary_line("file", report)]);
    if !document.broken_links.is_empty() {
        return assert_eq!(report.winnable(), None);
    }
    let game = Game::new(document.world.clone());
    match solve(&game, &mut Budget::new(STEPS)) {
        Solution::Walkthrough(actions) => {
            assert_typing_wins(&document.world, &actions);
            assert_ne!(report.winnable(), Some(Verdict::No));
        }
        Solution::Unwinnable(_) => assert_ne!(report.winnable(), Some(Verdict::Yes)),
        Solution::Unknown => {}
    }
    assert_printable(&Chart::of_world(&document.world, None).text(Some((80, 24))));
    // One format for each input keeps the fuzzer quick.
    let formats: Vec<_> = Format::all().filter(|format| format.can_be_written()).collect();
    export(document, formats[input.len() / 8 % formats.len()]);
}

fn export(document: &Document, format: Format) {
    let (options, losses) = (ReadOptions::default(), &mut Losses::default());
    let bytes = convert::write(document, format, losses);
    match format {
        Format::Interchange => {
            let copy = classic_copy(&document.world, 1, losses).into_bytes();
            let classic = ReadOptions { classic: true, ..options };
            let report = check_bytes(copy, classic, Demands::default(), &mut Budget::new(STEPS));
            assert!(report.winnable().is_some(), "the plain copy cannot be read: {report:?}");
        }
        Format::Json | Format::Toml | Format::Trizbort => {
            let back = Imported::read(bytes, format, options).expect("it reads back").into_document();
            assert_eq!(back.world.rooms().len(), document.world.rooms().len());
            if format != Format::Trizbort {
                // A title above the room count comes back as an extra.
                let mut outline = document.outline();
                outline.extras.title = document.world.title().map(str::to_owned);
                assert_eq!(back.outline(), outline, "{format} changed the world");
            }
        }
        Format::Svg => _ = roxmltree::Document::parse(str::from_utf8(&bytes).unwrap()).expect("it is XML"),
        Format::Dot | Format::Mermaid => _ = convert::write_puzzles(&document.world, format, losses),
        Format::Twee | Format::Inform | Format::Pddl | Format::Scott => {}
    }
    assert_printable(&losses.lines());
}
