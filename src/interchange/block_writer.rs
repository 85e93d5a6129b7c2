//! Makes the extension block say what an outline says. It changes single values, keys and lines, so
//! the author's comments, order and spelling stay.

use super::Document;
use super::block::{Block, MARKER};
use super::complaint::HEADED_TABLES;
use super::list_writer::List;
use super::outline::Outline;
use super::room_names::{RoomNames, heading_number, visit_room_references};
use super::spelling::{HEADED_LISTS, change_value, spelled_entry, spelled_pair, spelled_path};
use super::splice::Splice;
use super::statements::Statement;
use foldhash::{HashMap, HashSet};
use indexmap::IndexSet;
use std::ops::Range;
use toml::{Table, Value};

/// `[room.3]` or `[item."a key"]`: the tables that get a heading of their own.
const HEADING_KEYS: usize = 2;

pub(super) fn block_splices(
    document: &Document,
    old: &Outline,
    new: &Outline,
    line_end: &str,
) -> Vec<Splice> {
    if new.has_same_extras(old) {
        return Vec::new();
    }
    let (old_table, new_table) = (table_of(old), table_of(new));
    let end = document.text().len();
    let mut splices = match &document.block {
        None if new_table.is_empty() => Vec::new(),
        None => vec![Splice { range: end..end, text: new_block(&new_table) }],
        Some(block) => {
            let (renames, names) = (renames(block, old, new), RoomNames::of_outline(new));
            let (splices, paths, arrays) = Default::default();
            let mut writer = BlockWriter { block, renames, names, splices, paths, arrays };
            let was_used = !old_table.is_empty();
            let (mut old_value, mut new_value) = (Value::Table(old_table), Value::Table(new_table));
            if !block.named.is_empty() {
                writer.put_names_back(&mut old_value, &mut new_value);
            }
            let new_table = new_value.as_table().expect("it was made of one");
            let lists = writer.update(&old_value, &new_value);
            let list_splices = writer.update_lists(lists, &old_value, &new_value);
            if was_used && new_table.is_empty() && writer.paths.is_empty() && !has_comment_line(block) {
                vec![Splice { range: block.marker..end, text: String::new() }]
            } else {
                // A key that is added just above a list must come before any new heading there.
                let appended = writer.add(new_table);
                writer.extend(list_splices);
                if !appended.is_empty() {
                    writer.replace(block.toml.len()..block.toml.len(), appended);
                }
                writer.splices
            }
        }
    };
    splices.iter_mut().for_each(|splice| splice.text = splice.text.replace('\n', line_end));
    splices
}

/// The block of a new file. It is empty if there are no extras.
pub(super) fn block_text(outline: &Outline) -> String {
    Some(table_of(outline)).filter(|table| !table.is_empty()).map_or(String::new(), |table| new_block(&table))
}

fn new_block(table: &Table) -> String {
    let mut text = format!("{MARKER}\n");
    table.iter().for_each(|(key, value)| write_new(&mut text, &mut vec![key], 0, value));
    text
}

fn has_comment_line(block: &Block) -> bool {
    block.toml.lines().any(|line| line.trim_start().starts_with('#'))
}

fn table_of(outline: &Outline) -> Table {
    const PLAIN: &str = "extras are plain data";
    let table = Table::try_from(&outline.extras).expect(PLAIN);
    let rooms = outline.rooms.iter().filter(|room| room.has_extras());
    let rooms: Table =
        rooms.map(|room| (room.number.to_string(), Value::try_from(room.extras()).expect(PLAIN))).collect();
    // Single values must come before the first heading, and rooms before what is in them.
    let (mut whole, tables): (Table, Table) =
        table.into_iter().partition(|(key, value)| !has_headings(key, value));
    whole.extend((!rooms.is_empty()).then(|| ("room".into(), Value::Table(rooms))));
    whole.extend(tables);
    whole
}

