//! Rules, flags and counters in words, and which rules belong to a room.

use super::{Edit, rule_text};
use crate::repl::command::{Outcome, Turn};
use crate::text::english::list;
use crate::text::{Line, Role, clipped};
use crate::world::name::fold_words;
use crate::world::rules::{Condition, Effect, Place, Rule, Test, Thing};
use crate::world::{RoomId, RuleId, World};

impl Edit {
    pub(super) fn list_rules(&mut self, turn: &mut Turn) -> Outcome {
        let (world, wanted) = (self.world(), fold_words(turn.words.take_rest()));
        let rules = match wanted.as_str() {
            "here" => rules_of(world, self.here()?),
            number if number.parse::<usize>().is_ok() => {
                all_rules(world).filter(|rule| (rule.index() + 1).to_string() == number).collect()
            }
            words => rules_with(world, words),
        };
        if rules.is_empty() {
            turn.remark("There is no such rule yet. `rule` makes one, and `help rules` shows how.");
        }
        turn.reply.lines.extend(rules.into_iter().flat_map(|rule| rule_lines(world, rule)));
        Ok(())
    }

    pub(super) fn list_flags(&mut self, turn: &mut Turn) -> Outcome {
        let (world, rules) = (self.world(), self.world().rules());
        for (id, flag) in rules.flags() {
            let numbers = |effect| {
                let having = rules.iter().filter(move |(_, rule)| rule.effects.contains(&effect));
                list(having.map(|(rule, _)| format!("rule {}", rule.index() + 1)), "and")
            };
            let uses = match (numbers(Effect::SetFlag(id, true)), numbers(Effect::SetFlag(id, false))) {
                (set, _) if set.is_empty() => "nothing sets it".into(),
                (set, cleared) if cleared.is_empty() => format!("set by {set}"),
                (set, cleared) => format!("set by {set}; cleared by {cleared}"),
            };
            turn.say(Line::plain(&flag.name).and(Role::Aside, format!(": {uses}")).hanging(2));
        }
        for (name, counter) in &world.extras().counters {
            let range = format!(": counts up to {}, from {}", counter.max, counter.start);
            turn.say(Line::plain(name).and(Role::Aside, range));
        }
        if turn.reply.lines.is_empty() {
            turn.remark("There are no flags or counters. A flag exists once a rule says `do set NAME`.");
        }
        Ok(())
    }
}

pub(super) fn all_rules(world: &World) -> impl Iterator<Item = RuleId> {
    world.rules().iter().map(|(rule, _)| rule)
}

/// Those in which some folded words occur.
pub(super) fn rules_with(world: &World, words: &str) -> Vec<RuleId> {
    all_rules(world)
        .filter(|&rule| fold_words(&rule_text::spell(world.written(rule))).contains(words))
        .collect()
}

/// Those that ask for the player to be there, or else name a thing that starts there.
pub(super) fn rules_of(world: &World, room: RoomId) -> Vec<RuleId> {
    let starts_there = |thing| match thing {
        Thing::Item(item) => world.first_place(item) == Place::Room(room),
        Thing::Obstacle(obstacle) => world.obstacle(obstacle).room == room,
        Thing::Scenery(own, _) => own == room,
    };
    let belongs = |rule: &Rule| {
        let asked = rule.conditions.iter().find_map(|condition| match *condition {
            Condition { test: Test::PlayerIn(asked), is_negated: false } => Some(asked),
            _ => None,
        });
        let names_a_thing_there = || rule.phrases.iter().flat_map(|phrase| phrase.things()).any(starts_there);
        asked.map_or_else(names_a_thing_there, |asked| asked == room)
    };
    world.rules().iter().filter(|(_, rule)| belongs(rule)).map(|(rule, _)| rule).collect()
}

/// What sets it off.
pub(super) fn heading(world: &World, rule: RuleId) -> String {
    match world.written(rule).phrases() {
        [] => "after every turn".into(),
        phrases => format!("on {}", phrases.join(", or ")),
    }
}

pub(super) fn rule_lines(world: &World, rule: RuleId) -> Vec<Line> {
    let (written, label) = (world.written(rule), |label: &str| super::listing::labelled(label));
    let mut lines =
        vec![label(&format!("rule {}", rule.index() + 1)).and(Role::Heading, heading(world, rule))];
    let mut options = Vec::new();
    for key in rule_text::KEYS {
        let values = rule_text::values(written, key);
        match key {
            "on" => {}
            "name" | "if" | "say" | "do" | "hint" => {
                lines.extend(values.iter().map(|value| label(&format!(" {key}")).then(clipped(value, 200))))
            }
            _ => options.extend(values.iter().map(|value| rule_text::part(key, value))),
        }
    }
    lines.extend((!options.is_empty()).then(|| label("").then(options.join(", "))));
    lines
}
