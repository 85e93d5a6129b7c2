//! Whatever stands between a player and something, until an item is carried or a game is won.

use super::{Direction, NameId, ObstacleId, RoomId, Span};
use crate::arcade::{Answer, ChallengeState};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The classic kind, which bars its whole room.
    Guard,
    /// Bars one exit of its room, each time that it is taken.
    Lock(Direction),
    /// Hides what is in its room.
    Darkness,
    /// Walks a loop that begins in its room.
    Patrol,
}

#[derive(Debug)]
pub(crate) struct Obstacle {
    pub kind: Kind,
    pub room: RoomId,
    pub description: Span,
    /// Where no item helps, this is a name that none can have.
    pub remedy: NameId,
    pub remedy_text: Span,
    pub failure: Span,
    pub success: Span,
    /// The health that it takes from a player who lacks the remedy.
    pub damage: u32,
    pub challenge: Option<Arc<Challenge>>,
}

#[derive(Debug)]
pub(crate) struct Challenge {
    /// As it stands at the start of every try.
    pub attempt: ChallengeState,
    solution: OnceLock<Option<Vec<Answer>>>,
}

impl Challenge {
    pub fn new(attempt: ChallengeState) -> Self {
        Self { attempt, solution: OnceLock::new() }
    }

    /// `None` if the terms cannot be met.
    pub fn solution(&self) -> Option<&[Answer]> {
        self.solution.get_or_init(|| self.attempt.winning_answers()).as_deref()
    }

    /// Takes over the solution of the same challenge in another version of its world, if that has been worked out.
    pub fn learn_from(&self, same: &Self) {
        if let Some(solution) = same.solution.get() {
            self.solution.get_or_init(|| solution.clone());
        }
    }
}

impl Obstacle {
    /// Whether a player needs no item for it, only skill.
    pub fn can_be_beaten(&self) -> bool {
        self.challenge.as_ref().is_some_and(|challenge| challenge.solution().is_some())
    }
}

#[derive(Debug)]
pub(crate) struct Patrol {
    pub obstacle: ObstacleId,
    pub route: Vec<RoomId>,
}

impl Patrol {
    /// Where it is after this many steps.
    pub fn room_at(&self, clock: u64) -> RoomId {
        self.route[(clock % self.route.len() as u64) as usize]
    }

    /// Whether a player who goes `from` one room `to` another at this time meets it, there or in passing.
    pub fn meets(&self, clock: u64, from: RoomId, to: RoomId) -> bool {
        let (now, next) = (self.room_at(clock), self.room_at(clock + 1));
        next == to || (now, next) == (to, from)
    }
}
