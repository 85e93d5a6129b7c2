//! What may be suggested of an author's phrases, by Tab, by a button or after a near miss.
//! A phrase is offered whether or not it would work yet, and a secret one never is.

use super::Play;
use super::sight::Sight;
use crate::game::Action;
use crate::repl::completion::Completions;
use crate::text::english::{split_article, the, without_full_stop};
use crate::text::printable;
use crate::world::rules::{Phrase, Rule, Segment, Test, Thing, Trigger, segments, words};
use crate::world::{RuleId, World};
use foldhash::HashSet;
use indexmap::IndexMap;

impl Play {
    /// The phrases that are not secret. One that names no thing is left out where its rule has no bearing.
    pub(super) fn open_phrases(&self) -> Vec<&Phrase> {
        let (world, state) = (self.world(), self.game().state());
        let mut open = Vec::new();
        for (_, rule) in self.open_rules() {
            let mut things = rule.phrases.iter().flat_map(Phrase::things).peekable();
            let is_at_hand = things.peek().is_none() || things.any(|thing| state.can_see(world, thing));
            let bears = is_at_hand && !self.is_for_another_room(rule);
            open.extend(rule.phrases.iter().filter(|it| (bears || !is_bare(it)) && !world.is_secret(it)));
        }
        open
    }

    /// Of a rule's many wordings, the first for each thing. Another is added only when play needs it.
    pub(super) fn main_phrases(&self) -> Vec<&Phrase> {
        let (world, state) = (self.world(), self.game().state());
        let mut main = IndexMap::new();
        for (id, rule) in self.open_rules() {
            let phrases: Vec<_> = rule.phrases.iter().filter(|phrase| !world.is_secret(phrase)).collect();
            let names_no_thing = phrases.iter().all(|phrase| is_bare(phrase));
            let (mut chosen, mut named) = (Vec::new(), HashSet::default());
            for &phrase in &phrases {
                let names_another = phrase.things().filter(|&thing| named.insert(thing)).count() > 0;
                let stands_alone =
                    matches!(phrase.trigger, Trigger::Go(_)) || (names_no_thing && chosen.is_empty());
                if names_another || (stands_alone && !self.is_for_another_room(rule)) {
                    chosen.push(phrase);
                }
            }
            let sets_it_off = |phrase: &&Phrase| {
                phrase.things().all(|thing| state.can_see(world, thing))
                    && state.rule_for(world, Action::of(phrase.trigger)) == Some(id)
            };
            if !rule.effects.is_empty() && !chosen.iter().any(sets_it_off) {
                chosen.extend(phrases.into_iter().find(sets_it_off));
            }
            for phrase in chosen {
                main.entry((phrase.trigger, Vec::from_iter(phrase.things()))).or_insert(phrase);
            }
        }
        main.into_values().collect()
    }

    /// Whether some rule that names a phrase could fire in this room.
    pub(super) fn has_a_use_here(&self, phrase: &Phrase) -> bool {
        let rules = self.world().rules();
        rules.naming(phrase.trigger).iter().any(|&rule| !self.is_for_another_room(&rules[rule]))
    }

    fn open_rules(&self) -> impl Iterator<Item = (RuleId, &Rule)> {
        // In a two-word game, finding the words is the puzzle.
        let rules = self.world().rules();
        rules.iter().filter(|&(id, _)| !self.world().written(id).secret && rules.vocabulary.is_none())
    }

    fn is_for_another_room(&self, rule: &Rule) -> bool {
        rule.conditions.iter().any(|condition| {
            matches!(condition.test, Test::PlayerIn(room) if (room == self.game().room()) == condition.is_negated)
        })
    }

    /// Adds the author's verbs, with the things in view after them, and the phrases that name no thing.
    pub(super) fn complete_phrases(&self, completions: &mut Completions, names: &[String]) {
        let sight = self.sight();
        for phrase in self.open_phrases().into_iter().filter(|it| matches!(it.trigger, Trigger::Phrase(_))) {
            if !is_bare(phrase) && !phrase.things().any(|thing| sight.has(thing)) {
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

pub(super) fn is_bare(phrase: &Phrase) -> bool {
    phrase.things().next().is_none()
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
