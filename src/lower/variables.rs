//! The variables of a task: which there are, what each means, and its value in a state of the engine.

use super::census::Census;
use super::scope::Scope;
use crate::game::State;
use crate::world::rules::{BookmarkId, CounterId, FlagId, Place, Quantity};
use crate::world::{ItemId, NameId, ObstacleId, RoomId, RuleId, World, id};
use indexmap::IndexMap;
use std::ops::{Index, IndexMut};

id!(pub(crate) VariableId);

/// The index of the player's room. Every task has it.
pub(crate) const PLAYER: VariableId = VariableId::new(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// Likewise for a patrol, and for any obstacle that a rule names.
    Gone(ObstacleId),
    /// A room's treasures are collected.
    Collected(RoomId),
    /// Where an item is, as [`Places`] has it. Only for one that has its name to itself.
    Place(ItemId),
    /// A treasure that has a [`Self::Place`] is collected.
    Counted(ItemId),
    /// How many things are carried, where there is a capacity.
    Load,
    Flag(FlagId),
    Counter(CounterId),
    /// The index of a remembered room.
    Bookmark(BookmarkId),
    /// Holds a value in the middle of a grounded swap, and is 0 at all other times.
    Scratch,
    /// A rule that fires once has done so.
    Fired(RuleId),
    /// A rule's roll will come up in the next turn. The player is let choose, so verdicts range over all luck.
    Lucky(RuleId),
    /// A rule has ended the game: in a win, or with `false` in a loss.
    Ended(bool),
    /// The rules have been tried before the first command.
    Begun,
    /// The player has dropped something that could not matter.
    Strayed,
    /// What a task watches for has happened.
    Monitor,
}

impl Meaning {
    /// Whether it is part of the player's *position*, which changes on a mere walk. The others are *facts*.
    pub fn is_position(self) -> bool {
        matches!(self, Self::Player | Self::Wounds | Self::Phase(_))
    }

    /// Whether its values are those of [`Places`], rather than amounts.
    pub fn is_a_place(self) -> bool {
        matches!(self, Self::Player | Self::Place(_) | Self::Bookmark(_))
    }

    pub fn is_a_roll(self) -> bool {
        matches!(self, Self::Lucky(_))
    }
}

/// The values of a [`Meaning::Place`] that follow those for the rooms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Places {
    pub carried: u32,
    pub offstage: u32,
    /// In one of the rooms of a [`Stash`](super::Stash).
    pub stashed: u32,
}

impl Places {
    pub fn of(rooms: usize) -> Self {
        Self { carried: rooms as u32, offstage: rooms as u32 + 1, stashed: rooms as u32 + 2 }
    }

    pub fn value(self, place: Place) -> u32 {
        match place {
            Place::Room(room) => room.index() as u32,
            Place::Carried => self.carried,
            Place::Offstage => self.offstage,
        }
    }

    /// `None` for a stash.
    pub fn place(self, value: u32) -> Option<Place> {
        match value {
            _ if value == self.carried => Some(Place::Carried),
            _ if value == self.offstage => Some(Place::Offstage),
            _ => (value < self.carried).then(|| Place::Room(RoomId::new(value as usize))),
        }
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

    pub fn as_mut_slice(&mut self) -> &mut [u32] {
        &mut self.0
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

    pub(super) fn into_list(self) -> Vec<Variable> {
        self.0.into_values().collect()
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
            Meaning::Collected(room) => {
                state.treasures_in(world, room).all(|item| self.find(Meaning::Place(item)).is_some()).into()
            }
            Meaning::Place(item) => Places::of(world.rooms().len()).value(state.place_of(world, item)),
            Meaning::Counted(treasure) => state.collected.contains(&treasure).into(),
            Meaning::Load => state.inventory.len() as u32,
            Meaning::Flag(flag) => state.flags.contains(&flag).into(),
            Meaning::Counter(counter) => state.amount(world, Quantity::Counter(counter)),
            Meaning::Fired(rule) => state.fired.contains(&rule).into(),
            Meaning::Ended(is_win) => {
                state.ending.is_some_and(|id| world.rules().ending(id).is_win() == is_win).into()
            }
            Meaning::Begun => 1,
            Meaning::Bookmark(bookmark) => state.bookmark(bookmark).index() as u32,
            Meaning::Lucky(_) | Meaning::Scratch | Meaning::Strayed | Meaning::Monitor => 0,
        };
        Valuation(self.0.values().map(value).collect())
    }
}
