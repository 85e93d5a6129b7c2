//! Small worlds with rules that chance seldom makes, held against the plain search.

use super::authored::compare;
use crate::testing::UNMEETABLE_TERMS;
use crate::testing::example::example;

const DARTS: &str = "darts = { score = 50, darts = 1 }";
/// The first try comes before the first command, so it wins after two turns.
const TIMER: &str = "{ do = ['add 1 to ticks'] }, { if = ['ticks = 3'], do = ['win'] }";
const TICKS: &str = "counter.ticks.max = 3";

/// The plain search shares a few definitions with the prover, so each world also says what is to be found.
#[track_caller]
pub(super) fn finds(kind: &str, rooms: &str, extras: &str) {
    let kinds = compare(&example(rooms, extras));
    assert!(kinds.contains(&kind), "{kinds:?}");
}

#[test]
fn a_turn_can_be_passed_with_a_trifle_or_a_remark_where_a_wait_will_not_do() {
    let no_waiting = "{ on = 'wait', do = ['lose'] }";
    finds("unwinnable", "Hall", &format!("{TICKS}\nrules = [{no_waiting}, {TIMER}]"));
    finds("sound", "Hall | | pebble", &format!("{TICKS}\nrules = [{no_waiting}, {TIMER}]"));
    let remark = "{ on = 'sing', say = 'La.' }";
    finds("sound", "Hall", &format!("{TICKS}\nrules = [{no_waiting}, {remark}, {TIMER}]"));

    let owl = format!("{TICKS}\nhealth = 1\npatrol.owl.route = [2, 1]");
    finds("unwinnable", "Hall | e2\nYard | w1", &format!("{owl}\nrules = [{TIMER}]"));
    finds("sound", "Hall | e2 | pebble\nYard | w1", &format!("{owl}\nrules = [{TIMER}]"));
    finds("sound", "Hall | e2\nYard | w1", &format!("{owl}\nrules = [{remark}, {TIMER}]"));
}

#[test]
fn the_shortest_win_may_handle_things_since_that_is_no_move() {
    finds("sound", "Hall | | pebble", &format!("{TICKS}\nrules = [{TIMER}]"));
    let rules = format!("rules = [{{ on = 'anything', say = 'Hm.' }}, {TIMER}]");
    finds("sound", "Hall | | peg", &format!("{TICKS}\nitem.peg.fixed = true\n{rules}"));
}

#[test]
fn a_thing_may_have_to_be_dropped_to_show_another_where_to_go() {
    let rules = "offstage = ['gem']\nitem.gem.fixed = true
        rules = [{ on = 'pray', do = ['move gem beside rope'], once = true },
                 { if = ['gem is carried'], do = ['lose'] },
                 { if = ['gem is in 2', 'player is in 1'], do = ['win'] }]";
    finds("dead end", "Hall | e2 | rope\nYard | w1", rules);
}

#[test]
fn dropping_a_key_is_a_dead_end_only_where_drops_matter() {
    let rooms = "Hall | e2\nYard | e3\nVault | | !door<key; $gold";
    let given = "offstage = ['key']\nrules = [{ do = ['move key to player'], once = true }]";
    finds("sound", rooms, given);
    finds("sound", rooms, &format!("health = 2\n{given}"));
    finds("dead end", rooms, &format!("capacity = 2\n{given}"));
    finds("dead end", rooms, &format!("letters = 3\n{given}"));
}

#[test]
fn lacking_a_remedy_can_be_the_only_way_to_break_a_claim() {
    let claim = |condition| format!("carried = ['lamp']\nnever = [{{ if = ['{condition}'] }}]");
    let rooms = "Hall | e2\nCave | e3 | $gold\nBeyond";
    finds("broken claim", rooms, &format!("room.2.light = 'lamp'\n{}", claim("player is in 3")));
    let hurt = format!("health = 2\n{}", claim("health = 1"));
    finds("broken claim", "Hall | e2\nCave | | !bat<lamp; $gold", &hurt);
    let patrol = "patrol.bat = { route = [2], remedy = 'lamp' }";
    finds("broken claim", "Hall | e2\nCave | | $gold", &format!("{patrol}\n{hurt}"));
}

