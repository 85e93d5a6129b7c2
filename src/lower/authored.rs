//! The turn of `game::authored`, restated as operators. Most are *lifted*: one serves in every room.

use super::condition::Condition;
use super::effect::Effect;
use super::operators::{Effects, Lowering, emit};
use super::variables::{Meaning, PLAYER, VariableId};
use super::{Choice, Operator};
use crate::game::{Action, Event};
use crate::world::rules::{Location, Trigger};
use crate::world::{Direction, ItemId, Kind, ObstacleId, RoomId, RuleId};
use indexmap::IndexMap;

/// What follows the usual part of any turn.
struct Turn {
    settling: Effects,
}

impl Lowering<'_> {
    /// The end of every turn: the automatic rules are tried, and its luck is spent.
    pub fn epilogue(&self) -> Effects {
        let mut effects = self.try_each(&self.world.rules().automatic, &self.unless_over(self.settle_here()));
        effects.extend(self.rolls().map(|(_, lucky)| Effect::Set(lucky, 0)));
        effects
    }

    fn rolls(&self) -> impl Iterator<Item = (RuleId, VariableId)> {
        self.world
            .rules()
            .iter()
            .filter_map(|(rule, _)| Some((rule, self.variables.find(Meaning::Lucky(rule))?)))
    }

    pub fn operators_by_rules(&self) -> Vec<Operator> {
        let turn = Turn { settling: self.unless_over(self.settle_here()) };
        let mut operators = Vec::new();
        for (trigger, usual) in self.commands() {
            self.add_command(trigger, usual, &turn, &mut operators);
        }
        let start = self.state.room;
        let attempts = self.losers(start).filter(|_| self.is_barred(start) != Condition::FALSE);
        operators.extend(attempts.map(|loses_to| turn.after(self.attempt(start, loses_to), Vec::new())));

        if let Some(begun) = self.variables.find(Meaning::Begun) {
            for Operator { precondition, .. } in &mut operators {
                *precondition = Condition::equals(begun, 1).and(precondition.clone());
            }
            let effects = [vec![Effect::Set(begun, 1)], self.see(start)].concat();
            let begin =
                Operator::new(Some(start), Action::Begin.into(), Condition::equals(begun, 0), effects);
            operators.push(turn.after(begin, Vec::new()));
        }
        for (rule, lucky) in self.rolls() {
            operators.extend([true, false].map(|is_lucky| {
                let (choice, value) = (Action::Luck(rule, is_lucky).into(), u32::from(is_lucky));
                Operator::new(
                    None,
                    choice,
                    Condition::equals(lucky, 1 - value),
                    vec![Effect::Set(lucky, value)],
                )
            }));
        }
        operators
    }

    pub fn eligible(&self) -> Vec<(RuleId, Action, Condition)> {
        let mut eligible = Vec::new();
        for (id, rule) in self.world.rules().iter() {
            let triggers = rule.phrases.iter().map(|phrase| Some(phrase.trigger));
            let spelled_out = |trigger| match trigger {
                Some(Trigger::Nowhere) => Direction::all().map(|way| Some(Trigger::Go(way))).collect(),
                _ => vec![trigger],
            };
            for trigger in triggers.chain(rule.phrases.is_empty().then_some(None)).flat_map(spelled_out) {
                eligible.push((id, trigger.map_or(Action::Begin, Action::of), self.applies(id, trigger)));
            }
        }
        eligible
    }

    /// Every command that can do something, with the operators for what it usually does when that is a turn.
    fn commands(&self) -> IndexMap<Trigger, Vec<Operator>> {
        let (world, rules) = (self.world, self.world.rules());
        let mut commands: IndexMap<_, Vec<_>> =
            rules.triggers().map(|trigger| (trigger, Vec::new())).collect();
        if [Trigger::Anything, Trigger::Nowhere]
            .map(|any| commands.shift_remove(&any))
            .iter()
            .any(Option::is_some)
        {
            Direction::all().for_each(|direction| _ = commands.entry(Trigger::Go(direction)).or_default());
        }
        let mut add = |operator: Operator| {
            let trigger = operator.choice.action.trigger().expect("rules see all the usual commands");
            commands.entry(trigger).or_default().push(operator);
        };
        for room in world.rooms() {
            world
                .exits(room)
                .flat_map(|(direction, to)| self.go_by_rules(room, direction, to))
                .for_each(&mut add);
            self.wait(room).into_iter().for_each(&mut add);
        }
        for (&name, &item) in &self.examples {
            self.handling(item).into_iter().chain(self.heal_with(item)).for_each(&mut add);
            // Where it is refused or of no use, handling a thing can still set off a rule for anything.
            if self.scope.droppable.contains(&name) {
                for action in [Action::Take(item), Action::Drop(item)] {
                    add(Operator::new(None, action.into(), Condition::FALSE, Vec::new()));
                }
            }
        }
        commands
    }

    /// One operator for each rule that a command can set off, and then those for when it sets off none.
    fn add_command(
        &self,
        trigger: Trigger,
        usual: Vec<Operator>,
        turn: &Turn,
        operators: &mut Vec<Operator>,
    ) {
        let rules = self.world.rules();
        let given = |operator: &Operator, condition: &Condition| Operator {
            precondition: condition.clone().and(operator.precondition.clone()),
            ..operator.clone()
        };
        let is_a_phrase_too =
            rules.vocabulary.is_some() && matches!(trigger, Trigger::Take(_) | Trigger::Drop(_));
        let mut unclaimed = Condition::TRUE;
        for id in rules.candidates(trigger) {
            let (rule, applies) = (&rules[id], self.applies(id, Some(trigger)));
            let (chosen, firing) = (unclaimed.clone().and(applies.clone()), self.fire(id, &turn.settling));
            if rule.is_after {
                let following = |usual| turn.after(given(usual, &chosen), self.unless_over(firing.clone()));
                operators.extend(
                    usual.iter().map(following).map(|operator| Operator { rule: Some(id), ..operator }),
                );
                operators.extend(self.refusals(trigger).iter().map(|refusal| given(refusal, &chosen)));
            } else if !is_a_phrase_too && !is_said_already(operators, id, trigger, &chosen) {
                let operator = Operator::new(None, Action::of(trigger).into(), chosen, firing);
                let is_remark = !rule.acts() && !rule.is_once && self.world.patrols().is_empty();
                operators.push(Operator { rule: Some(id), is_remark, ends_turn: true, ..operator });
            }
            unclaimed = unclaimed.and(applies.negated());
        }
        operators.extend(usual.iter().map(|usual| turn.after(given(usual, &unclaimed), Vec::new())));
        operators.extend(self.refusals(trigger).iter().map(|refusal| given(refusal, &unclaimed)));
    }

    fn go_by_rules(&self, from: RoomId, direction: Direction, to: RoomId) -> Vec<Operator> {
        let (action, lock) = (Action::Go(direction), self.world.lock(from, direction));
        let is_open =
            self.is_barred(from).negated().and(lock.map_or(Condition::TRUE, |lock| self.is_remedied(lock)));
        let unlocking = Vec::from_iter(lock.map(|lock| Effect::Emit(Event::Unlocked(lock))));
        let mut operators = Vec::new();
        for loses_to in self.losers(to) {
            let effects = [unlocking.clone(), self.set_off(from, direction, to, loses_to)].concat();
            operators.push(Operator::new(Some(from), Choice { action, loses_to }, is_open.clone(), effects));
        }
        for loses_to in self.losers(from).filter(|_| self.is_barred(from) != Condition::FALSE) {
            operators.push(Operator { choice: Choice { action, loses_to }, ..self.attempt(from, loses_to) });
        }
        operators
    }

    /// The locked exits. They take no turn, and only show a text.
    fn refusals(&self, trigger: Trigger) -> Vec<Operator> {
        let Trigger::Go(direction) = trigger else { return Vec::new() };
        let locks =
            self.scope.obstacles().filter(|&lock| self.world.obstacle(lock).kind == Kind::Lock(direction));
        let refusal = |lock: ObstacleId| {
            let room = self.world.obstacle(lock).room;
            let is_shut = self.is_barred(room).or(self.is_remedied(lock)).negated();
            Operator::new(Some(room), Action::Go(direction).into(), is_shut, emit(Event::Stopped(lock)))
        };
        locks.map(refusal).collect()
    }

    /// The usual taking and dropping of the things that have this item's name.
    fn handling(&self, item: ItemId) -> Vec<Operator> {
        let (world, name) = (self.world, self.world.item(item).name);
        let is_loose = Condition::constant(!world.is_fixed(item));
        let may_take =
            Condition::all([self.has_a_free_hand(), is_loose, self.is_meant(item, Location::Here)]);
        let is_handed_over = || world.rules().effects().any(|effect| effect.may_hand_over(item));
        let can_be_held = !world.is_fixed(item) || self.state.holds(world, name) || is_handed_over();
        let may_drop = Condition::constant(self.scope.droppable.contains(&name) && can_be_held)
            .and(self.is_meant(item, Location::Carried));

        let mut operators = Vec::new();
        if let Some(place) = self.place(item) {
            let lies_here = self.lies_in_sight(item, place);
            let taking = [emit(Event::Took(item)), self.gain(name)].concat();
            let dropping = [Effect::Copy(place, PLAYER)].into_iter().chain(self.add_load(-1)).collect();
            operators.push(Operator::new(None, Action::Take(item).into(), lies_here, taking));
            operators.push(Operator::new(None, Action::Drop(item).into(), self.carries(name, 1), dropping));
        } else if self.variables.find(Meaning::Held(name)).is_some() {
            for room in self.resting_places(name) {
                operators.extend([self.take(room, item), self.drop(room, item)]);
            }
        }
        for operator in &mut operators {
            let is_a_drop = operator.choice.action == Action::Drop(item);
            operator.precondition =
                if is_a_drop { &may_drop } else { &may_take }.clone().and(operator.precondition.clone());
            if is_a_drop && self.scope.idly_droppable.contains(&name) {
                operator.effects.extend(self.set(Meaning::Strayed));
            }
        }
        operators.retain(|operator| operator.precondition != Condition::FALSE);
        operators
    }
}

impl Turn {
    /// An operator for what a command usually does, with the rest of its turn.
    fn after(&self, mut operator: Operator, rule_after: Effects) -> Operator {
        operator.effects.extend([self.settling.clone(), rule_after].concat());
        Operator { ends_turn: true, ..operator }
    }
}

/// Whether another of a rule's phrases sets it off in just the same states.
fn is_said_already(operators: &[Operator], rule: RuleId, trigger: Trigger, chosen: &Condition) -> bool {
    let is_the_same = |other: &Operator| {
        other.rule == Some(rule)
            && matches!(other.choice.action, Action::Say(_))
            && other.precondition == *chosen
    };
    matches!(trigger, Trigger::Phrase(_)) && operators.iter().any(is_the_same)
}
