//! `challenge`: an obstacle that is passed by winning a small game.

use super::naming::{parts, thing_called};
use super::{Edit, holdable};
use crate::arcade::Terms;
use crate::editor::{Thing, entry_mut};
use crate::interchange::ObstacleTexts;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::host::Host;
use crate::text::english::{capitalized, mention, the};
use toml::{Table, Value};

const GAMES: [&str; 3] = ["darts", "pizza", "arena"];
const FORMS: &str = "Give an obstacle a game, as in `challenge barker | darts score=100 darts=3`, or take it away with \
    `challenge barker | none`. For a new obstacle, add what happens on losing and on winning: \
    `challenge A cook. | pizza orders=3 size=5 | She scowls. | She beams.`";

impl Edit {
    pub(super) fn challenge(&mut self, turn: &mut Turn) -> Outcome {
        self.here()?;
        let parts = parts(turn.words.take_rest());
        let (name, terms, texts) = match &parts[..] {
            _ if parts.iter().any(String::is_empty) => return refuse(FORMS),
            [name, terms] if terms.eq_ignore_ascii_case("none") => (name, None, None),
            [name, terms] => (name, Some(typed_terms(terms)?), None),
            [name, terms, lost, won] => {
                (name, Some(typed_terms(terms)?), Some([holdable(lost)?, holdable(won)?]))
            }
            _ => return refuse(FORMS),
        };
        // The classic layout wants a remedy, although none is used.
        let remedy = format!("a win at {}", terms.as_ref().map_or("", Terms::game));
        let planned = self.plan(|outline, here| {
            let ObstacleTexts { description, remedy, .. } = match texts {
                Some([lost, won]) => {
                    let texts = ObstacleTexts {
                        description: holdable(name)?,
                        remedy: &remedy,
                        without: lost,
                        with: won,
                    };
                    outline.add_obstacle(*here, texts);
                    texts
                }
                None => match thing_called(outline, *here, name)? {
                    Thing::Obstacle(index) => outline.obstacles[index].text,
                    other => {
                        return refuse(format!(
                            "{} is not an obstacle.",
                            capitalized(&the(outline.thing(other).0))
                        ));
                    }
                },
            };
            let challenge = &mut entry_mut(&mut outline.extras.obstacles, description).challenge;
            let obstacle = the(description);
            match (std::mem::replace(challenge, terms), challenge) {
                (_, Some(terms)) => Ok(format!("To pass {obstacle}, a player must {terms}.")),
                (Some(_), None) => Ok(format!("To pass {obstacle}, a player needs {}.", mention(remedy))),
                (None, None) => refuse(format!("{} sets no challenge.", capitalized(&obstacle))),
            }
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn challenge_words(&self, host: &Host) -> Vec<String> {
        self.thing_names(host)
            .into_iter()
            .chain(GAMES.into_iter().chain(["none"]).map(String::from))
            .collect()
    }
}

/// A game's name, then `key=value` words or the braces that the file would have.
fn typed_terms(typed: &str) -> Result<Terms, Refusal> {
    let (game, settings) = typed.split_once(' ').unwrap_or((typed, ""));
    let (game, settings) = (game.to_lowercase(), settings.trim());
    if !GAMES.contains(&game.as_str()) {
        return refuse("The games are `darts`, `pizza` and `arena`.");
    }
    let unusable = |why: &str| refuse(format!("Those terms make no game: {}.", why.trim()));
    let settings = if settings.starts_with('{') {
        settings.parse()
    } else {
        Ok(Value::Table(keys_and_values(settings)?))
    };
    match settings.and_then(|settings| Table::from_iter([(game, settings)]).try_into::<Terms>()) {
        Err(error) => unusable(error.message()),
        Ok(terms) => terms.fault().map_or(Ok(terms), |fault| unusable(&fault)),
    }
}

fn keys_and_values(typed: &str) -> Result<Table, Refusal> {
    let tight = typed.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let pair = |word: &str| match word.trim_end_matches(',').split_once('=') {
        Some((key, value)) => Ok((key.to_owned(), value.parse().unwrap_or_else(|_| Value::from(value)))),
        None => refuse("Write each term as key=value, as in `darts score=100 darts=3`."),
    };
    tight.split_whitespace().map(pair).collect()
}
