//! Getting about.

use super::{Play, prose};
use crate::game::{Action, Event};
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::conversation::Setting;
use crate::repl::matching::mentions;
use crate::text::{Line, Role};
use crate::world::{Direction, Pathfinder, RoomId, World};
use std::collections::BTreeSet;

impl Play {
    pub(super) fn go(&mut self, turn: &mut Turn) -> Outcome {
        let mut ahead = turn.words;
        let typed = ahead.phrase().to_lowercase();
        match Direction::named(typed.trim_end_matches(" please")) {
            Some(direction) => {
                turn.words = ahead;
                self.act(Action::Go(direction), turn)
            }
            None if ["", "left", "right", "forward", "ahead", "on"].contains(&typed.as_str())
                || Direction::named(turn.words.first()).is_some() =>
            {
                Err(Refusal(vec![
                    Line::advice(
                        Role::Plain,
                        "Give one point of the compass, as in `north`, or `n. e` for two.",
                    ),
                    prose::exits(self.world(), self.game().room()),
                ]))
            }
            None => self.go_to(turn),
        }
    }

    pub(super) fn move_somehow(&mut self, turn: &mut Turn) -> Outcome {
        match Direction::named(turn.words.phrase()) {
            Some(direction) => self.act(Action::Go(direction), turn),
            None => Err(Refusal(vec![
                Line::plain("To get anywhere, give a direction."),
                prose::exits(self.world(), self.game().room()),
            ])),
        }
    }

    pub(super) fn back(&mut self, turn: &mut Turn) -> Outcome {
        let Some(previous) = self.game().state().came_from else {
            return refuse("You have not come from anywhere yet.");
        };
        let way_back = self.world().exits(self.game().room()).find(|&(_, room)| room == previous);
        match way_back {
            Some((direction, _)) => self.act(Action::Go(direction), turn),
            None => refuse("No exit leads back the way you came. You can still `undo`."),
        }
    }

    pub(super) fn go_to(&mut self, turn: &mut Turn) -> Outcome {
        let typed = turn.words.phrase();
        if let Some(direction) = Direction::named(typed.strip_prefix("the ").unwrap_or(typed)) {
            return self.act(Action::Go(direction), turn);
        }
        let end = self.place_called(typed)?;
        let (world, state) = (self.world(), self.game().state());
        let is_known = |room| state.seen.contains(&room) && state.is_open(world, room);
        let Some(way) = Pathfinder::new(world).between(state.room, end, is_known) else {
            return refuse("You know of no way there from here.");
        };
        let Some((&last, on_the_way)) = way.split_last() else { return refuse("You are there already.") };
        for &direction in on_the_way {
            // A room passed through is not described, unless something happens there.
            let events = self.act_quietly(Action::Go(direction), turn);
            let told = if matches!(events[..], [Event::Moved(_), Event::Entered(_)]) {
                &events[..1]
            } else {
                &events
            };
            turn.reply.lines.extend(prose::tell(self.game(), told));
            if self.game().is_won() {
                return Ok(());
            }
        }
        self.act(Action::Go(last), turn)
    }

    /// A description tends to name its own place first and its neighbours later, so the room that
    /// says the words soonest is meant.
    fn place_called(&mut self, typed: &str) -> Result<RoomId, Refusal> {
        let (world, state) = (self.world(), self.game().state());
        if typed.is_empty() {
            self.unfinished = Some(("go to", String::new()));
            return refuse("Go to where? Use a word from the room's description.");
        }
        let numbered =
            typed.trim_start_matches("room ").parse().ok().and_then(|number| world.room_numbered(number));
        if let Some(room) = numbered
            .filter(|room| state.seen.contains(room))
            .or(["start", "the start"].contains(&typed).then_some(World::START))
        {
            return Ok(room);
        }
        let closeness = |room: RoomId| {
            let items = state.items_in(world, room).map(|item| world.item_name(item));
            let mut things = items
                .chain(state.obstacles_in(world, room).map(|obstacle| world.obstacle_description(obstacle)));
            let sentences = || world.description(room).split_inclusive(['.', '!', '?']);
            let in_a_sentence =
                sentences().position(|sentence| mentions(sentence, typed)).map(|index| 2 * index.min(1));
            let points_to_it = |sentence: &str| {
                mentions(sentence, typed)
                    && Direction::CLASSIC.iter().any(|direction| mentions(sentence, direction.name()))
            };
            let is_elsewhere = sentences().skip(1).any(points_to_it);
            let in_a_thing = things.any(|name| mentions(name, typed)).then_some(1);
            [in_a_sentence, in_a_thing, mentions(world.description(room), typed).then_some(3)]
                .into_iter()
                .flatten()
                .min()
                .filter(|&closeness| closeness < 2 || !is_elsewhere)
        };
        let rooms: Vec<_> = state.seen.iter().filter_map(|&room| Some((closeness(room)?, room))).collect();
        let closest = rooms.iter().map(|&(closeness, _)| closeness).min();
        let mut rooms: Vec<_> = rooms
            .into_iter()
            .filter(|&(closeness, _)| Some(closeness) == closest)
            .map(|(_, room)| room)
            .collect();
        if rooms.len() > 1 {
            rooms.retain(|&room| room != state.room);
        }
        match rooms[..] {
            [] => refuse(
                "You have not been to such a place. Give a direction, or a word from a room that you know.",
            ),
            [room] if room == state.room && closest > Some(1) => {
                refuse("You have not been there yet. Give a direction.")
            }
            [room] => Ok(room),
            _ => {
                let choices = rooms.iter().take(8).map(|&room| {
                    Line::new(Role::Command, format!("  go to {}", world.number(room)))
                        .then(format!("  {}", prose::place(world, room)))
                        .hanging(4)
                });
                Err(Refusal(
                    [Line::plain("That could be more than one place:")].into_iter().chain(choices).collect(),
                ))
            }
        }
    }

    pub(super) fn exit_names(&self, _: &Setting) -> Vec<String> {
        self.world().exits(self.game().room()).map(|(direction, _)| direction.to_string()).collect()
    }

    /// The longer words with which the rooms seen begin.
    pub(super) fn place_names(&self, _: &Setting) -> Vec<String> {
        const MOST_ROOMS: usize = 500;
        let openings = self
            .game()
            .state()
            .seen
            .iter()
            .take(MOST_ROOMS)
            .filter_map(|&room| self.world().description(room).split('.').next());
        let words = openings
            .flat_map(|opening| opening.split(|c: char| !c.is_alphabetic()))
            .filter(|word| word.len() > 3);
        words.map(str::to_lowercase).collect::<BTreeSet<_>>().into_iter().collect()
    }
}
