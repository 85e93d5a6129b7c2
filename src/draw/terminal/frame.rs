//! How large the boxes are, which part of the grid is in view, and where its cells fall on the screen.

use super::canvas::Point;
use super::track::Track;
use crate::draw::Chart;
use crate::draw::layout::{Cell, Slot, Stub, X, Y};
use crate::draw::mark::Mark;
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// The columns and rows of a box. A box of one row is a pair of brackets.
pub(super) type BoxSize = [usize; 2];

/// Some columns and rows of the grid.
pub(super) type Area = [Range<usize>; 2];

/// The rows of a box, the best first.
pub(super) const BOX_HEIGHTS: [usize; 3] = [4, 3, 1];
const WIDEST_BOX: usize = 18;
/// Holds most names, so boxes shrink below it only if that brings the whole map into view.
const USUAL_BOX: usize = 14;
const NARROWEST_BOX: usize = 9;

#[derive(Clone)]
pub(super) struct Frame {
    pub box_size: BoxSize,
    pub tracks: [Track; 2],
}

impl Frame {
    /// The largest boxes of such `heights` with which the whole area fits in `space`, or else the part
    /// round the focus.
    pub fn fitting(chart: &Chart, area: &Area, heights: &[usize], space: [usize; 2]) -> Self {
        let narrow = || Self::whole(chart, area, NARROWEST_BOX..USUAL_BOX, heights, space);
        Self::roomy(chart, area, heights, space)
            .or_else(narrow)
            .unwrap_or_else(|| Self::window(chart, area, heights[0], space))
    }

    /// The whole area, if it fits without cutting names short.
    pub fn roomy(chart: &Chart, area: &Area, heights: &[usize], space: [usize; 2]) -> Option<Self> {
        Self::whole(chart, area, USUAL_BOX..WIDEST_BOX + 1, heights, space)
    }

    fn whole(
        chart: &Chart,
        area: &Area,
        widths: Range<usize>,
        heights: &[usize],
        space: [usize; 2],
    ) -> Option<Self> {
        let sizes = heights.iter().flat_map(|&rows| widths.clone().rev().map(move |columns| [columns, rows]));
        let mut sizes = sizes.filter(|size| size[Y] > 1 || size[X] >= USUAL_BOX);
        sizes.find_map(|size| Self::new(chart, area, size).filter(|frame| frame.fits(space)))
    }

    fn window(chart: &Chart, area: &Area, tallest: usize, space: [usize; 2]) -> Self {
        let rows = match space[Y] {
            0..12 => 1,
            12..40 => 3,
            _ => 4,
        };
        let mut frames =
            (USUAL_BOX..).filter_map(|columns| Self::new(chart, area, [columns, rows.min(tallest)]));
        let mut frame = frames.next().expect("some box is wide enough for any tag");
        // On another floor, the nearest room is the one most nearly over or under the focus.
        let focus = chart.layout.cells[chart.scene.focus];
        let cells = chart.layout.cells.iter().filter(|&&cell| frame.shows(cell));
        let nearest = cells.min_by_key(|cell| [X, Y].map(|axis| cell[axis].abs_diff(focus[axis])));
        let centre = nearest.copied().unwrap_or(focus);
        for axis in [X, Y] {
            frame.tracks[axis].narrow_to(centre[axis], space[axis]);
        }
        frame
    }

