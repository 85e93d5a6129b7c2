//! The standard verbs and their synonyms. The prompt and the rules share these lists, so a rule catches a command
//! however it is typed. The first of each is the usual one.

pub(crate) const GO: &[&str] = &["go", "walk", "run", "head"];
pub(crate) const TAKE: &[&str] = &["take", "get", "pick up", "grab", "pick", "t"];
pub(crate) const DROP: &[&str] = &["drop", "put down", "discard"];
pub(crate) const EXAMINE: &[&str] =
    &["examine", "x", "look at", "inspect", "read", "l at", "look in", "search"];
pub(crate) const USE: &[&str] = &["use"];
pub(crate) const WAIT: &[&str] = &["wait", "z"];
pub(crate) const LOOK: &[&str] = &["look", "l", "look around", "where am i"];
pub(crate) const INVENTORY: &[&str] = &["inventory", "i", "inv"];

pub(super) const ALL: [&[&str]; 8] = [GO, TAKE, DROP, EXAMINE, USE, WAIT, LOOK, INVENTORY];
