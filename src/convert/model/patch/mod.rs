//! Makes a TOML or JSON text say what a document says. It changes single values, keys and entries, so the
//! author's comments, order and spelling stay, and so do rooms that go by their names.

mod bracketed;
mod headed;

use super::{Model, json, toml as toml_file, tree};
use crate::convert::format::Format;
use crate::convert::loss::Losses;
use crate::interchange::{
    Document, NamedReferences, Node, NodeValue, RoomNames, Splice, is_room_reference, splice,
    visit_room_references,
};
use crate::text::hunks;
use bracketed::Brackets;
use headed::Headings;
use toml::{Table, Value};

/// The world as TOML or JSON: afresh, or as a later version of an `earlier` text.
/// `None` if that would not read back the same.
pub(crate) fn write_model(document: &Document, format: Format, earlier: Option<&str>) -> Option<String> {
    let new = value_of(document);
    let text = match earlier {
        Some(earlier) => patched(earlier, format, &new, RoomNames::of_outline(&document.outline()))?,
        None => String::from_utf8(crate::convert::write(document, format, &mut Losses::default())).ok()?,
    };
    (read(&text, format)? == new).then_some(text)
}

fn value_of(document: &Document) -> Value {
    Value::Table(toml_file::table(&Model::of(document)))
}

fn read(text: &str, format: Format) -> Option<Value> {
    let mut model = if format == Format::Json { json::read(text) } else { toml_file::read(text) }.ok()?;
    Some(value_of(&model.make_document(&mut Losses::default()).ok()?))
}

fn patched(earlier: &str, format: Format, new: &Value, names: RoomNames) -> Option<String> {
    let line_end = if earlier.contains("\r\n") { "\r\n" } else { "\n" };
    let lacks_line_end = !earlier.ends_with('\n');
    let text = &[earlier, if lacks_line_end { line_end } else { "" }].concat();
    let (old, root) = (read(text, format)?, tree(text, format)?);
    let mut named = NamedReferences::default();
    named.resolve(&mut tree(text, format)?);
    let mut patch = Patch {
        brackets: Brackets { text, format },
        headings: (format == Format::Toml).then(|| Headings::new(text)),
        names,
        prefers_names: !named.is_empty(),
        path: Vec::new(),
        splices: Vec::new(),
    };
    patch.value(&root, &old, new).then_some(())?;
    let mut splices = patch.splices;
    // At one place, a key must come before any new heading.
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end, splice.text.starts_with("\n[")));
    splices.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start).then_some(())?;
    splices.iter_mut().for_each(|splice| splice.text = splice.text.replace('\n', line_end));
    let (text, _) = splice(text, &splices);
    Some(text.strip_suffix(line_end).filter(|_| lacks_line_end).unwrap_or(&text).to_owned())
}

/// What a table or a list loses and gains. Its entries go by their places in the text.
#[derive(Default)]
struct Changes {
    removed: Vec<usize>,
    added: Vec<Addition>,
}

struct Addition {
    /// `None` for the head of a list. A table gains its keys at the end.
    after: Option<usize>,
    /// `None` in a list.
    key: Option<String>,
    value: Value,
}

struct Patch<'a> {
    brackets: Brackets<'a>,
    /// JSON has none.
    headings: Option<Headings<'a>>,
    /// As they are to be.
    names: RoomNames,
    prefers_names: bool,
    /// The keys that lead to the value in hand, as the text has them.
    path: Vec<String>,
    splices: Vec<Splice>,
}

