//! Shortest ways between rooms.

use super::{Direction, ObstacleId, RoomId, World};
use fixedbitset::FixedBitSet;

/// What a search does with a room that it comes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Control {
    Avoid,
    Pass,
    /// Note the room, but do not look beyond it.
    Halt,
    /// End the search here.
    Arrive,
}

struct Visit {
    room: RoomId,
    moves: u32,
    /// The visit before this one, and the exit taken from it.
    from: Option<(u32, Direction)>,
}

/// A breadth-first search that keeps its memory, so that a short trip is cheap in a huge world.
pub(crate) struct Pathfinder<'w> {
    world: &'w World,
    seen: FixedBitSet,
    visits: Vec<Visit>,
}

impl<'w> Pathfinder<'w> {
    pub fn new(world: &'w World) -> Self {
        Self { world, seen: FixedBitSet::with_capacity(world.rooms().len()), visits: Vec::new() }
    }

    /// The exits to take from `start` to `end`, through rooms that `may_pass`.
    pub fn between(
        &mut self,
        start: RoomId,
        end: RoomId,
        has_key: impl Fn(ObstacleId) -> bool,
        may_pass: impl Fn(RoomId) -> bool,
    ) -> Option<Vec<Direction>> {
        if start == end {
            return Some(Vec::new());
        }
        self.search(start, has_key, |room, _| match room {
            _ if room == end => Control::Arrive,
            _ if may_pass(room) => Control::Pass,
            _ => Control::Avoid,
        })
    }

    /// Shows `judge` the rooms round `start` with their distances, nearest first, and returns
    /// the exits that lead to the one at which it arrives.
    pub fn search(
        &mut self,
        start: RoomId,
        has_key: impl Fn(ObstacleId) -> bool,
        mut judge: impl FnMut(RoomId, u32) -> Control,
    ) -> Option<Vec<Direction>> {
        for visit in self.visits.drain(..) {
            self.seen.remove(visit.room.index());
        }
        self.seen.insert(start.index());
        self.visits.push(Visit { room: start, moves: 0, from: None });
        let mut waiting = std::collections::VecDeque::from([0]);
        while let Some(index) = waiting.pop_front() {
            let Visit { room, moves, .. } = self.visits[index as usize];
            for (direction, next) in self.world.exits(room) {
                if self.seen.contains(next.index()) || !self.world.lock(room, direction).is_none_or(&has_key)
                {
                    continue;
                }
                let step = judge(next, moves + 1);
                if step == Control::Avoid {
                    continue;
                }
                self.seen.insert(next.index());
                self.visits.push(Visit { room: next, moves: moves + 1, from: Some((index, direction)) });
                match step {
                    Control::Arrive => return Some(self.way_to_last_visit()),
                    Control::Pass => waiting.push_back(self.visits.len() as u32 - 1),
                    Control::Avoid | Control::Halt => {}
                }
            }
        }
        None
    }

    /// How many rooms the last search came to.
    pub fn effort(&self) -> usize {
        self.visits.len()
    }

    fn way_to_last_visit(&self) -> Vec<Direction> {
        let last = self.visits.last().and_then(|visit| visit.from);
        let steps = std::iter::successors(last, |&(index, _)| self.visits[index as usize].from);
        let mut way: Vec<_> = steps.map(|(_, direction)| direction).collect();
        way.reverse();
        way
    }
}
