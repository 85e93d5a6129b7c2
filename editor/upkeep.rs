//! Keeps the extras in step with the rooms, exits and names that they refer to.

use crate::interchange::Outline;
use crate::text::english::{capitalized, the};
use crate::world::extras::{ItemExtras, Mention, ObstacleExtras, PatrolExtras};
use crate::world::name::fold_loosely;
use foldhash::HashSet;
use indexmap::IndexMap;
use petgraph::algo::astar;
use petgraph::graph::{DiGraph, NodeIndex};

impl Outline<'_> {
    /// To be called after any edit. Drops what no longer has anything to apply to, reroutes the
    /// patrols, and returns a sentence for each loss.
    pub fn tidy_extras(&mut self) -> Vec<String> {
        let mut said = Vec::new();
        for room in self.rooms.iter_mut().filter(|room| room.has_extras()) {
            let (number, exits) = (room.number, room.all_exits().map(|exit| exit.0).collect::<Vec<_>>());
            let extras = room.extras_mut();
            for (direction, _) in extras.locked.extract_if(.., |direction, _| !exits.contains(direction)) {
                said.push(format!("The lock on the way {direction} from room {number} went with its exit."));
            }
            for (direction, _) in extras.barred.extract_if(.., |direction, _| exits.contains(direction)) {
                said.push(format!("The way {direction} from room {number} is no longer barred."));
            }
            extras.risky.retain(|direction| exits.contains(direction));
            extras.odd.retain(|direction| exits.contains(direction));
        }
        self.reroute_patrols(&mut said);
        self.drop_health_if_unused();
        self.extras.drop_empty_entries();
        if !self.extras.items.is_empty() {
            let names = self.all_names();
            said.extend(drop_strays(&mut self.extras.items, &names));
        }
        if !self.extras.obstacles.is_empty() {
            let descriptions =
                self.obstacles.iter().map(|obstacle| fold_loosely(obstacle.text.description)).collect();
            said.extend(drop_strays(&mut self.extras.obstacles, &descriptions));
        }
        said
    }

    /// The names of items, and of all that is wanted as a remedy, a key or a light, loosely folded.
    fn all_names(&mut self) -> HashSet<String> {
        let in_rooms = self.rooms.iter().flat_map(|room| room.items.iter().map(|item| item.1));
        let mut names: HashSet<_> = in_rooms
            .chain(self.treasures.iter().map(|treasure| treasure.text))
            .chain(self.obstacles.iter().map(|obstacle| obstacle.text.remedy))
            .map(fold_loosely)
            .collect();
        self.visit_mentions(|mention| {
            if let Mention::Item(name) | Mention::Remedy(name) = mention {
                names.insert(fold_loosely(name));
            }
        });
        names
    }

    fn drop_health_if_unused(&mut self) {
        if self.extras.health.is_none() {
            self.extras.items.values_mut().for_each(|item| item.heals = None);
            self.extras.obstacles.values_mut().for_each(|obstacle| obstacle.damage = None);
            self.extras.patrols.values_mut().for_each(|patrol| patrol.damage = None);
        }
    }

    fn reroute_patrols(&mut self, said: &mut Vec<String>) {
        let mut patrols = std::mem::take(&mut self.extras.patrols);
        patrols.retain(|description, patrol| {
            let name = capitalized(&the(description));

            let Some(route) = self.loop_through(patrol) else {
                said.push(format!("{name} is gone, since no loop is left for it to walk."));
                return false;
            };
            if route != patrol.route {
                patrol.route = route;
                said.push(format!("{name} now walks {}.", patrol.route_in_words()));
            }
            true
        });
        self.extras.patrols = patrols;
    }

    /// Its route without the rooms that are gone, and with each gap closed by the shortest way.
    pub fn loop_through(&self, patrol: &PatrolExtras) -> Option<Vec<i32>> {
        let route = patrol.route.iter().copied().filter(|&room| self.find_room(room).is_some()).collect();
        let stops = PatrolExtras { route, ..PatrolExtras::default() };
        let mut map = None;
        let mut route = Vec::new();
        for (from, to) in stops.steps() {
            if from == to || self.find_room(from)?.all_exits().any(|exit| exit.1 == to) {
                route.push(from);
                continue;
            }
            let [from, to] = [self.index_of(from)?, self.index_of(to)?].map(NodeIndex::new);
            let (_, way) =
                astar(&*map.get_or_insert_with(|| self.map()), from, |room| room == to, |_| 1, |_| 0)?;
            route.extend(way[..way.len() - 1].iter().map(|room| self.rooms[room.index()].number));
        }
        (!route.is_empty()).then_some(route)
    }

    fn map(&self) -> DiGraph<(), ()> {
        let index_of: foldhash::HashMap<_, _> =
            self.rooms.iter().map(|room| room.number).zip(0u32..).collect();
        let exits = self.rooms.iter().flat_map(|room| room.all_exits().map(|(_, to)| (room.number, to)));
        let mut map = DiGraph::new();
        self.rooms.iter().for_each(|_| _ = map.add_node(()));
        map.extend_with_edges(exits.filter_map(|(from, to)| Some((index_of[&from], *index_of.get(&to)?))));
        map
    }
}

/// The place of a name in a table of extras, however it is spelled there.
pub(crate) fn entry<T>(table: &IndexMap<String, T>, name: &str) -> Option<usize> {
    let folded = fold_loosely(name);
    table.get_index_of(name).or_else(|| table.keys().position(|key| fold_loosely(key) == folded))
}

/// A name's extras, which are made if it has none.
pub(crate) fn entry_mut<'t, T: Default>(table: &'t mut IndexMap<String, T>, name: &str) -> &'t mut T {
    let index = entry(table, name).unwrap_or_else(|| table.insert_full(name.to_owned(), T::default()).0);
    &mut table[index]
}

/// Gives a new name the extras of an old one, as far as it has none of its own. If the old name
/// `stays`, it keeps them too.
pub(super) fn hand_over<T: Heir>(table: &mut IndexMap<String, T>, old: &str, new: &str, stays: bool) {
    let Some(index) = entry(table, old) else { return };
    let own = entry(table, new);
    if own == Some(index) || (own.is_none() && !stays) {
        let _ = table.replace_index(index, new.to_owned());
        return;
    }
    let legacy = if stays { table[index].clone() } else { std::mem::take(&mut table[index]) };
    entry_mut(table, new).inherit(legacy);
}

pub(super) trait Heir: Clone + Default {
    fn inherit(&mut self, other: Self);
}

impl Heir for ItemExtras {
    fn inherit(&mut self, Self { examine, mut words, used_up, heals, fixed, shown, instead, note }: Self) {
        (self.fixed, self.shown) = (self.fixed || fixed, self.shown.take().or(shown));
        self.instead.extend(instead);
        self.note.extend(note);
        words.retain(|word| !self.words.contains(word));
        self.words.extend(words);
        (self.examine, self.used_up, self.heals) =
            (self.examine.take().or(examine), self.used_up || used_up, self.heals.or(heals));
    }
}

impl Heir for ObstacleExtras {
    fn inherit(&mut self, Self { examine, damage, challenge }: Self) {
        (self.examine, self.damage, self.challenge) =
            (self.examine.take().or(examine), self.damage.or(damage), self.challenge.take().or(challenge));
    }
}

fn drop_strays<T>(table: &mut IndexMap<String, T>, names: &HashSet<String>) -> Vec<String> {
    let strays = table.extract_if(.., |name, _| !names.contains(&fold_loosely(name)));
    strays.map(|(name, _)| format!("The extras of {} went with it.", the(&name))).collect()
}
