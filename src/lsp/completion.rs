//! What can come next in a rule, or stand where a room or an item is named.

use super::cursor::{OpenString, open_string};
use super::index::{Meaning, Symbol};
use super::revision::Analysis;
use crate::repl::{CONDITIONS, EFFECTS, Vocabulary};
use crate::world::extras::Clause;
use crate::world::name::{fold, fold_words};
use crate::world::rules::verbs;
use gen_lsp_types::{CompletionItem, CompletionItemKind as Kind, CompletionList, TextEdit};
use indexmap::IndexMap;

pub(super) fn at(file: &Analysis, cursor: usize) -> Option<CompletionList> {
    let (text, line) = (file.text().as_str(), file.text().line(file.text().line_of(cursor)));
    let OpenString { key, quote, typed } = open_string(text.get(file.index.tree_start?..cursor)?)?;
    let meaning = Meaning::of_key(key)?;
    // The line that is being typed may be all that keeps the text from being read.
    let without_the_line =
        || file.revision.unfinished_world(&[&text[..line.start], &text[line.end..]].concat());
    let world = file.world.clone().or_else(without_the_line)?;
    let mut offers = Offers { vocabulary: &Vocabulary::of(&world, None), typed, found: IndexMap::new() };
    match meaning {
        Meaning::Room => {
            let names = world.rooms().filter_map(|room| world.room_name(room));
            names.for_each(|name| offers.add(0, name, Kind::Module));
        }
        Meaning::Item => offers.follow(&["ITEM"], 0),
        Meaning::Clause(Clause::Phrase) => offers.phrase(&text[cursor..], world.extras().verbs.keys()),
        Meaning::Clause(kind) => {
            for form in if kind == Clause::Effect { EFFECTS } else { CONDITIONS } {
                offers.follow(&Vec::from_iter(form.split(' ')), 0);
            }
        }
    }
    let item = |(rank, ((start, label), kind)): (usize, ((usize, String), Kind))| {
        let range = file.text().range(&(cursor - typed.len() + start..cursor));
        let room = label.parse().ok().filter(|_| kind == Kind::Module).map(Symbol::Room);
        Some(CompletionItem {
            text_edit: Some(TextEdit { range, new_text: escaped(&label, quote)? }.into()),
            detail: room.and_then(|room| file.index.names.get(&room)).cloned(),
            sort_text: Some(format!("{rank:05}")),
            kind: Some(kind),
            label,
            ..Default::default()
        })
    };
    let items = offers.found.into_iter().enumerate().filter_map(item).collect();
    // A name has spaces in it, so an editor cannot narrow the list down by itself.
    Some(CompletionList { is_incomplete: true, items, ..Default::default() })
}

/// `None` if a string in such quotation marks cannot hold it.
fn escaped(words: &str, quote: char) -> Option<String> {
    if quote == '\'' {
        return (!words.contains('\'')).then(|| words.to_owned());
    }
    let string = serde_json::Value::from(words).to_string();
    Some(string[1..string.len() - 1].to_owned())
}

struct Offers<'a> {
    vocabulary: &'a Vocabulary,
    typed: &'a str,
    /// Each by the offset in what was typed from which it replaces that.
    found: IndexMap<(usize, String), Kind>,
}

impl Offers<'_> {
    /// Matches a form against what was typed from `start` on, and offers whatever that ends in the middle of.
    fn follow(&mut self, form: &[&str], start: usize) {
        let Some((&first, later)) = form.split_first() else { return };
        let rest = self.typed[start..].trim_start();
        let start = self.typed.len() - rest.len();
        let is_a_blank = |word: &str| word.starts_with(|c: char| c.is_ascii_uppercase());
        let mut choices = vec![first];
        if is_a_blank(first) {
            choices = self.vocabulary.fillers(first);
            choices.iter().for_each(|choice| self.add(start, choice, kind_of(first)));
        } else if first.starts_with(&rest.to_lowercase()) {
            let keywords = Vec::from_iter(form.iter().copied().take_while(|word| !is_a_blank(word)));
            self.found.insert((start, keywords.join(" ")), Kind::Keyword);
        }
        for (length, _) in rest.match_indices(' ').filter(|_| !later.is_empty()) {
            let words = fold(&rest[..length]);
            let is_a_number = first == "N" && words.parse::<u32>().is_ok();
            if !rest[..length].ends_with(' ')
                && (is_a_number || choices.iter().any(|choice| fold(choice) == words))
            {
                self.follow(later, start + length);
            }
        }
    }

    /// `after` is the text after the cursor, where an editor may have closed a bracket already.
    fn phrase<'v>(&mut self, after: &str, own_verbs: impl Iterator<Item = &'v String>) {
        let things = self.vocabulary.fillers("THING");
        if let Some(open) = self.typed.rfind('[').filter(|&open| !self.typed[open..].contains(']')) {
            for thing in things {
                let name = if after.starts_with(']') { &thing[1..thing.len() - 1] } else { &thing[1..] };
                self.add(open + 1, name, Kind::Variable);
            }
        } else if let Some(space) = self.typed.rfind(' ') {
            things.iter().for_each(|thing| self.add(space + 1, thing, Kind::Variable));
        } else {
            own_verbs.for_each(|verb| self.add(0, verb, Kind::Keyword));
            let standard =
                [verbs::TAKE, verbs::DROP, verbs::USE, verbs::EXAMINE, verbs::WAIT].map(|names| names[0]);
            for word in standard.into_iter().chain(self.vocabulary.fillers("DIRECTION")).chain(["anything"]) {
                self.add(0, word, Kind::Keyword);
            }
        }
    }

    /// Offers a choice if what was typed from `start` on begins any of its words.
    fn add(&mut self, start: usize, choice: &str, kind: Kind) {
        let typed = &self.typed[start..];
        let space = if typed.ends_with(' ') { " " } else { "" };
        let words = format!(" {}", fold_words(choice.trim_start_matches('[')));
        // Any words are a flag, even those that are still being typed.
        let is_an_echo = kind == Kind::EnumMember && words[1..] == fold_words(typed);
        if words.contains(&format!(" {}{space}", fold_words(typed))) && !is_an_echo {
            self.found.insert((start, choice.to_owned()), kind);
        }
    }
}

fn kind_of(blank: &str) -> Kind {
    match blank {
        "ROOM" => Kind::Module,
        "OBSTACLE" => Kind::Class,
        "FLAG" => Kind::EnumMember,
        "COUNTER" => Kind::Property,
        "SIGN" => Kind::Operator,
        _ => Kind::Variable,
    }
}
