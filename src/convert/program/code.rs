//! Lowered conditions and effects as expressions and statements.

use super::record::{Language, Piece};
use crate::convert::texts::Namesakes;
use crate::game::Event;
use crate::lower::{Atom, Condition, Effect, IS_PLAYING, Meaning, Places, Playable, SETTLING, VariableId};
use crate::text::english::the;
use crate::text::paragraphs;
use crate::world::rules::{CounterId, Place, Quantity, Thing, View};
use crate::world::{ItemId, Kind, NameId, ObstacleId, RoomId, RuleId, World};
use foldhash::HashMap;
use indexmap::{IndexMap, IndexSet};
use std::cell::{Cell, RefCell};

pub(super) type Lines = Vec<String>;

pub(super) struct Coder<'a, L> {
    pub world: &'a World,
    pub game: &'a Playable<'a>,
    pub language: &'a L,
    pub namesakes: Namesakes<'a>,
    counters: HashMap<&'a str, CounterId>,
    /// Those that the code so far has named, with their first values.
    pub variables: RefCell<IndexMap<String, String>>,
    pub longest_branch: Cell<usize>,
}

impl<'a, L: Language> Coder<'a, L> {
    pub fn new(world: &'a World, game: &'a Playable<'a>, language: &'a L) -> Self {
        let counters = world.counters().map(|counter| (world.counter(counter).0, counter)).collect();
        let (variables, longest_branch) = Default::default();
        Self { world, game, language, namesakes: Namesakes::of(world), counters, variables, longest_branch }
    }

    pub fn room(&self, room: RoomId) -> String {
        self.language.reference(&room_id(self.world, room))
    }

    pub fn thing(&self, thing: Thing) -> String {
        self.language.reference(&thing_id(self.world, thing))
    }

    pub fn item(&self, item: ItemId) -> String {
        self.thing(Thing::Item(item))
    }

    pub fn say(&self, text: &str) -> String {
        self.language.say(&[Piece::Text(text)])
    }

    pub fn returning(&self, condition: &Condition) -> Lines {
        vec![format!("return {};", self.test(condition))]
    }

    pub fn when(&self, condition: &Condition, then: Lines) -> Lines {
        match condition {
            _ if *condition == Condition::TRUE => then,
            _ if *condition == Condition::FALSE || then.is_empty() => Vec::new(),
            _ => self.branch(&self.test(condition), then, Vec::new()),
        }
    }

    /// Each case ends in a `return`, so none follows one that is certain.
    pub fn first_of(&self, cases: impl Iterator<Item = (Condition, Lines)>) -> Lines {
        let mut lines = Vec::new();
        for (condition, then) in cases {
            lines.extend(self.when(&condition, then));
            if condition == Condition::TRUE {
                break;
            }
        }
        lines
    }

    pub fn branch(&self, test: &str, then: Lines, otherwise: Lines) -> Lines {
        let indented = |lines: Lines| lines.into_iter().map(|line| format!("  {line}"));
        let lines = match then.len() <= 2 && otherwise.is_empty() {
            true => vec![format!("if ({test}) {{ {} }}", then.join(" "))],
            false => {
                let mut lines = vec![format!("if ({test}) {{")];
                lines.extend(indented(then));
                lines.extend((!otherwise.is_empty()).then(|| "} else {".into()));
                lines.extend(indented(otherwise));
                lines.push("}".into());
                lines
            }
        };
        self.measure(&lines);
        lines
    }

    /// Nearly every test and effect is a call, so the brackets count them.
    fn measure(&self, lines: &[String]) {
        let calls = lines.iter().map(|line| line.matches(['(', ';']).count()).sum();
        self.longest_branch.set(self.longest_branch.get().max(calls));
    }

    pub fn test(&self, condition: &Condition) -> String {
        let joined = |parts: &[Condition], operator: &str, if_empty: &str| {
            let part = |part: &Condition| {
                let test = self.test(part);
                if test.contains(['&', '|']) { format!("({test})") } else { test }
            };
            let parts = Vec::from_iter(IndexSet::<_>::from_iter(parts.iter().map(part)));
            self.measure(&parts);
            if parts.is_empty() { if_empty.into() } else { parts.join(operator) }
        };
        match *condition {
            Condition::Atom(atom) => self.atom(atom),
            Condition::Here(variable, is_here) => {
                format!("{} {} Here()", self.read(variable), if is_here { "==" } else { L::UNEQUAL })
            }
            Condition::All(ref parts) => joined(parts, " && ", "true"),
            Condition::Any(ref parts) => joined(parts, " || ", "false"),
        }
    }

