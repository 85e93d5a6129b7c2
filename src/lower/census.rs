//! Finds the facts that a game needs.

use super::dropping::bracketed;
use super::scope::Scope;
use super::variables::{Meaning, Places, Trend, Variable, Variables};
use crate::game::State;
use crate::world::rules::{Comparison, Condition, Effect, Quantity, Rule, Test, Thing};
use crate::world::{ItemId, NameId, RoomId, RuleId, World};
use fixedbitset::FixedBitSet;
use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;

pub(super) struct Census<'a> {
    world: &'a World,
    state: &'a State,
    scope: &'a Scope,
    remedies: HashSet<NameId>,
    /// For each name that can leave the inventory, how many things have it.
    losable: HashMap<NameId, u32>,
    /// The items whose places are followed one by one.
    placed: HashMap<NameId, ItemId>,
}

impl<'a> Census<'a> {
    pub fn new(world: &'a World, state: &'a State, scope: &'a Scope) -> Self {
        let remedy = |obstacle| world.obstacle(obstacle).remedy;
        let used_up: HashSet<_> =
            scope.obstacles().filter(|&obstacle| world.uses_up(obstacle)).map(remedy).collect();
        let carried = state.inventory.groups().flatten().copied();
        let lying = state.items_lying(world).map(|(_, item)| item);
        let uncollected = world.treasures().filter(|treasure| state.is_waiting(world, *treasure));
        let remedies: HashSet<_> = scope.obstacles().map(remedy).collect();
        let placed = if scope.follows_rules { placed(world, scope) } else { HashMap::default() };
        let mut losable = HashMap::default();
        for name in carried.chain(lying).chain(uncollected).map(|item| world.item(item).name) {
            // With rules a take is a turn, so it must be known whether there is still one to take.
            let is_counted = used_up.contains(&name) || (scope.follows_rules && remedies.contains(&name));
            let can_be_lost = is_counted || scope.droppable.contains(&name) || scope.heals(world, name) > 0;
            if can_be_lost && !placed.contains_key(&name) {
                *losable.entry(name).or_default() += 1;
            }
        }
        Self { world, state, scope, remedies, losable, placed }
    }

    /// In the order in which a depth-first walk comes upon them.
    pub fn facts(&self) -> Vec<Variable> {
        let Self { world, state, scope, .. } = *self;
        let mut facts = Variables::default();
        let carried = state.inventory.groups().map(|equals| world.item(equals[0]).name);
        carried.filter_map(|name| self.held(name)).for_each(|held| _ = facts.add(held));
        let mut droppable: Vec<_> =
            scope.droppable.iter().filter(|name| self.losable.contains_key(name)).collect();
        droppable.sort();

        let mut rules_by_room: HashMap<Option<RoomId>, Vec<RuleId>> = HashMap::default();
        world
            .rules()
            .iter()
            .for_each(|(id, rule)| rules_by_room.entry(self.scene_of(rule)).or_default().push(id));

        for room in depth_first(world, state.room) {
            if self.needs_passed(room) {
                facts.add(milestone(Meaning::Passed(room)));
            }
            for treasure in state.treasures_in(world, room) {
                let is_placed = self.placed.contains_key(&world.item(treasure).name);
                facts.add(milestone(if is_placed {
                    Meaning::Counted(treasure)
                } else {
                    Meaning::Collected(room)
                }));
                self.held(world.item(treasure).name).map(|held| facts.add(held));
            }
            let mut counts = IndexMap::<_, u32>::new();
            state
                .items_in(world, room)
                .for_each(|item| *counts.entry(world.item(item).name).or_default() += 1);
            for (name, max) in counts {
                if self.losable.contains_key(&name) {
                    facts.add(Variable { meaning: Meaning::Lying(name, room), max, trend: Trend::Falls });
                }
                self.held(name).map(|held| facts.add(held));
            }
            for &name in &droppable {
                let max = self.losable[name];
                facts.add(Variable { meaning: Meaning::Lying(*name, room), max, trend: Trend::Varies });
            }
            rules_by_room
                .get(&Some(room))
                .into_iter()
                .flatten()
                .for_each(|&rule| self.add_rule(rule, &mut facts));
        }
        rules_by_room.get(&None).into_iter().flatten().for_each(|&rule| self.add_rule(rule, &mut facts));
        if scope.follows_rules {
            self.add_the_rest(&mut facts);
        }
        for patrol in scope.patrols(world).map(|patrol| patrol.obstacle) {
            if scope.follows_rules || self.losable.contains_key(&world.obstacle(patrol).remedy) {
                facts.add(milestone(Meaning::Gone(patrol)));
            }
        }
        facts.into_list()
    }

