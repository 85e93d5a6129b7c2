//! A rule on one line: `on pull [lever] | if not gate open | say Clunk. | do set gate open | once`.

use super::naming::{escaped, parts, unless_none};
use crate::repl::command::{Refusal, refuse};
use crate::text::{Line, clipped, nearest, paragraphs};
use crate::world::rules::{Phrases, RuleExtras};

/// A rule's keys, in the order in which they are spelled.
pub(super) const KEYS: [&str; 13] = [
    "name", "on", "if", "say", "do", "after", "follows", "once", "chance", "secret", "risky", "points",
    "hint",
];
const SWITCHES: [&str; 5] = ["after", "follows", "once", "secret", "risky"];

/// Changes the keys that the text gives, and leaves the others. `here` is the condition that the word stands for.
pub(super) fn amend(rule: &mut RuleExtras, text: &str, here: &str) -> Result<(), Refusal> {
    let mut given: Vec<(&str, Vec<String>)> = Vec::new();
    for part in parts(text).iter().filter(|part| !part.is_empty()) {
        let (is_added, part) = part.strip_prefix('+').map_or((false, &**part), |rest| (true, rest.trim()));
        let (key, value) =
            if part.eq_ignore_ascii_case("here") { ("if", here) } else { key_and_value(part)? };
        let index = given.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
            given.push((key, if is_added { values(rule, key) } else { Vec::new() }));
            given.len() - 1
        });
        if SWITCHES.contains(&key) && value.is_empty() {
            given[index].1.push(String::new());
        } else {
            let value =
                unless_none(value, &format!("Something must follow `{key}`. `{key} none` removes it."))?;
            given[index].1.extend(value.map(str::to_owned));
        }
    }
    for (key, new) in given {
        // What is given as it was keeps its spelling in the file.
        if new != values(rule, key) {
            set(rule, key, new)?;
        }
    }
    Ok(())
}

/// The line from which [`amend`] would make this rule.
pub(super) fn spell(rule: &RuleExtras) -> String {
    let spell_key = |key| values(rule, key).into_iter().map(move |value| part(key, &value));
    Vec::from_iter(KEYS.into_iter().flat_map(spell_key)).join(" | ")
}

/// The parts that remove each key that `old` has and `new` lacks.
pub(super) fn removals(old: &RuleExtras, new: &RuleExtras) -> String {
    let is_gone = |key: &&str| values(new, key).is_empty() && !values(old, key).is_empty();
    KEYS.into_iter().filter(is_gone).map(|key| format!(" | {key} none")).collect()
}

pub(super) fn part(key: &str, value: &str) -> String {
    let guard = if value.trim_start_matches('\\').eq_ignore_ascii_case("none") { "\\" } else { "" };
    format!("{key} {guard}{}", escaped(value)).trim_end().to_owned()
}

/// One for each part that the key would take. A switch that is on has one, which is empty.
pub(super) fn values(rule: &RuleExtras, key: &str) -> Vec<String> {
    let switch = |is_on: bool| Vec::from_iter(is_on.then(String::new));
    let number = |number: Option<u32>| Vec::from_iter(number.map(|number| number.to_string()));
    let text = |text: &Option<String>| text.as_deref().map(paragraphs).unwrap_or_default();
    match key {
        "name" => text(&rule.name),
        "on" => rule.phrases().to_vec(),
        "if" => rule.conditions.clone(),
        "say" => text(&rule.say),
        "do" => rule.effects.clone(),
        "after" => switch(rule.after),
        "follows" => switch(rule.follows),
        "once" => switch(rule.once),
        "chance" => number(rule.chance),
        "secret" => switch(rule.secret),
        "risky" => switch(rule.risky),
        "points" => number(rule.points),
        _ => text(&rule.hint),
    }
}

fn set(rule: &mut RuleExtras, key: &str, mut values: Vec<String>) -> Result<(), Refusal> {
    if SWITCHES.contains(&key) && values.iter().any(|value| !value.is_empty()) {
        return refuse(format!("`{key}` stands alone between two |, and `{key} none` removes it."));
    }
    let is_given = !values.is_empty();
    let text = is_given.then(|| values.join("\n\n"));
    let number = || match text.as_deref().map(str::parse) {
        Some(Err(_)) => refuse(format!("`{key}` takes one whole number, as in `{key} 30`.")),
        number => Ok(number.and_then(Result::ok)),
    };
    match key {
        "name" => rule.name = text,
        "on" if values.len() > 1 => rule.on = Some(Phrases::Several(values)),
        "on" => rule.on = values.pop().map(Phrases::One),
        "if" => rule.conditions = values,
        "say" => rule.say = text,
        "do" => rule.effects = values,
        "after" => rule.after = is_given,
        "follows" => rule.follows = is_given,
        "once" => rule.once = is_given,
        "chance" => rule.chance = number()?,
        "secret" => rule.secret = is_given,
        "risky" => rule.risky = is_given,
        "points" => rule.points = number()?,
        _ => rule.hint = text,
    }
    Ok(())
}

fn key_and_value(part: &str) -> Result<(&'static str, &str), Refusal> {
    let (word, value) = part.split_once(char::is_whitespace).unwrap_or((part, ""));
    let word = word.trim_end_matches(':').to_lowercase();
    if let Some(key) = KEYS.into_iter().find(|&key| key == word) {
        return Ok((key, value.trim()));
    }
    let advice = match nearest(&word, KEYS.map(|key| (key, key))) {
        Some(key) => format!("Did you mean \"{key}\"?"),
        None => format!("Put \"on\" before what the player types. The keys are {}.", KEYS.join(", ")),
    };
    Err(Line::plain(format!("The part \"{}\" has no key. {advice}", clipped(part, 40))).into())
}

#[test]
fn a_line_is_read_and_spelled_alike_and_changes_only_its_own_keys() {
    let line = "name a \\| b | on pull [lever] | on yank | if not open | say One. | say \\none | do set open | do win \
                | after | once | chance 30 | secret | risky | points 5 | hint Pull.";
    let mut rule = RuleExtras::default();
    assert!(amend(&mut rule, line, "").is_ok());
    assert_eq!((spell(&rule).as_str(), rule.say.as_deref()), (line, Some("One.\n\nnone")));

    let old = rule.clone();
    assert!(amend(&mut rule, "+here | do lose | once none", "player is in 3").is_ok());
    let (conditions, effects) = (vec!["not open".into(), "player is in 3".into()], vec!["lose".into()]);
    assert_eq!(rule, RuleExtras { conditions, effects, once: false, ..old.clone() });
    assert_eq!(removals(&old, &rule), " | once none");
    for faulty in ["pull lever", "once more", "chance often", "say"] {
        assert!(amend(&mut rule, faulty, "").is_err(), "{faulty}");
    }
}
