//! What to do next, from wherever a game stands.

use super::walk::perform;
use super::{Budget, Prover, Winnable, remedied_by};
use crate::game::{Action, Event, Game};
use crate::world::{ItemId, ObstacleId, Pathfinder, RoomId};

pub(crate) enum Hint {
    Next(Errand),
    /// No play wins from here. One did after this many actions, if ever.
    Stuck {
        winnable_after: Option<usize>,
    },
    Unknown,
}

/// The next thing to get. Each errand gains something, so following them must end in the win.
pub(crate) struct Errand {
    pub item: ItemId,
    pub room: RoomId,
    /// The obstacle for which it is wanted; `None` for a treasure.
    pub remedy_for: Option<ObstacleId>,
    pub actions: Vec<Action>,
}

/// `on_mind` is an obstacle that the player would rather hear about than any other.
pub(crate) fn hint(game: &Game, on_mind: Option<ObstacleId>, budget: &mut Budget) -> Hint {
    let prover = Prover::new(game);
    match prover.winnable(budget) {
        Winnable::Yes(proof) => {
            let Ok(walkthrough) = prover.walkthrough(&proof, budget) else { return Hint::Unknown };
            let direct = on_mind.and_then(|obstacle| errand_for(obstacle, game, &walkthrough, budget));
            direct.or_else(|| first_errand(game.clone(), &walkthrough)).map_or(Hint::Unknown, Hint::Next)
        }
        Winnable::No(_) => Hint::Stuck { winnable_after: last_chance(game, budget) },
        Winnable::Unknown => Hint::Unknown,
    }
}

/// Goes straight for an obstacle's remedy, if the win uses it and fetching it now is proved safe.
fn errand_for(
    obstacle: ObstacleId,
    game: &Game,
    walkthrough: &[Action],
    budget: &mut Budget,
) -> Option<Errand> {
    let (world, state) = (game.world(), game.state());
    let item = walkthrough.iter().find_map(|&action| match action {
        Action::Take(item) if world.item(item).name == world.obstacle(obstacle).remedy => Some(item),
        _ => None,
    })?;
    let (room, _) = state.items_lying(world).find(|&(_, lying)| lying == item)?;
    let way = Pathfinder::new(world).between(
        state.room,
        room,
        |lock| state.has_remedy(world, lock),
        |room| state.is_open(world, room),
    )?;
    let (mut after, mut actions, mut works) = (game.clone(), Vec::new(), true);
    for action in way.into_iter().map(Action::Go).chain([Action::Take(item)]) {
        let (done, events) = perform(&mut after, action, None);
        works &= !events.is_empty()
            && !events
                .iter()
                .any(|event| matches!(event, Event::NoExit(_) | Event::Stopped(_) | Event::OutOfReach(_)));
        actions.extend(done);
    }
    (works && matches!(Prover::new(&after).winnable(budget), Winnable::Yes(_))).then_some(Errand {
        item,
        room,
        remedy_for: Some(obstacle),
        actions,
    })
}

fn first_errand(mut game: Game, walkthrough: &[Action]) -> Option<Errand> {
    let world = game.world().clone();
    let mut errand: Option<Errand> = None;
    for (index, &action) in walkthrough.iter().enumerate() {
        for event in game.act(action) {
            let remedied = remedied_by(&game, event);
            match (event, &mut errand) {
                (Event::Took(item) | Event::Collected(item), None) => {
                    errand = Some(Errand {
                        item,
                        room: game.room(),
                        remedy_for: None,
                        actions: walkthrough[..=index].to_vec(),
                    });
                    if matches!(event, Event::Collected(_)) {
                        return errand;
                    }
                }
                (_, Some(fetched))
                    if remedied.is_some_and(|obstacle| {
                        world.obstacle(obstacle).remedy == world.item(fetched.item).name
                    }) =>
                {
                    fetched.remedy_for = remedied;
                    return errand;
                }
                _ => {}
            }
        }
    }
    errand
}

/// The most actions of a lost game after which it is proved winnable. Once lost, always lost.
fn last_chance(game: &Game, budget: &mut Budget) -> Option<usize> {
    let lengths: Vec<_> = (0..game.actions().len()).collect();
    let mut latest = None;
    let _ = lengths.partition_point(|&kept| {
        let mut earlier = game.clone();
        earlier.rewind(kept);
        while earlier.trial().is_some() {
            earlier.undo();
        }
        let is_winnable = matches!(Prover::new(&earlier).winnable(budget), Winnable::Yes(_));
        latest = latest.max(is_winnable.then_some(earlier.actions().len()));
        is_winnable
    });
    latest
}
