//! Small worlds that chance seldom makes, held against the plain search, and the shortcuts that no verdict shows.

use super::{Kind, compare};
use crate::prove::method::Method;
use crate::prove::{Budget, Prover, Winnable};
use crate::testing::example::{example, play};
use crate::testing::{Random, scaled};
use rand::{RngExt, SeedableRng};

const USED_UP: &str = "item.bun.used_up = true";
const DARTS: &str = "obstacle.imp.challenge.darts = { score = 50, darts = 1 }";

fn kind(rooms: &str, extras: &str) -> Kind {
    compare(&example(rooms, extras))
}

/// Ways that part and meet again, nearly all one-way, on which the search leans hardest on its lessons.
#[test]
fn every_verdict_holds_in_a_cascade() {
    const LAST: usize = 12;
    for seed in 0..scaled(5000) {
        let random = &mut Random::seed_from_u64(seed);
        let mut rooms = String::new();
        for room in 1..LAST {
            let [north, east] = [(); 2].map(|()| random.random_range(room + 1..=LAST.min(room + 3)));
            let back = if random.random_bool(0.15) { room.max(2) - 1 } else { east };
            let things = match random.random_range(0..12) {
                0 => "$cup".into(),
                key @ 1..7 if room < 7 => format!("key {}", key % 3),
                key @ 1..10 if room >= 7 => format!("!door<key {}", key % 3),
                _ => String::new(),
            };
            rooms += &format!("Ledge | n{north} e{east} w{back} | {things}\n");
        }
        rooms += "Foot | | $gold";
        assert!(std::panic::catch_unwind(|| kind(&rooms, "")).is_ok(), "seed {seed}:\n{rooms}");
    }
}

#[test]
fn a_player_may_come_by_the_way_that_teaches_nothing() {
    for wanted in ["bone", "fish"] {
        let rooms = "Hall | e2 n3 | bone; fish\nYard | w1 n4 | !dog<bone\nRoof | s1 e4 | !cat<fish\nPit | e5";
        assert_eq!(kind(&format!("{rooms}\nVault | w4 | !door<{wanted}; $gold"), ""), Kind::HasDeadEnd);
    }
}

#[test]
fn a_place_that_failed_is_tried_again_with_what_was_lacking() {
    for wanted in ["bone", "fish"] {
        let rooms = "Hall | e2 n3\nYard | n4 | bone\nRoof | e4 | fish\nGate | e5";
        assert_eq!(kind(&format!("{rooms}\nVault | w4 | !door<{wanted}; $gold"), ""), Kind::HasDeadEnd);
    }
}

#[test]
fn a_player_who_brings_a_light_by_either_way_cannot_miss_the_treasure_in_the_dark() {
    let rooms = "
        Hall  | e2 n3
        Yard  | w1 n4 | lamp
        Roof  | s1 e4 | lamp
        Cave  | e5    | $cup
        Vault |       | $gold";
    let extras = "room.4.light = 'lamp'\nroom.2.locked.north.key = 'lamp'\nroom.3.locked.east.key = 'lamp'";
    assert_eq!(kind(rooms, extras), Kind::SoundWithOneWays);
}

#[test]
fn a_patrol_stays_gone_when_its_remedy_is_used_up_later() {
    let rooms = "Hall | e2 n4 | bun\nYard | w1 e3\nBarn | w2 | !rat<bun; key\nVault | s1 | !door<key; $gold";
    assert_eq!(
        kind(rooms, &format!("{USED_UP}\npatrol.cop = {{ route = [2], remedy = 'bun' }}")),
        Kind::Sound
    );
}

#[test]
fn a_loop_is_worth_entering_if_one_of_its_items_is_new() {
    let rooms = "
        Hall  | e2 n4 | bone
        Pit   | e3    | bone; fish
        Gate  | w1    | !cat<fish
        Vault | s1    | !dog<bone; !kit<fish; $gold";
    assert_eq!(kind(rooms, ""), Kind::SoundWithOneWays);
}

#[test]
fn a_remedy_that_is_in_hand_already_can_still_be_wasted() {
    let game = &mut example("Hall | e2 n3 | bun\nYard | w1 | !rat<bun\nBarn | s1 | !hen<bun; $gold", USED_UP);
    play(game, "take bun");
    assert_eq!(compare(game), Kind::HasDeadEnd);
}

#[test]
fn two_hungry_guards_in_a_room_need_two_remedies() {
    let with = |buns| kind(&format!("Hall | e2 | {buns}\nBarn | w1 | !rat<bun; !hen<bun; $gold"), USED_UP);
    assert_eq!([with("bun"), with("bun; bun")], [Kind::UnwinnableOnlyBySearch, Kind::Sound]);
}

#[test]
fn a_lost_challenge_can_be_the_only_way_to_waste_a_cure() {
    let rooms = "Hall | e2 n3 | bun\nYard | w1 | !imp<x\nBarn | s1 | !hen<bun; $gold";
    let extras = format!("health = 2\nitem.bun.heals = 1\nobstacle.hen.damage = 0\n{DARTS}");
    assert_eq!(kind(rooms, &extras), Kind::HasDeadEnd);
}

