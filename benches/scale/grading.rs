//! Times `wend grade` on the made-up class of the tests.

#[path = "../../tests/product/marking/class.rs"]
#[allow(dead_code, reason = "the tests also plant copies")]
mod class;

use crate::measure::{Outcome, measure};
use class::{Homework, LAYOUTS, Layout, STUDENTS, exported, honest_worlds, zipped};
use std::path::Path;

pub fn run(world: &Path) -> Outcome {
    println!("\n| Class | Folder | Zip |\n|---|---|---|");
    let large =
        Vec::from_iter((1..=10 * STUDENTS).map(|student| Homework::grown_from_the_starter(student).text()));
    let classes =
        LAYOUTS.map(|layout| (layout, honest_worlds())).into_iter().chain([(Layout::Moodle, large)]);
    for (layout, worlds) in classes {
        let (folder, files) =
            (world.with_file_name(format!("{layout:?}-{}", worlds.len())), exported(layout, &worlds));
        for (path, bytes) in &files {
            let path = folder.join(path);
            std::fs::create_dir_all(path.parent().unwrap_or(&folder))?;
            std::fs::write(path, bytes)?;
        }
        let zip = folder.with_extension("zip");
        std::fs::write(&zip, zipped(&files))?;
        print!("| {} students, {layout:?} |", worlds.len());
        for class in [folder, zip] {
            let measured = measure(&["grade", "--json", "--starter", "starter"], &class, "")?;
            assert_eq!(measured.output.matches(r#""result":"passed""#).count(), worlds.len());
            print!(" {:.3} s |", measured.seconds);
        }
        println!();
    }
    Ok(())
}
