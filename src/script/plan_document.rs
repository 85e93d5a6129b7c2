//! The test plan in Markdown, for a person to read or hand in.

use crate::text::printable;

pub(super) struct Entry {
    pub title: String,
    pub file: String,
    pub steps: String,
    /// What the last step prints.
    pub expected: Vec<String>,
    pub room: u32,
}

pub(super) fn write(world: &str, entries: &[Entry], left_out: &[String]) -> String {
    let name = world.rsplit('/').next().unwrap_or(world);
    let mut text = format!(
        "# Test plan for {}\n\nEach case starts a new game. The expected result is what its last step prints, and where that \
         leaves the player.\nThe script beside each case holds the output of every step; `wend test` on this folder runs them all.\n\n\
         | No. | Case | Steps | Expected result | Script |\n|---|---|---|---|---|\n",
        literal(name)
    );
    for (number, Entry { title, file, steps, expected, room }) in (1..).zip(entries) {
        let (title, steps, expected) = (literal(title), literal(steps), literal(&expected.join(" / ")));
        text += &format!(
            "| {number} | {title} | {steps} | “{expected}” The player is in room {room}. | [{file}]({file}) |\n"
        );
    }
    if !left_out.is_empty() {
        text += "\n## Left out\n\nNo play can reach:\n\n";
        left_out.iter().for_each(|thing| text += &format!("- {}\n", literal(thing)));
    }
    text
}

/// World text stays text, and cannot end a cell or become a link or a tag.
fn literal(text: &str) -> String {
    let mut literal = String::with_capacity(text.len());
    for c in printable(text).chars() {
        if matches!(c, '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '$' | '#') {
            literal.push('\\');
        }
        literal.push(c);
    }
    literal
}
