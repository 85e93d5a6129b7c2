//! `save`, `restore` and `saves`: the games that a player keeps by name.

use super::Play;
use super::save_name::{SaveName, command_with};
use super::saved_game::{self, Progress};
use crate::repl::command::{Outcome, Turn, refuse};
use crate::repl::files::Place;
use crate::repl::host::Host;
use crate::repl::reply::Switch;
use crate::text::english::list;
use crate::text::{Line, Role};
use serde::Serialize;
use std::cmp::Reverse;
use std::time::{Duration, UNIX_EPOCH};

/// In seconds since 1970. No later date can be written out.
const YEAR_10000: u64 = 253_402_300_800;

#[derive(Clone, Default)]
pub(super) struct Saves {
    /// The names under which this sitting has saved. A recording of it knows no others.
    made_here: Vec<String>,
    pub latest: Option<Attempt>,
}

/// What came of a `save`.
#[derive(Clone, Serialize)]
#[serde(tag = "outcome", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Attempt {
    Saved,
    Refused,
    /// Another game has the name.
    Taken(Listing),
}

/// A saved game as a list shows it.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SavedGame"))]
pub(super) struct Listing {
    name: String,
    /// `None` if the file cannot be read.
    progress: Option<Progress>,
    /// In seconds since 1970.
    saved_at: Option<u64>,
}

impl Listing {
    fn of(key: &str, host: &Host) -> Self {
        let place = Place::SavedGame(key.to_owned());
        let bytes = host.files.read(&place).ok().flatten().unwrap_or_default();
        let (name, progress) = saved_game::glance(&bytes).unzip();
        let date = host.files.written_at(&place).and_then(|date| date.duration_since(UNIX_EPOCH).ok());
        Self {
            // The file may have been renamed.
            name: name.flatten().filter(|name| name.to_lowercase() == key).unwrap_or(key.to_owned()),
            progress,
            saved_at: date.map(|date| date.as_secs()).filter(|&seconds| seconds < YEAR_10000),
        }
    }

    fn details(&self) -> String {
        let progress = self.progress.as_ref().map_or("it cannot be read".to_owned(), Progress::to_string);
        match self.saved_at.map(|seconds| UNIX_EPOCH + Duration::from_secs(seconds)) {
            Some(date) => format!("{progress}, saved {}", httpdate::fmt_http_date(date)),
            None => progress,
        }
    }
}

/// The newest comes first.
pub(super) fn listings(host: &Host) -> Vec<Listing> {
    let mut listings: Vec<_> = host.files.saved_games().iter().map(|key| Listing::of(key, host)).collect();
    listings.sort_by_key(|listing| Reverse(listing.saved_at));
    listings
}

impl Play {
    pub(super) fn save(&mut self, turn: &mut Turn) -> Outcome {
        if self.is_trial {
            let arguments = turn.words.take_rest().to_owned();
            turn.reply.switch = Some(Switch::SaveWorld { verb: turn.verb, arguments });
            return Ok(());
        }
        self.saves.latest = Some(Attempt::Refused);
        let name = self.save_name(turn)?;
        let must_ask = turn.host.is_interactive && turn.verb != "save!";
        if must_ask && turn.host.files.saved_games().contains(&name.key) {
            return self.ask_before_replacing(&name, turn);
        }
        let bytes = saved_game::write(&self.timeline, Some(&name.as_typed));
        if let Err(error) = turn.host.files.write(&name.place(), &bytes) {
            return refuse(format!("The game could not be saved: {error}."));
        }
        let command = if name.is_usual() { "restore".into() } else { command_with("restore", &name.key) };
        turn.say(
            Line::new(Role::Aside, "Saved. Type ")
                .and(Role::Command, format!("`{command}`"))
                .and(Role::Aside, " to come back to this point."),
        );
        self.saves.made_here.push(name.key);
        self.saves.latest = Some(Attempt::Saved);
        Ok(())
    }

    fn ask_before_replacing(&mut self, name: &SaveName, turn: &mut Turn) -> Outcome {
        // A script is asked nothing, so it would save here, and go on with the line.
        self.saves.made_here.retain(|key| *key != name.key);
        if !turn.words.rest().is_empty() {
            self.record_by_replaying("", turn);
        }
        let old = Listing::of(&name.key, turn.host);
        let question =
            Line::plain(format!("A game is saved as \"{}\" already: {}. Type ", old.name, old.details()))
                .and(Role::Command, format!("`{}`", command_with("save!", &name.as_typed)))
                .then(" to replace it, or choose another name.");
        self.saves.latest = Some(Attempt::Taken(old));
        Err(question.into())
    }

    pub(super) fn restore(&mut self, turn: &mut Turn) -> Outcome {
        let name = self.save_name(turn)?;
        let stored = turn.host.files.read(&name.place()).map_err(|error| error.to_string());
        match stored
            .and_then(|bytes| bytes.map(|bytes| saved_game::read(&bytes, self.game().world())).transpose())
        {
            Ok(Some(turns)) => {
                self.take_up(turns, turn);
                if !self.saves.made_here.contains(&name.key) {
                    self.record_by_replaying(turn.words.rest(), turn);
                }
                Ok(())
            }
            Ok(None) if name.is_usual() && self.keeper.offers().next().is_some() => self.resume(turn),
            Ok(None) => match self.save_names(turn.host) {
                names if names.is_empty() => refuse("There is no saved game of this world."),
                names => refuse(format!(
                    "This world has no saved game called \"{}\". Try {}.",
                    name.key,
                    list(names.iter().map(|name| format!("`{}`", command_with("restore", name))), "or")
                )),
            },
            Err(why) => Err(Line::plain(format!(
                "The game \"{}\" cannot be restored: {why}. Your present game is untouched.",
                name.key
            ))
            .into()),
        }
    }

    pub(super) fn list_saves(&mut self, turn: &mut Turn) -> Outcome {
        let listings = listings(turn.host);
        if listings.is_empty() {
            turn.say(Line::plain("There is no saved game of this world."));
        }
        for listing in listings {
            turn.say(Line::new(Role::Heading, &listing.name).then(": ").then(listing.details()).hanging(2));
        }
        Ok(())
    }

    pub(super) fn save_names(&self, host: &Host) -> Vec<String> {
        host.files.saved_games()
    }
}
