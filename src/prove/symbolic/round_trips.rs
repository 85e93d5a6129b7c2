//! Which parts of a [`Stash`] a player can really fetch things from, by a round trip from the hub that changes nothing else.

use super::bdd::Bdd;
use super::{Region, StateSpace};
use crate::game::Action;
use crate::lower::{Condition, Effect, PLAYER, Stash, VariableId};
use crate::prove::{Budget, BudgetExhausted};
use crate::world::RoomId;
use indexmap::IndexMap;

/// From a room to a room, in some states, with no fact changed and wherever the stashed items are.
type Walk = (RoomId, RoomId, Bdd);

impl StateSpace {
    /// The states in which no timer that was still at first is running, in any room.
    pub(super) fn timers_still(&mut self) -> Bdd {
        let mut ticking = Vec::new();
        for (_, wait) in self.task.operators().filter(|(_, operator)| operator.choice.action == Action::Wait)
        {
            Effect::walk(&wait.effects, &mut |effect| {
                ticking.extend(wait.room.filter(|_| matches!(effect, Effect::Add(..))))
            });
        }
        let mut still = Bdd::TRUE;
        for room in ticking {
            let calm = self.calm(room);
            if self.encoding.contains(calm, &self.task.initial) {
                still = self.encoding.bdds.and(still, calm);
            }
        }
        still
    }

    /// The states of a room in which a wait changes nothing.
    pub(super) fn calm(&mut self, room: RoomId) -> Bdd {
        let mut calm = Bdd::TRUE;
        for wait in self.task.operators_in(room).map(|id| self.task.operator(id)) {
            if wait.choice.action == Action::Wait {
                let applicable = self.encoding.condition(&wait.precondition, room);
                let stays =
                    self.encoding.pure_image(wait, room, None).into_iter().find(|outcome| outcome.0 == room);
                let restless =
                    self.encoding.bdds.difference(applicable, stays.map_or(Bdd::FALSE, |outcome| outcome.1));
                calm = self.encoding.bdds.difference(calm, restless);
            }
        }
        calm
    }

    /// The part of a stash that can be fetched from in every calm and `still` state of the hub that has been reached.
    pub(super) fn within_reach(
        &mut self,
        stash: &Stash,
        hub: RoomId,
        still: Bdd,
        budget: &mut Budget,
    ) -> Result<Stash, BudgetExhausted> {
        self.encoding.bdds.pay(budget)?;
        let places = self.encoding.bits_of(stash.0.iter().map(|&(place, _)| place));
        let walks = self.walks(places);
        let backwards: Vec<_> = walks.iter().map(|&(from, to, states)| (to, from, states)).collect();
        let (outward, homeward) = (self.spread(hub, &walks, budget)?, self.spread(hub, &backwards, budget)?);
        let (latches, at_rest) = (self.latches(), self.at_rest(hub, still));

        let mut kept = Stash::default();
        let mut by_room: IndexMap<RoomId, Vec<VariableId>> = IndexMap::new();
        stash.0.iter().for_each(|&(place, room)| by_room.entry(room).or_default().push(place));
        for (room, items) in by_room {
            let since = self.since_a_visit(room, &latches);
            let may_want = self.encoding.bdds.and(at_rest, since);
            let round_trip = self.encoding.bdds.and(outward[room.index()], homeward[room.index()]);
            // This much is not for soundness. It keeps out the rooms from which there is no way back.
            let resting_there = self.at_rest(room, still);
            if !self.is_within(may_want, round_trip) || !self.is_within(resting_there, homeward[room.index()])
            {
                continue;
            }
            for place in items {
                let (values, can_take) = (self.task.places(), self.pure_take(place, room, places));
                let has_been_held =
                    Condition::equals(place, values.carried).or(Condition::equals(place, values.stashed));
                let has_been_held = self.encoding.condition(&has_been_held, room);
                let can_take = self.encoding.bdds.if_then_else(has_been_held, can_take, Bdd::TRUE);
                kept.0.extend(self.is_within(may_want, can_take).then_some((place, room)));
            }
            self.encoding.bdds.pay(budget)?;
        }
        self.encoding.bdds.pay(budget)?;
        Ok(kept)
    }

    fn at_rest(&mut self, room: RoomId, still: Bdd) -> Bdd {
        let (playing, calm) = (
            self.encoding.bdds.difference(self.reached[room.index()], self.over[room.index()]),
            self.calm(room),
        );
        let calm = self.encoding.bdds.and(calm, still);
        self.encoding.bdds.and(playing, calm)
    }