fn has_headings(top_key: &str, value: &Value) -> bool {
    value.is_table() || HEADED_LISTS.contains(&top_key)
}

/// From a heading's two keys to its new second key, or to `None` if its room is gone.
type Renames = HashMap<(&'static str, String), Option<String>>;

fn renames(block: &Block, old: &Outline, new: &Outline) -> Renames {
    let headed = block.statements().iter().filter(|statement| statement.path[0] == "room");
    let numbers: HashSet<i32> = headed.filter_map(|statement| statement.path.get(1)?.parse().ok()).collect();
    let mut renames: Renames = numbers.iter().map(|number| (("room", number.to_string()), None)).collect();
    for (room, before) in
        new.rooms.iter().filter_map(|room| Some((room, old.rooms.get(room.origin.0? as usize)?)))
    {
        if numbers.contains(&before.number) {
            renames.insert(("room", before.number.to_string()), Some(room.number.to_string()));
        }
    }
    let keys = |outline: &Outline| -> [Vec<String>; 4] {
        let extras = &outline.extras;
        [
            extras.items.keys().cloned().collect(),
            extras.obstacles.keys().cloned().collect(),
            extras.patrols.keys().cloned().collect(),
            extras.counters.keys().cloned().collect(),
        ]
    };
    // A name that has taken another's place in its list is that one, renamed.
    for ((table, old), new) in
        ["item", "obstacle", "patrol", "counter"].into_iter().zip(keys(old)).zip(keys(new))
    {
        let mut changed = old.iter().zip(&new).filter(|(old, new)| old != new);
        if let (Some((before, after)), None, true) = (changed.next(), changed.next(), old.len() == new.len())
        {
            renames.insert((table, before.clone()), Some(after.clone()));
        }
    }
    renames
}

struct BlockWriter<'a> {
    block: &'a Block,
    renames: Renames,
    /// As they are after the edit.
    names: RoomNames,
    splices: Vec<Splice>,
    /// The statements that stay, each with its path as it now is.
    paths: Vec<(Vec<String>, &'a Statement)>,
    /// The `[[arrays of tables]]` that stay.
    arrays: Vec<Vec<String>>,
}

impl<'a> BlockWriter<'a> {
    /// Spells each reference to a room as the block has it, and each new one by name.
    fn put_names_back(&self, old: &mut Value, new: &mut Value) {
        let mut written = HashMap::default();
        visit_room_references(old, &mut Vec::new(), &mut |path, reference| {
            let name = self.block.named.values.get(path).map(String::as_str);
            *reference = name.map_or(reference.clone(), Value::from);
            written.extend(self.new_path(path).map(|path| (path, name)));
        });
        visit_room_references(new, &mut Vec::new(), &mut |path, reference| match written.get(path) {
            Some(None) => {}
            name => self.names.respell(reference, name.copied().flatten()),
        });
    }

    /// What a statement is to call its room or thing, if that has changed. `key` is the second of its new path.
    fn new_key<'k>(&'k self, statement: &'k Statement, key: &'k str) -> Option<&'k str> {
        let name = statement.room_name.as_deref();
        let new_name = name.and_then(|_| self.names.spelling(heading_number(key)?, name));
        Some(new_name.unwrap_or(key)).filter(|&key| key != name.unwrap_or(&statement.path[1]))
    }

    /// Changes or removes what the block says already, but for its arrays of tables. Returns their paths.
    fn update(&mut self, old: &Value, new: &Value) -> IndexSet<&'a [String]> {
        let mut lists = IndexSet::new();
        // Backwards, since a heading must stay if anything under it does.
        let mut has_company = false;
        for statement in self.block.statements().iter().rev() {
            if let Some(length) = array_around(old, statement) {
                lists.insert(&statement.path[..length]);
                has_company = false;
                continue;
            }
            let path = self.new_path(&statement.path);
            let stays = path.as_ref().is_some_and(|path| {
                (has_company && statement.value.is_none()) || is_still_said(old, &statement.path, new, path)
            });
            has_company = statement.value.is_some() && (has_company || stays);
            let Some(path) = path.filter(|_| stays) else {
                self.remove(statement);
                continue;
            };
            if let Some(key) =
                1usize.checked_sub(statement.inherited()).and_then(|index| statement.keys.get(index))
                && let Some(new_key) = self.new_key(statement, &path[1])
            {
                self.replace(key.clone(), spelled_path(&[new_key]));
            }
            let before = lookup(old, &statement.path);
            if let Some(after) = lookup(new, &path).filter(|&after| Some(after) != before) {
                self.extend(change_value(&self.block.toml, statement, before, after));
            }
            self.paths.push((path, statement));
        }
        self.paths.reverse();
        lists
    }

    fn update_lists(&mut self, lists: IndexSet<&[String]>, old: &Value, new: &Value) -> Vec<Splice> {
        let mut splices = Vec::new();
        for path in lists {
            let new_path = self.new_path(path);
            let before = entries_at(old, path);
            let after = new_path.as_ref().map_or(&[][..], |new_path| entries_at(new, new_path));
            let new_path = new_path.unwrap_or_default();
            if before != after || new_path != path {
                let list = List::find(&self.block.toml, self.block.statements(), path);
                splices.extend(list.splices(before, after, &new_path));
            }
            self.arrays.extend((!after.is_empty()).then_some(new_path));
        }
        splices
    }

    fn new_path(&self, path: &[String]) -> Option<Vec<String>> {
        let mut path = path.to_vec();
        let table = HEADED_TABLES.into_iter().find(|&table| table == path[0]);
        if let Some(renamed) = table.zip(path.get(1).cloned()).and_then(|heading| self.renames.get(&heading))
        {
            path[1] = renamed.clone()?;
        }
        Some(path)
    }

    /// A heading takes the blank line above it along.
    fn remove(&mut self, statement: &Statement) {
        let above = self.block.toml[..statement.lines.start].trim_end_matches('\n').trim_end_matches('\r');
        let blank = self.block.toml[above.len()..statement.lines.start].split_inclusive('\n').skip(1).last();
        let blank = blank.filter(|_| statement.value.is_none()).map_or(0, str::len);
        self.replace(statement.lines.start - blank..statement.lines.end, String::new());
    }

    /// Adds what no statement says yet, each below the last statement of the table nearest to it.
    /// Returns what needs headings of its own, to go at the end.
    fn add(&mut self, new: &Table) -> String {
        let (paths, arrays) = (std::mem::take(&mut self.paths), std::mem::take(&mut self.arrays));
        let said: HashSet<&[String]> = paths
            .iter()
            .filter(|(_, it)| it.value.is_some())
            .map(|(path, _)| path)
            .chain(&arrays)
            .map(Vec::as_slice)
            .collect();
        let mut begun: HashMap<&[String], Option<&Statement>> = HashMap::default();
        for path in &arrays {
            (0..path.len()).for_each(|length| _ = begun.entry(&path[..length]).or_default());
        }
        for (path, statement) in &paths {
            let own = if statement.value.is_some() { statement.inherited() } else { path.len() };
            (0..own).for_each(|length| _ = begun.entry(&path[..length]).or_default());
            (own..=path.len()).for_each(|length| _ = begun.insert(&path[..length], Some(statement)));
        }
        let mut appended = String::new();
        let mut waiting: Vec<_> = new.iter().rev().map(|(key, value)| (vec![key.clone()], value)).collect();
        while let Some((path, value)) = waiting.pop() {
            match value {
                _ if said.contains(&path[..]) => {}
                Value::Table(table) if begun.contains_key(&path[..]) => {
                    waiting.extend(
                        table
                            .iter()
                            .rev()
                            .map(|(key, value)| ([&path[..], std::slice::from_ref(key)].concat(), value)),
                    );
                }
                _ => {
                    let mut keys: Vec<_> = path.iter().collect();
                    let parent = &path[..path.len() - 1];
                    let mut text = String::new();
                    match begun.get(parent).copied().flatten() {
                        _ if has_headings(&path[0], value) && path.len() <= HEADING_KEYS => {
                            write_new(&mut appended, &mut keys, 0, value)
                        }
                        Some(last) => {
                            let known = if last.value.is_some() { last.inherited() } else { last.path.len() };
                            write_new(&mut text, &mut keys, known, value);
                            self.replace(last.lines.end..last.lines.end, text);
                        }
                        None if parent.is_empty() => {
                            write_new(&mut text, &mut keys, 0, value);
                            self.replace(0..0, text);
                        }
                        // Only tables inside it have headings so far, and it needs its own, once.
                        None => {
                            let heading = format!("\n[{}]\n", spelled_path(&keys[..parent.len()]));
                            if appended
                                .rfind("\n[")
                                .is_none_or(|last| !appended[last..].starts_with(&heading))
                            {
                                appended += &heading;
                            }
                            write_new(&mut appended, &mut keys, parent.len(), value);
                        }
                    }
                }
            }
        }
        appended
    }

    fn extend(&mut self, splices: Vec<Splice>) {
        splices.into_iter().for_each(|Splice { range, text }| self.replace(range, text));
    }

    fn replace(&mut self, range: Range<usize>, text: String) {
        self.splices
            .push(Splice { range: self.block.start + range.start..self.block.start + range.end, text });
    }
}

