//! All that the page has open: one game of the world, its editor, and one of each small game.
//!
//! Every tab sees the same ones. Each has a revision, and a command made against an older revision is
//! refused, so no tab can act on what another has since changed.

use super::confined::Confined;
use super::messages::{Request, Shown, State, Table};
use super::minigame::{Choices, Minigame};
use super::revision::Revision;
use super::session::Session;
use crate::repl::{Conversation, Destination, FileTrouble, Host, Mode, Opened, Reply, Stop};
use crate::text::{Line, Role};
use crate::world::World;
use std::collections::BTreeMap;
use std::mem::replace;
use std::path::PathBuf;
use std::sync::Arc;

const NO_EDITOR: &str = "This game was published without its editor.";

pub(crate) struct Workbench {
    name: String,
    file: Option<PathBuf>,
    new_host: Box<dyn Fn() -> Host>,
    /// A published game has none.
    editor: Option<Editor>,
    /// `None` until the world is fit to be played.
    game: Option<Session>,
    minigames: BTreeMap<Table, (Minigame, Choices)>,
    /// For the next small game.
    seed: u64,
    revisions: [Revision; 5],
    /// These two change with no command to their table, so they are kept as the tabs were last told.
    was_outdated: bool,
    file_trouble: Option<FileTrouble>,
}

struct Editor {
    session: Session,
    reopen: Box<dyn Fn() -> Result<Opened, Vec<Line>>>,
}

impl Workbench {
    /// `reopen` reads the world again, for an author who quits without saving.
    pub fn new(
        name: String,
        opened: Opened,
        seed: u64,
        reopen: impl Fn() -> Result<Opened, Vec<Line>> + 'static,
        new_host: impl Fn() -> Host + 'static,
    ) -> Self {
        let mut workbench = Self::empty(name, opened.file.clone(), seed, new_host);
        let session = Session::new(Conversation::open(opened, Mode::Edit, (workbench.new_host)()), 1);
        workbench.editor = Some(Editor { session, reopen: Box::new(reopen) });
        workbench
    }

    /// With no editor, nothing need be proved before the first room is shown.
    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn for_play(
        name: String,
        world: Arc<World>,
        seed: u64,
        new_host: impl Fn() -> Host + 'static,
    ) -> Self {
        let mut workbench = Self::empty(name, None, seed, new_host);
        workbench.begin_game_of(world);
        workbench
    }

    fn empty(name: String, file: Option<PathBuf>, seed: u64, new_host: impl Fn() -> Host + 'static) -> Self {
        let world = file.clone();
        let new_host = Box::new(move || {
            let host = new_host();
            Host { files: Box::new(Confined { files: host.files, world: world.clone() }), ..host }
        });
        Self {
            name,
            file,
            new_host,
            editor: None,
            game: None,
            minigames: BTreeMap::new(),
            seed,
            revisions: [Revision::FIRST; 5],
            was_outdated: false,
            file_trouble: None,
        }
    }

    /// Turns to another world. The revisions count on, so that the page sees it as one more change.
    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn give_way_to(&mut self, other: Self) {
        let old = replace(self, other);
        (self.minigames, self.seed, self.revisions) = (old.minigames, old.seed, old.revisions);
        self.advance(Table::Play);
        let revision = self.advance(Table::Edit);
        self.editor.iter_mut().for_each(|editor| editor.session.redate(revision));
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// First begins a game if there is none, or if it has not left the start of an outdated world.
    pub(super) fn revision(&mut self, table: Table) -> u64 {
        let game = self.game.as_ref().and_then(|session| session.conversation.game());
        match table {
            Table::Play if game.is_none_or(|game| game.actions().len() == 0 && self.is_outdated()) => {
                self.begin_game()
            }
            Table::Arena | Table::Darts | Table::Pizza if !self.minigames.contains_key(&table) => {
                self.open_minigame(table, Choices::default()).expect("the usual choices make a game");
            }
            _ => {}
        }
        self.notice_news(table);
        self.revisions[table as usize].latest()
    }

    /// Whether a tab that shows this revision has seen every command.
    pub(super) fn is_current(&mut self, table: Table, shown: u64) -> bool {
        self.revision(table);
        self.revisions[table as usize].admits(shown)
    }

    /// How things stand, with what has been said since a revision.
    pub(super) fn state(&self, table: Table, since: u64) -> State<'_> {
        let session = match table {
            Table::Play => self.game.as_ref(),
            Table::Edit => self.editor.as_ref().map(|editor| &editor.session),
            _ => None,
        };
        let shown = match self.minigames.get(&table) {
            Some((minigame, choices)) => Some(Shown::Minigame { board: minigame.board(), choices }),
            None => {
                session.and_then(|session| session.conversation.view()).map(Box::new).map(Shown::Conversation)
            }
        };
        State {
            revision: self.revisions[table as usize].latest(),
            name: self.name(),
            has_file: self.file.is_some(),
            is_outdated: table == Table::Play && self.is_outdated(),
            wants_editor: false,
            entries: session.map(|session| session.entries_since(since)).unwrap_or_default(),
            view: shown,
        }
    }

