//! Turns each group of action lines into a rule and its followers.

use super::clauses::counter;
use super::database::{DARK, Database};
use super::lines::{Deed, Group, Line, Test};
use super::names::Names;
use super::words::Dictionary;
use crate::text::on_one_line;
use crate::world::rules::{CounterExtras, Phrases, RuleExtras};
use indexmap::IndexMap;
use std::collections::BTreeSet;

/// A counter that is added to stops here, unless the game names a higher number.
const MOST_COUNTED: usize = 999;

pub(super) struct Rulebook<'a> {
    pub(super) database: &'a Database,
    pub(super) names: &'a Names,
    /// Each with the offset of the line that it comes from.
    pub rules: Vec<(RuleExtras, usize)>,
    pub counters: IndexMap<String, CounterExtras>,
    /// When a room is dark, if it ever is.
    pub darkness: Option<Vec<String>>,
    /// Of the line that is being turned into rules.
    offset: usize,
    /// Whether the latest rule fires whenever its group does, so that more can be added to it.
    is_certain: bool,
}

impl<'a> Rulebook<'a> {
    pub fn new(database: &'a Database, dictionary: &Dictionary, names: &'a Names, groups: &[Group]) -> Self {
        let counters = counters(groups);
        let mut book = Self {
            database,
            names,
            rules: Vec::new(),
            counters,
            darkness: None,
            offset: 0,
            is_certain: true,
        };
        book.add_lamp(groups);
        groups.iter().for_each(|group| book.add_group(group));
        book.offset = 0;
        book.add_further_nouns(dictionary);
        book.add_missing_exits(groups);
        book
    }

    fn add_group(&mut self, group: &Group) {
        let (first, sequels) = (&group.lines[0], &group.lines[1..]);
        let Some(conditions) = self.names.conditions(&first.tests) else { return };
        let name = Some(on_one_line(&first.comment).to_lowercase())
            .filter(|name| name.contains(char::is_alphabetic));
        let on = match &group.phrases[..] {
            [] => None,
            [phrase] => Some(Phrases::One(phrase.clone())),
            phrases => Some(Phrases::Several(phrases.into())),
        };
        let chance = (group.chance < 100).then_some(group.chance as u32);
        let leader = self.rules.len();
        self.offset = first.offset;
        self.add(RuleExtras { name, on, conditions, chance, ..RuleExtras::default() });

        // A game looks to bring its window up to date. wend tells of changes anyway, so only a mere look is kept.
        let is_a_remark = |deed: &Deed| matches!(deed, Deed::Message(_) | Deed::SayNoun | Deed::Look);
        let may_look =
            !group.phrases.is_empty() && group.lines.iter().flat_map(|line| &line.deeds).all(is_a_remark);
        self.add_deeds(first, &[], may_look);
        for line in sequels {
            let Some(conditions) = self.names.conditions(&line.tests) else { continue };
            self.offset = line.offset;
            if !conditions.is_empty() || !self.is_certain {
                self.add_follower(conditions.clone());
            }
            self.add_deeds(line, &conditions, may_look);
        }

        let is_idle = |rule: &RuleExtras| rule.say.is_none() && rule.effects.is_empty();
        let mut followers = self.rules.split_off(leader + 1);
        followers.retain(|(rule, _)| !is_idle(rule));
        if followers.is_empty() {
            self.rules.pop_if(|(rule, _)| is_idle(rule) && rule.on.is_none());
        }
        self.rules.extend(followers);
        let last_text = self.rules[leader..].iter_mut().rev().find_map(|(rule, _)| rule.say.as_mut());
        last_text.into_iter().for_each(close_sentence);
    }