/// What says nothing, such as `words = []`, stays unless its whole entry has been removed.
fn is_still_said(old: &Value, old_path: &[String], new: &Value, path: &[String]) -> bool {
    // `rules = []` makes way for the heading of a first rule.
    if HEADED_LISTS.contains(&&*path[0]) && lookup(old, old_path).is_none() {
        return lookup(new, path).is_none();
    }
    let entry = ..path.len().min(HEADING_KEYS);
    let is_removed = lookup(old, &old_path[entry]).is_some() && lookup(new, &path[entry]).is_none();
    lookup(new, path).is_some() || (lookup(old, old_path).is_none() && !is_removed)
}

/// How much of a statement's path leads to the `[[array of tables]]` that it is part of.
fn array_around(root: &Value, statement: &Statement) -> Option<usize> {
    let longest = statement.path.len() - usize::from(statement.value.is_some());
    (1..=longest).find(|&length| lookup(root, &statement.path[..length]).is_some_and(Value::is_array))
}

fn lookup<'v>(root: &'v Value, path: &[String]) -> Option<&'v Value> {
    path.iter().try_fold(root, |value, key| value.get(key))
}

fn entries_at<'v>(root: &'v Value, path: &[String]) -> &'v [Value] {
    lookup(root, path).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// Writes a value that is new, under a heading that gives the first `known` keys of its path.
fn write_new<'v>(text: &mut String, path: &mut Vec<&'v String>, mut known: usize, value: &'v Value) {
    // One line reads best for a lock or a challenge's terms.
    const MOST_DOTTED_KEYS: usize = HEADING_KEYS + 2;
    match value {
        Value::Table(table) if path.len() < MOST_DOTTED_KEYS => {
            if path.len() == HEADING_KEYS || path[..] == ["verbs"] || path[..] == ["nouns"] {
                *text += &format!("\n[{}]\n", spelled_path(path));
                known = path.len();
            }
            for (key, value) in table {
                path.push(key);
                write_new(text, path, known, value);
                path.pop();
            }
        }
        Value::Array(entries) if has_headings(path[0], value) => {
            entries.iter().for_each(|entry| *text += &format!("\n{}", spelled_entry(path, entry)));
        }
        _ => *text += &spelled_pair(&path[known..], value),
    }
}
