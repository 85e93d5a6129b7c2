//! Tries plays on the engine. What one shares with an earlier one need not be played again.

use super::target::play;
use crate::game::{Action, Game};
use crate::prove::{Goal, Waypoints};

const ACTIONS_TO_A_STRETCH: usize = 32;

pub(super) struct Rehearsals<'a> {
    start: &'a Game,
    known: Waypoints<Action, Stretch>,
}

struct Stretch {
    /// Those of its actions that did something.
    played: Vec<Action>,
    reached: Vec<Goal>,
    end: Game,
}

/// How a play went, as far as its target or else to its end.
pub(super) struct Rehearsal {
    /// Those of its actions that did something.
    pub played: Vec<Action>,
    pub has_arrived: bool,
    pub end: Game,
}

impl<'a> Rehearsals<'a> {
    pub fn new(start: &'a Game) -> Self {
        Self { start, known: Waypoints::default() }
    }

    pub fn remember(&mut self) {
        self.known = Waypoints::kept();
    }

    pub fn rehearse(&mut self, way: &[Action], target: Option<Goal>) -> Rehearsal {
        let stretches = way.chunks(ACTIONS_TO_A_STRETCH);
        let falls_short = |known: &Stretch| target.is_none_or(|target| !known.reached.contains(&target));
        let (mut trail, known) = self.known.follow(stretches.clone(), falls_short);
        let mut played = Vec::from_iter(known.iter().flat_map(|known| &known.played).copied());
        let mut end = known.last().map_or(self.start, |last| &last.end).clone();
        end.forget_history();
        for actions in stretches.skip(known.len()) {
            let (first, mut reached) = (played.len(), Vec::new());
            for &action in actions {
                let before = reached.len();
                reached.extend(play(&mut end, action));
                played.extend((reached.len() > before || end.actions().len() > 0).then_some(action));
                end.forget_history();
                if target.is_some_and(|target| reached[before..].contains(&target)) {
                    return Rehearsal { played, has_arrived: true, end };
                }
            }
            if actions.len() == ACTIONS_TO_A_STRETCH {
                let keep = || Stretch { played: played[first..].to_vec(), reached, end: end.clone() };
                self.known.add(&mut trail, actions, keep);
            }
        }
        Rehearsal { played, has_arrived: false, end }
    }
}