    /// The room in which a rule is likely to fire. It only helps to order the facts.
    fn scene_of(&self, rule: &Rule) -> Option<RoomId> {
        let named = rule.conditions.iter().find_map(|condition| match condition.test {
            Test::PlayerIn(room) if !condition.is_negated => Some(room),
            _ => None,
        });
        let stays = |thing| match thing {
            Thing::Item(item) => self.world.is_fixed(item).then(|| self.world.item(item).room),
            Thing::Obstacle(obstacle) => Some(self.world.obstacle(obstacle).room),
            Thing::Scenery(room, _) => Some(room),
        };
        named.or_else(|| rule.phrases.iter().flat_map(|phrase| phrase.things()).find_map(stays))
    }

    fn add_rule(&self, id: RuleId, facts: &mut Variables) {
        let rule = &self.world.rules()[id];
        if rule.is_once && !self.state.fired.contains(&id) {
            facts.add(milestone(Meaning::Fired(id)));
        }
        if rule.is_left_to_chance() {
            facts.add(Variable { meaning: Meaning::Lucky(id), max: 1, trend: Trend::Varies });
        }
        for &effect in &rule.effects {
            let amount = |quantity| Test::Compare(quantity, Comparison::Equal, 0);
            let changed = match effect {
                Effect::MoveItem(..) | Effect::Take(_) | Effect::MoveBeside(..) | Effect::SwapItems(..) => {
                    effect.items().map(Test::Near).collect()
                }
                Effect::SetFlag(flag, _) => vec![Test::Flag(flag)],
                Effect::Assign(quantity, _) | Effect::Add(quantity, _) => vec![amount(quantity)],
                Effect::SwapCounters(one, other) => [one, other].map(Quantity::Counter).map(amount).into(),
                Effect::Overcome(obstacle) => vec![Test::Overcome(obstacle)],
                Effect::SwapRooms(bookmark) => {
                    let max = self.world.rooms().len() as u32 - 1;
                    facts.add(Variable { meaning: Meaning::Bookmark(bookmark), max, trend: Trend::Varies });
                    continue;
                }
                Effect::MovePlayer(_) | Effect::End(_) => continue,
            };
            changed
                .into_iter()
                .filter_map(|test| self.fact_behind(test))
                .for_each(|fact| _ = facts.add(fact));
        }
    }

    /// What rules test but do not change, and the facts that belong to the whole game.
    fn add_the_rest(&self, facts: &mut Variables) {
        let Self { world, state, scope, .. } = *self;
        let conditions = scope.conditions(world);
        let in_brackets =
            world.rules().iter().flat_map(|(_, rule)| &rule.phrases).flat_map(|phrase| phrase.things());
        let obstacles =
            in_brackets.filter_map(|thing| if let Thing::Obstacle(id) = thing { Some(id) } else { None });
        let tests = conditions.map(|condition| condition.test).chain(obstacles.map(Test::Overcome));
        let tests = tests.chain(self.placed.values().copied().map(Test::Near));
        let mut rest: Vec<_> = tests.filter_map(|test| self.fact_behind(test)).collect();
        rest.sort_by_key(|fact| fact.meaning);
        let waiting = self.placed.values().filter(|&&item| state.is_waiting(world, item));
        let mut counted: Vec<_> = waiting.map(|&item| Meaning::Counted(item)).collect();
        counted.sort();
        rest.extend(counted.into_iter().map(milestone));
        rest.extend(world.rules().endings().map(|(_, ending)| milestone(Meaning::Ended(ending.is_win()))));
        rest.extend(scope.rolls_at_the_start.then(|| milestone(Meaning::Begun)));
        rest.extend((!scope.idly_droppable.is_empty()).then(|| milestone(Meaning::Strayed)));
        let max = world.items_and_treasures().count() as u32;
        rest.extend(world.extras().capacity.map(|_| Variable {
            meaning: Meaning::Load,
            max,
            trend: Trend::Varies,
        }));
        rest.into_iter().for_each(|fact| _ = facts.add(fact));
        let is_a_swap = |effect| {
            matches!(effect, Effect::SwapItems(..) | Effect::SwapRooms(_) | Effect::SwapCounters(..))
        };
        if world.rules().effects().any(is_a_swap) {
            let max = facts.iter().map(|(_, fact)| fact.max).max().unwrap_or(0);
            facts.add(Variable { meaning: Meaning::Scratch, max, trend: Trend::Varies });
        }
    }