    /// The error says what is wrong with the request. Returns whether the page is to turn to the editor.
    pub(super) fn obey(&mut self, table: Table, request: &Request) -> Result<bool, String> {
        if request.line.as_ref().is_some_and(|line| line.contains(['\n', '\r'])) {
            return Err("A command is one line.".into());
        }
        let outcome = match table {
            Table::Play => self.play(request),
            Table::Edit => self.edit(request).map(|()| false),
            _ => self.play_in_minigame(table, request).map(|()| false),
        };
        self.notice_news(table);
        outcome
    }

    pub(super) fn tour(&mut self, destination: Destination) -> Result<Vec<Stop>, Vec<Line>> {
        let editor = self.editor.as_mut().ok_or_else(|| vec![Line::plain(NO_EDITOR)])?;
        editor.session.conversation.tour(destination)
    }

    pub(super) fn edited_file(&self) -> Vec<u8> {
        self.editing().and_then(Conversation::edited_file).unwrap_or_default()
    }

    fn play(&mut self, request: &Request) -> Result<bool, String> {
        if request.afresh.is_some() {
            self.begin_game();
        }
        let Some(line) = &request.line else { return Ok(false) };
        let revision = self.advance(Table::Play);
        let session = self.game.as_mut().ok_or("The world cannot be played as it stands.")?;
        let mut reply = session.conversation.say(line);
        if reply.wants_editor && self.editor.is_none() {
            reply.wants_editor = false;
            reply.lines.push(Line::new(Role::Aside, NO_EDITOR));
        }
        let (wants_editor, room) = (reply.wants_editor, session.conversation.room());
        session.note(Some(line), reply, revision);
        let editor = self.editor.as_mut().filter(|_| wants_editor);
        if editor.is_some_and(|editor| editor.session.conversation.stand_in(room as u32)) {
            self.advance(Table::Edit);
        }
        Ok(wants_editor)
    }

    fn edit(&mut self, request: &Request) -> Result<(), String> {
        let Editor { session, reopen } = self.editor.as_mut().ok_or(NO_EDITOR)?;
        if let Some(room) = request.room.filter(|&room| !session.conversation.stand_in(room)) {
            return Err(format!("There is no room {room} to stand in."));
        }
        if !request.is_answer {
            session.conversation.drop_question();
        }
        let revision = self.revisions[Table::Edit as usize].advance();
        let Some(line) = &request.line else { return Ok(()) };
        let mut reply = session.conversation.say(line);
        // A page has nowhere to quit to, so the editor opens again on what is saved.
        match reply.is_last.then(reopen) {
            Some(Ok(opened)) => {
                *session = Session::new(Conversation::open(opened, Mode::Edit, (self.new_host)()), revision);
                return Ok(());
            }
            Some(Err(why)) => {
                reply = refusal(why);
                session.conversation.stay(&mut reply);
            }
            None => {}
        }
        session.note(Some(line), reply, revision);
        Ok(())
    }

    fn play_in_minigame(&mut self, table: Table, request: &Request) -> Result<(), String> {
        if let Some(choices) = &request.afresh {
            self.open_minigame(table, choices.clone())?;
        }
        if let (Some(line), Some((minigame, _))) = (&request.line, self.minigames.get_mut(&table)) {
            minigame.hear(line)?;
        }
        self.advance(table);
        Ok(())
    }

    fn open_minigame(&mut self, table: Table, choices: Choices) -> Result<(), String> {
        let minigame = match table {
            Table::Arena => Minigame::arena(&choices),
            Table::Darts => Minigame::darts(&choices, self.seed),
            _ => Minigame::pizza(&choices, self.seed),
        };
        self.minigames.insert(table, (minigame?, choices));
        self.seed = self.seed.wrapping_add(1);
        Ok(())
    }

    fn editing(&self) -> Option<&Conversation> {
        self.editor.as_ref().map(|editor| &editor.session.conversation)
    }

    fn begin_game(&mut self) {
        if let Some(world) = self.editing().and_then(Conversation::edited_world) {
            self.begin_game_of(world);
        }
    }

    fn begin_game_of(&mut self, world: Arc<World>) {
        let revision = self.advance(Table::Play);
        let opening = Conversation::play_only(world, self.editor.is_some(), (self.new_host)());
        self.game = Some(Session::new(opening, revision));
    }

    /// Whether the editor has a playable world that is not the game's.
    fn is_outdated(&self) -> bool {
        let game = self.game.as_ref().and_then(|session| session.conversation.game());
        game.zip(self.editing().and_then(Conversation::edited_world))
            .is_some_and(|(game, edited)| !game.world().has_same_source(&edited))
    }

    fn notice_news(&mut self, table: Table) {
        let has_news = match table {
            Table::Play => {
                let is_outdated = self.is_outdated();
                replace(&mut self.was_outdated, is_outdated) != is_outdated
            }
            Table::Edit => {
                let trouble = self.editing().and_then(Conversation::file_trouble);
                replace(&mut self.file_trouble, trouble) != trouble
            }
            _ => false,
        };
        if has_news {
            self.revisions[table as usize].advance_for_news();
        }
    }

    fn advance(&mut self, table: Table) -> u64 {
        self.revisions[table as usize].advance()
    }
}

fn refusal(why: Vec<Line>) -> Reply {
    let mut reply = Reply::default();
    reply
        .lines
        .push(Line::new(Role::Error, "The file cannot be opened again, so the editor stays as it was."));
    reply.lines.extend(why);
    reply.has_failed = true;
    reply
}
