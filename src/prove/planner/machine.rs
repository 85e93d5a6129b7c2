//! A lifted task, pared down to be played fast. Its luck is fixed, as a game's is by its seed.
//!
//! In its states, the variable for a rule's luck holds how often that rule has rolled.

use super::domains::Domains;
use super::paring;
use super::program::{Address, Compiler, Instruction, NO, Operation, YES};
use crate::game::Action;
use crate::lower::{Condition, Effect, Meaning, Operator, PLAYER, Task, Valuation, VariableId, Variables};
use crate::world::RuleId;
use std::cell::{Cell, RefCell};

/// An index into [`Machine::operators`].
pub(super) type Step = usize;

/// Whether a rule's roll comes up, after it has rolled so many times.
pub(in crate::prove) type Luck = Box<dyn Fn(RuleId, u32) -> bool>;

pub(super) struct Machine {
    pub variables: Variables,
    pub operators: Vec<Operator>,
    pub epilogue: Vec<Effect>,
    pub initial: Valuation,
    pub goal: Condition,
    pub is_over: Condition,
    pub domains: Domains,
    /// For each operator: whether it might move the player.
    pub is_a_walk: Vec<bool>,
    pub rooms: Vec<RoomSteps>,
    instructions: Vec<Instruction>,
    /// For each operator, where its precondition begins, and its effects.
    addresses: Vec<(Address, Address)>,
    luck: Luck,
    /// For each variable, as far as `luck` has been asked.
    known_luck: RefCell<Vec<Vec<bool>>>,
    /// The variables for the rolls that this turn has made.
    rolled: RefCell<Vec<usize>>,
    /// What has not been charged to a budget yet, in instructions.
    work: Cell<usize>,
}

/// The operators that might apply in one room.
#[derive(Default)]
pub(super) struct RoomSteps {
    pub walks: Vec<Step>,
    pub others: Vec<Step>,
    pub wait: Option<Step>,
    /// The epilogue, without the rules that cannot fire here.
    epilogue: Address,
}

impl Machine {
    pub fn new(task: &Task, luck: Luck) -> Self {
        let is_over = task.over();
        let (operators, epilogue) = paring::pared(task, &is_over);
        let domains = Domains::new(task, &operators, &epilogue);
        let is_a_walk: Vec<_> = operators.iter().map(|operator| operator.writes(PLAYER)).collect();
        let mut rooms = Vec::from_iter(std::iter::repeat_with(RoomSteps::default).take(task.room_count()));
        for (step, operator) in operators.iter().enumerate() {
            for room in domains.rooms_of(operator).ones() {
                let RoomSteps { walks, others, wait, .. } = &mut rooms[room];
                if is_a_walk[step] { walks } else { others }.push(step);
                *wait = wait
                    .or((operator.choice.action == Action::Wait && operator.rule.is_none()).then_some(step));
            }
        }

        let mut compiler = Compiler::new(&task.variables, &is_over);
        compile_epilogues(&epilogue, &domains, &mut rooms, &mut compiler);
        let addresses = operators
            .iter()
            .map(|it| (compiler.condition(&it.precondition, YES, NO), compiler.effects(&it.effects, YES)));
        let addresses = addresses.collect();
        let mut initial = task.initial.clone();
        for (id, variable) in task.variables.iter() {
            initial[id] *= u32::from(!matches!(variable.meaning, Meaning::Lucky(_)));
        }
        Self {
            variables: task.variables.clone(),
            instructions: compiler.instructions,
            addresses,
            operators,
            epilogue,
            initial,
            goal: task.goal.clone(),
            is_over,
            domains,
            is_a_walk,
            rooms,
            luck,
            known_luck: RefCell::new(vec![Vec::new(); task.variables.len()]),
            rolled: RefCell::default(),
            work: Cell::new(0),
        }
    }

    pub fn is_a_roll(&self, variable: VariableId) -> bool {
        self.variables[variable].meaning.is_a_roll()
    }

    pub fn take_work(&self) -> usize {
        self.work.take()
    }

    /// It leaves the values as they are.
    pub fn applies(&self, step: Step, values: &mut Valuation) -> bool {
        self.rolled.borrow_mut().clear();
        self.operators[step].room.is_none_or(|room| room == values.room())
            && self.run(self.addresses[step].0, values)
    }

    /// Plays a turn, and returns whether the operator applied.
    pub fn play(&self, step: Step, values: &mut Valuation) -> bool {
        if !self.applies(step, values) {
            return false;
        }
        if self.run(self.addresses[step].1, values) && self.operators[step].ends_turn {
            self.run(self.rooms[values.room().index()].epilogue, values);
        }
        let mut rolled = self.rolled.borrow_mut();
        rolled.sort_unstable();
        rolled.dedup();
        rolled.iter().for_each(|&roll| values.as_mut_slice()[roll] += 1);
        true
    }

    /// Plays a turn, and returns how its rolls came out.
    pub fn play_and_tell(&self, step: Step, values: &mut Valuation) -> Vec<(RuleId, bool)> {
        self.play(step, values);
        let outcome = |&roll: &usize| match self.variables[VariableId::new(roll)].meaning {
            Meaning::Lucky(rule) => Some((rule, self.comes_up(roll, values.as_slice()[roll] - 1))),
            _ => None,
        };
        self.rolled.borrow().iter().filter_map(outcome).collect()
    }

