use super::{ChallengeState, Terms};
use crate::dice::Dice;

pub(super) fn terms(text: &str) -> Terms {
    toml::from_str(text).unwrap()
}

fn each_game() -> [Terms; 3] {
    ["darts = {}", "pizza = {}", "arena = {}"].map(terms)
}

fn typed_solution(attempt: &ChallengeState) -> Vec<String> {
    attempt.winning_answers().unwrap().iter().map(ToString::to_string).collect()
}

#[test]
fn terms_have_defaults_a_phrase_and_one_spelling() {
    let phrases = [
        "darts: score 100 with 3 darts",
        "pizza: deliver 3 hot pizzas in a town of 4 by 4",
        "arena: top the arena as Griffin in 3 rounds",
    ];
    for (terms, phrase) in each_game().into_iter().zip(phrases) {
        assert_eq!((format!("{}: {terms}", terms.game()), terms.fault()), (phrase.to_owned(), None));
        assert_eq!(self::terms(&toml::to_string(&terms).unwrap()), terms);
    }
    for text in
        ["darts = { scores = 1 }", "pizza = { order = 1 }", "arena = { creatures = [] }", "chess = {}"]
    {
        assert!(toml::from_str::<Terms>(text).unwrap_err().message().starts_with("unknown"), "{text}");
    }
}

#[test]
fn terms_past_a_limit_say_so() {
    for (text, fault) in [
        ("darts = { darts = 0 }", "`darts` is 0; make it from 1 to 9"),
        ("darts = { score = 0 }", "`score` is 0; make it at least 1"),
        ("pizza = { orders = 51 }", "`orders` is 51; make it from 1 to 50"),
        ("pizza = { size = 16 }", "`size` is 16; make it from 2 to 15"),
    ] {
        assert_eq!(terms(text).fault().unwrap(), fault);
    }
}

/// Saved games and scripts hold these answers, so they must never change.
#[test]
fn a_seed_always_gives_the_same_challenge() {
    let solutions = each_game().map(|terms| typed_solution(&ChallengeState::new(&terms, 7)).join(" "));
    assert_eq!(solutions, ["11,11 11,11 11,11", "3,4 4,4 1,2", "up up left"]);
}

#[test]
fn winning_answers_win_when_typed_even_after_any_start() {
    let lines = ["11,11", "11,21", "1,1", "2,3", "4,4", "0,0", "up", "down", "left", "right"];
    for (terms, seed) in each_game().iter().flat_map(|terms| (0..100).map(move |seed| (terms, seed))) {
        let (mut attempt, mut dice) = (ChallengeState::new(terms, seed), Dice::new(seed));
        let mut was_winnable = true;
        while attempt.outcome().is_none() {
            let is_winnable = attempt.winning_answers().is_some();
            assert!(was_winnable || !is_winnable, "a lost cause was won");
            was_winnable = is_winnable;
            if is_winnable {
                let mut copy = attempt.clone();
                assert!(
                    typed_solution(&attempt).iter().all(|line| copy.answer(attempt.parse(line).unwrap()))
                );
                assert_eq!(copy.outcome(), Some(true));
            }
            if let Ok(answer) = attempt.parse(dice.pick(&lines)) {
                assert!(attempt.answer(answer));
            }
        }
        assert!(was_winnable || attempt.outcome() == Some(false));
        assert_eq!(attempt.winning_answers(), attempt.outcome().unwrap().then(Vec::new));
    }
}

#[test]
fn an_answer_of_another_game_or_after_the_end_is_refused() {
    let attempts = each_game().map(|terms| ChallengeState::new(&terms, 1));
    for (index, mut attempt) in attempts.clone().into_iter().enumerate() {
        assert!(!attempt.answer(attempts[(index + 1) % 3].winning_answers().unwrap()[0]));
        let answers = attempt.winning_answers().unwrap();
        assert!(answers.iter().all(|&answer| attempt.answer(answer)));
        assert!(!attempt.answer(answers[0]));
        assert_eq!(attempt.outcome(), Some(true));
    }
}
