//! Operators as actions. An operator's effects apply in order, but an action's all at once, so an operator
//! becomes a chain of actions: the player's own, and then free ones that carry it on from stage to stage.

use super::fluents::{Fluents, HERE, joined};
use super::{identifier, item_id, room_id};
use crate::game::Action;
use crate::lower::{Condition, Effect, Operator, PLAYER, Task, VariableId};
use crate::world::RoomId;
use crate::world::rules::Trigger;
use indexmap::IndexSet;
use std::collections::BTreeMap;

/// Where a turn has got to. At [`READY`] the player chooses.
type Stage = usize;
const READY: Stage = 0;

pub(super) struct Actions<'a> {
    fluents: Fluents<'a>,
    pub texts: Vec<String>,
    pub last_stage: Stage,
    /// Where the task's epilogue begins.
    end_of_turn: Stage,
    /// The sums that the actions look up, by the name of each table.
    pub tables: BTreeMap<String, (VariableId, Effect)>,
}

/// An action that is being put together.
#[derive(Clone, Default)]
struct Draft {
    name: String,
    stage: Stage,
    /// At most one variable's old value is a parameter, since a planner tries every combination.
    parameters: String,
    preconditions: Vec<String>,
    effects: Vec<String>,
    written: Vec<VariableId>,
    is_move: bool,
    /// Where the player is, if that is certain.
    room: Option<RoomId>,
}

impl<'a> Actions<'a> {
    pub fn new(fluents: Fluents<'a>) -> Self {
        let mut actions = Self {
            fluents,
            texts: Vec::new(),
            last_stage: READY,
            end_of_turn: READY,
            tables: BTreeMap::new(),
        };
        let Task { epilogue, .. } = fluents.task;
        if !epilogue.is_empty() {
            actions.end_of_turn = actions.new_stage();
            actions.add_program(Draft::continuing(actions.end_of_turn, None), epilogue, READY);
        }
        // A remark does what a wait does, unless a rule catches that.
        let is_waiting_free = fluents.world.rules().candidates(Trigger::Wait).is_empty();
        for (_, operator) in fluents.task.operators().filter(|(_, it)| !(it.is_remark && is_waiting_free)) {
            actions.add_operator(operator);
        }
        actions
    }

    fn add_operator(&mut self, operator: &Operator) {
        let (Fluents { world, task }, room) = (self.fluents, operator.room);
        let named = |verb, item| format!("{verb}-{}", item_id(world, world.item(item).name));
        let mut name = match operator.choice.action {
            Action::Go(direction) => format!("go-{direction}"),
            Action::Take(item) => named("take", item),
            Action::Drop(item) => named("drop", item),
            Action::Use(item) => named("use", item),
            Action::Wait => "wait".into(),
            Action::Say(phrase) => {
                let first = world.rules().phrases_for(Trigger::Phrase(phrase)).next();
                identifier("say", phrase.index(), first.map_or("", |phrase| &phrase.spelling))
            }
            Action::Fiddle => "fiddle".into(),
            Action::Luck(rule, is_lucky) => {
                format!("{}-rule-{}", if is_lucky { "favour" } else { "thwart" }, rule.index() + 1)
            }
            Action::Begin => "begin".into(),
            Action::Attempt | Action::Answer(_) | Action::GiveUp => "attempt".into(),
        };
        name.extend(operator.choice.loses_to.map(|_| "-and-lose"));
        name.extend(room.map(|room| format!("-in-{}", room_id(world, room))));

        let is_there = room.map_or(Condition::TRUE, Condition::player_in);
        let applies = Condition::all([is_there, task.lost.negated(), operator.precondition.clone()]);
        let draft = Draft { name, is_move: operator.choice.action.is_move(), room, ..Draft::default() };
        let end = if operator.ends_turn { self.end_of_turn } else { READY };
        self.add_program(self.given(draft, &applies), &operator.effects, end);
    }

    /// Carries out some effects, beginning in `draft`, and goes on to the stage `end`.
    fn add_program(&mut self, mut draft: Draft, effects: &[Effect], end: Stage) {
        for (index, effect) in effects.iter().enumerate() {
            let Effect::If { condition, then, otherwise } = effect else {
                draft = self.with_effect(draft, effect);
                continue;
            };
            if !draft.written.is_empty() {
                draft = self.next_draft(draft);
            }
            let is_last = index + 1 == effects.len();
            let join = if is_last { end } else { self.new_stage() };
            self.add_program(self.given(draft.clone(), condition), then, join);
            self.add_program(self.given(draft.clone(), &condition.negated()), otherwise, join);
            if is_last {
                return;
            }
            let mut stays = true;
            Effect::walk(std::slice::from_ref(effect), &mut |inner| {
                stays &= inner.variable_written() != Some(PLAYER)
            });
            draft = Draft::continuing(join, draft.room.filter(|_| stays));
        }
        self.finish(draft, end);
    }

