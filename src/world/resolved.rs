//! A world's extras, tied to its rooms and names so that play can look them up.

use super::extras::{Damage, Extras, ItemExtras, Lock, ObstacleExtras, PatrolExtras, RoomExtras};
use super::name::fold_loosely;
use super::obstacle::{Challenge, Kind, Obstacle, Patrol};
use super::rules::{Condition, NO_REMEDY, Rules, Thing, Varied};
use super::{Direction, ItemId, Mechanic, NameId, ObstacleId, RoomId, Span, World, node};
use crate::arcade::{ChallengeState, Terms};
use foldhash::HashMap;
use petgraph::visit::EdgeRef;
use std::sync::{Arc, LazyLock};

#[derive(Debug, Default)]
pub(super) struct ResolvedExtras {
    extras: Extras,
    /// The texts of locks, darkness, patrols and items in no room. Their spans count on from the end of the world's own text.
    pub text: String,
    rooms: HashMap<RoomId, RoomExtras>,
    /// Indices into `extras`.
    items: HashMap<NameId, usize>,
    guards: HashMap<ObstacleId, usize>,
    locks: HashMap<(RoomId, Direction), ObstacleId>,
    darkness: HashMap<RoomId, ObstacleId>,
    patrols: Vec<Patrol>,
    /// Versions of a world that differ only in prose share them.
    rules: Arc<Rules>,
}

impl World {
    pub(crate) fn extras(&self) -> &Extras {
        &self.resolved.extras
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.resolved.rules
    }

    /// What a player sees an item called.
    pub(crate) fn shown_name(&self, item: ItemId) -> &str {
        self.item_extras(self.item(item).name).shown.as_deref().unwrap_or(self.item_name(item))
    }

    /// What a player sees an obstacle's remedy called.
    pub(crate) fn shown_remedy(&self, obstacle: ObstacleId) -> &str {
        self.item_extras(self.obstacle(obstacle).remedy).shown.as_deref().unwrap_or(self.remedy(obstacle))
    }

    /// A guard's remedy as the file has it, which cannot leave it out.
    pub(crate) fn written_remedy(&self, guard: ObstacleId) -> &str {
        Some(self.remedy(guard)).filter(|remedy| !remedy.is_empty()).unwrap_or(NO_REMEDY)
    }

    pub(crate) fn is_fixed(&self, item: ItemId) -> bool {
        self.item_extras(self.item(item).name).fixed
    }

    pub(crate) fn room_extras(&self, room: RoomId) -> &RoomExtras {
        self.resolved.rooms.get(&room).unwrap_or(RoomExtras::none())
    }

    /// The rooms that have extras, in no order.
    pub(crate) fn rooms_with_extras(&self) -> impl Iterator<Item = (RoomId, &RoomExtras)> {
        self.resolved.rooms.iter().map(|(&room, extras)| (room, extras))
    }

    pub(crate) fn sorted_rooms_with_extras(&self) -> Vec<(RoomId, &RoomExtras)> {
        let mut rooms = Vec::from_iter(self.rooms_with_extras());
        rooms.sort_unstable_by_key(|&(room, _)| room);
        rooms
    }

    pub(crate) fn room_name(&self, room: RoomId) -> Option<&str> {
        self.room_extras(room).name.as_deref()
    }

    pub(crate) fn scenery_in(&self, room: RoomId) -> impl Iterator<Item = Thing> + use<> {
        (0..self.room_extras(room).scenery.len()).map(move |index| Thing::Scenery(room, index))
    }

    pub(crate) fn item_extras(&self, name: NameId) -> &ItemExtras {
        static NONE: LazyLock<ItemExtras> = LazyLock::new(ItemExtras::default);
        self.resolved.items.get(&name).map_or(&NONE, |&index| &self.extras().items[index])
    }

    /// With the description as the extras spell it.
    pub(crate) fn guard_extras(&self, guard: ObstacleId) -> Option<(&String, &ObstacleExtras)> {
        self.extras().obstacles.get_index(*self.resolved.guards.get(&guard)?)
    }

    /// What a guard asks of a player, if it sets a challenge.
    pub(crate) fn terms(&self, guard: ObstacleId) -> Option<&Terms> {
        self.guard_extras(guard)?.1.challenge.as_ref()
    }

    pub(crate) fn heals(&self, item: ItemId) -> Option<u32> {
        self.item_extras(self.item(item).name).heals
    }

