//! The model as TOML, set out as an author would write it: a heading for each room, and no deeper.

use super::{Model, malformed, mismatched, settle};
use crate::convert::format::Format;
use crate::interchange::{HEADED_LISTS, Mismatch, Node, ReadError, spelled_value};
use serde::Serialize;
use std::fmt::{self, Write};
use toml::{Table, Value};
use toml_writer::ToTomlKey;

pub(in crate::convert) fn write(out: &mut String, model: &Model) -> fmt::Result {
    let mut extras = table(&model.extras);
    let synonyms = ["verbs", "nouns"].map(|key| (key, extras.remove(key)));
    let lists = HEADED_LISTS.map(|list| (list, extras.remove(list)));
    let (tables, values): (Table, Table) = extras.into_iter().partition(|(_, value)| value.is_table());
    writeln!(out, "version = {}", model.version)?;
    write_keys(out, "", &values)?;
    for room in &model.rooms {
        writeln!(out, "\n[[rooms]]")?;
        write_keys(out, "", &number_and_name_first(table(room)))?;
    }
    let obstacles = model.obstacles.iter().map(|obstacle| ("obstacles", table(obstacle)));
    for (list, entry) in
        obstacles.chain(model.treasures.iter().map(|treasure| ("treasures", table(treasure))))
    {
        writeln!(out, "\n[[{list}]]")?;
        write_keys(out, "", &entry)?;
    }
    for (kind, named) in &tables {
        for (name, entry) in named.as_table().into_iter().flatten() {
            writeln!(out, "\n[{kind}.{}]", name.to_toml_key())?;
            entry.as_table().map_or(Ok(()), |entry| write_keys(out, "", entry))?;
        }
    }
    for (key, words) in &synonyms {
        if let Some(Value::Table(words)) = words {
            writeln!(out, "\n[{key}]")?;
            write_keys(out, "", words)?;
        }
    }
    for (list, entries) in &lists {
        for entry in entries.iter().filter_map(Value::as_array).flatten().filter_map(Value::as_table) {
            writeln!(out, "\n[[{list}]]")?;
            write_keys(out, "", entry)?;
        }
    }
    Ok(())
}

pub(super) fn table(value: &impl Serialize) -> Table {
    Table::try_from(value).expect("the model is plain data")
}

pub(super) fn number_and_name_first(table: Table) -> Table {
    let (mut first, rest): (Table, Table) =
        table.into_iter().partition(|(key, _)| key == "number" || key == "name");
    first.extend(rest);
    first
}

/// A table within gets dotted keys, and one within that stands on one line.
pub(super) fn write_keys(out: &mut String, prefix: &str, table: &Table) -> fmt::Result {
    table.iter().try_for_each(|(key, value)| match value {
        Value::Table(inner) if prefix.is_empty() => {
            write_keys(out, &format!("{}.", key.to_toml_key()), inner)
        }
        _ => writeln!(out, "{prefix}{} = {}", key.to_toml_key(), spelled_value(value)),
    })
}

pub(in crate::convert) fn read(text: &str) -> Result<Model<'static>, ReadError> {
    let explain = |error: toml::de::Error| {
        let offset = error.span().map_or(0, |span| span.start);
        let help = "a line of TOML is a [[heading]] or key = value, with text in straight double quotes";
        let error = misfit(text).unwrap_or_else(|| malformed(text, offset, error.message(), help));
        match &*error.excerpts[0].source {
            "[[obstacle]]" | "[obstacles]" => {
                ReadError { help: "head each one [[obstacles]]".into(), ..error }
            }
            "[rooms]" => ReadError { help: "head each one [[rooms]]".into(), ..error },
            "[treasures]" => ReadError { help: "head each one [[treasures]]".into(), ..error },
            _ => error,
        }
    };
    settle(text, Format::Toml, toml::from_str(text).map_err(explain), || toml::from_str(text).ok())
}

/// Why well-formed TOML does not fit the model.
fn misfit(text: &str) -> Option<ReadError> {
    let mismatch = Mismatch::find::<Model>(&Node::of_toml(text)?)?;
    mismatch.explain().map(|_| mismatched(text, mismatch.span().start, &mismatch))
}
