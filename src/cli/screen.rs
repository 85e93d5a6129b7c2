//! Lines to a stream: wrapped and coloured for a terminal, and bare for anything else.

use super::options::Options;
use super::{progress, terminal};
use crate::text::{Line, Role, wrapping};
use clap::ColorChoice;
use colored::Colorize;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::Range;

pub(super) struct Screen {
    stream: BufWriter<Outlet>,
    is_terminal: bool,
    has_colour: bool,
}

impl Screen {
    pub fn output(options: &Options) -> Self {
        Self::new(io::stdout(), options)
    }

    /// For a command whose status or effect matters even if nobody reads to the end of its output.
    pub fn output_to_the_end(options: &Options) -> Self {
        let mut screen = Self::output(options);
        screen.stream.get_mut().outlives_its_reader = true;
        screen
    }

    /// Writes to standard error. If that fails too, there is nowhere left to say so.
    pub fn complain(options: &Options, lines: &[Line]) {
        let _ = Self::new(io::stderr(), options).show(lines);
    }

    fn new(stream: impl Write + IsTerminal + 'static, options: &Options) -> Self {
        // colored looks only at standard output, so the choice is made here, for each stream.
        colored::control::set_override(true);
        let is_terminal = stream.is_terminal();
        let is_possible = terminal::can_be_redrawn(&stream);
        let is_declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let has_colour = match options.color {
            ColorChoice::Auto => is_possible && !is_declined,
            choice => choice == ColorChoice::Always,
        };
        let outlet = Outlet { stream: Box::new(stream), outlives_its_reader: false };
        Self { stream: BufWriter::new(outlet), is_terminal, has_colour }
    }

    /// Columns and rows. Asked anew each time, since a window can be resized.
    pub fn size(&self) -> Option<(usize, usize)> {
        let size = self.is_terminal.then(terminal_size::terminal_size)?;
        Some(size.map_or((80, 24), |(width, height)| (width.0.into(), height.0.into())))
    }

    pub fn width(&self) -> Option<usize> {
        self.size().map(|(columns, _)| columns)
    }

    pub fn show(&mut self, lines: &[Line]) -> io::Result<()> {
        self.show_soon(lines)?;
        self.flush()
    }

    /// Output that is not made of lines of prose.
    pub fn show_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stream.write_all(bytes)?;
        self.flush()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }

    /// Only a terminal is sure to have the lines before the next flush.
    pub fn show_soon(&mut self, lines: &[Line]) -> io::Result<()> {
        // Longer lines are hard to read.
        const WIDEST_PARAGRAPH: usize = 100;
        let width = self.width().map(|width| width.min(WIDEST_PARAGRAPH));
        for line in lines {
            let text = line.to_string();
            let Some((width, hang)) = width.zip(line.hang()) else {
                writeln!(self.stream, "{}", self.paint(line, 0..text.len()))?;
                continue;
            };
            let indent = " ".repeat(hang.min(width / 2));
            let mut done = 0;
            for (index, row) in
                textwrap::wrap(&text, wrapping(width).subsequent_indent(&indent)).iter().enumerate()
            {
                let (indent, row) =
                    if index == 0 { ("", &**row) } else { (indent.as_str(), row.trim_start_matches(' ')) };
                let start = done + text[done..].find(row).unwrap_or(0);
                done = start + row.len();
                writeln!(self.stream, "{indent}{}", self.paint(line, start..done))?;
            }
        }
        if self.is_terminal { self.flush() } else { Ok(()) }
    }

    pub fn painted(&self, line: &Line) -> String {
        self.paint(line, 0..usize::MAX)
    }

    /// For output that is written piece by piece.
    pub fn stream(&mut self) -> &mut impl Write {
        &mut self.stream
    }

    fn paint(&self, line: &Line, bytes: Range<usize>) -> String {
        let mut painted = String::new();
        let mut offset = 0;
        for span in line.spans() {
            let within = |byte: usize| byte.saturating_sub(offset).min(span.text.len());
            let text = &span.text[within(bytes.start)..within(bytes.end)];
            offset += span.text.len();
            let styled = match span.role {
                _ if !self.has_colour || text.is_empty() => text.normal(),
                Role::Plain => text.normal(),
                Role::Heading | Role::Command => text.bold(),
                Role::Item | Role::Good => text.green(),
                Role::Treasure => text.yellow().bold(),
                Role::Obstacle => text.red(),
                Role::Exit => text.cyan(),
                Role::Aside => text.dimmed(),
                Role::Warning => text.yellow(),
                Role::Error => text.red().bold(),
                Role::WhiteZone => text.bright_black().on_bright_white(),
                Role::RedZone => text.red().on_red(),
                Role::GreenZone => text.green().on_green(),
                Role::BlueZone => text.blue().on_blue(),
                Role::Dart => text.black().on_bright_yellow(),
            };
            painted.push_str(&styled.to_string());
        }
        painted
    }
}

/// A standard stream, which the line of progress makes way for.
struct Outlet {
    stream: Box<dyn Write>,
    /// Takes a closed pipe for a reader who has heard enough.
    outlives_its_reader: bool,
}

impl Outlet {
    fn send<T>(&mut self, unheard: T, send: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        match progress::aside(|| send(&mut self.stream)) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.outlives_its_reader => {
                Ok(unheard)
            }
            result => result,
        }
    }
}

impl Write for Outlet {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.send(bytes.len(), |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send((), |stream| stream.flush())
    }
}
