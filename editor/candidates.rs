//! Small edits that might mend a finding, likeliest first. Whether they do is for `fix` to prove.

use super::extra_candidates::ExtraChange;
use super::operations::Thing;
use super::rule_candidates::RuleChange;
use super::rule_operations::Start;
use crate::check::{Code, Finding, Subject, likely_remedy};
use crate::game::Game;
use crate::interchange::{Document, Outline, Referrer};
use crate::prove::{Exit, Prover};
use crate::text::english::the;
use crate::world::rules::Place;
use crate::world::{Control, Direction, ItemId, ObstacleId, Pathfinder, RoomId, World};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Change {
    Exit(i32, Direction, Option<i32>),
    Move(Thing, i32),
    Remedy(usize, String),
    Rename(Thing, String),
    /// An item that starts offstage, by its name, to a room.
    Onstage(String, i32),
    Item(i32, String),
    Treasure(i32, String),
    Extra(ExtraChange),
    Rule(RuleChange),
    WriteNumbers,
}

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub words: String,
    pub changes: Vec<Change>,
}

impl Change {
    pub fn apply<'a>(&'a self, outline: &mut Outline<'a>) {
        match self {
            Self::Exit(room, direction, to) => outline.room(*room).set_exit(*direction, *to),
            Self::Move(thing, to) => outline.move_thing(*thing, *to),
            Self::Remedy(obstacle, name) => outline.obstacles[*obstacle].text.remedy = name,
            Self::Rename(thing, name) => outline.set_text(*thing, name),
            Self::Onstage(name, room) => {
                outline.remove_item(name, Start::Offstage);
                outline.put_item(name, Start::Room(*room));
            }
            Self::Item(room, name) => outline.add_item(*room, name),
            Self::Treasure(room, text) => outline.add_treasure(*room, text),
            Self::Extra(change) => change.apply(outline),
            Self::Rule(change) => change.apply(outline),
            Self::WriteNumbers => {}
        }
    }
}

pub(super) fn candidates(document: &Document, finding: &Finding) -> Vec<Candidate> {
    let mut ideas = Ideas { document, world: &document.world, found: Vec::new() };
    let world = ideas.world;
    match (finding.code, finding.subject) {
        (Code::MissingRoom, Subject::Link(link)) => ideas.redirect(link.number),
        (Code::AmbiguousBase | Code::MixedNumbering, _) => {
            ideas.add("write each room's number in".into(), vec![Change::WriteNumbers])
        }
        (Code::NoTreasure, _) => {
            let room = ideas.number(ideas.furthest_room());
            ideas.add(
                format!("put a treasure in room {room}, to be renamed"),
                vec![Change::Treasure(room, "The treasure.".into())],
            );
        }
        (Code::UnreachableRoom, Subject::Room(room)) => ideas.link_in(room),
        (Code::UnreachableTreasure, Subject::Item(treasure)) => {
            ideas.link_in(world.item(treasure).room);
            ideas.move_to(treasure, ideas.furthest_room());
        }
        (Code::TrivialWin, Subject::Item(treasure)) => ideas.move_to(treasure, ideas.furthest_room()),
        (Code::UnmeetableChallenge, Subject::RemedyOf(obstacle)) => ideas.lift(obstacle),
        (_, Subject::RemedyOf(obstacle)) => ideas.supply(obstacle),
        (_, Subject::Hindrance(obstacle)) => ideas.relieve(obstacle),
        (Code::DeadEnd, Subject::Item(item)) => {
            ideas.stop_healing(item);
            ideas.soften_patrols();
        }
        (Code::DeadEnd, Subject::Room(_)) => ideas.soften_patrols(),
        (Code::Unwinnable | Code::LockedRemedy, Subject::Item(item)) => ideas.bring_out(item),
        (Code::UnsetFlag, Subject::Flag(flag)) => ideas.correct_flag(flag),
        (Code::HiddenRule, Subject::Rule(rule)) => ideas.raise(rule),
        (Code::DeadEnd, Subject::Rule(rule)) => ideas.soften(rule),
        (Code::MismatchedExit, Subject::Exit(exit)) => ideas.straighten(exit),
        (Code::OneWayExit, Subject::Exit(exit)) => ideas.way_back(exit),
        (_, Subject::Drop(exit, item)) => {
            ideas.way_back(exit);
            ideas.soften_patrols();
            ideas.spare_the_trip(exit, item, finding.code);
        }
        _ => {}
    }
    ideas.found
}

pub(super) struct Ideas<'a> {
    document: &'a Document,
    pub world: &'a World,
    found: Vec<Candidate>,
}

