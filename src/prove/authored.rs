//! The questions that only a world with an author's rules raises.

use super::explain::Shortfall;
use super::general::{lower, path_to_goal, replay, shortened};
use super::large::{TOO_LARGE, is_large};
use super::{Budget, BudgetExhausted, Prover, Sightings, Winnable};
use crate::game::{Action, Event, Game};
use crate::lower::{Condition as Lowered, Scope, Task};
use crate::world::rules::{Condition, Trigger};
use crate::world::{EndingId, RuleId};

/// A place to get to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Query {
    /// All of these hold at the end.
    pub conditions: Vec<Condition>,
    /// None of these holds between any two turns.
    pub avoided: Vec<Condition>,
    /// If there are any, the game ends in one of them.
    pub endings: Vec<EndingId>,
    /// Whether the game must be won by then, or must not be.
    pub is_won: Option<bool>,
}

impl Query {
    /// The task watches the conditions, and then each that is avoided.
    fn aiming(&self, mut task: Task) -> Task {
        let mut goal = vec![task.watched[0].clone(), task.has_begun()];
        if !self.endings.is_empty() {
            task = task.watching(|_, event| {
                Lowered::constant(matches!(event, Event::Ended(id) if self.endings.contains(&id)))
            });
            goal.push(task.goal.clone());
        }
        let has_erred = Lowered::any(task.watched[1..].iter().cloned()).and(task.has_begun());
        goal.push(has_erred.negated());
        goal.extend(self.is_won.map(|is_won| if is_won { task.won.clone() } else { task.won.negated() }));
        (task.goal, task.lost) = (Lowered::all(goal), task.lost.clone().or(has_erred));
        task
    }

    /// Whether the engine bears out that a play gets there.
    pub(super) fn is_answered_by(&self, start: &Game, play: &[Action]) -> bool {
        let holds = |game: &Game, condition: &Condition| game.state().satisfies(game.world(), *condition);
        let has_erred = |game: &Game| self.avoided.iter().any(|condition| holds(game, condition));
        let mut game = start.clone();
        for &action in play {
            let is_between_turns = game.challenge_state().is_none();
            if is_between_turns && has_erred(&game) {
                return false;
            }
            game.act(action);
        }
        !has_erred(&game)
            && self.conditions.iter().all(|condition| holds(&game, condition))
            && (self.endings.is_empty() || game.ending().is_some_and(|ending| self.endings.contains(&ending)))
            && self.is_won.is_none_or(|is_won| is_won == game.is_won())
    }
}

/// Whether a play has rolls in it that the seed would not give.
pub(crate) fn needs_luck(play: &[Action]) -> bool {
    play.iter().any(|action| matches!(action, Action::Luck(..)))
}

