//! The rules of `game::rules`, restated as operators. The functions here have the names of those there.

use super::condition::Condition;
use super::effect::Effect;
use super::scope::Scope;
use super::variables::{Meaning, PLAYER, Places, Trend, VariableId, Variables};
use super::{Choice, Operator};
use crate::game::{Action, Event, State};
use crate::world::{Direction, ItemId, NameId, ObstacleId, Patrol, RoomId, World};
use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
use std::collections::BTreeSet;

pub(super) struct Lowering<'a> {
    pub world: &'a World,
    pub state: &'a State,
    pub scope: &'a Scope,
    pub variables: &'a Variables,
    /// One item of each name, to stand for all.
    pub examples: IndexMap<NameId, ItemId>,
    /// Where the items lie to begin with.
    lying: HashSet<(RoomId, ItemId)>,
    /// For each name, the rooms that have a [`Meaning::Lying`] for it.
    resting_places: HashMap<NameId, BTreeSet<RoomId>>,
    arrivals: Arrivals<'a>,
    /// That the game is neither won nor lost.
    pub is_playing: Condition,
}

pub(super) type Effects = Vec<Effect>;
/// For each room, the patrols that step into it, each with the phases at which it does.
type Arrivals<'a> = HashMap<RoomId, IndexMap<ObstacleId, (&'a Patrol, Vec<u32>)>>;

impl<'a> Lowering<'a> {
    pub fn new(world: &'a World, state: &'a State, scope: &'a Scope, variables: &'a Variables) -> Self {
        let mut examples = IndexMap::new();
        for item in world.items_and_treasures() {
            examples.entry(world.item(item).name).or_insert(item);
        }
        let mut resting_places: HashMap<_, BTreeSet<_>> = HashMap::default();
        for (_, variable) in variables.iter() {
            if let Meaning::Lying(name, room) = variable.meaning {
                resting_places.entry(name).or_default().insert(room);
            }
        }
        let (lying, arrivals) = (state.items_lying(world).collect(), arrivals(world, scope));
        let lowering = Self {
            world,
            state,
            scope,
            variables,
            examples,
            lying,
            resting_places,
            arrivals,
            is_playing: Condition::TRUE,
        };
        Self { is_playing: lowering.won().or(lowering.lost()).negated(), ..lowering }
    }

    pub fn won(&self) -> Condition {
        if self.world.rules().can_win {
            return self.is(Meaning::Ended(true));
        }
        let collected = self
            .variables
            .iter()
            .filter(|(_, variable)| matches!(variable.meaning, Meaning::Collected(_) | Meaning::Counted(_)));
        let all_collected = Condition::all(collected.map(|(id, _)| Condition::at_least(id, 1)));
        Condition::constant(self.world.treasures().len() > 0).and(all_collected)
    }

    pub fn lost(&self) -> Condition {
        self.is_dead().or(self.is(Meaning::Ended(false)))
    }

    fn is_dead(&self) -> Condition {
        match self.variables.find(Meaning::Wounds) {
            Some(wounds) => Condition::at_least(wounds, self.variables[wounds].max),
            None => Condition::constant(self.state.health(self.world) == Some(0)),
        }
    }

    pub fn operators(&self) -> Vec<Operator> {
        if self.scope.follows_rules {
            return self.operators_by_rules();
        }
        let world = self.world;
        let is_droppable = |name: &NameId| self.scope.droppable.contains(name);
        let droppable: Vec<_> = self.examples.iter().filter(|(name, _)| is_droppable(name)).collect();

        let mut operators: Vec<_> = self.examples.values().filter_map(|&item| self.heal_with(item)).collect();
        for room in world.rooms() {
            let mut takeable = IndexMap::new();
            let lying = self.state.items_in(world, room).map(|item| (world.item(item).name, item));
            for (name, item) in lying.chain(droppable.iter().map(|&(&name, &item)| (name, item))) {
                takeable.entry(name).or_insert(item);
            }
            operators.extend(takeable.into_values().map(|item| self.take(room, item)));
            if room == self.state.room && self.has_yet_to_settle() {
                operators.extend(self.losers(room).map(|loses_to| self.attempt(room, loses_to)));
            }
            for (direction, to) in world.exits(room) {
                operators.extend(self.go(room, direction, to));
            }
            operators.extend(self.wait(room));
            operators.extend(droppable.iter().map(|&(_, &item)| self.drop(room, item)));
        }
        operators
    }