impl Ideas<'_> {
    pub fn add(&mut self, words: String, changes: Vec<Change>) {
        if self.found.iter().all(|other| other.changes != changes) {
            self.found.push(Candidate { words, changes });
        }
    }

    pub fn number(&self, room: RoomId) -> i32 {
        self.world.number(room) as i32
    }

    fn free_exits(&self, room: RoomId) -> impl Iterator<Item = Direction> + use<> {
        let free = Direction::CLASSIC
            .map(|direction| self.world.exit(room, direction).is_none().then_some(direction));
        free.into_iter().flatten()
    }

    /// The rooms that can be walked to through those that `may_pass`, nearest first.
    fn rooms_through(&self, may_pass: impl Fn(RoomId) -> bool) -> Vec<RoomId> {
        let mut rooms = vec![World::START];
        Pathfinder::new(self.world).search(
            World::START,
            |_| true,
            |room, _| {
                rooms.extend(may_pass(room).then_some(room));
                if may_pass(room) { Control::Pass } else { Control::Avoid }
            },
        );
        rooms
    }

    fn furthest_room(&self) -> RoomId {
        self.rooms_through(|_| true).pop().unwrap_or(World::START)
    }

    /// Places for a remedy: the last that a player can get to short of its obstacle, and the start.
    fn rooms_before(&self, obstacle: Option<ObstacleId>) -> [RoomId; 2] {
        let game = Game::new(self.document.world.clone());
        let prover = Prover::new(&game);
        let lock = obstacle.map(|obstacle| self.world.obstacle(obstacle).room);
        let rooms = self.rooms_through(|room| Some(room) != lock && prover.may_enter(room));
        let next_door =
            rooms.iter().find(|&&room| self.world.exits(room).any(|(_, next)| Some(next) == lock));
        [*next_door.or(rooms.last()).unwrap_or(&World::START), World::START]
    }

    fn redirect(&mut self, missing: i32) {
        let world = self.world;
        let nearest = world
            .rooms()
            .map(|room| self.number(room))
            .min_by_key(|number| number.abs_diff(missing))
            .unwrap_or(1);
        let (mut words, mut changes) = (Vec::new(), Vec::new());
        let unanswered = world.passages().filter(|(_, passage, _)| !passage.is_matched);
        let leads_in: foldhash::HashMap<_, _> =
            unanswered.map(|(from, passage, to)| ((to, passage.direction.opposite()), from)).collect();
        for link in self.document.broken_links.iter().filter(|link| link.number == missing) {
            let (said, change) = match link.referrer {
                Referrer::Exit(room, direction) => {
                    let (from, to) = (
                        self.number(room),
                        leads_in.get(&(room, direction)).filter(|_| missing != 0).map(|&to| self.number(to)),
                    );
                    let said = to.map_or(format!("remove the exit {direction} from room {from}"), |to| {
                        format!("make {direction} from room {from} lead to room {to}")
                    });
                    (said, Change::Exit(from, direction, to))
                }
                Referrer::Obstacle(index) => (
                    format!("move the obstacle to room {nearest}"),
                    Change::Move(Thing::Obstacle(index), nearest),
                ),
                Referrer::Treasure(index) => (
                    format!("move the treasure to room {nearest}"),
                    Change::Move(Thing::Treasure(index), nearest),
                ),
            };
            words.push(said);
            changes.push(change);
        }
        self.add(crate::text::english::list(words, "and"), changes);
    }

    fn link_in(&mut self, lost: RoomId) {
        const MOST_PLACES: usize = 3;
        let world = self.world;
        let mut reached = self.rooms_through(|_| true);
        reached.sort_unstable();
        let is_reached = |room| reached.binary_search(&room).is_ok();
        let ways_out = world.passages().filter(|&(from, _, to)| !is_reached(from) && is_reached(to));
        let mut ways_out: Vec<_> = ways_out.map(|(from, passage, _)| (from, passage.direction)).collect();
        ways_out.sort_by_key(|exit| exit.0.index().abs_diff(lost.index()));
        ways_out.into_iter().take(MOST_PLACES).for_each(|exit| self.way_back(exit));

        // Rooms that are near in the file tend to be near on the map.
        reached.sort_by_key(|room| room.index().abs_diff(lost.index()));
        let fitting = |room: RoomId| {
            Some((
                room,
                self.free_exits(room).find(|direction| world.exit(lost, direction.opposite()).is_none())?,
            ))
        };
        let places: Vec<_> = reached.into_iter().filter_map(fitting).take(MOST_PLACES).collect();
        for (room, direction) in places {
            let (from, to) = (self.number(room), self.number(lost));
            self.add(
                format!("link room {from} {direction} to room {to}, both ways"),
                vec![
                    Change::Exit(from, direction, Some(to)),
                    Change::Exit(to, direction.opposite(), Some(from)),
                ],
            );
        }
    }

    fn way_back(&mut self, (room, direction): Exit) {
        let Some(far) = self.world.exit(room, direction) else { return };
        let back = Some(direction.opposite()).filter(|&back| self.world.exit(far, back).is_none());
        let back = back.or_else(|| self.free_exits(far).next());
        let locks = self
            .world
            .exits(far)
            .filter(|&(_, to)| to == room)
            .filter_map(|(way, _)| self.world.lock(far, way));
        locks.collect::<Vec<_>>().into_iter().for_each(|lock| self.lift(lock));
        if let Some(back) = back {
            let (from, to) = (self.number(far), self.number(room));
            self.add(
                format!("add the way back: {back} from room {from} to room {to}"),
                vec![Change::Exit(from, back, Some(to))],
            );
        }
    }

    fn straighten(&mut self, (room, direction): Exit) {
        let Some(far) = self.world.exit(room, direction) else { return };
        let Some((back, _)) = self.world.exits(far).find(|&(_, to)| to == room) else { return };
        for (from, old, new, to) in
            [(far, back, direction.opposite(), room), (room, direction, back.opposite(), far)]
        {
            if self.world.exit(from, new).is_none() && self.world.lock(from, old).is_none() {
                let (from, to) = (self.number(from), self.number(to));
                self.add(
                    format!("make room {from} lead to room {to} by {new} instead of {old}"),
                    vec![Change::Exit(from, old, None), Change::Exit(from, new, Some(to))],
                );
            }
        }
    }

    /// For a dead end, brings what was missed beyond the exit; for a prize beyond it, the other way.
    fn spare_the_trip(&mut self, (room, direction): Exit, item: Option<ItemId>, code: Code) {
        let place = if code == Code::DeadEnd { self.world.exit(room, direction) } else { Some(room) };
        item.zip(place).into_iter().for_each(|(item, place)| self.move_to(item, place));
        let from = self.number(room);
        if code == Code::DeadEnd {
            self.add(
                format!("remove the exit {direction} from room {from}"),
                vec![Change::Exit(from, direction, None)],
            );
        }
    }

    fn supply(&mut self, obstacle: ObstacleId) {
        let world = self.world;
        let (who, remedy) = (the(world.obstacle_description(obstacle)), world.remedy(obstacle));
        let likely = likely_remedy(world, obstacle);
        if let Some(item) = likely {
            let name = world.item_name(item);
            self.add(
                format!("correct the remedy of {who} to \"{name}\""),
                vec![self.new_remedy(obstacle, name)],
            );
            if let Some(thing) = self.thing(item) {
                self.add(
                    format!("correct the item \"{name}\" to \"{remedy}\""),
                    vec![Change::Rename(thing, remedy.to_owned())],
                );
            }
        }
        if likely.is_none_or(|item| world.item(item).name != world.obstacle(obstacle).remedy) {
            self.add_spare(obstacle);
        }
        self.lift(obstacle);
    }

    pub fn add_spare(&mut self, obstacle: ObstacleId) {
        let remedy = self.world.remedy(obstacle);
        if remedy.is_empty() {
            return;
        }
        for room in self.rooms_before(Some(obstacle)).map(|room| self.number(room)) {
            self.add(
                format!("put a new item, \"{remedy}\", in room {room}"),
                vec![Change::Item(room, remedy.to_owned())],
            );
        }
    }

    fn bring_out(&mut self, item: ItemId) {
        let world = self.world;
        let needer =
            world.all_obstacles().find(|&obstacle| world.obstacle(obstacle).remedy == world.item(item).name);
        self.rooms_before(needer).into_iter().for_each(|room| self.move_to(item, room));
        needer.into_iter().for_each(|needer| self.lift(needer));
        if world.is_treasure(item) {
            let (name, start) = (world.item_name(item), self.number(World::START));
            self.add(
                format!("put a new item, \"{name}\", in room {start}"),
                vec![Change::Item(start, name.to_owned())],
            );
        }
    }

    /// `None` for an item that starts in no room.
    fn thing(&self, item: ItemId) -> Option<Thing> {
        let (world, room) = (self.world, self.world.item(item).room);
        match world.room(room).items.iter().position(|&lying| lying == item) {
            Some(place) => Some(Thing::Item(room.index(), place)),
            None => item.index().checked_sub(world.items().len()).map(Thing::Treasure),
        }
    }

    fn move_to(&mut self, item: ItemId, room: RoomId) {
        let (name, to) = (self.world.item_name(item), self.number(room));
        match (self.world.first_place(item), self.thing(item)) {
            (Place::Room(from), Some(thing)) if from != room => {
                let words = format!("move {} from room {} to room {to}", the(name), self.number(from));
                self.add(words, vec![Change::Move(thing, to)]);
            }
            (Place::Offstage, _) => {
                let words = format!("move {} from offstage to room {to}", the(name));
                self.add(words, vec![Change::Onstage(name.to_owned(), to)]);
            }
            _ => {}
        }
    }
}
