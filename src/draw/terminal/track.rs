//! Where the columns of the grid fall on the screen, or its rows, and which are in view.

use std::ops::Range;

#[derive(Clone)]
pub(super) struct Track {
    box_length: usize,
    /// The space before each cell, and after the last.
    pub gaps: Vec<usize>,
    pub visible: Range<usize>,
}

impl Track {
    /// Stubs side by side need a space from what they face, or they would seem to join it.
    pub fn new(
        box_length: usize,
        least_gap: usize,
        needs: &[[usize; 2]],
        cells: &Range<usize>,
        is_spaced: bool,
    ) -> Self {
        let gap = |index: usize| {
            let after_last = index.checked_sub(1).map_or(0, |last| needs[last][1]);
            let stubs = after_last + needs.get(index).map_or(0, |need| need[0]);
            let is_margin = index == cells.start || index == cells.end;
            if is_margin { stubs } else { least_gap.max(stubs + usize::from(is_spaced)) }
        };
        Self { box_length, gaps: (0..=needs.len()).map(gap).collect(), visible: cells.clone() }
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

    /// What lies between a cell and the one before it, when either is visible.
    pub fn gap_before(&self, cell: usize) -> Range<usize> {
        let end = self.length_of(self.visible.start..cell);
        end - self.gaps[cell]..end
    }

    /// Grows from `focus` at each end in turn. The focus is kept even if it does not fit.
    pub fn narrow_to(&mut self, focus: usize, space: usize) {
        let all = std::mem::replace(&mut self.visible, focus..focus + 1);
        for _ in all.clone() {
            let Range { start, end } = self.visible;
            let mut wider = [start.saturating_sub(1).max(all.start)..end, start..all.end.min(end + 1)];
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
