//! `hint`: a nudge, then the place, then the steps.

use super::{Play, prose};
use crate::check::more_budget;
use crate::game::{Action, Event, command_for, moves_in};
use crate::prove::{Aim, Errand, Hint, hint, needs_luck};
use crate::repl::command::{Outcome, Turn};
use crate::text::english::{count, the};
use crate::text::{Line, Role};
use crate::world::rules::Phrase;
use crate::world::{Kind, ObstacleId};

#[derive(Clone, Default)]
pub(super) struct Progress {
    /// How many hints have been given toward one aim.
    given: Option<(Aim, usize)>,
    last: Option<Errand>,
    /// The obstacles that have stopped the player and have not been passed since, the latest last.
    pub on_mind: Vec<ObstacleId>,
}

impl Progress {
    pub fn notice(&mut self, event: Event) {
        if let Event::Stopped(obstacle) | Event::Unlocked(obstacle) | Event::Overcame(obstacle) = event {
            self.on_mind.retain(|&other| other != obstacle);
        }
        if let Event::Stopped(obstacle) = event {
            self.on_mind.push(obstacle);
            self.last = None;
        }
    }
}

impl Play {
    pub(super) fn hint(&mut self, turn: &mut Turn) -> Outcome {
        if self.game().is_lost() {
            return Err(prose::lost(self.game()).into());
        }
        if self.game().is_won() {
            turn.remark("The game is won, so there is nothing left to do.");
            return Ok(());
        }
        let mut budget = turn.host.budget();
        match hint(self.game(), &self.hints.on_mind, self.hints.last.as_ref(), &mut budget) {
            Hint::Next(errand) => {
                let given = self.hints.given.filter(|&(aim, _)| aim == errand.aim).map_or(0, |(_, given)| given);
                self.hints.given = Some((errand.aim, given + 1));
                match given {
                    0 => turn.say(self.nudge(&errand).and(Role::Aside, " (Ask again for the place.)")),
                    1 => turn.say(self.whereabouts(&errand).and(Role::Aside, " (Ask again for the steps.)")),
                    _ => turn.say(self.steps(&errand)),
                }
                if self.hints.last.is_none() && needs_luck(&errand.plan) {
                    turn.remark("The only win that was found needs other luck than this world's seed gives, so the hints may not take you all the way.");
                }
                self.hints.last = Some(errand);
            }
            Hint::Stuck { winnable_after: Some(actions) } => {
                let turns = self.timeline.turns_since(actions);
                let stuck = format!("You are stuck: the game can no longer be won from here. It still could be {} ago: type `undo {turns}`.", count(turns, "turn"));
                turn.say(Line::advice(Role::Warning, stuck));
            }
            Hint::Stuck { .. } if self.world().rules().is_win_unmarked() => turn.remark("Nothing says which ending of this game is the win. `wend solve` lists them, and `wend play --ending WORDS` chooses one."),
            Hint::Stuck { .. } if self.world().treasures().len() == 0 && !self.world().rules().can_win => turn.remark("This world has no treasure, so there is nothing to do but look round."),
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
        let is_known =
            |obstacle| has_seen(world.obstacle(obstacle).room) || self.hints.on_mind.contains(&obstacle);
        let with = |opening: &str, obstacle| {
            Line::plain(opening).and(Role::Obstacle, the(world.obstacle_description(obstacle)))
        };
        match (errand.aim, errand.toward) {
            (Aim::Apply(rule, _), _) => match &world.written(rule).hint {
                Some(nudge) => Line::plain(nudge),
                None => Line::plain(format!("The next thing to do {lies}.")),
            },
            (Aim::Leave(_), _) => Line::plain("Something that you carry is best put down, for now."),
            (Aim::Reach(_), _) => Line::plain(format!("All is ready. The end {lies}.")),
            (Aim::Pass(obstacle), _) => with("You are ready for ", obstacle).then(". Go back there."),
            (Aim::Fetch(_, user), Some(obstacle)) if user != errand.toward => {
                with("Something else must come before ", obstacle)
                    .then(format!(". What you need first {lies}."))
            }
            (Aim::Fetch(_, Some(user)), _) if is_known(user) => match world.obstacle(user).kind {
                Kind::Darkness => Line::plain(format!("A light for the dark {lies}.")),
                _ => with("What you need for ", user).then(format!(" {lies}.")),
            },
            (Aim::Fetch(..), _) => Line::plain(format!("Something that you will need {lies}.")),
            (Aim::Heal(_), _) => Line::plain(format!("Something that is good for your health {lies}.")),
            (Aim::Collect(_), Some(obstacle)) => {
                with("On the way to what you need for ", obstacle).then(format!(" is a treasure. It {lies}."))
            }
            (Aim::Collect(_), None) => {
                Line::plain(format!("You carry all that you need to reach a treasure. It {lies}."))
            }
        }
    }

    fn whereabouts(&self, errand: &Errand) -> Line {
        let world = self.world();
        let line = match errand.aim {
            Aim::Fetch(item, _) | Aim::Heal(item) | Aim::Collect(item) => {
                prose::about_the(world, "Look for ", item)
            }
            Aim::Pass(obstacle) => {
                Line::plain("Go to ").and(Role::Obstacle, the(world.obstacle_description(obstacle)))
            }
            Aim::Apply(rule, action) => {
                let mut phrases = world.rules()[rule].phrases.iter();
                let phrase = phrases.find(|phrase| Some(phrase.trigger) == action.trigger());
                let things: Vec<_> = phrase
                    .into_iter()
                    .flat_map(Phrase::things)
                    .map(|thing| (Role::Item, the(thing.name(world))))
                    .collect();
                if things.is_empty() {
                    Line::plain("There is something to do")
                } else {
                    Line::plain("Think about ").list(things, "and")
                }
            }
            Aim::Leave(item) => prose::about_the(world, "Leave ", item),
            Aim::Reach(_) => Line::plain("The end is"),
        };
        // The phrase itself is no part of the way there.
        let is_done_there = matches!(errand.aim, Aim::Apply(..));
        match moves_in(&errand.actions[..errand.actions.len() - usize::from(is_done_there)]) {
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
        let commands: Vec<_> = way.map(|&action| command_for(self.world(), action)).collect();
        let line = Line::plain("Type: ").and(Role::Command, commands.join(". "));
        if commands.len() < errand.actions.len() {
            line.and(Role::Aside, " (Then win the game there.)")
        } else {
            line
        }
    }
}
