//! Small edits to the rules that might mend a finding.

use super::candidates::{Change, Ideas};
use crate::interchange::Outline;
use crate::world::RuleId;
use crate::world::rules::{Effect, FlagId, Lexicon, Location};

/// Rules go by their index.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum RuleChange {
    /// Other words in the place of a flag's name.
    Flag(String, String),
    /// A rule takes an earlier place.
    Raise(usize, usize),
    NoEffect(usize, usize),
}

impl RuleChange {
    pub fn apply(&self, outline: &mut Outline) {
        match self {
            Self::Flag(old, new) => _ = outline.respell_flag(old, new),
            Self::Raise(from, to) => outline.extras.rules[*to..=*from].rotate_right(1),
            Self::NoEffect(rule, effect) => _ = outline.extras.rules[*rule].effects.remove(*effect),
        }
    }
}

impl Ideas<'_> {
    /// For a flag that no rule sets. The slip may be where it is tested, or where it should be set.
    pub fn correct_flag(&mut self, flag: FlagId) {
        let (name, rules) = (self.world.rules().flag_name(flag), self.world.rules());
        let condition = Lexicon::new(self.world).likely_condition(name);
        let either_way = rules.likely_flag(flag).into_iter().flat_map(|other| [(name, other), (other, name)]);
        for (old, new) in condition.iter().map(|condition| (name, &**condition)).chain(either_way) {
            let change = RuleChange::Flag(old.into(), new.into());
            self.add(format!("correct \"{old}\" to \"{new}\""), vec![Change::Rule(change)]);
        }
    }

    /// For a rule that an earlier one hides.
    pub fn raise(&mut self, rule: RuleId) {
        const MOST_PLACES: usize = 3;
        let rules = self.world.rules();
        let Some(phrase) = rules[rule].phrases.first() else { return };
        let rivals = rules.candidates(phrase.trigger).into_iter().filter(|&other| other < rule);
        for rival in rivals.rev().take(MOST_PLACES) {
            let words = format!("put rule {} before rule {}", rule.index() + 1, rival.index() + 1);
            self.add(words, vec![Change::Rule(RuleChange::Raise(rule.index(), rival.index()))]);
        }
    }

    /// For a rule that leads into a dead end: it might do without one of the effects that take something away.
    pub fn soften(&mut self, rule: RuleId) {
        let world = self.world;
        let effects = world.rules()[rule].effects.iter().zip(&world.written(rule).effects);
        for (index, (effect, text)) in effects.enumerate() {
            if !matches!(
                effect,
                Effect::End(_) | Effect::Overcome(_) | Effect::MoveItem(_, Location::Carried)
            ) {
                let words = format!("take \"{text}\" out of rule {}", rule.index() + 1);
                self.add(words, vec![Change::Rule(RuleChange::NoEffect(rule.index(), index))]);
            }
        }
    }
}
