//! `wend convert`.

use super::disk;
use super::failure::{Failure, Status};
use super::options::Options;
use super::screen::Screen;
use super::source::Source;
use crate::check::Wording;
use crate::convert::{self, Format, Losses, asides, classic_copy, pddl_domain, read_whole};
use crate::interchange::{Document, ReadOptions};
use crate::text::{Line, Role};
use crate::world::World;
use std::path::{Path, PathBuf};

const FORMATS: &str = "\
Formats, by file extension:
  in and out  txt (interchange; also no extension), json, toml, trizbort
  in only     dat (Scott Adams, known by its content)
  out only    dot (Graphviz), mmd (Mermaid), svg, twee, inf (Inform 6), pddl

Here --base also renumbers the rooms. What the target cannot hold is listed on standard error.";

#[derive(clap::Args)]
#[command(after_help = FORMATS)]
pub(super) struct Arguments {
    /// A world's file, the name of a built-in world, or - for standard input
    #[arg(value_name = "IN", required_unless_present = "schema")]
    input: Option<PathBuf>,
    /// The file to write, or - for standard output
    #[arg(value_name = "OUT", required_unless_present = "schema")]
    output: Option<PathBuf>,
    /// The format to read, if the file extension does not show it
    #[arg(long, value_name = "FORMAT", value_parser = format)]
    from: Option<Format>,
    /// The format to write, if the file extension does not show it
    #[arg(long, value_name = "FORMAT", value_parser = format)]
    to: Option<Format>,
    /// Draw the order of the puzzles, instead of the map
    #[arg(long)]
    puzzles: bool,
    /// Write a plain interchange file, for the strictest classroom reader
    #[arg(long, conflicts_with = "puzzles")]
    classic: bool,
    #[command(flatten)]
    win: super::ending::Arguments,
    /// Fail, and write nothing, if anything would be lost
    #[arg(long)]
    strict: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// Print the JSON Schema of the JSON and TOML formats
    #[arg(long, conflicts_with_all = ["input", "from", "to", "puzzles", "classic"])]
    schema: bool,
}

fn format(word: &str) -> Result<Format, String> {
    Format::named(word.trim_start_matches('.')).ok_or_else(|| format!("the formats are {}", endings()))
}

fn endings() -> String {
    Vec::from_iter(Format::all().filter(|format| format.can_be_written()).map(Format::ending)).join(", ")
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let Some((input, output)) = arguments.input.as_deref().zip(arguments.output.as_deref()) else {
        return print(convert::schema().as_bytes(), options);
    };
    let (source, file) = (Source::named(input), Some(output).filter(|&path| path != Path::new("-")));
    let (from, to) = formats(arguments, &source, output)?;
    file.map_or(Ok(()), |file| disk::ensure_free(file, arguments.force))?;

    let original = source.bytes().map_err(Failure::unusable)?;
    let from = from.by_content(&original, options.reading());
    let (document, mut losses) = read(&source, &original, from, options)?;
    let document = arguments.win.applied_to(document, &source)?;
    if document.world.rules().is_win_unmarked() && to.can_be_read() {
        losses.note(format!(
            "nothing says which ending is the win; {}",
            Wording(&document.world).choice_of_endings()
        ));
    }
    let base = options.reading().base;
    let document = match base.filter(|_| !arguments.classic) {
        Some(base) => renumbered(&document, base)?,
        None => document,
    };
    let written = if arguments.classic {
        classic(&document.world, base.unwrap_or(1), &mut losses)
    } else if arguments.puzzles {
        convert::write_puzzles(&document.world, to, &mut losses)
    } else {
        Ok(convert::write(&document, to, &mut losses))
    };
    let bytes = written.map_err(|why| Failure::faulty(format!("{}: {why}", source.name())))?;
    Screen::complain(options, &losses.lines());
    if arguments.strict && !losses.is_empty() {
        return Err(Failure::faulty("under --strict nothing may be lost, so nothing was written"));
    }
    if let Some(file) = file.filter(|file| source.is_at(file) && bytes != original) {
        let lost = match to {
            _ if !to.can_be_read() => Some("the world, since wend cannot read that format"),
            _ if !from.can_be_written() => Some("the original, since wend cannot write that format"),
            _ if !losses.is_empty() => Some("what is listed above"),
            // Only such a copy carries the comments along.
            Format::Interchange if from == to && !arguments.classic => None,
            _ => asides(&original, from, &document),
        };
        if let Some(lost) = lost {
            return Err(Failure::unusable(format!(
                "{} is the world's own file, and replacing it would lose {lost}; name another to write to",
                file.display()
            )));
        }
    }
    let domain = (to == Format::Pddl).then(|| pddl_domain(&document.world).into_bytes());
    match (file, domain) {
        (None, Some(domain)) => print(&[&domain[..], b"\n", &bytes].concat(), options),
        (None, None) => print(&bytes, options),
        (Some(file), Some(domain)) => {
            write_with_domain(&source, file, [&bytes, &domain], arguments.force, options)
        }
        (Some(file), None) => disk::create(file, &bytes, arguments.force).map(|()| Status::Fine),
    }
}

