//! What runs in a published file's worker: the page's handler, and what the command line does for a server.

use super::publication::Publication;
use super::shelf::Shelf;
use super::store::{Changes, Folder, Store};
use crate::interchange::ReadOptions;
use crate::prove::{Allowance, Watcher};
use crate::repl::{Host, Mode, Opened, finding_lines};
use crate::text::Line;
use crate::web::handler::{self, Answer};
use crate::web::workbench::Workbench;
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Deserialize)]
struct Message {
    address: String,
    body: Option<String>,
    /// In milliseconds since 1970.
    now: u64,
    /// What other tabs have stored. The first message has all that is stored.
    changes: Changes,
}

#[derive(Serialize)]
struct Reply {
    status: u16,
    body: String,
    changes: Changes,
}

/// The world that the editor is to turn to.
#[derive(Deserialize)]
struct Choice {
    name: String,
    /// In base64. Without them, it is one that is kept already.
    bytes: Option<String>,
}

/// Public only so that the crate with the WebAssembly exports can call it.
pub struct Engine {
    store: Store,
    wants_stop: fn() -> bool,
    sitting: Option<Sitting>,
}

struct Sitting {
    publication: Publication,
    workbench: Workbench,
}

impl Engine {
    /// A search asks `wants_stop` now and then.
    pub fn new(wants_stop: fn() -> bool) -> Self {
        Self { store: Store::default(), wants_stop, sitting: None }
    }

    /// Both are JSON. The first message is for the address `open`, and has the publication for its body.
    pub fn answer(&mut self, message: &[u8]) -> Vec<u8> {
        let answer = serde_json::from_slice(message).map_err(Answer::refusal).and_then(|it| self.route(it));
        let Answer { status, body, .. } = answer.unwrap_or_else(|refusal| refusal);
        let body = String::from_utf8_lossy(&body).into_owned();
        Answer::json(&Reply { status, body, changes: self.store.take_changes() }).body
    }

    fn route(&mut self, Message { address, body, now, changes }: Message) -> Result<Answer, Answer> {
        self.store.catch_up(changes, now);
        let Some(mut sitting) = self.sitting.take() else {
            return self.open(&body.unwrap_or_default(), now);
        };
        let answer = match (address.as_str(), body.as_deref()) {
            ("worlds", None) => Ok(Answer::json(&self.shelf().names())),
            ("worlds", Some(choice)) if sitting.publication.has_editor => self.turn_to(choice, &mut sitting),
            ("publication", None) => sitting.publish(),
            (address, body) => Ok(handler::answer(&mut sitting.workbench, address, body)),
        };
        self.sitting = Some(sitting);
        answer
    }

    fn open(&mut self, publication: &str, now: u64) -> Result<Answer, Answer> {
        let mut publication: Publication = serde_json::from_str(publication).map_err(Answer::refusal)?;
        let seed = *publication.seed.get_or_insert(now);
        let workbench = if publication.has_editor {
            self.edit(&self.shelf().first_to_open(&publication), &publication)?
        } else {
            let bytes = publication.world.clone().into_bytes();
            let opened = Opened::read(Some(bytes), None, Mode::Play, reading(publication.base))
                .map_err(|why| refusal(finding_lines(&publication.name, &why)))?;
            let new_host = self.hosts("game", &publication);
            Workbench::for_play(publication.name.clone(), opened.document.world, seed, new_host)
        };
        self.sitting = Some(Sitting { publication, workbench });
        Ok(Answer::text(Answer::NO_CONTENT, ""))
    }

    /// The answer says what a world in another format lost on its way in.
    fn turn_to(&self, choice: &str, sitting: &mut Sitting) -> Result<Answer, Answer> {
        let Choice { mut name, bytes } = serde_json::from_str(choice).map_err(Answer::refusal)?;
        let mut losses = Vec::new();
        if let Some(bytes) = bytes {
            let mut bytes = BASE64_STANDARD.decode(bytes).map_err(Answer::refusal)?;
            let opened = read(&name, Some(bytes.clone()), None).map_err(refusal)?;
            if let Some((_, lost)) = opened.foreign {
                (bytes, losses) = (opened.document.to_bytes(), lost.lines());
            }
            name = self.shelf().add(&name, &bytes);
        }
        sitting.workbench.give_way_to(self.edit(&name, &sitting.publication)?);
        Ok(Answer::text(Answer::OK, in_words(losses)))
    }

    fn edit(&self, name: &str, publication: &Publication) -> Result<Workbench, Answer> {
        let (shelf, file, base) = (self.shelf(), name.to_owned(), publication.base_of(name));
        let reopen = move || read(&file, shelf.read(&file), base);
        let opened = reopen().map_err(refusal)?;
        self.shelf().note_open(name);
        let seed = publication.seed.unwrap_or_default();
        Ok(Workbench::new(name.to_owned(), opened, seed, reopen, self.hosts(name, publication)))
    }

    fn hosts(&self, world: &str, publication: &Publication) -> impl Fn() -> Host + use<> {
        let (store, world) = (self.store.clone(), world.to_owned());
        let watcher = Some(Watcher { on_progress: |_| {}, wants_stop: self.wants_stop });
        let budget = Allowance { steps: publication.budget, watcher };
        move || Host {
            files: Box::new(Folder { store: store.clone(), world: world.clone() }),
            is_interactive: true,
            is_recorded: false,
            budget,
            window: None,
            show_meanwhile: None,
        }
    }

    fn shelf(&self) -> Shelf {
        Shelf(self.store.clone())
    }
}

impl Sitting {
    /// What a file needs in order to be a game of the world as the editor now has it.
    fn publish(&self) -> Result<Answer, Answer> {
        let name = self.workbench.name();
        let base = self.publication.base_of(name);
        let opened = Opened::read(Some(self.workbench.edited_file()), None, Mode::Play, reading(base))
            .map_err(|why| refusal(finding_lines(name, &why)))?;
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let game = Publication::of_game(&opened.document, &stem, base, self.publication.budget);
        Ok(Answer::text(Answer::OK, game.to_script()))
    }
}

impl Publication {
    /// What was said of the world that came with the file holds for no other.
    fn base_of(&self, name: &str) -> Option<u32> {
        self.base.filter(|_| name == self.name)
    }
}

fn reading(base: Option<u32>) -> ReadOptions {
    ReadOptions { base, ..ReadOptions::default() }
}

fn read(name: &str, bytes: Option<Vec<u8>>, base: Option<u32>) -> Result<Opened, Vec<Line>> {
    Opened::read(bytes, Some(name.into()), Mode::Edit, reading(base)).map_err(|why| finding_lines(name, &why))
}

fn refusal(why: Vec<Line>) -> Answer {
    Answer::refusal(in_words(why))
}

fn in_words(lines: Vec<Line>) -> String {
    lines.iter().map(Line::to_string).collect::<Vec<_>>().join("\n")
}
