//! `hint`: a nudge, then the place, then the steps.

use super::{Play, prose};
use crate::check::more_budget;
use crate::game::{Action, moves_in};
use crate::prove::{Errand, Hint, hint};
use crate::repl::command::{Outcome, Turn};
use crate::text::english::{count, the};
use crate::text::{Line, Role};
use crate::world::{ItemId, Kind, ObstacleId};

#[derive(Default)]
pub(super) struct Progress {
    /// How many hints have been given toward one item.
    given: Option<(ItemId, usize)>,
    pub last_stopped_by: Option<ObstacleId>,
}

impl Play {
    pub(super) fn hint(&mut self, turn: &mut Turn) -> Outcome {
        if self.game().is_lost() {
            return Err(prose::lost().into());
        }
        let mut budget = turn.setting.budget();
        let on_mind =
            self.hints.last_stopped_by.filter(|obstacle| !self.game().state().cleared.contains(obstacle));
        match hint(self.game(), on_mind, &mut budget) {
            Hint::Next(errand) => {
                let given = self.hints.given.filter(|&(item, _)| item == errand.item).map_or(0, |(_, given)| given);
                self.hints.given = Some((errand.item, given + 1));
                match given {
                    0 => turn.say(self.nudge(&errand).and(Role::Aside, " (Ask again for the place.)")),
                    1 => turn.say(self.whereabouts(&errand).and(Role::Aside, " (Ask again for the steps.)")),
                    _ => turn.say(self.steps(&errand)),
                }
            }
            Hint::Stuck { winnable_after: Some(actions) } => {
                let turns = self.timeline.turns_since(actions);
                let stuck = format!("You are stuck: the game can no longer be won from here. It still could be {} ago: type `undo {turns}`.", count(turns, "turn"));
                turn.say(Line::advice(Role::Warning, stuck));
            }
            Hint::Stuck { .. } if self.world().treasures().len() == 0 => turn.remark("This world has no treasure, so there is nothing to do but look round."),
            Hint::Stuck { .. } if budget.was_stopped() => turn.say(Line::advice(Role::Warning, "You are stuck. The search for a turn to undo to was stopped.")),
            Hint::Stuck { .. } => turn.say(Line::advice(Role::Warning, "You are stuck, and no turn can be found to undo to: it may be that this world cannot be won at all. `wend check` will tell.")),
            Hint::Unknown if budget.was_stopped() => turn.remark("The search was stopped, so there is no sure hint to give."),
            Hint::Unknown => turn.remark(format!("The search ran out of budget, so there is no sure hint to give; {}.", more_budget(&budget))),
        }
        Ok(())
    }

    /// Names nothing that the player has not seen.
    fn nudge(&self, errand: &Errand) -> Line {
        let (world, state) = (self.world(), self.game().state());
        let has_seen = |room| state.seen.contains(&room);
        let lies = match errand.room {
            room if room == state.room => "is right here",
            room if has_seen(room) => "is somewhere that you have already seen",
            _ => "is somewhere that you have not yet been",
        };
        match errand.remedy_for {
            Some(obstacle)
                if world.obstacle(obstacle).kind == Kind::Darkness
                    && has_seen(world.obstacle(obstacle).room) =>
            {
                Line::plain(format!("A light for the dark {lies}."))
            }
            Some(obstacle) if has_seen(world.obstacle(obstacle).room) => Line::plain("What you need for ")
                .and(Role::Obstacle, the(world.obstacle_description(obstacle)))
                .then(format!(" {lies}.")),
            Some(_) => Line::plain(format!("Something that you will need {lies}.")),
            None => Line::plain(format!("You carry all that you need to reach a treasure. It {lies}.")),
        }
    }

    fn whereabouts(&self, errand: &Errand) -> Line {
        let world = self.world();
        let line =
            Line::plain("Look for ").and(prose::role(world, errand.item), the(world.item_name(errand.item)));
        match moves_in(&errand.actions) {
            0 => line.then(" in this room."),
            moves => {
                let place = prose::place(self.game(), errand.room);
                // A quoted description brings its own full stop.
                let stop =
                    if place.trim_end_matches('"').ends_with(char::is_alphanumeric) { "." } else { "" };
                line.then(format!(", {} away, at {place}{stop}", count(moves, "move")))
            }
        }
    }

    fn steps(&self, errand: &Errand) -> Line {
        let way = errand.actions.iter().take_while(|action| !matches!(action, Action::Answer(_)));
        let commands: Vec<_> = way.map(|&action| prose::command_for(self.world(), action)).collect();
        let line = Line::plain("Type: ").and(Role::Command, commands.join(". "));
        if commands.len() < errand.actions.len() {
            line.and(Role::Aside, " (Then win the game there.)")
        } else {
            line
        }
    }
}
