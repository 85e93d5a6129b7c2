//! Worlds to and from other programs' formats. Never touches the disk.
//!
//! Whatever is read becomes the [`model`], then an outline, then an interchange document like any
//! other. Whatever is written is written from a world. Both ways, [`Losses`] owns up to the rest.

mod asides;
mod classic;
mod connection;
mod diagram;
mod feature;
mod format;
mod grid;
mod import;
mod inform;
mod loss;
mod model;
mod names;
mod pddl;
mod program;
mod scott;
mod spot;
#[cfg(test)]
mod tests;
mod texts;
mod trizbort;
mod twee;
mod win;

pub(crate) use asides::asides;
pub(crate) use classic::classic_copy;
pub(crate) use format::Format;
pub(crate) use import::{Imported, read_whole, resembles_a_world};
pub(crate) use loss::Losses;
pub(crate) use model::{schema, unfinished_world, write_model};
pub(crate) use pddl::domain as pddl_domain;
pub(crate) use win::with_win;

use crate::interchange::Document;
use crate::world::World;
use diagram::Diagram;
use feature::Feature;
use model::Model;
use program::without_challenges;

/// The world in a format. No room may be missing. PDDL gives the problem, which goes with [`pddl_domain`].
pub(crate) fn write(document: &Document, format: Format, losses: &mut Losses) -> Vec<u8> {
    let world = &*document.world;
    let mut text = String::new();
    if matches!(format, Format::Twee | Format::Inform | Format::Pddl) {
        losses.add_all_but(world, |feature| feature != Feature::Challenge);
    }
    if !matches!(format, Format::Interchange | Format::Json | Format::Toml) {
        losses.add_control_characters(world);
    }
    let written = match format {
        Format::Interchange => return document.to_bytes(),
        Format::Json => return model::json::write(&Model::of(document)),
        Format::Toml => model::toml::write(&mut text, &Model::of(document)),
        Format::Trizbort => trizbort::write(&mut text, world, losses),
        Format::Dot | Format::Mermaid | Format::Svg => diagram::write_map(&mut text, world, format, losses),
        Format::Twee => twee::write(&mut text, &without_challenges(document)),
        Format::Inform => inform::write(&mut text, &without_challenges(document), losses),
        Format::Pddl => pddl::write(&mut text, &document.world),
        Format::Scott => unreachable!("it can only be read"),
    };
    written.expect("a string takes any text");
    text.into_bytes()
}

/// A picture of what must be done before what. The error says why there is none.
pub(crate) fn write_puzzles(world: &World, format: Format, losses: &mut Losses) -> Result<Vec<u8>, String> {
    let mut text = String::new();
    Diagram::of_puzzles(world, losses)?.write(&mut text, format, losses).expect("a string takes any text");
    Ok(text.into_bytes())
}
