//! Collects findings, sums up long runs of one kind, and finds the line of each.

use super::finding::{Code, Finding, Severity};
use crate::interchange::{BrokenLink, Document, LineCounter, Referrer};
use crate::prove::Exit;
use crate::text::{clipped, printable};
use crate::world::rules::{FlagId, Place};
use crate::world::{ItemId, Kind, Obstacle, ObstacleId, RoomId, RuleId};
use std::collections::BTreeMap;

/// What a finding is about.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Subject {
    World,
    Room(RoomId),
    Exit(Exit),
    /// A one-way exit that loses the game, and the one item that it is all about.
    Drop(Exit, Option<ItemId>),
    Item(ItemId),
    Obstacle(ObstacleId),
    RemedyOf(ObstacleId),
    /// A patrol that cannot be dodged, or a guard whose remedy runs out.
    Hindrance(ObstacleId),
    Rule(RuleId),
    /// Where it is first set, or else tested, or else cleared.
    Flag(FlagId),
    /// A `never`, by its index.
    Claim(usize),
    Link(BrokenLink),
    /// An offset in the text.
    Text(usize),
}

/// What to do about a finding.
pub(super) struct Help {
    pub text: String,
    /// It names what the author probably meant.
    pub is_guess: bool,
}

impl<T: Into<String>> From<T> for Help {
    fn from(text: T) -> Self {
        Self { text: text.into(), is_guess: false }
    }
}

struct Entry {
    kind: (Severity, Code),
    subject: Subject,
    message: String,
    help: Help,
    /// How many this sums up, if it does.
    left_out: Option<usize>,
}

pub(super) struct FindingSink<'a> {
    pub document: &'a Document,
    pub wants_guesses: bool,
    most_of_a_kind: usize,
    entries: Vec<Entry>,
    /// How many there are of each kind, and the first that was left out.
    tally: BTreeMap<(Severity, Code), (usize, Option<Subject>)>,
}

impl<'a> FindingSink<'a> {
    pub fn new(document: &'a Document, most_of_a_kind: usize) -> Self {
        Self { document, wants_guesses: false, most_of_a_kind, entries: Vec::new(), tally: BTreeMap::new() }
    }

    /// `words` gives the message and the help. It is not called for a finding that is summed up.
    pub fn add<H: Into<Help>>(&mut self, code: Code, subject: Subject, words: impl FnOnce() -> (String, H)) {
        self.add_as(code.traits().1, code, subject, words);
    }

    pub fn add_as<H: Into<Help>>(
        &mut self,
        severity: Severity,
        code: Code,
        subject: Subject,
        words: impl FnOnce() -> (String, H),
    ) {
        let (count, first_left_out) = self.tally.entry((severity, code)).or_default();
        *count += 1;
        if *count > self.most_of_a_kind {
            first_left_out.get_or_insert(subject);
        } else {
            let (message, help) = words();
            self.entries.push(Entry {
                kind: (severity, code),
                subject,
                message,
                help: help.into(),
                left_out: None,
            });
        }
    }

    /// The worst first, and within a kind in the order of noting.
    pub fn into_findings(mut self) -> Vec<Finding> {
        for (&kind, &(count, first_left_out)) in &self.tally {
            let weight = count.saturating_sub(self.most_of_a_kind);
            self.entries.extend(first_left_out.map(|subject| Entry {
                kind,
                subject,
                message: format!("and {weight} more of this kind"),
                help: "add --all to list every one".into(),
                left_out: Some(weight),
            }));
        }
        let document = self.document;
        let mut placed: Vec<_> = self
            .entries
            .into_iter()
            .enumerate()
            .map(|(order, entry)| (place(document, entry.subject), order, entry))
            .collect();
        placed.sort_by_key(|&((offset, _), ..)| offset);
        let mut lines = LineCounter::new(document.text());
        let finding = |((offset, room), order, entry): ((usize, Option<RoomId>), usize, Entry)| {
            let finding = Finding {
                code: entry.kind.1,
                severity: entry.kind.0,
                room: room.map(|room| document.world.number(room)),
                message: printable(&entry.message).into_owned(),
                help: printable(&entry.help.text).into_owned(),
                help_is_a_guess: entry.help.is_guess,
                excerpts: vec![lines.excerpt(offset, "")],
                others: Vec::new(),
                weight: entry.left_out.unwrap_or(1),
                is_summary: entry.left_out.is_some(),
                subject: entry.subject,
                mark: mark(document, entry.subject, room),
            };
            ((entry.kind, order), finding)
        };
        let mut findings: Vec<_> = placed.into_iter().map(finding).collect();
        findings.sort_by_key(|&(order, _)| order);
        findings.into_iter().map(|(_, finding)| finding).collect()
    }
}

