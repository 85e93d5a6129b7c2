//! Changes an `[[array of tables]]`, such as the rules, entry by entry. An entry keeps its own lines
//! wherever it goes, and the comments that touch it go with it.

use super::spelling::{change_value, spelled_entry, spelled_pair, spelled_path};
use super::splice::{Splice, splice};
use super::statements::{Statement, statements};
use foldhash::HashMap;
use std::collections::VecDeque;
use std::ops::Range;
use toml::Value;

/// An array of tables as a piece of TOML has it.
pub(super) struct List<'a> {
    toml: &'a str,
    path: &'a [String],
    entries: Vec<Entry>,
}

struct Entry {
    /// Its heading, its keys, and the comment lines directly above and below.
    lines: Range<usize>,
    /// The start of the blank line above those, or else their own.
    top: usize,
}

impl<'a> List<'a> {
    pub fn find(toml: &'a str, statements: &[Statement], path: &'a [String]) -> Self {
        let is_comment = |line: &&str| line.trim_start().starts_with('#');
        // The lines between a statement and the one before it.
        let gap_before = |index: usize| {
            let start = index.checked_sub(1).map_or(0, |before| statements[before].lines.end);
            &toml[start..statements.get(index).map_or(toml.len(), |statement| statement.lines.start)]
        };
        let mut entries = Vec::new();
        for (index, heading) in statements.iter().enumerate().filter(|(_, it)| it.path == path) {
            let is_within = |it: &&Statement| it.path.len() > path.len() && it.path.starts_with(path);
            let last = index + statements[index + 1..].iter().take_while(is_within).count();

            let mut above = gap_before(index).split_inclusive('\n').rev().peekable();
            let comments: usize = std::iter::from_fn(|| above.next_if(is_comment)).map(str::len).sum();
            let start = heading.lines.start - comments;

            let gap = gap_before(last + 1);
            let below: usize = gap.split_inclusive('\n').take_while(is_comment).map(str::len).sum();
            let belongs_to_the_next = below == gap.len() && last + 1 < statements.len();
            let end = statements[last].lines.end + if belongs_to_the_next { 0 } else { below };
            entries.push(Entry { lines: start..end, top: start - above.next().map_or(0, str::len) });
        }
        Self { toml, path, entries }
    }

    /// `new_path` differs from the list's own if what it belongs to has been renamed.
    pub fn splices(&self, old: &[Value], new: &[Value], new_path: &[String]) -> Vec<Splice> {
        let origins = origins(old, new);
        let stays = longest_rising_run(&origins, old.len());
        let mut splices = Vec::new();
        let mut previous: Option<&Entry> = None;
        for (value, origin) in new.iter().zip(origins) {
            let text = || match origin {
                Some(index) => self.reworded(index, &old[index], value, new_path),
                None => spelled_entry(new_path, value),
            };
            if let Some(index) = origin.filter(|&index| stays[index]) {
                let entry = &self.entries[index];
                if old[index] != *value || self.path != new_path {
                    splices.push(Splice { range: entry.lines.clone(), text: text() });
                }
                previous = Some(entry);
                continue;
            }
            let (at, text) = match (previous, &self.entries[0]) {
                (Some(previous), _) => (previous.lines.end, format!("\n{}", text())),
                (None, first) if first.top == first.lines.start => (first.top, text() + "\n"),
                (None, first) => (first.top, format!("\n{}", text())),
            };
            splices.push(Splice { range: at..at, text });
        }
        for (entry, _) in self.entries.iter().zip(stays).filter(|(_, stays)| !stays) {
            splices.push(Splice { range: entry.top..entry.lines.end, text: String::new() });
        }
        splices
    }

    /// An entry's own lines, changed where they must be.
    fn reworded(&self, index: usize, old: &Value, new: &Value, path: &[String]) -> String {
        let mut text = self.toml[self.entries[index].lines.clone()].replace("\r\n", "\n");
        if !text.ends_with('\n') {
            text.push('\n');
        }
        let statements = statements(&text);
        let (heading, pairs) = (&statements[0], &statements[1..]);
        if pairs.iter().any(|pair| pair.value.is_none() || pair.keys.len() > 1) {
            return spelled_entry(path, new);
        }
        let mut splices = Vec::new();
        for ((range, before), after) in heading.keys.iter().zip(self.path).zip(path) {
            if before != after {
                splices.push(Splice { range: range.clone(), text: spelled_path(&[after]) });
            }
        }
        for pair in pairs {
            let key = &pair.path[path.len()];
            match (old.get(key), new.get(key)) {
                (before, after) if before == after => {}
                (before, Some(after)) => splices.extend(change_value(&text, pair, before, after)),
                (_, None) => splices.push(Splice { range: pair.lines.clone(), text: String::new() }),
            }
        }
        // A new key goes below the one that usually comes before it.
        let mut at = heading.lines.end;
        for (key, value) in new.as_table().into_iter().flatten() {
            match pairs.iter().find(|pair| pair.path[path.len()] == *key) {
                Some(pair) => at = pair.lines.end,
                None => splices.push(Splice { range: at..at, text: spelled_pair(&[key], value) }),
            }
        }
        splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
        splice(&text, &splices).0
    }
}

/// For each new entry, which of the old ones it was.
fn origins(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    // The usual edit changes one entry in its place, and then none need be spelled out to be compared.
    if old.len() == new.len() && old.iter().zip(new).filter(|(old, new)| old != new).count() == 1 {
        return (0..new.len()).map(Some).collect();
    }
    let mut unclaimed: HashMap<String, VecDeque<usize>> = HashMap::default();
    for (index, value) in old.iter().enumerate() {
        unclaimed.entry(value.to_string()).or_default().push_back(index);
    }
    let mut origins =
        Vec::from_iter(new.iter().map(|value| unclaimed.get_mut(&value.to_string())?.pop_front()));
    if old.len() != new.len() || !origins.contains(&None) {
        return origins;
    }
    // Renumbering can turn one rule into the twin of another, but it moves none and changes no text.
    if old.iter().zip(new).all(|(old, new)| old.get("say") == new.get("say")) {
        return (0..new.len()).map(Some).collect();
    }
    let mut changed = Vec::from_iter(unclaimed.into_values().flatten());
    changed.sort_unstable();
    for (origin, index) in origins.iter_mut().filter(|origin| origin.is_none()).zip(changed) {
        *origin = Some(index);
    }
    origins
}

/// Which old entries can stay where they are: a longest increasing subsequence, by patience sorting.
fn longest_rising_run(origins: &[Option<usize>], old_length: usize) -> Vec<bool> {
    let (mut tops, mut predecessors) = (Vec::new(), vec![None; old_length]);
    for &index in origins.iter().flatten() {
        let pile = tops.partition_point(|&top| top < index);
        predecessors[index] = pile.checked_sub(1).map(|left| tops[left]);
        match tops.get_mut(pile) {
            Some(top) => *top = index,
            None => tops.push(index),
        }
    }
    let mut stays = vec![false; old_length];
    for index in std::iter::successors(tops.last().copied(), |&index| predecessors[index]) {
        stays[index] = true;
    }
    stays
}
