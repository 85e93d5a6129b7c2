//! Holds the page's TypeScript declarations to the types that the server sends and takes.

use super::file::Publication;
use super::messages::{Request, State};
use crate::repl::{LineView, Stop};
use crate::text::Line;
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/page/messages.d.ts");
const HEADER: &str = "// Made from the Rust types. To renew it: WEND_BLESS=1 cargo test --lib declarations\n";

/// A line is sent as a [`LineView`], which is declared under this name.
impl TS for Line {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &Config) -> String {
        LineView::name(config)
    }

    fn inline(config: &Config) -> String {
        LineView::inline(config)
    }
}

/// Collects the declaration of each type that it visits, and of all those within it.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only our own types have a path; numbers and lists have none.
        if T::output_path().is_none() {
            return;
        }
        let (name, declaration) = (T::ident(&self.config), T::decl(&self.config));
        match self.by_name.insert(name.clone(), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types are called {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

/// One line to a type. The comments are to be read in the Rust, so rewording one changes nothing here.
fn without_comments(declaration: &str) -> String {
    let pieces = declaration.split("/**").map(|piece| piece.split_once("*/").map_or(piece, |(_, code)| code));
    pieces.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_page_declares_what_the_server_sends() {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.visit::<Request>();
    all.visit::<State>();
    all.visit::<Publication>();
    all.visit::<Stop>();
    all.visit::<LineView>();
    let mut due = HEADER.to_owned();
    for declaration in all.by_name.values() {
        due += &format!("\nexport {}\n", without_comments(declaration));
    }
    if std::env::var_os("WEND_BLESS").is_some() {
        std::fs::write(FILE, &due).unwrap();
    }
    let declared = std::fs::read_to_string(FILE).unwrap();
    assert!(declared.lines().eq(due.lines()), "{FILE} is out of date; its first line says how to renew it");
}
