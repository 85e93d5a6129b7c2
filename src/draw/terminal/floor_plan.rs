//! One floor as text: its title, its drawing, and where its stairs lead.

use super::frame::Frame;
use super::legend::{self, Entry};
use super::painter::Painter;
use crate::draw::Chart;
use crate::draw::fit::cut;
use crate::draw::layout::Floor;
use crate::text::{Line, Role};
use std::collections::BTreeSet;

pub(super) struct FloorPlan {
    pub level: i64,
    title: Option<Line>,
    pub drawing: Vec<Line>,
    pub stairs: Vec<Line>,
    pub legend: BTreeSet<Entry>,
    pub rooms: usize,
}

impl FloorPlan {
    pub fn new(chart: &Chart, floor: &Floor, frame: &Frame, columns: usize) -> Self {
        let Painter { canvas, legend, rooms_drawn, .. } = Painter::paint(chart, frame);
        let Chart { scene, layout } = chart;
        let mut stubs =
            Vec::from_iter(layout.stubs.iter().filter(|stub| frame.shows(layout.cells[stub.from])));
        // The list may be cut short, and the viewer's own stairs matter most.
        stubs.sort_by_key(|stub| stub.from != scene.focus);
        Self {
            level: floor.level,
            title: chart.floor_title(floor).map(|title| Line::row(Role::Heading, cut(&title, columns))),
            drawing: canvas.into_lines(),
            stairs: legend::stairs(chart, stubs.into_iter(), columns.min(super::WIDEST_LEGEND)),
            legend,
            rooms: rooms_drawn,
        }
    }

    /// They end with a blank one.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        let lines = self.title.iter().chain(&self.drawing).chain(&self.stairs);
        lines.cloned().chain([Line::row(Role::Plain, "")])
    }

    pub fn height(&self) -> usize {
        usize::from(self.title.is_some()) + self.drawing.len() + self.stairs.len() + 1
    }
}