fn formats(arguments: &Arguments, source: &Source, output: &Path) -> Result<(Format, Format), Failure> {
    let from = arguments.from.unwrap_or(source.format());
    let to =
        arguments.to.or(Format::by_ending(output).filter(|to| to.can_be_written())).ok_or_else(|| {
            Failure::unusable(format!(
                "the ending of {} names no format; add --to with one of {}",
                output.display(),
                endings()
            ))
        })?;
    if !from.can_be_read() {
        Err(Failure::unusable(format!(
            "wend writes {from} files, but cannot read them; the world comes first, then the file to write"
        )))
    } else if !to.can_be_written() {
        Err(Failure::unusable(format!("wend reads {to} files, but cannot write them")))
    } else if arguments.puzzles && !to.is_picture() {
        Err(Failure::unusable("--puzzles draws a picture, so it needs the format dot, mmd or svg"))
    } else if arguments.classic && to != Format::Interchange {
        Err(Failure::unusable(format!("--classic writes an interchange file, not {to}")))
    } else {
        Ok((from, to))
    }
}

fn read(
    source: &Source,
    bytes: &[u8],
    format: Format,
    options: &Options,
) -> Result<(Document, Losses), Failure> {
    // --base says how to number the copy. It says how to read only a file that leaves that open.
    let as_it_says = (options.reading().base.is_some() && format == Format::Interchange)
        .then(|| read_whole(bytes, format, ReadOptions { base: None, ..options.reading() }));
    let (document, losses) = match as_it_says {
        Some(Ok(read)) if !read.0.base_is_ambiguous => read,
        _ => read_whole(bytes, format, options.reading()).map_err(|why| source.fault(&why))?,
    };
    source.voice_doubts(&document, options);
    Ok((document, losses))
}

fn classic(world: &World, base: u32, losses: &mut Losses) -> Result<Vec<u8>, String> {
    if world.treasures().len() == 0 {
        return Err(
            "it has no treasure, and a classic program fails without one; add one, or leave out --classic"
                .into(),
        );
    }
    Ok(classic_copy(world, base as usize, losses).into_bytes())
}

fn renumbered(document: &Document, base: u32) -> Result<Document, Failure> {
    let old = document.outline();
    let mut new = old.clone();
    new.renumber(base as i32);
    let rewritten = document.revise(&old, &new, true);
    Ok(rewritten
        .map_err(|_| Failure::faulty("with new numbers, the file would not read back the same"))?
        .document)
}

/// Planners want the two apart, and Fast Downward finds the domain by this name.
fn write_with_domain(
    source: &Source,
    file: &Path,
    [problem, rules]: [&[u8]; 2],
    force: bool,
    options: &Options,
) -> Result<Status, Failure> {
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push("-domain.pddl");
    let domain = file.with_file_name(name);
    if std::fs::read(&domain).ok().as_deref() != Some(rules) {
        source.ensure_apart(&domain)?;
        disk::create(&domain, rules, force)?;
    }
    disk::create(file, problem, force)?;
    let remark = format!("The problem is in {}, and its domain in {}.", file.display(), domain.display());
    Screen::output(options).show(&[Line::new(Role::Plain, remark)])?;
    Ok(Status::Fine)
}

fn print(bytes: &[u8], options: &Options) -> Result<Status, Failure> {
    Screen::output(options).show_bytes(bytes)?;
    Ok(Status::Fine)
}