    pub(crate) fn patrol_extras(&self, patrol: ObstacleId) -> Option<&PatrolExtras> {
        let is_patrol = self.obstacle(patrol).kind == Kind::Patrol;
        self.extras().patrols.get(self.obstacle_description(patrol)).filter(|_| is_patrol)
    }

    pub(crate) fn lock(&self, room: RoomId, direction: Direction) -> Option<ObstacleId> {
        self.resolved.locks.get(&(room, direction)).copied()
    }

    /// Whether an exit is kept from a player for as long as it is locked.
    pub(crate) fn has_hidden_lock(&self, room: RoomId, direction: Direction) -> bool {
        self.room_extras(room).locked.get(&direction).is_some_and(|lock| lock.hidden)
    }

    pub(crate) fn darkness(&self, room: RoomId) -> Option<ObstacleId> {
        self.resolved.darkness.get(&room).copied()
    }

    pub(crate) fn patrols(&self) -> &[Patrol] {
        &self.resolved.patrols
    }

    /// Whether passing an obstacle takes its remedy out of the inventory.
    pub(crate) fn uses_up(&self, obstacle: ObstacleId) -> bool {
        let Obstacle { kind, remedy, .. } = *self.obstacle(obstacle);
        kind == Kind::Guard && self.item_extras(remedy).used_up
    }

    /// Whatever refers to a room or a name that is not there stays in the extras, and has no effect.
    pub(super) fn resolve_extras(&mut self, extras: Extras, rooms: Vec<(RoomId, RoomExtras)>) {
        for (room, extras) in rooms {
            extras.locked.iter().for_each(|(&direction, lock)| self.add_lock(room, direction, lock));
            if extras.light.is_some() || extras.dark.is_some() || extras.lit.is_some() {
                let light = extras.light.as_deref().unwrap_or("");
                let darkness = self.add_obstacle(Kind::Darkness, room, ["darkness", light, "", ""]);
                self.resolved.darkness.insert(room, darkness);
            }
            self.resolved.rooms.insert(room, extras);
        }
        let points = |damage: Option<Damage>| extras.health.map_or(0, |_| damage.map_or(1, Damage::points));
        for (description, patrol) in &extras.patrols {
            self.add_patrol(description, patrol, points(patrol.damage));
        }
        if extras.health.is_some() || !extras.obstacles.is_empty() {
            self.resolve_guards(&extras, points);
        }
        self.names.note_things(self.items.iter().map(|item| item.name));
        for obstacle in &mut self.obstacles {
            obstacle.remedy = self.names.meant_by(obstacle.remedy);
        }
        let names = extras.items.keys().enumerate();
        self.resolved.items =
            names.filter_map(|(index, name)| Some((self.names.find(name)?, index))).collect();
        self.resolved.extras = extras;
    }

    pub(super) fn resolve_rules(&mut self, earlier: Option<&Self>) {
        let are_in_use = self.mechanics().contains(&Mechanic::Rules);
        let has_variants = self.rooms_with_extras().any(|(_, room)| room.instead.len() + room.also.len() > 0)
            || self.extras().items.values().any(|item| item.instead.len() + item.note.len() > 0);
        if are_in_use && self.has_no_item_called_nothing() {
            self.drop_remedies_called_nothing();
        }
        if are_in_use || has_variants {
            self.resolved.rules = match earlier.filter(|earlier| earlier.differs_only_in_prose(self)) {
                Some(earlier) => Arc::clone(&earlier.resolved.rules),
                None => Arc::new(Rules::resolve(self, are_in_use)),
            };
        }
    }

    fn drop_remedies_called_nothing(&mut self) {
        let Some(nothing) = self.names.find(NO_REMEDY) else { return };
        let none = self.names.add("");
        for guard in self.obstacles[..self.guard_count].iter_mut().filter(|guard| guard.remedy == nothing) {
            (guard.remedy, guard.remedy_text) = (none, Span::default());
            if self.text[guard.success.range()] == *NO_REMEDY {
                guard.success = Span::default();
            }
        }
    }

