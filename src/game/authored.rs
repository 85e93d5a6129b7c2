//! A turn in a world with an author's rules.

use super::change::Change;
use super::rules::Transition;
use super::{Action, Event, State};
use crate::world::rules::{Effect, Location, Place, Quantity};
use crate::world::{ItemId, Kind, RoomId, RuleId};

impl Transition<'_> {
    pub(super) fn act_by_rules(&mut self, action: Action) {
        if let Some(contest) = self.state.contest.clone() {
            self.rule_after = contest.rule_after;
            self.act_as_usual(action);
            if self.state.contest.is_none() {
                self.end_turn();
            }
            return;
        }
        let action = self.state.as_it_would_be_typed(self.world, action);
        let rule = self.choose_rule(action);
        if let Some(rule) = rule.filter(|&rule| !self.world.rules()[rule].is_after) {
            if action.is_move() {
                self.change(Change::Wait);
            }
            self.fire(rule);
            return self.end_turn();
        }
        self.rule_after = rule;
        self.act_as_usual(action);
        let is_a_turn = self.events.iter().any(|&event| self.takes_a_turn(event));
        // In a two-word game, what comes to nothing is as good as a wait.
        let is_in_vain = !is_a_turn
            && self.world.rules().vocabulary.is_some()
            && matches!(action, Action::Take(_) | Action::Drop(_) | Action::Say(_) | Action::Fiddle);
        if is_in_vain {
            self.let_time_pass();
        }
        if self.state.contest.is_none() && (is_a_turn || is_in_vain) {
            self.end_turn();
        }
    }

    pub(super) fn try_automatic_rules(&mut self) {
        self.try_each(&self.world.rules().automatic);
    }

    fn try_each(&mut self, rules: &[RuleId]) {
        for &rule in rules {
            if !self.is_over() && self.state.hitch(self.world, rule, None).is_none() && self.roll(rule) {
                self.fire(rule);
            }
        }
    }

    pub(super) fn settle_luck(&mut self, rule: RuleId, after: Option<bool>) {
        self.change(Change::Luck { rule, before: self.state.luck.get(&rule).copied(), after });
    }

    pub(super) fn begin_again(&mut self) {
        let mut after = Box::new(State::new(self.world));
        after.luck.clone_from(&self.state.luck);
        self.change(Change::Replace { before: Box::new(self.state.clone()), after });
        self.begin_game();
    }

    fn choose_rule(&mut self, action: Action) -> Option<RuleId> {
        let trigger = action.trigger()?;
        let mut candidates = self.world.rules().candidates(trigger).into_iter();
        candidates
            .find(|&rule| self.state.hitch(self.world, rule, Some(trigger)).is_none() && self.roll(rule))
    }

    fn roll(&mut self, rule: RuleId) -> bool {
        if !self.world.rules()[rule].is_left_to_chance() {
            return true;
        }
        let is_lucky = self.state.is_lucky(self.world, rule);
        self.change(Change::Roll(rule));
        if self.state.luck.contains_key(&rule) {
            self.settle_luck(rule, None);
        }
        self.events.push(Event::Rolled(rule, is_lucky));
        is_lucky
    }

    fn takes_a_turn(&self, event: Event) -> bool {
        match event {
            Event::Stopped(obstacle) => self.world.obstacle(obstacle).kind == Kind::Guard,
            _ => matches!(
                event,
                Event::Moved(_) | Event::Waited | Event::Took(_) | Event::Dropped(_) | Event::Healed(_)
            ),
        }
    }

    fn end_turn(&mut self) {
        self.settle_if_playing();
        if let Some(rule) = self.rule_after.take().filter(|_| !self.is_over()) {
            self.fire(rule);
        }
        self.try_automatic_rules();
    }

    fn fire(&mut self, rule: RuleId) {
        self.end_stage();
        if !self.state.fired.contains(&rule) {
            self.change(Change::Fire(rule));
        }
        self.events.push(Event::Fired(rule));
        if self.world.written(rule).say.is_some() {
            // A counter in the text is shown as it stands now.
            self.end_stage();
        }
        for &effect in &self.world.rules()[rule].effects {
            if !self.is_over() {
                self.carry_out(effect);
            }
        }
        self.settle_if_playing();
        self.try_each(&self.world.rules()[rule].followers);
    }

    fn carry_out(&mut self, effect: Effect) {
        let (world, here) = (self.world, self.state.room);
        match effect {
            Effect::MoveItem(item, Location::Carried) => self.hand_over(item),
            Effect::MoveItem(item, Location::Here) => self.relocate(item, Place::Room(here)),
            Effect::MoveItem(item, Location::In(room)) => self.relocate(item, Place::Room(room)),
            Effect::MoveItem(item, Location::Offstage) => self.relocate(item, Place::Offstage),
            Effect::Take(item) if self.state.has_full_hands(world) => {
                self.events.push(Event::HandsFull(item))
            }
            Effect::Take(item) => self.hand_over(item),
            Effect::MoveBeside(item, other) => self.place_each(&[(item, self.state.place_of(world, other))]),
            Effect::SwapItems(one, other) => {
                let [first, second] = [one, other].map(|item| self.state.place_of(world, item));
                self.place_each(&[(one, second), (other, first)]);
            }
            Effect::MovePlayer(room) => self.transport(room),
            Effect::SwapRooms(bookmark) => {
                let before = self.state.bookmark(bookmark);
                self.change(Change::Remember { bookmark, before, after: here });
                self.transport(before);
            }
            Effect::SwapCounters(one, other) => {
                let [one, other] = [one, other].map(Quantity::Counter);
                let [first, second] = [one, other].map(|counter| self.state.amount(world, counter));
                self.set(one, second.into());
                self.set(other, first.into());
            }
            Effect::SetFlag(flag, is_set) if self.state.flags.contains(&flag) == is_set => {}
            Effect::SetFlag(flag, _) => self.change(Change::ToggleFlag(flag)),
            Effect::Assign(quantity, amount) => self.set(quantity, amount.into()),
            Effect::Add(quantity, amount) => {
                self.set(quantity, i64::from(self.state.amount(world, quantity)) + amount)
            }
            Effect::Overcome(obstacle) if self.state.cleared.contains(&obstacle) => {}
            Effect::Overcome(obstacle) => {
                self.change(Change::Clear(obstacle));
                self.events.push(Event::Removed(obstacle));
            }
            Effect::End(ending) => {
                self.change(Change::End(ending));
                let outcome = if world.rules().ending(ending).is_win() { Event::Won } else { Event::Lost };
                self.events.extend([Event::Ended(ending), outcome]);
            }
        }
    }

    fn hand_over(&mut self, item: ItemId) {
        self.place_each(&[(item, Place::Carried)]);
    }

    /// A treasure counts as found as soon as it is in hand.
    fn place_each(&mut self, moves: &[(ItemId, Place)]) {
        for &(item, to) in moves {
            self.relocate(item, to);
            if to == Place::Carried {
                self.count_if_found(item);
            }
        }
        if self.state.is_won(self.world) {
            self.events.push(Event::Won);
        }
    }

    pub(super) fn count_if_found(&mut self, item: ItemId) {
        if self.world.is_treasure(item) && !self.state.collected.contains(&item) {
            self.change(Change::Count(item));
            self.events.push(Event::Collected(item));
        }
    }

    pub(super) fn relocate(&mut self, item: ItemId, to: Place) {
        let from = self.state.place_of(self.world, item);
        let place =
            if let Place::Room(room) = from { self.state.place_in(self.world, room, item) } else { None };
        if from != to {
            self.change(Change::Relocate { item, from, place: place.unwrap_or(0), to });
        }
    }

    /// Past locks and patrols, but not past what guards the room.
    fn transport(&mut self, to: RoomId) {
        let (world, from) = (self.world, self.state.room);
        let is_new = !self.state.seen.contains(&to);
        self.see(to);
        let unmet: Vec<_> = self.state.unmet(world, to).collect();
        let bars = |guard: &_| unmet.contains(guard) || world.obstacle(*guard).challenge.is_some();
        let barring: Vec<_> = self.state.obstacles_in(world, to).filter(bars).collect();
        if barring.is_empty() {
            if to != from {
                self.change(Change::Transport { from, to, before_that: self.state.came_from });
                let is_unseen = is_new && world.rules().vocabulary.is_some();
                if std::mem::replace(&mut self.passing_through, is_unseen.then_some(to)) == Some(from) {
                    self.change(Change::Forget(from));
                }
            }
            self.settle();
        } else {
            self.suffer(&barring);
            self.events.extend((to != from && !self.is_over()).then_some(Event::TurnedBack(from)));
            if is_new {
                self.change(Change::Glimpse(to));
            }
        }
        self.remember_the_room();
        self.end_stage();
    }

    fn set(&mut self, quantity: Quantity, wanted: i64) {
        let (world, before) = (self.world, self.state.amount(self.world, quantity));
        let within = |max: u32| wanted.clamp(0, max.into()) as u32;
        match quantity {
            Quantity::Counter(counter) => {
                let after = within(world.counter(counter).1.shifted(world.counter(counter).1.max));
                if after != before {
                    self.change(Change::SetCounter { counter, before, after });
                }
            }
            Quantity::Health => match within(world.extras().health.unwrap_or(0)) {
                after if after > before => {
                    self.change(Change::Heal(after - before));
                    self.events.push(Event::Healed(after - before));
                }
                after => self.hurt(before - after),
            },
            Quantity::Load => unreachable!("no effect names the load"),
        }
    }

    fn settle_if_playing(&mut self) {
        if !self.is_over() {
            self.settle_if_open();
        }
    }

    fn is_over(&self) -> bool {
        self.state.is_over(self.world)
    }
}
