//! The targets hold on our own files, and on every input that has broken one.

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