    /// One operator for each way in which the challenges there can turn out. To try an exit that is barred
    /// is to [attempt](Self::attempt) the start room.
    fn go(&self, from: RoomId, direction: Direction, to: RoomId) -> Vec<Operator> {
        let operator = |loses_to| {
            let mut effects = self.set_off(from, direction, to, loses_to);
            if let Some(lock) = self.world.lock(from, direction) {
                let unlocked = [emit(Event::Unlocked(lock)), effects].concat();
                effects = Effect::when(self.is_remedied(lock), unlocked, emit(Event::Stopped(lock)));
            }
            let choice = Choice { action: Action::Go(direction), loses_to };
            Operator::new(Some(from), choice, self.is_barred(from).negated(), effects)
        };
        self.losers(to).map(operator).collect()
    }

    /// What follows once any lock is open.
    pub fn set_off(
        &self,
        from: RoomId,
        direction: Direction,
        to: RoomId,
        loses_to: Option<ObstacleId>,
    ) -> Effects {
        [emit(Event::Moved(direction)), self.see(to), self.approach(from, to, loses_to)].concat()
    }

    pub fn see(&self, room: RoomId) -> Effects {
        let dark =
            Vec::from_iter(self.world.darkness(room).map(|darkness| Effect::Emit(Event::Dark(darkness))));
        [emit(Event::Entered(room)), Effect::when(self.is_lit(room), Vec::new(), dark)].concat()
    }

    fn approach(&self, from: RoomId, to: RoomId, loses_to: Option<ObstacleId>) -> Effects {
        let patrols = self.patrols_met(from, to);
        let is_caught =
            patrols.iter().map(|(patrol, meets)| meets.clone().and(self.is_remedied(*patrol).negated()));
        let is_stopped = Condition::any([
            self.is_any_unmet(to),
            Condition::any(is_caught),
            Condition::constant(self.scope.shut.contains(&(from, to))),
        ]);

        let mut admitted = self.overcome_patrols(&patrols);
        admitted.extend(self.tick());
        admitted.push(Effect::Set(PLAYER, to.index() as u32));
        admitted.extend(self.settle(to));
        for challenge in self.challenges_lost(to, loses_to) {
            admitted = Effect::when(
                self.stands(challenge),
                self.turn_back(from, to, self.suffer(challenge)),
                admitted,
            );
        }
        Effect::when(is_stopped, self.turn_back(from, to, self.suffer_unmet(to)), admitted)
    }

    fn turn_back(&self, from: RoomId, to: RoomId, mut effects: Effects) -> Effects {
        let behind = self.patrols_met(from, from);
        let mut met = self.patrols_met(from, to);
        for (&patrol, meets) in &behind {
            let ahead = met.get(&patrol).cloned().unwrap_or(Condition::FALSE);
            met.insert(patrol, ahead.or(meets.clone()));
        }
        effects.extend(self.suffer_patrols(&met));
        // Harm that is not followed must not look like a free way to let time pass. Waiting does as well.
        if self.scope.follows_health || self.scope.follows_rules {
            let survived = [self.overcome_patrols(&behind), self.tick()].concat();
            effects.extend(Effect::when(self.is_dead(), Vec::new(), survived));
        }
        effects
    }

    pub fn attempt(&self, room: RoomId, loses_to: Option<ObstacleId>) -> Operator {
        let mut played = self.settle(room);
        for challenge in self.challenges_lost(room, loses_to) {
            played = Effect::when(self.stands(challenge), self.suffer(challenge), played);
        }
        let effects = Effect::when(self.is_any_unmet(room), self.suffer_unmet(room), played);
        let precondition = self.is(Meaning::Passed(room)).negated();
        Operator::new(Some(room), Choice { action: Action::Attempt, loses_to }, precondition, effects)
    }

    /// The engine collects a treasure at once, so one is left in sight only before the game begins, or where
    /// its guards are supposed away.
    fn has_yet_to_settle(&self) -> bool {
        let (world, state, room) = (self.world, self.state, self.state.room);
        let is_lit = !state.is_dark(world, room) || self.is_lit(room) == Condition::TRUE;
        self.is_barred(room) != Condition::FALSE
            || (is_lit && state.treasures_in(world, room).next().is_some())
    }

    pub fn wait(&self, room: RoomId) -> Option<Operator> {
        if !self.scope.follows_rules && self.arrivals.is_empty() {
            return None;
        }
        let met = self.patrols_met(room, room);
        let effects = [self.overcome_patrols(&met), self.suffer_patrols(&met), self.tick()].concat();
        Some(Operator::new(Some(room), Action::Wait.into(), Condition::TRUE, effects))
    }

