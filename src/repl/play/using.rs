//! `use`, `wait`, and the many verbs that a player tries although carrying a thing is enough.

use super::miss::NOTHING;
use super::naming::{as_choices, folded_names};
use super::{Play, scene};
use crate::game::Action;
use crate::repl::command::{Outcome, Turn, refuse};
use crate::text::{Line, Role};
use crate::world::rules::Thing;
use crate::world::{ItemId, Kind, ObstacleId};

impl Play {
    pub(super) fn use_something(&mut self, turn: &mut Turn) -> Outcome {
        if turn.verb == "use"
            && let Some(action) = self.caught_out_of_reach(&mut turn.words, "use", Action::Use, |_| false)
        {
            return self.act(action, turn);
        }
        if ["use", "eat", "drink", "apply", "heal"].contains(&turn.verb)
            && let Some(item) = self.healing_item(turn)
        {
            if !self.game().state().carries(self.world(), item) {
                self.act(Action::Take(item), turn)?;
                if !self.is_carried(item) {
                    return Ok(());
                }
            }
            return self.act(Action::Use(item), turn);
        }
        let typed = self.rest_of_command(&mut turn.words).to_lowercase();
        match (turn.verb, typed.as_str()) {
            ("show", "map") => return self.map(turn),
            ("show", "inventory") => return self.inventory(turn),
            ("show", "exits") => return self.exits(turn),
            ("show", "score") => return self.score(turn),
            ("put", _) if typed.ends_with(" down") => {
                return self.drop(&mut turn.handed_to("drop", &typed));
            }
            ("heal", _) => return refuse("You have nothing that heals."),
            _ if !self.has_rules() && self.show_close_up(&typed, false, turn) => return Ok(()),
            ("eat" | "drink", _) if !self.has_rules() && self.game().health().is_some() => {
                return refuse("You have nothing like that which would do you good.");
            }
            ("play", _)
                if self.obstacles_in_view().any(|(_, it)| self.world().obstacle(it).challenge.is_some()) =>
            {
                return self.attempt(turn);
            }
            ("use", "") if self.has_rules() => return refuse("Say what to use, as in `use key`."),
            _ if self.has_rules() => {
                let refusal = self.near_miss(&format!("{} {typed}", turn.verb));
                return Err(refusal.unwrap_or_else(|| Line::plain(NOTHING).into()));
            }
            ("play" | "buy", _) => return refuse("Nobody is offering that here."),
            _ => {}
        }
        let stays_put =
            |&(_, obstacle): &(_, ObstacleId)| self.world().obstacle(obstacle).kind != Kind::Patrol;
        let advice = match self.obstacles_in_view().filter(stays_put).find_map(|(direction, _)| direction) {
            Some(direction) => format!("If you have what it takes, just go `{direction}`."),
            None => "Just `take` what looks useful, and walk on.".into(),
        };
        let verb = turn.verb;
        turn.say(Line::advice(
            Role::Plain,
            format!(
                "There is no need to {verb} anything: a thing does its work as long as you carry it. {advice}"
            ),
        ));
        Ok(())
    }

    /// Takes the next words if they name an item in reach that gives health.
    fn healing_item(&mut self, turn: &mut Turn) -> Option<ItemId> {
        let world = self.game().world().clone();
        let heals = |item: ItemId| world.heals(item).is_some();
        let in_reach: Vec<_> = self.game().inventory().chain(self.game().items_here()).collect();
        if turn.verb == "heal" {
            return in_reach.into_iter().find(|&item| heals(item));
        }
        let (words, unfinished) = (turn.words, self.unfinished.take());
        let found = self.named(turn, &as_choices(&folded_names(&world, in_reach)));
        self.unfinished = unfinished;
        match found {
            Ok(Thing::Item(item)) if heals(item) => Some(item),
            _ => {
                turn.words = words;
                None
            }
        }
    }

    pub(super) fn talk(&mut self, turn: &mut Turn) -> Outcome {
        let classic = "Talk will not get you far here. What you carry might.";
        self.close_up_or(if self.has_rules() { "There is no answer." } else { classic }, turn)
    }

    pub(super) fn dabble(&mut self, turn: &mut Turn) -> Outcome {
        self.close_up_or("Nothing comes of it.", turn)
    }

    fn close_up_or(&mut self, otherwise: &str, turn: &mut Turn) -> Outcome {
        let typed = self.rest_of_command(&mut turn.words).to_lowercase();
        if turn.verb != "listen"
            && let Some(refusal) = self.near_miss(&format!("{} {typed}", turn.verb))
        {
            return Err(refusal);
        }
        if !self.show_close_up(&typed, true, turn) {
            turn.say(Line::plain(otherwise));
        }
        Ok(())
    }

    pub(super) fn wait(&mut self, turn: &mut Turn) -> Outcome {
        // In a two-word game turns often pass unasked, so the event itself is not told.
        if self.world().rules().vocabulary.is_some() && !self.game().is_over() {
            turn.reply.lines.push(Line::plain("Time passes."));
        }
        self.act(Action::Wait, turn)
    }

    /// Takes no time, so the patrols stay where they are.
    pub(super) fn listen(&mut self, turn: &mut Turn) -> Outcome {
        let heard: Vec<_> = scene::patrols(self.game()).collect();
        if heard.is_empty() {
            return self.close_up_or("You hear nothing coming.", turn);
        }
        turn.reply.lines.extend(heard);
        Ok(())
    }
}
