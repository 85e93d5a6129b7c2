//! The win with the fewest moves.

use super::general::{General, lower, replay};
use super::method::Method;
use super::monotone::Monotone;
use super::replay::{Replay, without_idle_takes};
use super::{Budget, BudgetExhausted, Proof, Prover, search};
use crate::game::{Action, moves_in};
use crate::lower::{Remarks, Scope};

impl Prover<'_> {
    /// The shortest winning play found, and whether it is proved that none is shorter.
    pub fn shortest(
        &self,
        proof: &Proof,
        budget: &mut Budget,
    ) -> Result<(Vec<Action>, bool), BudgetExhausted> {
        let world = self.game.world();
        let Some((monotone, plan)) = self.monotone.as_ref().zip(proof.plan.as_ref()) else {
            return self.shortest_by_rules(proof, budget);
        };
        // Here waiting counts, so no patrol can be left out.
        let scope = Scope::for_verdicts(world, self.standing.clone());
        let has_patrols = scope.patrols(world).next().is_some();
        if self.method == Method::Monotone && !has_patrols {
            return monotone.shortest(plan, budget);
        }
        let mut best = self.walkthrough(proof, budget)?;

        // A relaxed game has far fewer states. Its shortest win is a lower bound, and often a real win too.
        let unhurt = Scope { follows_health: false, ..scope.clone() };
        let mut calm = unhurt.clone();
        world.patrols().iter().for_each(|patrol| calm.standing.remove(patrol.obstacle.index()));
        let relaxed = [has_patrols.then_some(calm), scope.follows_health.then_some(unhurt)];
        for scope in relaxed.into_iter().flatten().chain([scope]) {
            match self.shorter_than(&best, monotone, scope, budget) {
                Ok(None) => return Ok((best, true)),
                Ok(Some((fewest, replay))) if replay.game().is_won() => {
                    let play = without_idle_takes(self.game, replay.into_actions()?);
                    if moves_in(&play) == fewest {
                        return Ok((play, true));
                    }
                    best = std::cmp::min_by_key(best, play, |play| moves_in(play));
                }
                Ok(Some(_)) => {}
                Err(BudgetExhausted) => break,
            }
        }
        Ok((best, false))
    }

    /// There is no lower bound to aim by, so only small worlds get a proof.
    fn shortest_by_rules(
        &self,
        proof: &Proof,
        budget: &mut Budget,
    ) -> Result<(Vec<Action>, bool), BudgetExhausted> {
        let (known, scope) =
            (self.walkthrough(proof, budget)?, self.scope.clone().for_shortest(self.game.world()));
        let shorter = lower(self.game, &scope, budget).and_then(|task| {
            let task = task.grounded(Remarks::Kept).without_events();
            let path = search::shortest(&task, moves_in(&known) as u64, |_| 0, budget)?;
            path.map(|path| replay(self.game, &scope, &task, &path).into_win()).transpose()
        });
        Ok(match shorter {
            Ok(shorter) => (shorter.unwrap_or(known), true),
            Err(BudgetExhausted) => (known, false),
        })
    }

    /// The fewest moves that win within a scope, if they beat a known play, and how the engine takes that win.
    fn shorter_than(
        &self,
        known: &[Action],
        monotone: &Monotone,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Option<(usize, Replay)>, BudgetExhausted> {
        let general = General::new(self.game, scope, budget)?;
        let task = general.task();
        let moves_left = monotone.moves_left(task, budget)?;
        let Some(path) = search::shortest(task, moves_in(known) as u64, moves_left, budget)? else {
            return Ok(None);
        };
        let moves = path.iter().filter(|&&operator| task.operator(operator).choice.action.is_move()).count();
        Ok(Some((moves, general.replay(&path))))
    }
}
