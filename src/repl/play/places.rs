//! `go to`: which room the words mean, and the walk there.

use super::moving::spoken_direction;
use super::question::Question;
use super::{Play, prose, scene};
use crate::game::{Action, Event};
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::fit::mentions;
use crate::repl::host::Host;
use crate::text::english::the;
use crate::text::{Line, Role};
use crate::world::name::fold;
use crate::world::{Direction, ObstacleId, Pathfinder, RoomId, World};
use std::collections::BTreeSet;

impl Play {
    pub(super) fn go_to(&mut self, turn: &mut Turn) -> Outcome {
        let typed = turn.words.phrase();
        if let Some(direction) =
            spoken_direction(typed).filter(|_| !typed.trim_start_matches("the ").contains(' '))
        {
            return self.act(Action::Go(direction), turn);
        }
        let end = self.place_called(typed)?;
        if self.game().is_lost() {
            return Err(prose::lost(self.game()).into());
        }
        let (world, state) = (self.world(), self.game().state());
        let is_known = |room| {
            state.seen.contains(&room) && state.is_open(world, room) && !state.has_challenge(world, room)
        };
        let Some(way) =
            Pathfinder::new(world).between(state.room, end, |lock| state.has_remedy(world, lock), is_known)
        else {
            return refuse("You know of no way there from here.");
        };
        let Some((&last, on_the_way)) = way.split_last() else { return refuse("You are there already.") };
        let mut untold = Vec::new();
        for &direction in on_the_way {
            if self.danger(direction).is_some() {
                turn.reply.lines.extend(prose::moving(&untold));
                return self.step_unless_dangerous(direction, turn);
            }
            let next = self.world().exit(self.game().room(), direction);
            let (mut events, in_full) = self.act_and_word(Action::Go(direction), turn);
            if self.has_rules() && (Some(self.game().room()) != next || self.has_spoken(&events)) {
                turn.reply.lines.extend(prose::moving(&untold).into_iter().chain(in_full));
                let is_short = !self.game().is_over() && self.game().room() != end;
                return if is_short {
                    Err(Line::new(Role::Aside, "(You go no further.)").into())
                } else {
                    Ok(())
                };
            }
            // A room passed through is not described, unless something happens there.
            events.retain(|event| !matches!(event, Event::Fired(_) | Event::Rolled(..)));
            let told = match &events[..] {
                [Event::Moved(_), Event::Entered(_)] => {
                    untold.push(direction);
                    continue;
                }
                [.., Event::Moved(_), Event::Entered(_)] => &events[..events.len() - 1],
                _ => &events,
            };
            turn.reply.lines.extend(prose::moving(&std::mem::take(&mut untold)));
            turn.reply.lines.extend(prose::tell(self.game(), told));
            if self.game().is_over() || events.iter().any(|event| matches!(event, Event::Stopped(_))) {
                return Ok(());
            }
        }
        turn.reply.lines.extend(prose::moving(&untold));
        self.step_unless_dangerous(last, turn)
    }

    /// Whether a rule has done something that a player would notice.
    fn has_spoken(&self, events: &[Event]) -> bool {
        let mut by_rules = events.iter().skip_while(|event| !matches!(event, Event::Fired(_)));
        by_rules.any(|&event| match event {
            Event::Fired(rule) => self.world().written(rule).say.is_some(),
            _ => !matches!(event, Event::Rolled(..)),
        })
    }

    /// A player who has not chosen each step is not walked into harm.
    fn step_unless_dangerous(&mut self, direction: Direction, turn: &mut Turn) -> Outcome {
        let Some(danger) = self.danger(direction) else { return self.act(Action::Go(direction), turn) };
        self.show_room(turn);
        let danger = the(self.world().obstacle_description(danger));
        refuse(format!("You stop here, since going `{direction}` now would bring you up against {danger}."))
    }

    fn danger(&self, direction: Direction) -> Option<ObstacleId> {
        let (world, state) = (self.world(), self.game().state());
        let next = world.exit(state.room, direction)?;
        let patrols = state.patrols_met(world, next).filter(|&patrol| !state.has_remedy(world, patrol));
        let known = state
            .unmet(world, next)
            .filter(|&guard| state.seen.contains(&next) && world.obstacle(guard).damage > 0);
        patrols.chain(known).next()
    }

    /// A description tends to name its own place first and its neighbours later, so the room that
    /// says the words soonest is meant.
    fn place_called(&mut self, typed: &str) -> Result<RoomId, Refusal> {
        let (world, state) = (self.world(), self.game().state());
        if typed.is_empty() {
            let names = state.seen.iter().filter_map(|&room| world.room_name(room));
            self.unfinished = Some(Question::new("go to", "", "", names));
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
        let is_called = |&room: &RoomId| world.room_name(room).is_some_and(|name| mentions(name, typed));
        let next_door = scene::ways_out(self.game(), state.room).map(|(_, next)| next);
        let mut called: BTreeSet<_> = state.seen.iter().copied().chain(next_door).filter(is_called).collect();
        let folded = Some(fold(typed));
        if let Some(&room) = called.iter().find(|&&room| world.room_name(room).map(fold) == folded) {
            called = [room].into();
        }
        let closeness = |room: RoomId| {
            if !called.is_empty() || state.is_dark(world, room) {
                return called.contains(&room).then_some(0);
            }
            let items = state.items_in(world, room).map(|item| world.shown_name(item));
            let mut things = items
                .chain(state.obstacles_in(world, room).map(|obstacle| world.obstacle_description(obstacle)));
            let description = scene::description(self.game(), room).join(" ");
            let sentences = || description.split_inclusive(['.', '!', '?']);
            let in_a_sentence =
                sentences().position(|sentence| mentions(sentence, typed)).map(|index| 2 * index.min(1));
            let points_to_it = |sentence: &str| {
                mentions(sentence, typed)
                    && Direction::CLASSIC.iter().any(|direction| mentions(sentence, direction.name()))
            };
            let is_elsewhere = sentences().skip(1).any(points_to_it);
            let in_a_thing = things.any(|name| mentions(name, typed)).then_some(1);
            [in_a_sentence, in_a_thing, mentions(&description, typed).then_some(3)]
                .into_iter()
                .flatten()
                .min()
                .filter(|&closeness| closeness < 2 || !is_elsewhere)
        };
        let rooms: Vec<_> =
            state.seen.union(&called).filter_map(|&room| Some((closeness(room)?, room))).collect();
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
                        .then(format!("  {}", prose::place(self.game(), room)))
                        .hanging(4)
                });
                Err(Refusal(
                    [Line::plain("That could be more than one place:")].into_iter().chain(choices).collect(),
                ))
            }
        }
    }

    /// The longer words with which the rooms seen begin.
    pub(super) fn place_names(&self, _: &Host) -> Vec<String> {
        const MOST_ROOMS: usize = 500;
        let openings = self.game().state().seen.iter().take(MOST_ROOMS).filter_map(|&room| {
            let is_lit = !self.game().state().is_dark(self.world(), room);
            self.world()
                .room_name(room)
                .or(scene::description(self.game(), room)[0].split('.').next().filter(|_| is_lit))
        });
        let words = openings
            .flat_map(|opening| opening.split(|c: char| !c.is_alphabetic()))
            .filter(|word| word.len() > 3);
        words.map(str::to_lowercase).collect::<BTreeSet<_>>().into_iter().collect()
    }
}
