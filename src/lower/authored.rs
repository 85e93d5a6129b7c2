//! The turn of `game::authored`, restated as operators. Most are *lifted*: one serves in every room.

use super::condition::Condition;
use super::effect::Effect;
use super::operators::{Effects, Lowering, emit};
use super::variables::{Meaning, PLAYER, VariableId};
use super::{Choice, Operator};
use crate::game::{Action, Event};
use crate::world::rules::{self, Comparison, Location, Phrase, Quantity, Test, Thing, Trigger};
use crate::world::{Direction, ItemId, Kind, ObstacleId, RoomId, RuleId};
use indexmap::IndexMap;

/// The parts of a turn that are the same for every action.
struct Turn {
    settling: Effects,
    automatic: Effects,
}

impl Lowering<'_> {
    pub fn operators_by_rules(&self) -> Vec<Operator> {
        let rules = self.world.rules();
        let settling = self.unless_over(self.settle_here());
        let mut automatic = Vec::new();
        for &rule in &rules.automatic {
            let firing = Effect::when(self.applies(rule, None), self.fire(rule, &settling), Vec::new());
            automatic.extend(self.unless_over(firing));
        }
        let rolls =
            rules.iter().filter_map(|(rule, _)| Some((rule, self.variables.find(Meaning::Lucky(rule))?)));
        let rolls: Vec<_> = rolls.collect();
        automatic.extend(rolls.iter().map(|&(_, lucky)| Effect::Set(lucky, 0)));
        let turn = Turn { settling, automatic };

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
        for (rule, lucky) in rolls {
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
            for trigger in triggers.chain(rule.phrases.is_empty().then_some(None)) {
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
        if commands.shift_remove(&Trigger::Anything).is_some() {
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
            } else if !is_said_already(operators, id, trigger, &chosen) {
                let operator = Operator::new(
                    None,
                    Action::of(trigger).into(),
                    chosen,
                    [firing, turn.automatic.clone()].concat(),
                );
                let is_remark = rule.effects.is_empty() && !rule.is_once && self.world.patrols().is_empty();
                operators.push(Operator { rule: Some(id), is_remark, ..operator });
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
        let has_room = match (self.variables.find(Meaning::Load), world.extras().capacity) {
            (Some(load), Some(capacity)) => Condition::at_least(load, capacity).negated(),
            _ => Condition::TRUE,
        };
        let may_take = has_room.and(Condition::constant(!world.is_fixed(item)));
        let is_handed_over = || {
            world.rules().effects().any(|effect| effect == rules::Effect::MoveItem(item, Location::Carried))
        };
        let can_be_held = !world.is_fixed(item) || self.state.holds(world, name) || is_handed_over();
        let may_drop = Condition::constant(self.scope.droppable.contains(&name) && can_be_held);

        let mut operators = Vec::new();
        if let Some(place) = self.place(item) {
            let lies_here = self.lies_in_sight(item, place);
            let taking = [emit(Event::Took(item)), self.gain(name)].concat();
            let dropping = [Effect::SetHere(place)].into_iter().chain(self.add_load(-1)).collect();
            operators.push(Operator::new(None, Action::Take(item).into(), lies_here, taking));
            operators.push(Operator::new(None, Action::Drop(item).into(), self.carries(name, 1), dropping));
        } else if self.variables.find(Meaning::Held(name)).is_some() {
            for room in
                world.rooms().filter(|&room| self.variables.find(Meaning::Lying(name, room)).is_some())
            {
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

    /// That nothing keeps a rule from firing: on a command, or with `None` after a turn.
    fn applies(&self, id: RuleId, trigger: Option<Trigger>) -> Condition {
        let (rules, rule) = (self.world.rules(), &self.world.rules()[id]);
        let all_in_sight = |phrase: &Phrase| Condition::all(phrase.things().map(|thing| self.can_see(thing)));
        let in_sight = match trigger {
            Some(Trigger::Take(item) | Trigger::Drop(item) | Trigger::Use(item)) => {
                self.can_see(Thing::Item(item))
            }
            Some(trigger @ Trigger::Phrase(_)) if rules.naming(Trigger::Anything).contains(&id) => {
                Condition::any(rules.phrases_for(trigger).map(all_in_sight))
            }
            Some(trigger @ Trigger::Phrase(_)) => Condition::any(
                rule.phrases.iter().filter(|phrase| phrase.trigger == trigger).map(all_in_sight),
            ),
            _ => Condition::TRUE,
        };
        let is_spent = Condition::constant(rule.is_once && self.state.fired.contains(&id))
            .or(self.is(Meaning::Fired(id)));
        let is_lucky = Condition::constant(rule.chance == 100).or(self.is(Meaning::Lucky(id)));
        Condition::all([is_spent.negated(), self.all_hold(&rule.conditions, None), in_sight, is_lucky])
    }

    /// For a player who is supposed to stand in `room`, or else wherever they are.
    pub fn all_hold(&self, conditions: &[rules::Condition], room: Option<RoomId>) -> Condition {
        let lower = |condition: &rules::Condition| {
            let passes = self.passes(condition.test, room);
            if condition.is_negated { passes.negated() } else { passes }
        };
        Condition::all(conditions.iter().map(lower))
    }

    fn passes(&self, test: Test, room: Option<RoomId>) -> Condition {
        let (places, place) =
            (self.places(), |item| self.place(item).expect("the census finds all that is named"));
        let is_in = |item, room: RoomId| Condition::equals(place(item), room.index() as u32);
        let is_here = |item| room.map_or(Condition::Here(place(item), true), |room| is_in(item, room));
        match test {
            Test::PlayerIn(wanted) => {
                room.map_or(player_in(wanted), |room| Condition::constant(room == wanted))
            }
            Test::ItemAt(item, Location::Carried) => Condition::equals(place(item), places.carried),
            Test::ItemAt(item, Location::Here) => is_here(item),
            Test::ItemAt(item, Location::In(room)) => is_in(item, room),
            Test::ItemAt(item, Location::Offstage) => Condition::equals(place(item), places.offstage),
            Test::Near(item) => Condition::equals(place(item), places.carried).or(is_here(item)),
            Test::Overcome(obstacle) => self.is_overcome(obstacle),
            Test::Flag(flag) => self.is(Meaning::Flag(flag)),
            Test::Compare(quantity, comparison, amount) => self.compare(quantity, comparison, amount.into()),
        }
    }

    fn compare(&self, quantity: Quantity, comparison: Comparison, amount: i64) -> Condition {
        let variable = self.variable_for(quantity);
        let max = i64::from(self.variables[variable].max);
        let (low, high) = match comparison {
            Comparison::Equal => (amount, amount),
            Comparison::Unequal => return self.compare(quantity, Comparison::Equal, amount).negated(),
            Comparison::Less => (0, amount - 1),
            Comparison::AtMost => (0, amount),
            Comparison::More => (amount + 1, max),
            Comparison::AtLeast => (amount, max),
        };
        // Health is followed as the wounds.
        let (low, high) = if quantity == Quantity::Health { (max - high, max - low) } else { (low, high) };
        match (low.max(0), high.min(max)) {
            (low, high) if low > high => Condition::FALSE,
            (low, high) => {
                Condition::between(variable, low as u32, if high == max { u32::MAX } else { high as u32 })
            }
        }
    }

    fn variable_for(&self, quantity: Quantity) -> VariableId {
        let meaning = if let Quantity::Counter(counter) = quantity {
            Meaning::Counter(counter)
        } else {
            Meaning::Wounds
        };
        self.variables.find(meaning).expect("the census finds all that is named")
    }

    fn is_overcome(&self, obstacle: ObstacleId) -> Condition {
        Condition::constant(!self.scope.stands(obstacle)).or(self.is(Meaning::Gone(obstacle)))
    }

    fn can_see(&self, thing: Thing) -> Condition {
        let world = self.world;
        let is_next_door = |room| {
            Condition::any(
                [room].into_iter().chain(world.entrances(room).map(|(from, _)| from)).map(player_in),
            )
        };
        let is_there = match thing {
            Thing::Item(item) => {
                let name = world.item(item).name;
                let lies_in =
                    |room| player_in(room).and(self.is(Meaning::Lying(name, room))).and(self.is_lit(room));
                let lies_here = match self.place(item) {
                    Some(place) => self.lies_in_sight(item, place),
                    None => Condition::any(world.rooms().map(lies_in)),
                };
                return self.carries(name, 1).or(lies_here);
            }
            Thing::Scenery(room, _) => player_in(room),
            Thing::Obstacle(id) if !self.scope.stands(id) => Condition::FALSE,
            Thing::Obstacle(id) => match world.patrols().iter().find(|patrol| patrol.obstacle == id) {
                None => is_next_door(world.obstacle(id).room),
                Some(patrol) => {
                    let phase = self.variables.find(Meaning::Phase(patrol.route.len() as u32));
                    let phase = phase.expect("each standing patrol has one");
                    let steps = patrol.route.iter().zip(0..);
                    Condition::any(
                        steps.map(|(&room, time)| Condition::equals(phase, time).and(is_next_door(room))),
                    )
                }
            }
            .and(self.is_overcome(id).negated()),
        };
        is_there.and(self.is_lit_here())
    }

    fn lies_in_sight(&self, item: ItemId, place: VariableId) -> Condition {
        let is_found = self
            .variables
            .find(Meaning::Counted(item))
            .map_or(Condition::TRUE, |found| Condition::at_least(found, 1));
        Condition::all([Condition::Here(place, true), is_found, self.is_lit_here()])
    }

    fn is_lit_here(&self) -> Condition {
        let all =
            self.world.all_obstacles().skip(self.world.obstacles().len()).map(|id| self.world.obstacle(id));
        let dark_rooms = all.filter(|obstacle| obstacle.kind == Kind::Darkness).map(|darkness| darkness.room);
        Condition::all(dark_rooms.map(|room| player_in(room).negated().or(self.is_lit(room))))
    }

    /// Passes the start room's guards if all that they want is held, and collects the treasures that are here.
    fn settle_here(&self) -> Effects {
        let start = self.state.room;
        let is_held_up = player_in(start).and(self.is_barred(start));
        let is_challenged = Condition::any(self.challenges(start).map(|guard| self.stands(guard)));
        let opens = is_held_up.clone().and(is_challenged.or(self.is_any_unmet(start)).negated());

        let mut collecting = Vec::new();
        for (id, variable) in self.variables.iter() {
            let (is_here, effects) = match variable.meaning {
                Meaning::Collected(room) => (player_in(room), self.collect(room)),
                Meaning::Counted(treasure) => {
                    let is_here = self.passes(Test::ItemAt(treasure, Location::Here), None);
                    (is_here.and(Condition::equals(id, 0)), self.move_item(treasure, Location::Carried))
                }
                _ => continue,
            };
            collecting.extend(Effect::when(is_here, effects, Vec::new()));
        }
        let can_collect = is_held_up.negated().and(self.is_lit_here());
        [Effect::when(opens, self.pass(start), Vec::new()), Effect::when(can_collect, collecting, Vec::new())]
            .concat()
    }

    fn fire(&self, rule: RuleId, settling: &Effects) -> Effects {
        let mut effects = [emit(Event::Fired(rule)), self.set(Meaning::Fired(rule))].concat();
        for &effect in &self.world.rules()[rule].effects {
            effects.extend(self.unless_over(self.carry_out(effect, settling)));
        }
        [effects, settling.clone()].concat()
    }

    fn carry_out(&self, effect: rules::Effect, settling: &Effects) -> Effects {
        match effect {
            rules::Effect::MoveItem(item, to) => self.move_item(item, to),
            rules::Effect::MovePlayer(room) => self.transport(room, settling),
            rules::Effect::SetFlag(flag, is_set) => Vec::from_iter(
                self.variables.find(Meaning::Flag(flag)).map(|flag| Effect::Set(flag, is_set.into())),
            ),
            rules::Effect::Assign(quantity, amount) => {
                let variable = self.variable_for(quantity);
                let (max, amount) = (self.variables[variable].max, amount.min(self.variables[variable].max));
                vec![Effect::Set(variable, if quantity == Quantity::Health { max - amount } else { amount })]
            }
            rules::Effect::Add(_, 0) => Vec::new(),
            rules::Effect::Add(quantity, amount) => {
                vec![Effect::Add(
                    self.variable_for(quantity),
                    if quantity == Quantity::Health { -amount } else { amount },
                )]
            }
            rules::Effect::Overcome(obstacle) => {
                let room = self.world.obstacle(obstacle).room;
                let guards = self.scope.guards_in(self.world, room);
                let was_the_last = Condition::all(guards.map(|guard| self.is_overcome(guard)));
                let removing = [self.set(Meaning::Gone(obstacle)), emit(Event::Removed(obstacle))].concat();
                let removing =
                    [removing, Effect::when(was_the_last, self.set(Meaning::Passed(room)), Vec::new())]
                        .concat();
                Effect::when(self.is_overcome(obstacle), Vec::new(), removing)
            }
            rules::Effect::End(ending) => [
                emit(Event::Ended(ending)),
                self.set(Meaning::Ended(self.world.rules().ending(ending).is_win)),
            ]
            .concat(),
        }
    }

    fn move_item(&self, item: ItemId, to: Location<RoomId>) -> Effects {
        let (places, place) = (self.places(), self.place(item).expect("the census finds all that is named"));
        let was_carried = Condition::equals(place, places.carried);
        let mut effects = Effect::when(was_carried, Vec::from_iter(self.add_load(-1)), Vec::new());
        match to {
            Location::Here => effects.push(Effect::SetHere(place)),
            Location::In(room) => effects.push(Effect::Set(place, room.index() as u32)),
            Location::Offstage => effects.push(Effect::Set(place, places.offstage)),
            Location::Carried => {
                effects.extend(self.gain(self.world.item(item).name));
                if let Some(counted) = self.variables.find(Meaning::Counted(item)) {
                    let finding = vec![Effect::Emit(Event::Collected(item)), Effect::Set(counted, 1)];
                    effects.extend(Effect::when(Condition::equals(counted, 0), finding, Vec::new()));
                }
            }
        }
        effects
    }

    fn transport(&self, to: RoomId, settling: &Effects) -> Effects {
        let mut refused = self.suffer_unmet(to);
        for guard in self.challenges(to) {
            refused.extend(Effect::when(self.stands(guard), self.suffer(guard), Vec::new()));
        }
        let is_barred =
            self.is_any_unmet(to).or(Condition::any(self.challenges(to).map(|guard| self.stands(guard))));
        let admitted =
            [vec![Effect::Set(PLAYER, to.index() as u32)], self.pass(to), settling.clone()].concat();
        [self.see(to), Effect::when(is_barred, refused, admitted)].concat()
    }

    fn unless_over(&self, effects: Effects) -> Effects {
        Effect::when(self.is_playing.clone(), effects, Vec::new())
    }
}

impl Turn {
    /// An operator for what a command usually does, with the rest of its turn.
    fn after(&self, mut operator: Operator, rule_after: Effects) -> Operator {
        operator.effects.extend([self.settling.clone(), rule_after, self.automatic.clone()].concat());
        operator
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

fn player_in(room: RoomId) -> Condition {
    Condition::equals(PLAYER, room.index() as u32)
}
