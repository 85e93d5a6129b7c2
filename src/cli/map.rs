//! `wend map`.

use super::disk;
use super::failure::{Failure, Status};
use super::options::Options;
use super::screen::Screen;
use super::source::Source;
use super::walk::has_ending;
use crate::draw::Chart;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A world's file, or the name of a built-in world
    world: PathBuf,
    /// Write a picture to this file, or with - to standard output
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
    /// Mark this room, and centre on it if the map is too large to show whole
    #[arg(long, value_name = "N")]
    room: Option<u32>,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let file = arguments.output.as_deref().filter(|&path| path != Path::new("-"));
    if let Some(path) = file.filter(|path| !has_ending(path, "svg")) {
        return Err(Failure::unusable(format!(
            "cannot write {}: a map's file must end in .svg",
            path.display()
        )));
    }
    let source = Source::named(&arguments.world);
    let world = source.load(options)?.world;
    let room_numbered = |number: u32| {
        let room = world.room_numbered(number.into());
        room.ok_or_else(|| Failure::unusable(format!("{} has no room {number}", source.name())))
    };
    let chart = Chart::of_world(&world, arguments.room.map(room_numbered).transpose()?);

    let mut screen = Screen::output(options);
    if let Some(path) = file {
        source.ensure_apart(path)?;
        disk::create(path, chart.svg().as_bytes(), arguments.force)?;
    } else if arguments.output.is_some() {
        screen.show_bytes(chart.svg().as_bytes())?;
    } else {
        // A shell scrolls, so only the width is scarce.
        screen.show(&chart.text(screen.width().map(|columns| (columns, usize::MAX))))?;
    }
    Ok(Status::Fine)
}
