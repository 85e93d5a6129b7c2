//! Commands that only tell.

use super::{Play, prose, scene};
use crate::draw::Chart;
use crate::repl::command::{Outcome, Turn};
use crate::text::english::{count, the};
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
        let (world, mut groups) = (self.world(), self.game().state().inventory.groups().peekable());
        turn.say(Line::plain(if groups.peek().is_some() {
            "You are carrying:"
        } else {
            "You are carrying nothing."
        }));
        for equals in groups {
            turn.say(
                Line::plain("  ")
                    .and(prose::role(world, equals[0]), prose::counted(world, equals[0], equals.len()))
                    .hanging(4),
            );
        }
        self.show_health(turn);
        Ok(())
    }

    fn show_health(&self, turn: &mut Turn) {
        turn.reply.lines.extend(
            prose::health_left(self.game()).map(|left| Line::plain(format!("Your health is {left}."))),
        );
    }

    pub(super) fn exits(&mut self, turn: &mut Turn) -> Outcome {
        let (world, state) = (self.world(), self.game().state());
        if world.exits(state.room).next().is_none() {
            turn.say(scene::exits(world, state.room));
        }
        let width = world.exits(state.room).map(|(direction, _)| direction.name().len()).fold(6, usize::max);
        for (direction, room) in world.exits(state.room) {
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
        turn.say(Line::plain(format!(
            "You have found {} of {}, overcome {} and seen {} of {}, in {}.",
            state.collected.len(),
            count(world.treasures().len(), "treasure"),
            count(state.cleared.len(), "obstacle"),
            state.seen.len(),
            count(world.rooms().len(), "room"),
            count(state.moves, "move"),
        )));
        self.show_health(turn);
        Ok(())
    }
}
