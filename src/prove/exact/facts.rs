//! The yes-or-no facts that, with the place, the time and the health, make up a state of play.

use crate::game::State;
use crate::prove::zones::Zones;
use crate::world::{ItemId, NameId, ObstacleId, RoomId, World};
use fixedbitset::FixedBitSet;
use foldhash::{HashMap, HashSet};
use indexmap::IndexSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Fact {
    /// For a name that is kept for good, so that one item is as good as many.
    Holds(NameId),
    /// For a name that can be spent: a binary digit of how many are carried.
    Count(NameId, u32),
    /// An item of such a name has left the room in which it lay.
    Taken(ItemId, RoomId),
    /// Only for guards whose remedies would not get a player past again.
    Cleared(RoomId),
    /// Likewise for a patrol.
    Gone(ObstacleId),
    Collected(RoomId),
}

/// The obstacles that still count, and what a player can lose.
pub(in crate::prove) struct Stakes<'a> {
    pub world: &'a World,
    pub state: &'a State,
    /// The obstacles that are neither overcome nor supposed away.
    pub standing: FixedBitSet,
    /// Whether the verdicts can turn on how much health is left. If not, it is not followed.
    pub(super) health_matters: bool,
    /// How many obstacles want each name.
    users: HashMap<NameId, usize>,
    /// The names that leave the inventory with a guard.
    used_up: HashSet<NameId>,
}

impl<'a> Stakes<'a> {
    pub fn new(world: &'a World, state: &'a State, standing: FixedBitSet) -> Self {
        let (mut users, mut used_up) = (HashMap::default(), HashSet::default());
        for obstacle in standing.ones().map(ObstacleId::new) {
            *users.entry(world.obstacle(obstacle).remedy).or_default() += 1;
            used_up.extend(world.uses_up(obstacle).then_some(world.obstacle(obstacle).remedy));
        }
        let mut stakes = Self { world, state, standing, health_matters: false, users, used_up };
        stakes.health_matters = stakes.users.keys().any(|&name| stakes.heals(name) > 0)
            || stakes.patrols().any(|patrol| world.obstacle(patrol).damage > 0);
        stakes
    }

    /// Whether holding more could hurt, or the time could matter. Then the fast prover is not enough.
    pub fn are_delicate(world: &World, state: &State, standing: &FixedBitSet) -> bool {
        if world.patrols().is_empty()
            && !world.extras().items.values().any(|item| item.used_up || item.heals.is_some())
        {
            return false;
        }
        let stakes = Stakes::new(world, state, standing.clone());
        let can_be_misspent = |(&name, &users): (&NameId, &usize)| {
            stakes.heals(name) > 0 || (users > 1 && stakes.used_up.contains(&name))
        };
        stakes.patrols().any(|patrol| !state.has_remedy(world, patrol))
            || stakes.users.iter().any(can_be_misspent)
    }

    pub fn stands(&self, obstacle: ObstacleId) -> bool {
        self.standing.contains(obstacle.index())
    }

    /// One item of each name that heals, by choice one that is carried.
    pub fn healers(&self) -> Vec<ItemId> {
        let carried = self.state.inventory.groups().map(|equals| equals[0]);
        let mut names = foldhash::HashSet::default();
        let is_another = |&item: &ItemId| {
            let name = self.world.item(item).name;
            self.heals(name) > 0 && names.insert(name)
        };
        carried
            .chain(self.world.items_and_treasures())
            .take_while(|_| self.health_matters)
            .filter(is_another)
            .collect()
    }

    pub fn patrols(&self) -> impl Iterator<Item = ObstacleId> {
        self.world.patrols().iter().map(|patrol| patrol.obstacle).filter(|&patrol| self.stands(patrol))
    }

    pub(super) fn guards_in(&self, room: RoomId) -> impl Iterator<Item = ObstacleId> {
        self.world.obstacles_in(room).iter().copied().filter(|&guard| self.stands(guard))
    }

    pub(super) fn heals(&self, name: NameId) -> u32 {
        self.world.item_extras(name).heals.unwrap_or(0)
    }

    pub(super) fn is_about_healing(&self, fact: Fact) -> bool {
        match fact {
            Fact::Count(name, _) => self.heals(name) > 0,
            Fact::Taken(item, _) => self.heals(self.world.item(item).name) > 0,
            _ => false,
        }
    }

    pub(super) fn can_be_spent(&self, name: NameId) -> bool {
        self.used_up.contains(&name) || (self.health_matters && self.heals(name) > 0)
    }

