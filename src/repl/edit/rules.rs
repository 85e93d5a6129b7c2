//! Adding, changing, moving and removing rules.

use super::naming::parts;
use super::rule_listing::rule_lines;
use super::{Edit, rule_text};
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::fit::has_words;
use crate::repl::words::Words;
use crate::text::english::{capitalized, count};
use crate::text::{Line, Role, clipped};
use crate::world::name::fold;
use crate::world::rules::{Lexicon, Misfit, RuleExtras};
use crate::world::{RoomId, RuleId, World};

pub(super) const ON_A_LINE: &str =
    "Give its parts, as in `rule on pull [lever] | if not gate open | say Clunk. | do set gate open`.";

impl Edit {
    pub(super) fn rule(&mut self, turn: &mut Turn) -> Outcome {
        self.here()?;
        match (turn.words.take_rest(), self.unfinished_rule.clone()) {
            ("", None) => self.ask_for_rule(RuleExtras::default(), turn),
            ("", Some(unfinished)) => {
                let on_answer = |edit: &mut Self, typed: &str, turn: &mut Turn| {
                    edit.unfinished_rule = None;
                    edit.rule(&mut turn.handed_to("rule", typed))
                };
                self.ask_with_words(turn, "rule ", &unfinished, ON_A_LINE, Box::new(on_answer))?;
                turn.remark("This one was left unfinished. Mend it, or clear the line to begin another.");
                Ok(())
            }
            (typed, _) => self.write_rule(typed, turn),
        }
    }

    /// `typed` is the parts of a new rule, or the number of an old one and the parts to change.
    pub(super) fn write_rule(&mut self, typed: &str, turn: &mut Turn) -> Outcome {
        let (number, text) = typed.split_at(typed.find(|c: char| !c.is_ascii_digit()).unwrap_or(typed.len()));
        let old = (!number.is_empty()).then(|| self.rule_called(number)).transpose()?;
        if let Some(index) = old.filter(|_| text.trim_matches([' ', '|']).is_empty()) {
            return self.put_rule_up(index, None, turn);
        }
        let outcome = self.amend_rule(old, text, turn);
        self.unfinished_rule = outcome.is_err().then(|| typed.to_owned());
        outcome.map_err(|Refusal(mut lines)| {
            let reminder = || Line::advice(Role::Aside, "It is kept: `rule` puts it up to be mended.");
            lines.extend(turn.host.is_interactive.then(reminder));
            Refusal(lines)
        })?;
        turn.reply.on_one_line = Some(vec![format!("rule {typed}")]);
        Ok(())
    }

    /// `change rule 3`, from after the word `rule`.
    pub(super) fn change_rule(&mut self, typed: &str, turn: &mut Turn) -> Outcome {
        let (name, rest) = typed.split_once('|').unwrap_or((typed, ""));
        self.write_rule(&format!("{} | {}", self.rule_called(name)? + 1, rest.trim()), turn)
    }

    fn amend_rule(&mut self, old: Option<usize>, text: &str, turn: &mut Turn) -> Outcome {
        let rules = &self.world().extras().rules;
        let (index, mut rule) =
            old.map_or((rules.len(), RuleExtras::default()), |old| (old, rules[old].clone()));
        rule_text::amend(&mut rule, text, &self.player_is_here()?)?;
        if !old.is_some_and(|old| rules[old].differs_only_in_prose(&rule)) {
            self.vet(&rule)?;
        }
        if rule.say.is_none() && rule.effects.is_empty() {
            return refuse("A rule needs something to `say` or to `do`.");
        }
        let planned = self.plan(|outline, _| {
            match old {
                Some(old) => outline.extras.rules[old] = rule,
                None => outline.extras.rules.push(rule),
            }
            Ok(format!("Rule {} is {}.", index + 1, if old.is_some() { "changed" } else { "made" }))
        })?;
        let (lines, place) =
            (rule_lines(&planned.proposal.document().world, RuleId::new(index)), turn.reply.lines.len());
        self.apply(planned, turn)?;
        // Under the sentence, and above the findings.
        turn.reply.lines.splice(place + 1..place + 1, lines);
        Ok(())
    }

    /// The whole rule is put up as a line, so a key that is deleted from it goes.
    fn put_rule_up(&mut self, index: usize, attempt: Option<&str>, turn: &mut Turn) -> Outcome {
        let (old, number) = (self.world().extras().rules[index].clone(), index + 1);
        let initial = attempt.map_or_else(|| rule_text::spell(&old), str::to_owned);
        let on_answer = move |edit: &mut Self, typed: &str, turn: &mut Turn| {
            if typed.is_empty() {
                return refuse(format!("It is left as it was. `remove rule {number}` removes it."));
            }
            let mut new = RuleExtras::default();
            let read =
                rule_text::amend(&mut new, typed, &edit.player_is_here()?).and_then(|()| edit.vet(&new));
            if let Err(Refusal(lines)) = read {
                turn.reply.lines.extend(lines);
                edit.unfinished_rule = Some(format!("{number} | {typed}"));
                return edit.put_rule_up(index, Some(typed), turn);
            }
            edit.write_rule(&format!("{number} | {typed}{}", rule_text::removals(&old, &new)), turn)
        };
        let instead = format!("Give the parts to change, as in `rule {number} | say Clunk.`");
        self.ask_with_words(turn, &format!("rule {number}: "), &initial, &instead, Box::new(on_answer))
    }

