//! Indexes the names within a phrase, a condition or an effect.

use super::tree::Indexer;
use super::{Colour, Label, Role, Symbol};
use crate::editor::{Referent, range_in, resolve};
use crate::world::World;
use crate::world::extras::Clause;
use crate::world::name::{fold, fold_words};
use crate::world::rules::syntax::{self, Effect};
use crate::world::rules::{MOST_BYTES_IN_A_CLAUSE, Thing};
use std::ops::Range;

impl Indexer<'_> {
    /// `range` is where the clause is spelled, escapes and all.
    pub(super) fn clause(&mut self, kind: Clause, clause: &str, range: Range<usize>) {
        let Some((world, lexicon)) = self.words.as_ref().filter(|_| clause.len() <= MOST_BYTES_IN_A_CLAUSE)
        else {
            return;
        };
        let Some(names) = resolve(lexicon, kind, clause) else { return };
        let spelling = &self.text[range.clone()];
        let in_text = |within: Range<usize>| {
            let [start, end] =
                [within.start, within.end].map(|offset| spelled_length(spelling, clause, offset));
            range.start + start..range.start + end
        };
        // What is no name is a keyword, but for a phrase's own words and the name of an ending.
        let effect = syntax::effects(clause).first().copied().filter(|_| kind == Clause::Effect);
        let keywords = match effect {
            _ if kind == Clause::Phrase => 0,
            Some(Effect::End(_, ending)) => range_in(clause, ending).start,
            _ => clause.len(),
        };
        self.index.colours.push((in_text(0..keywords), Colour::Keyword));
        for (name, referent) in names {
            let range = in_text(range_in(clause, name));
            let (symbol, whole_name) = symbol_for(world, referent, name);
            let role =
                if matches!(effect, Some(Effect::Set(_))) { Role::Definition } else { Role::Reference };
            match symbol {
                Symbol::Room(room) if name.ends_with(&room.to_string()) => {
                    self.index.labels.push(Label { offset: range.end, purpose: None, room: Some(room) });
                }
                Symbol::Counter(ref folded) if ["health", "load"].contains(&&**folded) => continue,
                _ => {}
            }
            self.index.add_named(range, symbol, role, whole_name);
        }
    }
}

fn symbol_for<'a>(world: &'a World, referent: Referent, name: &'a str) -> (Symbol, &'a str) {
    let thing = match referent {
        Referent::Room(room) => return (Symbol::Room(world.number(room) as i32), name),
        Referent::Flag => return (Symbol::Flag(fold_words(name)), name),
        Referent::Counter => return (Symbol::Counter(fold(name)), name),
        Referent::Item(item) => Thing::Item(item),
        Referent::Obstacle(obstacle) => Thing::Obstacle(obstacle),
        Referent::Thing(thing) => thing,
    };
    let name = thing.name(world);
    let symbol = match thing {
        Thing::Item(_) => Symbol::Item(fold(name)),
        Thing::Obstacle(_) => Symbol::Obstacle(fold(name)),
        Thing::Scenery(room, place) => Symbol::Scenery(world.number(room) as i32, place),
    };
    (symbol, name)
}

/// How much of a string's `spelling` gives the first `length` bytes of its `text`.
fn spelled_length(spelling: &str, text: &str, length: usize) -> usize {
    if let Some(start) = spelling.find(text) {
        return start + length;
    }
    let mut offset = 0;
    for character in text[..length].chars() {
        offset += match spelling.as_bytes().get(offset..offset + 2) {
            // JSON spells an emoji as two of these.
            Some(b"\\u") => 6 * character.len_utf16(),
            Some(b"\\U") => 10,
            Some(b"\\x") => 4,
            Some([b'\\', _]) => 2,
            _ => character.len_utf8(),
        };
    }
    spelling.floor_char_boundary(offset)
}
