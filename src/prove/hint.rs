//! What to do next, from wherever a game stands.

use super::{Budget, Prover, Winnable};
use crate::game::{Action, Event, Game};
use crate::world::{ItemId, ObstacleId, RoomId};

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

pub(crate) fn hint(game: &Game, budget: &mut Budget) -> Hint {
    let prover = Prover::new(game);
    match prover.winnable(budget) {
        Winnable::Yes(proof) => {
            first_errand(game.clone(), &prover.walkthrough(&proof, budget)).map_or(Hint::Unknown, Hint::Next)
        }
        Winnable::No(_) => Hint::Stuck { winnable_after: last_chance(game, budget) },
        Winnable::Unknown => Hint::Unknown,
    }
}

fn first_errand(mut game: Game, walkthrough: &[Action]) -> Option<Errand> {
    let world = game.world().clone();
    let mut errand: Option<Errand> = None;
    for (index, &action) in walkthrough.iter().enumerate() {
        for event in game.act(action) {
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
                (Event::Overcame(obstacle), Some(fetched))
                    if world.obstacle(obstacle).remedy == world.item(fetched.item).name =>
                {
                    fetched.remedy_for = Some(obstacle);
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
        let is_winnable = matches!(Prover::new(&earlier).winnable(budget), Winnable::Yes(_));
        latest = latest.max(is_winnable.then_some(kept));
        is_winnable
    });
    latest
}
