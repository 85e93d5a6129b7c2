//! Which of a world's endings some words mean.

use super::Wording;
use crate::text::english::list;
use crate::text::on_one_line;
use crate::world::name::fold_words;
use crate::world::{EndingId, RuleId, World};

/// Those that have some words for their name; or else in their name; or else in the text of a rule that leads to them.
pub(crate) fn endings_with(world: &World, words: &str) -> Result<Vec<EndingId>, String> {
    let (rules, wanted) = (world.rules(), fold_words(words));
    let closeness = |id: EndingId| {
        let ending = rules.ending(id);
        let name = fold_words(ending.name.as_deref().unwrap_or(""));
        let names = ending.rules.iter().filter_map(|&rule| world.written(rule).name.clone());
        let mut texts = ending.rules.iter().map(|&rule| last_words(world, rule)).chain(names);
        let is_in_a_text =
            !letters(words).is_empty() && texts.any(|text| letters(&text).contains(&letters(words)));
        [name == wanted, name.contains(&wanted), is_in_a_text]
            .into_iter()
            .position(|fits| fits && !wanted.is_empty())
    };
    let all = || rules.endings().map(|(id, _)| id);
    match all().filter_map(closeness).min() {
        Some(best) => Ok(all().filter(|&id| closeness(id) == Some(best)).collect()),
        None if rules.endings().len() == 0 => {
            Err("no rule of this world says win or lose, so it has no endings".into())
        }
        None if rules.has_unmarked_endings() => {
            Err(format!("no ending has the words \"{words}\"; {}", Wording(world).choice_of_endings()))
        }
        None => Err(format!(
            "no ending has the words \"{words}\"; the world has {}",
            list(all().map(|id| Wording(world).ending(id)), "and")
        )),
    }
}

/// Case, spacing and punctuation aside.
fn letters(text: &str) -> String {
    fold_words(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// What is said as a rule fires: its own text, after that of the rule that it follows.
pub(super) fn last_words(world: &World, rule: RuleId) -> String {
    let leader = world.rules().iter().find(|(_, leader)| leader.followers.contains(&rule)).map(|(id, _)| id);
    let texts = leader.into_iter().chain([rule]).filter_map(|rule| world.written(rule).say.as_deref());
    on_one_line(&Vec::from_iter(texts).join(" "))
}
