//! What the prover gives beside its verdicts: reasons, causes, hints and ways, each in a small example.

use crate::game::Game;
use crate::prove::{Aim, Budget, Cause, Hint, Obstruction, Placed, Proof, Prover, Reason, Way, Winnable};
use crate::testing::example::{commands, example, label, list, play};
use crate::world::{ObstacleId, RoomId, World};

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

/// Each as the play into it, and its cause.
fn dead_ends(game: &Game) -> Vec<String> {
    let (world, prover, budget) = (game.world(), Prover::new(game), &mut Budget::default());
    let found = prover.dead_ends(&proof(&prover), budget).unwrap();
    let told = found.iter().map(|dead_end| {
        let cause = match &dead_end.cause {
            Cause::Lost { .. } => unreachable!("these worlds have no rules"),
            Cause::Missed(all) => list(all, |missed| {
                let user = clause("for", world, missed.needed_by);
                format!("missed {}{user}", placed(world, (missed.item, missed.room)))
            }),
            Cause::Obstructed(found) => obstruction(world, found),
            Cause::Wasted { name, on, needed_by } => {
                format!("wasted {name}{}{}", clause("on", world, *on), clause("meant for", world, *needed_by))
            }
            Cause::Hurt { left, patrols } => format!("{left} left against {}", labels(world, patrols)),
            Cause::Cornered { patrol, at, health } => {
                format!("cornered by {} from {} with {health:?}", label(world, *patrol), world.number(*at))
            }
            Cause::Unwinnable(reason) => reason_in_brief(world, reason),
            Cause::Untold => "untold".into(),
        };
        format!("{}: {cause}", commands(world, &prover.way_into(dead_end, budget).unwrap()))
    });
    told.collect()
}

fn hint(game: &Game, on_mind: &str) -> String {
    let world = game.world();
    let on_mind = world.all_obstacles().find(|&obstacle| label(world, obstacle) == on_mind);
    match crate::prove::hint(game, on_mind.as_slice(), None, &mut Budget::default()) {
        Hint::Next(errand) => {
            let aim = match errand.aim {
                Aim::Fetch(item, user) => placed(world, (item, errand.room)) + &clause("for", world, user),
                Aim::Heal(item) => placed(world, (item, errand.room)) + " for health",
                Aim::Collect(treasure) => placed(world, (treasure, errand.room)),
                Aim::Pass(obstacle) => format!("pass {}", label(world, obstacle)),
                other => format!("{other:?}"),
            };
            format!("{aim}: {}", commands(world, &errand.actions))
        }
        Hint::Stuck { winnable_after } => format!("stuck since {winnable_after:?}"),
        Hint::Unknown => "unknown".into(),
    }
}

fn way(game: &Game, room: usize, must_go_on: bool) -> String {
    let world = game.world();
    match Prover::new(game).way_to(RoomId::new(room - 1), must_go_on, &mut Budget::default()).unwrap() {
        Way::Barred(_) => unreachable!("these worlds have no rules"),
        Way::Open(actions) => commands(world, &actions),
        Way::Obstructed(found) => obstruction(world, &found),
        Way::RuledOutByOneWayExits => "ruled out".into(),
        Way::PastTheEnd => "past the end".into(),
        Way::Hindered(obstacles) => format!("hindered by [{}]", labels(world, &obstacles)),
    }
}

fn walkthrough(game: &Game, steps: u64) -> String {
    let prover = Prover::new(game);
    commands(game.world(), &prover.walkthrough(&proof(&prover), &mut Budget::new(steps)).unwrap())
}

const USED_UP: &str = "item.bun.used_up = true";

