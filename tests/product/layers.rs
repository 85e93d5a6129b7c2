//! Holds the source to the table in the architecture page: imports run one way, down it.

use std::collections::BTreeMap;
use std::path::Path;

/// These stand above the table, and may use anything.
const OUTSIDE: [&str; 4] = ["lib", "main", "testing", "fuzzing"];

fn rows() -> BTreeMap<&'static str, usize> {
    let table =
        include_str!("../../docs/architecture.md").lines().skip_while(|line| !line.starts_with("| Module"));
    let cells = table.map_while(|line| line.split('|').nth(1)).enumerate();
    cells.flat_map(|(row, cell)| cell.split('`').skip(1).step_by(2).map(move |name| (name, row))).collect()
}

/// What a file takes from the crate's root, its comments and tests aside. It lies `depth` modules below that.
fn imports(source: &str, depth: usize) -> Vec<String> {
    let code = source.lines().take_while(|line| !["#[test]", "mod tests {"].contains(line));
    let code = code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let name = |path: &str| path.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    code.split("crate::").skip(1).map(name).collect()
}

#[test]
fn imports_run_down_the_table() {
    let (root, rows) = (Path::new(env!("CARGO_MANIFEST_DIR")), rows());
    let (mut seen, mut faults) = (0, Vec::new());
    for entry in ["src", "editor"].into_iter().flat_map(|folder| walkdir::WalkDir::new(root.join(folder))) {
        let file = entry.unwrap().into_path();
        let path = file.strip_prefix(root).unwrap().with_extension("");
        let modules: Vec<_> = path
            .iter()
            .map(|part| part.to_str().unwrap())
            .filter(|part| !["src", "mod"].contains(part))
            .collect();
        if file.extension().is_none_or(|ending| ending != "rs")
            || modules.contains(&"tests")
            || OUTSIDE.contains(&modules[0])
        {
            continue;
        }
        let row = rows.get(modules[0]).unwrap_or_else(|| panic!("the table lacks {}", modules[0]));
        for import in imports(&std::fs::read_to_string(&file).unwrap(), modules.len()) {
            seen += 1;
            if import != modules[0] && rows.get(&*import).is_none_or(|other| other <= row) {
                faults.push(format!("{} uses crate::{import}", path.display()));
            }
        }
    }
    assert!(seen > 100 && faults.is_empty(), "of {seen} imports: {faults:#?}");
}

#[test]
fn every_way_to_the_root_is_seen() {
    let source =
        "use crate::cli::Screen;\nuse super::super::web;\nuse super::Own;\n// crate::no\nuse crate::{a, b};";
    assert_eq!(imports(source, 2), ["cli", "web", ""]);
}
