//! `save`, `restore`, `quit`, and the game that is kept without asking.

use super::timeline::Timeline;
use super::{Play, prose, saved_game};
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::conversation::{Setting, Switch};
use crate::repl::files::Place;
use crate::text::english::{count, list};
use crate::text::{Line, Role};

const USUAL_NAME: &str = "game";

/// Keeps the game after every line typed at a terminal, since a window can close at any time.
#[derive(Default)]
pub(super) struct Keeper {
    /// The game left last time, until it is taken up.
    left: Option<Timeline>,
    kept: Option<Vec<u8>>,
    has_failed: bool,
    /// The names under which this sitting has saved.
    saved: Vec<String>,
}

impl Play {
    pub(super) fn save(&mut self, turn: &mut Turn) -> Outcome {
        if self.is_trial {
            turn.reply.switch = Some(Switch::ForEditor(format!("{} {}", turn.verb, turn.words.take_rest())));
            return Ok(());
        }
        let name = save_name(turn)?;
        if let Err(error) =
            turn.setting.files.write(&Place::SavedGame(name.clone()), &saved_game::write(&self.timeline))
        {
            return refuse(format!("The game could not be saved: {error}."));
        }
        self.keeper.saved.push(name.clone());
        let command = if name == USUAL_NAME { "restore".into() } else { format!("restore {name}") };
        turn.remark(format!("Saved. Type `{command}` to come back to this point."));
        Ok(())
    }

    pub(super) fn restore(&mut self, turn: &mut Turn) -> Outcome {
        let name = save_name(turn)?;
        let stored =
            turn.setting.files.read(&Place::SavedGame(name.clone())).map_err(|error| error.to_string());
        match stored
            .and_then(|bytes| bytes.map(|bytes| saved_game::read(&bytes, self.game().world())).transpose())
        {
            Ok(Some(timeline)) => self.take_up(timeline, self.keeper.saved.contains(&name), turn),
            Ok(None) if name == USUAL_NAME && self.keeper.left.is_some() => self.resume(turn),
            Ok(None) => match self.save_names(turn.setting) {
                names if names.is_empty() => refuse("There is no saved game of this world."),
                names => refuse(format!(
                    "This world has no saved game called \"{name}\". Try {}.",
                    list(names.iter().map(|name| format!("`restore {name}`")), "or")
                )),
            },
            Err(why) => Err(Line::plain(format!(
                "The game \"{name}\" cannot be restored: {why}. Your present game is untouched."
            ))
            .into()),
        }
    }

    pub(super) fn resume(&mut self, turn: &mut Turn) -> Outcome {
        match self.keeper.left.take() {
            Some(timeline) => self.take_up(timeline, false, turn),
            None => refuse("There is no unfinished game to take up."),
        }
    }

    fn take_up(&mut self, timeline: Timeline, was_saved_here: bool, turn: &mut Turn) -> Outcome {
        self.timeline = timeline;
        self.hints = Default::default();
        if turn.setting.is_recorded && !was_saved_here {
            let commands = self.game().actions().map(|action| prose::command_for(self.world(), action));
            turn.reply.on_one_line = Some(
                ["restart".into()].into_iter().chain(commands).chain([turn.words.rest().into()]).collect(),
            );
        }
        turn.remark(format!("Restored, {} in.", count(self.timeline.turn_ends().len(), "turn")));
        self.show_room(turn);
        Ok(())
    }

    pub(super) fn edit(&mut self, turn: &mut Turn) -> Outcome {
        turn.reply.switch = Some(Switch::ToEditor);
        Ok(())
    }

    pub(super) fn quit(&mut self, turn: &mut Turn) -> Outcome {
        if self.is_trial {
            return self.edit(turn);
        }
        self.keep_game(turn);
        let is_kept = self.keeper.kept.is_some() && !self.keeper.has_failed;
        turn.remark(if is_kept { "Goodbye. Your game is kept for next time." } else { "Goodbye." });
        turn.reply.is_last = true;
        Ok(())
    }

    pub(super) fn offer_left_game(&mut self, turn: &mut Turn) {
        let Ok(Some(bytes)) = turn.setting.files.read(&Place::LeftGame) else { return };
        match saved_game::read(&bytes, self.game().world()) {
            Ok(left) if left.turn_ends().is_empty() => {}
            Ok(left) => {
                let offer = format!(
                    "You left a game unfinished, {} in. Type `resume` to continue it, or just play to start afresh.",
                    count(left.turn_ends().len(), "turn")
                );
                turn.say(Line::advice(Role::Good, offer));
                self.keeper.left = Some(left);
            }
            Err(why) => turn.say(Line::new(
                Role::Aside,
                format!("The game that you left unfinished cannot be restored: {why}."),
            )),
        }
    }

    pub(super) fn keep_game(&mut self, turn: &mut Turn) {
        let has_begun = self.keeper.kept.is_some() || !self.timeline.turn_ends().is_empty();
        if !turn.setting.is_interactive || !has_begun || self.is_trial {
            return;
        }
        let bytes = saved_game::write(&self.timeline);
        let stored = match self.game().is_won() {
            true => turn.setting.files.remove(&Place::LeftGame),
            false if self.keeper.kept.as_ref() == Some(&bytes) => return,
            false => turn.setting.files.write(&Place::LeftGame, &bytes),
        };
        if let (Err(error), false) = (&stored, self.keeper.has_failed) {
            turn.say(Line::new(Role::Warning, format!("This game cannot be kept for next time: {error}.")));
        }
        (self.keeper.kept, self.keeper.has_failed) = (Some(bytes), stored.is_err());
    }

    pub(super) fn save_names(&self, setting: &Setting) -> Vec<String> {
        setting.files.saved_games()
    }
}

/// A name becomes part of a file's name, so it may hold nothing that could lead to another folder.
fn save_name(turn: &mut Turn) -> Result<String, Refusal> {
    const MOST_LETTERS: usize = 40;
    let line = turn.words.rest();
    // Here a full stop ends the command only before a space, so that `save one.sav` is one name.
    let is_inside_a_word = |&end: &usize| {
        line[end..].strip_prefix('.').is_some_and(|rest| rest.starts_with(|c: char| !c.is_whitespace()))
    };
    let end = if turn.words.first().is_empty() && !is_inside_a_word(&0) {
        0
    } else {
        turn.words.breaks().find(|end| !is_inside_a_word(end)).unwrap_or(0)
    };
    turn.words.advance(end);
    let name = line[..end].split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    if name.chars().count() > MOST_LETTERS
        || name.starts_with('.')
        || !name.chars().all(|c| c.is_alphanumeric() || " -_.".contains(c))
    {
        return refuse(format!(
            "A saved game has a name, not a path: up to {MOST_LETTERS} letters, digits, spaces and hyphens, as in `{} before the bridge`.",
            turn.verb
        ));
    }
    Ok(if name.is_empty() { USUAL_NAME.into() } else { name })
}
