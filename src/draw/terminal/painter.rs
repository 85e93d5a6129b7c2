//! Paints the boxes in view and then their exits, and notes what the legend must explain.

use super::canvas::{Canvas, Point};
use super::frame::Frame;
use super::legend::Entry;
use crate::draw::Chart;
use crate::draw::fit::{cut, wrap};
use crate::draw::layout::{X, Y};
use crate::draw::mark::Mark;
use crate::draw::scene::Place;
use crate::text::Role;
use std::collections::BTreeSet;
use unicode_width::UnicodeWidthStr;

/// Corners go west then east, upper then lower. Doors go by axis, backward then forward.
pub(super) struct Border {
    pub role: Role,
    corners: [[&'static str; 2]; 2],
    pub edges: [&'static str; 2],
    pub doors: [[&'static str; 2]; 2],
}

pub(super) const PLAIN: Border = Border {
    role: Role::Plain,
    corners: [["┌", "└"], ["┐", "┘"]],
    edges: ["─", "│"],
    doors: [["┤", "├"], ["┴", "┬"]],
};
const HERE: Border = Border {
    role: Role::Heading,
    corners: [["╔", "╚"], ["╗", "╝"]],
    edges: ["═", "║"],
    doors: [["╢", "╟"], ["╧", "╤"]],
};
const UNREACHABLE: Border = Border { role: Role::Aside, edges: ["╌", "╎"], ..PLAIN };

pub(super) struct Painter<'a> {
    pub chart: &'a Chart<'a>,
    pub frame: &'a Frame,
    pub canvas: Canvas,
    pub legend: BTreeSet<Entry>,
    pub rooms_drawn: usize,
}

impl<'a> Painter<'a> {
    pub fn paint(chart: &'a Chart, frame: &'a Frame) -> Self {
        let mut painter =
            Self { chart, frame, canvas: Canvas::default(), legend: BTreeSet::new(), rooms_drawn: 0 };
        let layout = &chart.layout;
        for place in (0..layout.cells.len()).filter(|&place| frame.shows(layout.cells[place])) {
            painter.room(place);
        }
        // Upright links come last, so they pass over the others unbroken.
        for axis in [X, Y] {
            layout.links.iter().filter(|link| link.axis == axis).for_each(|link| painter.link(link));
        }
        layout.diagonals.iter().for_each(|diagonal| painter.diagonal(diagonal));
        layout.stubs.iter().for_each(|stub| painter.stub(stub));
        if layout.crossings().into_iter().any(|cell| frame.shows(cell)) {
            painter.legend.insert(Entry::Crossing);
        }
        painter
    }

    fn room(&mut self, index: usize) {
        let (place, tag) = (&self.chart.scene.places[index], &self.chart.layout.tags[index]);
        let corner = self.frame.corner(self.chart.layout.cells[index]);
        self.rooms_drawn += 1;
        if self.frame.box_size[Y] == 1 {
            self.brackets(place, tag, corner)
        } else {
            self.full_box(place, tag, corner)
        }
    }

    fn brackets(&mut self, place: &Place, tag: &str, [left, top]: Point) {
        let right = left + self.frame.box_size[X] - 1;
        self.canvas.put([left, top], border(place).role, "[");
        self.canvas.put([right, top], border(place).role, "]");
        self.canvas.put([left + 1, top], Role::Exit, tag);
        let start = left + 1 + tag.len() + usize::from(!tag.is_empty());
        let end = self.marks(place, Mark::all(), [right, top]);
        self.canvas.put([start, top], border(place).role, &cut(&place.label, end - start));
    }

    fn full_box(&mut self, place: &Place, tag: &str, [left, top]: Point) {
        let ([columns, rows], border) = (self.frame.box_size, border(place));
        let (right, bottom) = (left + columns - 1, top + rows - 1);
        for row in [top, bottom] {
            (left..right).for_each(|column| self.canvas.put([column, row], border.role, border.edges[X]));
        }
        for (column, [upper, lower]) in [left, right].into_iter().zip(border.corners) {
            (top..bottom).for_each(|row| self.canvas.put([column, row], border.role, border.edges[Y]));
            self.canvas.put([column, top], border.role, upper);
            self.canvas.put([column, bottom], border.role, lower);
        }
        self.canvas.put([left + 1, top], Role::Exit, tag);
        self.marks(place, Mark::STANDINGS.into_iter(), [right, top]);
        self.marks(place, Mark::CONTENTS.into_iter(), [right, bottom]);
        for (row, text) in (top + 1..).zip(wrap(&place.label, columns - 2, rows - 2)) {
            self.canvas.put([left + (columns - text.width()) / 2, row], border.role, &text);
        }
    }

    /// Puts those of `marks` that the place has just before `end`, and returns the first one's column.
    fn marks(&mut self, place: &Place, marks: impl Iterator<Item = Mark>, end: Point) -> usize {
        let marks: Vec<_> = marks.filter(|&mark| place.has(mark)).collect();
        let start = end[X] - marks.len();
        for (column, mark) in (start..).zip(marks) {
            self.canvas.put([column, end[Y]], mark.role(), mark.sign());
            self.legend.insert(Entry::Mark(mark));
        }
        start
    }
}

pub(super) fn border(place: &Place) -> &'static Border {
    match place.standings[..] {
        [Mark::Here, ..] => &HERE,
        [Mark::Unreachable] => &UNREACHABLE,
        _ => &PLAIN,
    }
}
