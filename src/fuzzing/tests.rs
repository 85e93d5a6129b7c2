//! The targets hold on our own files, and on every input that has broken one.

use crate::check::{Demands, check_document};
use crate::prove::Budget;
use crate::testing::ruled::{Dialect, random_world_in};
use crate::testing::{Random, scaled};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// Runs a target on each file with this ending in these folders, and on its past findings.
fn holds(name: &str, target: fn(&[u8]), folders: &[&str], endings: &[&str]) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files_in =
        |folder: &str| WalkDir::new(root.join(folder)).into_iter().map(|entry| entry.unwrap().into_path());
    let seeds = folders.iter().flat_map(|folder| files_in(folder));
    let seeds = seeds.filter(|path| endings.iter().any(|ending| path.extension() == Some(ending.as_ref())));
    let findings =
        files_in("tests").filter(|path| path.parent().unwrap().ends_with(format!("fuzzed/{name}")));
    let files: Vec<_> = seeds.chain(findings).collect();
    assert!(!files.is_empty());
    for file in files {
        println!("{}", file.display());
        target(&fs::read(file).unwrap());
    }
}

#[test]
fn worlds() {
    holds("worlds", super::worlds, &["worlds", "tests/samples", "tests/scripts"], &["txt", "json", "toml"]);
}

#[test]
fn rules() {
    holds("rules", super::rules, &["tests/samples"], &["clauses"]);
}

#[test]
fn trizbort() {
    holds("trizbort", super::trizbort, &["tests/samples"], &["trizbort"]);
}

#[test]
fn scott() {
    holds("scott", super::scott, &["tests/samples"], &["dat"]);
}

#[test]
fn so_does_a_data_file_with_a_few_tokens_changed() {
    const TOKENS: [&str; 8] = ["", "-1", "0", "255", "99999", "\"\"", "\"*/{,[/\"", "\"not\""];
    let sample = Vec::from_iter(include_str!("../../tests/samples/lighthouse.dat").split(' '));
    for seed in 0..scaled(300) {
        let (random, mut tokens) = (&mut Random::seed_from_u64(seed), sample.clone());
        for _ in 0..random.random_range(1..=3) {
            let source = if random.random_bool(0.3) { &TOKENS[..] } else { &sample };
            tokens[random.random_range(0..sample.len())] = source.choose(random).unwrap();
        }
        let text = tokens.join(" ");
        assert!(std::panic::catch_unwind(|| super::scott(text.as_bytes())).is_ok(), "seed {seed}:\n{text}");
    }
}

#[test]
fn what_solve_prints_wins_at_the_prompt_and_the_game_can_be_restored() {
    for seed in 0..scaled(600) {
        let dialect = [Dialect::Full, Dialect::TwoWords, Dialect::TwoWords][seed as usize % 3];
        let document = random_world_in(dialect, seed % 2 == 0, &mut Random::seed_from_u64(seed));
        if document.world.rules().iter().any(|(_, rule)| rule.is_left_to_chance()) {
            continue;
        }
        let run = std::panic::AssertUnwindSafe(|| {
            let report = check_document(&document, false, Demands::default(), &mut Budget::new(super::STEPS));
            super::documents::try_out(&document, &report, document.text().as_bytes());
        });
        assert!(std::panic::catch_unwind(run).is_ok(), "seed {seed}:\n{}", document.text());
    }
}

#[test]
fn commands() {
    super::commands(b"starter edit terminal\ndig up A loft.\nobstacle A bat.\nthe \x1b[2J\nmove ba");
    holds("commands", super::commands, &["tests/samples"], &["transcript"]);
}

#[test]
fn scripts() {
    holds("scripts", super::scripts, &["tests/samples", "tests/scripts"], &["transcript"]);
}

#[test]
fn saves() {
    holds("saves", super::saves, &["tests/samples"], &["save", "draft"]);
}
