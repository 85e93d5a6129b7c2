//! The general methods, taking turns on one task. Forward search finds plays quickly, and symbolic search proves
//! that there are none. Which will be needed is not known beforehand, so each gets ever longer turns.

use super::explain::{Brink, Witness};
use super::large::{TOO_LARGE, is_large};
use super::replay::Replay;
use super::reversible::Reversible;
use super::search::{self, Bounds, Path, Search};
use super::symbolic::{self, Atlas, Blunder, Grain, Sightings, StateSpace, TooCoarse};
use super::{Budget, BudgetExhausted};
use crate::dice::Dice;
use crate::game::{Action, Game};
use crate::lower::{Journal, Meaning, Scope, Task, Valuation};
use crate::world::rules::Trigger;

const STEPS_TO_LOWER_A_ROOM: usize = 200;
const STEPS_TO_LOWER_A_RULE: usize = 40;
const MOST_DEAD_ENDS: usize = 50;

pub(super) struct General<'a> {
    game: &'a Game,
    scope: Scope,
    /// Its goal is the win.
    task: Task,
    /// Made for the first question about dead ends.
    space: Option<StateSpace>,
    /// The same, in a world with rules.
    atlas: Option<Atlas>,
    grain: Grain,
    sightings: Option<Sightings>,
}

impl<'a> General<'a> {
    pub fn new(game: &'a Game, scope: Scope, budget: &mut Budget) -> Result<Self, BudgetExhausted> {
        let task = lower(game, &scope, budget)?.simplified();
        let grain = Grain::first_for(&task);
        Ok(Self { game, scope, task, space: None, atlas: None, grain, sightings: None })
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    /// A winning play; `None` if there is none.
    pub fn win(&self, budget: &mut Budget) -> Result<Option<Path>, BudgetExhausted> {
        path_to_goal(&self.task, || self.reduced(), budget)
    }

    /// The last winnable state of each dead end that was found. There are none only if none exists.
    pub fn brinks(&mut self, budget: &mut Budget) -> Result<Vec<Brink>, BudgetExhausted> {
        if self.reversible().is_some_and(|game| game.has_plenty()) {
            return Ok(Vec::new());
        }
        let mut dice = Dice::new(0);
        for steps in turns(&self.task, budget) {
            if let Ok(blunders) = budget.at_most(steps, |budget| self.blunders(budget)) {
                let brink = |blunder: Blunder| Brink {
                    values: blunder.brink.clone(),
                    operator: blunder.operator,
                    omissions: blunder.omissions.clone(),
                    witness: Witness::Blunder(blunder),
                };
                return Ok(blunders.into_iter().map(brink).collect());
            }
            if let Ok(path) =
                budget.at_most(steps / 4, |budget| search::losing_play(&self.task, &mut dice, budget))
            {
                let (&operator, before) = path.split_last().expect("the game could be won at first");
                let values = self.task.after(before);
                return Ok(vec![Brink {
                    values,
                    operator,
                    omissions: Vec::new(),
                    witness: Witness::Path(path),
                }]);
            }
            if budget.fixed_limit.is_some() {
                break;
            }
        }
        Err(BudgetExhausted)
    }

    /// The task in which the operators of a [`Witness`] are numbered.
    pub fn task_of(&self, witness: &Witness) -> &Task {
        let symbolic = self.space.as_ref().map(StateSpace::task).or(self.atlas.as_ref().map(Atlas::task));
        symbolic.filter(|_| matches!(witness, Witness::Blunder(_))).unwrap_or(&self.task)
    }

    pub fn way_through(&mut self, blunder: &Blunder, budget: &mut Budget) -> Result<Replay, BudgetExhausted> {
        let (path, task) = match (&mut self.space, &mut self.atlas) {
            (Some(space), _) => (space.path_through(blunder, budget)?, space.task()),
            (_, Some(atlas)) => (atlas.path_through(blunder, budget)?, atlas.task()),
            (None, None) => unreachable!("the blunder came from one of them"),
        };
        Ok(replay(self.game, &self.scope, task, &path))
    }

    /// Which rules can fire, and the like.
    pub fn sightings(&mut self, budget: &mut Budget) -> Result<Sightings, BudgetExhausted> {
        if self.sightings.is_none() {
            self.atlas(budget)?;
        }
        self.sightings.clone().ok_or(BudgetExhausted)
    }

    fn atlas(&mut self, budget: &mut Budget) -> Result<&mut Atlas, BudgetExhausted> {
        if self.atlas.is_none() {
            let mut atlas = Atlas::new(&self.task, self.grain, budget)?;
            self.sightings = Some(atlas.sightings(budget)?);
            self.atlas = Some(atlas);
        }
        self.atlas.as_mut().ok_or(BudgetExhausted)
    }

    pub fn replay(&self, path: &Path) -> Replay {
        replay(self.game, &self.scope, &self.task, path)
    }

    fn reversible(&self) -> Option<Reversible<'_>> {
        Reversible::of(self.game.world(), &self.scope, &self.task)
    }

    /// A task with fewer states and the same verdicts.
    pub fn reduced(&self) -> Task {
        self.reversible().map_or_else(|| self.task.clone(), |game| game.with_forced_takes())
    }

