//! Programs written against the first release. They must build and run as they stand, so never edit them.

mod library_page;
#[expect(dead_code, reason = "its own tests call what `main` does")]
mod menu;