#[test]
fn an_obstruction_follows_the_remedies_to_a_gap_or_a_loop() {
    let with = |things: &str| {
        let rooms = "Hall | e2 n3\nYard | w1 | !dog<bone; $gold\nRoof | s1 | !cat<fish; bone";
        reason(&example(&format!("{rooms}{things}"), ""))
    };
    let chain = "gold in 2 behind [dog wants bone in 3, cat wants";
    assert_eq!(with(""), format!("{chain} nothing]"));
    assert_eq!(with("; fish"), format!("{chain} fish in 3] back to 1"));
    assert_eq!(with("\nAway | | fish"), format!("{chain} fish in 4]"));
}

#[test]
fn a_treasure_that_no_exit_leads_to_is_named_before_a_guarded_one() {
    assert_eq!(
        reason(&example("Hall | e2\nYard | | !dog<x; $cup\nAway | | $gold", "")),
        "gold in 3 behind []"
    );
}

#[test]
fn of_two_remedies_the_one_that_exits_lead_to_is_named() {
    let rooms = "Hall | e3\nAway | | bone\nYard | w1 | !dog<bone; bone; $gold";
    assert_eq!(reason(&example(rooms, "")), "gold in 3 behind [dog wants bone in 3] back to 0");
}

#[test]
fn a_dilemma_tells_of_the_best_try() {
    let rooms = "
        Hall  | e2 n4
        Slide | e3
        Yard  | n5    | bone
        Roof  | e5    | fish
        Gate  | e6
        Vault | w5    | !dog<bone; !cat<fish; $gold";
    assert_eq!(reason(&example(rooms, "")), "fish in 4 for cat; 1 n; gold in 6 behind [dog wants bone in 3]");
    assert_eq!(
        reason(&example(&rooms.replacen("bone", "bone; $cup", 1), "")),
        "cup in 3; 2 e; gold in 6 behind [cat wants fish in 4]"
    );
}

#[test]
fn a_hindrance_is_the_patrol_or_the_guards_without_which_it_could_be_won() {
    let rooms = "Hall | e2 n3 | bun\nYard | w1 e4 | !rat<bun\nLane | s1\nBarn | w2 | !hen<bun; $gold";
    let idler = "patrol.idler.route = [3]";
    assert_eq!(reason(&example(rooms, &format!("{USED_UP}\n{idler}"))), "hindered by [rat, hen]");
    let sentry = format!("{idler}\npatrol.sentry.route = [2]");
    assert_eq!(reason(&example(rooms, &sentry)), "hindered by [sentry]");
    assert_eq!(reason(&example(rooms, &format!("{USED_UP}\n{sentry}"))), "hindered by []");
}

#[test]
fn a_walk_and_a_lost_game_cannot_be_won() {
    assert_eq!(reason(&example("Hall", "")), "no treasure");
    let game = &mut example("Hall | e2 | bone\nYard | | !dog<bone; $gold", "health = 1");
    play(game, "e");
    assert_eq!(reason(game), "dead");
}

#[test]
fn a_drop_is_blamed_on_just_what_was_missed() {
    let rooms = "
        Hall  | e2 n5 | bone; fish; corn
        Pit   | e3
        Yard  | w2 e4 | !dog<bone; fish
        Vault | w3    | !cat<fish; !pup<bone; $gold
        Coop  | s1    | !hen<corn";
    assert_eq!(dead_ends(&example(rooms, "")), ["e: missed bone in 1 for dog"]);
    let rooms = "Hall | e2 n3\nPit | | $gold\nLoft | s1 | $cup";
    assert_eq!(dead_ends(&example(rooms, "")), ["e: missed cup in 3"]);
}

#[test]
fn what_was_missed_is_placed_in_its_own_room() {
    let rooms = "Hall | e2 n4 | fish\nPit | e3\nYard | w2 | !dog<bone; !cat<fish; $gold\nLoft | s1 | bone";
    assert_eq!(dead_ends(&example(rooms, "")), ["e: missed bone in 4 for dog, missed fish in 1 for cat"]);
}

