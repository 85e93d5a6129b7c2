//! Judges moves, and walks into walls.

use super::{Demand, Followed, Judge, Parted, quoted};
use crate::game::{Action, Event};
use crate::marking::program::trespass::signs;
use crate::text::english::capitalized;
use crate::world::{Direction, ItemId, RoomId};

impl Judge<'_> {
    pub(super) fn go(&mut self, direction: Direction) -> Followed {
        let from = self.game.room();
        let Some(to) = self.world.exit(from, direction) else { return self.walk_into_a_wall(direction) };
        self.leave_the_obstacles(to)?;
        let overcome = self.game.act(Action::Go(direction)).into_iter().filter_map(|event| match event {
            Event::Overcame(obstacle) => Some(obstacle),
            _ => None,
        });
        let overcome = Vec::from_iter(overcome);
        self.meet_the_obstacles(overcome, from)?;
        if self.game.is_won() {
            return Ok(());
        }
        self.arrive(from, to)?;
        if self.world.obstacles_in(to).is_empty() {
            self.hear_the_move(direction);
        }
        self.see_items();
        self.arrival = self.play.len() - 1;
        Ok(())
    }

    /// A game may end here in any way, or go on, or wait for the treasure to be taken.
    pub(super) fn reach_the_goal(&mut self, treasure: ItemId) -> Followed {
        let (name, arrival) = (self.world.item_name(treasure), self.play.len() - 1);
        let is_unfinished = self.latest().lacks(name) || self.passing.is_some();
        if is_unfinished && self.latest().stop.is_none() {
            self.listen()?;
        }
        self.ensure_no_mishap(Demand::Goal)?;
        self.watch_the_obstacles()?;
        self.fail_the_passing();
        match self.play[arrival..].iter().find(|exchange| !exchange.lacks(name)) {
            Some(exchange) => self.scorecard.meet(Demand::Goal, exchange, exchange.lines_with([name])),
            None if self.scorecard.has_failed(Demand::Moves) => {}
            None => {
                let why = format!("It should print the treasure, {}.", quoted(name));
                self.scorecard.fail(Demand::Goal, &why, &self.play, arrival);
            }
        }
        Ok(())
    }

    fn arrive(&mut self, from: RoomId, to: RoomId) -> Followed {
        let (description, wall) = (self.world.description(to), self.wall.take());
        if !self.latest().lacks(description) && self.latest().stop.is_none() {
            self.meet(Demand::Moves, [description]);
            if let Some((exchange, line)) = wall {
                self.scorecard.meet(Demand::Walls, &self.play[exchange], [line]);
            }
            return Ok(());
        }
        // The first fault of this kind has shown that moves cannot be relied on.
        if self.scorecard.has_failed(Demand::Moves) {
            return Err(Parted);
        }
        let due = format!("It should print room {}, {}.", self.world.number(to), quoted(description));
        let why = self.latest().stop.map_or(due, |stop| stop.to_string());
        if let Some((exchange, _)) = wall {
            let why = format!("The player should have stayed put, and been able to go on. {why}");
            self.scorecard.fail(Demand::Walls, &why, &self.play, exchange);
            return Err(Parted);
        }
        let is_guarded = |room| !self.world.obstacles_in(room).is_empty();
        let has_met_it = self.passing.is_none()
            || self.latest().stop.is_some()
            || signs(self.world, to).any(|sign| self.latest().shows(sign));
        let is_guarded = is_guarded(from) || (is_guarded(to) && has_met_it);
        let is_first_move = self.arrival == 0 && !is_guarded && self.latest().stop.is_none();
        let advice =
            if is_first_move { " If the game takes other words, give them with --spell." } else { "" };
        self.part(if is_guarded { Demand::Remedy } else { Demand::Moves }, &(why + advice))
    }

    fn hear_the_move(&mut self, direction: Direction) {
        match self.latest().line_announcing(direction) {
            Some(line) => self.scorecard.meet(Demand::Moving, &self.play[self.play.len() - 1], [line]),
            None => self.fail(
                Demand::Moving,
                &format!("It should print \"Moving {}\".", capitalized(direction.name())),
            ),
        }
    }

    /// The message may be in any words. The demand is met once the next move shows that the player stayed.
    fn walk_into_a_wall(&mut self, direction: Direction) -> Followed {
        // Where moves go astray, nothing tells a wall from an exit.
        if self.scorecard.has_failed(Demand::Moves) {
            return Err(Parted);
        }
        self.ensure_running(Demand::Walls)?;
        let no_way = format!("Room {} has no way {direction}", self.world.number(self.game.room()));
        if let Some(room) = self.other_room_shown() {
            return self
                .part(Demand::Walls, &format!("{no_way}, yet it printed room {}.", self.world.number(room)));
        }
        match self.latest().line_not_in(&self.play[self.arrival]) {
            Some(line) => self.wall = Some((self.play.len() - 1, line)),
            None => return self.part(Demand::Walls, &format!("{no_way}, and no message said so.")),
        }
        Ok(())
    }
}