    pub fn take(&self, room: RoomId, item: ItemId) -> Operator {
        let name = self.world.item(item).name;
        let (mut precondition, mut effects) = (self.is_lit(room), emit(Event::Took(item)));
        if let Some(lying) = self.variables.find(Meaning::Lying(name, room)) {
            precondition = precondition.and(Condition::at_least(lying, 1));
            effects.push(Effect::Add(lying, -1));
        } else if !self.lying.contains(&(room, item)) {
            precondition = Condition::FALSE;
        }
        effects.extend(self.gain(name));
        if self.scope.follows_rules {
            return Operator::new(Some(room), Action::Take(item).into(), precondition, effects);
        }
        let is_barred = self.is_barred(room);
        // In the start room, the last remedy is used as soon as it is taken.
        let is_harmless = is_barred == Condition::FALSE && self.scope.droppable.is_empty();
        if is_barred != Condition::FALSE && self.challenges(room).next().is_none() {
            let opens = is_barred.and(self.is_any_unmet(room).negated());
            effects.extend(Effect::when(opens, self.settle(room), Vec::new()));
        }
        Operator {
            is_harmless,
            ..Operator::new(Some(room), Action::Take(item).into(), precondition, effects)
        }
    }

    pub fn drop(&self, room: RoomId, item: ItemId) -> Operator {
        let name = self.world.item(item).name;
        let mut effects = self.spend(name);
        effects.extend(self.variables.find(Meaning::Lying(name, room)).map(|lying| Effect::Add(lying, 1)));
        Operator::new(Some(room), Action::Drop(item).into(), self.carries(name, 1), effects)
    }

    pub fn heal_with(&self, item: ItemId) -> Option<Operator> {
        let name = self.world.item(item).name;
        let points = Some(self.scope.heals(self.world, name)).filter(|&points| points > 0)?;
        let wounds = self.variables.find(Meaning::Wounds)?;
        let effects =
            [emit(Event::UsedUp(item)), self.spend(name), vec![Effect::Add(wounds, -i64::from(points))]];
        let precondition = self.carries(name, 1).and(Condition::at_least(wounds, 1));
        Some(Operator::new(None, Action::Use(item).into(), precondition, effects.concat()))
    }

    /// A room's guards go together, and then its treasures are collected if they can be seen.
    fn settle(&self, room: RoomId) -> Effects {
        // With rules, treasures are looked for at the end of every turn.
        if self.scope.follows_rules {
            return self.pass(room);
        }
        [self.pass(room), Effect::when(self.is_lit(room), self.collect(room), Vec::new())].concat()
    }

    pub fn pass(&self, room: RoomId) -> Effects {
        let world = self.world;
        let mut passing = self.set(Meaning::Passed(room));
        for guard in self.scope.guards_in(world, room) {
            let mut overcoming = [self.set(Meaning::Gone(guard)), emit(Event::Overcame(guard))].concat();
            if world.uses_up(guard) {
                let remedy = world.obstacle(guard).remedy;
                overcoming.extend(self.examples.get(&remedy).map(|&item| Effect::Emit(Event::UsedUp(item))));
                overcoming.extend(self.spend(remedy));
            }
            passing.extend(Effect::when(self.is(Meaning::Gone(guard)), Vec::new(), overcoming));
        }
        Effect::when(self.is(Meaning::Passed(room)), Vec::new(), passing)
    }

    /// The treasures of a room, but for those that have a [`Meaning::Place`].
    pub fn collect(&self, room: RoomId) -> Effects {
        let world = self.world;
        let mut collecting = self.set(Meaning::Collected(room));
        for treasure in self.state.treasures_in(world, room).filter(|&item| self.place(item).is_none()) {
            collecting.push(Effect::Emit(Event::Collected(treasure)));
            collecting.extend(self.gain(world.item(treasure).name));
        }
        Effect::when(self.is(Meaning::Collected(room)), Vec::new(), collecting)
    }

    fn overcome_patrols(&self, met: &IndexMap<ObstacleId, Condition>) -> Effects {
        let mut effects = Vec::new();
        for (&patrol, meets) in met {
            let has_remedy = self.carries(self.world.obstacle(patrol).remedy, 1);
            let falls = Condition::all([meets.clone(), has_remedy, self.is(Meaning::Gone(patrol)).negated()]);
            let falling = [self.set(Meaning::Gone(patrol)), emit(Event::Overcame(patrol))].concat();
            effects.extend(Effect::when(falls, falling, Vec::new()));
        }
        effects
    }