    /// `conditions` are those of a sequel.
    fn add_deeds(&mut self, line: &Line, conditions: &[String], may_look: bool) {
        // A line that needs several rules must not test again what its own deeds may have changed.
        let is_in_parts = line.deeds.iter().skip(1).any(|deed| matches!(deed, Deed::SayCounter(_)))
            && line.deeds.iter().any(|&deed| changes_a_counter(deed))
            || line.deeds.contains(&Deed::Score);
        let guard = Vec::from_iter((is_in_parts && !conditions.is_empty()).then(|| "going on".to_owned()));
        self.latest().effects.extend(guard.iter().map(|flag| format!("set {flag}")));
        for &deed in &line.deeds {
            match deed {
                Deed::Message(message) => self.say(&self.database.messages[message]),
                Deed::SayNoun => self.say("{noun}"),
                Deed::SayCounter(number) => {
                    let is_changed = |effect: &String| effect.contains("counter");
                    if self.latest().effects.iter().any(is_changed) {
                        self.add_follower(guard.clone());
                    }
                    self.say(&format!("{{{}}}", counter(number)));
                }
                Deed::Look if !may_look => {}
                Deed::Die => {
                    self.say("I am dead.");
                    self.perform(&[
                        Deed::SetFlag(DARK, false),
                        Deed::MovePlayer(self.database.rooms.len() - 1),
                    ]);
                }
                Deed::RefillLamp => self.refill_lamp(),
                Deed::Score => self.add_score(&guard),
                _ => self.perform(&[deed]),
            }
            if deed == Deed::End {
                return;
            }
        }
        self.latest().effects.extend(guard.iter().map(|flag| format!("clear {flag}")));
    }

    pub(super) fn add(&mut self, rule: RuleExtras) {
        self.is_certain = !rule.follows || rule.conditions.is_empty();
        self.rules.push((rule, self.offset));
    }

    pub(super) fn add_follower(&mut self, conditions: Vec<String>) {
        self.add(RuleExtras { follows: true, conditions, ..RuleExtras::default() });
    }

    pub(super) fn latest(&mut self) -> &mut RuleExtras {
        &mut self.rules.last_mut().expect("a rule is begun before it is filled").0
    }

    pub(super) fn perform(&mut self, deeds: &[Deed]) {
        let names = self.names;
        self.latest().effects.extend(deeds.iter().filter_map(|&deed| names.effect(deed)));
    }

    /// To save memory, games make one sentence of several messages. Only a capital shows where a new one begins.
    pub(super) fn say(&mut self, message: &str) {
        const OPEN_ENDS: [&str; 16] = [
            "i'm", "see", "a", "an", "the", "is", "it's", "to", "of", "by", "in", "on", "and", "says",
            "with", "my",
        ];
        let paragraphs =
            Vec::from_iter(crate::text::paragraphs(message).iter().map(|text| on_one_line(text)));
        if paragraphs.is_empty() {
            return;
        }
        let text = self.latest().say.get_or_insert_default();
        if let Some(last_word) = text.split_whitespace().last().map(str::to_lowercase) {
            if paragraphs[0].starts_with(char::is_uppercase) && !OPEN_ENDS.contains(&&*last_word)
                || last_word == "ok"
            {
                close_sentence(text);
            }
            text.push(' ');
        }
        *text += &paragraphs.join("\n\n");
    }
}

fn close_sentence(text: &mut String) {
    text.extend(text.ends_with(|c: char| c.is_alphanumeric() || c == '}').then_some('.'));
}

fn changes_a_counter(deed: Deed) -> bool {
    matches!(deed, Deed::Assign(..) | Deed::Add(..) | Deed::Subtract(..) | Deed::SwapCounters(..))
}

/// Those that the game uses. They all have one range, so that any two can be swapped.
fn counters(groups: &[Group]) -> IndexMap<String, CounterExtras> {
    let (mut used, mut max) = (BTreeSet::new(), 0);
    for line in groups.iter().flat_map(|group| &group.lines) {
        let mut note = |counter, amount: usize| {
            used.insert(counter);
            max = amount.max(max);
        };
        for &(test, _) in &line.tests {
            if let Test::Compare(counter, _, amount) = test {
                note(counter, amount + 1);
            }
        }
        for &deed in &line.deeds {
            match deed {
                Deed::Assign(counter, amount) => note(counter, amount),
                Deed::Add(counter, amount) => note(counter, amount.max(MOST_COUNTED)),
                Deed::Subtract(counter, _) | Deed::SayCounter(counter) => note(counter, 0),
                Deed::SwapCounters(one, other) => {
                    [one, other].into_iter().for_each(|counter| note(counter, 0))
                }
                _ => {}
            }
        }
    }
    used.into_iter()
        .map(|number| (counter(number), CounterExtras { min: -1, max: max as u32, start: 0 }))
        .collect()
}
