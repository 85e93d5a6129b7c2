//! Findings and verdicts, laid out for reading.

use crate::check::{COUNTED, DeadEnds, Finding, Report, Severity, Verdict};
use crate::text::english::count;
use crate::text::{Line, Role};

pub(super) fn role(severity: Severity) -> Role {
    match severity {
        Severity::Error => Role::Error,
        Severity::Warning => Role::Warning,
        Severity::Note => Role::Exit,
    }
}

/// The message, the lines of the file that it concerns, and the help.
pub(crate) fn finding_lines(file: &str, finding: &Finding) -> Vec<Line> {
    let heading = Line::new(role(finding.severity()), format!("{}[{}]", finding.severity(), finding.code()));
    let width =
        finding.excerpts.iter().map(|excerpt| excerpt.line.to_string().len()).max().unwrap_or(0).max(3);
    let margin = " ".repeat(width);
    let mut lines = vec![
        heading.and(Role::Heading, format!(": {}", finding.message())).hanging(2),
        Line::row(Role::Aside, format!("{margin}--> ")).then(format!("{file}:{}", finding.line())),
    ];
    let mut excerpts: Vec<_> = finding.excerpts.iter().collect();
    excerpts.sort_by_key(|excerpt| excerpt.line);
    for excerpt in excerpts {
        lines.push(Line::row(Role::Aside, format!("{:>width$} | ", excerpt.line)).then(&excerpt.source));
        if !excerpt.label.is_empty() {
            lines.push(Line::new(Role::Aside, format!("{margin} | ^ {}", excerpt.label)).hanging(width + 5));
        }
    }
    lines.push(
        Line::new(Role::Aside, format!("{margin} = "))
            .then(format!("help: {}", finding.help()))
            .hanging(width + 3),
    );
    for other in &finding.others {
        lines.push(Line::plain(""));
        lines.extend(finding_lines(file, other));
    }
    lines
}

/// The counts and the verdicts.
pub(crate) fn summary_line(file: &str, report: &Report) -> Line {
    let line = Line::new(Role::Heading, file).then(": ").hanging(2);
    let Some(counts) = report.counts else { return line.and(Role::Error, "cannot be read.") };
    let counts: Vec<_> = counts.into_iter().zip(COUNTED).map(|(number, noun)| count(number, noun)).collect();
    let line = with_verdicts(line.then(counts.join(", ") + ". "), report);
    line.then(
        report.forgiveness.map_or(String::new(), |forgiveness| format!(" It is {}.", forgiveness.name())),
    )
}

pub(super) fn with_verdicts(line: Line, report: &Report) -> Line {
    let line = match report.winnable() {
        Some(Verdict::Yes) => line.and(Role::Good, "It can be won"),
        Some(Verdict::No) => line.and(Role::Error, "It cannot be won"),
        Some(Verdict::Unknown) => line.and(Role::Error, "Whether it can be won is unknown"),
        None => line.and(Role::Error, "It cannot be judged while a room is missing"),
    };
    match report.dead_ends() {
        Some(DeadEnds::None) => line.and(Role::Good, ", and it has no dead ends."),
        Some(DeadEnds::Found) => line.and(Role::Warning, ", but a player can get stuck."),
        Some(DeadEnds::Unknown) => line.and(Role::Error, ", but whether a player can get stuck is unknown."),
        None => line.then("."),
    }
}
