//! `wend arena`.

use super::failure::{Failure, Status};
use super::limit;
use super::options::Options;
use super::screen::Screen;
use super::source::Source;
use crate::arcade::arena::{Arena, LineUp};
use crate::repl::arcade::arena::{board, result};
use crate::text::Line;
use indexmap::IndexMap;
use serde::Serialize;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A TOML file of creatures, or - for standard input [default: a dragon, a goblin and an ogre]
    file: Option<PathBuf>,
    /// Print only the final scores, as JSON
    #[arg(long)]
    json: bool,
    /// Milliseconds between boards [default: 1000 in a terminal, else 0]
    #[arg(long, value_name = "MS")]
    pause: Option<u64>,
}

#[derive(Serialize)]
struct Scores<'a> {
    version: u32,
    scores: IndexMap<&'a str, i64>,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let line_up = arguments.file.as_deref().map(|path| read(path, options)).transpose()?;
    let mut arena = Arena::new(line_up.unwrap_or_else(LineUp::classic));
    let mut screen = Screen::output(options);
    if arguments.json {
        while arena.advance() {}
        let scores = arena.standings().map(|(creature, score)| (&*creature.name, score)).collect();
        serde_json::to_writer(screen.stream(), &Scores { version: 1, scores }).map_err(io::Error::from)?;
        writeln!(screen.stream())?;
        screen.flush()?;
        return Ok(Status::Fine);
    }
    let pause = arguments.pause.or(screen.size().map(|_| 1000)).unwrap_or(0);
    loop {
        screen.show(&[board(&arena), vec![Line::default()]].concat())?;
        if !arena.advance() {
            break;
        }
        std::thread::sleep(Duration::from_millis(pause));
    }
    screen.show(&result(&arena))?;
    Ok(Status::Fine)
}

fn read(path: &Path, options: &Options) -> Result<LineUp, Failure> {
    let source = if path == Path::new("-") { Source::StandardInput } else { Source::File(path.to_owned()) };
    let bytes = source.bytes().map_err(Failure::unusable)?;
    LineUp::read(&limit::whole(bytes)?, options.reading().encoding)
        .map_err(|error| Failure::faulty(format!("{}, line {}: {}", source.name(), error.line, error.why)))
}
