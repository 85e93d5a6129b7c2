//! A line goes in and a reply comes out, whether a terminal, a pipe or a script feeds it.

use super::command::Turn;
use super::completion::Completions;
use super::edit::{Destination, Edit, FileTrouble, Stop};
use super::files::Files;
use super::play::Play;
use super::view::View;
use crate::check::Finding;
use crate::convert::{Format, Imported, Losses, read_whole};
use crate::game::{Action, Event, Game};
use crate::interchange::{Document, ReadOptions};
use crate::prove::{Allowance, Budget};
use crate::text::{Line, Role};
use crate::world::{RoomId, World};
use std::path::PathBuf;
use std::sync::Arc;

/// What a conversation is given by whatever feeds it.
pub(crate) struct Setting {
    pub files: Box<dyn Files>,
    /// Whether a person is there, who can be asked things and whose game is worth keeping.
    pub is_interactive: bool,
    /// Whether what is typed must play again the same, with nothing kept from other sittings.
    pub is_recorded: bool,
    pub budget: Allowance,
    /// The terminal's columns and rows.
    pub window: Option<(usize, usize)>,
}

impl Setting {
    pub(super) fn budget(&self) -> Budget {
        self.budget.budget()
    }

    pub(super) fn room_for_a_map(&self) -> (usize, usize) {
        self.window.map_or((100, 60), |(columns, rows)| (columns, rows.saturating_sub(3)))
    }
}

/// The world that a conversation is about.
pub(crate) struct Opened {
    pub document: Document,
    pub options: ReadOptions,
    /// Where to save it. A built-in world has no such place.
    pub file: Option<PathBuf>,
    /// The [`fingerprint`](super::fingerprint) of the file as it was read; `None` if there is none yet.
    pub on_disk: Option<u64>,
    /// The foreign file that it came from, which is never written, and what did not come with it.
    pub foreign: Option<(PathBuf, Losses)>,
}

