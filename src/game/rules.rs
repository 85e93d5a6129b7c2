//! The rules of play. Whatever plays, replays or checks a game comes through here.

use super::change::Change;
use super::state::{Contest, State};
use super::{Action, Event};
use crate::arcade::Answer;
use crate::world::rules::Place;
use crate::world::{Direction, ItemId, ObstacleId, RoomId, RuleId, World};
use std::sync::Arc;

/// One action in the course of being carried out.
pub(super) struct Transition<'a> {
    pub world: &'a World,
    pub state: &'a mut State,
    pub events: Vec<Event>,
    pub changes: Vec<Change>,
    /// The `after` rule that was chosen for this turn.
    pub rule_after: Option<RuleId>,
    /// In a two-word game: a new room to which a rule has moved the player. It is shown only if the turn ends there.
    pub passing_through: Option<RoomId>,
    /// If they are wanted: the state at the end of each stage but the last, and how many events there were by then.
    pub stages: Option<Vec<(State, usize)>>,
}

impl<'a> Transition<'a> {
    pub fn new(world: &'a World, state: &'a mut State) -> Self {
        Self {
            world,
            state,
            events: Vec::new(),
            changes: Vec::new(),
            rule_after: None,
            passing_through: None,
            stages: None,
        }
    }

    pub fn begin_game(&mut self) {
        self.see(self.state.room);
        self.settle_if_open();
        self.try_automatic_rules();
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Luck(rule, is_lucky) => self.settle_luck(rule, Some(is_lucky)),
            Action::Begin => self.begin_again(),
            _ if self.state.is_over(self.world) => {}
            _ if self.world.rules().are_in_use => self.act_by_rules(action),
            _ => self.act_as_usual(action),
        }
        self.remember_the_room();
    }

    pub fn act_as_usual(&mut self, action: Action) {
        match (action, self.state.contest.clone()) {
            (Action::Answer(answer), Some(contest)) => self.answer(&contest, answer),
            (Action::GiveUp, Some(contest)) => self.end_contest(&contest, false),
            (_, Some(contest)) => self.events.push(Event::Challenged(contest.obstacle)),
            (Action::Answer(_) | Action::GiveUp | Action::Luck(..) | Action::Begin, None) => {}
            (Action::Go(direction), None) => self.go(direction),
            (Action::Take(item), None) => self.take(item),
            (Action::Drop(item), None) => self.drop(item),
            (Action::Wait, None) => self.wait(),
            (Action::Use(item), None) => self.heal_with(item),
            (Action::Attempt, None) => self.face_the_start(),
            (Action::Say(_) | Action::Fiddle, None) => self.events.push(Event::Unanswered),
        }
    }

    /// What has happened so far is to be told as things stand now, whatever the rules go on to change.
    pub fn end_stage(&mut self) {
        if let Some(stages) = &mut self.stages
            && stages.last().map_or(0, |&(_, told)| told) < self.events.len()
        {
            stages.push((self.state.clone(), self.events.len()));
        }
    }

    /// Only the map asks where the player has stood, and by what light.
    pub fn remember_the_room(&mut self) {
        let (world, room) = (self.world, self.state.room);
        if self.state.glimpsed.contains(&room) {
            self.change(Change::Visit(room));
        }
        let is_lit = world.darkness(room).is_some() && !self.state.is_dark(world, room);
        if is_lit && !self.state.lit.contains(&room) {
            self.change(Change::Light(room));
        }
    }

    fn go(&mut self, direction: Direction) {
        let (world, from) = (self.world, self.state.room);
        let Some(to) = world.exit(from, direction) else {
            return self.events.push(Event::NoExit(direction));
        };
        if self.state.obstacles_in(world, from).next().is_some() {
            return self.face_the_start();
        }
        if let Some(lock) = world.lock(from, direction) {
            if !self.state.has_remedy(world, lock) {
                return self.events.push(Event::Stopped(lock));
            }
            self.events.push(Event::Unlocked(lock));
        }
        let is_new = !self.state.seen.contains(&to);
        self.events.push(Event::Moved(direction));
        self.see(to);
        let patrols =
            self.state.patrols_met(world, to).filter(|&patrol| !self.state.has_remedy(world, patrol));
        let unmet: Vec<_> = self.state.unmet(world, to).chain(patrols).collect();
        if !unmet.is_empty() {
            self.turn_back(unmet);
        } else if !self.begin_contest(to, None) {
            self.enter(to);
        }
        if is_new && self.state.room != to {
            self.change(Change::Glimpse(to));
        }
    }

    pub fn see(&mut self, room: RoomId) {
        self.events.push(Event::Entered(room));
        self.events.extend(
            self.world.darkness(room).filter(|_| self.state.is_dark(self.world, room)).map(Event::Dark),
        );
        if !self.state.seen.contains(&room) {
            self.change(Change::See(room));
        }
    }

    /// Only in the start room can a player stand beside an obstacle. It bars the exits.
    fn face_the_start(&mut self) {
        let unmet: Vec<_> = self.state.unmet(self.world, self.state.room).collect();
        if unmet.is_empty() {
            self.begin_contest(self.state.room, None);
        }
        self.suffer(&unmet);
    }

    fn enter(&mut self, to: RoomId) {
        self.meet_patrols(to);
        self.tick();
        self.change(Change::Move { from: self.state.room, to, before_that: self.state.came_from });
        self.settle();
    }

    /// The step was taken, so the patrols take theirs, and may find the player where they began.
    fn turn_back(&mut self, mut unmet: Vec<ObstacleId>) {
        let (world, here) = (self.world, self.state.room);
        let arriving = self.state.patrols_met(world, here);
        let more: Vec<_> = arriving
            .filter(|patrol| !unmet.contains(patrol) && !self.state.has_remedy(world, *patrol))
            .collect();
        unmet.extend(more);
        self.suffer(&unmet);
        if !self.state.is_lost(world) {
            self.events.push(Event::TurnedBack(here));
            self.meet_patrols(here);
            self.tick();
        }
    }

    fn wait(&mut self) {
        self.events.push(Event::Waited);
        self.let_time_pass();
    }

    pub fn let_time_pass(&mut self) {
        let unmet = self.meet_patrols(self.state.room);
        self.suffer(&unmet);
        if !self.world.patrols().is_empty() || self.world.rules().are_in_use {
            self.change(Change::Wait);
        }
        self.tick();
    }

    /// Overcomes those met on the way to a room whose remedies are carried, and returns the others.
    fn meet_patrols(&mut self, to: RoomId) -> Vec<ObstacleId> {
        let met = self.state.patrols_met(self.world, to);
        let (overcome, unmet): (Vec<_>, _) =
            met.partition(|&patrol| self.state.has_remedy(self.world, patrol));
        overcome.into_iter().for_each(|patrol| self.overcome(patrol));
        unmet
    }

    fn tick(&mut self) {
        if !self.world.patrols().is_empty() {
            self.change(Change::Tick);
        }
    }

    pub fn suffer(&mut self, unmet: &[ObstacleId]) {
        self.events.extend(unmet.iter().copied().map(Event::Stopped));
        let damage =
            unmet.iter().map(|&obstacle| self.world.obstacle(obstacle).damage).fold(0, u32::saturating_add);
        self.hurt(damage.min(self.state.health(self.world).unwrap_or(0)));
    }

    pub fn hurt(&mut self, points: u32) {
        if points > 0 {
            self.change(Change::Hurt(points));
            self.events.push(Event::Hurt(points));
            self.events.extend(self.state.is_lost(self.world).then_some(Event::Lost));
        }
    }

    /// Begins a room's first challenge, or the one `after` another. Returns whether there is one.
    fn begin_contest(&mut self, room: RoomId, after: Option<ObstacleId>) -> bool {
        let mut obstacles =
            self.state.obstacles_in(self.world, room).filter(|&obstacle| Some(obstacle) > after);
        let contest = obstacles.find_map(|obstacle| {
            let attempt = self.world.obstacle(obstacle).challenge.as_ref()?.attempt.clone();
            Some(Contest { obstacle, attempt, rule_after: self.rule_after })
        });
        drop(obstacles);
        let Some(contest) = contest else { return false };
        self.events.push(Event::Challenged(contest.obstacle));
        self.set_contest(Some(contest));
        true
    }

    fn answer(&mut self, contest: &Contest, answer: Answer) {
        let mut contest = contest.clone();
        if contest.attempt.answer(answer) {
            self.events.push(Event::Answered(answer));
            match contest.attempt.outcome() {
                Some(has_won) => self.end_contest(&contest, has_won),
                None => self.set_contest(Some(contest)),
            }
        }
    }

    fn end_contest(&mut self, &Contest { obstacle, .. }: &Contest, has_won: bool) {
        self.set_contest(None);
        let room = self.world.obstacle(obstacle).room;
        match (has_won, room == self.state.room) {
            (true, _) if self.begin_contest(room, Some(obstacle)) => {}
            (true, true) => self.settle(),
            (true, false) => self.enter(room),
            (false, true) => self.suffer(&[obstacle]),
            (false, false) => self.turn_back(vec![obstacle]),
        }
    }

    fn set_contest(&mut self, contest: Option<Contest>) {
        self.change(Change::Contest { before: self.state.contest.clone(), after: contest.map(Arc::new) });
    }

    fn take(&mut self, item: ItemId) {
        let name = self.world.item(item).name;
        let found = self.state.named_here(self.world, name).find(|&(_, lying)| lying == item);
        let Some((place, _)) = found else { return self.events.push(Event::OutOfReach(item)) };
        if self.world.is_fixed(item) {
            return self.events.push(Event::Immovable(item));
        }
        if self.state.has_full_hands(self.world) {
            return self.events.push(Event::HandsFull(item));
        }
        self.change(Change::Take { item, place });
        self.events.push(Event::Took(item));
        self.count_if_found(item);
        self.settle_if_open();
    }

    fn drop(&mut self, item: ItemId) {
        if !self.state.carries(self.world, item) {
            return self.events.push(Event::OutOfReach(item));
        }
        self.change(Change::Drop(item));
        self.events.push(Event::Dropped(item));
    }

    fn heal_with(&mut self, item: ItemId) {
        let points = self.world.heals(item).unwrap_or(0).min(self.state.wounds);
        if !self.state.carries(self.world, item) {
            self.events.push(Event::OutOfReach(item));
        } else if points == 0 {
            self.events.push(Event::Useless(item));
        } else {
            self.change(Change::UseUp(item));
            self.change(Change::Heal(points));
            self.events.extend([Event::UsedUp(item), Event::Healed(points)]);
        }
    }

    pub fn settle_if_open(&mut self) {
        if !self.state.is_held_up(self.world) {
            self.settle();
        }
    }

    /// A room's obstacles go together, and then its treasures are collected if they can be seen.
    pub fn settle(&mut self) {
        let (world, room) = (self.world, self.state.room);
        for obstacle in self.state.obstacles_in(world, room).collect::<Vec<_>>() {
            self.overcome(obstacle);
        }
        if self.state.is_dark(world, room) {
            return;
        }
        for treasure in self.state.treasures_in(world, room).collect::<Vec<_>>() {
            if world.rules().are_in_use {
                self.relocate(treasure, Place::Carried);
                self.change(Change::Count(treasure));
            } else {
                self.change(Change::Collect(treasure));
            }
            self.events.push(Event::Collected(treasure));
        }
        if self.state.is_won(world) {
            self.events.push(Event::Won);
        }
    }

    fn overcome(&mut self, obstacle: ObstacleId) {
        self.change(Change::Clear(obstacle));
        self.events.push(Event::Overcame(obstacle));
        let remedies = self.state.inventory.named(self.world, self.world.obstacle(obstacle).remedy);
        if let Some(&item) = remedies.back().filter(|_| self.world.uses_up(obstacle)) {
            self.change(Change::UseUp(item));
            self.events.push(Event::UsedUp(item));
        }
    }

    pub fn change(&mut self, change: Change) {
        self.state.apply(self.world, &change);
        self.changes.push(change);
    }
}