/// The offset in the text, and the room.
fn place(document: &Document, subject: Subject) -> (usize, Option<RoomId>) {
    let world = &document.world;
    match subject {
        Subject::World => (document.layout.room_count.span.start(), None),
        Subject::Room(room) => (world.room(room).description.start(), Some(room)),
        Subject::Exit((room, direction)) | Subject::Drop((room, direction), _) => {
            (document.offset_of(Referrer::Exit(room, direction)), Some(room))
        }
        Subject::Item(item) => match world.first_place(item) {
            Place::Room(room) => (world.item(item).text.start(), Some(room)),
            Place::Carried => (document.offset_in_block(&["carried"]), None),
            Place::Offstage => (document.offset_in_block(&["offstage"]), None),
        },
        Subject::Flag(flag) => {
            let path = Vec::from_iter(world.rules().flag(flag).path().iter().map(String::as_str));
            (document.offset_in_block(&path), None)
        }
        Subject::Claim(index) => (document.offset_in_block(&["never", &index.to_string(), "if"]), None),
        Subject::Rule(rule) => (document.offset_in_block(&["rules", &rule.index().to_string()]), None),
        Subject::Obstacle(obstacle) | Subject::RemedyOf(obstacle) | Subject::Hindrance(obstacle) => {
            let Obstacle { kind, room, description, remedy_text, ref challenge, .. } =
                *world.obstacle(obstacle);
            let (number, is_remedy) =
                (&world.number(room).to_string(), matches!(subject, Subject::RemedyOf(_)));
            let offset = match (kind, world.guard_extras(obstacle)) {
                (Kind::Guard, Some((key, _))) if is_remedy && challenge.is_some() => {
                    document.offset_in_block(&["obstacle", key, "challenge"])
                }
                (Kind::Guard, _) => if is_remedy { remedy_text } else { description }.start(),
                (Kind::Lock(direction), _) => {
                    document.offset_in_block(&["room", number, "locked", direction.name(), "key"])
                }
                (Kind::Darkness, _) => document.offset_in_block(&["room", number, "light"]),
                (Kind::Patrol, _) => document.offset_in_block(&[
                    "patrol",
                    world.text(description),
                    if is_remedy { "remedy" } else { "" },
                ]),
            };
            (offset, Some(room))
        }
        Subject::Link(BrokenLink { referrer: Referrer::Exit(room, direction), .. }) => {
            place(document, Subject::Exit((room, direction)))
        }
        Subject::Link(link) => (document.offset_of(link.referrer), None),
        Subject::Text(offset) => (offset, None),
    }
}

fn mark(document: &Document, subject: Subject, room: Option<RoomId>) -> String {
    let world = &document.world;
    let thing = match subject {
        Subject::Link(link) => return link.number.to_string(),
        Subject::Exit((_, direction)) | Subject::Drop((_, direction), _) => direction.name(),
        Subject::Item(item) => world.item_name(item),
        Subject::Obstacle(obstacle) | Subject::RemedyOf(obstacle) | Subject::Hindrance(obstacle) => {
            world.obstacle_description(obstacle)
        }
        Subject::Rule(rule) => {
            let written = world.written(rule);
            written
                .phrases()
                .first()
                .or(written.name.as_ref())
                .or(written.say.as_ref())
                .map_or("", String::as_str)
        }
        Subject::Flag(flag) => world.rules().flag_name(flag),
        Subject::Claim(index) => world.extras().never[index].conditions.first().map_or("", String::as_str),
        Subject::World | Subject::Room(_) | Subject::Text(_) => "",
    };
    format!("{}\n{}", clipped(thing, 200), clipped(room.map_or("", |room| world.description(room)), 200))
}
