//! Every feature, on texts as they are in the middle of typing.

use super::revision::{Analysis, Revision, Settings};
use super::text::Text;
use super::{colours, completion, diagnostics, hints, hover, navigation, outline, rename, slips};
use crate::check::Report;
use crate::convert::Format;
use crate::testing::{Random, scaled};
use gen_lsp_types::DocumentSymbol;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

const SAMPLES: [(Format, &str); 6] = [
    (Format::Interchange, include_str!("../../tests/samples/with-rules.txt")),
    (Format::Interchange, include_str!("../../tests/samples/named-rooms.txt")),
    (Format::Interchange, include_str!("../../worlds/starter.txt")),
    (Format::Toml, include_str!("../../tests/samples/with-rules.toml")),
    (Format::Toml, include_str!("../../tests/samples/named-rooms.toml")),
    (Format::Json, include_str!("../../tests/samples/with-rules.json")),
];

fn analysis(format: Format, text: &str, earlier: Option<&Analysis>) -> Analysis {
    let settings = Settings { reading: Default::default(), steps: 100_000 };
    let revision = Revision::new("file:///world".into(), 1, format, settings, Text::new(text.into()));
    Analysis::new(Arc::new(revision), earlier.and_then(|earlier| earlier.world.clone()))
}

/// Returns the offset after the last keystroke too.
fn mistyped(text: &str, random: &mut Random) -> (String, usize) {
    const KEYS: [&str; 18] = [
        "", "\"", "'", "\"\"\"", "[", "]", "[[", "{", "}", "\n", "\r", "\\", "\\u00e9", "é🥐", ".", "=", "7",
        " ",
    ];
    let (mut text, mut cursor) = (text.to_owned(), 0);
    for _ in 0..random.random_range(1..=3) {
        let start = text.floor_char_boundary(random.random_range(0..=text.len()));
        let end = text.floor_char_boundary(start + [0, 0, 1, 9, 60, 9999].choose(random).unwrap());
        let key = KEYS.choose(random).unwrap();
        text.replace_range(start..end, key);
        cursor = start + key.len();
    }
    (text, cursor)
}

fn is_well_formed(symbol: &DocumentSymbol) -> bool {
    let holds =
        |inner: gen_lsp_types::Range| symbol.range.start <= inner.start && inner.end <= symbol.range.end;
    let mut children = symbol.children.iter().flatten();
    !symbol.name.trim().is_empty()
        && holds(symbol.selection_range)
        && children.all(|child| holds(child.range) && is_well_formed(child))
}

#[test]
fn whatever_is_typed_gets_answers_that_an_editor_can_use() {
    let sound = SAMPLES.map(|(format, text)| analysis(format, text, None));
    for (seed, sound) in (0..scaled(1500)).zip(sound.iter().cycle()) {
        let mut random = Random::seed_from_u64(seed);
        let (text, cursor) = mistyped(sound.text().as_str(), &mut random);
        let file = &analysis(sound.revision.format, &text, Some(sound).filter(|_| random.random()));
        assert!(outline::of(file).iter().all(is_well_formed), "seed {seed}");
        assert!(
            colours::of(file).data.iter().all(|token| (1..=text.len()).contains(&(token.length as usize))),
            "seed {seed}"
        );
        assert_eq!(
            hints::within(file, file.text().range(&(0..text.len()))).len(),
            file.index.labels.len(),
            "seed {seed}"
        );
        let name = file.index.occurrences.choose(&mut random).map(|occurrence| occurrence.range.start);
        for offset in name.into_iter().chain([cursor]) {
            let all = navigation::references(file, offset, true);
            assert!(navigation::definitions(file, offset).iter().all(|it| all.contains(it)), "seed {seed}");
            let _ = (hover::at(file, offset), completion::at(file, offset), rename::prepare(file, offset));
        }
        let report = file.revision.read(&text).err().map_or(Report::default(), Report::from);
        for error in report.findings() {
            let range = diagnostics::diagnostic(&file.revision, error).range;
            assert_eq!([range.start.line, range.end.line], [error.line() as u32 - 1; 2], "seed {seed}");
            slips::cure(&file.revision, &report, error);
        }
    }
}

#[test]
fn every_name_can_be_changed_and_keeps_its_references() {
    for (format, text) in SAMPLES {
        let file = &analysis(format, text, None);
        for symbol in file.index.names.keys() {
            let before = Vec::from_iter(file.index.occurrences_of(symbol));
            let edit = rename::edit(file, before[0].range.start, "zébra 🦓")
                .unwrap_or_else(|why| panic!("{symbol:?}: {why}"));
            let edits = edit.changes.unwrap().into_values().next().unwrap().into_iter().rev();
            let renamed =
                edits.fold(Text::new(text.into()), |text, edit| text.with(edit.range, &edit.new_text));
            file.revision.read(renamed.as_str()).unwrap();
            let after = analysis(format, renamed.as_str(), None);
            let (new, _) = after.index.names.iter().find(|(_, name)| *name == "zébra 🦓").unwrap();
            // A room that had no name gains one.
            let gained = after.index.occurrences_of(new).count() - before.len();
            assert!(gained <= 2 * usize::from(new == symbol), "{symbol:?}\n{}", renamed.as_str());
        }
    }
}
