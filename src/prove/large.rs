//! Games with rules that are too large to ground, or to search in full.
//!
//! The planner finds plays, and the engine bears them out. The delete relaxation of the lifted task proves some
//! goals out of reach. All that lies between the two is unknown.

use super::explain::{DeadEnd, Shortfall, Witness, loss};
use super::planner::{self, PlannedTurn};
use super::relax::Relaxation;
use super::replay::{Replay, perform};
use super::{Budget, BudgetExhausted, Prover};
use crate::game::{Action, Game, comes_up, rules_fired};
use crate::lower::{Choice, Scope, Task};
use crate::world::rules::{CounterExtras, Effect};
use crate::world::{RuleId, World};

/// What to do about it, as [`Budget::give_up`] wants.
pub(super) const TOO_LARGE: &str =
    "too many things can be left in too many places for every state to be searched";
const STEPS_TO_LOWER_A_RULE: usize = 2_000;

pub(super) fn is_large(world: &World, scope: &Scope) -> bool {
    const MOST_THINGS: usize = 12;
    const WIDEST_SWAP: u32 = 50;
    let is_portable = |item| !world.is_fixed(item) && scope.droppable.contains(&world.item(item).name);
    let things = world.items_and_treasures().filter(|&item| is_portable(item)).count();
    // Grounding gives a swap a case for each value.
    let span = |counter: &CounterExtras| counter.shifted(counter.max);
    let is_wide = |effect| matches!(effect, Effect::SwapCounters(counter, _) if span(world.counter(counter).1) > WIDEST_SWAP);
    scope.follows_rules
        && ((Scope::does_every_drop_matter(world) && things > MOST_THINGS)
            || world.rules().effects().any(is_wide))
}

pub(super) fn lower(game: &Game, scope: &Scope, budget: &mut Budget) -> Result<Task, BudgetExhausted> {
    budget.spend(STEPS_TO_LOWER_A_RULE * (game.world().rules().iter().len() + game.world().rooms().len()))?;
    Ok(Task::new(game.world(), game.state(), scope))
}

impl Prover<'_> {
    /// A play to the goal that `aimed` gives a task; or if it is proved that none gets there, why not where that is plain.
    pub(super) fn large_play(
        &self,
        scope: &Scope,
        aimed: impl Fn(Task) -> Task,
        budget: &mut Budget,
    ) -> Result<Result<Replay, Option<Shortfall>>, BudgetExhausted> {
        let mut task = aimed(lower(self.game, scope, budget)?);
        if is_out_of_reach(&task) {
            return Ok(Err(Shortfall::at_the_start(self.game.world(), &task, &task.goal)));
        }
        if scope.rolls_at_the_start {
            task = aimed(lower(self.game, &Scope { rolls_at_the_start: false, ..scope.clone() }, budget)?);
        }
        play_to_goal(self.game, &task, budget).map(Ok)
    }

    /// Whether the game is large, and the relaxation alone proves that it cannot be won.
    pub(super) fn is_plainly_lost(&self, budget: &mut Budget) -> bool {
        self.is_large() && lower(self.game, &self.scope, budget).is_ok_and(|task| is_out_of_reach(&task))
    }
}

fn is_out_of_reach(task: &Task) -> bool {
    Relaxation::new(task, &task.goal).plan(task, &task.initial).is_none()
}

/// The task begins where the game stands.
fn play_to_goal(game: &Game, task: &Task, budget: &mut Budget) -> Result<Replay, BudgetExhausted> {
    let (world, rolled) = (game.world().clone(), game.state().rolls.clone());
    let luck = move |rule, rolls| comes_up(&world, rule, rolls + rolled.get(&rule).copied().unwrap_or(0));
    let is_too_late = task.is_over(&task.initial) && !task.goal.holds(&task.initial);
    let turns = if is_too_late { None } else { planner::plan(task, Box::new(luck), budget)? };
    let mut replay = Replay::new(game);
    for PlannedTurn { choice, rolls } in turns.ok_or_else(|| budget.give_up(TOO_LARGE))? {
        replay.act_with_luck(choice, |rule| rolls.iter().find(|roll| roll.0 == rule).map(|roll| roll.1));
    }
    Ok(replay)
}