impl Opened {
    /// With no bytes, or blank ones, the editor gets a new world. It also takes one with a room missing.
    pub fn read(
        bytes: Option<Vec<u8>>,
        file: Option<PathBuf>,
        mode: Mode,
        options: ReadOptions,
    ) -> Result<Self, Box<Finding>> {
        let format = file.as_deref().map_or(Format::Interchange, Format::of_world);
        let (is_foreign, on_disk) = (format != Format::Interchange, bytes.as_deref().map(super::fingerprint));
        let (document, losses) = match (mode, bytes) {
            (Mode::Play, bytes) => read_whole(bytes.unwrap_or_default(), format, options)?,
            (Mode::Edit, Some(bytes)) if is_foreign => {
                Imported::read(bytes, format, options).map_err(Finding::from)?.into_parts()
            }
            (Mode::Edit, bytes) => {
                let bytes = bytes.filter(|bytes| !bytes.trim_ascii().is_empty()).unwrap_or(b"0\n0\n".into());
                (Document::read_unfinished(bytes, options).map_err(Finding::from)?, Losses::default())
            }
        };
        Ok(match file {
            // The world is as good as a new one, whose interchange file is to lie beside the foreign one.
            Some(foreign) if is_foreign => Self {
                document,
                options: ReadOptions::default(),
                file: Some(foreign.with_extension(Format::Interchange.ending())),
                on_disk: None,
                foreign: Some((foreign, losses)),
            },
            file => Self { document, options, file, on_disk, foreign: None },
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    Edit,
}

/// What one mode asks of the other.
pub(super) enum Switch {
    ToEditor,
    /// Tries the world, as if these actions had been played.
    ToTrial(Option<Vec<Action>>),
    /// The editor is to carry out this line, and play then goes on.
    ForEditor(String),
}

#[derive(Default)]
pub(crate) struct Reply {
    pub lines: Vec<Line>,
    /// What happened in play, each with the room that the player stood in. A trial reports none.
    pub events: Vec<(RoomId, Event)>,
    /// Nothing more is to be said.
    pub is_last: bool,
    /// The editor refused the command. A mistake in play is no failure.
    pub has_failed: bool,
    /// What was done, as commands that need no terminal and no saved game, if the line was not that.
    pub on_one_line: Option<Vec<String>>,
    /// The player asked for the editor, and this conversation has none.
    pub wants_editor: bool,
    pub(super) switch: Option<Switch>,
}

pub(crate) struct Prompt {
    pub line: Line,
    /// Text to start the answer with.
    pub initial: String,
}

enum Stage {
    /// A game, and the world as it was opened, in case the player turns author.
    Playing(Play, Option<Box<Opened>>),
    /// The editor, and the game that was left for it.
    Editing(Box<Edit>, Option<Play>),
    /// A game, and the editor to go back to.
    Trying(Play, Box<Edit>),
}

pub(crate) struct Conversation {
    /// Empty only in the middle of a switch.
    stage: Option<Stage>,
    pub setting: Setting,
}

impl Conversation {
    /// Also returns what is said before the first command.
    pub fn open(opened: Opened, mode: Mode, mut setting: Setting) -> (Self, Reply) {
        let mut reply = Reply::default();
        let turn = &mut Turn::new("", &mut reply, &mut setting);
        let stage = match mode {
            Mode::Play => {
                Stage::Playing(Play::begin(opened.document.world.clone(), turn), Some(Box::new(opened)))
            }
            Mode::Edit => Stage::Editing(Box::new(Edit::begin(opened, None, turn)), None),
        };
        (Self { stage: Some(stage), setting }, reply)
    }

    /// A game of a world whose editor is in another conversation.
    pub fn play_only(world: Arc<World>, mut setting: Setting) -> (Self, Reply) {
        let mut reply = Reply::default();
        let play = Play::begin(world, &mut Turn::new("", &mut reply, &mut setting));
        (Self { stage: Some(Stage::Playing(play, None)), setting }, reply)
    }

    pub fn say(&mut self, line: &str) -> Reply {
        let mut reply = Reply::default();
        let turn = &mut Turn::new(line, &mut reply, &mut self.setting);
        match &mut self.stage {
            Some(Stage::Playing(play, _) | Stage::Trying(play, _)) => play.hear(turn),
            Some(Stage::Editing(edit, _)) => edit.hear(turn),
            None => {}
        }
        if let Some(switch) = turn.reply.switch.take() {
            self.stage = self.stage.take().map(|stage| stage.switched(switch, turn));
        }
        reply
    }

    /// The input has ended. At a terminal the reply may be a question, and then it goes on.
    pub fn leave(&mut self) -> Reply {
        let mut reply = Reply::default();
        let turn = &mut Turn::new("", &mut reply, &mut self.setting);
        self.stage = match self.stage.take() {
            Some(Stage::Editing(mut edit, _) | Stage::Trying(_, mut edit)) => {
                edit.leave(turn);
                Some(Stage::Editing(edit, None))
            }
            Some(Stage::Playing(mut play, opened)) if turn.setting.is_interactive => {
                play.hear(&mut Turn::new("quit", turn.reply, turn.setting));
                Some(Stage::Playing(play, opened))
            }
            stage => stage,
        };
        reply
    }

    /// A script has failed. It is its own record of the edits, so no draft of them is kept.
    pub fn abandon(&mut self) {
        if let Some(Stage::Editing(edit, _) | Stage::Trying(_, edit)) = &mut self.stage {
            edit.drop_draft(&mut self.setting);
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.stage {
            Some(Stage::Playing(play, _) | Stage::Trying(play, _)) => Some(play.game()),
            _ => None,
        }
    }

    /// The number of the room in which the player or the author stands.
    pub fn room(&self) -> i32 {
        match &self.stage {
            Some(Stage::Editing(edit, _)) => edit.room(),
            _ => self.game().map_or(0, room_number),
        }
    }

    pub fn is_editing(&self) -> bool {
        matches!(self.stage, Some(Stage::Editing(..)))
    }

    pub fn is_asking(&self) -> bool {
        matches!(&self.stage, Some(Stage::Editing(edit, _)) if edit.is_asking())
    }

    pub fn drop_question(&mut self) {
        if let Some(Stage::Editing(edit, _)) = &mut self.stage {
            edit.drop_question();
        }
    }

    pub fn prompt(&self) -> Prompt {
        let line = match &self.stage {
            Some(Stage::Editing(edit, _)) => return edit.prompt(),
            Some(Stage::Trying(play, _)) if play.is_trial() => Line::row(Role::Aside, "play"),
            _ => Line::default(),
        };
        Prompt { line: line.and(Role::Command, "> "), initial: String::new() }
    }

    pub fn completions(&self) -> Completions {
        match &self.stage {
            Some(Stage::Playing(play, _) | Stage::Trying(play, _)) => play.completions(&self.setting),
            Some(Stage::Editing(edit, _)) if !edit.is_asking() => edit.completions(&self.setting),
            _ => Completions::default(),
        }
    }
}

/// For a front end that shows more than the replies.
impl Conversation {
    pub fn view(&self) -> Option<View> {
        Some(match self.stage.as_ref()? {
            Stage::Playing(play, _) | Stage::Trying(play, _) => View::Play(play.view(&self.setting)),
            Stage::Editing(edit, _) => View::Edit(edit.view(&self.setting)),
        })
    }

    /// The world as the editor now has it, if it can be played.
    pub fn edited_world(&self) -> Option<Arc<World>> {
        Some(self.edit()?.new_game().ok()?.world().clone())
    }

    pub fn edited_file(&self) -> Option<Vec<u8>> {
        Some(self.edit()?.to_bytes())
    }

    pub fn file_trouble(&self) -> Option<FileTrouble> {
        self.edit()?.file_trouble(&self.setting)
    }

    /// The author has quit, but the front end cannot let the editor go.
    pub fn stay(&mut self, reply: &mut Reply) {
        if let Some(Stage::Editing(edit, _)) = &mut self.stage {
            edit.stay(&mut Turn::new("", reply, &mut self.setting));
        }
    }

    /// Whether the author now stands in the room with this number.
    pub fn stand_in(&mut self, number: u32) -> bool {
        match &mut self.stage {
            Some(Stage::Editing(edit, _)) => edit.stand_in(number),
            _ => false,
        }
    }

    pub fn tour(&mut self, destination: Destination) -> Result<Vec<Stop>, Vec<Line>> {
        match &self.stage {
            Some(Stage::Editing(edit, _) | Stage::Trying(_, edit)) => {
                edit.tour(destination, &mut self.setting)
            }
            _ => Err(Vec::new()),
        }
    }

    fn edit(&self) -> Option<&Edit> {
        match &self.stage {
            Some(Stage::Editing(edit, _) | Stage::Trying(_, edit)) => Some(edit),
            _ => None,
        }
    }
}

impl Stage {
    fn switched(self, switch: Switch, turn: &mut Turn) -> Self {
        match (self, switch) {
            (stage @ Self::Playing(_, None), Switch::ToEditor) => {
                turn.reply.wants_editor = true;
                stage
            }
            (Self::Playing(play, Some(opened)), Switch::ToEditor) => Self::Editing(
                Box::new(Edit::begin(*opened, Some(room_number(play.game())), turn)),
                Some(play),
            ),
            (Self::Trying(play, mut edit), Switch::ToEditor) => {
                edit.come_back(room_number(play.game()), turn);
                Self::Editing(edit, (!play.is_trial()).then_some(play))
            }
            (Self::Trying(play, mut edit), Switch::ForEditor(line)) => {
                edit.hear(&mut Turn::new(&line, turn.reply, turn.setting));
                if edit.is_asking() { Self::Editing(edit, None) } else { Self::Trying(play, edit) }
            }
            // A player who only looked into the editor gets their game back.
            (Self::Editing(edit, Some(play)), Switch::ToTrial(None))
                if play.game().world().has_same_source(edit.world()) =>
            {
                turn.remark("The world is unchanged, so your game goes on.");
                play.show_room(turn);
                Self::Trying(play, edit)
            }
            (Self::Editing(edit, _), Switch::ToTrial(prelude)) => Self::Trying(
                Play::begin_trial(edit.world().clone(), &prelude.unwrap_or_default(), turn),
                edit,
            ),
            (stage, _) => stage,
        }
    }
}

fn room_number(game: &Game) -> i32 {
    game.world().number(game.room()) as i32
}
