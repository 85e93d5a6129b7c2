//! Whether a player can get stuck in a world that can be won.
//!
//! Only a one-way exit can lose the game, so it is enough to examine the zones where they land.
//! A zone is *safe* once every player who gets there is proved able to win. Reaching a safe zone is
//! as good as winning, so with the furthest landings examined first, each proof is short.

use super::blame::blame;
use super::certainties::Certainties;
use super::flood::Flood;
use super::holdings::Holdings;
use super::plan::Leg;
use super::puzzle::{Token, Zone};
use super::search::Search;
use super::survey::Quest;
use crate::prove::DeadEnd;
use crate::prove::{Budget, BudgetExhausted};
use fixedbitset::FixedBitSet;
use std::collections::{BTreeSet, VecDeque};

/// One dead end settles the verdict. More are a courtesy, and get only this much work.
const STEPS_FOR_MORE: u64 = 1_000_000;

/// The dead ends found, in the order of the file. There are none only if none exists.
pub(super) fn dead_ends(
    search: &mut Search,
    flood: &Flood,
    budget: &mut Budget,
) -> Result<Vec<DeadEnd>, BudgetExhausted> {
    let puzzle = search.puzzle;
    if puzzle.landings.is_clear() {
        return Ok(Vec::new());
    }
    let certainties = Certainties::new(puzzle, flood);
    let landings = certainties.landings().into();
    let mut safe = FixedBitSet::with_capacity(puzzle.zone_count());
    safe.insert(puzzle.start.index());
    let mut inspector = Inspector { search, certainties, landings, safe, held: Holdings::none(puzzle) };

    // In a logic puzzle the last gates are the hardest to fail at, so the first forks get a turn too.
    let mut turn =
        |end, share| budget.at_most(budget.left() / share, |budget| inspector.next_losing_play(end, budget));
    let first = turn(End::Far, 16)
        .or_else(|BudgetExhausted| turn(End::Near, 4))
        .or_else(|BudgetExhausted| turn(End::Far, 1))?;
    let mut found = Vec::from_iter(first.map(|legs| inspector.blame(legs, budget)));
    budget.at_most(STEPS_FOR_MORE, |budget| {
        while let Ok(Some(legs)) = inspector.next_losing_play(End::Far, budget) {
            found.push(inspector.blame(legs, budget));
        }
    });
    found.sort_by_key(DeadEnd::exit);
    found.dedup_by_key(|dead_end| dead_end.exit());
    Ok(found)
}

#[derive(Clone, Copy)]
enum End {
    Far,
    Near,
}

struct Inspector<'s, 'a> {
    search: &'s mut Search<'a>,
    certainties: Certainties<'a>,
    /// Those still to examine, furthest first.
    landings: VecDeque<Zone>,
    safe: FixedBitSet,
    held: Holdings,
}

impl Inspector<'_, '_> {
    fn blame(&mut self, legs: Vec<Leg>, budget: &mut Budget) -> DeadEnd {
        blame(self.search, legs, &|zone| self.safe.contains(zone.index()), budget)
    }

    fn next_losing_play(
        &mut self,
        end: End,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Leg>>, BudgetExhausted> {
        while let Some(last) = self.landings.len().checked_sub(1) {
            let index = if matches!(end, End::Far) { 0 } else { last };
            let landing = self.landings[index];
            let losing_play = self.losing_play_to(landing, budget)?;
            self.landings.remove(index);
            if losing_play.is_some() {
                return Ok(losing_play);
            }
            self.safe.insert(landing.index());
        }
        Ok(None)
    }

    /// A play that ends at the landing and cannot be won from there, if there is one.
    fn losing_play_to(
        &mut self,
        landing: Zone,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Leg>>, BudgetExhausted> {
        let Self { search, certainties, safe, held, .. } = self;
        let puzzle = search.puzzle;
        let escape = Quest { havens: &|zone| safe.contains(zone.index()), ..Quest::WIN };
        let (certain, effort) = certainties.at(landing);
        budget.spend(effort)?;
        if search.run(landing, certain, escape, budget)?.is_some() {
            return Ok(None);
        }

        // Come here lazily and try to escape. A player who does worse must lack something that
        // this escape relied on, so ban each such token in turn and come again.
        let mut to_try: Vec<Vec<Token>> = vec![Vec::new()];
        let mut tried = BTreeSet::new();
        while let Some(banned) = to_try.pop() {
            let arrive = Quest { to_win: false, havens: &|zone| zone == landing, banned: &banned };
            held.roll_back(0);
            let Some(route) = search.run(puzzle.start, held, arrive, budget)? else { continue };
            let legs = search.plan(&route, held, arrive).legs;
            held.gain_all(legs.iter().flat_map(|leg| leg.tokens(puzzle)).copied());
            let Some(route) = search.run(landing, held, escape, budget)? else { return Ok(Some(legs)) };
            for token in
                search.plan(&route, held, escape).relies_on.into_iter().filter(|&token| !certain.has(token))
            {
                let mut stricter = banned.clone();
                stricter.insert(stricter.partition_point(|&other| other < token), token);
                budget.spend(32 + 8 * stricter.len())?;
                if tried.insert(stricter.clone()) {
                    to_try.push(stricter);
                }
            }
        }
        Ok(None)
    }
}
