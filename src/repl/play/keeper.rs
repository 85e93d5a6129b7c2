//! The games that are kept without asking: `resume`, `forget` and `quit`.

use super::Play;
use super::saved_game::{self, Progress};
use super::timeline::Turns;
use crate::repl::command::{Outcome, Turn, refuse};
use crate::repl::files::{Files, Place};
use crate::repl::reply::Switch;
use crate::text::english::count;
use crate::text::{Line, Role};
use crate::world::World;
use std::io;
use std::sync::Arc;

/// The newest game comes first.
const PLACES: [Place; 5] = [
    Place::LeftGame,
    Place::EarlierGame(1),
    Place::EarlierGame(2),
    Place::EarlierGame(3),
    Place::EarlierGame(4),
];

/// Keeps the game after every line, since a window can close at any time. A game that was left
/// before moves down a place, and stays on offer until it is resumed or forgotten.
#[derive(Clone, Default)]
pub(super) struct Keeper {
    /// Those that can be restored come first.
    left: Vec<LeftGame>,
    /// What each place holds, as far as this sitting knows.
    stored: [Option<Vec<u8>>; PLACES.len()],
    /// Until the player plays or answers an offer, nothing is written.
    has_begun: bool,
    has_failed: bool,
}

#[derive(Clone)]
struct LeftGame {
    bytes: Vec<u8>,
    /// Or why it cannot be restored. Such a game is kept too, since the world may change back.
    turns: Result<Turns, String>,
}

impl LeftGame {
    fn length(&self) -> usize {
        self.turns.as_ref().map_or(0, Vec::len)
    }
}

impl Keeper {
    pub fn offers(&self) -> impl Iterator<Item = Progress> {
        let restorable = self.left.iter().filter(|game| game.turns.is_ok());
        restorable.filter_map(|game| saved_game::glance(&game.bytes)).map(|(_, progress)| progress)
    }

    fn load(&mut self, files: &dyn Files, world: &Arc<World>) {
        self.stored = PLACES.map(|place| files.read(&place).ok().flatten());
        self.left.clear();
        for bytes in self.stored.iter().flatten() {
            let turns = saved_game::read(bytes, world);
            if !turns.as_ref().is_ok_and(Vec::is_empty) {
                self.left.push(LeftGame { bytes: bytes.clone(), turns });
            }
        }
        self.left.sort_by_key(|game| game.turns.is_err());
    }

    fn store(&mut self, present: Option<Vec<u8>>, files: &mut dyn Files) -> io::Result<()> {
        if present.is_some() && self.left.len() == PLACES.len() {
            let shortest = (0..self.left.len()).rev().min_by_key(|&index| self.left[index].length());
            self.left.remove(shortest.expect("every place is taken"));
        }
        let games: Vec<_> = present.iter().chain(self.left.iter().map(|game| &game.bytes)).collect();
        // From the last, so that a game is in its new place before its old one is written over.
        for (index, place) in PLACES.iter().enumerate().rev() {
            let game = games.get(index).copied();
            if game != self.stored[index].as_ref() {
                match game {
                    Some(bytes) => files.write(place, bytes)?,
                    None => files.remove(place)?,
                }
                self.stored[index] = game.cloned();
            }
        }
        Ok(())
    }

    /// Takes the game with this number off the list of offers, which counts from 1.
    fn take(&mut self, number: usize) -> Option<Turns> {
        let index = number.checked_sub(1).filter(|&index| index < self.offers().count())?;
        self.has_begun = true;
        self.left.remove(index).turns.ok()
    }
}

impl Play {
    pub(super) fn offer_left_game(&mut self, turn: &mut Turn) {
        self.keeper.load(&*turn.host.files, self.timeline.game().world());
        if let Some(LeftGame { turns: Err(why), .. }) =
            self.keeper.left.iter().find(|game| Some(&game.bytes) == self.keeper.stored[0].as_ref())
        {
            turn.say(Line::new(
                Role::Aside,
                format!("The game that you left unfinished cannot be restored: {why}."),
            ));
        }
        let mut offers = self.keeper.offers();
        if let Some(latest) = offers.next() {
            let offer = format!(
                "You left a game unfinished, {} in. Type `resume` to continue it, or just play to start afresh.",
                count(latest.turns, "turn")
            );
            turn.say(Line::advice(Role::Good, offer));
        }
        for (number, earlier) in (2..).zip(offers) {
            let choices = format!("`resume {number}` or `forget {number}` an earlier one: ");
            turn.say(
                Line::advice(Role::Aside, format!("You can {choices}"))
                    .and(Role::Aside, format!("{earlier}.")),
            );
        }
    }

    pub(super) fn resume(&mut self, turn: &mut Turn) -> Outcome {
        let Some(turns) = self.keeper.take(offer_number(turn)) else {
            return refuse("There is no unfinished game to take up.");
        };
        self.take_up(turns, turn);
        self.record_by_replaying(turn.words.rest(), turn);
        Ok(())
    }

    pub(super) fn forget(&mut self, turn: &mut Turn) -> Outcome {
        // Only a number will do, since `forget it` is a thing that players say.
        let number = turn.words.phrase().parse().ok();
        match number.and_then(|number| self.keeper.take(number)) {
            Some(turns) => {
                turn.remark(format!("Forgotten: an unfinished game of {}.", count(turns.len(), "turn")))
            }
            None if self.keeper.offers().next().is_none() => {
                turn.remark("There is no unfinished game to forget.")
            }
            None => turn.remark("Say which unfinished game, as in `forget 1` for the latest."),
        }
        Ok(())
    }

    pub(super) fn keep_game(&mut self, turn: &mut Turn) {
        if !turn.host.is_interactive || self.is_trial {
            return;
        }
        if !self.keeper.has_begun {
            if self.timeline.length() == 0 {
                return;
            }
            // Another window may have left a game since this one opened.
            self.keeper.load(&*turn.host.files, self.timeline.game().world());
            self.keeper.has_begun = true;
        }
        let present = self.is_unfinished().then(|| saved_game::write(&self.timeline, None));
        let stored = self.keeper.store(present, &mut *turn.host.files);
        if let (Err(error), false) = (&stored, self.keeper.has_failed) {
            turn.say(Line::new(Role::Warning, format!("This game cannot be kept for next time: {error}.")));
        }
        self.keeper.has_failed = stored.is_err();
    }

    pub(super) fn edit(&mut self, turn: &mut Turn) -> Outcome {
        turn.reply.switch = Some(Switch::ToEditor);
        Ok(())
    }

    pub fn quit(&mut self, turn: &mut Turn) -> Outcome {
        if self.is_trial {
            return self.edit(turn);
        }
        self.keep_game(turn);
        let is_kept = self.keeper.has_begun && self.is_unfinished() && !self.keeper.has_failed;
        turn.remark(if is_kept { "Goodbye. Your game is kept for next time." } else { "Goodbye." });
        turn.reply.is_last = true;
        Ok(())
    }

    fn is_unfinished(&self) -> bool {
        self.timeline.length() > 0 && !self.game().is_won()
    }
}

/// The N of `resume N`. Other words, as in `yes please`, mean the latest.
fn offer_number(turn: &mut Turn) -> usize {
    turn.words.phrase().parse().unwrap_or(1)
}