impl Patch<'_> {
    /// Changes a node that says `old`. Returns false if only what holds the node can be changed, as a whole.
    fn value(&mut self, node: &Node, old: &Value, new: &Value) -> bool {
        if is_room_reference(&self.path) {
            self.reference(node, new);
            return true;
        }
        let splices_before = self.splices.len();
        let is_done = match (&node.value, old, new) {
            (NodeValue::Table(_), Value::Table(old), Value::Table(new)) => self.table(node, old, new),
            (NodeValue::List(_), Value::Array(old), Value::Array(new)) => self.list(node, old, new),
            _ => old == new,
        };
        if is_done {
            return true;
        }
        self.splices.truncate(splices_before);
        let can_be_replaced = self.headings_here().is_none() && self.brackets.is_whole(node);
        if can_be_replaced {
            self.splices.push(self.brackets.replace(node, &self.with_names(None, new)));
        }
        can_be_replaced
    }

    fn reference(&mut self, node: &Node, new: &Value) {
        let mut spelled = new.clone();
        if node.text().is_some() || (self.prefers_names && node.number().is_none_or(|number| number < 0)) {
            self.names.respell(&mut spelled, node.text());
        }
        if (spelled.as_str(), spelled.as_integer()) != (node.text(), node.number().map(i64::from)) {
            self.splices.push(self.brackets.replace(node, &spelled));
        }
    }

    fn table(&mut self, node: &Node, old: &Table, new: &Table) -> bool {
        let pairs = node.pairs();
        let key_at = |place: usize| pairs[place].0.text().unwrap_or("");
        let is_gone = |&place: &usize| old.contains_key(key_at(place)) && !new.contains_key(key_at(place));
        let mut removed = Vec::from_iter((0..pairs.len()).filter(is_gone));
        let mut added = Vec::from_iter(new.iter().filter(|(key, _)| node.get(key).is_none()));
        let mut kept =
            Vec::from_iter((0..pairs.len()).filter_map(|place| Some((place, new.get(key_at(place))?))));
        // In a table such as `item`, whose keys are names, one that takes another's place is that one, renamed.
        if let (&[place], &[(key, value)]) = (&removed[..], &added[..])
            && (self.path.len() == 1 || self.path.last().is_some_and(|key| key == "scenery"))
        {
            let path = [&self.path[..], &[key_at(place).to_owned()]].concat();
            self.splices.extend(match self.headings_here() {
                Some(headings) => headings.rename(&path, key),
                None => vec![self.brackets.rename(&pairs[place].0, key)],
            });
            kept.push((place, value));
            (removed, added) = Default::default();
        }
        for (place, new) in kept {
            // What says nothing, such as `words = []`, is in the text but not in the model.
            let nothing = if new.is_array() { Value::Array(Vec::new()) } else { Value::Table(Table::new()) };
            if !self.within(key_at(place), &pairs[place].1, old.get(key_at(place)).unwrap_or(&nothing), new) {
                return false;
            }
        }
        let after = (0..pairs.len()).rfind(|place| !removed.contains(place));
        let addition = |(key, value): (&String, _)| Addition {
            after,
            key: Some(key.clone()),
            value: self.with_names(Some(key), value),
        };
        let added = added.into_iter().map(addition).collect();
        self.change(node, &Changes { removed, added })
    }

    fn list(&mut self, node: &Node, old: &[Value], new: &[Value]) -> bool {
        let (entries, origins) = (node.entries(), origins(old, new));
        let (mut changes, mut after, mut previous_number) = (Changes::default(), None, 0);
        let are_all_numbered = entries.iter().all(|entry| entry.get("number").is_some());
        for (value, &origin) in new.iter().zip(&origins) {
            let mut value = value.clone();
            // A room's number is left out where the author leaves it out, if the order gives it.
            if let Some(number) = value.get("number").and_then(Value::as_integer) {
                let is_written =
                    origin.map_or(are_all_numbered, |place| entries[place].get("number").is_some());
                if let Some(room) =
                    value.as_table_mut().filter(|_| !is_written && number == previous_number + 1)
                {
                    room.retain(|key, _| key != "number");
                }
                previous_number = number;
            }
            let Some(place) = origin else {
                changes.added.push(Addition { after, key: None, value: self.with_names(Some("0"), &value) });
                continue;
            };
            if !self.within(&place.to_string(), &entries[place], &old[place], &value) {
                return false;
            }
            changes.removed.extend(after.map_or(0, |after| after + 1)..place);
            after = Some(place);
        }
        changes.removed.extend(after.map_or(0, |after| after + 1)..old.len());
        self.change(node, &changes)
    }

    fn within(&mut self, key: &str, node: &Node, old: &Value, new: &Value) -> bool {
        self.path.push(key.to_owned());
        let is_done = self.value(node, old, new);
        self.path.pop();
        is_done
    }

    fn change(&mut self, node: &Node, changes: &Changes) -> bool {
        if changes.removed.is_empty() && changes.added.is_empty() {
            return true;
        }
        let splices = match self.headings_here() {
            Some(headings) => headings.change(&self.path, node, changes),
            None => self.brackets.change(node, changes),
        };
        splices.map(|splices| self.splices.extend(splices)).is_some()
    }

    /// `None` unless the value in hand is spread over lines of TOML.
    fn headings_here(&self) -> Option<&Headings<'_>> {
        self.headings.as_ref().filter(|headings| headings.is_spread(&self.path))
    }

    /// A value that is new, here or under a `key`, with its rooms named if the file has that habit.
    fn with_names(&self, key: Option<&str>, value: &Value) -> Value {
        let mut value = value.clone();
        if self.prefers_names {
            let mut path = Vec::from_iter(self.path.iter().cloned().chain(key.map(str::to_owned)));
            visit_room_references(&mut value, &mut path, &mut |_, room| self.names.respell(room, None));
        }
        value
    }
}

/// For each new entry of a list, which of the old ones it was. They keep their order.
fn origins(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    // A renumbering changes much in an entry, but not its words.
    let identity = |entry: &Value| entry.get("description").or(entry.get("say")).unwrap_or(entry).to_string();
    let identities = [old, new].map(|entries| Vec::from_iter(entries.iter().map(identity)));
    let [old, new] = identities.each_ref().map(|all| Vec::from_iter(all.iter().map(String::as_str)));
    let (mut origins, mut next) = (Vec::new(), 0);
    for hunk in hunks(&old, &new) {
        origins.extend((next..hunk.before.start).map(Some));
        let mut replaced = hunk.before.clone();
        origins.extend(hunk.after.map(|_| replaced.next()));
        next = hunk.before.end;
    }
    origins.extend((next..old.len()).map(Some));
    origins
}