    /// Whether there could be a point in taking an item of this name.
    pub(super) fn is_wanted(&self, name: NameId) -> bool {
        self.can_be_spent(name) || (self.users.contains_key(&name) && !self.state.holds(self.world, name))
    }
}

pub(super) struct Facts {
    /// The order decides the diagrams' size. Those of one neighbourhood stand together, far before
    /// near; and first come those about healing, in which states of different health differ most.
    pub all: IndexSet<Fact, foldhash::fast::RandomState>,
    /// For each name that can be spent, the most that can be carried.
    pub most: HashMap<NameId, usize>,
    /// The wanted items of each zone, with their rooms.
    pub offers: Vec<Vec<(ItemId, RoomId)>>,
}

impl Facts {
    pub fn new(stakes: &Stakes, zones: &Zones) -> Self {
        let Stakes { world, state, .. } = *stakes;
        let name_of = |item| world.item(item).name;
        let mut offers = vec![Vec::new(); zones.rooms.len()];
        for (room, item) in state.items_lying(world).filter(|&(_, item)| stakes.is_wanted(name_of(item))) {
            offers[zones.zone_of[room.index()].index()].push((item, room));
        }
        let treasures = world.treasures().filter(|treasure| !state.collected.contains(treasure));
        let lying = offers.iter().flatten().map(|&(item, _)| item);
        let mut most = HashMap::default();
        for name in state.inventory.groups().flatten().copied().chain(lying).chain(treasures).map(name_of) {
            if stakes.can_be_spent(name) {
                *most.entry(name).or_default() += 1;
            }
        }

        let mut facts = Self { all: IndexSet::default(), most, offers: Vec::new() };
        let in_hand: Vec<_> = state.inventory.groups().map(|equals| name_of(equals[0])).collect();
        in_hand.into_iter().for_each(|name| facts.add_name(stakes, name));
        for (&room, offers) in zones.rooms.iter().zip(&offers) {
            let is_lasting = |guard| {
                let guard = world.obstacle(guard);
                room != state.room
                    && !stakes.can_be_spent(guard.remedy)
                    && !(guard.challenge.is_some() && stakes.health_matters)
            };
            facts.all.extend((!stakes.guards_in(room).all(is_lasting)).then_some(Fact::Cleared(room)));
            for treasure in state.treasures_in(world, room) {
                facts.all.insert(Fact::Collected(room));
                facts.add_name(stakes, name_of(treasure));
            }
            for &(item, room) in offers {
                facts.all.extend(stakes.can_be_spent(name_of(item)).then_some(Fact::Taken(item, room)));
                facts.add_name(stakes, name_of(item));
            }
        }
        let has_fleeting_remedy = |&patrol: &ObstacleId| stakes.can_be_spent(world.obstacle(patrol).remedy);
        facts.all.extend(stakes.patrols().filter(has_fleeting_remedy).map(Fact::Gone));
        facts.all.reverse();
        facts.all.sort_by_key(|&fact| !stakes.is_about_healing(fact));
        Self { offers, ..facts }
    }

    fn add_name(&mut self, stakes: &Stakes, name: NameId) {
        match self.most.get(&name) {
            Some(most) => self.all.extend((0..=most.ilog2()).map(|digit| Fact::Count(name, digit))),
            None => self.all.extend(stakes.is_wanted(name).then_some(Fact::Holds(name))),
        }
    }

    pub fn index(&self, fact: Fact) -> Option<usize> {
        self.all.get_index_of(&fact)
    }

    /// The facts that are true in a state of the engine.
    pub fn of(&self, world: &World, state: &State) -> FixedBitSet {
        let is_true = |fact: &Fact| match *fact {
            Fact::Holds(name) => state.holds(world, name),
            Fact::Count(name, digit) => state.inventory.named(world, name).len() >> digit & 1 == 1,
            Fact::Taken(item, room) => state.items_in(world, room).all(|lying| lying != item),
            Fact::Cleared(room) => state.obstacles_in(world, room).next().is_none(),
            Fact::Gone(patrol) => state.cleared.contains(&patrol),
            Fact::Collected(room) => state.treasures_in(world, room).next().is_none(),
        };
        let mut facts = FixedBitSet::with_capacity(self.all.len());
        facts.extend(self.all.iter().enumerate().filter(|(_, fact)| is_true(fact)).map(|(index, _)| index));
        facts
    }
}