    /// Rooms and places are no numbers to the program, so they are only ever compared for equality.
    fn atom(&self, atom: Atom) -> String {
        let (variable, max) = (self.game.variables[atom.variable], self.game.variables[atom.variable].max);
        match variable.meaning {
            Meaning::Lucky(rule) => return format!("ComesUp({})", self.world.rules()[rule].chance),
            IS_PLAYING if atom.admits(1) => return "IsPlaying()".into(),
            _ => {}
        }
        let (value, low, high) = (self.read(atom.variable), atom.low, atom.high.min(max));
        let compare = |operator, bound| format!("{value} {operator} {}", self.constant(atom.variable, bound));
        match (atom.is_outside, variable.meaning.is_a_place()) {
            _ if low > high => atom.is_outside.to_string(),
            _ if low == 0 && high == max => (!atom.is_outside).to_string(),
            (false, _) if low == high => compare("==", low),
            (true, _) if low == high => compare(L::UNEQUAL, low),
            // That is how "not in the first room" is lowered.
            (false, true) => compare(L::UNEQUAL, 0),
            (false, _) if low == 0 => compare("<=", high),
            (false, _) if high == max => compare(">=", low),
            (false, _) => format!("{} && {}", compare(">=", low), compare("<=", high)),
            (true, _) => format!("{} || {}", compare("<", low), compare(">", high)),
        }
    }

    fn constant(&self, variable: VariableId, value: u32) -> String {
        if !self.game.variables[variable].meaning.is_a_place() {
            return value.to_string();
        }
        match Places::of(self.world.rooms().len()).place(value) {
            Some(Place::Room(room)) => self.room(room),
            Some(Place::Carried) => "CARRIED".into(),
            _ => "OFFSTAGE".into(),
        }
    }

    pub fn read(&self, variable: VariableId) -> String {
        match self.game.variables[variable].meaning {
            Meaning::Player => "Here()".into(),
            Meaning::Place(item) => format!("PlaceOf({})", self.item(item)),
            Meaning::Held(name) => format!("CountHeld({})", self.first_named(name)),
            Meaning::Load => "Load()".into(),
            IS_PLAYING => "IsPlaying()".into(),
            _ => format!("Value({})", self.stored(variable)),
        }
    }

    fn write(&self, variable: VariableId, value: &str) -> Option<String> {
        Some(match self.game.variables[variable].meaning {
            Meaning::Player => format!("PutPlayer({value});"),
            Meaning::Place(item) => format!("Put({}, {value});", self.item(item)),
            Meaning::Wounds => format!("SetWounds({}, {value});", self.stored(variable)),
            SETTLING => "Settle();".into(),
            // These follow from where things are.
            Meaning::Held(_) | Meaning::Load => return None,
            _ => format!("Assign({}, {value});", self.stored(variable)),
        })
    }

    fn stored(&self, variable: VariableId) -> String {
        let (mut first, number) = (0, |room| self.world.number(room));
        let name = match self.game.variables[variable].meaning {
            Meaning::Wounds => "wounds".into(),
            Meaning::Phase(length) => format!("phase_of_{length}"),
            Meaning::Passed(room) => format!("passed_{}", number(room)),
            Meaning::Gone(obstacle) => format!("gone_{}", obstacle.index() + 1),
            Meaning::Collected(room) => format!("collected_{}", number(room)),
            Meaning::Counted(item) => format!("counted_{}", item.index() + 1),
            Meaning::Flag(flag) => format!("flag_{}", flag.index() + 1),
            Meaning::Bookmark(bookmark) => format!("bookmark_{}", bookmark.index() + 1),
            Meaning::Fired(rule) => format!("fired_{}", rule.index() + 1),
            Meaning::Ended(is_win) => if is_win { "has_won" } else { "has_lost" }.into(),
            Meaning::Counter(counter) => {
                let (_, declared) = self.world.counter(counter);
                first = declared.shifted(declared.start);
                format!("counter_{}", counter.index() + 1)
            }
            other => unreachable!("a program does not store {other:?}"),
        };
        self.declared(name, self.constant(variable, first))
    }

    fn declared(&self, name: String, first: String) -> String {
        let reference = self.language.reference(&name);
        self.variables.borrow_mut().insert(name, first);
        reference
    }

    fn first_named(&self, name: NameId) -> String {
        self.item(self.namesakes.first_named(name).expect("only the names of things are counted"))
    }

    pub fn statements(&self, effects: &[Effect]) -> Lines {
        effects.iter().flat_map(|effect| self.statement(effect)).collect()
    }

    /// For a whole routine. It returns early, since in Z-code a branch cannot be long.
    pub fn routine(&self, effects: &[Effect]) -> Lines {
        match effects {
            [first @ .., Effect::If { condition, then, otherwise }] if otherwise.is_empty() => {
                let leaving = self.when(&condition.negated(), vec!["return;".into()]);
                [self.statements(first), leaving, self.routine(then)].concat()
            }
            _ => self.statements(effects),
        }
    }

