//! The steps of an errand. An *outing* is a walk, found breadth first, and then something done.

use super::estimate::RelaxedPlan;
use super::graph::{Fact, Label};
use super::handling::{Handling, Portable};
use super::machine::{Machine, RoomSteps, Step};
use crate::lower::{Atom, Meaning, PLAYER, Valuation};
use std::collections::VecDeque;

/// Waiting for luck, or for a rule whose time cannot be told.
const MOST_IDLE_WAITS: usize = 12;
const MOST_REPETITIONS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Breadth {
    /// The nearest few that the relaxed plan wants.
    Nearest,
    /// All that it wants.
    Helpful,
    /// All that do anything.
    Any,
}

#[derive(Clone)]
pub(super) struct Outing {
    pub steps: Vec<Step>,
    pub values: Valuation,
}

pub(super) struct Outings<'a> {
    pub machine: &'a Machine,
    pub handling: &'a Handling,
    pub plan: &'a RelaxedPlan,
    pub breadth: Breadth,
    /// What the errand is for.
    pub target: Label,
    /// A walk does not go on through these steps.
    pub shunned: &'a [Step],
    /// What is picked up on the way, if there is a hand free.
    pub pickups: &'a [&'a Portable],
    /// What may be dropped to free a hand, the least wanted first.
    pub spare: &'a [&'a Portable],
}

impl Outing {
    fn then(&self, step: Step, values: Valuation) -> Self {
        Self { steps: [&self.steps[..], &[step]].concat(), values }
    }
}

impl Outings<'_> {
    pub fn from(&self, start: &Valuation) -> Vec<Outing> {
        let (machine, is_any) = (self.machine, self.breadth == Breadth::Any);
        let (mut found, mut is_reached) = (Vec::new(), vec![false; machine.rooms.len()]);
        is_reached[start.room().index()] = true;
        let mut waiting = VecDeque::from([Outing { steps: Vec::new(), values: start.clone() }]);
        let planned =
            Vec::from_iter(self.plan.commands.iter().copied().filter(|&step| !machine.is_a_walk[step]));
        while let Some(mut walk) = waiting.pop_front() {
            let RoomSteps { walks, others, wait, .. } = &machine.rooms[walk.values.room().index()];
            for &step in if is_any { others } else { &planned } {
                self.try_command(&mut walk, step, &mut found);
            }
            let is_awaited =
                |&room: &Option<u32>| room.map_or(walk.steps.is_empty(), |room| room == walk.values[PLAYER]);
            if let Some(wait) = wait.filter(|_| self.plan.waits.iter().any(is_awaited)) {
                found.extend(self.repeat(&mut walk, wait, MOST_IDLE_WAITS));
            }
            if self.breadth == Breadth::Nearest && found.len() >= 2 {
                break;
            }
            self.pick_up(&mut walk);
            for &step in walks {
                let Some(next) = machine.after(step, &mut walk.values) else { continue };
                if self.shunned.contains(&step) {
                    found.extend(
                        (is_any || self.plan.commands.contains(&step)).then(|| walk.then(step, next)),
                    );
                    continue;
                }
                let is_new = !std::mem::replace(&mut is_reached[next.room().index()], true);
                if self.helps(step, &walk.values, &next)
                    || (is_any && (is_new || machine.operators[step].rule.is_some()))
                {
                    found.push(walk.then(step, next.clone()));
                }
                if is_new && !machine.is_over.holds(&next) {
                    waiting.push_back(walk.then(step, next));
                }
            }
        }
        found
    }

    fn try_command(&self, walk: &mut Outing, step: Step, found: &mut Vec<Outing>) {
        let (handling, known) = (self.handling, found.len());
        let is_a_drop = handling.is_handling[step] && !handling.asks_the_load[step];
        found.extend(self.repeat(walk, step, 1));
        if found.len() == known && self.breadth == Breadth::Any && (walk.steps.is_empty() || !is_a_drop) {
            found.extend(self.machine.after(step, &mut walk.values).map(|next| walk.then(step, next)));
        }
        if found.len() > known || !handling.is_hindered(self.machine, step, &mut walk.values) {
            return;
        }
        let most = if self.breadth == Breadth::Helpful { 3 } else { 1 };
        for portable in self.spare {
            let Some(mut lighter) = self.handle(walk, &portable.drops) else { continue };
            // A rule may have handed over more than can be carried.
            for other in self.spare {
                if handling.has_full_hands(&lighter.values) {
                    lighter = self.handle(&mut lighter, &other.drops).unwrap_or(lighter);
                }
            }
            found.extend(match self.breadth {
                Breadth::Any => {
                    self.machine.after(step, &mut lighter.values).map(|next| lighter.then(step, next))
                }
                _ => self.repeat(&mut lighter, step, 1),
            });
            if found.len() >= known + most {
                return;
            }
        }
    }

    /// Plays a step until it helps: so many times, or for as long as it brings a counter nearer to what is wanted.
    fn repeat(&self, walk: &mut Outing, step: Step, times: usize) -> Option<Outing> {
        let mut next = self.machine.after(step, &mut walk.values)?;
        let mut latest = None;
        for count in 1..=MOST_REPETITIONS {
            let before = latest.as_ref().unwrap_or(&walk.values);
            let is_counting = self.plan.subgoals.iter().any(|&(fact, _)| match fact {
                Fact::Holds(atom) if is_nearer(atom, before, &next) => {
                    matches!(self.machine.variables[atom.variable].meaning, Meaning::Counter(_))
                        && (times > 1 || self.machine.operators[step].writes(atom.variable))
                }
                _ => false,
            });
            // It may take another command before this one can be given again.
            if self.helps(step, before, &next)
                || (is_counting && times == 1 && !self.machine.applies(step, &mut next))
            {
                return Some(Outing { steps: [&walk.steps[..], &vec![step; count]].concat(), values: next });
            }
            if count >= times && !is_counting {
                break;
            }
            let after_that = self.machine.after(step, &mut next)?;
            latest = Some(std::mem::replace(&mut next, after_that));
        }
        None
    }

    fn helps(&self, step: Step, before: &Valuation, after: &Valuation) -> bool {
        let has_come_about = |fact: Fact| fact.has_come_about(before, after, self.handling.carried);
        self.target == Label::Command(step)
            || matches!(self.target, Label::Fact(fact) if has_come_about(fact))
            || self.plan.subgoals.iter().any(|&(fact, _)| has_come_about(fact))
            || self.machine.goal.holds(after)
    }

    fn pick_up(&self, walk: &mut Outing) {
        for portable in self.pickups {
            if walk.values[portable.place] == walk.values[PLAYER]
                && !self.handling.has_full_hands(&walk.values)
            {
                self.handle(walk, &portable.takes).into_iter().for_each(|laden| *walk = laden);
            }
        }
    }

    /// By the first of some steps that applies, if the player is still in the room afterwards.
    fn handle(&self, walk: &mut Outing, steps: &[Step]) -> Option<Outing> {
        let (step, next) =
            steps.iter().find_map(|&step| Some((step, self.machine.after(step, &mut walk.values)?)))?;
        (next.room() == walk.values.room() && !self.machine.is_over.holds(&next))
            .then(|| walk.then(step, next))
    }
}

fn is_nearer(atom: Atom, before: &Valuation, after: &Valuation) -> bool {
    atom.is_approached(before[atom.variable], after[atom.variable])
}
