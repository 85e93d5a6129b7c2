//! What may be suggested of an author's phrases, by Tab, by a button or after a near miss.
//! It never turns on whether a phrase would work, and never includes a secret one.

use super::Play;
use super::sight::Sight;
use crate::repl::completion::Completions;
use crate::text::english::{split_article, the, without_full_stop};
use crate::text::printable;
use crate::world::World;
use crate::world::rules::{Condition, Phrase, Segment, Test, Thing, Trigger, segments, words};

impl Play {
    /// The phrases that are not secret, but for those whose rules are all tied to other rooms.
    /// Of several that differ only in their wording, there is the first.
    pub(super) fn open_phrases(&self) -> Vec<&Phrase> {
        let (world, rules) = (self.world(), self.world().rules());
        let is_elsewhere = |condition: &Condition| matches!(condition.test, Test::PlayerIn(room) if room != self.game().room() && !condition.is_negated);
        let (mut open, mut meanings) = (Vec::new(), foldhash::HashSet::default());
        for (id, rule) in rules.iter().filter(|&(id, _)| !world.written(id).secret) {
            for phrase in &rule.phrases {
                // A thing keeps its phrases wherever it is, or they would tell where it is of use.
                let is_local = phrase.things().next().is_none();
                if !(is_local && rules[id].conditions.iter().any(is_elsewhere))
                    && !is_secret(world, phrase)
                    && meanings.insert(meaning(world, phrase))
                {
                    open.push(phrase);
                }
            }
        }
        open
    }

    /// Adds the author's verbs, with the things in view after them, and the phrases that name no thing.
    pub(super) fn complete_phrases(&self, completions: &mut Completions, names: &[String]) {
        let sight = self.sight();
        for phrase in self.open_phrases().into_iter().filter(|it| matches!(it.trigger, Trigger::Phrase(_))) {
            if phrase.things().next().is_some() && !phrase.things().any(|thing| sight.has(thing)) {
                continue;
            }
            let literals = literals(phrase);
            let (verb, rest) = literals[0].split_once(' ').unwrap_or((&literals[0], ""));
            let mut after_the_verb: Vec<_> = literals[1..].iter().cloned().chain([rest.to_owned()]).collect();
            after_the_verb.retain(|words| !words.is_empty());
            let is_the_verb = |verbs: &[String]| verbs.iter().any(|other| other.eq_ignore_ascii_case(verb));
            let known = completions.arguments.iter().position(|(verbs, _)| is_the_verb(verbs));
            let index = known.unwrap_or_else(|| {
                completions.arguments.push((vec![verb.to_owned()], Vec::new()));
                completions.arguments.len() - 1
            });
            let arguments = &mut completions.arguments[index].1;
            if literals.len() > 1 && !arguments.starts_with(names) {
                arguments.splice(..0, names.iter().cloned());
            }
            arguments.extend(after_the_verb);
            completions.commands.extend((!verb.is_empty()).then(|| verb.to_owned()));
        }
    }
}

/// A password stays secret even if another rule answers it in the wrong place.
pub(super) fn is_secret(world: &World, phrase: &Phrase) -> bool {
    matches!(phrase.trigger, Trigger::Phrase(_))
        && world.rules().naming(phrase.trigger).iter().any(|&rule| world.written(rule).secret)
}

/// Equal for two phrases that always do the same.
fn meaning(world: &World, phrase: &Phrase) -> impl Eq + std::hash::Hash + use<> {
    let standard = Some(phrase.trigger).filter(|trigger| !matches!(trigger, Trigger::Phrase(_)));
    (standard, world.rules().naming(phrase.trigger).to_vec(), Vec::from_iter(phrase.things()))
}

/// The author's words before, between and after a phrase's things, without an article before a thing.
pub(super) fn literals(phrase: &Phrase) -> Vec<String> {
    let (mut literals, mut latest) = (Vec::new(), Vec::new());
    for segment in segments(&phrase.written).unwrap_or_default() {
        match segment {
            Segment::Literal(text) => latest.extend(text.split_whitespace()),
            Segment::Bracketed(_) => {
                latest.pop_if(|word| split_article(&format!("{word} x")).is_some());
                literals.push(std::mem::take(&mut latest).join(" "));
            }
        }
    }
    literals.push(latest.join(" "));
    literals
}

/// A phrase with something in the place of each thing.
pub(super) fn filled(phrase: &Phrase, mut name: impl FnMut(Thing) -> String) -> String {
    let (mut pieces, mut things) = (Vec::new(), phrase.things());
    for literal in literals(phrase) {
        pieces.push(literal);
        pieces.extend(things.next().map(&mut name));
    }
    pieces.retain(|piece| !piece.is_empty());
    printable(&pieces.join(" ")).into_owned()
}

/// "hang the damp coat on the peg".
pub(super) fn in_a_sentence(world: &World, phrase: &Phrase) -> String {
    filled(phrase, |thing| the_thing(world, thing))
}

pub(super) fn the_thing(world: &World, thing: Thing) -> String {
    the(nickname(world, thing).unwrap_or(thing.shown(world)))
}

/// What the rules call an obstacle, whose description may be a whole sentence.
fn nickname(world: &World, thing: Thing) -> Option<&str> {
    let Thing::Obstacle(_) = thing else { return None };
    world.rules().iter().flat_map(|(_, rule)| &rule.phrases).find_map(|phrase| {
        let place = phrase.things().position(|other| other == thing)?;
        let mut names = segments(&phrase.written)?.into_iter().filter_map(|segment| match segment {
            Segment::Bracketed(name) => Some(name),
            Segment::Literal(_) => None,
        });
        names.nth(place)
    })
}

/// A short name that, typed, means this thing or one that a player cannot tell from it.
pub(super) fn typed_name(sight: &Sight, thing: Thing) -> String {
    let world = &**sight.game.world();
    let looks = |thing: Thing| match thing {
        Thing::Item(item) => super::prose::counted(sight.game, item, 1),
        _ => thing.name(world).to_owned(),
    };
    let is_clear = |name: &&str| {
        let meant = sight.meant(&words(name));
        meant.contains(&thing) && meant.iter().all(|&other| looks(other) == looks(thing))
    };
    let name = nickname(world, thing).into_iter().chain([thing.shown(world)]).find(is_clear);
    let name = without_full_stop(name.unwrap_or(thing.name(world)));
    printable(split_article(name).map_or(name, |(_, rest)| rest)).into_owned()
}
