//! The prover's reasons in a world with rules, in the author's own words.

use super::Wording;
use super::endings::last_words;
use crate::game::Action;
use crate::prove::{Need, Needer, Shortfall, Want};
use crate::text::clipped;
use crate::text::english::{list, the};
use crate::world::rules::{Condition, Location, Outcome, Place, Test};
use crate::world::{EndingId, RuleId};
use indexmap::IndexSet;

impl Wording<'_> {
    /// `rule 4 ("ring the bell")`.
    pub fn rule(self, rule: RuleId) -> String {
        let phrase = self.0.rules()[rule].phrases.first().map(|phrase| &phrase.spelling);
        match self.0.written(rule).name.as_ref().or(phrase) {
            Some(name) => format!("rule {} (\"{}\")", rule.index() + 1, clipped(name, 50)),
            None => format!("rule {}", rule.index() + 1),
        }
    }

    /// `the win "a quiet life"`, or `the loss by rule 7`.
    pub fn ending(self, ending: EndingId) -> String {
        let ending = self.0.rules().ending(ending);
        let kind = match ending.outcome {
            Outcome::Win => "win",
            Outcome::Loss => "loss",
            Outcome::Unmarked => "ending",
        };
        match &ending.name {
            Some(name) => format!("the {kind} \"{}\"", clipped(name, 50)),
            None => format!("the {kind} by {}", self.rule(ending.rules[0])),
        }
    }

    /// Each in quotation marks, by its name or else by what it says. Those that have neither are left out.
    pub fn ending_texts(self, endings: &[EndingId]) -> Vec<String> {
        let text = |&ending: &EndingId| {
            let ending = self.0.rules().ending(ending);
            ending.name.clone().unwrap_or_else(|| last_words(self.0, ending.rules[0]))
        };
        let texts = IndexSet::<_>::from_iter(endings.iter().map(text).filter(|text| !text.is_empty()));
        texts.into_iter().map(|text| format!("\"{}\"", clipped(&text, 200))).collect()
    }

    /// For a world that has unmarked endings.
    pub fn choice_of_endings(self) -> String {
        let unmarked = self.0.rules().endings().filter(|(_, ending)| ending.outcome == Outcome::Unmarked);
        let texts = self.ending_texts(&Vec::from_iter(unmarked.map(|(id, _)| id)));
        match texts.is_empty() {
            true => {
                "none of its endings says anything, so convert it, and change the right \"end\" to \"win\""
                    .into()
            }
            false => {
                format!("choose the win with --ending and some words from one of these: {}", texts.join("; "))
            }
        }
    }

    /// Why no play gets to a goal that was asked about.
    pub fn out_of_reach(self, shortfall: Option<&Shortfall>) -> String {
        match shortfall {
            Some(shortfall) => self.shortfall(shortfall, "that"),
            None => "every state that a player can reach was ruled out".into(),
        }
    }

    /// The last few links, since those before them only follow. `goal` is what to call the goal.
    pub fn shortfall(self, Shortfall(needs): &Shortfall, goal: &str) -> String {
        const MOST_LINKS: usize = 3;
        // A walk from room to room explains nothing, and nor does the taking of what is wanted.
        let is_telling = |index: usize| {
            let (need, before) = (&needs[index], index.checked_sub(1).map(|index| &needs[index]));
            let is_a_walk = matches!(need.by, Needer::WayInto(_)) && need.want.room().is_some();
            let is_a_take = before.is_some_and(|before| {
                before.by == need.by && before.want.item().is_some() && need.want.room().is_none()
            });
            !is_a_walk && !is_a_take
        };
        let telling: Vec<_> =
            (0..needs.len()).filter(|&index| is_telling(index)).map(|index| &needs[index]).collect();
        let mut links = Vec::new();
        for (index, need) in telling.iter().enumerate().skip(telling.len().saturating_sub(MOST_LINKS)) {
            let follows = index > 0 && !links.is_empty() && telling[index - 1].by == need.by;
            let needer = if follows { "that".into() } else { self.needer(need.by, goal) };
            links.push(format!("{needer} needs {}", self.want(need.want)));
        }
        format!("{}, and no play brings that about", links.join("; "))
    }

    /// Why an action is a dead end, and what would help.
    pub(super) fn loss(
        self,
        action: Action,
        doing: &str,
        shortfall: Option<&Shortfall>,
        too_soon_for: &[Condition],
    ) -> (String, String) {
        let first = too_soon_for.iter().take(2).map(|&condition| self.want(Want::Holds(condition)));
        let before =
            if too_soon_for.is_empty() { String::new() } else { format!(" before {}", list(first, "and")) };
        let cure = "refuse it until it is safe, or add a way to undo it; if it is meant, mark it risky";
        let Some(Shortfall(needs)) = shortfall else {
            let how = if before.is_empty() { "can be" } else { "is" };
            return (
                format!("{doing}{before} {how} a dead end: no play wins after it"),
                format!("`wend solve --dead-end` shows how; {cure}"),
            );
        };
        let lost = needs.iter().rfind(|need| need.want.room().is_none()).unwrap_or(&needs[0]);
        let is_alike = |need: &&Need| {
            need.want == lost.want || (need.want.item().is_some() && need.want.item() == lost.want.item())
        };
        let needer = self.needer(needs.iter().find(is_alike).unwrap_or(lost).by, "the win");
        let is_wanted_near = |want| {
            matches!(
                want,
                Want::Holds(Condition {
                    test: Test::Near(_) | Test::ItemAt(_, Location::Carried | Location::In(_)),
                    is_negated: false
                })
            )
        };
        let thing =
            lost.want.item().filter(|_| is_wanted_near(lost.want)).map(|item| the(self.0.item_name(item)));
        let why = match (thing, lost.place, lost.want) {
            (Some(_), _, _) if lost.want.item().map(Action::Drop) == Some(action) => {
                format!("it cannot be had again, and {needer} needs it")
            }
            (Some(thing), Some(Place::Offstage), _) => format!("{thing} is gone, and {needer} needs it"),
            (Some(thing), Some(Place::Room(room)), _) => {
                format!("{thing} is out of reach in {}, and {needer} needs it", self.room(room))
            }
            (Some(thing), None, _) => format!("{thing} is out of reach, and {needer} needs it"),
            (_, _, Want::Unspent(rule)) => {
                format!("{} fires only once, and is needed again", self.rule(rule))
            }
            (_, _, want) => match want.room() {
                Some(room) => format!(
                    "there is no way back to {}, and {needer} needs the player there",
                    self.room(room)
                ),
                None => {
                    format!("{needer} needs {}, and nothing can bring that about any more", self.want(want))
                }
            },
        };
        (format!("{doing}{before} is a dead end: {why}"), cure.into())
    }

    fn needer(self, needer: Needer, goal: &str) -> String {
        match needer {
            Needer::Goal => goal.into(),
            Needer::Rule(rule) => self.rule(rule),
            Needer::WayInto(room) => format!("the way into {}", self.room(room)),
        }
    }

    fn want(self, want: Want) -> String {
        match want {
            Want::Holds(condition) => format!("\"{}\"", clipped(&self.0.spell(condition), 80)),
            Want::Unspent(rule) => format!("{} not to have fired", self.rule(rule)),
        }
    }
}