#[test]
fn what_was_missed_is_pared_down_to_what_another_way_needs() {
    let rooms = "
        Hall  | e2    | bone; fish
        Pit   | e3 n5
        Yard  | w2 e4 | !dog<bone
        Vault | w3 n6 | !cat<fish; $gold
        Lane  | s2 e6 | !kit<fish
        Road  | w5 s4";
    assert_eq!(dead_ends(&example(rooms, "")), ["e: missed fish in 1 for kit"]);
}

#[test]
fn a_trap_is_blamed_on_what_stops_even_the_best_equipped() {
    let rooms = "
        Hall  | e2 n5 s6 | bone; $cup
        Pit   | e3
        Yard  | w2 e4    | !dog<bone
        Roof  | w3 n5    | !cat<fish
        Vault |          | $gold
        Well
        Away";
    for extras in ["", "patrol.idler.route = [7]"] {
        let mut found = dead_ends(&example(rooms, extras));
        found.sort();
        assert_eq!(found, ["e: gold in 5 behind [cat wants nothing]", "s: gold in 5 behind []"]);
    }
}

#[test]
fn a_patrol_corners_a_player_who_drops_onto_its_route() {
    let rooms = "Hall | e2 n4\nYard | e3\nLane | w2 n4\nVault | | $gold";
    assert_eq!(
        dead_ends(&example(rooms, "patrol.cop.route = [2, 3]")),
        ["e: cornered by cop from 2 with None"]
    );
    let hurtful = example(rooms, "health = 3\npatrol.cop.route = [2, 3]");
    assert_eq!(dead_ends(&hurtful), ["e: cornered by cop from 2 with Some(3)"]);
}

#[test]
fn where_one_blow_must_be_taken_any_other_is_a_dead_end_that_is_told_once() {
    let rooms = "Porch | e2\nHall | w1 e3\nYard | w2 e4\nLane | w3 e5\nVault | w4 | $gold\nAway";
    let patrols = "patrol.cop.route = [2, 3, 4, 3]\npatrol.idler = { route = [6], damage = 0 }";
    let game = |health| example(rooms, &format!("health = {health}\n{patrols}"));
    assert_eq!(reason(&game(1)), "hindered by [cop]");
    assert_eq!(dead_ends(&game(2)), ["wait, wait, wait, e: 1 left against cop"]);
}

#[test]
fn a_pit_is_not_blamed_on_the_last_treasure() {
    assert_eq!(dead_ends(&example("Hall | e2 n3\nPit\nLoft | s1 | $cup", "")), ["e: cup in 3 behind []"]);
}

#[test]
fn the_first_losing_drop_of_many_is_blamed_once() {
    let rooms = "A | e2\nB | e3\nC | e4 | key\nD | e5\nE | e6\nF | e7\nG | w6 | !door<key; $gold";
    assert_eq!(dead_ends(&example(rooms, "")), ["e, e, e: missed key in 3 for door"]);
}

#[test]
fn dead_ends_come_in_the_order_of_the_file() {
    let rooms = "Hall | e2 s4\nYard | w1 e3 s5\nVault | w2 | $gold\nPit\nWell";
    let expected = ["s: gold in 3 behind []", "e, s: gold in 3 behind []"];
    assert_eq!(dead_ends(&example(rooms, "")), expected);
    assert_eq!(dead_ends(&example(&format!("{rooms}\nAway"), "patrol.idler.route = [6]")), expected);
}

#[test]
fn the_exact_search_too_names_what_was_missed() {
    let rooms = "Hall | e2 n4 | bone\nPit | e3\nYard | w2 | !dog<bone; $gold\nLoft | s1\nAway";
    let idler = "patrol.idler.route = [5]";
    assert_eq!(dead_ends(&example(rooms, idler)), ["e: missed bone in 1 for dog"]);
    let rooms = "Hall | e2 n3\nPit | | $gold\nLoft | s1 | $cup\nAway\nFar";
    assert_eq!(dead_ends(&example(rooms, idler)), ["e: missed cup in 3"]);
}

