use super::{Arena, ArenaChallenge, ArenaTerms, Creature, LineUp, Move};
use crate::arcade::tests::terms;
use crate::dice::Dice;

fn random_terms(seed: u64) -> ArenaTerms {
    let mut dice = Dice::new(seed);
    let mut cells: Vec<_> = (0..9).map(|cell| [cell / 3, cell % 3]).collect();
    dice.shuffle(&mut cells);
    let creature = |index: usize| {
        let moves = [(); 4].map(|()| dice.pick(&Move::ALL));
        Creature::new(&index.to_string(), cells[index], &moves, dice.below(6) as u32, "x")
    };
    let (player, size) = (Some((seed % 3).to_string()), Some(super::line_up::Size::Square(3)));
    ArenaTerms { player, size, creature: (0..3).map(creature).collect() }
}

#[test]
fn the_search_agrees_with_playing_every_list_of_moves() {
    let mut winnable = 0;
    for seed in 0..60 {
        let (terms, player) = (random_terms(seed), seed as usize % 3);
        let wins = |moves: &[Move]| {
            let mut line_up = LineUp { size: terms.size.unwrap(), creatures: terms.creature.clone() };
            line_up.creatures[player].moves = moves.to_vec();
            let mut arena = Arena::new(line_up);
            while arena.advance() {}
            (0..3).all(|other| other == player || arena.scores[other] < arena.scores[player])
        };
        match ArenaChallenge::new(&terms).winning_moves() {
            Some(moves) => {
                assert!(wins(&moves), "seed {seed}");
                winnable += 1;
            }
            None => assert!(
                !(0..256).any(|code| wins(&[0, 2, 4, 6].map(|at| Move::ALL[code >> at & 3]))),
                "seed {seed}"
            ),
        }
    }
    assert!((10..50).contains(&winnable), "{winnable}");
}

#[test]
fn unsound_terms_name_the_cure() {
    let creature = |name: &str, moves: usize| {
        format!(
            "{{ name = '{name}', start = [0, {}], moves = {:?}, power = 1, icon = 'x' }}",
            name.len(),
            vec!["up"; moves]
        )
    };
    let fault = |keys: String| terms(&format!("arena = {{ {keys} }}")).fault();
    let among = |creatures: &[String]| fault(format!("creature = [{}]", creatures.join(", ")));
    assert_eq!(among(&[creature("a", 0), creature("bb", 8)]), None);
    assert_eq!(fault("player = 'ogre'".into()), None);
    for (fault, cure) in [
        (
            fault("player = 'Elf'".into()),
            "`player` names no creature; choose Griffin, Dragon, Goblin or Ogre",
        ),
        (fault("size = 13".into()), "the grid is 13 by 13; make each side from 1 to 12"),
        (among(&[creature("a", 1)]), "the arena has 1 creature; give it from 2 to 8"),
        (among(&[creature("a", 1), creature("bb", 9)]), "the battle has 9 rounds; cut the moves to 8"),
        (among(&[creature("a", 1), creature("bb", 0)]), "bb has no moves; give it some"),
    ] {
        assert!(fault.as_ref().unwrap().starts_with(cure), "{fault:?}");
    }
}