/// Those that lie one action off a winning play, and that the relaxation proves.
pub(super) fn dead_ends(
    start: &Game,
    task: &Task,
    win: &[Action],
    budget: &mut Budget,
) -> Result<Vec<DeadEnd>, BudgetExhausted> {
    const MOST_DEAD_ENDS: usize = 20;
    const MOST_TRIES_OF_AN_OPERATOR: u8 = 2;
    let mut survey = Survey { task, relaxation: Relaxation::new(task, &task.goal), found: Vec::new() };
    let mut tries = vec![0; task.operators().len()];
    let mut game = start.clone();
    for (index, &action) in win.iter().enumerate() {
        game.forget_history();
        let is_between_turns =
            game.challenge_state().is_none() && !matches!(win[..index].last(), Some(Action::Luck(..)));
        let values = task.variables.read(game.world(), game.state());
        for id in task.operators_in(game.room()).filter(|_| is_between_turns) {
            let operator = task.operator(id);
            let is_a_command =
                !matches!(operator.choice.action, Action::Luck(..) | Action::Wait) && !operator.is_remark;
            if is_a_command
                && tries[id.index()] < MOST_TRIES_OF_AN_OPERATOR
                && operator.precondition.holds(&values)
            {
                tries[id.index()] += 1;
                if survey.found.len() == MOST_DEAD_ENDS || budget.spend(survey.relaxation.size()).is_err() {
                    return survey.into_dead_ends(budget);
                }
                survey.consider(&game, &win[..index], operator.choice, operator.rule);
            }
        }
        game.act(action);
    }
    survey.into_dead_ends(budget)
}

struct Survey<'a> {
    task: &'a Task,
    relaxation: Relaxation,
    found: Vec<DeadEnd>,
}

impl Survey<'_> {
    /// `game` can be won, and is where the play `so_far` leads.
    fn consider(&mut self, game: &Game, so_far: &[Action], choice: Choice, rule: Option<RuleId>) {
        let (action, room) = (Replay::new(game).with_item_at_hand(choice.action), game.room());
        let mut after = game.clone();
        let (actions, events) = perform(&mut after, action, choice.loses_to);
        // A player who is about to die is not left wandering; and if a wait does the same, the action is not to blame.
        if self.found.iter().any(|told| told.covers(action, room, rule))
            || !self.is_hopeless(&after)
            || is_dying(&after)
            || self.is_hopeless(&game.after(&[Action::Wait]))
        {
            return;
        }
        let [before, after] = [game, &after].map(|game| self.task.variables.read(game.world(), game.state()));
        let cause = loss(game.world(), self.task, &mut self.relaxation, [&before, &after], Vec::new());
        let rules = rules_fired(&events);
        self.found.push(DeadEnd {
            room,
            action,
            cause,
            rules,
            witness: Witness::Play([so_far, &actions].concat()),
        });
    }

    fn is_hopeless(&mut self, game: &Game) -> bool {
        self.relaxation.plan(self.task, &self.task.variables.read(game.world(), game.state())).is_none()
    }

    /// That none was found does not show that there is none.
    fn into_dead_ends(mut self, budget: &mut Budget) -> Result<Vec<DeadEnd>, BudgetExhausted> {
        self.found.sort_by_key(|dead_end| dead_end.room);
        match self.found[..] {
            [] if budget.left() == 0 => Err(BudgetExhausted),
            [] => Err(budget.give_up(TOO_LARGE)),
            _ => Ok(self.found),
        }
    }
}

fn is_dying(game: &Game) -> bool {
    game.is_over() || game.after(&[Action::Wait; 2]).is_over()
}
