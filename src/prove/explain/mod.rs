//! Why a game cannot be won, or an action loses it, in terms of the author's own things. `check` words these.

mod blunder;
mod shortfall;

pub(super) use blunder::{Brink, dead_ends, dead_ends_by_rules, loss};
pub(crate) use shortfall::{Need, Needer, Shortfall, Want};

use super::Exit;
use super::monotone::{Dilemma, Leg, Obstruction};
use super::search::Path;
use super::symbolic::Blunder;
use crate::game::Action;
use crate::world::rules::Condition;
use crate::world::{ItemId, ObstacleId, RoomId, RuleId};

pub(crate) enum Reason {
    NoTreasure,
    Obstructed(Obstruction),
    Dilemma(Dilemma),
    /// It could be won if nothing were used up and no patrol walked. If one patrol, or the guards
    /// that share one remedy, are to blame, these are they.
    Hindered(Vec<ObstacleId>),
    /// The game is lost already.
    Dead,
    /// In a world with rules: something that the win needs can never come about.
    Shortfall(Shortfall),
    /// In a world with rules: each thing that the win needs can come about, but not in one play.
    Exhausted,
}

/// An action after which no play wins, and the room in which it is done.
pub(crate) struct DeadEnd {
    pub room: RoomId,
    pub action: Action,
    pub cause: Cause,
    /// Those that fire on that action.
    pub rules: Vec<RuleId>,
    pub(super) witness: Witness,
}

/// What it takes to work out the play into a dead end, from whichever method found it.
pub(super) enum Witness {
    /// That play, without its last move.
    Plan(Vec<Leg>),
    Blunder(Blunder),
    Path(Path),
    /// The whole play.
    Play(Vec<Action>),
}

impl DeadEnd {
    /// Whether it tells of this mistake. A rule loses the game in the same way wherever and however it is set off.
    pub(super) fn covers(&self, action: Action, room: RoomId, rule: Option<RuleId>) -> bool {
        match rule {
            Some(rule) => self.rules.first() == Some(&rule),
            None => (self.action, self.room) == (action, room),
        }
    }

    pub fn exit(&self) -> Option<Exit> {
        if let Action::Go(direction) = self.action { Some((self.room, direction)) } else { None }
    }
}

pub(crate) enum Cause {
    /// Fetching these first would have made the move safe.
    Missed(Vec<Missed>),
    /// Nothing within reach would have helped.
    Obstructed(Obstruction),
    /// Something is spent `on` an obstacle, or else on health, and is wanted later.
    Wasted { name: String, on: Option<ObstacleId>, needed_by: Option<ObstacleId> },
    /// The health that is `left` will not see the player past these patrols.
    Hurt { left: u32, patrols: Vec<ObstacleId> },
    /// The player steps onto a patrol's route while it is `at` a room, and cannot get clear of it.
    Cornered { patrol: ObstacleId, at: RoomId, health: Option<u32> },
    /// Why no play wins from where the action leaves the player.
    Unwinnable(Box<Reason>),
    /// In a world with rules: what the win needs and can no longer have, if that is plain; an item that would
    /// have helped, had it been carried; and what would have made the action safe, had it come first.
    Lost { shortfall: Option<Shortfall>, left_behind: Option<ItemId>, too_soon_for: Vec<Condition> },
    /// There is no short reason, or no budget left to find it.
    Untold,
}

pub(crate) struct Missed {
    pub item: ItemId,
    pub room: RoomId,
    /// `None` for a treasure that is needed only for its own sake.
    pub needed_by: Option<ObstacleId>,
}
