//! What it takes to survive the automatic rules. A relaxation would otherwise ignore them, as it does all bad news.

use super::conditions::wanted_here;
use super::{ALWAYS, Builder, FEW_ROOMS, Label, NEVER, Node, Scene};
use crate::lower::{Condition, Effect, Meaning, PLAYER, VariableId};
use crate::prove::planner::machine::Machine;

const COST_OF_A_RISK: u32 = 6;
/// It is not out of the question, since another thing in the room may ward it off.
const COST_OF_A_CERTAIN_PERIL: u32 = 60;

impl Builder<'_> {
    /// What a command brings about is of no use to a player whom it kills.
    pub(super) fn survival_after(&mut self, effects: &[Effect]) -> Node {
        if self.machine.loses(effects) {
            return NEVER;
        }
        match effects.iter().rev().find(|effect| effect.variable_written() == Some(PLAYER)) {
            Some(&Effect::Set(_, room)) if effects.len() > 1 => self.survival_in(room, false),
            _ => ALWAYS,
        }
    }

    /// That the player has what keeps a dangerous thing from harming them, wherever it is met.
    pub(super) fn survival_near(&mut self, place: VariableId) -> Node {
        let scene = Scene::automatic(self.machine.domains.everywhere().clone(), 0);
        let mut inputs = Vec::new();
        for Peril { conditions, is_certain, .. } in self.perils.clone() {
            let things = Vec::from_iter(conditions.iter().filter_map(wanted_here));
            if !matches!(things[..], [(only, _), ..] if only == place && things.iter().all(|it| it.0 == place))
            {
                continue;
            }
            let about_the_player = conditions
                .iter()
                .filter(|part| matches!(part, Condition::Atom(atom) if atom.variable != PLAYER));
            let mut ways =
                Vec::from_iter(about_the_player.map(|part| self.condition(&part.negated(), &scene)));
            if !ways.is_empty() {
                ways.push(self.add(
                    Label::Risk,
                    if is_certain { COST_OF_A_CERTAIN_PERIL } else { COST_OF_A_RISK },
                    &[ALWAYS],
                ));
                inputs.push(self.junction(false, ways));
            }
        }
        self.junction(true, inputs)
    }

    /// That no automatic rule for a room loses the game; or, if the player `must_stay`, moves them on.
    pub(super) fn survival_in(&mut self, room: u32, must_stay: bool) -> Node {
        let machine = self.machine;
        let scene = Scene::automatic(machine.domains.only(room), 0);
        let mut inputs = Vec::new();
        for Peril { conditions, is_fatal, is_certain } in self.perils.clone().iter() {
            let condition = Condition::all(conditions.iter().cloned());
            let rooms = machine.domains.rooms_for(&condition);
            let is_home = |part| wanted_here(part).is_some_and(|(place, _)| machine.initial[place] == room);
            let is_local = rooms.count_ones(..) <= FEW_ROOMS || conditions.iter().any(is_home);
            if rooms[room as usize] && is_local && (*is_fatal || must_stay) {
                let mut ways = vec![self.condition(&condition.negated(), &scene)];
                if !is_certain && ways[0] != NEVER {
                    ways.push(self.add(Label::Risk, COST_OF_A_RISK, &[ALWAYS]))
                }
                inputs.extend((*is_certain || ways.len() > 1).then(|| self.junction(false, ways)));
            }
        }
        self.junction(true, inputs)
    }
}

/// An automatic rule that loses the game, or moves the player.
#[derive(Clone)]
pub(super) struct Peril {
    conditions: Vec<Condition>,
    is_fatal: bool,
    /// Otherwise it also takes bad luck, or time.
    is_certain: bool,
}

pub(super) fn perils_of(machine: &Machine) -> Vec<Peril> {
    let mut perils = Vec::new();
    find_perils(
        machine,
        &machine.epilogue,
        &Peril { conditions: Vec::new(), is_fatal: false, is_certain: true },
        &mut perils,
    );
    perils
}

fn find_perils(machine: &Machine, effects: &[Effect], so_far: &Peril, perils: &mut Vec<Peril>) {
    let is_fatal = machine.loses(effects);
    if is_fatal || effects.iter().any(|effect| matches!(effect, Effect::Set(PLAYER, _))) {
        perils.push(Peril { is_fatal, ..so_far.clone() });
    }
    for effect in effects {
        let Effect::If { condition, then, .. } = effect else { continue };
        let is_fickle = |part: &&Condition| matches!(part, Condition::Atom(atom) if matches!(machine.variables[atom.variable].meaning, Meaning::Lucky(_) | Meaning::Counter(_)));
        let mut peril = so_far.clone();
        peril.conditions.extend(condition.conjuncts().iter().filter(|part| !is_fickle(part)).cloned());
        peril.is_certain &= !condition.conjuncts().iter().any(|part| is_fickle(&part));
        find_perils(machine, then, &peril, perils);
    }
}