    fn blunders(&mut self, budget: &mut Budget) -> Result<Vec<Blunder>, BudgetExhausted> {
        while self.task.has_rules {
            match self.atlas(budget)?.blunders(MOST_DEAD_ENDS, budget)? {
                Ok(blunders) => return Ok(blunders),
                Err(TooCoarse) => (self.atlas, self.grain) = (None, self.grain.finer()),
            }
        }
        let space = match &mut self.space {
            Some(space) => space,
            None => {
                let mut task = self.reduced();
                if symbolic::has_many_inert_goals(&task) {
                    task = symbolic::without_sure_goals(task, budget)?;
                }
                self.space.insert(StateSpace::new(task, budget)?)
            }
        };
        space.blunders(MOST_DEAD_ENDS, budget)
    }
}

pub(super) fn lower(game: &Game, scope: &Scope, budget: &mut Budget) -> Result<Task, BudgetExhausted> {
    let world = game.world();
    if is_large(world, scope) {
        return Err(budget.give_up(TOO_LARGE));
    }
    budget.spend(STEPS_TO_LOWER_A_ROOM * world.rooms().len() * (1 + scope.droppable.len()))?;
    // Each operator repeats the conditions of the rules before its own, and ends with all the automatic ones.
    let rules = world.rules();
    let rivals = |trigger| rules.naming(trigger).len() + rules.naming(Trigger::Anything).len();
    let for_rules: usize =
        rules.triggers().map(|trigger| rivals(trigger) * (rivals(trigger) + rules.automatic.len())).sum();
    let per_room = rules.iter().len() + rules.automatic.len() * 2 * (4 + scope.droppable.len());
    budget.spend(STEPS_TO_LOWER_A_RULE * (for_rules + world.rooms().len() * per_room))?;
    Ok(Task::new(world, game.state(), scope))
}

/// A play to a task's goal; `None` if there is none. `reduced` has the same operators, and the same answer.
pub(super) fn path_to_goal(
    task: &Task,
    reduced: impl Fn() -> Task,
    budget: &mut Budget,
) -> Result<Option<Path>, BudgetExhausted> {
    let mut search = Search::new(task, &task.goal);
    let is_goal = &|values: &Valuation| task.goal.holds(values);
    if let Some(wounds) = task.variables.find(Meaning::Wounds) {
        let unhurt = Bounds { is_goal, is_allowed: &|values| values[wounds] <= task.initial[wounds] };
        if let Ok(Some(path)) = budget
            .at_most(first_turn(task).min(4_000_000), |budget| search.run(&task.initial, unhurt, budget))
        {
            return Ok(Some(path));
        }
    }
    let (anyhow, mut space, mut grain) =
        (Bounds { is_goal, is_allowed: &|_| true }, None, Grain::first_for(task));
    for steps in turns(task, budget) {
        // An atlas cannot be left half made, so it gets the longer turns.
        let steps_to_search = if task.has_rules { steps / 4 } else { steps };
        if let Ok(answer) =
            budget.at_most(steps_to_search, |budget| search.run(&task.initial, anyhow, budget))
        {
            return Ok(answer);
        }
        let answer = budget.at_most(steps, |budget| match &mut space {
            _ if task.has_rules => loop {
                match Atlas::new(task, grain, budget)?.path_to_goal(budget)? {
                    Ok(answer) => return Ok(answer),
                    Err(TooCoarse) => grain = grain.finer(),
                }
            },
            Some(space) => StateSpace::path_to_goal(space, budget),
            None => space.insert(StateSpace::new(reduced(), budget)?).path_to_goal(budget),
        });
        if answer.is_ok() {
            return answer;
        }
        // The forward search has no such limit, so a larger budget may yet help.
        budget.fixed_limit = None;
    }
    Err(BudgetExhausted)
}

/// The shortest play to the goal, if a little work finds it. Otherwise the one that is known.
pub(super) fn shortened(task: &Task, known: Path, budget: &mut Budget) -> Path {
    const MOST_STEPS: u64 = 300_000;
    let moves = known.iter().filter(|&&operator| task.operator(operator).choice.action.is_move()).count();
    let shorter = budget.at_most(MOST_STEPS, |budget| search::shortest(task, moves as u64, |_| 0, budget));
    shorter.ok().flatten().unwrap_or(known)
}

pub(super) fn replay(game: &Game, scope: &Scope, task: &Task, path: &Path) -> Replay {
    let (world, mut replay) = (game.world(), Replay::new(game));
    let follows_the_time = scope.patrols(world).next().is_some();
    let mut values = task.initial.clone();
    for &operator in path {
        let choice = task.operator(operator).choice;
        let from = replay.game().room();
        let to = if let Action::Go(direction) = choice.action { world.exit(from, direction) } else { None };
        if !follows_the_time && to.is_some_and(|to| !scope.shut.contains(&(from, to))) {
            replay.dodge(choice.action);
        }
        let luck = |rule| task.variables.find(Meaning::Lucky(rule)).map(|lucky| values[lucky] == 1);
        match choice.action {
            Action::Luck(..) => {}
            _ if task.has_rules => replay.act_with_luck(choice, luck),
            _ => replay.act(choice),
        }
        task.apply(operator, &mut values, &mut Journal::default());
    }
    replay
}

fn first_turn(task: &Task) -> u64 {
    (if task.has_rules { 16_000_000 } else { 3_000_000 }) + 500 * task.operators().len() as u64
}

/// The steps for each turn. The last is more than is left.
fn turns(task: &Task, budget: &Budget) -> impl Iterator<Item = u64> + use<> {
    let left = budget.left();
    std::iter::successors(Some(first_turn(task)), move |&steps| {
        (steps < left).then(|| steps.saturating_mul(4))
    })
}
