//! Judges obstacles, with their remedies and without.
//!
//! A game may settle an obstacle as the player walks in, or only when they try to go on.

use super::{Demand, Followed, Judge, Parted, quoted};
use crate::marking::program::trespass::{Trespass, signs};
use crate::world::{ItemId, ObstacleId, RoomId};

/// The player has walked in with the remedies.
pub(super) struct Passing {
    obstacles: Vec<ObstacleId>,
    from: RoomId,
    /// The exchange in which they did.
    arrival: usize,
    /// Whether a game may have used up a remedy on an earlier obstacle, or may not know it as the world spells it.
    may_be_refused: bool,
}

impl Judge<'_> {
    pub(super) fn meet_the_obstacles(&mut self, obstacles: Vec<ObstacleId>, from: RoomId) -> Followed {
        if obstacles.is_empty() {
            return Ok(());
        }
        let mut may_be_refused = false;
        for &obstacle in &obstacles {
            let is_remedy =
                |item: &&ItemId| self.world.item(**item).name == self.world.obstacle(obstacle).remedy;
            let fresh = self.taken.iter().filter(is_remedy).find(|item| !self.spent.contains(item));
            may_be_refused |=
                fresh.is_none_or(|&item| self.world.item_name(item) != self.world.remedy(obstacle));
            self.spent.extend(fresh.copied());
        }
        self.see_an_obstacle(&obstacles);
        self.passing = Some(Passing { obstacles, from, arrival: self.play.len() - 1, may_be_refused });
        self.watch_the_obstacles()
    }

    /// Looks for their outcome in the latest reply.
    pub(super) fn watch_the_obstacles(&mut self) -> Followed {
        let Some(Passing { obstacles, may_be_refused, .. }) = &self.passing else { return Ok(()) };
        let (world, latest) = (self.world, self.latest());
        let successes = Vec::from_iter(obstacles.iter().map(|&obstacle| world.success_text(obstacle)));
        let refusal = obstacles.iter().find(|&&obstacle| {
            let failure = world.failure_text(obstacle);
            latest.shows(failure)
                && latest.places_of(failure) != latest.places_of(world.success_text(obstacle))
        });
        if let Some(&obstacle) = refusal {
            // A remedy that could not be picked up is the inventory's fault.
            if *may_be_refused || self.scorecard.has_failed(Demand::Inventory) {
                return Err(Parted);
            }
            let why = format!("The player has {}, yet was refused.", quoted(world.remedy(obstacle)));
            return self.part(Demand::Remedy, &why);
        }
        if successes.iter().any(|success| !latest.lacks(success)) {
            self.meet(Demand::Remedy, successes);
            self.passing = None;
        }
        Ok(())
    }

    pub(super) fn leave_the_obstacles(&mut self, to: RoomId) -> Followed {
        self.watch_the_obstacles()?;
        if self.passing.as_ref().is_some_and(|passing| passing.from == to) {
            self.doubt_the_passing();
        }
        self.fail_the_passing();
        Ok(())
    }

    /// The player has not tried to go on, so the game may not have had its turn.
    pub(super) fn doubt_the_passing(&mut self) {
        if let Some((why, arrival)) = self.end_the_passing() {
            self.scorecard.doubt(Demand::Remedy, &why, &self.play, arrival);
        }
    }

    pub(super) fn fail_the_passing(&mut self) {
        if let Some((why, arrival)) = self.end_the_passing() {
            self.scorecard.fail(Demand::Remedy, &why, &self.play, arrival);
        }
    }

    pub(super) fn trespass(&mut self, Trespass { obstacle, steps, beyond }: &Trespass) -> Followed {
        let (world, first) = (self.world, self.play.len());
        let room = world.obstacle(*obstacle).room;
        self.listen()?;
        self.ensure_no_mishap(Demand::Refusal)?;
        if self.scorecard.has_failed(Demand::Moves)
            && !signs(world, room).any(|sign| self.latest().shows(sign))
        {
            return Err(Parted);
        }
        self.see_an_obstacle(&[*obstacle]);
        let treasure = world.treasures_in(room).first().map(|&treasure| world.item_name(treasure));
        let mut has_got_by = treasure.is_some_and(|treasure| self.gives(treasure, *obstacle));
        for _ in 1..steps.len() {
            if has_got_by || self.latest().stop.is_some() {
                break;
            }
            self.listen()?;
            has_got_by = beyond.iter().any(|sign| self.latest().shows(sign))
                || treasure.is_some_and(|treasure| self.gives(treasure, *obstacle));
        }

        let has_way_on = treasure.is_some() || !beyond.is_empty();
        let is_refused = self.hear_the_refusal(*obstacle, first, has_way_on);
        let latest = &self.play[self.play.len() - 1];
        if has_got_by {
            let why = format!("The player got past without {}.", quoted(world.remedy(*obstacle)));
            self.scorecard.fail(Demand::Barring, &why, &self.play, first);
        } else if latest.mishap().is_some() {
            // The move after a refusal may be into a wall.
            if !self.scorecard.has_failed(Demand::Walls) {
                self.ensure_no_mishap(Demand::Barring)?;
            }
        } else if has_way_on && is_refused {
            self.scorecard.meet(Demand::Barring, latest, 0..latest.lines.len());
        }
        Ok(())
    }

    /// Looks through the exchanges from the one at `first`, and returns whether the refusal is there.
    fn hear_the_refusal(&mut self, obstacle: ObstacleId, first: usize, has_way_on: bool) -> bool {
        let (failure, success) = (self.world.failure_text(obstacle), self.world.success_text(obstacle));
        let refusal = self.play[first..].iter().find(|exchange| !exchange.lacks(failure));
        let without = format!("Without {}", quoted(self.world.remedy(obstacle)));
        let due = format!("{without}, it should print {}.", quoted(failure));
        match refusal {
            _ if self.texts.is_unique(success) && self.play[first].shows(success) => {
                let why = format!("{without}, it should not print {}.", quoted(success));
                self.scorecard.fail(Demand::Refusal, &why, &self.play, first);
            }
            Some(exchange) => self.scorecard.meet(Demand::Refusal, exchange, exchange.lines_with([failure])),
            None if has_way_on => self.scorecard.fail(Demand::Refusal, &due, &self.play, first),
            None => self.scorecard.doubt(Demand::Refusal, &due, &self.play, first),
        }
        refusal.is_some()
    }

    /// Whether the latest reply hands over a guarded treasure. A game may also show it, as part of its room.
    fn gives(&self, treasure: &str, obstacle: ObstacleId) -> bool {
        let last = |text| self.latest().places_of(text).pop();
        let (treasure, refusal) = (last(treasure), last(self.world.failure_text(obstacle)));
        let description = last(self.world.description(self.world.obstacle(obstacle).room));
        treasure > refusal && (self.latest().stop.is_some() || (refusal.is_some() && description < refusal))
    }

    /// One that gives way at once may go unnamed, so long as some obstacle is named somewhere.
    fn see_an_obstacle(&mut self, obstacles: &[ObstacleId]) {
        let world = self.world;
        let descriptions =
            Vec::from_iter(obstacles.iter().map(|&obstacle| world.obstacle_description(obstacle)));
        let room = world.description(world.obstacle(obstacles[0]).room);
        let outcomes = [world.failure_text(obstacles[0]), world.success_text(obstacles[0])];
        if descriptions.iter().any(|description| !self.latest().lacks(description)) {
            self.meet(Demand::Obstacles, descriptions);
        } else if outcomes.into_iter().chain([room]).any(|text| self.latest().shows(text)) {
            let why = format!("It should show {}.", quoted(descriptions[0]));
            self.scorecard.doubt(Demand::Obstacles, &why, &self.play, self.play.len() - 1);
        }
    }

    /// What was never printed, and the exchange from which it was due.
    fn end_the_passing(&mut self) -> Option<(String, usize)> {
        let Passing { obstacles, arrival, may_be_refused, .. } = self.passing.take()?;
        let (remedy, success) = (self.world.remedy(obstacles[0]), self.world.success_text(obstacles[0]));
        (!may_be_refused)
            .then(|| (format!("With {}, it should print {}.", quoted(remedy), quoted(success)), arrival))
    }
}