#[test]
fn a_remedy_is_wasted_on_a_guard_or_on_health() {
    let rooms = "Hall | e2 n3 | bun\nYard | w1 | !rat<bun\nBarn | s1 | !hen<bun; $gold";
    assert_eq!(dead_ends(&example(rooms, USED_UP)), ["take bun, e: wasted bun on rat meant for hen"]);
    let rooms = "Hall | e2 n3 | bun\nYard | w1 | !rat<x\nBarn | s1 | !hen<bun; $gold";
    assert_eq!(
        dead_ends(&example(rooms, "health = 3\nitem.bun.heals = 1\nobstacle.hen.damage = 0")),
        ["take bun, e, use bun: wasted bun meant for hen"]
    );
}

#[test]
fn a_drop_that_spends_a_remedy_is_blamed_on_the_spare_that_was_left() {
    let rooms = "Hall | e2 n4 | bun\nPit | e3 | !rat<bun\nBarn | w2 | !hen<bun; $gold\nLoft | s1 | bun";
    let with_an_idler = example(&format!("{rooms}\nAway"), &format!("{USED_UP}\npatrol.idler.route = [5]"));
    assert_eq!(dead_ends(&with_an_idler), dead_ends(&example(rooms, USED_UP)));
    assert_eq!(dead_ends(&example(rooms, USED_UP)), ["n, take bun, s, e: missed bun in 1 for rat"]);
    let rooms = "Hall | e2 n3 | bun\nPit | e3 | !rat<bun\nBarn | | !hen<bun; $gold";
    assert_eq!(dead_ends(&example(rooms, USED_UP)), ["take bun, e: wasted bun on rat meant for hen"]);
}

#[test]
fn a_walkthrough_takes_nothing_idle_and_is_shortened_if_the_budget_allows() {
    let rooms = "
        Hall  | e2 n3 | bone; fish
        Yard  | w1 n6 | !dog<bone
        Lane  | s1 n4
        Road  | s3 e5
        Path  | w4 s6
        Vault | s2 n5 | $gold
        Roof  |       | !cat<fish";
    assert_eq!(walkthrough(&example(rooms, ""), 0), "n, n, e, s");
    assert_eq!(walkthrough(&example(rooms, ""), 10_000), "take bone, e, n");
    assert_eq!(walkthrough(&example(rooms, "room.6.light = 'bone'"), 10_000), "take bone, e, n");
}

#[test]
fn the_exact_search_too_takes_nothing_idle() {
    let rooms =
        "Hall | e2 n3 | fish; bone; herb\nYard | w1 | !dog<bone; $gold\nRoof | s1 | !cat<fish; !hen<herb";
    assert_eq!(walkthrough(&example(rooms, "health = 3\nitem.herb.heals = 1"), 10_000), "take bone, e");
}

#[test]
fn a_walkthrough_waits_for_a_patrol_rather_than_get_hurt_or_pace_about() {
    let rooms = "Hall | e2 w5\nYard | w1 e3 n4\nVault | w2 | $gold\nHut | s2\nPorch | e1";
    let game = example(rooms, "health = 9\npatrol.cop.route = [4, 2, 2]");
    assert_eq!(walkthrough(&game, 10_000), "wait, wait, e, e");
}

const TWO_ERRANDS: &str = "
    Hall  | e2 n3 w4
    Shed  | w1 | bone
    Pond  | s1 | fish
    Yard  | e1 w5 | !dog<bone; !cat<fish; $cup
    Vault | e4 | $gold";

#[test]
fn a_hint_is_the_next_thing_to_get_or_the_remedy_for_what_is_on_the_mind() {
    let game = &mut example(TWO_ERRANDS, "");
    assert_eq!(hint(game, "dog"), "bone in 2 for dog: e, take bone");
    play(game, "e, take bone");
    assert_eq!(hint(game, ""), "fish in 3 for cat: w, n, take fish");
    assert_eq!(hint(game, "dog"), hint(game, ""));
    play(game, "w, n, take fish");
    assert_eq!(hint(game, ""), "cup in 4: s, w");
}

