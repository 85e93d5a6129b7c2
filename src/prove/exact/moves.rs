//! The rules of `game::rules`, restated over sets of states. Tests hold the two against each other.

use super::cases::{Case, Cases, Logic};
use super::facts::Fact;
use super::places::{Places, Spot};
use super::sets::Set;
use crate::game::Action;
use crate::prove::{Budget, Exit, Spent};
use crate::world::{ItemId, ObstacleId, RoomId};
use foldhash::HashMap;

/// An action, and the challenge that the player loses if it begins any. The others are won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub action: Action,
    pub loses_to: Option<ObstacleId>,
}

impl From<Action> for Choice {
    fn from(action: Action) -> Self {
        Self { action, loses_to: None }
    }
}

/// One way in which a choice can go.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub choice: Choice,
    /// Where and when it is done. In a calm zone the time is the player's to choose.
    pub room: RoomId,
    pub clock: Option<u64>,
    pub case: Case,
    pub healing: u32,
    pub to: Spot,
}

pub(super) struct Rules<'s> {
    pub logic: Logic<'s>,
    pub places: &'s Places,
    pub healers: &'s [ItemId],
    pub won: Set,
    pub moves: Vec<Move>,
}

impl Rules<'_> {
    pub fn moves_from(mut self, spot: Spot, budget: &mut Budget) -> Result<Vec<Move>, Spent> {
        let (stakes, facts, places) = (self.logic.stakes, self.logic.facts, self.places);
        let (world, room) = (stakes.world, places.room_of(spot.zone));
        let cases = [Case { when: Set::ALL, effect: Set::ALL, damage: 0 }];
        let is_guarded = room == stakes.state.room && stakes.guards_in(room).next().is_some();

        for &(item, lies_in) in &facts.offers[spot.zone.index()] {
            let taken = self.take(&cases, item, lies_in, is_guarded);
            self.add(Action::Take(item).into(), lies_in, spot.clock, taken, spot);
            self.logic.sets.pay(budget)?;
        }
        for &item in self.healers {
            let name = world.item(item).name;
            let (used, first) = (self.logic.spend(cases.to_vec(), name), self.moves.len());
            self.add(Action::Use(item).into(), room, spot.clock, used, spot);
            self.moves[first..].iter_mut().for_each(|used| used.healing = stakes.heals(name));
        }
        if let Some(clock) = spot.clock {
            let waited = self.meet_patrols(cases.to_vec(), clock, room, &[room]);
            self.add(Action::Wait.into(), room, spot.clock, waited, places.spot(room, clock + 1));
        }
        let mut free = cases.to_vec();
        if is_guarded {
            self.face_the_start(&cases, room, spot);
            let cleared = self.logic.is(Fact::Cleared(room));
            free = self.logic.only(&cases, cleared);
        }
        for &(exit, to) in places.exits_from(spot.zone) {
            let unlocked = self.logic.is_remedied(world.lock(exit.0, exit.1));
            let leaving = self.logic.only(&free, unlocked);
            for clock in places.times_to_go(spot, to) {
                self.go(&leaving, exit, to, clock);
                self.logic.sets.pay(budget)?;
                budget.spend(STEPS_FOR_A_MOVE * (1 + world.patrols().len()))?;
            }
        }
        self.logic.sets.pay(budget)?;
        Ok(self.moves)
    }

    fn take(&mut self, cases: &[Case], item: ItemId, room: RoomId, is_guarded: bool) -> Cases {
        let (world, logic) = (self.logic.stakes.world, &mut self.logic);
        let name = world.item(item).name;
        let (taken, held) = (logic.is(Fact::Taken(item, room)), logic.is(Fact::Holds(name)));
        let (lit, pointless) = (logic.is_remedied(world.darkness(room)), logic.sets.or(taken, held));
        let in_reach = logic.sets.without(lit, pointless);
        let cases = logic.only(cases, in_reach);
        let cases = logic.make_true(cases, Fact::Taken(item, room));
        let cases = logic.gain(cases, name);
        if !is_guarded || challenges(logic, room).next().is_some() {
            return cases;
        }
        let (unmet, _) = unmet_guards(logic, room);
        let open = logic.not(unmet);
        logic.where_(&cases, open, |logic, cases| settle(logic, cases, room))
    }

    fn face_the_start(&mut self, cases: &[Case], room: RoomId, spot: Spot) {
        for (loses_to, gets_in, cases) in self.approach(cases, room, Set::NONE) {
            let cases = if gets_in { settle(&mut self.logic, cases, room) } else { cases };
            self.add(Choice { action: Action::Attempt, loses_to }, room, spot.clock, cases, spot);
        }
    }

    fn go(&mut self, cases: &[Case], (from, direction): Exit, to: RoomId, clock: Option<u64>) {
        let time = clock.unwrap_or(0);
        let mut caught = Set::NONE;
        for patrol in self.patrols_met(time, from, &[to]) {
            let remedied = self.logic.is_remedied(Some(patrol));
            let unmet = self.logic.not(remedied);
            caught = self.logic.sets.or(caught, unmet);
        }
        for (loses_to, gets_in, cases) in self.approach(cases, to, caught) {
            let (cases, end) = if gets_in {
                let cases = self.meet_patrols(cases, time, from, &[to]);
                (settle(&mut self.logic, cases, to), to)
            } else {
                (self.meet_patrols(cases, time, from, &[to, from]), from)
            };
            let choice = Choice { action: Action::Go(direction), loses_to };
            self.add(choice, from, clock, cases, self.places.spot(end, time + 1));
        }
    }

    /// The ways in which trying a room can end: each with the challenge lost, and whether the player gets in.
    fn approach(
        &mut self,
        cases: &[Case],
        room: RoomId,
        caught: Set,
    ) -> Vec<(Option<ObstacleId>, bool, Cases)> {
        let logic = &mut self.logic;
        let (unmet, each_unmet) = unmet_guards(logic, room);
        let stopped = logic.sets.or(unmet, caught);
        let (admitted, cleared) = (logic.not(stopped), logic.is(Fact::Cleared(room)));
        let uncleared = logic.not(cleared);
        let (mut bumped, mut admitted) = (logic.only(cases, stopped), logic.only(cases, admitted));
        for (guard, unmet) in each_unmet {
            bumped = logic.where_(&bumped, unmet, |logic, cases| logic.hurt(cases, guard));
        }
        let mut endings = vec![(None, false, bumped)];
        for challenge in challenges(logic, room).collect::<Vec<_>>() {
            let playing = logic.only(&admitted, uncleared);
            endings.push((Some(challenge), false, logic.hurt(playing, challenge)));
            if !logic.stakes.world.obstacle(challenge).can_be_beaten() {
                admitted = logic.only(&admitted, cleared);
            }
        }
        // Unhurt, to be turned back is only to wait.
        endings.retain(|_| logic.stakes.health_matters);
        endings.push((None, true, admitted));
        endings
    }

    /// The player sets out `from` a room for the first of `rooms`, and ends in the last. A patrol met
    /// anywhere hurts, but only one met on the way to the last can be overcome.
    fn meet_patrols(&mut self, mut cases: Cases, clock: u64, from: RoomId, rooms: &[RoomId]) -> Cases {
        for patrol in self.patrols_met(clock, from, rooms) {
            let remedied = self.logic.is_remedied(Some(patrol));
            let unmet = self.logic.not(remedied);
            cases = self.logic.where_(&cases, unmet, |logic, cases| logic.hurt(cases, patrol));
            if self.patrols_met(clock, from, &rooms[rooms.len() - 1..]).contains(&patrol) {
                cases = self
                    .logic
                    .where_(&cases, remedied, |logic, cases| logic.make_true(cases, Fact::Gone(patrol)));
            }
        }
        cases
    }

    fn patrols_met(&self, clock: u64, from: RoomId, rooms: &[RoomId]) -> Vec<ObstacleId> {
        let stakes = self.logic.stakes;
        let met = stakes
            .world
            .patrols()
            .iter()
            .filter(|patrol| rooms.iter().any(|&to| patrol.meets(clock, from, to)));
        met.map(|patrol| patrol.obstacle).filter(|&patrol| stakes.stands(patrol)).collect()
    }

    fn add(&mut self, choice: Choice, room: RoomId, clock: Option<u64>, cases: Cases, to: Spot) {
        let (stakes, there) = (self.logic.stakes, self.places.room_of(to.zone));
        let won = if stakes.state.treasures_in(stakes.world, there).next().is_some() {
            self.won
        } else {
            Set::NONE
        };
        for (is_over, condition) in [(true, won), (false, self.logic.not(won))] {
            let to = Spot { is_over, ..to };
            // Without a change of facts, nothing is won that was not won before.
            let (still, changing): (Cases, Cases) = cases.iter().partition(|case| case.effect == Set::ALL);
            let cases = self
                .logic
                .only(&changing, condition)
                .into_iter()
                .chain(still.into_iter().filter(|_| !is_over));
            self.moves.extend(cases.map(|case| Move { choice, room, clock, case, healing: 0, to }));
        }
    }
}

