//! The phrases of a two-word game. They go by their words alone, whatever is in sight.

use super::{Misfit, Part, Phrase, RuleId, Rules, Trigger, Vocabulary};
use crate::text::clipped;
use crate::world::World;
use crate::world::name::fold_words;
use foldhash::HashSet;

pub(super) fn two_word_phrase(vocabulary: &mut Vocabulary, text: &str) -> Result<Phrase, Misfit> {
    let folded = fold_words(text);
    let words: Vec<_> = folded.split_whitespace().collect();
    let example = "write one like \"rub lamp\", or \"rub\" for any noun";
    let trigger = match words[..] {
        _ if text.contains(['[', ']', '.', ',', ';']) || words.is_empty() || words.len() > 2 => {
            return Err(Misfit::new("in a two-word game, a phrase is one or two plain words", example));
        }
        ["anything"] => Trigger::Anything,
        ["go", "nowhere"] => Trigger::Nowhere,
        [verb] if vocabulary.verbs.find(verb) == Some(vocabulary.go) => {
            return Err(Misfit::new(format!("\"{verb}\" needs a noun"), "write one like \"go door\""));
        }
        _ => vocabulary.add_command(words[0], words.get(1).copied()),
    };
    let parts = words.iter().map(|&word| Part::Word(word.into())).collect();
    Ok(Phrase { trigger, parts, spelling: words.join(" "), written: text.into() })
}

pub(super) fn unfit_for_two_words(world: &World, letters: u32) -> Option<Misfit> {
    let mut names = HashSet::default();
    if letters == 0 {
        Some(Misfit::new("no word can be told by 0 letters", "give 1 or more"))
    } else if let Some(twin) = world.items_and_treasures().find(|&item| !names.insert(world.item(item).name))
    {
        let message = format!(
            "in a two-word game, only one item can be called \"{}\"",
            clipped(world.item_name(twin), 60)
        );
        Some(Misfit::new(message, "give each a name of its own, and the same \"shown\""))
    } else if world.items_and_treasures().any(|item| world.heals(item).is_some()) {
        Some(Misfit::new(
            "a two-word game has no `use`, so no item heals",
            "write a rule that adds to health",
        ))
    } else {
        None
    }
}

impl Rules {
    /// Once every rule has been read: a verb alone catches it with any noun, and `take lamp` catches the command.
    pub(super) fn finish_vocabulary(&mut self, world: &World) {
        let Some(mut vocabulary) = self.vocabulary.take() else { return };
        for (trigger, phrases) in vocabulary.catches() {
            let mut rules: Vec<_> =
                phrases.into_iter().flat_map(|phrase| self.naming(phrase)).copied().collect();
            rules.sort_unstable();
            rules.dedup();
            self.by_trigger.extend((!rules.is_empty()).then_some((trigger, rules)));
        }
        // `go` alone always lets a turn pass, but one of these reads better.
        let is_a_remark =
            |&rule: &RuleId| !self[rule].acts() && !self[rule].is_once && self[rule].chance == 100;
        let is_idle = |&verb: &_| {
            let phrase = vocabulary.phrase(verb, None).map(Trigger::Phrase);
            phrase.is_none_or(|phrase| self.naming(phrase).iter().all(is_a_remark))
        };
        let mut verbs =
            ["wait", "look", "inventory"].into_iter().filter_map(|verb| vocabulary.verbs.find(verb));
        let is_like_a_wait = world.patrols().is_empty() && self.naming(Trigger::Anything).is_empty();
        if let Some(verb) = verbs.find(is_idle).filter(|_| is_like_a_wait) {
            vocabulary.idle = vocabulary.verbs.spelling(verb).into();
        }
        self.vocabulary = Some(vocabulary);
    }
}
