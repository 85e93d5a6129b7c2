//! Writes a script by playing its commands as `wend test` will. What a terminal adds, such as
//! greetings and questions, therefore never gets into one.

use super::Fault;
use super::header::Header;
use super::memory::Memory;
use super::run::{converse, host, printed};
use super::transcript::escaped;
use crate::game::{Event, Game};
use crate::repl::{Conversation, Reply};
use crate::text::printable;

pub(crate) struct Recorder {
    pub header: Header,
    conversation: Conversation,
    body: String,
    has_ended: bool,
}

impl Recorder {
    pub fn new(header: Header, world: Option<Vec<u8>>) -> Result<Self, Fault> {
        let (conversation, opening, _) = converse(&header, world)?;
        let mut recorder = Self { header, conversation, body: String::new(), has_ended: false };
        recorder.note(&opening);
        Ok(recorder)
    }

    /// Goes on apart from here. It is for a game that has saved nothing.
    pub(super) fn fork(&self) -> Self {
        let conversation = self.conversation.fork_game(host(&self.header, Memory::default()));
        Self { header: self.header.clone(), conversation, body: self.body.clone(), has_ended: self.has_ended }
    }

    /// Returns what the command printed.
    pub fn record(&mut self, command: &str) -> Vec<String> {
        let command = command.trim();
        if self.has_ended || command.is_empty() {
            return Vec::new();
        }
        if command.starts_with('#') {
            self.body += &format!("\n{}\n", printable(command));
            return Vec::new();
        }
        self.body += &format!("\n> {command}\n");
        let reply = self.conversation.say(command);
        if self.header.budget.is_stopped() && !reply.is_last {
            self.body += "# Its search was stopped, so its output is not recorded.\n";
            return Vec::new();
        }
        let output = self.note(&reply);
        // Stated, so that blessing cannot turn a win into something less.
        if reply.events.iter().any(|&(_, event)| event == Event::Won) {
            self.expect("won");
        } else if reply.has_failed {
            self.expect("refused");
        }
        let has_ended = reply.events.iter().any(|(_, event)| matches!(event, Event::Ended(_)));
        let game = self.conversation.game().filter(|_| has_ended);
        if let Some(name) = game.and_then(Game::ending_name).map(str::to_owned) {
            self.expect(&format!("ending {name}"));
        }
        output
    }

    /// Adds an expectation, such as `won`, to the last step.
    pub fn expect(&mut self, expectation: &str) {
        self.body += &format!("? {}\n", printable(expectation));
    }

    pub fn script(&self) -> String {
        format!("{}\n{}", self.header, self.body)
    }

    /// The script under a comment. It can be long, so it is not copied.
    pub(super) fn into_script(mut self, comment: &str) -> String {
        self.body.insert_str(0, &format!("# {}\n{}\n", printable(comment), self.header));
        self.body
    }

    fn note(&mut self, reply: &Reply) -> Vec<String> {
        let output = printed(reply);
        output.iter().for_each(|line| self.body += &format!("{}\n", escaped(line)));
        self.has_ended = reply.is_last;
        output
    }
}
