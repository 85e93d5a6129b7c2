//! Moving by one exit.

use super::{Play, scene, sentence};
use crate::game::Action;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::fit::mentions;
use crate::repl::host::Host;
use crate::text::{Line, Role};
use crate::world::rules::Trigger;
use crate::world::{Direction, RoomId};

impl Play {
    pub(super) fn go(&mut self, turn: &mut Turn) -> Outcome {
        let mut ahead = turn.words;
        let typed = ahead.phrase().to_lowercase();
        match spoken_direction(&typed) {
            Some(direction) => {
                turn.words = ahead;
                self.act(Action::Go(direction), turn)
            }
            None if ["", "left", "right", "forward", "ahead", "on"].contains(&typed.as_str())
                || Direction::named(turn.words.first()).is_some() =>
            {
                Err(Refusal(vec![
                    Line::advice(Role::Plain, "Give one direction, as in `north`, or `n. e` for two."),
                    scene::exits(self.game()),
                ]))
            }
            None => self.go_to(turn),
        }
    }

    /// `move north` is a step, but `move the chest` is no wish to go where the chest is.
    pub(super) fn go_or_push(&mut self, turn: &mut Turn) -> Outcome {
        let typed = { turn.words }.phrase().to_lowercase();
        let is_a_thing = typed.contains(" to ") || self.is_in_view(&typed);
        if is_a_thing && spoken_direction(&typed).is_none() {
            self.use_something(turn)
        } else {
            self.go(turn)
        }
    }

    pub(super) fn move_somehow(&mut self, turn: &mut Turn) -> Outcome {
        let (world, room) = (self.world(), self.game().room());
        let typed = turn.words.phrase().to_lowercase();
        let implied: &[Direction] = match turn.verb {
            "enter" | "get in" | "get into" | "board" => &[Direction::In],
            "leave" | "exit" | "get out" => &[Direction::Out],
            "ascend" => &[Direction::Up],
            "descend" | "slide" | "jump" | "get down" => &[Direction::Down],
            "climb" => &[Direction::Up, Direction::Down],
            _ => &[],
        };
        let is_named = |&(_, next): &(Direction, RoomId)| {
            world.room_name(next).is_some_and(|name| mentions(name, &typed))
        };
        let towards = scene::ways_out(self.game(), room)
            .find(is_named)
            .map(|(direction, _)| direction)
            .filter(|_| !["leave", "exit"].contains(&turn.verb));
        let is_a_way = |&&direction: &&Direction| {
            let rule = self.game().state().rule_for(world, Action::Go(direction));
            scene::ways_out(self.game(), room).any(|(way, _)| way == direction)
                || world.room_extras(room).barred.contains_key(&direction)
                || rule.is_some_and(|rule| world.rules().naming(Trigger::Go(direction)).contains(&rule))
        };
        let caught = || implied.iter().find(|&&direction| self.is_caught(Action::Go(direction)));
        let implied = implied.iter().find(is_a_way).or_else(caught).copied();
        if let Some(direction) = spoken_direction(&typed).or(towards).or(implied) {
            return self.act(Action::Go(direction), turn);
        }
        if turn.verb == "exit" && typed.is_empty() {
            return self.quit(turn);
        }
        if let Some(refusal) = self.better_wording(&format!("{} {typed}", turn.verb)) {
            return Err(refusal);
        }
        if self.show_close_up(&typed, false, turn) {
            return Ok(());
        }
        Err(Refusal(vec![
            Line::plain(format!("You cannot {} here. To get anywhere, give a direction.", turn.verb)),
            scene::exits(self.game()),
        ]))
    }

    pub(super) fn back(&mut self, turn: &mut Turn) -> Outcome {
        // As in `go back north`.
        if spoken_direction({ turn.words }.phrase()).is_some() {
            return self.go(turn);
        }
        sentence::stands_alone(turn.verb, turn)?;
        let Some(previous) = self.game().state().came_from else {
            return refuse("You have not come from anywhere yet.");
        };
        let way_back = scene::ways_out(self.game(), self.game().room()).find(|&(_, room)| room == previous);
        match way_back {
            Some((direction, _)) => self.act(Action::Go(direction), turn),
            None => refuse("No exit leads back the way you came. You can still `undo`."),
        }
    }

    pub(super) fn exit_names(&self, _: &Host) -> Vec<String> {
        scene::ways_out(self.game(), self.game().room()).map(|(direction, _)| direction.to_string()).collect()
    }
}

/// A direction as people say it: `ne`, `north-east`, `upstairs`, `down the ladder`.
pub(super) fn spoken_direction(typed: &str) -> Option<Direction> {
    let typed = typed.to_lowercase().replace(['-', '?', '!'], " ");
    let mut words = typed.split_whitespace().skip_while(|&word| word == "the");
    let (first, second) = (words.next()?, words.next().unwrap_or(""));
    let direction = match first {
        "upstairs" | "upwards" => Direction::Up,
        "downstairs" | "downwards" => Direction::Down,
        "inside" | "indoors" => Direction::In,
        "outside" | "outdoors" => Direction::Out,
        _ => Direction::named(first)?,
    };
    match Direction::named(second) {
        None => Some(direction),
        // `n e` is more likely two moves than one.
        Some(_) => Direction::named(&format!("{first}{second}")).filter(|_| first.len() > 1),
    }
}
