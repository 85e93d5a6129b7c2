//! What the search has learnt: for a zone, sets of tokens without one of which a player fails there.

use super::puzzle::{Token, Zone};
use std::ops::Range;

struct Lesson {
    zone: Zone,
    lacked: Range<u32>,
    /// The lesson before this one at the same zone.
    earlier: Option<u32>,
}

/// Keeps its memory from one search to the next, so that each costs only what it learns.
#[derive(Default)]
pub(super) struct Lessons {
    /// By zone, as far as any has a lesson.
    latest: Vec<Option<u32>>,
    lessons: Vec<Lesson>,
    tokens: Vec<Token>,
}

impl Lessons {
    pub fn learn(&mut self, zone: Zone, lacked: &[Token]) {
        self.latest.resize(self.latest.len().max(zone.index() + 1), None);
        let earlier = self.latest[zone.index()].replace(self.lessons.len() as u32);
        let first = self.tokens.len() as u32;
        self.tokens.extend(lacked);
        self.lessons.push(Lesson { zone, lacked: first..self.tokens.len() as u32, earlier });
    }

    /// The latest first.
    pub fn at(&self, zone: Zone) -> impl Iterator<Item = &[Token]> {
        let lesson = |index: Option<u32>| Some(&self.lessons[index? as usize]);
        let latest = lesson(self.latest.get(zone.index()).copied().flatten());
        std::iter::successors(latest, move |later| lesson(later.earlier))
            .map(|Lesson { lacked, .. }| &self.tokens[lacked.start as usize..lacked.end as usize])
    }

    pub fn forget(&mut self) {
        self.lessons.drain(..).for_each(|lesson| self.latest[lesson.zone.index()] = None);
        self.tokens.clear();
    }
}
