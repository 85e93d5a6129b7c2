//! The variables of a task: which there are, what each means, and its value in a state of the engine.

use super::scope::Scope;
use crate::game::State;
use crate::world::{NameId, ObstacleId, RoomId, World, id};
use fixedbitset::FixedBitSet;
use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
use std::ops::{Index, IndexMut};

id!(pub(crate) VariableId);

/// The index of the player's room. Every task has it.
pub(crate) const PLAYER: VariableId = VariableId::new(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Meaning {
    Player,
    /// The points of health that are missing.
    Wounds,
    /// How far the patrols whose loops have this length have come round them.
    Phase(u32),
    /// How many things of a name are carried. One is as good as many if none can be lost.
    Held(NameId),
    /// How many things of a name lie in a room. Only for a name that can be lost.
    Lying(NameId, RoomId),
    /// A room's guards are overcome. Only where what is held does not show that they can be passed.
    Passed(RoomId),
    /// Likewise for a patrol.
    Gone(ObstacleId),
    /// A room's treasures are collected.
    Collected(RoomId),
    /// What a task watches for has happened.
    Monitor,
}

impl Meaning {
    /// Whether it is part of the player's *position*, which changes on a mere walk. The others are *facts*.
    pub fn is_position(self) -> bool {
        matches!(self, Self::Player | Self::Wounds | Self::Phase(_))
    }
}

/// Which way play can change a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trend {
    Rises,
    Falls,
    Varies,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Variable {
    pub meaning: Meaning,
    /// Its values are those from 0 to this.
    pub max: u32,
    pub trend: Trend,
}

/// A value for each variable: one state of a task.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Valuation(Vec<u32>);

impl Valuation {
    pub fn room(&self) -> RoomId {
        RoomId::new(self[PLAYER] as usize)
    }

    pub fn as_slice(&self) -> &[u32] {
        &self.0
    }

    /// Overwrites the first values, which are the position.
    pub fn set_position(&mut self, position: &[u32]) {
        self.0[..position.len()].copy_from_slice(position);
    }

    pub(super) fn push(&mut self, value: u32) {
        self.0.push(value);
    }
}

impl Index<VariableId> for Valuation {
    type Output = u32;

    fn index(&self, variable: VariableId) -> &u32 {
        &self.0[variable.index()]
    }
}

impl IndexMut<VariableId> for Valuation {
    fn index_mut(&mut self, variable: VariableId) -> &mut u32 {
        &mut self.0[variable.index()]
    }
}

/// The position comes first. The facts are in an order that keeps decision diagrams small: those that go with
/// health, then counters, then the rest with each neighbourhood's together, far before near.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variables(IndexMap<Meaning, Variable, foldhash::fast::RandomState>);

impl Index<VariableId> for Variables {
    type Output = Variable;

    fn index(&self, variable: VariableId) -> &Variable {
        &self.0[variable.index()]
    }
}

impl Variables {
    pub(super) fn new(world: &World, state: &State, scope: &Scope) -> Self {
        let mut variables = Self::default();
        let mut add_position = |meaning, max| variables.add(Variable { meaning, max, trend: Trend::Varies });
        add_position(Meaning::Player, world.rooms().len() as u32 - 1);
        if let Some(health) = world.extras().health.filter(|_| scope.follows_health) {
            add_position(Meaning::Wounds, health);
        }
        for length in scope.patrols(world).map(|patrol| patrol.route.len() as u32) {
            add_position(Meaning::Phase(length), length - 1);
        }

        let mut facts = Census::new(world, state, scope).facts();
        facts.reverse();
        facts.sort_by_key(|fact| match fact.meaning {
            Meaning::Held(name) | Meaning::Lying(name, _) if scope.heals(world, name) > 0 => 0,
            Meaning::Held(_) if fact.max > 1 => 1,
            _ => 2,
        });
        facts.into_iter().for_each(|fact| _ = variables.add(fact));
        variables
    }

    pub(super) fn add(&mut self, variable: Variable) -> VariableId {
        VariableId::new(self.0.insert_full(variable.meaning, variable).0)
    }

    pub fn find(&self, meaning: Meaning) -> Option<VariableId> {
        self.0.get_index_of(&meaning).map(VariableId::new)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (VariableId, Variable)> {
        self.0.values().enumerate().map(|(index, &variable)| (VariableId::new(index), variable))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn position_len(&self) -> usize {
        self.0.keys().take_while(|meaning| meaning.is_position()).count()
    }

    /// Their values in a state of the engine.
    pub fn read(&self, world: &World, state: &State) -> Valuation {
        let value = |variable: &Variable| match variable.meaning {
            Meaning::Player => state.room.index() as u32,
            Meaning::Wounds => state.wounds,
            Meaning::Phase(length) => (state.clock % u64::from(length)) as u32,
            Meaning::Held(name) => variable.max.min(state.inventory.named(world, name).len() as u32),
            Meaning::Lying(name, room) => {
                state.items_in(world, room).filter(|&item| world.item(item).name == name).count() as u32
            }
            Meaning::Passed(room) => state.obstacles_in(world, room).next().is_none().into(),
            Meaning::Gone(patrol) => state.cleared.contains(&patrol).into(),
            Meaning::Collected(room) => state.treasures_in(world, room).next().is_none().into(),
            Meaning::Monitor => 0,
        };
        Valuation(self.0.values().map(value).collect())
    }
}

/// Finds the facts that a game needs.
struct Census<'a> {
    world: &'a World,
    state: &'a State,
    scope: &'a Scope,
    remedies: HashSet<NameId>,
    /// For each name that can leave the inventory, how many things have it.
    losable: HashMap<NameId, u32>,
}

impl<'a> Census<'a> {
    fn new(world: &'a World, state: &'a State, scope: &'a Scope) -> Self {
        let remedy = |obstacle| world.obstacle(obstacle).remedy;
        let used_up: HashSet<_> =
            scope.obstacles().filter(|&obstacle| world.uses_up(obstacle)).map(remedy).collect();
        let carried = state.inventory.groups().flatten().copied();
        let lying = state.items_lying(world).map(|(_, item)| item);
        let uncollected = world.treasures().filter(|treasure| !state.collected.contains(treasure));
        let mut losable = HashMap::default();
        for name in carried.chain(lying).chain(uncollected).map(|item| world.item(item).name) {
            if used_up.contains(&name) || scope.droppable.contains(&name) || scope.heals(world, name) > 0 {
                *losable.entry(name).or_default() += 1;
            }
        }
        Self { world, state, scope, remedies: scope.obstacles().map(remedy).collect(), losable }
    }

    /// In the order in which a depth-first walk comes upon them.
    fn facts(&self) -> Vec<Variable> {
        let Self { world, state, scope, .. } = *self;
        let mut facts = Variables::default();
        let carried = state.inventory.groups().map(|equals| world.item(equals[0]).name);
        carried.filter_map(|name| self.held(name)).for_each(|held| _ = facts.add(held));
        let mut droppable: Vec<_> =
            scope.droppable.iter().filter(|name| self.losable.contains_key(name)).collect();
        droppable.sort();

        for room in depth_first(world, state.room) {
            if self.needs_passed(room) {
                facts.add(milestone(Meaning::Passed(room)));
            }
            for treasure in state.treasures_in(world, room) {
                facts.add(milestone(Meaning::Collected(room)));
                self.held(world.item(treasure).name).map(|held| facts.add(held));
            }
            let mut counts = IndexMap::<_, u32>::new();
            state
                .items_in(world, room)
                .for_each(|item| *counts.entry(world.item(item).name).or_default() += 1);
            for (name, max) in counts {
                if self.losable.contains_key(&name) {
                    facts.add(Variable { meaning: Meaning::Lying(name, room), max, trend: Trend::Falls });
                }
                self.held(name).map(|held| facts.add(held));
            }
            for &name in &droppable {
                let max = self.losable[name];
                facts.add(Variable { meaning: Meaning::Lying(*name, room), max, trend: Trend::Varies });
            }
        }
        for patrol in scope.patrols(world).map(|patrol| patrol.obstacle) {
            if self.losable.contains_key(&world.obstacle(patrol).remedy) {
                facts.add(milestone(Meaning::Gone(patrol)));
            }
        }
        facts.0.into_values().collect()
    }

    /// `None` where it does not matter whether the name is held, or it is held for good.
    fn held(&self, name: NameId) -> Option<Variable> {
        if let Some(&max) = self.losable.get(&name) {
            return Some(Variable { meaning: Meaning::Held(name), max, trend: Trend::Varies });
        }
        (self.remedies.contains(&name) && !self.state.holds(self.world, name))
            .then(|| milestone(Meaning::Held(name)))
    }

    /// A guard whose remedy is kept can be passed as often as the player likes, so passing it changes nothing.
    fn needs_passed(&self, room: RoomId) -> bool {
        self.scope.guards_in(self.world, room).map(|guard| self.world.obstacle(guard)).any(|guard| {
            room == self.state.room
                || self.losable.contains_key(&guard.remedy)
                || (guard.challenge.is_some() && self.scope.follows_health)
        })
    }
}

/// A fact that becomes true once, and stays so.
fn milestone(meaning: Meaning) -> Variable {
    Variable { meaning, max: 1, trend: Trend::Rises }
}

/// Every room: first those to which exits lead from `start`, in preorder.
fn depth_first(world: &World, start: RoomId) -> Vec<RoomId> {
    let mut is_found = FixedBitSet::with_capacity(world.rooms().len());
    let (mut order, mut waiting) = (Vec::new(), vec![start]);
    while let Some(room) = waiting.pop() {
        if !is_found.put(room.index()) {
            order.push(room);
            waiting.extend(world.exits(room).map(|(_, next)| next));
        }
    }
    order.extend(is_found.zeroes().map(RoomId::new));
    order
}
