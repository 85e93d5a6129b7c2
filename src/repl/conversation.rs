//! A line goes in and a reply comes out, whether it is a terminal or a pipe that feeds it.

use super::command::{Completions, Turn};
use super::files::Files;
use super::play::Play;
use super::words::Words;
use crate::prove::Budget;
use crate::text::{Line, Role};
use crate::world::World;
use std::sync::Arc;

/// What a conversation is given by whatever feeds it.
pub(crate) struct Setting {
    pub files: Box<dyn Files>,
    /// Whether a person is there, who can be asked things and whose game is worth keeping.
    pub is_interactive: bool,
    pub budget: u64,
}

impl Setting {
    pub(super) fn budget(&self) -> Budget {
        Budget::new(self.budget)
    }
}

#[derive(Default)]
pub(crate) struct Reply {
    pub lines: Vec<Line>,
    /// Nothing more is to be said.
    pub is_last: bool,
}

pub(crate) struct Conversation {
    play: Play,
    setting: Setting,
}

impl Conversation {
    /// Also returns what is said before the first command.
    pub fn play(world: Arc<World>, mut setting: Setting) -> (Self, Reply) {
        let mut reply = Reply::default();
        let play = Play::begin(
            world,
            &mut Turn { verb: "", words: Words::new(""), reply: &mut reply, setting: &mut setting },
        );
        (Self { play, setting }, reply)
    }

    pub fn say(&mut self, line: &str) -> Reply {
        let mut reply = Reply::default();
        self.play.hear(&mut Turn {
            verb: "",
            words: Words::new(line),
            reply: &mut reply,
            setting: &mut self.setting,
        });
        reply
    }

    /// The input has ended.
    pub fn leave(&mut self) -> Reply {
        if self.setting.is_interactive {
            self.say("quit")
        } else {
            Reply { is_last: true, ..Reply::default() }
        }
    }

    pub fn prompt(&self) -> Line {
        Line::row(Role::Command, "> ")
    }

    pub fn completions(&self) -> Completions {
        self.play.completions(&self.setting)
    }
}
