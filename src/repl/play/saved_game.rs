//! The saved game: the commands that were played, and where they led.
//!
//! Restoring plays them again, so the state is always one that the world's own rules allow, and
//! undo still reaches back to the start. If the world has changed so that they lead elsewhere,
//! the game is refused.

use super::action_words::action_for;
use super::prose::place;
use super::timeline::{Timeline, Turns};
use crate::game::{Action, Event, Game, command_for};
use crate::text::english::{count, the};
use crate::text::{clipped, printable};
use crate::world::World;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

const FORMAT: &str = "wend saved game";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    #[serde(flatten)]
    header: Header,
    /// As the player typed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    turns: Vec<Vec<String>>,
    reached: Reached,
}

#[derive(Serialize, Deserialize)]
struct Reached {
    room: u32,
    description: String,
    /// What the player knows the room as.
    #[serde(default)]
    place: Option<String>,
    moves: usize,
    carrying: Vec<String>,
    obstacles_overcome: usize,
    treasures_collected: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    health: Option<u32>,
}

impl Reached {
    fn by(game: &Game) -> Self {
        let (world, state) = (game.world(), game.state());
        Self {
            room: world.number(state.room),
            description: world.description(state.room).to_owned(),
            place: Some(place(game, state.room).trim_matches('"').to_owned()),
            moves: state.moves,
            carrying: game.inventory().map(|item| world.folded_name(item).to_owned()).collect(),
            obstacles_overcome: state.cleared.len(),
            treasures_collected: state.collected.len(),
            health: game.health(),
        }
    }

    /// What is carried, in a form that every release agrees on: the first wrote a dotless ı as i.
    fn carried_names(&self) -> Vec<String> {
        let mut names: Vec<_> = self.carrying.iter().map(|name| name.replace('ı', "i")).collect();
        names.sort();
        names
    }

    /// A room is the same if it was only reworded or only renumbered.
    fn is_same_room(&self, now: &Self, world: &World) -> bool {
        let so_described =
            || world.rooms().filter(|&room| world.description(room) == self.description).count();
        match (self.room == now.room, self.description == now.description) {
            (true, true) => true,
            (true, false) => so_described() == 0,
            (false, true) => so_described() == 1,
            (false, false) => false,
        }
    }
}

/// How far a saved game had got.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Progress {
    room: String,
    pub turns: usize,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in, at \"{}\"", count(self.turns, "turn"), self.room)
    }
}

pub(super) fn write(timeline: &Timeline, name: Option<&str>) -> Vec<u8> {
    let game = timeline.game();
    let commands =
        |actions: Vec<Action>| actions.into_iter().map(|action| command_for(game.world(), action)).collect();
    let saved = SavedGame {
        header: Header { format: FORMAT.into(), version: VERSION },
        name: name.map(str::to_owned),
        turns: timeline.turns().into_iter().map(commands).collect(),
        reached: Reached::by(game),
    };
    serde_json::to_vec(&saved).expect("strings and numbers always make JSON")
}

/// The name and the progress that the file states, without playing it.
pub(super) fn glance(bytes: &[u8]) -> Option<(Option<String>, Progress)> {
    const LONGEST_ROOM: usize = 64;
    let SavedGame { name, turns, reached, .. } =
        serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).ok()?;
    let room = reached.place.unwrap_or(reached.description);
    let room = printable(&clipped(&room, LONGEST_ROOM)).into_owned();
    Some((name, Progress { room, turns: turns.len() }))
}

/// The error completes "It cannot be restored: ".
pub(super) fn read(bytes: &[u8], world: &Arc<World>) -> Result<Turns, String> {
    let damaged = |error: serde_json::Error| format!("the file is damaged ({error})");
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match serde_json::from_str(&text).map_err(damaged)? {
        Header { format, .. } if format != FORMAT => return Err("the file is not a saved game".into()),
        Header { version, .. } if version > VERSION => {
            return Err(format!(
                "it was saved by a newer wend (format {version}; this one reads up to {VERSION})"
            ));
        }
        _ => {}
    }
    let SavedGame { turns, reached: then, .. } = serde_json::from_str(&text).map_err(damaged)?;

    let changed = |how: String| format!("the world has changed since it was saved, and {how}");
    let mut timeline = Timeline::new(Game::new(Arc::clone(world)));
    let mut obstacle_met = None;
    for (number, commands) in (1..).zip(turns) {
        for command in commands {
            let played = timeline.game().actions().len();
            let events =
                action_for(timeline.game(), &command).map(|action| timeline.act(action)).unwrap_or_default();
            let is_refused =
                matches!(events[..], [] | [Event::NoExit(_) | Event::Immovable(_) | Event::HandsFull(_)]);
            if is_refused && timeline.game().actions().len() == played {
                let how = obstacle_met.map_or(String::new(), |obstacle| {
                    format!(", after meeting {}", the(world.obstacle_description(obstacle)))
                });
                return Err(changed(format!(
                    "\"{}\" no longer works in turn {number}{how}",
                    clipped(&command, 40)
                )));
            }
            obstacle_met = events
                .iter()
                .find_map(|event| if let Event::Stopped(obstacle) = event { Some(*obstacle) } else { None });
        }
        timeline.end_turn();
    }
    let now = Reached::by(timeline.game());
    if now.moves != then.moves || !then.is_same_room(&now, world) {
        Err(changed("the same moves now lead elsewhere".into()))
    } else if (now.carried_names(), now.treasures_collected)
        != (then.carried_names(), then.treasures_collected)
    {
        Err(changed("the same moves now leave you carrying other things".into()))
    } else if now.obstacles_overcome != then.obstacles_overcome {
        Err(changed("the same moves now pass other obstacles".into()))
    } else if then.health.is_some() && now.health != then.health {
        Err(changed("the same moves now leave you in other health".into()))
    } else {
        Ok(timeline.turns())
    }
}
