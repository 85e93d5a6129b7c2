//! A game as a planning task: variables with finite domains, and operators that test and set them.
//!
//! This is the one form in which the provers and the exporters see the rules. It restates what the engine
//! does, and a test compares the two step by step. It is made on demand, so a classic world never pays for it.

mod authored;
mod census;
mod condition;
mod dropping;
mod effect;
mod ground;
mod obstacles;
mod operators;
mod playable;
mod rule_conditions;
mod rule_effects;
mod scope;
mod simplify;
mod stash;
#[cfg(test)]
mod tests;
mod timing;
mod variables;

pub(crate) use condition::{Atom, Condition};
#[cfg(test)]
pub(crate) use dropping::could_matter;
pub(crate) use effect::{Effect, Journal};
pub(crate) use ground::Remarks;
pub(crate) use playable::{IS_PLAYING, Playable, SETTLING};
pub(crate) use scope::Scope;
pub(crate) use stash::Stash;
pub(crate) use timing::Timing;
pub(crate) use variables::{Meaning, PLAYER, Places, Trend, Valuation, Variable, VariableId, Variables};

use crate::game::{Action, Event, State};
use crate::world::{ObstacleId, RoomId, RuleId, World, id};

id!(pub(crate) OperatorId);

/// What the player does. Any challenge that this begins is won if it can be, but for the one that they `loses_to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// An item in it stands for any that has its name.
    pub action: Action,
    pub loses_to: Option<ObstacleId>,
}

impl From<Action> for Choice {
    fn from(action: Action) -> Self {
        Self { action, loses_to: None }
    }
}

/// A guarded action.
#[derive(Clone, Debug)]
pub(crate) struct Operator {
    /// Where the player must be; `None` for anywhere.
    pub room: Option<RoomId>,
    pub choice: Choice,
    pub precondition: Condition,
    /// They apply in order, so each sees what those before it did.
    pub effects: Vec<Effect>,
    /// Whether a player who does this is never further from a win than one who does not.
    pub is_harmless: bool,
    /// The author's rule that the action sets off.
    pub rule: Option<RuleId>,
    /// Whether it only shows a text and lets a turn pass, as a wait would.
    pub is_remark: bool,
    /// Whether the task's [epilogue](Task::epilogue) follows its effects.
    pub ends_turn: bool,
}

impl Operator {
    fn new(room: Option<RoomId>, choice: Choice, precondition: Condition, effects: Vec<Effect>) -> Self {
        Self {
            room,
            choice,
            precondition,
            effects,
            is_harmless: false,
            rule: None,
            is_remark: false,
            ends_turn: false,
        }
    }

    pub fn writes(&self, variable: VariableId) -> bool {
        let mut writes = false;
        Effect::walk(&self.effects, &mut |effect| {
            writes |= effect.variables_written().any(|written| written == variable)
        });
        writes
    }

    pub fn tests(&self, variable: VariableId) -> bool {
        let mut tests = false;
        self.for_each_atom(&mut |atom| tests |= atom.variable == variable);
        tests
    }

    pub fn for_each_atom(&self, visit: &mut impl FnMut(Atom)) {
        self.precondition.for_each_atom(visit);
        Effect::walk(&self.effects, &mut |effect| {
            if let Effect::If { condition, .. } = effect {
                condition.for_each_atom(visit);
            }
        });
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub variables: Variables,
    pub initial: Valuation,
    /// What a play is to bring about. It is `won` unless the task [watches](Self::watching) for something else.
    pub goal: Condition,
    /// No operator applies once either of these holds.
    pub won: Condition,
    pub lost: Condition,
    /// The conditions of [`Scope::watched`].
    pub watched: Vec<Condition>,
    /// Whether an author's rules apply. Then a mere walk can change facts.
    pub has_rules: bool,
    /// The end of every turn. [Grounding](Self::grounded) copies it into the operators.
    pub epilogue: Vec<Effect>,
    /// Lifted operators that a prover need not follow, since a wait does the same. They only show that a rule can fire.
    pub remarks: Vec<Operator>,
    /// For each command that a rule names, when it would fire if no earlier rule did. A rule that names none
    /// is listed under [`Action::Begin`].
    pub eligible: Vec<(RuleId, Action, Condition)>,
    /// Sorted by room, with those for any room first.
    operators: Vec<Operator>,
    /// Where each room's operators begin, and where the last room's end.
    room_starts: Vec<u32>,
}

impl Task {
    /// The rest of a game, from a state in which no challenge is under way.
    pub fn new(world: &World, state: &State, scope: &Scope) -> Self {
        let before_the_start = scope.rolls_at_the_start.then(|| State::new(world));
        let state = before_the_start.as_ref().unwrap_or(state);
        let variables = Variables::new(world, state, scope);
        let lowering = operators::Lowering::new(world, state, scope, &variables);
        let (won, lost, operators) = (lowering.won(), lowering.lost(), lowering.operators());
        let watched = scope.watched.iter().map(|conditions| lowering.all_hold(conditions, None)).collect();
        let eligible = lowering.eligible();
        let epilogue = if scope.follows_rules { lowering.epilogue() } else { Vec::new() };
        let mut initial = variables.read(world, state);
        variables.find(Meaning::Begun).into_iter().for_each(|begun| initial[begun] = 0);
        let mut task = Self {
            variables,
            initial,
            goal: won.clone(),
            won,
            lost,
            watched,
            has_rules: scope.follows_rules,
            epilogue,
            remarks: Vec::new(),
            eligible,
            operators: Vec::new(),
            room_starts: Vec::new(),
        };
        task.set_operators(operators);
        task
    }

