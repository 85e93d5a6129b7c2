//! An author's conditions, and what is in sight, as tests on the variables.

use super::condition::Condition;
use super::operators::Lowering;
use super::variables::{Meaning, VariableId};
use crate::world::rules::{self, Comparison, Location, Phrase, Quantity, Test, Thing, Trigger};
use crate::world::{ItemId, Kind, ObstacleId, RoomId, RuleId};

impl Lowering<'_> {
    /// That nothing keeps a rule from firing: on a command, or with `None` after a turn.
    pub fn applies(&self, id: RuleId, trigger: Option<Trigger>) -> Condition {
        let (rules, rule) = (self.world.rules(), &self.world.rules()[id]);
        let all_in_sight = |phrase: &Phrase| Condition::all(phrase.things().map(|thing| self.can_see(thing)));
        let in_sight = match trigger {
            Some(trigger @ Trigger::Go(way)) if rules.needs_no_exit(id, trigger) => {
                let lacks_it = |&room: &RoomId| self.world.exit(room, way).is_none();
                Condition::any(self.world.rooms().filter(lacks_it).map(Condition::player_in))
            }
            _ if rules.vocabulary.is_some() => Condition::TRUE,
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

    pub fn passes(&self, test: Test, room: Option<RoomId>) -> Condition {
        let (places, place) =
            (self.places(), |item| self.place(item).expect("the census finds all that is named"));
        let is_in = |item, room: RoomId| Condition::equals(place(item), room.index() as u32);
        let is_here = |item| room.map_or(Condition::Here(place(item), true), |room| is_in(item, room));
        match test {
            Test::PlayerIn(wanted) => {
                room.map_or(Condition::player_in(wanted), |room| Condition::constant(room == wanted))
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

    pub fn variable_for(&self, quantity: Quantity) -> VariableId {
        let meaning = match quantity {
            Quantity::Counter(counter) => Meaning::Counter(counter),
            Quantity::Health => Meaning::Wounds,
            Quantity::Load => Meaning::Load,
        };
        self.variables.find(meaning).expect("the census finds all that is named")
    }

    pub fn is_overcome(&self, obstacle: ObstacleId) -> Condition {
        Condition::constant(!self.scope.stands(obstacle)).or(self.is(Meaning::Gone(obstacle)))
    }

    fn can_see(&self, thing: Thing) -> Condition {
        let world = self.world;
        let is_next_door = |room| {
            Condition::any(
                [room]
                    .into_iter()
                    .chain(world.entrances(room).map(|(from, _)| from))
                    .map(Condition::player_in),
            )
        };
        let is_there = match thing {
            Thing::Item(item) => {
                let name = world.item(item).name;
                let lies_in = |room| {
                    Condition::player_in(room).and(self.is(Meaning::Lying(name, room))).and(self.is_lit(room))
                };
                let lies_here = match self.place(item) {
                    Some(place) => self.lies_in_sight(item, place),
                    None => Condition::any(self.resting_places(name).map(lies_in)),
                };
                return self.carries(name, 1).or(lies_here);
            }
            Thing::Scenery(room, _) => Condition::player_in(room),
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

    pub fn lies_in_sight(&self, item: ItemId, place: VariableId) -> Condition {
        let is_found = self
            .variables
            .find(Meaning::Counted(item))
            .map_or(Condition::TRUE, |found| Condition::at_least(found, 1));
        let can_grope =
            if self.world.rules().vocabulary.is_some() { Condition::TRUE } else { self.is_lit_here() };
        Condition::all([Condition::Here(place, true), is_found, can_grope])
    }

    pub fn has_a_free_hand(&self) -> Condition {
        match (self.variables.find(Meaning::Load), self.world.extras().capacity) {
            (Some(load), Some(capacity)) => Condition::at_least(load, capacity).negated(),
            _ => Condition::TRUE,
        }
    }

    /// In a two-word game: that an item has a noun, and no earlier one with that noun is in the same `location`.
    pub fn is_meant(&self, item: ItemId, location: Location<RoomId>) -> Condition {
        let Some(vocabulary) = &self.world.rules().vocabulary else { return Condition::TRUE };
        let earlier = vocabulary.namesakes(item).take_while(|&other| other != item);
        let is_first =
            Condition::any(earlier.map(|other| self.passes(Test::ItemAt(other, location), None))).negated();
        Condition::constant(vocabulary.noun_of(item).is_some()).and(is_first)
    }

    pub fn is_lit_here(&self) -> Condition {
        let all =
            self.world.all_obstacles().skip(self.world.obstacles().len()).map(|id| self.world.obstacle(id));
        let dark_rooms = all.filter(|obstacle| obstacle.kind == Kind::Darkness).map(|darkness| darkness.room);
        Condition::all(dark_rooms.map(|room| Condition::player_in(room).negated().or(self.is_lit(room))))
    }
}
