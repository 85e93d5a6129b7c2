//! One conversation with what has been said in it, kept so that a reload loses nothing.

use crate::game::Event;
use crate::repl::{Conversation, Reply};
use crate::text::{Line, printable};
use serde::Serialize;
use std::collections::VecDeque;

const MOST_ENTRIES: usize = 500;

pub(super) struct Session {
    pub conversation: Conversation,
    entries: VecDeque<Entry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Entry {
    revision: u64,
    /// `None` for what is said as a conversation opens.
    command: Option<String>,
    lines: Vec<Line>,
    has_failed: bool,
    /// Whether this was said in play, since the editor's conversation has trials in it.
    is_play: bool,
    sound: Option<Sound>,
}

/// Of several in one reply, the last in this list is heard.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Sound {
    Step,
    Take,
    Bump,
    Good,
    Hurt,
    Lose,
    Win,
}

impl Session {
    pub fn new((conversation, opening): (Conversation, Reply), revision: u64) -> Self {
        let mut session = Self { conversation, entries: VecDeque::new() };
        session.note(None, opening, revision);
        session
    }

    pub fn note(&mut self, command: Option<&str>, mut reply: Reply, revision: u64) {
        // The page draws a challenge's board itself.
        reply.lines.retain(|line| !line.is_on_board());
        if self.entries.len() == MOST_ENTRIES {
            self.entries.pop_front();
        }
        self.entries.push_back(Entry {
            revision,
            command: command.map(|command| printable(command).into_owned()),
            sound: reply.events.iter().filter_map(|&(_, event)| sound(event)).max(),
            lines: reply.lines,
            has_failed: reply.has_failed,
            is_play: !self.conversation.is_editing(),
        });
    }

    /// Makes all that has been said news to a tab that is behind this revision.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn redate(&mut self, revision: u64) {
        self.entries.iter_mut().for_each(|entry| entry.revision = revision);
    }

    pub fn entries_since(&self, revision: u64) -> Vec<&Entry> {
        self.entries.iter().filter(|entry| entry.revision > revision).collect()
    }
}

fn sound(event: Event) -> Option<Sound> {
    Some(match event {
        Event::Moved(_) => Sound::Step,
        Event::Took(_) | Event::Dropped(_) | Event::Answered(_) => Sound::Take,
        Event::NoExit(_) | Event::Stopped(_) => Sound::Bump,
        Event::Overcame(_) | Event::Collected(_) | Event::Healed(_) => Sound::Good,
        Event::Hurt(_) => Sound::Hurt,
        Event::Lost => Sound::Lose,
        Event::Won => Sound::Win,
        _ => return None,
    })
}