    pub fn room_count(&self) -> usize {
        self.variables[PLAYER].max as usize + 1
    }

    pub fn places(&self) -> Places {
        Places::of(self.room_count())
    }

    pub fn operator(&self, operator: OperatorId) -> &Operator {
        &self.operators[operator.index()]
    }

    pub fn operators(&self) -> impl ExactSizeIterator<Item = (OperatorId, &Operator)> {
        self.operators.iter().enumerate().map(|(index, operator)| (OperatorId::new(index), operator))
    }

    /// Those that are for this room or for any.
    pub fn operators_in(&self, room: RoomId) -> impl Iterator<Item = OperatorId> + use<> {
        let own = self.room_starts[room.index()]..self.room_starts[room.index() + 1];
        own.chain(0..self.room_starts[0]).map(|index| OperatorId::new(index as usize))
    }

    /// That the rules have been tried before the first command.
    pub fn has_begun(&self) -> Condition {
        self.variables.find(Meaning::Begun).map_or(Condition::TRUE, |begun| Condition::at_least(begun, 1))
    }

    /// That the game is won or lost.
    pub fn over(&self) -> Condition {
        self.won.clone().or(self.lost.clone())
    }

    pub fn is_over(&self, values: &Valuation) -> bool {
        self.lost.holds(values) || self.won.holds(values)
    }

    /// Applies an operator of the player's room, and returns whether its precondition held.
    pub fn apply(&self, operator: OperatorId, values: &mut Valuation, journal: &mut Journal) -> bool {
        let Operator { precondition, effects, ends_turn, .. } = self.operator(operator);
        let is_applicable = precondition.holds(values);
        if is_applicable {
            effect::run(effects, &self.variables, values, journal);
            effect::run(if *ends_turn { &self.epilogue } else { &[] }, &self.variables, values, journal);
        }
        is_applicable
    }

    /// The state after a play from the start.
    pub fn after(&self, play: &[OperatorId]) -> Valuation {
        let (mut values, mut journal) = (self.initial.clone(), Journal::default());
        play.iter().for_each(|&operator| _ = self.apply(operator, &mut values, &mut journal));
        values
    }

    /// The same game with another goal: that an event happens. `matters` is given the operator's room and the
    /// event, and answers with what else must hold at that moment.
    pub fn watching(mut self, matters: impl Fn(Option<RoomId>, Event) -> Condition) -> Self {
        let monitor = self.variables.add(Variable { meaning: Meaning::Monitor, max: 1, trend: Trend::Rises });
        self.initial.push(0);
        self.goal = Condition::equals(monitor, 1);
        let watch = |room, effects: &mut Vec<Effect>| {
            effect::rewrite(effects, &mut |effect| match effect {
                Effect::Emit(event) => {
                    Effect::when(matters(room, event), vec![Effect::Set(monitor, 1)], Vec::new())
                }
                other => vec![other],
            })
        };
        watch(None, &mut self.epilogue);
        for operator in &mut self.operators {
            watch(operator.room, &mut operator.effects);
            operator.is_remark &= !operator.writes(monitor);
        }
        self
    }

    /// Visits each effect of each operator, and of the epilogue.
    pub fn walk(&self, visit: &mut impl FnMut(&Effect)) {
        self.operators.iter().for_each(|operator| Effect::walk(&operator.effects, visit));
        Effect::walk(&self.epilogue, visit);
    }

    fn set_operators(&mut self, mut operators: Vec<Operator>) {
        operators.sort_by_key(|operator| operator.room);
        let start_of =
            |room| operators.partition_point(|operator| operator.room < Some(RoomId::new(room))) as u32;
        self.room_starts = (0..=self.room_count()).map(start_of).collect();
        self.operators = operators;
    }
}
