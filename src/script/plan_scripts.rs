//! Records the cases of a test plan. Most begin as others do, and what they share is played only once.

use super::recorder::Recorder;
use crate::game::{Action, Game};
use crate::repl::command_for;

/// A play, as far as it has been recorded.
pub(super) struct Take {
    pub recorder: Recorder,
    pub game: Game,
    /// Its commands, with commas between.
    pub steps: String,
    /// What the last of them printed.
    pub output: Vec<String>,
    length: usize,
}

impl Take {
    fn fork(&self) -> Self {
        let (steps, output) = (self.steps.clone(), self.output.clone());
        Self { recorder: self.recorder.fork(), game: self.game.clone(), steps, output, length: self.length }
    }

    fn act(&mut self, action: Action) {
        let command = command_for(self.game.world(), action);
        self.output = self.recorder.record(&command);
        self.game.act(action);
        self.game.forget_history();
        self.steps.extend([if self.length > 0 { ", " } else { "" }, &command]);
        self.length += 1;
    }
}

/// `recorder` and `game` are at the start. Gives what `finish` makes of each play, in the order of the plays.
pub(super) fn record_each<T>(
    recorder: Recorder,
    game: Game,
    plays: &[&[Action]],
    mut finish: impl FnMut(usize, Take) -> T,
) -> Vec<T> {
    let start = Take { recorder, game, steps: String::new(), output: Vec::new(), length: 0 };
    let mut finished = Vec::new();
    // Each take comes with the plays that begin with it. It follows one of them, and forks wherever others part.
    let mut waiting = vec![(start, Vec::from_iter(0..plays.len()))];
    while let Some((mut take, mut others)) = waiting.pop() {
        let Some(followed) = others.pop() else { continue };
        loop {
            let next = plays[followed].get(take.length);
            let parts = |other: &mut usize| next.is_none() || plays[*other].get(take.length) != next;
            let parting = Vec::from_iter(others.extract_if(.., parts));
            if !parting.is_empty() {
                waiting.push((take.fork(), parting));
            }
            let Some(&action) = next else { break };
            take.act(action);
        }
        finished.push((followed, finish(followed, take)));
    }
    finished.sort_by_key(|&(index, _)| index);
    finished.into_iter().map(|(_, result)| result).collect()
}
