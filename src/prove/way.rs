//! What it takes to get to one room.

use super::budget::{Budget, Spent};
use super::holdings::Holdings;
use super::search::Search;
use super::survey::Quest;
use super::walk::{Walker, perform};
use super::{Obstruction, Prover};
use crate::game::Action;
use crate::world::{Kind, Obstacle, ObstacleId, RoomId};

pub(crate) enum Way {
    Open(Vec<Action>),
    Obstructed(Obstruction),
    /// All that it takes can be had, but not in one play.
    RuledOutByOneWayExits,
    /// Every play that would get there has won before it does.
    PastTheEnd,
    /// Patrols, or remedies that are used up, leave no play that gets there. These may be to blame.
    Hindered(Vec<ObstacleId>),
}

impl Prover<'_> {
    /// A play that passes an obstacle, if one is found. For a patrol, it goes as far as the remedy.
    pub fn way_past(&self, obstacle: ObstacleId, budget: &mut Budget) -> Result<Option<Vec<Action>>, Spent> {
        let (world, state) = (self.game.world(), self.game.state());
        let Obstacle { kind, room, remedy, .. } = *world.obstacle(obstacle);
        let (room, last) = match kind {
            Kind::Guard if room != state.room => (room, None),
            Kind::Lock(direction) if state.holds(world, remedy) => (room, Some(Action::Go(direction))),
            _ if state.holds(world, remedy) => return Ok(None),
            _ => match state.items_lying(world).find(|&(_, item)| world.item(item).name == remedy) {
                Some((room, item)) => (room, Some(Action::Take(item))),
                None => return Ok(None),
            },
        };
        let Way::Open(mut way) = self.way_to(room, false, budget)? else { return Ok(None) };
        let mut there = self.game.after(&way);
        way.extend(last.map(|last| perform(&mut there, last, None).0).unwrap_or_default());
        Ok(Some(way))
    }

    /// The laziest play that gets to a room. If it `must_go_on`, arriving may not be the win.
    pub fn way_to(&self, room: RoomId, must_go_on: bool, budget: &mut Budget) -> Result<Way, Spent> {
        let puzzle = &self.puzzle;
        if room == self.game.room() {
            return Ok(Way::Open(Vec::new()));
        }
        if let Some(obstruction) = Obstruction::before(puzzle, &self.flood, room) {
            return Ok(Way::Obstructed(obstruction));
        }
        if self.is_delicate {
            let way = self.space(budget)?.way_to(self.game, room, must_go_on, budget)?;
            return Ok(match way {
                Some(actions) => Way::Open(actions),
                None if self.explored().reaches(room) => Way::PastTheEnd,
                None => Way::Hindered(self.hindrance(|space| space.reaches(room), budget)),
            });
        }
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
                    let walker = Walker::play(puzzle, self.game, &plan.legs, Some(room));
                    if walker.game().room() == room && !(must_go_on && walker.game().is_won()) {
                        return Ok(Way::Open(walker.into_actions()));
                    }
                    answer = Way::PastTheEnd;
                }
            }
        }
        if matches!(answer, Way::PastTheEnd) && puzzle.has_treasure_in_the_dark() {
            return Ok(self
                .space(budget)?
                .way_to(self.game, room, must_go_on, budget)?
                .map_or(answer, Way::Open));
        }
        Ok(answer)
    }
}
