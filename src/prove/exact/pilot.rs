//! Plays the engine itself toward a goal. The sets only say which steps keep the goal in reach, so
//! what comes out is a real play.

use super::facts::Fact;
use super::moves::Choice;
use super::sets::Set;
use super::{Blunder, Region, Space};
use crate::game::{Action, Event, Game, moves_in};
use crate::prove::walk::{perform, without_idle_takes};
use crate::prove::{Budget, Spent};
use crate::world::{ItemId, RoomId};
use fixedbitset::FixedBitSet;
use foldhash::HashSet;
use indexmap::IndexMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const STEPS_FOR_A_TRY: usize = 40;
/// A walkthrough goes a long way round rather than get hurt. It would rather wait than pace about.
const PRICE_OF_HARM: usize = 10_000;
const PRICE_OF_A_MOVE: usize = 10;

struct Pilot<'s> {
    space: &'s Space<'s>,
    /// The states from which the goal can be reached.
    hopeful: &'s Region,
    is_goal: &'s dyn Fn(&Game) -> bool,

    /// Counts only moves, and takes whatever it passes.
    is_racing: bool,
}

/// The choices up to the next change in the facts, or to the goal.
type Trip = Vec<Choice>;
/// A room, a time and a number of wounds.
type Position = (RoomId, u64, u32);

