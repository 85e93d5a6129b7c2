//! An author's effects, and the collecting of treasures that follows them, as effects on the variables.

use super::condition::Condition;
use super::effect::Effect;
use super::operators::{Effects, Lowering, emit};
use super::variables::{Meaning, PLAYER, VariableId};
use crate::game::Event;
use crate::world::rules::{self, Location, Quantity, Test};
use crate::world::{ItemId, RoomId, RuleId};

impl Lowering<'_> {
    /// Passes the start room's guards if all that they want is held, and collects the treasures that are here.
    pub fn settle_here(&self) -> Effects {
        let start = self.state.room;
        let is_held_up = Condition::player_in(start).and(self.is_barred(start));
        let is_challenged = Condition::any(self.challenges(start).map(|guard| self.stands(guard)));
        let opens = is_held_up.clone().and(is_challenged.or(self.is_any_unmet(start)).negated());

        let mut collecting = Vec::new();
        for (id, variable) in self.variables.iter() {
            let (is_here, effects) = match variable.meaning {
                Meaning::Collected(room) => (Condition::player_in(room), self.collect(room)),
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

    pub fn fire(&self, rule: RuleId, settling: &Effects) -> Effects {
        let mut effects = [emit(Event::Fired(rule)), self.set(Meaning::Fired(rule))].concat();
        for &effect in &self.world.rules()[rule].effects {
            effects.extend(self.unless_over(self.carry_out(effect, settling)));
        }
        [effects, settling.clone(), self.try_each(&self.world.rules()[rule].followers, settling)].concat()
    }

    pub fn try_each(&self, rules: &[RuleId], settling: &Effects) -> Effects {
        let trying = |&rule: &RuleId| {
            Effect::when(
                self.applies(rule, None).and(self.is_playing.clone()),
                self.fire(rule, settling),
                Vec::new(),
            )
        };
        rules.iter().flat_map(trying).collect()
    }

    fn carry_out(&self, effect: rules::Effect, settling: &Effects) -> Effects {
        match effect {
            rules::Effect::MoveItem(item, to) => self.move_item(item, to),
            rules::Effect::Take(item) => {
                Effect::when(self.has_a_free_hand(), self.move_item(item, Location::Carried), Vec::new())
            }
            rules::Effect::MoveBeside(item, other) => {
                let copy = Effect::Copy(self.followed(item), self.followed(other));
                let [before, after] =
                    [-1, 1].map(|things| self.if_carried(item, Vec::from_iter(self.add_load(things))));
                [before, vec![copy], after, self.if_carried(item, self.count(item))].concat()
            }
            rules::Effect::SwapItems(one, other) => {
                let [first, second] = [one, other].map(|item| self.if_carried(item, self.count(item)));
                [vec![Effect::Swap(self.followed(one), self.followed(other))], first, second].concat()
            }
            rules::Effect::MovePlayer(room) => self.transport(room, settling),
            rules::Effect::SwapRooms(bookmark) => {
                let bookmark = self
                    .variables
                    .find(Meaning::Bookmark(bookmark))
                    .expect("the census finds all that is named");
                let seeing = self
                    .world
                    .rooms()
                    .flat_map(|room| Effect::when(Condition::player_in(room), self.see(room), Vec::new()));
                [vec![Effect::Swap(PLAYER, bookmark)], seeing.collect(), settling.clone()].concat()
            }
            rules::Effect::SwapCounters(one, other) => {
                let [one, other] = [one, other].map(|counter| self.variable_for(Quantity::Counter(counter)));
                vec![Effect::Swap(one, other)]
            }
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
                self.set(Meaning::Ended(self.world.rules().ending(ending).is_win())),
            ]
            .concat(),
        }
    }

    fn move_item(&self, item: ItemId, to: Location<RoomId>) -> Effects {
        let place = self.followed(item);
        let mut effects = self.if_carried(item, Vec::from_iter(self.add_load(-1)));
        match to {
            Location::Here => effects.push(Effect::Copy(place, PLAYER)),
            Location::In(room) => effects.push(Effect::Set(place, room.index() as u32)),
            Location::Offstage => effects.push(Effect::Set(place, self.places().offstage)),
            Location::Carried => {
                effects.extend([self.gain(self.world.item(item).name), self.count(item)].concat())
            }
        }
        effects
    }

    /// A treasure counts as found.
    fn count(&self, item: ItemId) -> Effects {
        let Some(counted) = self.variables.find(Meaning::Counted(item)) else { return Vec::new() };
        let finding = vec![Effect::Emit(Event::Collected(item)), Effect::Set(counted, 1)];
        Effect::when(Condition::equals(counted, 0), finding, Vec::new())
    }

    fn if_carried(&self, item: ItemId, effects: Effects) -> Effects {
        Effect::when(Condition::equals(self.followed(item), self.places().carried), effects, Vec::new())
    }

    fn followed(&self, item: ItemId) -> VariableId {
        self.place(item).expect("the census finds all that is named")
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

    pub fn unless_over(&self, effects: Effects) -> Effects {
        Effect::when(self.is_playing.clone(), effects, Vec::new())
    }
}
