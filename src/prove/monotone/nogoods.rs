//! What the search has learnt: for a zone, sets of tokens without one of which a player fails there.

use super::puzzle::{Token, Zone};
use std::ops::Range;

struct Nogood {
    zone: Zone,
    lacked: Range<u32>,
    /// The nogood before this one at the same zone.
    earlier: Option<u32>,
}

/// Keeps its memory from one search to the next, so that each costs only what it learns.
#[derive(Default)]
pub(super) struct Nogoods {
    /// By zone, as far as any has a nogood.
    latest: Vec<Option<u32>>,
    nogoods: Vec<Nogood>,
    tokens: Vec<Token>,
}

impl Nogoods {
    pub fn learn(&mut self, zone: Zone, lacked: &[Token]) {
        self.latest.resize(self.latest.len().max(zone.index() + 1), None);
        let earlier = self.latest[zone.index()].replace(self.nogoods.len() as u32);
        let first = self.tokens.len() as u32;
        self.tokens.extend(lacked);
        self.nogoods.push(Nogood { zone, lacked: first..self.tokens.len() as u32, earlier });
    }

    /// The latest first.
    pub fn at(&self, zone: Zone) -> impl Iterator<Item = &[Token]> {
        let nogood = |index: Option<u32>| Some(&self.nogoods[index? as usize]);
        let latest = nogood(self.latest.get(zone.index()).copied().flatten());
        std::iter::successors(latest, move |later| nogood(later.earlier))
            .map(|Nogood { lacked, .. }| &self.tokens[lacked.start as usize..lacked.end as usize])
    }

    pub fn forget(&mut self) {
        self.nogoods.drain(..).for_each(|nogood| self.latest[nogood.zone.index()] = None);
        self.tokens.clear();
    }
}