impl Space<'_> {
    pub fn walkthrough(&mut self, game: &Game, budget: &mut Budget) -> Result<Vec<Action>, Spent> {
        let hopeful = self.lazily_to(&vec![self.won; self.nodes.len()], budget)?;
        self.play_to(game, &hopeful, &Game::is_won, budget)
    }

    /// The win with the fewest moves, if one has fewer than `to_beat`.
    pub fn shortest(
        &self,
        start: &Game,
        to_beat: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Action>>, Spent> {
        let pilot = Pilot { space: self, hopeful: &self.winning, is_goal: &Game::is_won, is_racing: true };
        let mut plays = vec![Some((start.clone(), Vec::new()))];
        let (mut waiting, mut settled) = (BinaryHeap::from([Reverse((0, 0))]), HashSet::default());
        while let Some(Reverse((_, index))) = waiting.pop().filter(|&Reverse((moves, _))| moves < to_beat) {
            let Some((game, actions)) = plays[index].take() else { continue };
            let state = game.state();
            if game.is_won() {
                return Ok(Some(without_idle_takes(start, actions)));
            }
            if !settled.insert((
                self.facts.of(game.world(), state),
                state.room,
                state.clock % self.places.period,
                state.wounds,
            )) {
                continue;
            }
            for choices in pilot.trips(&game, usize::MAX, budget)? {
                let (mut game, mut actions) = (game.clone(), actions.clone());
                choices
                    .into_iter()
                    .for_each(|choice| actions.extend(perform(&mut game, choice.action, choice.loses_to).0));
                game.forget_history();
                budget.spend(STEPS_FOR_A_TRY * (8 + (game.state().seen.len() + actions.len()) / 8))?;
                waiting.push(Reverse((moves_in(&actions), plays.len())));
                plays.push(Some((game, actions)));
            }
        }
        Ok(None)
    }

    pub fn way_into(
        &mut self,
        game: &Game,
        Blunder { node, mistake, states }: Blunder,
        budget: &mut Budget,
    ) -> Result<Vec<Action>, Spent> {
        let brink: Region =
            (0..self.nodes.len()).map(|other| if other == node { states } else { Set::NONE }).collect();
        let hopeful = self.lazily_to(&brink, budget)?;
        let is_at_the_brink = |game: &Game| {
            let state = game.state();
            state.room == mistake.room
                && mistake.clock.is_none_or(|clock| clock == state.clock % self.places.period)
                && self.holds(&brink, state, &self.facts.of(game.world(), state))
        };
        let mut actions = self.play_to(game, &hopeful, &is_at_the_brink, budget)?;
        let mut game = game.after(&actions);
        let last = match mistake.choice.action {
            Action::Use(item) => Action::Use(carried_equal(&game, item)),
            action => action,
        };
        actions.extend(perform(&mut game, last, mistake.choice.loses_to).0);
        Ok(actions)
    }

    /// A play that gets to a room, if any does. If it `must_go_on`, arriving may not be the win.
    pub fn way_to(
        &mut self,
        game: &Game,
        room: RoomId,
        must_go_on: bool,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Action>>, Spent> {
        self.sets.pay(budget)?;
        let arrived = if must_go_on { self.sets.without(Set::ALL, self.won) } else { Set::ALL };
        let zone = self.places.spot(room, 0).zone;
        let goal: Region =
            self.nodes.keys().map(|(spot, _)| if spot.zone == zone { arrived } else { Set::NONE }).collect();
        let hopeful = self.lazily_to(&goal, budget)?;
        let is_there = |game: &Game| game.room() == room && !(must_go_on && game.is_won());
        let is_possible = self.holds(&hopeful, game.state(), &self.facts.of(game.world(), game.state()));
        is_possible.then(|| self.play_to(game, &hopeful, &is_there, budget)).transpose()
    }

    /// The states on the way to a goal for a player who gets hurt as little, and does as little, as can be.
    fn lazily_to(&mut self, goal: &Region, budget: &mut Budget) -> Result<Region, Spent> {
        self.sets.pay(budget)?;
        let mut goal: Region =
            goal.iter().zip(&self.reached).map(|(&goal, &reached)| self.sets.and(goal, reached)).collect();
        let wounds: Vec<_> = self.nodes.keys().map(|&(_, wounds)| wounds).collect();
        let fewest = wounds
            .iter()
            .zip(&goal)
            .filter(|&(_, &states)| states != Set::NONE)
            .map(|(wounds, _)| wounds)
            .min()
            .max(wounds.first());
        goal.iter_mut()
            .zip(&wounds)
            .filter(|&(_, wounds)| Some(wounds) > fewest)
            .for_each(|(states, _)| *states = Set::NONE);

        let mut laziest = goal.iter().fold(Set::NONE, |all, &states| self.sets.or(all, states));
        // In the facts' own order: better not to be hurt than to be healed, and to fetch what is near than what is far.
        for fact in (0..self.facts.all.len()).filter(|&fact| !matches!(self.facts.all[fact], Fact::Count(..)))
        {
            let done = self.sets.with(fact, true);
            let without = self.sets.without(laziest, done);
            laziest = if without == Set::NONE { laziest } else { without };
        }
        goal.iter_mut().for_each(|states| *states = self.sets.and(*states, laziest));
        self.leading_to(|node| goal[node], budget)
    }

    /// Makes the nearest trip, again and again. Each changes a fact for good, so this ends.
    fn play_to(
        &self,
        game: &Game,
        hopeful: &Region,
        is_goal: &dyn Fn(&Game) -> bool,
        budget: &mut Budget,
    ) -> Result<Vec<Action>, Spent> {
        let pilot = Pilot { space: self, hopeful, is_goal, is_racing: false };
        let (mut game, mut actions) = (game.clone(), Vec::new());
        while !is_goal(&game) {
            let mut nearest = pilot.trips(&game, 1, budget)?;
            for choice in nearest.pop().expect("the engine did not bear out a proof") {
                actions.extend(perform(&mut game, choice.action, choice.loses_to).0);
            }
            game.forget_history();
        }
        Ok(actions)
    }
}

impl Pilot<'_> {
    /// The cheapest first. Until a fact changes, a state is only a room, a time and a health.
    fn trips(&self, start: &Game, most: usize, budget: &mut Budget) -> Result<Vec<Trip>, Spent> {
        let (space, state, game) = (self.space, start.state(), &mut start.clone());
        let (origin, facts) = ((state.room, state.clock, state.wounds), space.facts.of(game.world(), state));
        // Each position with the one before it and the choice between.
        let mut settled: IndexMap<_, Option<(usize, Choice)>, foldhash::fast::RandomState> =
            IndexMap::default();
        let mut steps = vec![(Some(origin), None)];
        let (mut waiting, mut trips) = (BinaryHeap::from([Reverse((0, 0))]), Vec::new());
        while let Some(Reverse((price, index))) = waiting.pop().filter(|_| trips.len() < most) {
            let (position, from) = steps[index];
            let Some((room, clock, wounds)) = position else {
                let mut choices: Vec<_> = std::iter::successors(from, |&(before, _)| settled[before])
                    .map(|(_, choice)| choice)
                    .collect();
                choices.reverse();
                trips.push(choices);
                continue;
            };
            // Whatever the time on the way, a player who is in no hurry can wait beside the route.
            let time_matters = self.is_racing || self.is_near_a_route(room);
            let key = (room, if time_matters { clock % space.places.period } else { 0 }, wounds);
            if settled.contains_key(&key) {
                continue;
            }
            let here = settled.insert_full(key, from).0;
            game.suppose(room, clock, wounds);
            for choice in self.choices(game) {
                budget.spend(STEPS_FOR_A_TRY)?;
                if let Some((cost, position)) = self.try_out(game, choice, &facts) {
                    waiting.push(Reverse((price + cost, steps.len())));
                    steps.push((position, Some((here, choice))));
                }
            }
        }

        Ok(trips)
    }

    /// If a choice leaves hope: its price, and the position after it unless it ends a trip.
    fn try_out(
        &self,
        game: &mut Game,
        choice: Choice,
        facts: &FixedBitSet,
    ) -> Option<(usize, Option<Position>)> {
        let (space, before) = (self.space, game.actions().len());
        let (_, events) = perform(game, choice.action, choice.loses_to);
        let has = |test: fn(&Event) -> bool| events.iter().any(test);
        let state = game.state();
        let may_have_changed = has(|event| {
            matches!(event, Event::Took(_) | Event::Collected(_) | Event::Overcame(_) | Event::UsedUp(_))
        });
        let changed =
            may_have_changed.then(|| space.facts.of(game.world(), state)).filter(|after| after != facts);
        let is_needless_harm = !space.stakes.health_matters && has(|event| matches!(event, Event::Hurt(_)));
        let is_hopeful = !is_needless_harm
            && !game.is_lost()
            && space.holds(self.hopeful, state, changed.as_ref().unwrap_or(facts));
        let does_harm = !self.is_racing && has(|event| matches!(event, Event::Stopped(_) | Event::Healed(_)));
        let price = match choice.action {
            Action::Wait if !self.is_racing => PRICE_OF_A_MOVE - 1,
            action => PRICE_OF_A_MOVE * usize::from(action.is_move()),
        };
        let price = price + if does_harm { PRICE_OF_HARM } else { 0 };
        let goes_on = is_hopeful && changed.is_none() && !(self.is_goal)(game);
        let outcome =
            is_hopeful.then_some((price, goes_on.then_some((state.room, state.clock, state.wounds))));
        game.rewind(before);
        outcome
    }

    fn is_near_a_route(&self, room: RoomId) -> bool {
        let next_door = self.space.stakes.world.exits(room).map(|(_, next)| next);
        next_door.chain([room]).any(|room| self.space.places.spot(room, 0).clock.is_some())
    }

    fn choices(&self, game: &Game) -> Vec<Choice> {
        let (stakes, world, state) = (&self.space.stakes, game.world(), game.state());
        let is_worth_taking = |&item: &ItemId| {
            let name = world.item(item).name;
            stakes.is_wanted(name) && (stakes.can_be_spent(name) || !state.holds(world, name))
        };
        let mut choices: Vec<Choice> =
            game.items_here().filter(is_worth_taking).map(|item| Action::Take(item).into()).collect();
        let is_guarded = state.obstacles_in(world, state.room).next().is_some();
        if self.is_racing && !is_guarded && !choices.is_empty() {
            return vec![choices[0]];
        }
        let healers = state
            .inventory
            .groups()
            .map(|equals| equals[0])
            .filter(|&item| stakes.heals(world.item(item).name) > 0);
        choices.extend(healers.filter(|_| stakes.health_matters).map(|item| Choice::from(Action::Use(item))));
        let ways: Vec<_> = match is_guarded {
            true => vec![(Action::Attempt, state.room)],
            false => world.exits(state.room).map(|(direction, to)| (Action::Go(direction), to)).collect(),
        };
        for (action, to) in ways {
            let challenges = state
                .obstacles_in(world, to)
                .filter(|&guard| stakes.health_matters && world.obstacle(guard).challenge.is_some());
            choices.extend(
                [None].into_iter().chain(challenges.map(Some)).map(|loses_to| Choice { action, loses_to }),
            );
        }
        choices.extend(stakes.patrols().next().map(|_| Choice::from(Action::Wait)));
        choices
    }
}

/// The rules name one item for all that share its name.
fn carried_equal(game: &Game, item: ItemId) -> ItemId {
    game.state().inventory.named(game.world(), game.world().item(item).name).front().copied().unwrap_or(item)
}
