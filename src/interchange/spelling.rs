//! How TOML is set out where wend writes it, and how one value in it is changed.

use super::splice::Splice;
use super::statements::Statement;
use toml::{Table, Value};
use toml_writer::ToTomlKey;

/// Each entry of these has a heading in double brackets.
pub(crate) const HEADED_LISTS: [&str; 2] = ["rules", "never"];

pub(crate) fn spelled_path(keys: &[impl AsRef<str>]) -> String {
    Vec::from_iter(keys.iter().map(|key| key.as_ref().to_toml_key())).join(".")
}

/// Texts that vary get a line each.
pub(crate) fn spelled_value(value: &Value) -> String {
    match value {
        Value::Array(texts) if texts.len() > 1 && texts[0].get("say").is_some() => {
            format!("[\n{}]", String::from_iter(texts.iter().map(|text| format!("  {text},\n"))))
        }
        _ => value.to_string(),
    }
}

pub(super) fn spelled_pair(keys: &[impl AsRef<str>], value: &Value) -> String {
    format!("{} = {}\n", spelled_path(keys), spelled_value(value))
}

/// One entry of an array of tables, under its heading.
pub(super) fn spelled_entry(path: &[impl AsRef<str>], entry: &Value) -> String {
    let pairs = entry.as_table().into_iter().flat_map(Table::iter);
    let pairs = String::from_iter(pairs.map(|(key, value)| spelled_pair(&[key], value)));
    format!("[[{}]]\n{pairs}", spelled_path(path))
}

/// Gives a statement of `toml` another value. A list is changed between its comments.
pub(super) fn change_value(
    toml: &str,
    statement: &Statement,
    before: Option<&Value>,
    after: &Value,
) -> Vec<Splice> {
    let (Some(range), elements) = (&statement.value, &statement.elements) else { return Vec::new() };
    let anew = || vec![Splice { range: range.clone(), text: spelled_value(after) }];
    let (Some(Value::Array(before)), Value::Array(after), Some(last)) = (before, after, elements.last())
    else {
        return anew();
    };
    if before.len() != elements.len() || (before.len() != after.len() && !toml[range.clone()].contains('\n'))
    {
        return anew();
    }
    // What is the same at the end of a list that has shrunk keeps its lines.
    let same_at_end = before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
    let kept = if after.len() < before.len() { same_at_end } else { 0 };
    let (elements, after) = (&elements[..elements.len() - kept], &after[..after.len() - kept]);

    let mut splices = Vec::new();
    for ((element, old), new) in elements.iter().zip(before).zip(after) {
        if old != new {
            splices.push(Splice { range: element.clone(), text: new.to_string() });
        }
    }
    for surplus in elements.iter().skip(after.len()) {
        let after_comma = toml[surplus.end..].trim_start().strip_prefix(',');
        let end = after_comma.map_or(surplus.end, |rest| toml.len() - rest.len());
        splices.push(Splice { range: surplus.start..end, text: String::new() });
    }
    let more: String = after.iter().skip(elements.len()).map(|item| format!(", {item}")).collect();
    if !more.is_empty() {
        splices.push(Splice { range: last.end..last.end, text: more });
    }
    splices
}