    fn fact_behind(&self, test: Test) -> Option<Variable> {
        let world = self.world;
        match test {
            Test::ItemAt(item, _) | Test::Near(item) => self.held(world.item(item).name),
            Test::Overcome(obstacle) => {
                self.scope.stands(obstacle).then(|| milestone(Meaning::Gone(obstacle)))
            }
            Test::Flag(flag) => {
                let trend =
                    if world.rules().flag(flag).cleared_at.is_some() { Trend::Varies } else { Trend::Rises };
                Some(Variable { meaning: Meaning::Flag(flag), max: 1, trend })
            }
            Test::Compare(Quantity::Counter(counter), ..) => {
                let (_, declared) = world.counter(counter);
                let max = declared.shifted(declared.max);
                Some(Variable { meaning: Meaning::Counter(counter), max, trend: Trend::Varies })
            }
            Test::PlayerIn(_) | Test::Compare(Quantity::Health | Quantity::Load, ..) => None,
        }
    }

    /// `None` where it does not matter whether the name is held, or it is held for good.
    fn held(&self, name: NameId) -> Option<Variable> {
        if let Some(&item) = self.placed.get(&name) {
            let max = Places::of(self.world.rooms().len()).stashed;
            return Some(Variable { meaning: Meaning::Place(item), max, trend: Trend::Varies });
        }
        if let Some(&max) = self.losable.get(&name) {
            return Some(Variable { meaning: Meaning::Held(name), max, trend: Trend::Varies });
        }
        (self.remedies.contains(&name) && !self.state.holds(self.world, name))
            .then(|| milestone(Meaning::Held(name)))
    }

    /// A guard whose remedy is kept can be passed as often as the player likes, so passing it changes nothing.
    fn needs_passed(&self, room: RoomId) -> bool {
        self.scope.guards_in(self.world, room).map(|guard| self.world.obstacle(guard)).any(|guard| {
            room == self.state.room
                || self.scope.follows_rules
                || self.losable.contains_key(&guard.remedy)
                || (guard.challenge.is_some() && self.scope.follows_health)
        })
    }
}

/// Those that a rule names, and those that can be dropped and have their names to themselves.
fn placed(world: &World, scope: &Scope) -> HashMap<NameId, ItemId> {
    let name = |item: ItemId| world.item(item).name;
    let mut placed: HashMap<_, _> = HashMap::default();
    let mut shared = HashSet::default();
    for item in world.items_and_treasures().filter(|&item| scope.droppable.contains(&name(item))) {
        shared.extend(placed.insert(name(item), item).map(name));
    }
    placed.retain(|name, _| !shared.contains(name));
    let moved = world.rules().effects().flat_map(Effect::items);
    let tested = scope.conditions(world).filter_map(Condition::item);
    placed.extend(moved.chain(tested).chain(bracketed(world, false)).map(|item| (name(item), item)));
    placed
}

/// A fact that becomes true once, and stays so.
fn milestone(meaning: Meaning) -> Variable {
    Variable { meaning, max: 1, trend: Trend::Rises }
}

/// Every room: first those to which exits lead from `start`, in preorder.
fn depth_first(world: &World, start: RoomId) -> Vec<RoomId> {
    let mut is_found = FixedBitSet::with_capacity(world.rooms().len());
    let (mut order, mut waiting) = (Vec::new(), vec![start]);
    while let Some(room) = waiting.pop() {
        if !is_found.put(room.index()) {
            order.push(room);
            waiting.extend(world.exits(room).map(|(_, next)| next));
        }
    }
    order.extend(is_found.zeroes().map(RoomId::new));
    order
}
