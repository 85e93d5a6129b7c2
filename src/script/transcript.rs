//! A script's text: a header, then steps. It keeps every line, so that blessing can keep them too.

use super::Fault;
use super::expectation::Expectation;
use super::header::{Header, entry};
use crate::interchange::LineCounter;

/// Output that begins with one of these is written after a backslash.
const MARKS: [char; 4] = ['>', '?', '#', '\\'];

pub(crate) struct Transcript {
    pub header: Header,
    /// The first has no command: it is what is printed before any.
    pub(super) steps: Vec<Step>,
    lines: Vec<String>,
    has_byte_order_mark: bool,
    line_end: &'static str,
}

/// Everything comes with the number of its line.
#[derive(Default)]
pub(super) struct Step {
    pub line: usize,
    pub command: Option<String>,
    pub recorded: Vec<(usize, String)>,
    pub expectations: Vec<(usize, Expectation)>,
}

impl Step {
    pub fn checks_nothing(&self) -> bool {
        self.recorded.is_empty() && self.expectations.is_empty()
    }

    pub fn matches(&self, output: &[String]) -> bool {
        self.recorded.iter().map(|(_, line)| line).eq(output)
    }
}

impl Transcript {
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            let line =
                LineCounter::new(&text).excerpt(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0), "").line;
            return Err(Fault::new(line, "this line is not UTF-8 text; save the script as UTF-8"));
        }
        let lines: Vec<_> =
            text.replace("\r\n", "\n").split_terminator(['\n', '\r']).map(str::to_owned).collect();
        let mut numbered = (1..)
            .zip(lines.iter().map(|line| line.trim_end()))
            .filter(|(_, line)| !line.trim_start().starts_with('#'))
            .skip_while(|(_, line)| line.is_empty())
            .peekable();
        let mut entries = Vec::new();
        while let Some((number, (key, value))) =
            numbered.peek().and_then(|&(number, line)| Some((number, entry(line)?)))
        {
            entries.push((number, key, value));
            numbered.next();
        }
        let header = Header::read(&entries)?;

        let mut steps = Vec::new();
        let mut step = Step { line: entries.last().map_or(0, |entry| entry.0), ..Step::default() };
        for (number, line) in numbered.filter(|(_, line)| !line.is_empty()) {
            if let Some(command) = line.trim_start().strip_prefix('>') {
                steps.push(std::mem::replace(
                    &mut step,
                    Step { line: number, command: Some(command.trim().to_owned()), ..Step::default() },
                ));
            } else if let Some(expectation) = line.trim_start().strip_prefix('?') {
                step.expectations.push((
                    number,
                    Expectation::read(expectation).map_err(|message| Fault::new(number, message))?,
                ));
            } else {
                step.recorded.push((number, line.strip_prefix('\\').unwrap_or(line).to_owned()));
            }
        }
        steps.push(step);
        if steps.len() == 1 {
            return Err(Fault::new(lines.len(), "the script has no commands; write each after \"> \""));
        }
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(Self {
            header,
            steps,
            has_byte_order_mark: encoding_rs::Encoding::for_bom(bytes).is_some(),
            line_end,
            lines,
        })
    }

    /// The script with each step's recorded output replaced. A step that checks nothing is filled
    /// in too, unless the script is one that only states expectations.
    pub fn blessed(&self, outputs: &[Vec<String>]) -> String {
        let records = self.steps.iter().any(|step| !step.recorded.is_empty())
            || self.steps.iter().all(Step::checks_nothing);
        let mut lines: Vec<Vec<String>> = self.lines.iter().map(|line| vec![line.clone()]).collect();
        for (step, output) in self.steps.iter().zip(outputs).filter(|(step, output)| !step.matches(output)) {
            let mut new = output.iter().map(|line| escaped(line));
            match step.recorded.split_last() {
                // Line for line, so that a comment in the middle stays beside what it is about.
                Some((last, others)) => {
                    others.iter().for_each(|(number, _)| lines[number - 1] = Vec::from_iter(new.next()));
                    lines[last.0 - 1] = new.collect();
                }
                None if step.checks_nothing() && records && step.command.is_some() => {
                    lines[step.line - 1].extend(new)
                }
                None => {}
            }
        }
        let mark = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        format!("{mark}{}{}", lines.concat().join(self.line_end), self.line_end)
    }
}

pub(super) fn escaped(output: &str) -> String {
    if output.trim_start().starts_with(MARKS) { format!("\\{output}") } else { output.to_owned() }
}
