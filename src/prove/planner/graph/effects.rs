//! The nodes for commands and automatic rules, and a note of all that they write.

use super::conditions::wanted_here;
use super::{ALWAYS, Builder, COST_OF_A_DEED, COST_OF_A_WALK, Label, Node, Scene, Write};
use crate::lower::{Condition, Effect, PLAYER, VariableId};

impl Builder<'_> {
    pub(super) fn add_commands(&mut self) {
        let machine = self.machine;
        for (step, operator) in machine.operators.iter().enumerate().filter(|(_, it)| !it.effects.is_empty())
        {
            let cost = if operator.writes(PLAYER) { COST_OF_A_WALK } else { COST_OF_A_DEED };
            let scene = Scene {
                is_settled: true,
                automatic: None,
                ..Scene::automatic(machine.domains.rooms_of(operator), 0)
            };
            for (applies, mut scene) in self.cases(&operator.precondition, &scene) {
                let survives = self.survival_after(&operator.effects);
                let things = operator.precondition.conjuncts().iter().filter_map(wanted_here);
                let mut inputs = Vec::from_iter(things.map(|(place, _)| self.survival_near(place)));
                inputs.extend([applies, survives]);
                let allowed = self.junction(true, inputs);
                let command = self.add(Label::Command(step), cost, &[allowed]);
                self.moves_later = operator.writes(PLAYER);
                self.effects(&operator.effects, command, &mut scene);
            }
        }
    }

    pub(super) fn add_automatic_rules(&mut self) {
        self.moves_later = false;
        let machine = self.machine;
        for (index, rule) in machine.epilogue.iter().enumerate() {
            if !self.signals.iter().any(|&signal| answers(rule, signal)) {
                let mut anywhere = Scene::automatic(machine.domains.everywhere().clone(), index);
                self.effects(std::slice::from_ref(rule), ALWAYS, &mut anywhere);
            }
        }
    }

    /// `cause` is the node for "these effects are carried out".
    fn effects(&mut self, effects: &[Effect], cause: Node, scene: &mut Scene) {
        for effect in effects {
            if let Effect::If { condition, then, otherwise } = effect {
                let mut afterwards = scene.clone();
                for (condition, branch) in [(condition, then), (&condition.negated(), otherwise)] {
                    for (holds, mut inner) in
                        self.cases(condition, scene).into_iter().filter(|_| !branch.is_empty())
                    {
                        let taken = match cause {
                            ALWAYS => self.add(Label::Automatic(inner.room()), COST_OF_A_WALK, &[holds]),
                            _ => self.junction(true, vec![cause, holds]),
                        };
                        self.effects(branch, taken, &mut inner);
                        afterwards.rooms.union_with(&inner.rooms);
                        afterwards.is_settled &= inner.is_settled;
                    }
                }
                *scene = afterwards;
                continue;
            }
            let cause = if cause == ALWAYS {
                self.add(Label::Automatic(None), COST_OF_A_WALK, &[ALWAYS])
            } else {
                cause
            };
            let copies = effect.flows().map(|(from, to)| Effect::Copy(to, from));
            let plain = copies.chain(effect.flows().next().is_none().then(|| effect.clone()));
            self.writes.extend(plain.map(|effect| Write { effect, cause, scene: scene.clone() }));
            if let Effect::Set(signal, 1) = *effect
                && self.signals.contains(&signal)
                && !scene.raised.contains(&signal)
            {
                self.answer(signal, cause, scene);
            } else if let Effect::Set(PLAYER, room) = *effect {
                scene.surroundings.clear();
                (scene.rooms, scene.is_settled) = (self.machine.domains.only(room), false);
            } else if let Some((from, _)) = effect.flows().find(|&(_, to)| to == PLAYER) {
                scene.surroundings.clear();
                (scene.rooms, scene.is_settled) = (self.machine.domains.of(from).clone(), false);
            }
        }
    }

    /// Follows the automatic rules that answer a signal, as if they were part of the rule that sets it.
    fn answer(&mut self, signal: VariableId, cause: Node, scene: &Scene) {
        let (epilogue, everywhere) = (&self.machine.epilogue, self.machine.domains.everywhere());
        let first = scene.automatic.map_or(0, |index| index + 1);
        for index in (first..epilogue.len()).chain(0..first) {
            if let Effect::If { condition, then, .. } = &epilogue[index]
                && answers(&epilogue[index], signal)
            {
                let stays = !self.moves_later && index >= first;
                let mut there =
                    if stays { scene.clone() } else { Scene::automatic(everywhere.clone(), index) };
                (there.automatic, there.raised) = (Some(index), [&scene.raised[..], &[signal]].concat());
                let condition =
                    Condition::all(std::mem::take(&mut there.surroundings)).and(condition.clone());
                self.effects(
                    &[Effect::If { condition, then: then.clone(), otherwise: Vec::new() }],
                    cause,
                    &mut there,
                );
            }
            if clears(&epilogue[index], signal) {
                return;
            }
        }
    }
}

fn answers(rule: &Effect, signal: VariableId) -> bool {
    matches!(rule, Effect::If { condition, otherwise, .. } if otherwise.is_empty() && condition.conjuncts().contains(&Condition::at_least(signal, 1)))
}

pub(super) fn clears(rule: &Effect, flag: VariableId) -> bool {
    matches!(rule, Effect::If { condition, then, .. } if *condition == Condition::at_least(flag, 1) && then.contains(&Effect::Set(flag, 0)))
}