    /// `move rule 5 to 2`, from after the word `rule`.
    pub(super) fn move_rule(&mut self, typed: &str, turn: &mut Turn) -> Outcome {
        let Some((from, to)) = typed.rsplit_once(" to ") else {
            return refuse("Say which rule, and the number that it is to have, as in `move rule 5 to 2`.");
        };
        let (from, to) = (self.rule_called(from)?, self.rule_called(to)?);
        let planned = self.plan(|outline, _| {
            let rule = outline.extras.rules.remove(from);
            outline.extras.rules.insert(to, rule);
            Ok(format!("Rule {} is now rule {}.", from + 1, to + 1))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn remove_rule(&mut self, typed: &str, turn: &mut Turn) -> Outcome {
        let index = self.rule_called(typed)?;
        let planned = self.plan(|outline, _| {
            outline.extras.rules.remove(index);
            let rest = if index < outline.extras.rules.len() {
                " Those after it have each moved up by one."
            } else {
                ""
            };
            Ok(format!("Rule {} is gone.{rest}", index + 1))
        })?;
        self.apply(planned, turn)
    }

    /// What follows a word such as `rule` in `remove rule 3`, unless the line names a thing that begins so.
    pub(super) fn after_word<'t>(&self, word: &str, mut words: Words<'t>) -> Option<&'t str> {
        let (world, typed) = (self.world(), fold(&parts(words.rest())[0]));
        if !words.skip(word) || words.rest().is_empty() || words.rest().starts_with('|') {
            return None;
        }
        let items = world.items_and_treasures().map(|item| world.item_name(item));
        let obstacles = world.all_obstacles().map(|obstacle| world.obstacle_description(obstacle));
        let name = typed.rsplit_once(" to ").map_or(&*typed, |(name, _)| name);
        let is_a_thing = items.chain(obstacles).any(|thing| has_words(thing, name));
        (!is_a_thing).then(|| words.rest())
    }

    /// By its number from 1, or by its name.
    fn rule_called(&self, typed: &str) -> Result<usize, Refusal> {
        let (rules, typed) = (&self.world().extras().rules, typed.trim());
        let by_number = typed.parse::<usize>().ok().filter(|number| (1..=rules.len()).contains(number));
        let is_so_named =
            |rule: &RuleExtras| rule.name.as_deref().is_some_and(|name| fold(name) == fold(typed));
        by_number.map(|number| number - 1).or_else(|| rules.iter().position(is_so_named)).ok_or_else(|| {
            let (typed, all) = (clipped(typed, 40), count(rules.len(), "rule"));
            Line::plain(format!("There is no rule \"{typed}\". The world has {all}.")).into()
        })
    }

    /// Refuses with every fault in the rule.
    pub(super) fn vet(&self, rule: &RuleExtras) -> Outcome {
        let lines: Vec<_> = self.world().misfits_in(rule).iter().map(misfit_line).collect();
        if lines.is_empty() { Ok(()) } else { Err(Refusal(lines)) }
    }

    pub(super) fn vet_conditions(&self, conditions: &[String]) -> Outcome {
        self.vet(&RuleExtras { conditions: conditions.to_vec(), ..RuleExtras::default() })
    }

    pub(super) fn player_is_here(&self) -> Result<String, Refusal> {
        Ok(format!(
            "player is in {}",
            room_in_a_rule(self.world(), &Lexicon::new(self.world()), self.here()?)
        ))
    }
}

/// Its name, if that can mean no other room, or else its number.
pub(super) fn room_in_a_rule(world: &World, lexicon: &Lexicon, room: RoomId) -> String {
    let is_a_keyword = |name: &str| ["here", "player", "offstage"].contains(&&*name.to_lowercase());
    let name = world.room_name(room).filter(|name| lexicon.room(name) == Ok(room) && !is_a_keyword(name));
    name.map_or_else(|| world.number(room).to_string(), str::to_owned)
}

fn misfit_line(Misfit { message, help }: &Misfit) -> Line {
    let help = match help.as_str() {
        Misfit::NO_ITEM => "make it first: in a room, or offstage if a rule is to bring it in",
        Misfit::NO_COUNTER => "make it first, as with the command counter turns | 5",
        Misfit::NO_HEALTH => "give the player some first, as with the command health 5",
        Misfit::NO_CAPACITY => {
            "load counts what is carried only if there is a limit; set one first, as with the command capacity 4"
        }
        help => help,
    };
    let stop = if help.ends_with('?') { "" } else { "." };
    Line::plain(format!("{}. {}{stop}", capitalized(message), capitalized(help)))
}
