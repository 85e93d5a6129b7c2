//! How large the boxes are, which part of the grid is in view, and where its cells fall on the screen.

use super::canvas::Point;
use crate::draw::Chart;
use crate::draw::layout::{Cell, X, Y, bearing};
use crate::draw::mark::Mark;
use crate::draw::scene::Place;
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// The columns and rows of a box. A box of one row is a pair of brackets.
pub(super) type BoxSize = [usize; 2];

const WIDEST_BOX: usize = 18;
/// Holds most names, so boxes shrink below it only if that brings the whole map into view.
const USUAL_BOX: usize = 14;
const NARROWEST_BOX: usize = 9;

/// The columns of the grid, or its rows.
pub(super) struct Track {
    box_length: usize,
    /// The space before each cell, and after the last.
    gaps: Vec<usize>,
    pub visible: Range<usize>,
}

pub(super) struct Frame {
    pub box_size: BoxSize,
    pub tracks: [Track; 2],
}

impl Frame {
    /// The largest boxes with which the whole map fits in `space`, or else the part round the focus.
    pub fn fitting(chart: &Chart, space: [usize; 2]) -> Self {
        let whole_at = |size| Self::new(chart, size).filter(|frame| frame.fits(space));
        let roomy = (USUAL_BOX..=WIDEST_BOX).rev();
        let narrow = (NARROWEST_BOX..USUAL_BOX).rev();
        let sizes = [4, 3, 1].into_iter().flat_map(|rows| roomy.clone().map(move |columns| [columns, rows]));
        let small_sizes =
            [4, 3].into_iter().flat_map(|rows| narrow.clone().map(move |columns| [columns, rows]));
        sizes.chain(small_sizes).find_map(whole_at).unwrap_or_else(|| Self::window(chart, space))
    }

    fn window(chart: &Chart, space: [usize; 2]) -> Self {
        let rows = match space[Y] {
            0..12 => 1,
            12..40 => 3,
            _ => 4,
        };
        let mut frames = (USUAL_BOX..).filter_map(|columns| Self::new(chart, [columns, rows]));
        let mut frame = frames.next().expect("some box is wide enough for any tag");
        let focus = chart.layout.cells[chart.scene.focus];
        for axis in [X, Y] {
            frame.tracks[axis].narrow_to(focus[axis], space[axis]);
        }
        frame
    }

    /// The whole grid, unless such boxes are too narrow for the tags, marks and stubs.
    fn new(chart: &Chart, box_size: BoxSize) -> Option<Self> {
        let Chart { scene, layout } = chart;
        let half = (box_size[X] - 1) / 2;
        let holds = |(place, tag): (&Place, &String)| match box_size[Y] {
            1 => tag.len() + Mark::all().filter(|&mark| place.has(mark)).count() + 5 <= box_size[X],
            _ => tag.len() < half,
        };
        let mut is_wide_enough = scene.places.iter().zip(&layout.tags).all(holds);

        // For each cell, the space that stubs need before it and after it.
        let mut needs = layout.size.map(|cells| vec![[0, 0]; cells]);
        for stubs in layout.stubs.chunk_by(|one, other| one.from == other.from) {
            let cell = layout.cells[stubs[0].from];
            let mut listed_below = 0;
            for stub in stubs {
                let (axis, is_forward) = bearing(stub.direction).unwrap_or((Y, true));
                listed_below += usize::from(bearing(stub.direction).is_none());
                let length = match (axis, is_forward) {
                    (X, _) => stub.text.width(),
                    (_, true) => listed_below.max(1),
                    (_, false) => 1,
                };
                let need = &mut needs[axis][cell[axis]][usize::from(is_forward)];
                *need = length.max(*need);
                is_wide_enough &= axis == X || stub.text.width() <= half;
            }
        }
        let least_gaps = [if box_size[X] < WIDEST_BOX { 1 } else { 2 }, 1];
        let tracks = [X, Y].map(|axis| Track::new(box_size[axis], least_gaps[axis], &needs[axis], axis == X));
        is_wide_enough.then_some(Self { box_size, tracks })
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

impl Track {
    /// Stubs side by side need a space from what they face, or they would seem to join it.
    fn new(box_length: usize, least_gap: usize, needs: &[[usize; 2]], is_spaced: bool) -> Self {
        let gap = |index: usize| {
            let after_last = index.checked_sub(1).map_or(0, |last| needs[last][1]);
            let stubs = after_last + needs.get(index).map_or(0, |need| need[0]);
            let is_margin = index == 0 || index == needs.len();
            if is_margin { stubs } else { least_gap.max(stubs + usize::from(is_spaced)) }
        };
        Self { box_length, gaps: (0..=needs.len()).map(gap).collect(), visible: 0..needs.len() }
    }

    pub fn length(&self) -> usize {
        self.length_of(self.visible.clone())
    }

    /// With the gaps at both ends, in which links run out of view.
    fn length_of(&self, cells: Range<usize>) -> usize {
        cells.len() * self.box_length + self.gaps[cells.start..=cells.end].iter().sum::<usize>()
    }

    /// What a visible cell's box covers.
    pub fn span(&self, cell: usize) -> Range<usize> {
        let start = self.length_of(self.visible.start..cell);
        start..start + self.box_length
    }

    /// Grows from `focus` at each end in turn. The focus is kept even if it does not fit.
    fn narrow_to(&mut self, focus: usize, space: usize) {
        let cells = self.gaps.len() - 1;
        self.visible = focus..focus + 1;
        for _ in 0..cells {
            let Range { start, end } = self.visible;
            let mut wider = [start.saturating_sub(1)..end, start..cells.min(end + 1)];
            if focus - start >= end - focus {
                wider.reverse();
            }
            let fits =
                |range: &Range<usize>| *range != self.visible && self.length_of(range.clone()) <= space;
            let Some(range) = wider.into_iter().find(fits) else { break };
            self.visible = range;
        }
    }
}
