//! What must be done before what: in examples, and against the engine's own states.

use super::{Position, Truth, for_each_world, for_each_world_with};
use crate::game::Game;
use crate::prove::{MOST_MILESTONES, Milestone, PuzzleOrder, Standing};
use crate::testing::Extra;
use crate::testing::example::{example, label, list};
use crate::world::World;
use std::collections::BTreeSet;

/// `None` for the opening of a lock or a darkness, which leaves no trace.
fn is_done(
    world: &World,
    milestone: Milestone,
    (_, _, lying, cleared, collected): &Position,
) -> Option<bool> {
    Some(match milestone {
        Milestone::Fetch(name) => {
            let taken = world.items().filter(|item| !lying.contains(item));
            taken.chain(collected.iter().copied()).any(|item| world.item(item).name == name)
        }
        Milestone::Pass(room) => cleared.contains(&world.obstacles_in(room)[0]),
        Milestone::Open(_) => return None,
        Milestone::Collect(treasure) => collected.contains(&treasure),
        Milestone::Win => collected.len() == world.treasures().len(),
    })
}

/// For each step, all that come before it, however far back.
fn forerunners(order: &PuzzleOrder) -> Vec<BTreeSet<usize>> {
    let mut all: Vec<BTreeSet<_>> = Vec::new();
    for step in &order.steps {
        all.push(
            step.after.iter().flat_map(|&earlier| all[earlier].iter().copied().chain([earlier])).collect(),
        );
    }
    all
}

#[test]
fn no_play_does_the_impossible_or_does_things_out_of_order() {
    for_each_world(60_000..60_500, |game, _| {
        let (world, order) = (game.world(), PuzzleOrder::of(game.world()).unwrap());
        let forerunners = forerunners(&order);
        for position in Truth::new(&game).0.keys() {
            let done: Vec<_> =
                order.steps.iter().map(|step| is_done(world, step.milestone, position)).collect();
            for (index, step) in
                order.steps.iter().enumerate().filter(|&(index, _)| done[index] == Some(true))
            {
                assert_ne!(step.standing, Standing::Impossible, "{:?}", step.milestone);
                assert!(forerunners[index].iter().all(|&earlier| done[earlier] != Some(false)));
            }
        }
    });
}

#[test]
fn where_every_exit_leads_back_the_win_comes_after_just_the_items_that_it_needs() {
    let mut needed = 0;
    for_each_world_with(
        |_| vec![Extra::Darkness, Extra::Challenges],
        70_000..72_000,
        |game, _| {
            let world = game.world();
            if !world.passages().all(|(from, _, to)| world.leads_to(to, from)) {
                return;
            }
            let (order, truth) = (PuzzleOrder::of(world).unwrap(), Truth::new(&game));
            let wins: Vec<_> =
                truth.0.keys().filter(|end| is_done(world, Milestone::Win, end).unwrap()).collect();
            let win = order.steps.iter().position(|step| step.milestone == Milestone::Win).unwrap();
            assert_eq!(order.steps[win].standing == Standing::Impossible, wins.is_empty());
            for (index, step) in order.steps.iter().enumerate().filter(|_| !wins.is_empty()) {
                // A treasure is collected in passing, whether it is needed yet or not.
                let Milestone::Fetch(name) = step.milestone else { continue };
                if world.treasures().all(|treasure| world.item(treasure).name != name) {
                    let is_needed = wins.iter().all(|end| is_done(world, step.milestone, end).unwrap());
                    assert_eq!(forerunners(&order)[win].contains(&index), is_needed);
                    needed += usize::from(is_needed);
                }
            }
        },
    );
    assert!(needed > 0);
}

/// A line for each step, sorted, with its standing and what it comes straight after.
fn steps(game: &Game) -> Vec<String> {
    let (world, order) = (game.world(), PuzzleOrder::of(game.world()).unwrap());
    let name = |index: usize| match order.steps[index].milestone {
        Milestone::Fetch(name) => format!("fetch {}", world.names().folded(name)),
        Milestone::Pass(room) => format!("pass {}", world.number(room)),
        Milestone::Open(lock) => format!("open {}", label(world, lock)),
        Milestone::Collect(treasure) => format!("collect {}", world.item_name(treasure)),
        Milestone::Win => "win".into(),
    };
    let lines = order.steps.iter().enumerate().map(|(index, step)| {
        let after = BTreeSet::from_iter(step.after.iter().copied().map(name));
        format!("{}: {:?} [{}]", name(index), step.standing, list(after, |name| name))
    });
    let mut lines: Vec<_> = lines.collect();
    lines.sort();
    lines
}

#[test]
fn a_step_follows_only_those_that_no_other_implies() {
    let rooms = "Hall | e2 | bone\nYard | w1 e3 | !dog<bone; key; lamp\nCave | w2 | $gold";
    assert_eq!(
        steps(&example(rooms, "room.2.locked.east.key = 'key'\nroom.3.light = 'lamp'")),
        [
            "collect gold: Plain [open <lamp]",
            "fetch bone: Plain []",
            "fetch key: Plain [pass 2]",
            "fetch lamp: Plain [pass 2]",
            "open <key: Plain [fetch key]",
            "open <lamp: Plain [fetch lamp, open <key]",
            "pass 2: Plain [fetch bone]",
            "win: Plain [collect gold]",
        ]
    );
}

#[test]
fn a_step_that_either_of_two_ways_leads_to_is_by_choice() {
    let rooms = "Hall | e2 n3 | bone; fish\nYard | n4 | !dog<bone\nRoof | e4 | !cat<fish\nVault | | $gold";
    assert!(steps(&example(rooms, "")).contains(&"collect gold: ByChoice []".into()));
}

#[test]
fn a_treasure_is_not_also_fetched_and_a_patrol_or_a_challenge_needs_no_item() {
    let rooms = "Hall | e2 | badge; coin; $cup\nYard | w1 | !dog<cup; !imp<coin; $gold";
    let extras = "obstacle.imp.challenge.arena = {}\npatrol.cop = { route = [2], remedy = 'badge' }";
    assert_eq!(
        steps(&example(rooms, extras)),
        [
            "collect cup: Plain []",
            "collect gold: Plain [pass 2]",
            "pass 2: Plain [collect cup]",
            "win: Plain [collect gold]"
        ]
    );
}

#[test]
fn an_impossible_step_follows_what_it_wants_on_the_face_of_it() {
    assert_eq!(
        steps(&example("Hall | e2\nYard | w1 | !dog<bone; bone; $gold", "")),
        [
            "collect gold: Impossible [pass 2]",
            "fetch bone: Impossible []",
            "pass 2: Impossible [fetch bone]",
            "win: Impossible [collect gold]"
        ]
    );
    assert_eq!(steps(&example("Hall", "")), ["win: Impossible []"]);
}

#[test]
fn there_is_no_order_past_the_most_milestones() {
    let hoard = |treasures| example(&format!("Hall\nAway | | {}", "$coin;".repeat(treasures)), "");
    assert!(PuzzleOrder::of(hoard(MOST_MILESTONES - 1).world()).is_some());
    assert!(PuzzleOrder::of(hoard(MOST_MILESTONES).world()).is_none());
}
