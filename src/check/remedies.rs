//! Findings about obstacles and their remedies.

use super::finding::{Code, Severity};
use super::sink::{FindingSink, Help, Subject};
use super::wording::Wording;
use crate::prove::Prover;
use crate::text::english::the;
use crate::text::{clipped, nearest};
use crate::world::{Control, ItemId, NameId, ObstacleId, Pathfinder, RoomId, Span, World};
use foldhash::HashSet;

/// For each name, the first item or treasure that has it.
pub(crate) struct ItemsByName(Vec<Option<ItemId>>);

impl ItemsByName {
    pub fn new(world: &World) -> Self {
        let mut items_by_name = vec![None; world.names().len()];
        for item in world.items_and_treasures() {
            items_by_name[world.item(item).name.index()].get_or_insert(item);
        }
        Self(items_by_name)
    }

    pub fn of(&self, name: NameId) -> Option<ItemId> {
        self.0[name.index()]
    }
}

/// The item that a remedy with no item was most likely meant to be.
pub(crate) fn likely_remedy(world: &World, obstacle: ObstacleId) -> Option<ItemId> {
    const LONGEST_COMPARED: usize = 500;
    let wanted = world.names().folded(world.obstacle(obstacle).remedy);
    // Names are compared word by word, which would be slow for huge ones.
    let is_short = |name: &str| name.len().max(wanted.len()) <= LONGEST_COMPARED;
    let names = || {
        world
            .items_and_treasures()
            .map(|item| (world.folded_name(item), item))
            .filter(|(name, _)| is_short(name))
    };
    let has_all_words_of =
        |whole: &str, part: &str| part.split(' ').all(|word| whole.split(' ').any(|other| other == word));
    nearest(wanted, names()).or_else(|| {
        names()
            .find(|(name, _)| has_all_words_of(name, wanted) || has_all_words_of(wanted, name))
            .map(|(_, item)| item)
    })
}

pub(super) fn missing(
    sink: &mut FindingSink,
    obstacles: &[ObstacleId],
    bars_the_win: &dyn Fn(ObstacleId) -> bool,
) {
    // Each suggestion looks at every item.
    const MOST_COMPARISONS: usize = 200_000;
    let world = &*sink.document.world;
    let words = Wording(world);
    let mut suggestions_left = if sink.wants_guesses {
        1 + MOST_COMPARISONS / (1 + world.items().len() + world.treasures().len())
    } else {
        0
    };
    for &obstacle in obstacles {
        if let Some(terms) = world.terms(obstacle) {
            sink.add(Code::UnmeetableChallenge, Subject::RemedyOf(obstacle), || {
                let message = format!("no play can meet the terms of {}: {terms}", words.obstacle(obstacle));
                (message, "ask for less, or allow more tries")
            });
            continue;
        }
        let severity = if bars_the_win(obstacle) { Severity::Error } else { Severity::Warning };
        sink.add_as(severity, Code::MissingRemedy, Subject::RemedyOf(obstacle), || {
            let likely = if suggestions_left > 0 { likely_remedy(world, obstacle) } else { None };
            suggestions_left = suggestions_left.saturating_sub(1);
            let help = likely.map_or("put an item of that name in a room before it".into(), |item| {
                let (name, room) = (clipped(world.item_name(item), 60), words.room(world.item(item).room));
                Help { text: format!("did you mean \"{name}\" ({room})?"), is_guess: true }
            });
            (
                format!(
                    "{} needs \"{}\", but no item has that name",
                    words.obstacle(obstacle),
                    words.remedy(obstacle)
                ),
                help,
            )
        });
    }
}

/// A classic program compares whole lines, so for it the spaces round a name count too.
pub(super) fn loose(sink: &mut FindingSink, items_by_name: &ItemsByName, classic: bool) {
    let document = sink.document;
    let world = &*document.world;
    let spelling = |text: Span| if classic { document.line_around(text) } else { world.text(text) };
    let mut unmatched: HashSet<_> =
        world.obstacles().map(|obstacle| spelling(world.obstacle(obstacle).remedy_text)).collect();
    for item in world.items_and_treasures() {
        unmatched.remove(spelling(world.item(item).text));
    }
    for obstacle in world.obstacles() {
        let (name, remedy) =
            (world.obstacle(obstacle).remedy, spelling(world.obstacle(obstacle).remedy_text));
        let Some(item) = items_by_name.of(name).filter(|_| unmatched.contains(remedy)) else { continue };
        sink.add(
            if classic { Code::NotPortable } else { Code::LooseRemedy },
            Subject::RemedyOf(obstacle),
            || {
                let (room, item) =
                    (Wording(world).room(world.item(item).room), spelling(world.item(item).text));
                let message = format!(
                    "the remedy \"{}\" matches the item \"{}\" ({room}) only loosely",
                    clipped(remedy, 60),
                    clipped(item, 60)
                );
                (message, "spell the two alike, since other programs will not match them")
            },
        );
    }
}

/// In a world that can be won: the obstacles that can never be passed, and those that need not be.
pub(super) fn idle(
    sink: &mut FindingSink,
    items_by_name: &ItemsByName,
    prover: &Prover,
    bypassed: &[ObstacleId],
) {
    let world = &*sink.document.world;
    let words = Wording(world);
    let mut paths = Pathfinder::new(world);
    for &obstacle in bypassed.iter().filter(|&&obstacle| prover.may_meet(obstacle)) {
        let (room, remedy) = (world.obstacle(obstacle).room, world.obstacle(obstacle).remedy);
        let item = items_by_name.of(remedy);
        if world.obstacle(obstacle).can_be_beaten() || (item.is_some() && prover.may_obtain(remedy)) {
            sink.add(Code::BypassedObstacle, Subject::Obstacle(obstacle), || {
                let is_open = |room| {
                    world.obstacles_in(room).iter().all(|guard| bypassed.binary_search(guard).is_err())
                };
                let (why, help) = match way_round(world, &mut paths, room, is_open) {
                    Some(way) => (
                        format!(": {way} goes round it"),
                        "if it is meant to bar the way, remove an exit of the way round",
                    ),
                    None => (
                        String::new(),
                        "if it is meant to matter, put a treasure or a needed remedy behind it",
                    ),
                };
                (format!("the world can be won without passing {}{why}", words.obstacle(obstacle)), help)
            });
        } else if let Some(item) = item {
            sink.add(Code::LockedRemedy, Subject::Item(item), || {
                let message = format!(
                    "{} can never be had, so {} can never be passed",
                    words.item(item),
                    words.obstacle(obstacle)
                );
                (message, format!("move {} to a room that a player can reach", the(world.item_name(item))))
            });
        }
    }
}

/// A short walk from one side of a room to another that keeps out of it.
fn way_round(
    world: &World,
    paths: &mut Pathfinder,
    room: RoomId,
    is_open: impl Fn(RoomId) -> bool,
) -> Option<String> {
    const MOST_MOVES: u32 = 6;
    let start = world.entrances(room).map(|(side, _)| side).filter(|&side| is_open(side)).min()?;
    let way = paths.search(
        start,
        |_| false,
        |next, moves| match next {
            _ if moves > MOST_MOVES || !is_open(next) => Control::Avoid,
            _ if world.leads_to(room, next) => Control::Arrive,
            _ => Control::Pass,
        },
    )?;
    let way: Vec<_> = way.iter().map(|direction| direction.name()).collect();
    Some(format!("{} from {}", way.join(", "), Wording(world).room(start)))
}
