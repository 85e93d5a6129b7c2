//! A line goes in and a reply comes out, whether a terminal, a pipe or a script feeds it.

use super::command::Turn;
use super::completion::Completions;
use super::edit::{Destination, Edit, FileTrouble, Stop};
use super::host::Host;
use super::opened::{Mode, Opened};
use super::play::Play;
use super::reply::{Prompt, Reply, Switch};
use super::view::View;
use crate::game::Game;
use crate::text::{Line, Role};
use crate::world::World;
use std::sync::Arc;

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
    pub host: Host,
}

impl Conversation {
    /// Also returns what is said before the first command.
    pub fn open(opened: Opened, mode: Mode, mut host: Host) -> (Self, Reply) {
        let mut reply = Reply::default();
        let turn = &mut Turn::new("", &mut reply, &mut host);
        let stage = match mode {
            Mode::Play => {
                Stage::Playing(Play::begin(opened.document.world.clone(), turn), Some(Box::new(opened)))
            }
            Mode::Edit => Stage::Editing(Box::new(Edit::begin(opened, None, turn)), None),
        };
        (Self { stage: Some(stage), host }, reply)
    }

    /// A game of a world whose editor is in another conversation, if it has one.
    pub fn play_only(world: Arc<World>, has_editor: bool, mut host: Host) -> (Self, Reply) {
        let mut reply = Reply::default();
        let mut play = Play::begin(world, &mut Turn::new("", &mut reply, &mut host));
        play.has_editor = has_editor;
        (Self { stage: Some(Stage::Playing(play, None)), host }, reply)
    }

    /// A copy of the game that is being played, with no editor to turn to. If none is, the copy answers nothing.
    pub fn fork_game(&self, host: Host) -> Self {
        let stage = match &self.stage {
            Some(Stage::Playing(play, _)) => Some(Stage::Playing(play.clone(), None)),
            _ => None,
        };
        Self { stage, host }
    }

    pub fn say(&mut self, line: &str) -> Reply {
        let mut reply = Reply::default();
        let turn = &mut Turn::new(line, &mut reply, &mut self.host);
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
        let turn = &mut Turn::new("", &mut reply, &mut self.host);
        self.stage = match self.stage.take() {
            Some(Stage::Editing(mut edit, _) | Stage::Trying(_, mut edit)) => {
                edit.leave(turn);
                Some(Stage::Editing(edit, None))
            }
            Some(Stage::Playing(mut play, opened)) if turn.host.is_interactive => {
                let _ = play.quit(turn);
                Some(Stage::Playing(play, opened))
            }
            stage => stage,
        };
        reply
    }

    /// A script has failed. It is its own record of the edits, so no draft of them is kept.
    pub fn abandon(&mut self) {
        if let Some(Stage::Editing(edit, _) | Stage::Trying(_, edit)) = &mut self.stage {
            edit.drop_draft(&mut self.host);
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
            Some(Stage::Playing(play, _) | Stage::Trying(play, _)) => play.completions(&self.host),
            Some(Stage::Editing(edit, _)) => edit.completions(&self.host),
            None => Completions::default(),
        }
    }
}

/// For a front end that shows more than the replies.
impl Conversation {
    pub fn view(&self) -> Option<View> {
        Some(match self.stage.as_ref()? {
            Stage::Playing(play, _) | Stage::Trying(play, _) => View::Play(play.view(&self.host).into()),
            Stage::Editing(edit, _) => View::Edit(edit.view(&self.host).into()),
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
        self.edit()?.file_trouble(&self.host)
    }

    /// The author has quit, but the front end cannot let the editor go.
    pub fn stay(&mut self, reply: &mut Reply) {
        if let Some(Stage::Editing(edit, _)) = &mut self.stage {
            edit.stay(&mut Turn::new("", reply, &mut self.host));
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
            Some(Stage::Editing(edit, _) | Stage::Trying(_, edit)) => edit.tour(destination, &mut self.host),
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
            (Self::Trying(play, mut edit), Switch::SaveWorld { verb, arguments }) => {
                edit.save_from_trial(&mut turn.handed_to(verb, &arguments));
                if edit.is_asking() { Self::Editing(edit, None) } else { Self::Trying(play, edit) }
            }
            (Self::Trying(play, mut edit), Switch::MakeRule { phrase, parts }) => {
                edit.rule_from_trial(room_number(play.game()), &phrase, &mut turn.handed_to("rule", &parts));
                Self::Editing(edit, None)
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
