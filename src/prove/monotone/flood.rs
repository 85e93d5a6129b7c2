//! The most that any play could reach: what a player would get who could be everywhere at once.
//! One linear pass. What it leaves out is out of reach for certain.

use super::holdings::Holdings;
use super::puzzle::{Puzzle, Token, Zone};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;

pub(super) struct Flood {
    pub held: Holdings,
    pub reached: FixedBitSet,
    /// The zones reached, and the locked ones next to them.
    pub seen: FixedBitSet,
    /// For a zone that was seen before it could be opened, the token that it waited for last.
    pub opened_by: Vec<Option<Token>>,
}

impl Flood {
    pub fn new(puzzle: &Puzzle, start: Zone, mut held: Holdings) -> Self {
        let mut reached = FixedBitSet::with_capacity(puzzle.zone_count());
        let mut seen = reached.clone();
        let mut opened_by = vec![None; puzzle.zone_count()];
        // Each zone comes with how many of its needs are known to be met.
        let mut waiting = vec![(start, puzzle.needs(start).len())];
        let mut parked: HashMap<Token, Vec<(Zone, usize)>> = HashMap::default();
        seen.insert(start.index());
        while let Some((zone, met)) = waiting.pop() {
            let needs = puzzle.needs(zone);
            if let Some(unmet) = (met..needs.len()).find(|&index| !held.has(needs[index])) {
                opened_by[zone.index()] = Some(needs[unmet]);
                parked.entry(needs[unmet]).or_default().push((zone, unmet));
                continue;
            }
            reached.insert(zone.index());
            waiting.extend(puzzle.after(zone).filter(|next| !seen.put(next.index())).map(|next| (next, 0)));
            for token in puzzle.tokens_in(zone).filter(|&token| held.gain(token)) {
                waiting.extend(parked.remove(&token).unwrap_or_default());
            }
        }
        Self { held, reached, seen, opened_by }
    }

    pub fn reaches(&self, zone: Zone) -> bool {
        self.reached.contains(zone.index())
    }
}
