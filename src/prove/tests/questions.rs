//! Whether something other than the win can come about. To say that it cannot is a verdict too.

use super::authored::{Truth, for_each_world};
use super::dropping::{compare_goals, search};
use crate::game::{Event, Game};
use crate::prove::{Budget, Goal, Prover, Query, Way};
use crate::testing::example::{commands, example, play};
use crate::testing::ruled::Dialect;
use crate::testing::scaled;
use crate::world::rules::{Condition, Lexicon, Test};
use crate::world::{ItemId, RoomId, World};

fn compare_by_rules(game: &Game) {
    let world = game.world();
    if world.rules().iter().any(|(_, rule)| rule.is_left_to_chance()) || game.is_over() {
        return;
    }
    let (truth, prover, budget) = (Truth::new(game), Prover::new(game), &mut Budget::default());
    let mut goals = Vec::from_iter(world.rules().iter().map(|(rule, _)| Goal::Fire(rule)));
    goals.extend(world.all_obstacles().flat_map(|obstacle| [Goal::Fail(obstacle), Goal::Pass(obstacle)]));
    goals.extend(world.items().filter(|&item| world.item_name(item) != "coin").map(Goal::Take));
    for goal in goals {
        assert_eq!(prover.reach(goal, budget).unwrap().is_some(), truth.goals.contains(&goal), "{goal:?}");
    }
    for (ending, _) in world.rules().endings() {
        let play = prover.answer(&Query { endings: vec![ending], ..Query::default() }, budget).unwrap().ok();
        assert_eq!(play.is_some(), truth.events.contains(&Event::Ended(ending)), "{ending:?}");
        assert!(play.is_none_or(|play| game.after(&play).state().ending == Some(ending)));
    }
    let win = prover.answer(&Query { is_won: Some(true), ..Query::default() }, budget).unwrap().ok();
    assert_eq!(win.map(|play| game.after(&play).is_won()), truth.shortest().map(|_| true));
    let connected = prover.connected_rooms();
    for room in world.rooms() {
        let there = || truth.games.values().filter(|game| game.room() == room);
        let is_open = |must_go_on| {
            matches!(prover.way_to(room, must_go_on, &mut Budget::default()).unwrap(), Way::Open(_))
        };
        assert_eq!(is_open(false), there().next().is_some(), "{room:?}");
        assert_eq!(is_open(true), there().any(|game| !game.is_won()), "{room:?}");
        assert!(connected[room.index()] || there().next().is_none(), "{room:?}");
    }
}

#[test]
fn with_rules_a_goal_is_reached_just_if_some_play_reaches_it() {
    for_each_world(Dialect::Basic, false, 900_000..900_100, compare_by_rules);
    for_each_world(Dialect::Basic, true, 910_000..910_200, compare_by_rules);
}

/// Each claim, ending and room, the win, and each of those without a visit to the second room.
fn queries_about(world: &World) -> Vec<Query> {
    let player_in = |room| vec![Condition { test: Test::PlayerIn(room), is_negated: false }];
    let mut queries = vec![Query { is_won: Some(true), ..Query::default() }];
    for conditions in world.rules().claims.iter().cloned().chain(world.rooms().map(player_in)) {
        queries.push(Query { conditions, ..Query::default() });
    }
    queries.extend(world.rules().endings().map(|(id, _)| Query { endings: vec![id], ..Query::default() }));
    for query in queries.clone() {
        queries.push(Query { avoided: player_in(RoomId::new(1)), ..query });
    }
    queries
}

#[test]
fn the_planner_answers_no_question_wrongly_and_most_of_them() {
    let (mut found, mut missed, mut refuted) = (0, 0, 0);
    for (dialect, is_mixed) in [(Dialect::Basic, true), (Dialect::Full, false), (Dialect::TwoWords, false)] {
        for_each_world(dialect, is_mixed, 920_000..920_030, |game| {
            let (prover, queries) = (Prover::new(game), queries_about(game.world()));
            let exact = |query| prover.answer(query, &mut Budget::default()).unwrap().ok();
            let answers = Vec::from_iter(queries.iter().map(exact));
            for (query, answer) in queries.iter().zip(&answers) {
                let is_answer = |play: &Vec<_>| query.is_answered_by(game, play);
                match answer {
                    Some(play) => assert!(is_answer(play), "{query:?}: {play:?}"),
                    None => assert!(!answers.iter().flatten().any(is_answer), "{query:?}"),
                }
                if game.is_over() {
                    continue;
                }
                match prover.answer_by_planning(query, &prover.scope_for(query), &mut Budget::new(50_000)) {
                    Ok(planned) => {
                        assert_eq!(planned.is_ok(), answer.is_some(), "{query:?}");
                        *if planned.is_ok() { &mut found } else { &mut refuted } += 1;
                    }
                    Err(_) => missed += u64::from(answer.is_some()),
                }
            }
        });
    }
    let tally = format!("{found} found, {missed} missed, {refuted} refuted");
    eprintln!("{tally}");
    assert!(missed * 10 <= found && found.min(refuted) >= scaled(100), "{tally}");
}

