//! What the page's forms need of the rules, and of all that goes with them.

use super::rule_listing::{all_rules, heading, rules_of};
use super::vocabulary::{CONDITIONS, EFFECTS, PHRASES, Vocabulary};
use super::{Edit, rule_text};
use crate::world::RuleId;
use indexmap::IndexSet;
use serde::Serialize;
use std::collections::BTreeMap;

/// Each has a form on the page. The command line reaches the rest.
const MOST_SHOWN: usize = 200;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Rulebook"))]
pub(super) struct RulebookView {
    /// Those of the author's room come first.
    rules: Vec<RuleView>,
    rule_count: usize,
    /// The forms of a phrase, a condition and an effect, by the key that takes them.
    forms: BTreeMap<&'static str, &'static [&'static str]>,
    vocabulary: Vocabulary,
    carried: Vec<String>,
    offstage: Vec<String>,
    capacity: Option<u32>,
    /// Each with its highest value and its first.
    counters: Vec<(String, u32, u32)>,
    claims: Vec<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Rule"))]
struct RuleView {
    number: usize,
    heading: String,
    is_here: bool,
    /// For each key, the value of each of its parts in the command `rule`.
    parts: BTreeMap<&'static str, Vec<String>>,
}

impl Edit {
    pub(super) fn rulebook_view(&self) -> RulebookView {
        let (world, extras) = (self.world(), self.world().extras());
        let own: IndexSet<_> = self.here().map(|room| rules_of(world, room)).into_iter().flatten().collect();
        let view = |rule: RuleId| RuleView {
            number: rule.index() + 1,
            heading: heading(world, rule),
            is_here: own.contains(&rule),
            parts: rule_text::KEYS.map(|key| (key, rule_text::values(world.written(rule), key))).into(),
        };
        let others = all_rules(world).filter(|rule| !own.contains(rule));
        RulebookView {
            rules: own.iter().copied().chain(others).take(MOST_SHOWN).map(view).collect(),
            rule_count: extras.rules.len(),
            forms: [("on", PHRASES), ("if", CONDITIONS), ("do", EFFECTS)].into(),
            vocabulary: self.vocabulary(),
            carried: extras.carried.clone(),
            offstage: extras.offstage.clone(),
            capacity: extras.capacity,
            counters: extras.counters.iter().map(|(name, it)| (name.clone(), it.max, it.start)).collect(),
            claims: extras.never.iter().map(|claim| claim.conditions.clone()).collect(),
        }
    }
}
