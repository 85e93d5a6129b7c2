//! Boxes and arrows: the map or the puzzles, for Graphviz, for Mermaid or as SVG.

mod dot;
mod layers;
mod map;
mod mermaid;
mod puzzles;
mod svg;

use super::feature::Feature;
use super::format::Format;
use super::loss::Losses;
use crate::draw::Chart;
use crate::text::{printable, wrapping};
use crate::world::World;
use std::fmt;

pub(super) struct Diagram {
    title: Option<String>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

struct Node {
    /// What it is, such as a room, and which one.
    key: (&'static str, u32),
    /// The first is its name.
    lines: Vec<String>,
    tooltip: Vec<String>,
    look: Look,
    /// Where a map has it.
    cell: Option<[usize; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Plain,
    Start,
    Obstacle,
    Treasure,
    Impossible,
}

struct Edge {
    /// Indices of nodes.
    ends: [usize; 2],
    label: Option<String>,
    /// The label of the way back, if the edge goes both ways.
    back: Option<String>,
}

impl Look {
    const ALL: [Self; 5] = [Self::Plain, Self::Start, Self::Obstacle, Self::Treasure, Self::Impossible];

    fn fill(self) -> &'static str {
        match self {
            Self::Plain => "#fcf9f2",
            Self::Start => "#e6f1fa",
            Self::Obstacle => "#fbe3dc",
            Self::Treasure => "#fdf0bd",
            Self::Impossible => "#e4e4e4",
        }
    }
}

impl Node {
    /// No language reserves it.
    fn id(&self) -> String {
        format!("{}{}", self.key.0, self.key.1)
    }

    /// The lines as a box shows them.
    fn rows(&self) -> Vec<String> {
        const COLUMNS: usize = 28;
        let rows = |line: &String| {
            Vec::from_iter(textwrap::wrap(&printable(line), wrapping(COLUMNS)).into_iter().map(String::from))
        };
        self.lines.iter().flat_map(rows).collect()
    }
}

impl Diagram {
    pub fn write(&self, out: &mut String, format: Format, losses: &mut Losses) -> fmt::Result {
        match format {
            Format::Dot => dot::write(out, self),
            Format::Mermaid => mermaid::write(out, self, losses),
            _ => svg::write(out, self),
        }
    }
}

pub(super) fn write_map(out: &mut String, world: &World, format: Format, losses: &mut Losses) -> fmt::Result {
    losses.add_all_but(world, |feature| match feature {
        Feature::Title | Feature::RoomName | Feature::FurtherExit | Feature::Lock | Feature::Darkness => true,
        Feature::ConditionalLock | Feature::ConditionalDarkness => true,
        Feature::Carried => format != Format::Svg,
        Feature::Description => format != Format::Mermaid,
        Feature::ObstacleText => format == Format::Dot,
        _ => false,
    });
    if format != Format::Svg {
        return Diagram::of_map(world).write(out, format, losses);
    }
    let chart = Chart::of_world(world, None);
    let drawn: foldhash::HashSet<_> = chart.cells().map(|(number, _)| number).collect();
    for number in world.rooms().map(|room| world.number(room)).filter(|number| !drawn.contains(number)) {
        losses.add("rooms too far from the start to be laid out", Some(number));
    }
    *out = chart.svg();
    Ok(())
}