    /// Each text of a list, with the conditions on which it is shown.
    pub(crate) fn variants(&self, list: Varied) -> impl Iterator<Item = (&[Condition], &str)> {
        let written = match list {
            Varied::RoomInstead(room) => &self.room_extras(room).instead,
            Varied::RoomAlso(room) => &self.room_extras(room).also,
            Varied::ItemInstead(name) => &self.item_extras(name).instead,
            Varied::ItemNote(name) => &self.item_extras(name).note,
        };
        let pairs = self.rules().variant_conditions(list).iter().zip(written);
        pairs.map(|(conditions, variant)| (&conditions[..], &*variant.say))
    }

    /// Whether [`NO_REMEDY`] means that an obstacle has none. It may then stand for the text of success too.
    pub(crate) fn allows_no_remedy(&self) -> bool {
        self.rules().are_in_use && self.has_no_item_called_nothing()
    }

    fn has_no_item_called_nothing(&self) -> bool {
        let nothing = self.names.find(NO_REMEDY);
        self.items.iter().all(|item| Some(item.name) != nothing)
    }

    fn resolve_guards(&mut self, extras: &Extras, points: impl Fn(Option<Damage>) -> u32) {
        let index_of: HashMap<_, _> = extras.obstacles.keys().map(|key| fold_loosely(key)).zip(0..).collect();
        // Proving a challenge can be slow, so obstacles with one description share it.
        let mut challenges = HashMap::default();
        for guard in self.obstacles() {
            let description = fold_loosely(self.obstacle_description(guard));
            let index = index_of.get(&description).copied();
            let own = index.map(|index| &extras.obstacles[index]);
            self.resolved.guards.extend(index.map(|index| (guard, index)));
            let obstacle = &mut self.obstacles[guard.index()];
            obstacle.damage = points(own.and_then(|own| own.damage));
            if let Some(terms) = own.and_then(|own| own.challenge.as_ref()) {
                // Two challenges on the same terms should not be the same game.
                let salt = crc32fast::hash(description.as_bytes());
                let seed = u64::from(extras.seed.unwrap_or(0)) << 32 | u64::from(salt);
                let challenge = challenges
                    .entry(index)
                    .or_insert_with(|| Arc::new(Challenge::new(ChallengeState::new(terms, seed))));
                obstacle.challenge = Some(Arc::clone(challenge));
                obstacle.remedy = self.names.add("");
            }
        }
    }

    fn add_lock(&mut self, room: RoomId, direction: Direction, lock: &Lock) {
        let edge_from = |room, direction| {
            self.map.edges(node(room)).find(|edge| edge.weight().direction == direction).map(|edge| edge.id())
        };
        let Some(edge) = edge_from(room, direction) else { return };
        let back = self.exit(room, direction).and_then(|far| edge_from(far, direction.opposite()));
        self.map[edge].is_locked = true;
        if let Some(back) = back.filter(|_| self.map[edge].is_matched) {
            self.map[back].is_locked_behind = true;
        }
        let (description, locked) =
            (format!("a locked way {direction}"), format!("The way {direction} is locked."));
        let (without, with) =
            (lock.without.as_deref().unwrap_or(&locked), lock.with.as_deref().unwrap_or(""));
        let obstacle = self.add_obstacle(
            Kind::Lock(direction),
            room,
            [&description, lock.key.as_deref().unwrap_or(""), without, with],
        );
        self.resolved.locks.insert((room, direction), obstacle);
    }

    fn add_patrol(&mut self, description: &str, patrol: &PatrolExtras, damage: u32) {
        let route: Option<Vec<_>> =
            patrol.route.iter().map(|&room| self.room_numbered(room.into())).collect();
        let Some(route) = route.filter(|route| !route.is_empty()) else { return };
        let texts = [
            description,
            patrol.remedy.as_deref().unwrap_or(""),
            patrol.without.as_deref().unwrap_or("You are caught."),
            patrol.with.as_deref().unwrap_or("It will trouble you no more."),
        ];
        let obstacle = self.add_obstacle(Kind::Patrol, route[0], texts);
        self.obstacles[obstacle.index()].damage = damage;
        self.resolved.patrols.push(Patrol { obstacle, route });
    }

    pub(super) fn add_text(&mut self, text: &str) -> Span {
        let start = self.text.len() + self.resolved.text.len();
        self.resolved.text.push_str(text);
        Span::new(start..start + text.len())
    }

    fn add_obstacle(&mut self, kind: Kind, room: RoomId, texts: [&str; 4]) -> ObstacleId {
        let spans = texts.map(|text| self.add_text(text));
        self.push_obstacle(kind, room, spans)
    }
}
