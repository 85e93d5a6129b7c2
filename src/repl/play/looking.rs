//! Commands that only tell.

use super::{Play, prose, scene};
use crate::draw::Chart;
use crate::repl::command::{Outcome, Turn};
use crate::text::english::{count, list, the};
use crate::text::{Line, Role};
use crate::world::Direction;

impl Play {
    pub(super) fn look(&mut self, turn: &mut Turn) -> Outcome {
        let typed = { turn.words }.phrase();
        // `look north key` is about the key.
        let is_a_thing = || typed.contains(' ') && self.is_in_view(typed);
        if Direction::named(turn.words.first()).is_some() && !is_a_thing() {
            self.exits(turn)
        } else {
            self.examine(turn)
        }
    }

    pub(super) fn inventory(&mut self, turn: &mut Turn) -> Outcome {
        self.show_inventory(turn);
        Ok(())
    }

    pub(super) fn show_inventory(&self, turn: &mut Turn) {
        turn.reply.lines.extend(scene::inventory(self.game()));
        self.show_health(turn);
    }

    fn show_health(&self, turn: &mut Turn) {
        turn.reply.lines.extend(
            prose::health_left(self.game()).map(|left| Line::plain(format!("Your health is {left}."))),
        );
    }

    pub(super) fn exits(&mut self, turn: &mut Turn) -> Outcome {
        let (world, state) = (self.world(), self.game().state());
        let ways = || scene::ways_out(self.game(), state.room);
        if ways().next().is_none() {
            turn.say(scene::exits(self.game()));
        }
        let width = ways().map(|(direction, _)| direction.name().len()).fold(6, usize::max);
        for (direction, room) in ways() {
            let line = Line::new(Role::Exit, format!("{:<width$} ", direction.name())).hanging(width + 1);
            turn.say(match state.obstacles_in(world, room).next() {
                _ if state.is_locked(world, state.room, direction) => line.and(Role::Obstacle, "locked"),
                _ if !state.seen.contains(&room) => line.and(Role::Aside, "not yet explored"),
                Some(obstacle) => {
                    line.then("barred by ").and(Role::Obstacle, the(world.obstacle_description(obstacle)))
                }
                None => line.then(prose::place(self.game(), room)),
            });
        }
        Ok(())
    }

    pub(super) fn map(&mut self, turn: &mut Turn) -> Outcome {
        turn.reply.lines.extend(Chart::of_game(self.game()).text(Some(turn.host.room_for_a_map())));
        Ok(())
    }

    pub(super) fn score(&mut self, turn: &mut Turn) -> Outcome {
        let (world, state) = (self.world(), self.game().state());
        let points = prose::points(self.game()).map(|points| count(points as usize, "point"));
        let mut deeds = Vec::from_iter(points.map(|points| format!("scored {points}")));
        if !self.has_rules() || world.treasures().len() > 0 {
            deeds.push(format!(
                "found {} of {}",
                state.collected.len(),
                count(world.treasures().len(), "treasure")
            ));
        }
        if !self.has_rules() || !state.cleared.is_empty() {
            deeds.push(format!("overcome {}", count(state.cleared.len(), "obstacle")));
        }
        deeds.push(format!("seen {} of {}", state.seen.len(), count(world.rooms().len(), "room")));
        turn.say(Line::plain(format!("You have {}, in {}.", list(deeds, "and"), count(state.moves, "move"))));
        self.show_health(turn);
        Ok(())
    }
}
