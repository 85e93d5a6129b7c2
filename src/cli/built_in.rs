//! The worlds that are built into the program.

/// The first is played when no world is named.
pub(super) const BUILT_IN: [(&str, &str); 6] = [
    ("sixpence", include_str!("../../worlds/sixpence.txt")),
    ("teatime", include_str!("../../worlds/teatime.txt")),
    ("starter", include_str!("../../worlds/starter.txt")),
    ("fair", include_str!("../../worlds/fair.txt")),
    ("moonrise", include_str!("../../worlds/moonrise.txt")),
    ("cloak", include_str!("../../worlds/cloak.txt")),
];