impl Prover<'_> {
    /// A play, with any dropping and any luck; or if none gets there, why not where that is plain.
    pub fn answer(
        &self,
        query: &Query,
        budget: &mut Budget,
    ) -> Result<Result<Vec<Action>, Option<Shortfall>>, BudgetExhausted> {
        // The task watches only for endings that are yet to come.
        if self.game.is_over() && query.is_answered_by(self.game, &[]) {
            return Ok(Ok(Vec::new()));
        }
        let (world, scope) = (self.game.world(), self.scope_for(query));
        if is_large(world, &scope) {
            return self.answer_by_planning(query, &scope, budget);
        }
        let task = query.aiming(lower(self.game, &scope, budget)?).simplified();
        Ok(match path_to_goal(&task, || task.clone(), budget)? {
            Some(path) => {
                Ok(replay(self.game, &scope, &task, &shortened(&task, path, budget)).into_actions()?)
            }
            None => Err(Shortfall::at_the_start(world, &task, &task.goal)),
        })
    }

    /// The same in a large game. The planner is not trusted, so its play counts only if it does get there.
    pub(super) fn answer_by_planning(
        &self,
        query: &Query,
        scope: &Scope,
        budget: &mut Budget,
    ) -> Result<Result<Vec<Action>, Option<Shortfall>>, BudgetExhausted> {
        let play = match self.large_play(scope, |task| query.aiming(task), budget)? {
            Ok(replay) => replay.into_actions()?,
            Err(shortfall) => return Ok(Err(shortfall)),
        };
        if query.is_answered_by(self.game, &play) { Ok(Ok(play)) } else { Err(budget.give_up(TOO_LARGE)) }
    }

    pub(super) fn scope_for(&self, query: &Query) -> Scope {
        let watched =
            [query.conditions.clone()].into_iter().chain(query.avoided.iter().map(|&one| vec![one]));
        let scope = Scope::for_rules(self.game.world(), self.standing.clone(), watched.collect());
        Scope { rolls_at_the_start: self.scope.rolls_at_the_start, ..scope }
    }

    /// Like [`Self::answer`], but with no need of luck if a little more work can do without.
    pub fn answer_by_the_seed(
        &self,
        query: &Query,
        budget: &mut Budget,
    ) -> Result<Result<Vec<Action>, Option<Shortfall>>, BudgetExhausted> {
        let again = |prover: &Prover, budget: &mut Budget| prover.answer(query, budget).ok()?.ok();
        Ok(self.answer(query, budget)?.map(|play| self.by_the_seed(play, again, budget)))
    }

    /// Which rules can fire, which endings can come, and which claims may be broken.
    pub fn sightings(&self, budget: &mut Budget) -> Result<Sightings, BudgetExhausted> {
        let (mut sightings, state) = (self.general(budget)?.sightings(budget)?, self.game.state());
        sightings
            .events
            .extend(state.fired.iter().copied().map(Event::Fired).chain(state.ending.map(Event::Ended)));
        sightings.hidden.retain(|(rule, _)| !state.fired.contains(rule));
        Ok(sightings)
    }

    /// Why a rule can never fire, where that is plain.
    pub fn shortfall_of(&self, rule: RuleId, budget: &mut Budget) -> Option<Shortfall> {
        let general = self.general(budget).ok()?;
        let task = general.task();
        budget.spend(16 * task.operators().len()).ok()?;
        let ways = task.eligible.iter().filter(|way| way.0 == rule).map(|way| way.2.clone());
        Shortfall::at_the_start(self.game.world(), task, &Lowered::any(ways))
    }

    /// A winning play, without the actions that it can do without, and by the seed's own luck if that can be found.
    pub(super) fn polished(&self, play: Vec<Action>, budget: &mut Budget) -> Vec<Action> {
        const LONGEST_PRUNED: usize = 1_000;
        let again = |prover: &Prover, budget: &mut Budget| match prover.winnable(budget) {
            Winnable::Yes(proof) => prover.general(budget).ok()?.replay(proof.path.as_ref()?).into_win().ok(),
            _ => None,
        };
        let mut play = self.by_the_seed(play, again, budget);
        let mut start = self.game.clone();
        start.forget_history();
        let (mut index, is_short) = (0, play.len() <= LONGEST_PRUNED && !needs_luck(&play));
        while is_short && index < play.len() {
            // One needless action, or a step there and back.
            let is_a_step = |at: usize| matches!(play.get(at), Some(Action::Go(_)));
            let length = if is_a_step(index) && is_a_step(index + 1) { 2 } else { 1 };
            match winning_prefix(&start, &play[index + length..]) {
                Some(rest) => _ = play.splice(index.., rest),
                None => {
                    play[index] = plainest(&start, &play[index..]);
                    start.act(play[index]);
                    index += 1;
                }
            }
        }
        play
    }

    /// Follows a play as far as its first rigged roll, takes that as it comes, and asks `again` from there.
    pub(super) fn by_the_seed(
        &self,
        lucky: Vec<Action>,
        again: impl Fn(&Prover, &mut Budget) -> Option<Vec<Action>>,
        budget: &mut Budget,
    ) -> Vec<Action> {
        const MOST_TRIES: usize = 500;
        // The planner has tried the seed's luck first.
        if self.is_large() {
            return lucky;
        }
        let (mut done, mut rest) = (Vec::new(), lucky.clone());
        for _ in 0..MOST_TRIES {
            let Some(first) = rest.iter().position(|action| matches!(action, Action::Luck(..))) else {
                return [done, rest].concat();
            };
            let mut unrigged = rest[first..].iter().filter(|action| !matches!(action, Action::Luck(..)));
            done.extend(&rest[..first]);
            done.extend(unrigged.next().filter(|&&action| action != Action::Begin));
            done.extend(unrigged.take_while(|action| matches!(action, Action::Answer(_) | Action::GiveUp)));
            let Some(play) = again(&Prover::new(&self.game.after(&done)), budget) else { break };
            rest = play;
        }
        lucky
    }
}

/// The first phrase of the rule that a winning play begins with, if that does as well as the one that it has.
fn plainest(start: &Game, play: &[Action]) -> Action {
    let rule = start.state().rule_for(start.world(), play[0]);
    let first = rule
        .map(|rule| start.world().rules()[rule].phrases[0].trigger)
        .filter(|&first| !matches!(first, Trigger::Anything | Trigger::Nowhere));
    let does_as_well = |&action: &Action| {
        action != play[0]
            && start.state().rule_for(start.world(), action) == rule
            && winning_prefix(start, &[&[action], &play[1..]].concat())
                .is_some_and(|win| win.len() == play.len())
    };
    first.map(Action::of).filter(does_as_well).unwrap_or(play[0])
}

/// As much of a play as it takes to win, if it wins and each of its actions does something.
pub(super) fn winning_prefix(start: &Game, play: &[Action]) -> Option<Vec<Action>> {
    let mut game = start.clone();
    for (index, &action) in play.iter().enumerate() {
        if game.is_over() {
            return game.is_won().then(|| play[..index].to_vec());
        }
        let before = game.actions().len();
        game.act(action);
        if game.actions().len() == before {
            return None;
        }
    }
    game.is_won().then(|| play.to_vec())
}
