//! The abstraction for worlds with many drops. Tiny worlds would never get it, so here it is forced on them.

use super::authored::Truth;
use super::rare_rules::finds;
use crate::game::Game;
use crate::prove::general::replay;
use crate::prove::symbolic::{Atlas, Grain};
use crate::prove::{Budget, Prover};
use crate::testing::example::example;

const TWO_ROOMS: &str = "Hall | e2\nYard | w1";
const PRAYER: &str = "{ on = 'pray', if = ['not stuck'], do = ['win'] }";
const BELL: &str = "carried = ['bell']";

/// An atlas may be too coarse to tell, but must never be wrong. Returns whether it told the dead ends with a stash.
pub(super) fn compare(prover: &Prover, truth: &Truth, grain: Grain) -> bool {
    let (game, budget) = (prover.game, &mut Budget::default());
    let general = prover.general(budget).unwrap();
    let mut atlas = Atlas::new(general.task(), grain, budget).unwrap();

    let sightings = atlas.sightings(budget).unwrap();
    let is_sighted = |event| sightings.events.contains(event) || truth.opening.contains(event);
    assert!(truth.events.iter().all(is_sighted), "with a stash: {:?}", sightings.events);
    assert_ne!(sightings.can_lose, Some(!truth.games.values().any(Game::is_lost)), "with a stash");
    for (conditions, may_hold) in game.world().rules().claims.iter().zip(sightings.watched) {
        assert!(may_hold || !truth.can_hold(conditions), "with a stash: the claim");
    }

    if let Ok(path) = atlas.path_to_goal(budget).unwrap() {
        assert_eq!(path.is_some(), truth.shortest().is_some(), "with a stash");
        assert!(path.is_none_or(|path| general.replay(&path).game().is_won()), "with a stash");
    }
    if truth.shortest().is_none() {
        return false;
    }
    let Ok(blunders) = atlas.blunders(5, budget).unwrap() else { return false };
    assert_eq!(!blunders.is_empty(), truth.has_dead_ends(), "with a stash");
    for blunder in &blunders {
        let path = atlas.path_through(blunder, budget).unwrap();
        let way = replay(game, &prover.scope, atlas.task(), &path).into_actions().unwrap();
        assert!(truth.is_doomed(truth.index_after(game, &way)), "with a stash: {way:?}");
    }
    atlas.task().operators().any(|(_, operator)| operator.item_fetched().is_some())
}

#[test]
fn what_can_always_be_fetched_is_stashed() {
    let extras = "rules = [{ on = 'ring [bell]', if = ['player is in 3', 'bell is carried'], do = ['win'] }]";
    let game = &example("Hall | e2 | bell\nYard | w1 e3\nTower | w2", extras);
    let (prover, budget) = (Prover::new(game), &mut Budget::default());
    assert!(compare(&prover, &Truth::new(game), Grain::Coarse));
    let whole = prover.general(budget).unwrap().task().clone();
    let atlas = Atlas::new(&whole, Grain::Coarse, budget).unwrap();
    let changed = |room| {
        let [before, after] = [&whole, atlas.task()]
            .map(|task| Vec::from_iter(task.operators_in(room).map(|id| task.operator(id).effects.clone())));
        before != after
    };
    assert!(game.world().rooms().skip(1).all(changed));
}

#[test]
fn what_is_left_where_the_way_closes_later_is_lost() {
    let ring = "{ on = 'ring [bell]', if = ['player is in 1', 'ticks = 2'], do = ['win'] }";
    let closing = "counter.ticks.max = 2\nroom.1.locked.east.if = ['ticks < 2']";
    let first = "{ on = 'pull', if = ['ticks = 0'], do = ['set ticks to 1'] }";
    let second = "{ on = 'push', if = ['player is in 1', 'ticks = 1'], do = ['set ticks to 2'] }";
    let at_once = "{ on = 'pull', if = ['player is in 1'], do = ['set ticks to 2'] }";
    for steps in [at_once.into(), format!("{first}, {second}"), format!("{second}, {first}")] {
        finds("dead end", TWO_ROOMS, &format!("{BELL}\n{closing}\nrules = [{steps}, {ring}]"));
    }
}

