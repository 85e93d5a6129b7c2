//! Changes what stands between brackets: all of JSON, and TOML's arrays and inline tables.

use super::{Addition, Changes};
use crate::convert::format::Format;
use crate::interchange::{Node, NodeValue, Splice, spelled_value};
use std::ops::Range;
use toml::Value;
use toml_writer::ToTomlKey;

pub(super) struct Brackets<'a> {
    pub text: &'a str,
    pub format: Format,
}

impl Brackets<'_> {
    /// A table that is made of dotted keys has no one stretch of the text.
    pub fn is_whole(&self, node: &Node) -> bool {
        !matches!(node.value, NodeValue::Table(_)) || self.text[node.span.clone()].starts_with('{')
    }

    pub fn replace(&self, node: &Node, value: &Value) -> Splice {
        Splice { range: node.span.clone(), text: self.spelled(value, &node.span) }
    }

    pub fn rename(&self, key: &Node, new: &str) -> Splice {
        Splice { range: key.span.clone(), text: self.spelled_key(new) }
    }

    /// `None` if it has to be written anew.
    pub fn change(&self, node: &Node, Changes { removed, added }: &Changes) -> Option<Vec<Splice>> {
        let is_plain = self.is_whole(node) && node.pairs().iter().all(|(_, value)| self.is_whole(value));
        let pairs = node.pairs().iter().map(|(key, value)| key.span.start..value.span.end);
        let entries = Vec::from_iter(pairs.chain(node.entries().iter().map(|entry| entry.span.clone())));
        let last_kept = (0..entries.len()).rfind(|place| !removed.contains(place)).filter(|_| is_plain)?;
        let end = entries[entries.len() - 1].end;
        let has_final_comma = self.after_comma(end).is_some();

        let mut splices = Vec::new();
        for addition in added {
            let keeps_its_comma = has_final_comma || addition.after != Some(last_kept);
            splices.push(self.add(addition, &entries[addition.after.unwrap_or(0)], keeps_its_comma));
        }
        for &place in removed.iter().filter(|&&place| has_final_comma || place < last_kept) {
            splices.push(Splice { range: self.with_its_comma(&entries[place])?, text: String::new() });
        }
        if !has_final_comma {
            splices.push(Splice { range: entries[last_kept].end..end, text: String::new() });
        }
        Some(splices)
    }

    /// Sets a new entry out as its `neighbour` is.
    fn add(
        &self,
        Addition { after, key, value }: &Addition,
        neighbour: &Range<usize>,
        has_comma: bool,
    ) -> Splice {
        let sign = if self.format == Format::Json { ": " } else { " = " };
        let key = key.as_ref().map_or(String::new(), |key| self.spelled_key(key) + sign);
        let entry = key + &self.spelled(value, neighbour);
        let indent = self.indent_before(neighbour.start);
        let gap = indent.map_or(" ".into(), |indent| format!("\n{indent}"));
        let next_line =
            self.after_comma(neighbour.end).and_then(|at| self.next_line(at)).filter(|_| has_comma);
        let (at, text) = match (after, indent.zip(next_line)) {
            (None, _) => (neighbour.start, format!("{entry},{gap}")),
            (Some(_), Some((indent, next_line))) => (next_line, format!("{indent}{entry},\n")),
            (Some(_), None) => (neighbour.end, format!(",{gap}{entry}")),
        };
        Splice { range: at..at, text }
    }

    /// Its whole lines, if it has them to itself.
    fn with_its_comma(&self, entry: &Range<usize>) -> Option<Range<usize>> {
        let end = self.after_comma(entry.end)?;
        Some(match self.indent_before(entry.start).zip(self.next_line(end)) {
            Some((indent, next_line)) => entry.start - indent.len()..next_line,
            None => entry.start..self.text.len() - self.text[end..].trim_start_matches(' ').len(),
        })
    }

    fn after_comma(&self, offset: usize) -> Option<usize> {
        Some(self.text.len() - self.text[offset..].trim_start().strip_prefix(',')?.len())
    }

    /// `None` if more than a comment follows on this one.
    fn next_line(&self, offset: usize) -> Option<usize> {
        let rest = self.text[offset..].split_inclusive('\n').next()?;
        (rest.trim().is_empty() || rest.trim().starts_with('#')).then_some(offset + rest.len())
    }

    /// `None` if something else comes before on the line.
    fn indent_before(&self, offset: usize) -> Option<&str> {
        let before = self.text[..offset].trim_end_matches([' ', '\t']);
        before.ends_with('\n').then(|| &self.text[before.len()..offset])
    }

    fn spelled_key(&self, key: &str) -> String {
        if self.format == Format::Json { serde_json::Value::from(key).to_string() } else { key.to_toml_key() }
    }

    /// JSON takes several lines if the `model` does.
    fn spelled(&self, value: &Value, model: &Range<usize>) -> String {
        if self.format != Format::Json {
            return spelled_value(value);
        }
        let json = serde_json::to_string_pretty(value).expect("the model is plain data");
        if !self.text[model.clone()].contains('\n') {
            return Vec::from_iter(json.lines().map(str::trim_start)).join(" ");
        }
        let line = &self.text[self.text[..model.start].rfind('\n').map_or(0, |end| end + 1)..model.start];
        json.replace('\n', &format!("\n{}", &line[..line.len() - line.trim_start().len()]))
    }
}