    fn statement(&self, effect: &Effect) -> Lines {
        let write = |variable, value: &str| Vec::from_iter(self.write(variable, value));
        let max = |variable| i64::from(self.game.variables[variable].max);
        match *effect {
            Effect::Set(variable, value) => write(variable, &self.constant(variable, value)),
            Effect::Add(variable, amount) => match self.game.variables[variable].meaning {
                Meaning::Held(name) if amount < 0 => vec![format!("Spend({});", self.first_named(name))],
                _ => {
                    let (max, old) = (max(variable), self.read(variable));
                    write(variable, &format!("Sum({old}, {}, {max})", amount.clamp(-max, max)))
                }
            },
            Effect::Advance(variable) => {
                write(variable, &format!("({} + 1) % {}", self.read(variable), max(variable) + 1))
            }
            Effect::Copy(to, from) => write(to, &self.read(from)),
            Effect::Swap(one, other) => {
                let spare = self.declared("spare".into(), "0".into());
                let keeping = vec![format!("Assign({spare}, {});", self.read(one))];
                [keeping, write(one, &self.read(other)), write(other, &format!("Value({spare})"))].concat()
            }
            Effect::Emit(event) => self.telling(event),
            Effect::If { ref condition, ref then, ref otherwise } => {
                match (self.statements(then), self.statements(otherwise)) {
                    (then, otherwise) if otherwise.is_empty() => self.when(condition, then),
                    (then, otherwise) if then.is_empty() => self.when(&condition.negated(), otherwise),
                    (then, otherwise) => self.branch(&self.test(condition), then, otherwise),
                }
            }
        }
    }

    fn telling(&self, event: Event) -> Lines {
        let world = self.world;
        let call = |routine: &str, id: ObstacleId| {
            let is_a_patrol = world.obstacle(id).kind == Kind::Patrol && !matches!(event, Event::Removed(_));
            let routines = is_a_patrol.then_some("InTheWay").into_iter().chain([routine]);
            routines.map(|routine| format!("{routine}({});", self.thing(Thing::Obstacle(id)))).collect()
        };
        match event {
            Event::Entered(room) => vec![format!("Behold({});", self.room(room))],
            Event::Stopped(obstacle) => call("TellFailure", obstacle),
            Event::Overcame(obstacle) => call("TellSuccess", obstacle),
            // With a remedy, that text tells of the remedy at work.
            Event::Removed(obstacle) if world.remedy(obstacle).is_empty() => call("TellSuccess", obstacle),
            Event::UsedUp(item) => vec![self.say(&format!("That uses up {}.", the(world.shown_name(item))))],
            Event::Collected(treasure) => vec![format!("Put({}, CARRIED);", self.item(treasure))],
            Event::Fired(rule) => self.firing(rule),
            Event::Ended(ending) => {
                let name = world.rules().ending(ending).name.as_ref();
                Vec::from_iter(name.map(|name| self.say(&format!("Ending: {name}"))))
            }
            _ => Vec::new(),
        }
    }

    fn firing(&self, rule: RuleId) -> Lines {
        let written = self.world.written(rule);
        let said = paragraphs(written.say.as_deref().unwrap_or_default());
        let mut lines = Vec::from_iter(said.iter().map(|text| self.language.say(&self.pieces(text))));
        if let Some(points) = written.points.filter(|&points| points > 0) {
            let scored = self.declared(format!("scored_{}", rule.index() + 1), "0".into());
            lines.push(format!("Award({scored}, {points});"));
        }
        for &view in &self.world.rules()[rule].views {
            lines.push(if view == View::Room { "WantRoom();" } else { "WantInventory();" }.into());
        }
        lines
    }

    /// A rule's text, parted at each `{counter}`, and at the `{noun}` of a two-word game.
    fn pieces<'t>(&self, text: &'t str) -> Vec<Piece<'t>> {
        let (mut pieces, mut told, mut opening) = (Vec::new(), 0, None);
        for (at, brace) in text.match_indices(['{', '}']) {
            let Some(start) = std::mem::replace(&mut opening, (brace == "{").then_some(at)) else { continue };
            if let Some(piece) = self.placeholder(&text[start + 1..at]).filter(|_| brace == "}") {
                pieces.extend([Piece::Text(&text[told..start]), piece]);
                told = at + 1;
            }
        }
        pieces.push(Piece::Text(&text[told..]));
        pieces
    }

    fn placeholder(&self, name: &str) -> Option<Piece<'static>> {
        let Some(&counter) = self.counters.get(name) else {
            return (name == "noun" && self.world.rules().vocabulary.is_some()).then_some(Piece::Noun);
        };
        let value = self.read(self.game.variables.find(Meaning::Counter(counter))?);
        Some(Piece::Number(match self.world.unshifted(Quantity::Counter(counter), 0) {
            0 => value,
            least @ ..0 => format!("{value} - {}", -least),
            least => format!("{value} + {least}"),
        }))
    }
}

pub(in crate::convert) fn room_id(world: &World, room: RoomId) -> String {
    format!("room_{}", world.number(room))
}

pub(super) fn thing_id(world: &World, thing: Thing) -> String {
    match thing {
        Thing::Item(item) => format!("thing_{}", item.index() + 1),
        Thing::Obstacle(obstacle) => format!("obstacle_{}", obstacle.index() + 1),
        Thing::Scenery(room, index) => format!("scenery_{}_{}", world.number(room), index + 1),
    }
}
