//! A reduction for worlds with many treasures, whose subsets would swamp the diagrams.
//!
//! A goal is *inert* if it stays achieved and nothing else turns on it. If one can be achieved from every living
//! state of the game, then it never decides whether a state can win, and need not be followed at all.

use super::StateSpace;
use super::bdd::Bdd;
use super::encoding::Encoding;
use crate::lower::{Condition, Effect, Task, VariableId};
use crate::prove::{Budget, BudgetExhausted};
use fixedbitset::FixedBitSet;

/// Each inert goal costs a fixpoint, which pays only if they are most of what there is to follow.
pub(in crate::prove) fn has_many_inert_goals(task: &Task) -> bool {
    const FEWEST: usize = 8;
    let facts = task.variables.len() - task.variables.position_len();
    let enough = FEWEST.max(facts / 2 + 1);
    task.goal.conjuncts().len() >= enough && task.inert_goals().count_ones(..) >= enough
}

/// A task that has dead ends just if this one does.
pub(in crate::prove) fn without_sure_goals(task: Task, budget: &mut Budget) -> Result<Task, BudgetExhausted> {
    let inert = task.inert_goals();
    let mut endless = task.clone().ignoring(&inert);
    (endless.goal, endless.won) = (Condition::FALSE, Condition::FALSE);
    let mut space = StateSpace::with_encoding(endless, Encoding::new(&task), budget)?;
    space.explore(budget)?;

    let mut sure = FixedBitSet::with_capacity(inert.len());
    for goal in inert.ones().map(VariableId::new) {
        sure.set(goal.index(), space.can_always_achieve(&task, goal, budget)?);
    }
    let mut task = task.ignoring(&sure);
    let is_open =
        |conjunct: &&Condition| !matches!(conjunct, Condition::Atom(atom) if sure[atom.variable.index()]);
    task.goal = Condition::all(task.goal.conjuncts().iter().filter(is_open).cloned());
    task.won = task.goal.clone();
    Ok(task)
}

impl StateSpace {
    /// `whole` is this space's task before the inert goals were left out of it.
    fn can_always_achieve(
        &mut self,
        whole: &Task,
        goal: VariableId,
        budget: &mut Budget,
    ) -> Result<bool, BudgetExhausted> {
        let living = self.reached_where(&self.task.lost.negated());
        let (undone, done) = (self.encoding.equals(goal, 0), self.encoding.equals(goal, 1));
        let mut achieving = vec![Bdd::FALSE; living.len()];
        for (_, operator) in whole.operators().filter(|(_, operator)| operator.writes(goal)) {
            let Some(room) = operator.room else { continue };
            let mut targets = vec![Bdd::FALSE; living.len()];
            for end in Effect::destinations(&operator.effects).into_iter().chain([room]) {
                targets[end.index()] = self.encoding.bdds.and(living[end.index()], done);
            }
            let sources = self.encoding.pre_image(operator, room, &|end| targets[end.index()]);
            let sources = self.encoding.bdds.restrict(sources, undone);
            let sources = self.encoding.bdds.and(sources, living[room.index()]);
            achieving[room.index()] = self.encoding.bdds.or(achieving[room.index()], sources);
        }
        Ok(self.leading_to(achieving, budget)? == living)
    }
}
