//! Paints boxes, links and stubs, and notes what the legend must explain.

use super::canvas::{Canvas, Point};
use super::frame::Frame;
use super::legend::Entry;
use crate::draw::Chart;
use crate::draw::label::{cut, wrap};
use crate::draw::layout::{Link, Stub, X, Y, bearing};
use crate::draw::mark::Mark;
use crate::draw::scene::{Place, Target};
use crate::text::Role;
use std::collections::BTreeSet;
use unicode_width::UnicodeWidthStr;

/// Corners go west then east, upper then lower. Doors go by axis, backward then forward.
struct Border {
    role: Role,
    corners: [[&'static str; 2]; 2],
    edges: [&'static str; 2],
    doors: [[&'static str; 2]; 2],
}

const PLAIN: Border = Border {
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
const ARROWS: [[&str; 2]; 2] = [["◄", "►"], ["▲", "▼"]];

pub(super) struct Painter<'a> {
    chart: &'a Chart<'a>,
    frame: &'a Frame,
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
        for stubs in layout.stubs.chunk_by(|one, other| one.from == other.from) {
            painter.stubs(stubs);
        }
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

    /// A link to a room out of view runs to the edge.
    fn link(&mut self, link: &Link) {
        let Link { axis, ends, arrow_at } = *link;
        let [first, second] = ends.map(|end| self.chart.layout.cells[end]);
        let (along, across) = (&self.frame.tracks[axis], &self.frame.tracks[1 - axis]);
        let misses_the_view = second[axis] < along.visible.start || first[axis] >= along.visible.end;
        if misses_the_view || !across.visible.contains(&first[1 - axis]) {
            return;
        }
        let start = if self.frame.shows(first) { along.span(first[axis]).end } else { 0 };
        let end = if self.frame.shows(second) { along.span(second[axis]).start } else { along.length() };
        let level = across.span(first[1 - axis]).start + self.frame.middle()[1 - axis];
        let point = |at| if axis == X { [at, level] } else { [level, at] };
        (start..end).for_each(|at| self.canvas.put(point(at), Role::Plain, PLAIN.edges[axis]));
        self.door(ends[0], axis, true);
        self.door(ends[1], axis, false);
        if let Some(head) = arrow_at {
            let (at, side) = if head == ends[0] { (start, 0) } else { (end - 1, 1) };
            self.canvas.put(point(at), Role::Exit, ARROWS[axis][side]);
            self.legend.insert(Entry::OneWay);
        }
    }

    /// The stubs of one place. Those with no side of their own are listed under its box.
    fn stubs(&mut self, stubs: &[Stub]) {
        let cell = self.chart.layout.cells[stubs[0].from];
        if !self.frame.shows(cell) {
            return;
        }
        let ([left, top], [columns, rows]) = (self.frame.corner(cell), self.frame.box_size);
        let [centre, middle] = [left + self.frame.middle()[X], top + self.frame.middle()[Y]];
        let mut listed = 0;
        for stub in stubs {
            let at = match bearing(stub.direction) {
                Some((X, false)) => [left - stub.text.width(), middle],
                Some((X, true)) => [left + columns, middle],
                Some((_, false)) => [centre, top - 1],
                Some((_, true)) => [centre, top + rows],
                None => {
                    listed += 1;
                    [left, top + rows + listed - 1]
                }
            };
            self.canvas.put(at, Role::Exit, &stub.text);
            if let Some((axis, is_forward)) = bearing(stub.direction) {
                self.door(stub.from, axis, is_forward);
            }
            self.legend.insert(match stub.target {
                Target::Unexplored => Entry::Unexplored,
                Target::Distant(None) => Entry::Distant,
                _ if self.chart.scene.places[stub.from].number.is_some() => Entry::ToNumber,
                _ => Entry::ToLetter,
            });
        }
    }

    /// Opens the side of a box where a link or a stub meets it.
    fn door(&mut self, place: usize, axis: usize, is_forward: bool) {
        let cell = self.chart.layout.cells[place];
        if self.frame.box_size[Y] == 1 || !self.frame.shows(cell) {
            return;
        }
        let mut at = self.frame.corner(cell);
        at[1 - axis] += self.frame.middle()[1 - axis];
        at[axis] += if is_forward { self.frame.box_size[axis] - 1 } else { 0 };
        let border = border(&self.chart.scene.places[place]);
        self.canvas.put(at, border.role, border.doors[axis][usize::from(is_forward)]);
    }
}

fn border(place: &Place) -> &'static Border {
    match place.standings[..] {
        [Mark::Here, ..] => &HERE,
        [Mark::Unreachable] => &UNREACHABLE,
        _ => &PLAIN,
    }
}