#[test]
fn an_ending_before_the_first_command_can_be_reached() {
    let game = &example("Hall", "rules = [{ do = ['win'] }]");
    let query = Query { endings: vec![game.ending().unwrap()], ..Query::default() };
    let answer = Prover::from_the_start(game).answer(&query, &mut Budget::default()).unwrap();
    assert_eq!(answer.ok(), Some(Vec::new()));
}

#[test]
fn a_locked_exit_refuses_a_player_though_a_rule_follows_the_move() {
    let extras = "room.1.locked.east.key = 'key'\nrules = [{ on = 'east', after = true, do = ['win'] }]";
    compare_by_rules(&example("Hall | e2\nYard | w1 | key", extras));
}

#[test]
fn what_is_avoided_holds_at_no_time() {
    let game = &example(
        "Hall | e2 n4\nYard | e3\nVault\nLane | e5\nRoad | s3",
        "rules = [{ on = 'pray', do = ['win'] }]",
    );
    let way = |goal: &str, avoided: &str| {
        let lexicon = Lexicon::new(game.world());
        let [conditions, avoided] = [goal, avoided]
            .map(|room| vec![lexicon.condition(&format!("player is in {room}")).ok().unwrap()]);
        let query = Query { conditions, avoided, ..Query::default() };
        let play = Prover::new(game).answer(&query, &mut Budget::default()).unwrap().ok();
        play.map(|play| commands(game.world(), &play))
    };
    assert_eq!(way("3", "2").as_deref(), Some("n, e, s"));
    assert_eq!([way("3", "1"), way("3", "3"), way("5", "4")], [None, None, None]);
}

#[test]
fn a_goal_may_need_a_remedy_to_be_dropped() {
    for (rooms, extras) in [
        ("Hall | e2 | key\nYard | w1 e3 | !gate<key\nVault | w2 | !door<key; $gold", ""),
        (
            "Hall | e2 | lamp\nYard | w1 e3 | !bat<lamp\nCave | w2 e4 | $gold\nBeyond | w3",
            "room.3.light = 'lamp'",
        ),
        (
            "Hall | e2 | key; herb\nYard | w1 e3\nVault | w2 | !door<key; $gold",
            "health = 2\nitem.herb.heals = 1\nroom.1.locked.east.key = 'key'",
        ),
        (
            "Hall | e2 | bun\nYard | w1 e3\nBarn | w2\nAway | | $gold",
            "patrol.cop = { route = [2, 2, 3, 3], remedy = 'bun' }",
        ),
    ] {
        let game = &example(rooms, extras);
        compare_goals(game, search(game).unwrap());
    }
}

#[test]
fn a_player_who_drops_things_can_still_be_hurt() {
    let rooms = "Hall | e2 | lamp\nCave | e3 | $gold\nA | e4\nB | w3 e5\nC | w4 e6\nBeyond";
    let extras = "health = 1\nroom.2.light = 'lamp'\npatrol.bat = { route = [5, 4, 3, 4], remedy = 'lamp' }";
    let game = &mut example(rooms, extras);
    play(game, "take lamp");
    assert_eq!(Prover::new(game).reach(Goal::See(RoomId::new(5)), &mut Budget::default()), Ok(None));
}

#[test]
fn a_guard_can_be_made_to_use_up_its_remedy() {
    let game = &example("Hall | e2 | bun\nBarn | w1 | !rat<bun; $gold", "item.bun.used_up = true");
    compare_goals(game, search(game).unwrap());
}

#[test]
fn of_two_things_with_one_name_only_the_one_in_reach_can_be_taken() {
    let game = &example("Hall | | coin\nVault | | coin; $gold", "");
    let can_take =
        |item| Prover::new(game).reach(Goal::Take(ItemId::new(item)), &mut Budget::default()).unwrap();
    assert_eq!([0, 1].map(|item| can_take(item).is_some()), [true, false]);
}

#[test]
fn a_room_with_the_last_treasure_is_past_the_end_for_a_player_who_must_go_on() {
    let game = &example(
        "Hall | e2 n3 | bun\nVault | w1 | !rat<bun; $gold\nSty | s1 | !pig<bun",
        "item.bun.used_up = true",
    );
    let way =
        |must_go_on| Prover::new(game).way_to(RoomId::new(1), must_go_on, &mut Budget::default()).unwrap();
    assert!(matches!([way(false), way(true)], [Way::Open(_), Way::PastTheEnd]));
}
