//! What the prover gives beside its verdicts, in small examples. The helpers here put its answers in a few words.

mod dead_ends;
mod hints;
mod obstacles;
mod reasons;
mod ways;

use crate::game::Game;
use crate::prove::{Budget, Obstruction, Placed, Proof, Prover, Reason, Winnable};
use crate::testing::example::{label, list};
use crate::world::{ObstacleId, World};

fn placed(world: &World, (item, room): Placed) -> String {
    format!("{} in {}", world.item_name(item), world.number(room))
}

fn labels(world: &World, obstacles: &[ObstacleId]) -> String {
    list(obstacles, |&obstacle| label(world, obstacle))
}

/// A word and an obstacle, if there is one.
fn clause(word: &str, world: &World, obstacle: Option<ObstacleId>) -> String {
    obstacle.map_or(String::new(), |obstacle| format!(" {word} {}", label(world, obstacle)))
}

fn obstruction(world: &World, Obstruction { room, treasure, chain, loops_to }: &Obstruction) -> String {
    let goal = treasure.map_or(format!("room {}", world.number(*room)), |item| placed(world, (item, *room)));
    let chain = list(chain, |link| {
        let remedy = link.remedy.map_or("nothing".into(), |remedy| placed(world, remedy));
        format!("{} wants {remedy}", label(world, link.obstacle))
    });
    format!("{goal} behind [{chain}]{}", loops_to.map_or(String::new(), |link| format!(" back to {link}")))
}

fn proof(prover: &Prover) -> Proof {
    let Winnable::Yes(proof) = prover.winnable(&mut Budget::default()) else { panic!("it can be won") };
    proof
}

fn reason(game: &Game) -> String {
    let Winnable::No(reason) = Prover::new(game).winnable(&mut Budget::default()) else {
        panic!("no reason")
    };
    reason_in_brief(game.world(), &reason)
}

fn reason_in_brief(world: &World, reason: &Reason) -> String {
    match reason {
        Reason::Shortfall(_) | Reason::Exhausted => unreachable!("these worlds have no rules"),
        Reason::NoTreasure => "no treasure".into(),
        Reason::Dead => "dead".into(),
        Reason::Obstructed(found) => obstruction(world, found),
        Reason::Hindered(obstacles) => format!("hindered by [{}]", labels(world, obstacles)),
        Reason::Dilemma(dilemma) => {
            let prize = dilemma.prize.map(|(prize, user)| placed(world, prize) + &clause("for", world, user));
            let exit = dilemma.exit.map(|(room, way)| format!("{} {}", world.number(room), way.short_form()));
            let after = dilemma.after.as_ref().map(|after| obstruction(world, after));
            [prize, exit, after].map(Option::unwrap_or_default).join("; ")
        }
    }
}

const USED_UP: &str = "item.bun.used_up = true";
