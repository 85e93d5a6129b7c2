//! What to do next, from wherever a game stands.

use super::authored::winning_prefix;
use super::{Budget, BudgetExhausted, Goal, Prover, Way, Winnable, remedied_by};
use crate::game::{Action, Event, Game};
use crate::world::{ItemId, Kind, Obstacle, ObstacleId, RoomId, RuleId};

pub(crate) enum Hint {
    Next(Errand),
    /// No play wins from here. One did after this many actions, if ever.
    Stuck {
        winnable_after: Option<usize>,
    },
    Unknown,
}

/// The next thing to do. Each errand gains something or passes something, so following them ends in the win.
#[derive(Clone)]
pub(crate) struct Errand {
    pub aim: Aim,
    pub room: RoomId,
    /// The obstacle on the player's mind, if this is a step toward passing it.
    pub toward: Option<ObstacleId>,
    pub actions: Vec<Action>,
    /// In a world with rules, the whole win that it begins.
    pub plan: Vec<Action>,
    /// How many actions the game had seen when that plan was made.
    made_after: usize,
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
    /// Set off a rule by a command.
    Apply(RuleId, Action),
    /// Put something down.
    Leave(ItemId),
    /// Go somewhere, or wait there, and let the rules do the rest.
    Reach(RoomId),
}

/// `on_mind` are the obstacles that have stopped the player, the latest last. The hint leads to the latest that
/// can be passed without losing the game, and failing that to the win.
///
/// With rules, one errand can undo another, so a new plan each time might lead round in circles. Hints therefore
/// keep to the `last` one's plan, for as long as some end of it still wins.
pub(crate) fn hint(game: &Game, on_mind: &[ObstacleId], last: Option<&Errand>, budget: &mut Budget) -> Hint {
    const MOST_ON_MIND: usize = 4;
    if let Some(errand) = last.and_then(|last| next_in_plan(game, last)) {
        return Hint::Next(errand);
    }
    let prover = Prover::new(game);
    let proof = match prover.winnable(budget) {
        Winnable::Yes(proof) => proof,
        Winnable::No(_) => return Hint::Stuck { winnable_after: last_chance(game, budget) },
        Winnable::Unknown => return Hint::Unknown,
    };
    let standing = on_mind.iter().rev().filter(|obstacle| !game.state().cleared.contains(obstacle));
    for &obstacle in standing.take(MOST_ON_MIND) {
        let Ok(Some(play)) = way_past(&prover, obstacle, budget) else { continue };
        let after = game.after(&play);
        let prover = Prover::new(&after);
        let Winnable::Yes(proof) = prover.winnable(budget) else { continue };
        let rest = if game.world().rules().are_in_use {
            prover.walkthrough(&proof, budget).ok()
        } else {
            Some(Vec::new())
        };
        if let Some(errand) = rest.and_then(|rest| first_errand(game, &[play, rest].concat(), Some(obstacle)))
        {
            return Hint::Next(errand);
        }
    }
    let walkthrough = prover.walkthrough(&proof, budget);
    walkthrough.ok().and_then(|play| first_errand(game, &play, None)).map_or(Hint::Unknown, Hint::Next)
}

fn next_in_plan(game: &Game, last: &Errand) -> Option<Errand> {
    let mut now = game.clone();
    now.forget_history();
    // To try every end of a large game's plan is slow, and the player has most likely kept to it.
    let since = game.actions().len().checked_sub(last.made_after).filter(|_| is_large(game));
    let mut ends =
        since.into_iter().chain((0..last.plan.len()).rev()).filter_map(|start| last.plan.get(start..));
    let rest = ends.find_map(|rest| winning_prefix(&now, rest))?;
    let is_ahead =
        |&obstacle: &ObstacleId| !game.state().cleared.contains(&obstacle) && last.aim != Aim::Pass(obstacle);
    first_errand(game, &rest, last.toward.filter(is_ahead))
}

/// Without rules no game is, and a prover would take long to make.
fn is_large(game: &Game) -> bool {
    game.world().rules().are_in_use && Prover::new(game).is_large()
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
    let (mut game, rules) = (start.clone(), start.world().rules());
    for (index, &action) in play.iter().enumerate() {
        let (from, chosen) = (game.room(), game.state().rule_for(game.world(), action));
        let events = game.act(action);
        game.forget_history();
        let aim = events.into_iter().find_map(|event| match event {
            Event::Took(item) => Some(purpose_of(item, game.clone(), &play[index + 1..], toward)),
            Event::Collected(treasure) => Some(Aim::Collect(treasure)),
            Event::Dropped(item) => Some(Aim::Leave(item)),
            Event::Fired(rule) if Some(rule) == chosen && rules[rule].acts() => {
                Some(Aim::Apply(rule, action))
            }
            Event::Ended(_) => Some(Aim::Reach(game.room())),
            Event::Overcame(passed) | Event::Unlocked(passed) if Some(passed) == toward => {
                Some(Aim::Pass(passed))
            }
            _ => None,
        });
        if let Some(aim) = aim {
            let room = match aim {
                Aim::Pass(obstacle) => start.world().obstacle(obstacle).room,
                Aim::Apply(..) => from,
                _ => game.room(),
            };
            let actions = play[..=index].iter().copied().filter(|action| action.is_typed()).collect();
            // In a large game a new plan would take long, and need the same luck.
            let keeps_luck = is_large(start);
            let is_kept = |action: &Action| keeps_luck || action.is_typed();
            let plan = play.iter().copied().filter(|_| rules.are_in_use).filter(is_kept).collect();
            return Some(Errand { aim, room, toward, actions, plan, made_after: start.actions().len() });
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
    let earlier = |kept| {
        let mut earlier = game.clone();
        earlier.rewind(kept);
        while earlier.challenge_state().is_some() {
            earlier.undo();
        }
        earlier
    };
    let mut lengths: Vec<_> = (0..game.actions().len()).collect();
    // In a large game each win takes seconds to find, so the likeliest turn is tried first.
    if is_large(game) {
        lengths
            .truncate(lengths.partition_point(|&kept| !Prover::new(&earlier(kept)).is_plainly_lost(budget)));
        let likeliest = earlier(lengths.pop()?);
        if let Winnable::Yes(_) =
            budget.at_most(budget.left() / 2, |budget| Prover::new(&likeliest).winnable(budget))
        {
            return Some(likeliest.actions().len());
        }
    }
    let mut latest = None;
    let _ = lengths.partition_point(|&kept| {
        let earlier = earlier(kept);
        let is_winnable = matches!(Prover::new(&earlier).winnable(budget), Winnable::Yes(_));
        latest = latest.max(is_winnable.then_some(earlier.actions().len()));
        is_winnable
    });
    latest
}
