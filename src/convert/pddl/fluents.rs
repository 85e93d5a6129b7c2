//! A task's variables as predicates. One with two values is a proposition, and any other holds of its value.

use super::{identifier, item_id, room_id};
use crate::lower::{Condition, Meaning, Task, Variable, VariableId};
use crate::world::World;
use crate::world::rules::Place;
use std::collections::BTreeSet;

pub(super) const HERE: &str = "?here";

#[derive(Clone, Copy)]
pub(super) struct Fluents<'a> {
    pub world: &'a World,
    pub task: &'a Task,
}

impl Fluents<'_> {
    pub fn is_proposition(self, variable: VariableId) -> bool {
        let Variable { meaning, max, .. } = self.task.variables[variable];
        max == 1 && !meaning.is_position() && !matches!(meaning, Meaning::Bookmark(_) | Meaning::Counter(_))
    }

    pub fn predicate(self, variable: VariableId) -> String {
        let world = self.world;
        match self.task.variables[variable].meaning {
            Meaning::Player => "at".into(),
            Meaning::Wounds => "wounds".into(),
            Meaning::Phase(length) => format!("phase-of-{length}"),
            Meaning::Held(name) => format!("carrying-{}", item_id(world, name)),
            Meaning::Lying(name, room) => {
                format!("{}-lies-in-{}", item_id(world, name), room_id(world, room))
            }
            Meaning::Passed(room) => format!("passed-{}", room_id(world, room)),
            Meaning::Gone(patrol) => identifier("gone", patrol.index(), world.obstacle_description(patrol)),
            Meaning::Collected(room) => format!("collected-in-{}", room_id(world, room)),
            Meaning::Place(item) => format!("place-of-{}", item_id(world, world.item(item).name)),
            Meaning::Counted(item) => format!("collected-{}", item_id(world, world.item(item).name)),
            Meaning::Load => "load".into(),
            Meaning::Flag(flag) => identifier("flag", flag.index(), world.rules().flag_name(flag)),
            Meaning::Counter(counter) => identifier("counter", counter.index(), world.counter(counter).0),
            Meaning::Bookmark(bookmark) => {
                identifier("remembered", bookmark.index(), &world.rules().bookmarks[bookmark.index()])
            }
            Meaning::Scratch => "scratch".into(),
            Meaning::Fired(rule) => format!("fired-rule-{}", rule.index() + 1),
            Meaning::Lucky(rule) => format!("lucky-rule-{}", rule.index() + 1),
            Meaning::Ended(is_win) => if is_win { "won" } else { "lost" }.into(),
            Meaning::Begun => "begun".into(),
            Meaning::Strayed => "strayed".into(),
            Meaning::Monitor => "happened".into(),
        }
    }

    pub fn type_of(self, variable: VariableId) -> &'static str {
        match self.task.variables[variable].meaning {
            Meaning::Player | Meaning::Bookmark(_) => "room",
            Meaning::Place(_) => "place",
            _ => "amount",
        }
    }

    pub fn object(self, variable: VariableId, value: u32) -> String {
        match self.task.places().place(value) {
            _ if self.type_of(variable) == "amount" => format!("n{value}"),
            Some(Place::Room(room)) => room_id(self.world, room),
            Some(Place::Carried) => "carried".into(),
            _ => "offstage".into(),
        }
    }

    fn max(self, variable: VariableId) -> u32 {
        if self.type_of(variable) == "place" {
            self.task.places().offstage
        } else {
            self.task.variables[variable].max
        }
    }

    /// The literal that says that a variable has a value.
    pub fn equals(self, variable: VariableId, value: u32) -> String {
        let predicate = self.predicate(variable);
        match (self.is_proposition(variable), value) {
            (true, 0) => format!("(not ({predicate}))"),
            (true, _) => format!("({predicate})"),
            (false, _) => format!("({predicate} {})", self.object(variable, value)),
        }
    }

    /// It may speak of the player's room as [`HERE`].
    pub fn formula(self, condition: &Condition) -> String {
        let mut variables = BTreeSet::new();
        condition.for_each_atom(&mut |atom| _ = variables.insert(atom.variable));
        let only_variable = variables.first().filter(|_| variables.len() == 1);
        match (condition, only_variable) {
            (&Condition::Here(place, true), _) => format!("({} {HERE})", self.predicate(place)),
            (&Condition::Here(place, false), _) => format!("(not ({} {HERE}))", self.predicate(place)),
            (&Condition::Atom(atom), _)
                if atom.value().is_some_and(|value| value <= self.max(atom.variable)) =>
            {
                self.equals(atom.variable, atom.low)
            }
            (_, Some(&variable)) => self.value_list(condition, variable),
            (Condition::Any(parts), _) => joined("or", parts.iter().map(|part| self.formula(part))),
            _ => joined("and", condition.conjuncts().iter().map(|part| self.formula(part))),
        }
    }

    /// A test of one variable, as the values that pass it or those that fail, whichever are fewer.
    fn value_list(self, condition: &Condition, variable: VariableId) -> String {
        // The answer can change only at the ends of an atom's range, so each run of values is tested once.
        let end = self.max(variable) + 1;
        let mut bounds = BTreeSet::from([0, end]);
        condition.for_each_atom(&mut |atom| {
            bounds.extend([atom.low, atom.high.saturating_add(1)].map(|bound| bound.min(end)))
        });
        let runs = bounds.iter().zip(bounds.iter().skip(1)).map(|(&start, &end)| start..end);
        let (passing, failing): (Vec<_>, Vec<_>) = runs.partition(|run| condition.holds_with(&|_| run.start));
        let passing_count: usize = passing.iter().map(ExactSizeIterator::len).sum();
        let literals = |runs: Vec<_>| runs.into_iter().flatten().map(|value| self.equals(variable, value));
        if 2 * passing_count <= end as usize {
            joined("or", literals(passing))
        } else {
            joined("and", literals(failing).map(|literal| format!("(not {literal})")))
        }
    }
}

pub(super) fn joined(connective: &str, parts: impl IntoIterator<Item = String>) -> String {
    let mut parts = Vec::from_iter(parts);
    match parts.len() {
        0 => format!("({connective})"),
        1 => parts.remove(0),
        _ => format!("({connective} {})", parts.join(" ")),
    }
}
