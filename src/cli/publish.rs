//! `wend publish`.

use super::failure::{Failure, Status};
use super::options::Options;
use super::screen::Screen;
use super::source::Source;
use super::{disk, ending};
use crate::check::{Wording, more_budget};
use crate::game::Game;
use crate::interchange::Document;
use crate::prove::{Prover, Winnable};
use crate::repl::Mode;
use crate::text::{Line, Role};
use crate::web::{Publication, html};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A world's file, or the name of a built-in world. With --editor and no world, a new one
    #[arg(required_unless_present = "editor")]
    world: Option<PathBuf>,
    /// The file to write, such as game.html
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Include the editor, so that worlds can be built, checked and published from the file
    #[arg(long)]
    editor: bool,
    /// Replace the file if it exists, and publish a game even if it cannot be won
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    ending: ending::Arguments,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let source = arguments.world.as_deref().map(Source::named);
    source.as_ref().map_or(Ok(()), |source| source.ensure_apart(&arguments.output))?;
    disk::ensure_free(&arguments.output, arguments.force)?;
    let publication = match &source {
        Some(source) if !arguments.editor => game(source, arguments, options)?,
        source => workbench(source.as_ref(), arguments, options)?,
    };
    let file = html(&Publication { seed: options.seed, ..publication });
    disk::create(&arguments.output, file.as_bytes(), arguments.force)?;
    let (output, megabytes) = (arguments.output.display(), file.len() as f64 / 1e6);
    let said =
        format!("Wrote {output}, {megabytes:.1} MB. It opens in a web browser, and needs nothing else.");
    Screen::output(options).show(&[Line::plain(said)])?;
    Ok(Status::Fine)
}

fn game(source: &Source, arguments: &Arguments, options: &Options) -> Result<Publication, Failure> {
    let document = arguments.ending.applied_to(source.load(options)?, source)?;
    judge(&document, source, arguments.force, options)?;
    Ok(Publication::of_game(&document, &stem(source), options.reading().base, options.allowance().steps))
}

/// Its world need not be winnable, or even whole, since it is there to be worked on.
fn workbench(
    source: Option<&Source>,
    arguments: &Arguments,
    options: &Options,
) -> Result<Publication, Failure> {
    let mut world = String::new();
    if let Some(source) = source {
        let bytes = source.bytes().map_err(Failure::unusable)?;
        let opened = source.open(Some(bytes), Mode::Edit, options.reading())?;
        opened.foreign.iter().for_each(|(_, losses)| source.voice_losses(losses, options));
        world = arguments.ending.applied_to(opened.document, source)?.text().to_owned();
    }
    Ok(Publication {
        name: format!("{}.txt", source.map_or("world".into(), stem)),
        world,
        base: options.reading().base,
        has_editor: true,
        budget: options.allowance().steps,
        seed: None,
    })
}

/// Refuses a game that is proved unwinnable, and warns of any other that is not proved winnable.
fn judge(document: &Document, source: &Source, force: bool, options: &Options) -> Result<(), Failure> {
    let (game, budget) = (Game::new(document.world.clone()), &mut options.allowance().budget());
    let doubt = match Prover::from_the_start(&game).winnable(budget) {
        Winnable::Yes(_) => return Ok(()),
        Winnable::Unknown => {
            format!("whether {} can be won is unknown; {}", source.name(), more_budget(budget))
        }
        Winnable::No(reason) => {
            let fault =
                format!("{} cannot be won: {}", source.name(), Wording(game.world()).reason(&reason).0);
            if !force {
                return Err(Failure::faulty(format!("{fault}; add --force to publish it all the same")));
            }
            fault
        }
    };
    Screen::complain(options, &[Line::new(Role::Warning, "warning").then(": ").then(doubt).hanging(2)]);
    Ok(())
}

/// The folders that lead to the author's file are no one else's business.
fn stem(source: &Source) -> String {
    match Path::new(&source.name()).file_stem() {
        Some(stem) if stem != "-" => stem.to_string_lossy().into_owned(),
        _ => "world".into(),
    }
}
