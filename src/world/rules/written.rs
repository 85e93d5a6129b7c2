//! Rules as their author spells them. The comments on these types are the descriptions in the schema.

use crate::world::extras::is_unset;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// When the player types this, and these things hold, say this and change that.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, expecting = "a rule's table")]
pub(crate) struct RuleExtras {
    /// For findings and coverage.
    #[serde(skip_serializing_if = "is_unset")]
    pub name: Option<String>,
    /// What the player types, with things in square brackets. Without it, the rule is tried after every turn.
    #[serde(skip_serializing_if = "is_unset")]
    pub on: Option<Phrases>,
    /// All of these must hold.
    #[serde(rename = "if", skip_serializing_if = "is_unset")]
    pub conditions: Vec<String>,
    #[serde(skip_serializing_if = "is_unset")]
    pub say: Option<String>,
    /// They apply in order.
    #[serde(rename = "do", skip_serializing_if = "is_unset")]
    pub effects: Vec<String>,
    /// The standard command goes first, and the rule fires only if that was a turn.
    #[serde(skip_serializing_if = "is_unset")]
    pub after: bool,
    /// It has no `on`, and is tried only when the nearest earlier rule without this key has just fired.
    #[serde(skip_serializing_if = "is_unset")]
    pub follows: bool,
    /// It fires once in a game.
    #[serde(skip_serializing_if = "is_unset")]
    pub once: bool,
    /// It fires so many times in 100.
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(range(max = 100))]
    pub chance: Option<u32>,
    /// Completion and buttons never offer it.
    #[serde(skip_serializing_if = "is_unset")]
    pub secret: bool,
    /// A dead end that begins here is meant.
    #[serde(skip_serializing_if = "is_unset")]
    pub risky: bool,
    /// Scored the first time that it fires.
    #[serde(skip_serializing_if = "is_unset")]
    pub points: Option<u32>,
    /// The nudge that `hint` gives when this is the next thing to do.
    #[serde(skip_serializing_if = "is_unset")]
    pub hint: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "\"on\" is a phrase in quotation marks, or a list of them")]
pub(crate) enum Phrases {
    One(String),
    Several(Vec<String>),
}

impl RuleExtras {
    pub fn phrases(&self) -> &[String] {
        match &self.on {
            None => &[],
            Some(Phrases::One(phrase)) => std::slice::from_ref(phrase),
            Some(Phrases::Several(phrases)) => phrases,
        }
    }
}

/// A number from `min` to `max`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table such as { max = 3 }")]
pub(crate) struct CounterExtras {
    #[schemars(range(max = super::MOST_COUNT))]
    pub max: u32,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub start: u32,
    /// It is 0 unless given, and never more.
    #[serde(default, skip_serializing_if = "is_unset")]
    #[schemars(range(min = -(super::MOST_COUNT as i32), max = 0))]
    pub min: i32,
}

impl CounterExtras {
    /// A value as play has it, counted from `min`.
    pub fn shifted(&self, value: u32) -> u32 {
        value.saturating_add(self.min.unsigned_abs())
    }
}

/// That these never all hold at once, between turns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table with an \"if\"")]
pub(crate) struct Claim {
    #[serde(rename = "if")]
    pub conditions: Vec<String>,
}

/// A text that is shown only while its conditions hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table such as { if = [\"gate open\"], say = \"It is open.\" }")]
pub(crate) struct Variant {
    #[serde(rename = "if", default, skip_serializing_if = "is_unset")]
    pub conditions: Vec<String>,
    pub say: String,
}