    fn suffer_patrols(&self, met: &IndexMap<ObstacleId, Condition>) -> Effects {
        let suffering = |(&patrol, meets): (&ObstacleId, &Condition)| {
            Effect::when(
                meets.clone().and(self.is_remedied(patrol).negated()),
                self.suffer(patrol),
                Vec::new(),
            )
        };
        met.iter().flat_map(suffering).collect()
    }

    pub fn suffer_unmet(&self, room: RoomId) -> Effects {
        let suffering = |(guard, is_unmet)| Effect::when(is_unmet, self.suffer(guard), Vec::new());
        self.unmet(room).into_iter().flat_map(suffering).collect()
    }

    pub fn suffer(&self, obstacle: ObstacleId) -> Effects {
        let damage = self.world.obstacle(obstacle).damage;
        let wounds = self.variables.find(Meaning::Wounds).filter(|_| damage > 0);
        let mut effects = emit(Event::Stopped(obstacle));
        effects.extend(wounds.map(|wounds| Effect::Add(wounds, damage.into())));
        effects
    }

    fn tick(&self) -> Effects {
        let position = self.variables.iter().take_while(|(_, variable)| variable.meaning.is_position());
        let phases = position.filter(|(_, variable)| matches!(variable.meaning, Meaning::Phase(2..)));
        phases.map(|(phase, _)| Effect::Advance(phase)).collect()
    }

    pub fn gain(&self, name: NameId) -> Effects {
        let gaining = match (self.place_by_name(name), self.variables.find(Meaning::Held(name))) {
            (Some(place), _) => Some(Effect::Set(place, self.places().carried)),
            (_, Some(held)) if self.variables[held].trend == Trend::Rises => Some(Effect::Set(held, 1)),
            (_, held) => held.map(|held| Effect::Add(held, 1)),
        };
        gaining.into_iter().chain(self.add_load(1)).collect()
    }

    pub fn spend(&self, name: NameId) -> Effects {
        let gone = self.place_by_name(name).map(|place| Effect::Set(place, self.places().offstage));
        let fewer = self.variables.find(Meaning::Held(name)).map(|held| Effect::Add(held, -1));
        gone.into_iter().chain(fewer).chain(self.add_load(-1)).collect()
    }

    pub fn add_load(&self, things: i64) -> Option<Effect> {
        self.variables.find(Meaning::Load).map(|load| Effect::Add(load, things))
    }

    pub fn place(&self, item: ItemId) -> Option<VariableId> {
        self.variables.find(Meaning::Place(item))
    }

    pub fn place_by_name(&self, name: NameId) -> Option<VariableId> {
        self.place(*self.examples.get(&name).filter(|_| self.scope.follows_rules)?)
    }

    /// The rooms in which the things of a name are counted.
    pub fn resting_places(&self, name: NameId) -> impl Iterator<Item = RoomId> {
        self.resting_places.get(&name).into_iter().flatten().copied()
    }

    pub fn places(&self) -> Places {
        Places::of(self.world.rooms().len())
    }

    pub fn set(&self, meaning: Meaning) -> Effects {
        Vec::from_iter(self.variables.find(meaning).map(|fact| Effect::Set(fact, 1)))
    }

    /// The patrols that a player can meet on a step, or on staying put, each with when they do.
    fn patrols_met(&self, from: RoomId, to: RoomId) -> IndexMap<ObstacleId, Condition> {
        let mut met = IndexMap::new();
        for (&obstacle, (patrol, phases)) in self.arrivals.get(&to).into_iter().flatten() {
            let length = patrol.route.len() as u32;
            let phase = self.variables.find(Meaning::Phase(length)).expect("each standing patrol has one");
            // It is met as it steps into the room, or one step later as it steps out toward the player.
            let mut times: Vec<_> = phases.iter().flat_map(|&time| [time, (time + 1) % length]).collect();
            times.retain(|&time| patrol.meets(time.into(), from, to));
            times.sort_unstable();
            times.dedup();
            let is_always = Condition::constant(times.len() == patrol.route.len());
            met.insert(
                obstacle,
                is_always.or(Condition::any(times.iter().map(|&time| Condition::equals(phase, time)))),
            );
        }
        met
    }
}

fn arrivals<'a>(world: &'a World, scope: &Scope) -> Arrivals<'a> {
    let mut arrivals = Arrivals::default();
    for patrol in scope.patrols(world) {
        for phase in 0..patrol.route.len() as u32 {
            let patrols = arrivals.entry(patrol.room_at(u64::from(phase) + 1)).or_default();
            patrols.entry(patrol.obstacle).or_insert((patrol, Vec::new())).1.push(phase);
        }
    }
    arrivals
}

pub(super) fn emit(event: Event) -> Effects {
    vec![Effect::Emit(event)]
}
