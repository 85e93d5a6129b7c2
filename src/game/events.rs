//! What goes into the engine, and what comes out.

use crate::arcade::Answer;
use crate::world::{Direction, EndingId, ItemId, ObstacleId, PhraseId, RoomId, RuleId};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Leave by an exit.
    Go(Direction),
    /// Pick up an item that lies in the room.
    Take(ItemId),
    /// Put down an item that is carried.
    Drop(ItemId),
    /// Stay put while the patrols take a step.
    Wait,
    /// Use up a carried item for the health that it gives.
    Use(ItemId),
    /// Take on the challenge in the start room. Any other begins on walking into it.
    Attempt,
    /// Make a move in the challenge that is being played.
    Answer(Answer),
    /// Lose the challenge that is being played.
    GiveUp,
    /// Type one of the phrases of an author's rules.
    Say(PhraseId),
    /// Try to take, drop or use something in sight that is no item. Only a rule for `anything` answers it.
    Fiddle,
    /// Settle a rule's next roll, whatever the seed says. No player can: it marks a play that needs other luck.
    Luck(RuleId, bool),
    /// Start the game again, so that such luck applies to the rules that are tried before the first command.
    Begin,
}

impl Action {
    /// Whether it takes time. Handling things is free, and so is all that is done within a challenge.
    pub(crate) fn is_move(self) -> bool {
        matches!(self, Self::Go(_) | Self::Wait | Self::Say(_) | Self::Fiddle)
    }

    /// Whether a player can do it. The others only settle luck.
    pub(crate) fn is_typed(self) -> bool {
        !matches!(self, Self::Luck(..) | Self::Begin)
    }
}

pub(crate) fn moves_in(actions: &[Action]) -> usize {
    actions.iter().filter(|action| action.is_move()).count()
}

/// Something that happens, in answer to an [`Action`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player sets off this way.
    Moved(Direction),
    /// There is no exit this way.
    NoExit(Direction),
    /// The player carries the key to this locked exit.
    Unlocked(ObstacleId),
    /// The player sees this room, but may yet be turned back.
    Entered(RoomId),
    /// The player lacks the light for this darkness, in the room just entered.
    Dark(ObstacleId),
    /// The player lacks this obstacle's remedy, or has lost its challenge.
    Stopped(ObstacleId),
    /// The player is back in this room.
    TurnedBack(RoomId),
    /// This obstacle is gone for good.
    Overcame(ObstacleId),
    /// This item is now carried.
    Took(ItemId),
    /// This item now lies in the room.
    Dropped(ItemId),
    /// This item is not where the action needs it.
    OutOfReach(ItemId),
    /// This item is gone for good.
    UsedUp(ItemId),
    /// Using this item would give no health, so it is kept.
    Useless(ItemId),
    /// Time passes.
    Waited,
    /// The player loses so many points of health.
    Hurt(u32),
    /// The player regains so many points of health.
    Healed(u32),
    /// This obstacle's game is on, and nothing else can be done until it is over.
    Challenged(ObstacleId),
    /// This move was made in the challenge.
    Answered(Answer),
    /// This treasure is collected.
    Collected(ItemId),
    /// That was the last treasure, or an ending that wins.
    Won,
    /// That was the last point of health, or an ending that loses.
    Lost,
    /// This item is fixed, and stays where it is.
    Immovable(ItemId),
    /// This item is not taken, since the player can carry no more.
    HandsFull(ItemId),
    /// This rule's chance came up, or did not.
    Rolled(RuleId, bool),
    /// This rule fires. What it brings about follows.
    Fired(RuleId),
    /// No rule answers the phrase, as things stand.
    Unanswered,
    /// A rule has removed this obstacle for good.
    Removed(ObstacleId),
    /// A rule ends the game in this way. [`Self::Won`] or [`Self::Lost`] follows.
    Ended(EndingId),
}

pub(crate) fn rules_fired(events: &[Event]) -> Vec<RuleId> {
    events
        .iter()
        .filter_map(|event| if let Event::Fired(rule) = *event { Some(rule) } else { None })
        .collect()
}
