//! What an author sees: the verdict, the findings, the map, and the room in which they stand.

use super::Edit;
use super::extras_view::ExtrasView;
use super::listing::{self, Field};
use super::proving::advice;
use super::recovery::Offer;
use super::rule_view::RulebookView;
use super::storage::FileTrouble;
use crate::arcade::Terms;
use crate::check::{DeadEnds, Finding, Verdict};
use crate::draw::{Chart, Sheet};
use crate::repl::findings::with_verdicts;
use crate::repl::host::Host;
use crate::text::Line;
use crate::text::english::capitalized;
use crate::world::extras::Lock;
use crate::world::{Direction, ItemId, ObstacleId, RoomId, World};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct EditView {
    /// The file does not hold this world, whichever of the two has changed.
    is_unsaved: bool,
    file_trouble: Option<FileTrouble>,
    /// The offer of edits that another sitting left unsaved.
    draft: Option<Offer>,
    verdict: Line,
    can_be_won: bool,
    has_dead_end: bool,
    findings: Vec<FindingView>,
    directions: Vec<&'static str>,
    /// A prompt, and the text to start the answer with.
    question: Option<[String; 2]>,
    /// Both are missing from a world with no rooms yet.
    room: Option<RoomView>,
    map: Option<Sheet>,
    rulebook: RulebookView,
    extras: ExtrasView,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Finding"))]
struct FindingView {
    code: &'static str,
    severity: String,
    room: Option<u32>,
    message: String,
    help: String,
    /// `None` until the command `fix` has looked for them.
    fixes: Option<Vec<FixView>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Fix"))]
struct FixView {
    command: String,
    words: String,
    verdict: Line,
}

/// Its texts are as the file has them, since they come back in edits.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Room"))]
struct RoomView {
    number: u32,
    is_start: bool,
    description: String,
    name: Option<String>,
    /// The item without which it is dark.
    light: Option<String>,
    /// Each with the room that it leads to, and its key if it is locked.
    exits: Vec<(&'static str, u32, Option<String>)>,
    /// Each exit whose lock has conditions, with those, and whether it is hidden.
    gates: Vec<(&'static str, Vec<String>, bool)>,
    /// The conditions while which it is dark, and those unless which it is.
    dark: Vec<String>,
    lit: Vec<String>,
    items: Vec<String>,
    /// The names of the items here that cannot be taken.
    fixed: Vec<String>,
    /// Each with its description, remedy and two texts, and then its game if it is a challenge.
    obstacles: Vec<([String; 4], Option<&'static str>)>,
    treasures: Vec<String>,
    /// All the extras here in words, by what they belong to.
    extras: Vec<(String, Vec<Field>)>,
}

impl Edit {
    pub fn view(&self, host: &Host) -> EditView {
        let file_trouble = self.file_trouble(host);
        let (report, here) = (self.editor.report(), self.here().ok());
        EditView {
            is_unsaved: self.is_unsaved() || self.storage.on_disk.is_none() || file_trouble.is_some(),
            file_trouble,
            draft: self.recovery.offer,
            verdict: here
                .map_or(Line::plain("There are no rooms yet."), |_| with_verdicts(Line::plain(""), report)),
            can_be_won: report.winnable() == Some(Verdict::Yes),
            has_dead_end: report.dead_ends() == Some(DeadEnds::Found),
            findings: report.findings().iter().map(|finding| self.finding_view(finding)).collect(),
            directions: Direction::all().map(Direction::name).collect(),
            question: self.question.as_ref().map(|asked| [asked.prompt.clone(), asked.initial.clone()]),
            room: here.map(|room| self.room_view(room)),
            map: here.map(|_| Chart::of_world(self.world(), here).sheet()),
            rulebook: self.rulebook_view(),
            extras: ExtrasView::of(self.world(), here),
        }
    }

    /// The file, as `save` would write it. What that would refuse comes as UTF-8, so that nothing is lost.
    pub fn to_bytes(&self) -> Vec<u8> {
        let document = self.editor.document();
        self.storage.bytes_of(document).unwrap_or_else(|_| document.to_bytes())
    }

    /// Goes to a room without a word, as a click on the map does.
    pub fn stand_in(&mut self, number: u32) -> bool {
        let exists = self.world().room_numbered(number.into()).is_some();
        if exists {
            self.editor.here = number as i32;
        }
        exists
    }

    fn finding_view(&self, finding: &Finding) -> FindingView {
        let fixes = self.fixes.as_ref().map(|fixes| {
            let own = (1..).zip(fixes).filter(|(_, fix)| fix.finding.is_like(finding));
            own.map(|(number, fix)| FixView {
                command: format!("fix {number}"),
                words: capitalized(&fix.words()),
                verdict: with_verdicts(Line::plain(""), &fix.report),
            })
            .collect()
        });
        FindingView {
            code: finding.code(),
            severity: finding.severity().to_string(),
            room: finding.room(),
            message: capitalized(finding.message()),
            help: capitalized(advice(self.world(), finding)),
            fixes,
        }
    }

    fn room_view(&self, room: RoomId) -> RoomView {
        let world = self.world();
        let names = |items: &[ItemId]| items.iter().map(|&item| world.item_name(item).to_owned()).collect();
        let texts =
            [World::obstacle_description, World::written_remedy, World::failure_text, World::success_text];
        let obstacle = |&guard: &ObstacleId| {
            let terms = world.terms(guard);
            (texts.map(|text| text(world, guard).to_owned()), terms.map(Terms::game))
        };
        let extras = world.room_extras(room);
        let key = |direction| extras.locked.get(&direction).and_then(|lock| lock.key.clone());
        let gate =
            |(way, lock): (&Direction, &Lock)| Some((way.name(), lock.conditions.clone()?, lock.hidden));
        RoomView {
            number: world.number(room),
            is_start: room == World::START,
            description: world.description(room).to_owned(),
            name: extras.name.clone(),
            light: extras.light.clone(),
            exits: world.exits(room).map(|(way, to)| (way.name(), world.number(to), key(way))).collect(),
            gates: extras.locked.iter().filter_map(gate).collect(),
            dark: extras.dark.clone().unwrap_or_default(),
            lit: extras.lit.clone().unwrap_or_default(),
            fixed: names(&Vec::from_iter(
                world.room(room).items.iter().copied().filter(|&item| world.is_fixed(item)),
            )),
            items: names(&world.room(room).items),
            obstacles: world.obstacles_in(room).iter().map(obstacle).collect(),
            treasures: names(world.treasures_in(room)),
            extras: extras_in(world, room),
        }
    }
}

fn extras_in(world: &World, room: RoomId) -> Vec<(String, Vec<Field>)> {
    let own = ("This room", listing::of_room(world.room_extras(room)));
    let items = world
        .things_in(room)
        .map(|item| (world.item_name(item), listing::of_item(world.item_extras(world.item(item).name))));
    let guards = world.obstacles_in(room).iter().filter_map(|&guard| world.guard_extras(guard));
    let guards = guards.map(|(name, extras)| (name.as_str(), listing::of_obstacle(extras)));
    let patrols = world
        .extras()
        .patrols
        .iter()
        .filter(|(_, patrol)| patrol.route.contains(&(world.number(room) as i32)));
    let patrols = patrols.map(|(name, patrol)| (name.as_str(), listing::of_patrol(patrol)));
    let all = [own].into_iter().chain(items).chain(guards).chain(patrols);
    all.filter(|(_, fields)| !fields.is_empty()).map(|(owner, fields)| (owner.to_owned(), fields)).collect()
}