#[test]
fn a_patrol_stays_gone_after_a_rule_takes_its_remedy_away() {
    let extras = "carried = ['badge']\npatrol.cop = { route = [2], remedy = 'badge' }
        rules = [{ if = ['player is in 3'], do = ['move badge offstage', 'set been'] },
                 { if = ['player is in 1', 'been'], do = ['win'] }]";
    finds("sound", "Hall | e2\nLane | w1 e3\nPond | w2", extras);
}

#[test]
fn a_hungry_guard_wants_its_share_until_a_rule_removes_it() {
    let with = |buns, condition| {
        let rule = format!("{{ on = 'shoo', if = ['{condition}'], do = ['overcome rat'] }}");
        let rooms = format!("Hall | e2 | {buns}\nBarn | w1 | !rat<bun; !hen<bun; $gold");
        (rooms, format!("item.bun.used_up = true\nrules = [{rule}]"))
    };
    for (kind, (rooms, extras)) in [
        ("sound", with("bun", "player is in 1")),
        ("unwinnable", with("bun", "player is in 2")),
        ("sound", with("bun; bun", "player is in 2")),
    ] {
        finds(kind, &rooms, &extras);
    }
}

#[test]
fn a_challenge_may_have_to_be_lost() {
    let rules = "rules = [
        { on = 'east', after = true, do = ['set tried'] },
        { on = 'pray', if = ['tried', 'elf is not overcome'], do = ['win'] },
    ]";
    finds("dead end", "Hall | e2\nYard | w1 | !elf<x", &format!("obstacle.elf.challenge.{DARTS}\n{rules}"));
}

#[test]
fn a_rooms_challenges_are_played_in_order() {
    let rooms = "Hall | e2\nYard | w1 | !imp<x; !elf<x\nVault | | $gold";
    let with = |terms, claim| {
        format!(
            "health = 2\nobstacle.imp.damage = 0\nobstacle.imp.challenge.{UNMEETABLE_TERMS}
            obstacle.elf.challenge.{terms}
            rules = [{{ on = 'shoo', do = ['overcome imp'] }}]
            never = [{{ if = ['health = 1', '{claim}'] }}]"
        )
    };
    finds("true claim", rooms, &with(UNMEETABLE_TERMS, "imp is not overcome"));
    finds("broken claim", rooms, &with(DARTS, "imp is overcome"));
}

#[test]
fn automatic_rules_follow_a_player_who_may_have_been_moved() {
    let rooms = "Hall\nYard | | peg\nVault";
    let first = "{ on = 'wake', do = ['set awake'] }, { on = 'wash', do = ['set clean'] },
        { if = ['awake', 'clean'], do = ['move player to 2'] }";
    let onward = "{ if = ['player is in 2'], do = ['move player to 3', 'set far'] }";
    let arrival = "{ if = ['player is in 3'], do = ['win'] }, { if = ['far'], do = ['lose'] }";
    finds("sound", rooms, &format!("rules = [{first}, {onward}, {arrival}]"));
    let by_the_peg = "{ if = ['peg is here'], do = ['win'] }, { if = ['awake', 'clean'], do = ['lose'] }";
    finds("sound", rooms, &format!("item.peg.fixed = true\nrules = [{first}, {by_the_peg}]"));
}

#[test]
fn rules_fire_in_a_world_with_nothing_to_win() {
    assert_eq!(compare(&example("Hall", "rules = [{ on = 'sing', say = 'La.' }]")), ["unwinnable"]);
}

#[test]
fn a_game_that_the_seed_loses_at_once_can_be_won_with_other_luck() {
    let rules = "rules = [{ on = 'pray', do = ['win'] }, { chance = 99, do = ['lose'] }]";
    finds("needs luck", "Hall", rules);
}

#[test]
fn a_harmless_patrol_is_still_there_for_the_rules() {
    let extras = "patrol.owl.route = [2, 2, 3, 3]\nrules = [{ on = 'greet [owl]', do = ['win'] }]";
    finds("sound", "Hall | e2\nYard | w1 e3\nBarn | w2", extras);
}

#[test]
fn a_rule_is_hidden_by_one_for_its_own_command_or_for_anything() {
    for first in ["on = 'sing'", "on = 'anything'"] {
        let rules = format!(
            "rules = [{{ {first}, if = ['player is in 2'], say = 'La.' }},
                      {{ on = 'sing', if = ['player is in 2'], do = ['win'] }}]"
        );
        finds("hidden", "Hall | e2\nYard | w1", &rules);
    }
}
