//! Lines from a terminal, through rustyline: history, Tab, and Alt with an arrow key.

use super::disk;
use super::failure::Failure;
use super::screen::Screen;
use crate::repl::{Completions, Conversation, Prompt};
use crate::text::{Line, Role};
use crate::world::Direction;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Config, Context, Editor, Event, EventContext, EventHandler,
    KeyCode, KeyEvent, Modifiers, RepeatCount,
};
use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

pub(super) struct Keyboard {
    editor: Editor<Helper, FileHistory>,
    history: Option<PathBuf>,
    pushes: Receiver<Direction>,
}

impl Keyboard {
    pub fn new() -> Result<Self, ReadlineError> {
        const HISTORY_LINES: usize = 5000;
        let config =
            Config::builder().completion_type(CompletionType::List).max_history_size(HISTORY_LINES)?.build();
        let mut editor = Editor::with_config(config)?;
        let (sender, pushes) = mpsc::channel();
        for (key, direction) in
            [KeyCode::Up, KeyCode::Right, KeyCode::Down, KeyCode::Left].into_iter().zip(Direction::CLASSIC)
        {
            let push = OnePushMove { direction, sender: sender.clone() };
            editor.bind_sequence(KeyEvent(key, Modifiers::ALT), EventHandler::Conditional(Box::new(push)));
        }
        // History is a comfort. Play goes on without it if its file cannot be had.
        let history = disk::home()
            .filter(|home| disk::create_private_folder(home).is_ok())
            .map(|home| home.join("history"));
        if let Some(path) = &history {
            let _ = editor.load_history(path);
        }
        Ok(Self { editor, history, pushes })
    }

    /// `None` at the end of input.
    pub fn read(
        &mut self,
        conversation: &mut Conversation,
        screen: &mut Screen,
    ) -> Result<Option<String>, Failure> {
        let (prompt, typed) = loop {
            self.editor.set_helper(Some(Helper {
                completions: conversation.completions(),
                line: RefCell::default(),
            }));
            let Prompt { line, initial } = conversation.prompt();
            match self
                .editor
                .readline_with_initial(&(line.to_string(), screen.painted(&line)), (&initial, ""))
            {
                Err(ReadlineError::Interrupted) => conversation.drop_question(),
                Err(ReadlineError::Eof) => return Ok(None),
                Err(error) if is_not_text(&error) => {
                    refuse_line(screen)?;
                    let so_far = self.editor.helper().map(|helper| helper.line.take()).unwrap_or_default();
                    if self.editor.add_history_entry(so_far)? {
                        screen.show(&[Line::new(
                            Role::Aside,
                            "The up arrow brings back the start of the line.",
                        )])?;
                    }
                }
                typed => break (line, typed?),
            }
        };
        let Ok(direction) = self.pushes.try_recv() else { return Ok(Some(typed)) };
        if conversation.is_asking() {
            return Ok(Some(typed));
        }
        // Go up to the empty prompt, and write the move there as if it had been typed.
        write!(screen.stream(), "\x1b[A")?;
        screen.show(&[prompt.then(direction.name())])?;
        Ok(Some(direction.to_string()))
    }

    /// Appends at once, so that two windows share one history and neither loses the other's.
    pub fn remember(&mut self, line: &str) {
        if let (Ok(true), Some(path)) = (self.editor.add_history_entry(line), &self.history) {
            let _ = self.editor.append_history(path);
        }
    }
}

pub(super) fn is_not_text(error: &ReadlineError) -> bool {
    matches!(error, ReadlineError::Io(error) if error.kind() == io::ErrorKind::InvalidData)
}

/// Tells of a line with bytes that are not text.
pub(super) fn refuse_line(screen: &mut Screen) -> io::Result<()> {
    // What is left of a paste would begin in the middle of a line.
    #[cfg(unix)]
    rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush)?;
    let why = "That was not UTF-8, so the line is dropped, with anything pasted after it. Set your terminal to UTF-8.";
    screen.show(&[Line::new(Role::Warning, why)])
}

impl From<ReadlineError> for Failure {
    fn from(error: ReadlineError) -> Self {
        Self::unusable(format!("cannot read from the terminal: {error}"))
    }
}

struct OnePushMove {
    direction: Direction,
    sender: Sender<Direction>,
}

impl ConditionalEventHandler for OnePushMove {
    /// In a line that has text, Alt with an arrow still moves by words.
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        (context.line().is_empty() && self.sender.send(self.direction).is_ok()).then_some(Cmd::AcceptLine)
    }
}

struct Helper {
    completions: Completions,
    /// As it stood after the last key, since rustyline keeps nothing of a line that ends in an error.
    line: RefCell<String>,
}

impl rustyline::completion::Completer for Helper {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.completions.complete(&line[..cursor]))
    }
}

impl rustyline::hint::Hinter for Helper {
    type Hint = String;

    fn hint(&self, line: &str, _: usize, _: &Context) -> Option<String> {
        line.clone_into(&mut self.line.borrow_mut());
        None
    }
}

impl rustyline::highlight::Highlighter for Helper {}
impl rustyline::validate::Validator for Helper {}
impl rustyline::Helper for Helper {}
