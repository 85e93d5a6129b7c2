//! What it takes to get to one room.

use super::holdings::Holdings;
use super::search::Search;
use super::survey::Quest;
use super::walk::Walker;
use super::{Monotone, Obstruction};
use crate::prove::{Budget, BudgetExhausted, Way};
use crate::world::RoomId;

impl Monotone<'_> {
    /// What cuts a room off, if even the relaxation cannot reach it.
    pub fn obstruction_before(&self, room: RoomId) -> Option<Obstruction> {
        Obstruction::before(&self.puzzle, &self.flood, room)
    }

    /// The laziest play that gets to a room which nothing cuts off. If it `must_go_on`, arriving may not be the win.
    pub fn way_to(
        &self,
        room: RoomId,
        must_go_on: bool,
        budget: &mut Budget,
    ) -> Result<Way, BudgetExhausted> {
        let puzzle = &self.puzzle;
        let (mut search, mut held) = (Search::new(puzzle), Holdings::none(puzzle));
        let quest = Quest { havens: &|zone| zone == puzzle.zone_of(room), ..Quest::ROAM };
        // The game ends with its last treasure, so a play that goes on must leave one where it lies.
        let to_spare = [None].into_iter().chain(puzzle.treasure_tokens().rev().map(Some));
        let mut answer = Way::RuledOutByOneWayExits;
        for spared in to_spare {
            let quest = Quest { banned: spared.as_slice(), ..quest };
            match search.run(puzzle.start, &mut held, quest, budget)? {
                None if spared.is_none() => break,
                None => {}
                Some(route) => {
                    let plan = search.plan(&route, &mut held, quest);
                    let walks = &mut self.walks.borrow_mut();
                    let walker = Walker::play_after(walks, puzzle, self.game, &plan.legs, Some(room));
                    let has_arrived = walker.game().room() == room && !(must_go_on && walker.game().is_won());
                    let actions = walker.into_actions()?;
                    if has_arrived {
                        return Ok(Way::Open(actions));
                    }
                    answer = Way::PastTheEnd;
                }
            }
        }
        Ok(answer)
    }
}