#[test]
fn guards_at_the_start_use_up_a_remedy_when_the_last_is_met() {
    let rooms = "Hall | e2 | bun; bun; !rat<bun; !imp<x\nBarn | w1 | !hen<bun; $gold";
    assert_eq!(kind(rooms, &format!("{USED_UP}\n{DARTS}")), Kind::SoundWithOneWays);
    assert_eq!(kind(&rooms.replace("; !imp<x", ""), USED_UP), Kind::SoundWithOneWays);
}

#[test]
fn the_general_methods_are_kept_for_worlds_in_which_more_can_hurt_or_the_time_matters() {
    let rooms =
        "Hall | e2 | bun; key; herb; $badge\nYard | w1 n3 | !rat<bun; !hen<bun; !door<key; $gold\nHut | s2";
    let method = |extras: &str| Prover::new(&example(rooms, extras)).method;
    let appeased = "patrol.cop = { route = [2], remedy = 'badge' }";
    let dodged = "patrol.owl.route = [2, 2, 3, 3]";
    for extras in ["", "item.key.used_up = true", "health = 2\nitem.herb.heals = 1", appeased, dodged] {
        assert_eq!(method(extras), Method::Monotone, "{extras}");
    }
    let (one_of_two, harmful) =
        (format!("{appeased}\npatrol.owl.route = [2]"), format!("health = 2\n{dodged}"));
    for extras in [USED_UP, "health = 2\nitem.key.heals = 1", &one_of_two, &harmful] {
        assert_eq!(method(extras), Method::General, "{extras}");
    }
}

#[test]
fn a_gap_between_patrols_is_found_however_rare_and_its_lack_is_proved() {
    // Each is out of the vault for just two steps of its loop, so it can be entered at one time in a loop.
    let patrol = |length: usize, gap: usize| {
        let route: Vec<_> =
            (0..length).map(|step| if step == gap || step == gap + 1 { 3 } else { 2 }).collect();
        format!("patrol.cop{length}.route = {route:?}\n")
    };
    let can_be_won = |gaps: &[(usize, usize)]| {
        let patrols: String = gaps.iter().map(|&(length, gap)| patrol(length, gap)).collect();
        let game = example("Hall | e2\nVault | n3 | $gold\nHut | s2", &patrols);
        matches!(Prover::new(&game).winnable(&mut Budget::default()), Winnable::Yes(_))
    };
    assert!(can_be_won(&[(101, 90), (103, 5), (107, 40), (109, 1)]));
    assert!(can_be_won(&[(100, 91), (110, 1)]));
    assert!(!can_be_won(&[(100, 95), (103, 5), (110, 1)]));
}

#[test]
fn a_patrols_remedy_that_is_in_hand_can_still_be_spent() {
    let rooms = "Hall | e2 n3 | bun\nYard | w1 | !rat<bun\nVault | s1 | $gold";
    let hungry = format!("{USED_UP}\npatrol.cop = {{ route = [3], remedy = 'bun' }}");
    let healing = "health = 2\nitem.bun.heals = 1\npatrol.cop = { route = [3], remedy = 'bun', damage = 0 }";
    for (rooms, extras) in [(rooms, &*hungry), (&rooms.replace("rat<bun", "rat<cheese"), healing)] {
        let game = &mut example(rooms, extras);
        play(game, "take bun");
        assert_eq!(compare(game), Kind::HasDeadEnd, "{extras}");
    }
}

#[test]
fn plenty_of_one_remedy_or_plenty_behind_its_own_guard_is_not_enough() {
    let rooms =
        "Hall | e2 n3 w4 | bun; fig\nYard | w1 | !rat<bun\nBarn | s1 | !hen<bun; $gold\nSty | e1 | !pig<fig";
    assert_eq!(kind(rooms, &format!("{USED_UP}\nitem.fig.used_up = true")), Kind::HasDeadEnd);
    let rooms = "Hall | e2 n3 w4 | bun\nYard | w1 | !rat<bun; bun; bun\nBarn | s1 | !hen<bun; $gold\nSty | e1 | !pig<bun";
    let game = &mut example(rooms, USED_UP);
    play(game, "take bun");
    assert_eq!(compare(game), Kind::HasDeadEnd);
}

#[test]
fn a_way_round_can_be_shorter_than_a_wait() {
    let rooms = "Hall | e2 n4\nYard | w1 e3 s6\nVault | | $gold\nLane | s1 e5\nRoad | w4 s3\nHut | n2";
    assert_eq!(kind(rooms, "patrol.cop.route = [2, 2, 2, 2, 2, 2, 6, 6]"), Kind::SoundWithOneWays);
}

#[test]
fn a_win_that_takes_a_long_wait_is_found() {
    let route = Vec::from_iter((0..60).map(|step| if (50..52).contains(&step) { 3 } else { 2 }));
    let extras = format!("health = 1\npatrol.cop.route = {route:?}");
    assert_eq!(kind("Hall | e2\nVault | n3 | $gold\nHut | s2", &extras), Kind::SoundWithOneWays);
}