#[test]
fn hints_follow_an_obstacle_through_its_prerequisites_and_back_to_it() {
    let rooms = "
        Hall  | e2 n3 w4 s6 | $cup
        Shed  | w1 e7 | bone
        Yard  | s1 | !dog<bone; veil
        Hive  | e1 w5 | !bees<veil
        Vault | e4 | $gold
        Porch | n1 | $urn
        Loft  | w2 | $jug
        Away";
    for extras in ["", "health = 2\npatrol.idler.route = [8]"] {
        let game = &mut example(rooms, extras);
        assert_eq!(hint(game, "bees"), "bone in 2 for dog: e, take bone");
        play(game, "e, take bone");
        assert_eq!(hint(game, "bees"), "veil in 3 for bees: w, n, take veil");
        play(game, "w, n, take veil");
        assert_eq!(hint(game, "bees"), "pass bees: s, w");
    }
}

#[test]
fn a_dead_end_with_no_short_cause_is_told_by_why_the_rest_cannot_be_won() {
    let rooms = "Hall | w2 e4 s3\nYard | e1\nCellar | n1\nVault | w1 | $gold";
    let patrols = "health = 1\npatrol.hen = { route = [4, 1, 1], damage = 0 }\npatrol.goose.route = [1, 2]";
    let found = dead_ends(&example(rooms, patrols));
    assert!(found.iter().any(|told| told.starts_with("s: hindered by [")), "{found:?}");
}

#[test]
fn a_hint_does_not_go_straight_for_a_remedy_if_that_loses_or_meets_a_patrol() {
    let rooms = "Hall | e2 | bone\nPit | e3 | fish\nYard | w2 | !dog<bone; !cat<fish; $gold";
    assert_eq!(hint(&example(rooms, ""), "cat"), "bone in 1 for dog: take bone");
    let rooms = "Hall | e2 w4\nPond | w1 n3 | fish\nHut | s2\nYard | e1 | !cat<fish; $gold";
    let game = example(rooms, "patrol.cop.route = [3, 2, 3]");
    assert_eq!(hint(&game, "cat"), "fish in 2 for cat: wait, e, take fish");
}

#[test]
fn a_hint_names_the_lock_or_the_darkness_that_an_item_is_for() {
    let rooms = "Hall | e2 | key\nCave | w1 | $gold";
    assert_eq!(hint(&example(rooms, "room.1.locked.east.key = 'key'"), ""), "key in 1 for <key: take key");
    assert_eq!(hint(&example(rooms, "room.2.light = 'key'"), ""), "key in 1 for <key: take key");
}

#[test]
fn a_stuck_player_is_told_the_last_moment_outside_a_challenge_at_which_there_was_hope() {
    let rooms = "Hall | e2 n4 | coin\nPit | e3 | !imp<x\nWell | w2\nVault | s1 | $gold";
    let game = &mut example(rooms, "obstacle.imp.challenge.darts = { score = 100, darts = 2 }");
    play(game, "take coin, drop coin, e, answer, answer, e, w");
    assert_eq!(hint(game, ""), "stuck since Some(2)");
    let game = &mut example("Hall | e2\nYard\nAway | | $gold", "");
    play(game, "e");
    assert_eq!(hint(game, ""), "stuck since None");
}

#[test]
fn the_way_to_a_room_is_the_laziest_or_else_the_reason_why_there_is_none() {
    let rooms = "
        Hall  | e2 n3 s6
        Yard  | n4    | bone
        Roof  | e4    | fish
        Gate  | e5 n7
        Vault | w4    | !dog<bone; !cat<fish; $gold
        Crypt | n1    | !ghost<x
        Lodge | s4    | !pup<bone";
    let game = &example(rooms, "");
    assert_eq!([1, 2, 7].map(|room| way(game, room, true)), ["", "e", "e, take bone, n, n"]);
    assert!(["e, n", "n, e"].contains(&&*way(game, 4, true)));
    assert_eq!(way(game, 5, false), "ruled out");
    assert_eq!(way(game, 6, false), "room 6 behind [ghost wants nothing]");
}

