//! What a goal needs and cannot have, in the words of an author's conditions.

use crate::game::Event;
use crate::lower::{Atom, Condition as Lowered, Meaning, PLAYER, Task, Valuation};
use crate::prove::relax::{Change, Label, Relaxation};
use crate::world::rules::{Comparison, Condition, Location, Place, Quantity, Test};
use crate::world::{ItemId, RoomId, RuleId, World};

/// Each need is for the sake of the one before it.
pub(crate) struct Shortfall(pub Vec<Need>);

pub(crate) struct Need {
    pub by: Needer,
    pub want: Want,
    /// Where the item is, if it is about one.
    pub place: Option<Place>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Needer {
    Goal,
    Rule(RuleId),
    WayInto(RoomId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Want {
    Holds(Condition),
    /// That a rule which fires once has not yet done so.
    Unspent(RuleId),
}

impl Want {
    pub fn item(self) -> Option<ItemId> {
        if let Self::Holds(condition) = self { condition.item() } else { None }
    }

    pub fn room(self) -> Option<RoomId> {
        if let Self::Holds(Condition { test: Test::PlayerIn(room), is_negated: false }) = self {
            Some(room)
        } else {
            None
        }
    }
}

impl Shortfall {
    /// Why a goal is out of reach from the start; `None` if the relaxation does not show it.
    pub(in crate::prove) fn at_the_start(world: &World, task: &Task, goal: &Lowered) -> Option<Self> {
        Self::find(world, task, &mut Relaxation::new(task, goal), &task.initial, None)
    }

    pub(in crate::prove) fn find(
        world: &World,
        task: &Task,
        relaxation: &mut Relaxation,
        values: &Valuation,
        before: Option<&Valuation>,
    ) -> Option<Self> {
        let (mut needs, mut by) = (Vec::new(), Needer::Goal);
        let is_a_flag = |atom: Atom| matches!(task.variables[atom.variable].meaning, Meaning::Flag(_));
        for label in relaxation.shortfall(values, before, is_a_flag)? {
            match label {
                Label::Event(_, Event::Fired(rule)) => by = Needer::Rule(rule),
                Label::Change(PLAYER, Change::To(room)) => by = Needer::WayInto(RoomId::new(room as usize)),
                Label::Atom(atom) => {
                    let is_placed = matches!(task.variables[atom.variable].meaning, Meaning::Place(_));
                    let place = is_placed.then(|| task.places().place(values[atom.variable])).flatten();
                    needs.extend(want(world, task, atom).map(|want| Need { by, want, place }));
                }
                _ => {}
            }
        }
        (!needs.is_empty()).then_some(Self(needs))
    }
}

/// `None` for what no author's condition can say.
pub(in crate::prove) fn want(world: &World, task: &Task, atom: Atom) -> Option<Want> {
    let variable = task.variables[atom.variable];
    let named = |name| world.items_and_treasures().find(|&item| world.item(item).name == name);
    // A test for one value is written as that, or as its negation.
    let (value, is_other) =
        if atom.high == u32::MAX { (atom.low.saturating_sub(1), true) } else { (atom.low, atom.is_outside) };
    let is_clear = atom.admits(0);
    let (test, is_negated) = match variable.meaning {
        Meaning::Player => (Test::PlayerIn(RoomId::new(value as usize)), is_other),
        Meaning::Place(item) => match task.places().place(value) {
            Some(Place::Carried) => (Test::ItemAt(item, Location::Carried), is_other),
            Some(Place::Offstage) => (Test::ItemAt(item, Location::Offstage), is_other),
            Some(Place::Room(room)) => (Test::ItemAt(item, Location::In(room)), is_other),
            None => (Test::Near(item), is_other),
        },
        Meaning::Held(name) => (Test::ItemAt(named(name)?, Location::Carried), is_clear),
        Meaning::Lying(name, room) => (Test::ItemAt(named(name)?, Location::In(room)), is_clear),
        Meaning::Counted(treasure) => (Test::ItemAt(treasure, Location::Carried), is_clear),
        Meaning::Collected(room) => {
            (Test::ItemAt(*world.treasures_in(room).first()?, Location::Carried), is_clear)
        }
        Meaning::Passed(room) => (Test::Overcome(*world.obstacles_in(room).first()?), is_clear),
        Meaning::Gone(obstacle) => (Test::Overcome(obstacle), is_clear),
        Meaning::Flag(flag) => (Test::Flag(flag), is_clear),
        Meaning::Counter(counter) => {
            let (comparison, amount) = match (atom.low, atom.high) {
                (low, high) if low == high => (Comparison::Equal, low),
                (0, high) => (Comparison::AtMost, high),
                (low, _) => (Comparison::AtLeast, low),
            };
            (Test::Compare(Quantity::Counter(counter), comparison, amount), atom.is_outside)
        }
        Meaning::Fired(rule) => return is_clear.then_some(Want::Unspent(rule)),
        _ => return None,
    };
    Some(Want::Holds(Condition { test, is_negated }))
}
