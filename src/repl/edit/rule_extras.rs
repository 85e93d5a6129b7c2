//! Edits to what rules work with: counters, verbs, a capacity, and items that are fixed or start in no room.

use super::Edit;
use super::naming::{parts, unless_none};
use super::thing_extras::{name_and_value, name_and_words};
use crate::editor::{entry, entry_mut};
use crate::repl::command::{Outcome, Turn, refuse};
use crate::text::Line;
use crate::text::english::count;
use crate::world::name::fold;
use crate::world::rules::{CounterExtras, MOST_COUNT, syntax};

impl Edit {
    pub(super) fn counter(&mut self, turn: &mut Turn) -> Outcome {
        let form = format!(
            "Give its name and its highest value, up to {MOST_COUNT}, as in `counter turns | 5`. A value to start from may follow: `| 2`."
        );
        let parts = parts(turn.words.take_rest());
        let (name, max, start) = match &parts[..] {
            [name, max] => (name, max, "0"),
            [name, max, start] => (name, max, start.as_str()),
            _ => return refuse(form),
        };
        let counter = match (unless_none(max, &form)?.map(str::parse), start.parse()) {
            (None, _) => None,
            (Some(Ok(max)), Ok(start)) if start <= max && max <= MOST_COUNT => {
                Some(CounterExtras { max, start, min: 0 })
            }
            _ => return refuse(form),
        };
        if !syntax::is_plain_name(name) || name.contains('!') || fold(name) == "health" {
            return refuse(
                "Name it in plain words, other than \"health\", and without \"is\", \"to\" or a leading \"not\".",
            );
        }
        let planned = self.plan(|outline, _| {
            let counters = &mut outline.extras.counters;
            let Some(counter) = counter else {
                let removed = entry(counters, name).and_then(|index| counters.shift_remove_index(index));
                return removed.map_or_else(
                    || refuse("There is no such counter. `flags` lists them."),
                    |(name, _)| Ok(format!("The counter \"{name}\" is gone.")),
                );
            };
            let entry = entry_mut(counters, name);
            *entry = CounterExtras { min: entry.min, ..counter };
            let said = format!(
                "The counter \"{name}\" starts at {}, and stays from {} to {}.",
                entry.start, entry.min, entry.max
            );
            Ok(said)
        })?;
        self.apply(planned, turn)
    }

    /// `rename flag` and `rename counter`, from after that word.
    pub(super) fn rename_variable(&mut self, kind: &str, typed: &str, turn: &mut Turn) -> Outcome {
        let [old, new] = &parts(typed)[..] else {
            return refuse(format!(
                "Give the old name and the new, as in `rename {kind} OLD | NEW`. `flags` lists them."
            ));
        };
        let planned = self.plan(|outline, _| {
            let renamed = if kind == "flag" {
                outline.rename_flag(old, new).map(drop)
            } else {
                outline.rename_counter(old, new)
            };
            renamed.map_err(Line::plain)?;
            Ok(format!("The {kind} is now \"{new}\", wherever it is named."))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn verb(&mut self, turn: &mut Turn) -> Outcome {
        let (verb, words) = name_and_words(
            turn,
            "Give a verb of your rules and other ways to say it, as in `verb rub | polish, shine`.",
        )?;
        let planned = self.plan(|outline, _| {
            let said = format!("A player has {} to say \"{verb}\".", count(words.len(), "other way"));
            *entry_mut(&mut outline.extras.verbs, &verb) = words;
            outline.extras.verbs.retain(|_, words| !words.is_empty());
            Ok(said)
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn capacity(&mut self, turn: &mut Turn) -> Outcome {
        const FORM: &str =
            "Say how many things a player can hold, as in `capacity 4`, or say `capacity none`.";
        let Ok(capacity) = unless_none(turn.words.take_rest(), FORM)?.map(str::parse::<u32>).transpose()
        else {
            return refuse(FORM);
        };
        let planned = self.plan(|outline, _| {
            outline.extras.capacity = capacity;
            let most = capacity.map_or("any number of things".into(), |most| count(most as usize, "thing"));
            Ok(format!("A player can hold {most}."))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn fixed(&mut self, turn: &mut Turn) -> Outcome {
        let (name, is_fixed) = match &parts(turn.words.take_rest())[..] {
            [name] if !name.is_empty() => (name.clone(), true),
            [name, no] if no.eq_ignore_ascii_case("none") => (name.clone(), false),
            _ => {
                return refuse(
                    "Name an item, as in `fixed lever`. `fixed lever | none` lets it be taken again.",
                );
            }
        };
        self.change_item(&name, turn, |item| {
            item.fixed = is_fixed;
            if is_fixed { "is fixed: it is seen, but never taken" } else { "can be taken" }.into()
        })
    }

    pub(super) fn shown(&mut self, turn: &mut Turn) -> Outcome {
        let (name, shown) = name_and_value(
            turn,
            "Name an item and what a player sees it called, as in `shown false coin | a coin`.",
        )?;
        self.change_item(&name, turn, |item| {
            item.shown = shown;
            item.shown
                .as_ref()
                .map_or("is shown by its own name".into(), |shown| format!("is shown as \"{shown}\""))
        })
    }
}