    fn given(&self, mut draft: Draft, condition: &Condition) -> Draft {
        draft.preconditions.extend(condition.conjuncts().iter().map(|part| self.fluents.formula(part)));
        draft
    }

    fn with_effect(&mut self, mut draft: Draft, effect: &Effect) -> Draft {
        let (fluents, Some(variable)) = (self.fluents, effect.variable_written()) else { return draft };
        if let Some((from, _)) = effect.flows().next() {
            return self.with_flow(draft, effect, from);
        }
        let old_room = draft.room.filter(|_| variable == PLAYER);
        let needs_parameter = !fluents.is_proposition(variable) && old_room.is_none();
        if draft.written.contains(&variable) || (needs_parameter && !draft.parameters.is_empty()) {
            draft = self.next_draft(draft);
        }
        draft.written.push(variable);

        let predicate = fluents.predicate(variable);
        if needs_parameter {
            draft.parameters = format!("?old - {}", fluents.type_of(variable));
            draft.preconditions.push(format!("({predicate} ?old)"));
            draft.effects.push(format!("(not ({predicate} ?old))"));
        }
        draft
            .effects
            .extend(old_room.map(|room| format!("(not ({predicate} {}))", room_id(fluents.world, room))));
        match *effect {
            Effect::Set(_, value) => {
                draft.effects.push(fluents.equals(variable, value));
                draft.room = if variable == PLAYER { Some(RoomId::new(value as usize)) } else { draft.room };
            }
            Effect::Add(_, amount) if !needs_parameter => {
                draft.effects.push(fluents.equals(variable, (amount > 0).into()));
            }
            _ => {
                let table = table_name(effect, fluents.task.variables[variable].max);
                draft.parameters += " ?new - amount";
                draft.preconditions.push(format!("({table} ?old ?new)"));
                draft.effects.push(format!("({predicate} ?new)"));
                self.tables.insert(table, (variable, effect.clone()));
            }
        }
        draft
    }

    /// A copy or a swap. It gets an action of its own, so that a planner need not multiply it by the rooms.
    fn with_flow(&mut self, mut draft: Draft, effect: &Effect, first: VariableId) -> Draft {
        if !draft.written.is_empty() || !draft.preconditions.is_empty() {
            draft = self.next_draft(draft);
        }
        let fluents = self.fluents;
        let variables = IndexSet::<_>::from_iter([first].into_iter().chain(effect.variables_written()));
        let value = |variable| format!("?value-{}", variables.get_index_of(&variable).unwrap_or(0));
        let literal = |variable, value: &str| format!("({} {value})", fluents.predicate(variable));
        for &variable in &variables {
            draft.parameters += &format!(" {} - {}", value(variable), fluents.type_of(variable));
            draft.preconditions.push(literal(variable, &value(variable)));
        }
        for (from, to) in effect.flows() {
            draft.effects.extend([format!("(not {})", literal(to, &value(to))), literal(to, &value(from))]);
            draft.written.push(to);
            draft.room = draft.room.filter(|_| to != PLAYER);
        }
        draft
    }

    fn next_draft(&mut self, draft: Draft) -> Draft {
        let next = Draft::continuing(self.new_stage(), draft.room);
        self.finish(draft, next.stage);
        next
    }

    fn new_stage(&mut self) -> Stage {
        self.last_stage += 1;
        self.last_stage
    }

    fn finish(&mut self, draft: Draft, end: Stage) {
        let Draft { name, stage, mut parameters, mut preconditions, mut effects, is_move, .. } = draft;
        if preconditions.iter().any(|formula| formula.contains(HERE)) {
            parameters += &format!(" {HERE} - room");
            preconditions.push(format!("(at {HERE})"));
        }
        let parameters = parameters.trim_start();
        preconditions.insert(0, stage_literal(stage));
        if stage != end {
            effects.extend([format!("(not {})", stage_literal(stage)), stage_literal(end)]);
        }
        effects.extend(is_move.then(|| "(increase (total-cost) 1)".into()));
        let (number, precondition, effect) =
            (self.texts.len() + 1, joined("and", preconditions), format!("(and {})", effects.join(" ")));
        self.texts.push(format!(
            "  (:action {name}-{number}\n    :parameters ({parameters})\n    :precondition {precondition}\n    :effect {effect})"
        ));
    }
}

impl Draft {
    fn continuing(stage: Stage, room: Option<RoomId>) -> Self {
        Self { name: "continue".into(), stage, room, ..Self::default() }
    }
}

pub(super) fn stage_literal(stage: Stage) -> String {
    if stage == READY { "(ready)".into() } else { format!("(stage-{stage})") }
}

fn table_name(effect: &Effect, max: u32) -> String {
    match *effect {
        Effect::Add(_, amount @ 0..) => format!("plus-{amount}-up-to-{max}"),
        Effect::Add(_, amount) => format!("minus-{}-within-{max}", amount.unsigned_abs()),
        _ => format!("next-round-{max}"),
    }
}