    /// The state after a turn, unless the operator does not apply or the game ends short of the goal.
    pub fn after(&self, step: Step, values: &mut Valuation) -> Option<Valuation> {
        const WORK_TO_COPY: usize = 24;
        let mut next = self.applies(step, values).then(|| values.clone())?;
        self.work.set(self.work.get() + WORK_TO_COPY);
        self.play(step, &mut next);
        (!self.is_over.holds(&next) || self.goal.holds(&next)).then_some(next)
    }

    pub fn after_all(&self, steps: &[Step], start: &Valuation) -> Valuation {
        let mut values = start.clone();
        steps.iter().for_each(|&step| _ = self.play(step, &mut values));
        values
    }

    /// Whether a player who only waited would soon be dead.
    pub fn is_doomed(&self, start: &Valuation) -> bool {
        const TURNS: usize = 12;
        let mut values = start.clone();
        for _ in 0..TURNS {
            if let Some(wait) =
                self.rooms[values.room().index()].wait.filter(|_| !self.is_over.holds(&values))
            {
                self.play(wait, &mut values);
            }
        }
        self.is_over.holds(&values) && !self.goal.holds(&values)
    }

    /// Whether some effects lose the game whatever else holds.
    pub fn loses(&self, effects: &[Effect]) -> bool {
        effects.iter().any(|effect| matches!(*effect, Effect::Set(end, 1) if self.variables[end].meaning == Meaning::Ended(false)))
    }

    /// Changes the luck, so that the next roll that would kill or move the player does not come up, for each rule.
    pub fn grant_mercy(&self, values: &Valuation) {
        const MOST_ROLLS_AHEAD: u32 = 10;
        let mut perilous = Vec::new();
        Effect::walk(&self.epilogue, &mut |effect| {
            let Effect::If { condition, then, .. } = effect else { return };
            if self.loses(then) || then.iter().any(|effect| matches!(effect, Effect::Set(PLAYER, _))) {
                condition.for_each_atom(&mut |atom| {
                    perilous.extend(self.is_a_roll(atom.variable).then_some(atom.variable))
                });
            }
        });
        for roll in perilous {
            let mut ahead = values[roll]..values[roll] + MOST_ROLLS_AHEAD;
            if let Some(fatal) = ahead.find(|&rolls| self.comes_up(roll.index(), rolls)) {
                self.known_luck.borrow_mut()[roll.index()][fatal as usize] = false;
            }
        }
    }

    /// Returns whether it ends at [`YES`].
    fn run(&self, mut address: Address, values: &mut Valuation) -> bool {
        let (values, mut work) = (values.as_mut_slice(), 4);
        while address > NO {
            let Instruction { operation, variable, next, otherwise } = self.instructions[address as usize];
            let (variable, mut passes) = (variable as usize, true);
            let value = values[variable];
            match operation {
                Operation::IsWithin { low, span } => passes = value.wrapping_sub(low) <= span,
                Operation::IsHere => passes = value == values[0],
                Operation::Roll => {
                    self.rolled.borrow_mut().push(variable);
                    passes = self.comes_up(variable, value);
                }
                Operation::Set(value) => values[variable] = value,
                Operation::Add { amount, max } => {
                    values[variable] = value.saturating_add_signed(amount).min(max)
                }
                Operation::Advance { max } => values[variable] = if value == max { 0 } else { value + 1 },
                Operation::CopyFrom(other) => values[variable] = values[other as usize],
                Operation::SwapWith(other) => values.swap(variable, other as usize),
            }
            (address, work) = (if passes { next } else { otherwise }, work + 1);
        }
        self.work.set(self.work.get() + work);
        address == YES
    }

    fn comes_up(&self, variable: usize, rolls: u32) -> bool {
        let known = &mut self.known_luck.borrow_mut()[variable];
        if known.len() <= rolls as usize
            && let Meaning::Lucky(rule) = self.variables[VariableId::new(variable)].meaning
        {
            known.extend((known.len() as u32..=rolls).map(|rolls| (self.luck)(rule, rolls)));
        }
        known[rolls as usize]
    }
}

fn compile_epilogues(
    epilogue: &[Effect],
    domains: &Domains,
    rooms: &mut [RoomSteps],
    compiler: &mut Compiler,
) {
    // Once a rule has moved the player, all of the rest must be tried.
    let mut all_the_rest = YES;
    for rule in epilogue.iter().rev() {
        let (rule, mut moves) = (std::slice::from_ref(rule), false);
        Effect::walk(rule, &mut |effect| {
            moves |= effect.variables_written().any(|variable| variable == PLAYER)
        });
        let (condition, then, otherwise) = match rule {
            [Effect::If { condition, then, otherwise }] => (condition, &then[..], &otherwise[..]),
            _ => (&Condition::TRUE, rule, &[][..]),
        };
        let possible = domains.rooms_for(condition);
        for (_, room) in
            rooms.iter_mut().enumerate().filter(|&(room, _)| possible[room] || !otherwise.is_empty())
        {
            let rest = if moves { all_the_rest } else { room.epilogue };
            let yes = compiler.effects(then, rest);
            let no = if otherwise.is_empty() { room.epilogue } else { compiler.effects(otherwise, rest) };
            room.epilogue = compiler.condition(condition, yes, no);
        }
        all_the_rest = compiler.effects(rule, all_the_rest);
    }
}
