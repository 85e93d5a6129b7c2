//! Any of the three games as a challenge: its board, its news and its hints.

use super::{arena, darts, pizza};
use crate::arcade::ChallengeState;
use crate::arcade::arena::HOW_TO_MOVE;
use crate::arcade::darts::{DartsChallenge, HOW_TO_AIM};
use crate::arcade::pizza::Delivery;
use crate::text::english::{capitalized, count};
use crate::text::{Line, Role, clipped};

/// The rules, and how to answer.
pub(crate) fn rules(attempt: &ChallengeState) -> Line {
    let rules = match attempt {
        ChallengeState::Darts(_) => {
            format!("{HOW_TO_AIM} A dart may drift, and one off the board ends the try.")
        }
        ChallengeState::Pizza(attempt) => return pizza::rules(&attempt.pizza),
        ChallengeState::Arena(_) => format!(
            "{HOW_TO_MOVE} Creatures move in the order listed. When one runs into another, \
             both stay put, and each gains its own power and loses the other's, once a round."
        ),
    };
    Line::advice(Role::Aside, rules)
}

/// All that a player needs for the next answer.
pub(crate) fn board(attempt: &ChallengeState, challenger: &str) -> Vec<Line> {
    match attempt {
        ChallengeState::Darts(attempt) => {
            darts::board(&attempt.marks, None, &beside_the_dartboard(attempt, challenger))
        }
        ChallengeState::Pizza(attempt) => {
            [pizza::map(&attempt.pizza.town), vec![pizza::order(&attempt.pizza)]].concat()
        }
        ChallengeState::Arena(attempt) => arena::board_with_plans(attempt),
    }
}

/// The board fills a small screen, so what was said above it is said again beside it.
fn beside_the_dartboard(attempt: &DartsChallenge, challenger: &str) -> Vec<Line> {
    const WIDEST_NOTE: usize = 32;
    let challenger = Line::new(Role::Obstacle, clipped(challenger, WIDEST_NOTE));
    let terms = Line::new(Role::Heading, format!("{}.", capitalized(&attempt.terms.to_string())));
    let mut notes = vec![challenger, terms, darts_progress(attempt), Line::default()];
    notes.extend(darts::legend().into_iter().chain([Line::default()]));
    notes.extend(
        ["Type an aim, such as `11,11`,", "or `give up`.", ""].map(|text| Line::advice(Role::Aside, text)),
    );
    notes.extend(darts::mark_notes(&attempt.marks));
    notes
}

fn darts_progress(attempt: &DartsChallenge) -> Line {
    let (score, needed) = (attempt.score(), attempt.terms.score);
    Line::plain(match attempt.outcome() {
        None => format!("{score} of {needed}, with {} left.", count(attempt.darts_left(), "dart")),
        Some(_) => format!("That makes {score}, and you needed {needed}."),
    })
}

/// What came of the latest answer, and what is asked next.
pub(crate) fn news(attempt: &ChallengeState) -> Vec<Line> {
    let goes_on = attempt.outcome().is_none();
    match attempt {
        ChallengeState::Darts(attempt) => {
            darts::latest(&attempt.marks).into_iter().chain([darts_progress(attempt)]).collect()
        }
        ChallengeState::Pizza(attempt) => {
            let mut lines = pizza::latest(&attempt.pizza);
            let is_right = matches!(attempt.pizza.latest, Some(Delivery::Delivered { .. }));
            lines.extend(is_right.then(|| Line::new(Role::Good, pizza::PRAISE)));
            lines.extend(goes_on.then(|| pizza::order(&attempt.pizza)));
            lines
        }
        ChallengeState::Arena(attempt) if goes_on => arena::board_with_plans(attempt),
        ChallengeState::Arena(attempt) => {
            [arena::board(&attempt.arena), vec![arena::verdict(&attempt.arena)]].concat()
        }
    }
}

/// Advice that stops short of the answer.
pub(crate) fn nudge(attempt: &ChallengeState) -> String {
    match attempt {
        ChallengeState::Darts(_) => {
            "Red scores most. Each dart drifts the same way at every try, so you can allow for it.".into()
        }
        ChallengeState::Pizza(attempt) => {
            let pizza = &attempt.pizza;
            format!(
                "Look for {} in row {}.",
                pizza.waiting_names().concat(),
                pizza.waiting().first().map_or(0, |house| house.y)
            )
        }
        ChallengeState::Arena(_) => {
            "Meet the weak and avoid the strong. Standing in a creature's way is as good as running into it."
                .into()
        }
    }
}