const STEPS_FOR_A_MOVE: usize = 64;

fn challenges<'s>(logic: &Logic<'s>, room: RoomId) -> impl Iterator<Item = ObstacleId> + use<'s> {
    let stakes = logic.stakes;
    stakes.guards_in(room).filter(|&guard| stakes.world.obstacle(guard).challenge.is_some())
}

/// Where any guard of a room lacks its remedy, and where each does.
fn unmet_guards(logic: &mut Logic, room: RoomId) -> (Set, Vec<(ObstacleId, Set)>) {
    let (stakes, cleared) = (logic.stakes, logic.is(Fact::Cleared(room)));
    let (mut any, mut each, mut promised) = (Set::NONE, Vec::new(), HashMap::default());
    for guard in stakes.guards_in(room).filter(|&guard| stakes.world.obstacle(guard).challenge.is_none()) {
        let remedy = stakes.world.obstacle(guard).remedy;
        let needed = promised.entry(remedy).or_insert(0);
        *needed = if stakes.world.uses_up(guard) { *needed + 1 } else { 1 };
        let enough = logic.carries(remedy, *needed);
        let met = logic.sets.or(cleared, enough);
        let unmet = logic.not(met);
        any = logic.sets.or(any, unmet);
        each.push((guard, unmet));
    }
    (any, each)
}

fn settle(logic: &mut Logic, cases: Cases, room: RoomId) -> Cases {
    let (stakes, cleared) = (logic.stakes, logic.is(Fact::Cleared(room)));
    let (world, uncleared) = (stakes.world, logic.not(cleared));
    let cases = logic.where_(&cases, uncleared, |logic, cases| {
        let cases = logic.make_true(cases, Fact::Cleared(room));
        let hungry = stakes.guards_in(room).filter(|&guard| world.uses_up(guard));
        hungry.fold(cases, |cases, guard| logic.spend(cases, world.obstacle(guard).remedy))
    });
    let (lit, collected) = (logic.is_remedied(world.darkness(room)), logic.is(Fact::Collected(room)));
    let in_sight = logic.sets.without(lit, collected);
    logic.where_(&cases, in_sight, |logic, cases| {
        let cases = logic.make_true(cases, Fact::Collected(room));
        stakes
            .state
            .treasures_in(world, room)
            .fold(cases, |cases, treasure| logic.gain(cases, world.item(treasure).name))
    })
}