    fn is_within(&mut self, states: Bdd, others: Bdd) -> bool {
        self.encoding.bdds.difference(states, others) == Bdd::FALSE
    }

    fn walks(&mut self, places: Bdd) -> Vec<Walk> {
        let mut walks: IndexMap<_, Bdd> = IndexMap::new();
        for (_, operator) in self.task.operators().filter(|(_, operator)| operator.writes(PLAYER)) {
            let from = operator.room.expect("the task is grounded");
            for (to, states) in self.encoding.pure_image(operator, from, None) {
                let all = walks.entry((from, to)).or_insert(Bdd::FALSE);
                *all = self.encoding.bdds.or(*all, states);
            }
        }
        walks
            .into_iter()
            .map(|((from, to), states)| (from, to, self.encoding.bdds.for_all(states, places)))
            .collect()
    }

    /// For each room, the states in which such walks lead to it from the hub.
    fn spread(
        &mut self,
        hub: RoomId,
        walks: &[Walk],
        budget: &mut Budget,
    ) -> Result<Region, BudgetExhausted> {
        let mut region = vec![Bdd::FALSE; self.reached.len()];
        region[hub.index()] = Bdd::TRUE;
        loop {
            let before = region.clone();
            for &(from, to, states) in walks.iter().chain(walks.iter().rev()) {
                let arriving = self.encoding.bdds.and(region[from.index()], states);
                region[to.index()] = self.encoding.bdds.or(region[to.index()], arriving);
            }
            budget.spend(walks.len())?;
            self.encoding.bdds.pay(budget)?;
            if region == before {
                return Ok(region);
            }
        }
    }

    /// The states in which a stashed item can be taken in a room, with nothing else changed.
    fn pure_take(&mut self, place: VariableId, room: RoomId, places: Bdd) -> Bdd {
        let is_carried = self.encoding.condition(&Condition::equals(place, self.task.places().carried), room);
        let (own_bits, mut can_take) = (self.encoding.bits_of([place]), Bdd::FALSE);
        for operator in self.task.operators_in(room).map(|id| self.task.operator(id)) {
            if matches!(operator.choice.action, Action::Take(_))
                && self.task.item_handled(operator) == Some(place)
            {
                let mut from_the_stash = operator.clone();
                from_the_stash.precondition =
                    operator.precondition.clone().and(Condition::equals(place, self.task.places().stashed));
                for (_, states) in self
                    .encoding
                    .pure_image(&from_the_stash, room, Some(place))
                    .into_iter()
                    .filter(|outcome| outcome.0 == room)
                {
                    let taken = self.encoding.bdds.and(states, is_carried);
                    let before = self.encoding.bdds.exists(taken, own_bits);
                    can_take = self.encoding.bdds.or(can_take, before);
                }
            }
        }
        self.encoding.bdds.for_all(can_take, places)
    }

    /// The variables that can only ever be given one value, each with that value.
    fn latches(&self) -> IndexMap<VariableId, u32> {
        let mut writes: IndexMap<VariableId, Option<u32>> = IndexMap::new();
        for (_, operator) in self.task.operators() {
            Effect::walk(&operator.effects, &mut |effect| {
                let value = if let Effect::Set(_, value) = *effect { Some(value) } else { None };
                for variable in effect.variable_written().into_iter().filter(|&variable| variable != PLAYER) {
                    let known = writes.entry(variable).or_insert(value);
                    *known = value.filter(|_| *known == value);
                }
            });
        }
        writes.into_iter().filter_map(|(variable, value)| Some((variable, value?))).collect()
    }

    /// An over-approximation of the states of a player who has once been in a room: those whose latches have come as far.
    fn since_a_visit(&mut self, room: RoomId, latches: &IndexMap<VariableId, u32>) -> Bdd {
        let others = self.task.variables.iter().map(|(id, _)| id).filter(|id| !latches.contains_key(id));
        let others = self.encoding.bits_of(others);
        let mut states = self.encoding.bdds.exists(self.reached[room.index()], others);
        for (&latch, &value) in latches {
            let cube = self.encoding.equals(latch, value);
            let later = self.encoding.bdds.assign(states, cube);
            states = self.encoding.bdds.or(states, later);
        }
        states
    }
}