#[test]
fn nothing_is_fetched_from_afar_while_a_timer_runs() {
    let extras = "counter.ticks.max = 2\nroom.1.locked.east.if = ['not burning']
        rules = [
            { on = 'light fuse', if = ['player is in 1'], do = ['set burning'] },
            { on = 'ring [bell]', if = ['burning', 'player is in 1'], do = ['win'] },
            { if = ['burning'], do = ['add 1 to ticks'] },
            { if = ['ticks = 2'], do = ['lose'] },
        ]";
    finds("dead end", TWO_ROOMS, &format!("{BELL}\n{extras}"));
}

#[test]
fn a_trip_or_a_take_that_changes_something_is_not_free() {
    let ring = "{ on = 'ring [bell]', if = ['player is in 1'], do = ['win'] }";
    let toll =
        "{ on = 'east', after = true, do = ['add 1 to ticks'] }, { if = ['ticks = 2'], do = ['lose'] }";
    let trap = "{ on = 'take [bell]', if = ['player is in 2'], after = true, do = ['lose'] }";
    for price in [toll, trap] {
        finds("dead end", TWO_ROOMS, &format!("{BELL}\ncounter.ticks.max = 2\nrules = [{ring}, {price}]"));
    }
}

#[test]
fn a_room_that_a_rule_or_a_claim_tells_apart_is_no_stash() {
    let ring = "{ on = 'ring [bell]', if = ['bell is carried'], do = ['win'] }";
    let summons = "{ on = 'pray', do = ['move bell to 2'], once = true }";
    finds("sound", TWO_ROOMS, &format!("offstage = ['bell']\nrules = [{summons}, {ring}]"));
    let claim = "never = [{ if = ['bell is in 2'] }]";
    finds("broken claim", TWO_ROOMS, &format!("{BELL}\n{claim}\nrules = [{ring}]"));
    let elsewhere = "{ if = ['bell is not in 1', 'bell is not carried'], do = ['win'] }";
    finds("unwinnable", "Hall\nAttic", &format!("{BELL}\nrules = [{elsewhere}]"));
}

#[test]
fn a_remark_can_be_made_on_a_thing_that_is_stashed() {
    let rules =
        "rules = [{ on = 'admire', if = ['bell is here'], say = 'Fine.' }, { on = 'pray', do = ['win'] }]";
    finds("stash", TWO_ROOMS, &format!("{BELL}\n{rules}"));
}

/// While a timer runs, the abstraction lets a bell that was dropped in the hall be picked up in the yard.
#[test]
fn what_only_the_abstraction_allows_is_no_fact() {
    let with = |outcome: &str, more: &str| {
        format!(
            "{BELL}\ncounter.ticks.max = 2\nroom.1.locked.east.if = ['burning', 'bell is not carried']
            rules = [
                {{ on = 'light fuse', do = ['set burning'] }},
                {{ if = ['burning'], do = ['add 1 to ticks'] }},
                {{ if = ['ticks = 2'], do = ['set ticks to 0'] }},
                {{ if = ['player is in 2', 'bell is carried'], do = ['{outcome}'] }},
                {more}
            ]"
        )
    };
    finds("unwinnable", TWO_ROOMS, &with("win", ""));
    finds("sound", TWO_ROOMS, &with("lose", PRAYER));
    finds("sound", TWO_ROOMS, &with("set stuck", PRAYER));
    let summons = "{ on = 'whistle', if = ['player is in 2'], do = ['move bell to player'] }";
    finds("dead end", TWO_ROOMS, &with("set stuck", &format!("{PRAYER}, {summons}")));
}

#[test]
fn what_takes_a_drop_and_a_take_is_never_ruled_out() {
    let with = |outcome: &str, more: &str| {
        format!(
            "{BELL}\nrules = [
                {{ on = 'kneel', if = ['bell is not carried'], do = ['set blessed'] }},
                {{ on = 'ring', if = ['blessed', 'bell is carried'], do = ['{outcome}'] }},
                {more}
            ]"
        )
    };
    finds("sound", "Hall", &with("win", ""));
    finds("sound", "Hall", &with("lose", PRAYER));
    finds("dead end", "Hall", &with("set stuck", PRAYER));
}
