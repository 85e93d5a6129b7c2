//! What to do next, from wherever a game stands.

use super::{Budget, BudgetExhausted, Goal, Prover, Way, Winnable, remedied_by};
use crate::game::{Action, Event, Game};
use crate::world::{ItemId, Kind, Obstacle, ObstacleId, RoomId};

pub(crate) enum Hint {
    Next(Errand),
    /// No play wins from here. One did after this many actions, if ever.
    Stuck {
        winnable_after: Option<usize>,
    },
    Unknown,
}

/// The next thing to do. Each errand gains something or passes something, so following them ends in the win.
pub(crate) struct Errand {
    pub aim: Aim,
    pub room: RoomId,
    /// The obstacle on the player's mind, if this is a step toward passing it.
    pub toward: Option<ObstacleId>,
    pub actions: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// An item, and the first obstacle for which it is wanted.
    Fetch(ItemId, Option<ObstacleId>),
    /// An item that is wanted for the health that it gives.
    Heal(ItemId),
    Collect(ItemId),
    /// Go back to an obstacle, with all that it takes.
    Pass(ObstacleId),
}

/// `on_mind` are the obstacles that have stopped the player, the latest last. The hint leads to the latest that
/// can be passed without losing the game, and failing that to the win.
pub(crate) fn hint(game: &Game, on_mind: &[ObstacleId], budget: &mut Budget) -> Hint {
    const MOST_ON_MIND: usize = 4;
    let prover = Prover::new(game);
    let proof = match prover.winnable(budget) {
        Winnable::Yes(proof) => proof,
        Winnable::No(_) => return Hint::Stuck { winnable_after: last_chance(game, budget) },
        Winnable::Unknown => return Hint::Unknown,
    };
    let standing = on_mind.iter().rev().filter(|obstacle| !game.state().cleared.contains(obstacle));
    for &obstacle in standing.take(MOST_ON_MIND) {
        let Ok(Some(play)) = way_past(&prover, obstacle, budget) else { continue };
        let can_still_win = matches!(Prover::new(&game.after(&play)).winnable(budget), Winnable::Yes(_));
        if can_still_win && let Some(errand) = first_errand(game, &play, Some(obstacle)) {
            return Hint::Next(errand);
        }
    }
    let walkthrough = prover.walkthrough(&proof, budget);
    walkthrough.ok().and_then(|play| first_errand(game, &play, None)).map_or(Hint::Unknown, Hint::Next)
}

fn way_past(
    prover: &Prover,
    obstacle: ObstacleId,
    budget: &mut Budget,
) -> Result<Option<Vec<Action>>, BudgetExhausted> {
    let Obstacle { kind, room, .. } = *prover.game.world().obstacle(obstacle);
    if kind != Kind::Guard || room == prover.game.room() {
        return prover.reach(Goal::Pass(obstacle), budget);
    }
    Ok(if let Way::Open(play) = prover.unexplained_way_to(room, false, budget)? { Some(play) } else { None })
}

/// The start of a play, as far as the first thing that it gains or the obstacle that it goes `toward`.
fn first_errand(start: &Game, play: &[Action], toward: Option<ObstacleId>) -> Option<Errand> {
    let mut game = start.clone();
    for (index, &action) in play.iter().enumerate() {
        let events = game.act(action);
        game.forget_history();
        let aim = events.into_iter().find_map(|event| match event {
            Event::Took(item) => Some(purpose_of(item, game.clone(), &play[index + 1..], toward)),
            Event::Collected(treasure) => Some(Aim::Collect(treasure)),
            Event::Overcame(passed) | Event::Unlocked(passed) if Some(passed) == toward => {
                Some(Aim::Pass(passed))
            }
            _ => None,
        });
        if let Some(aim) = aim {
            let room = if let Aim::Pass(obstacle) = aim {
                start.world().obstacle(obstacle).room
            } else {
                game.room()
            };
            return Some(Errand { aim, room, toward, actions: play[..=index].to_vec() });
        }
    }
    None
}

/// What the rest of a play first does with an item that has just been taken.
fn purpose_of(item: ItemId, mut game: Game, rest: &[Action], toward: Option<ObstacleId>) -> Aim {
    let world = game.world().clone();
    let name = world.item(item).name;
    let wants_it = |&obstacle: &ObstacleId| world.obstacle(obstacle).remedy == name;
    if toward.is_some_and(|obstacle| wants_it(&obstacle)) {
        return Aim::Fetch(item, toward);
    }
    for &action in rest {
        if matches!(action, Action::Use(used) if world.item(used).name == name) {
            return Aim::Heal(item);
        }
        let events = game.act(action);
        game.forget_history();
        if let Some(user) = events.into_iter().filter_map(|event| remedied_by(&game, event)).find(wants_it) {
            return Aim::Fetch(item, Some(user));
        }
    }
    Aim::Fetch(item, None)
}

/// The most actions of a lost game after which it is proved winnable. Once lost, always lost.
fn last_chance(game: &Game, budget: &mut Budget) -> Option<usize> {
    let lengths: Vec<_> = (0..game.actions().len()).collect();
    let mut latest = None;
    let _ = lengths.partition_point(|&kept| {
        let mut earlier = game.clone();
        earlier.rewind(kept);
        while earlier.challenge_state().is_some() {
            earlier.undo();
        }
        let is_winnable = matches!(Prover::new(&earlier).winnable(budget), Winnable::Yes(_));
        latest = latest.max(is_winnable.then_some(earlier.actions().len()));
        is_winnable
    });
    latest
}
