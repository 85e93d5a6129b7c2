use super::board::SPOTS;
use super::throw::drift;
use super::{BULL, Colour, Darts, DartsChallenge, DartsTerms, SIDE, Throw, USUAL_SPREAD, best_aim, zone};
use crate::arcade::Point;

const WHITE: Point = Point::new(1, 1);
const OFF: Point = Point::new(22, 11);

/// A match in which every dart lands where it is aimed.
fn after(aims: &[Point]) -> Darts {
    let mut darts = Darts::new(0.0, 0);
    aims.iter().for_each(|&aim| assert_eq!(darts.throw(aim).unwrap().landed, aim));
    darts
}

#[test]
fn the_board_has_its_cells_and_its_sum() {
    let zones: Vec<_> = Point::rows(SIDE).flatten().map(|cell| zone(cell).unwrap()).collect();
    let cells = |colour| zones.iter().filter(|zone| zone.colour == colour).count();
    assert_eq!([Colour::Red, Colour::Green, Colour::Blue, Colour::White].map(cells), [5, 88, 72, 276]);
    assert_eq!(zones.iter().map(|zone| zone.score).sum::<u32>(), 2380);

    let outwards = |[right, up]: [i32; 2]| {
        [0, 1, 2, 4, 6, 8, 10].map(|d| zone(BULL.moved([right * d, up * d])).unwrap().score)
    };
    assert_eq!([[0, 1], [0, -1]].map(outwards), [[50, 0, 30, 20, 15, 10, 60]; 2]);
    assert_eq!([[1, 0], [-1, 0]].map(outwards), [[50, 0, 20, 15, 10, 5, 60]; 2]);
    assert_eq!(outwards([1, 1]), [50, 0, 30, 20, 15, 10, 0]);
    assert_eq!([OFF, Point::new(11, 0), Point::new(i32::MIN, i32::MAX)].map(zone), [None; 3]);
}

#[test]
fn a_turn_is_three_darts_which_stay_until_the_next_is_thrown() {
    let darts = after(&[BULL, WHITE]);
    assert_eq!((darts.player, darts.darts_left), (0, 1));
    let darts = after(&[BULL, WHITE, BULL]);
    assert_eq!((darts.player, darts.scores, darts.marks.len()), (1, [100, 0], 3));
    let darts = after(&[BULL, WHITE, BULL, SPOTS[0]]);
    assert_eq!((darts.player, darts.scores, darts.marks.len()), (1, [100, 60], 1));
}

#[test]
fn a_dart_off_the_board_ends_the_turn_and_earlier_ones_count() {
    let darts = after(&[BULL, OFF]);
    assert_eq!((darts.player, darts.scores, darts.darts_left), (1, [50, 0], 3));
}

#[test]
fn three_hundred_wins_only_after_a_whole_turn() {
    let mut darts = after(&[SPOTS[0], SPOTS[1], SPOTS[2], OFF, SPOTS[3], SPOTS[0]]);
    assert_eq!((darts.scores, darts.winner), ([300, 0], None));
    darts.throw(WHITE);
    assert_eq!(darts.winner, Some(0));
    assert_eq!(darts.throw(BULL), None);
    assert_eq!(after(&[OFF, BULL, BULL, BULL, OFF, BULL, BULL, BULL]).winner, Some(1));
}

#[test]
fn a_seed_always_gives_the_same_drift() {
    assert_eq!([0, 1, 2].map(|number| drift(10.0, 7, number)), [[-8, -14], [10, -18], [-12, -2]]);
}

#[test]
fn a_hundred_thousand_throws_spread_as_a_bell_curve() {
    const THROWS: usize = 100_000;
    let drifts: Vec<_> = (0..THROWS as u64).map(|number| drift(USUAL_SPREAD, 1, number)).collect();
    let share =
        |is: &dyn Fn([i32; 2]) -> bool| drifts.iter().filter(|&&it| is(it)).count() as f64 / THROWS as f64;
    // The areas under the curve, at a deviation of 0.75, for a miss of 0, 1, 2 and 3 cells one way.
    let expected = [0.4950, 0.2297, 0.0223, 0.0004];
    let is_near = |share: f64, p: f64| (share - p).abs() < 4.0 * (p * (1.0 - p) / THROWS as f64).sqrt();
    for (axis, miss) in (0..2).flat_map(|axis| (-3..=3_i32).map(move |miss| (axis, miss))) {
        let share = share(&|drift| drift[axis] == miss);
        assert!(is_near(share, expected[miss.unsigned_abs() as usize]), "{miss} on axis {axis}: {share}");
    }
    assert!(
        is_near(share(&|drift| drift == [0, 0]), expected[0] * expected[0]),
        "the axes are not independent"
    );
}

#[test]
fn no_aim_does_better_in_practice_than_the_computers() {
    for spread in [0.0, 0.3, USUAL_SPREAD, 2.0, 6.0] {
        let drifts: Vec<_> = (0..3000).map(|number| drift(spread, 2, number)).collect();
        let mean =
            |aim| drifts.iter().map(|&drift| f64::from(Throw::new(aim, drift).score)).sum::<f64>() / 3000.0;
        let best = Point::rows(SIDE).flatten().map(mean).fold(0.0, f64::max);
        assert!(mean(best_aim(spread)) > 0.93 * best, "at a spread of {spread}");
    }
    assert_eq!([0.0, USUAL_SPREAD].map(best_aim), [SPOTS[0], Point::new(10, 13)]);
}

#[test]
fn a_challenge_is_won_by_aiming_plainly_and_its_darts_still_stray() {
    let mut strays = 0;
    for (seed, darts) in (0..40).flat_map(|seed| (1..=9).map(move |darts| (seed, darts))) {
        for (score, aim) in
            [(30, BULL), (33 * darts, BULL), (50 * darts, BULL), (55 * darts, SPOTS[seed % 4])]
        {
            let mut attempt = DartsChallenge::new(DartsTerms { score, darts }, seed as u64);
            while attempt.outcome().is_none() {
                attempt.throw(aim);
            }
            assert_eq!(attempt.outcome(), Some(true), "{score} with {darts}, seed {seed}");
            strays += attempt.marks.iter().filter(|throw| throw.landed != aim).count();
        }
    }
    assert!(strays > 500, "{strays}");
}

#[test]
fn a_challenge_is_impossible_only_past_sixty_a_dart() {
    let can_be_won = |score| DartsChallenge::new(DartsTerms { score, darts: 3 }, 0).winning_aims().is_some();
    assert_eq!([180, 181, u32::MAX].map(can_be_won), [true, false, false]);
}