#[test]
fn a_way_spares_a_treasure_if_the_game_must_go_on() {
    for extras in ["", "patrol.idler.route = [4]"] {
        let game = &example("Hall | e2\nVault | w1 e3 | $gold\nYard | w2\nAway", extras);
        assert_eq!([false, true].map(|must_go_on| way(game, 2, must_go_on)), ["e", "past the end"]);
    }
    let rooms = "Hall | e2 n4\nVault | w1 e3 | $gold\nYard | w2 n6\nLane | s1 e5\nRoad | w4 e6\nPath | w5 s3";
    assert_eq!(way(&example(rooms, ""), 3, true), "n, e, e, s");
    let game = &example("Hall | e2\nYard | w1 e3\nVault | w2 | $gold", "patrol.sentry.route = [2]");
    assert_eq!(way(game, 3, false), "hindered by [sentry]");
}

#[test]
fn a_way_leaves_the_light_behind_if_it_would_show_the_last_treasure() {
    let rooms = "Hall | e2 | lamp\nCave | e3 | $gold\nYard | e4 | lamp\nShed | | !door<lamp";
    assert_eq!(way(&example(rooms, "room.2.light = 'lamp'"), 4, true), "e, e, take lamp, e");
}

#[test]
fn what_may_be_met_entered_and_obtained_ends_at_the_first_obstacle_without_a_remedy() {
    let rooms =
        "Hall | e2 | bone\nYard | e3 | !dog<bone\nRoof | e4 | !cat<fish; corn\nCoop | | !hen<corn\nAway";
    let game = example(rooms, "");
    let (world, prover) = (game.world(), Prover::new(&game));
    let guards: Vec<_> = world.obstacles().collect();
    let remedies = guards.iter().map(|&guard| world.obstacle(guard).remedy);
    assert!(guards.iter().map(|&guard| prover.may_meet(guard)).eq([true, true, false]));
    assert!(remedies.map(|remedy| prover.may_obtain(remedy)).eq([true, false, false]));
    assert!(world.rooms().map(|room| prover.may_enter(room)).eq([true, true, false, false, false]));
    assert!(prover.connected_rooms().ones().eq(0..4));
}

#[test]
fn a_guard_that_the_win_leaves_standing_is_bypassed() {
    let rooms = "Hall | e2 n3 | bone; fish\nYard | w1 | !dog<bone; $gold\nRoof | s1 | !cat<fish\nAway";
    for extras in ["", "patrol.idler.route = [4]"] {
        let game = example(rooms, extras);
        let prover = Prover::new(&game);
        assert_eq!(labels(game.world(), &prover.bypassed(&proof(&prover), &mut Budget::default())), "cat");
    }
    // The way round the dog is open but for the sentry.
    let rooms = "Hall | e2 n3 | bone\nYard | w1 n4 | !dog<bone\nLane | s1 e4\nVault | s2 w3 | $gold";
    let game = example(rooms, "patrol.sentry.route = [3]");
    let prover = Prover::new(&game);
    assert_eq!(prover.bypassed(&proof(&prover), &mut Budget::default()), []);
}

#[test]
fn a_granted_remedy_removes_its_obstacles_but_no_patrol_that_has_none() {
    let can_be_won = |extras: &str| {
        let game = example("Hall | e2\nYard | w1 e3 | !dog<bone\nVault | w2 | $gold\nAway | | badge", extras);
        matches!(Prover::granting(&game, &|_| true).winnable(&mut Budget::default()), Winnable::Yes(_))
    };
    assert!(can_be_won("") && can_be_won("patrol.cop = { route = [2], remedy = 'badge' }"));
    assert!(!can_be_won("patrol.cop.route = [2]"));
}