    /// The whole area, unless such boxes are too narrow for the tags, marks and stubs.
    fn new(chart: &Chart, area: &Area, box_size: BoxSize) -> Option<Self> {
        let Chart { scene, layout } = chart;
        let is_inside = |place: usize| area[Y].contains(&layout.cells[place][Y]);
        let mut places = (0..scene.places.len()).filter(|&place| is_inside(place));
        let stubs = layout.stubs.iter().filter(|stub| is_inside(stub.from));
        if !places.all(|place| holds_marks(chart, place, box_size))
            || !stubs.clone().all(|stub| holds_stub(chart, stub, box_size))
        {
            return None;
        }

        // For each cell, the space that is needed before it and after it.
        let mut needs = layout.size.map(|cells| vec![[0, 0]; cells]);
        let mut need = |place: usize, axis: usize, is_forward: bool, length: usize| {
            let need = &mut needs[axis][layout.cells[place][axis]][usize::from(is_forward)];
            *need = length.max(*need);
        };
        for stub in stubs {
            match stub.slot {
                Slot::Side(X, is_forward) => need(stub.from, X, is_forward, stub.text.width()),
                Slot::Side(_, is_forward) => need(stub.from, Y, is_forward, 1),
                Slot::Corner { is_south, rank, .. } => need(stub.from, Y, is_south, rank + 1),
                Slot::Stairs(_) => {}
            }
        }
        for link in layout.links.iter().filter(|link| is_inside(link.ends[0])) {
            if let Some(caption) = link.caption(&scene.places) {
                // A column is added to every gap with something in it, and an arrowhead takes that one.
                let length = if link.axis == X { caption.width() } else { 1 };
                need(link.ends[0], link.axis, true, length);
            }
        }
        let least_gaps = [if box_size[X] < WIDEST_BOX { 1 } else { 2 }, 1];
        // A diagonal looks like one where it has as many rows as columns.
        let slopes = layout.diagonals.iter().filter(|link| is_inside(link.ends[0]));
        let mut tracks = [X, Y]
            .map(|axis| Track::new(box_size[axis], least_gaps[axis], &needs[axis], &area[axis], axis == X));
        for row in slopes.map(|link| layout.cells[link.diagonal_ends(Y)[1]][Y]) {
            tracks[Y].gaps[row] = tracks[Y].gaps[row].max(least_gaps[X]);
        }
        Some(Self { box_size, tracks })
    }

    fn fits(&self, space: [usize; 2]) -> bool {
        [X, Y].into_iter().all(|axis| self.tracks[axis].length() <= space[axis])
    }

    pub fn shows(&self, cell: Cell) -> bool {
        [X, Y].into_iter().all(|axis| self.tracks[axis].visible.contains(&cell[axis]))
    }

    /// The top left of a visible cell's box.
    pub fn corner(&self, cell: Cell) -> Point {
        [X, Y].map(|axis| self.tracks[axis].span(cell[axis]).start)
    }

    /// How far from a box's corner its links meet it.
    pub fn middle(&self) -> Point {
        self.box_size.map(|length| (length - 1) / 2)
    }
}

fn count_marks(chart: &Chart, place: usize, marks: impl IntoIterator<Item = Mark>) -> usize {
    marks.into_iter().filter(|&mark| chart.scene.places[place].has(mark)).count()
}

/// A door in the middle parts each long edge into two halves, of which the eastern may be longer.
fn halves(box_size: BoxSize) -> [usize; 2] {
    let middle = (box_size[X] - 1) / 2;
    [middle - 1, box_size[X] - middle - 2]
}

fn holds_marks(chart: &Chart, place: usize, box_size: BoxSize) -> bool {
    let (tag, [west, east]) = (chart.layout.tags[place].len(), halves(box_size));
    match box_size[Y] {
        1 => tag + count_marks(chart, place, Mark::all()) + 5 <= box_size[X],
        _ => tag <= west && count_marks(chart, place, Mark::CONTENTS) <= east,
    }
}

fn holds_stub(chart: &Chart, stub: &Stub, box_size: BoxSize) -> bool {
    let (width, [west, east]) = (stub.text.width(), halves(box_size));
    match stub.slot {
        Slot::Side(X, _) => true,
        Slot::Side(..) | Slot::Corner { .. } => width <= west + 1,
        Slot::Stairs(_) if box_size[Y] == 1 => true,
        Slot::Stairs(Mark::Up) => width + count_marks(chart, stub.from, Mark::STANDINGS) <= east,
        Slot::Stairs(_) => width <= west,
    }
}
