//! The one table of what can be said about a room.

use crate::text::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Here,
    Start,
    Unreachable,
    Obstacle,
    Treasure,
    Item,
}

/// Each mark's sign in a terminal, its role and its meaning, in the order of the enum.
const TABLE: [(&str, Role, &str); 6] = [
    ("@", Role::Heading, "you are here"),
    ("⌂", Role::Heading, "start"),
    ("×", Role::Warning, "unreachable"),
    ("!", Role::Obstacle, "obstacle"),
    ("$", Role::Treasure, "treasure"),
    ("*", Role::Item, "item"),
];

impl Mark {
    pub const STANDINGS: [Self; 3] = [Self::Here, Self::Start, Self::Unreachable];
    pub const CONTENTS: [Self; 3] = [Self::Obstacle, Self::Treasure, Self::Item];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::STANDINGS.into_iter().chain(Self::CONTENTS)
    }

    pub fn sign(self) -> &'static str {
        TABLE[self as usize].0
    }

    pub fn role(self) -> Role {
        TABLE[self as usize].1
    }

    pub fn meaning(self) -> &'static str {
        TABLE[self as usize].2
    }
}
