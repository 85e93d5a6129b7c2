//! The difference between two texts, line by line.

use crate::text::{Line, Role, hunks, whole_lines};

/// How many unchanged lines are shown on each side of a change.
const CONTEXT: usize = 2;

/// Each changed line with a few round it, numbered by its index in `old`.
pub(crate) fn diff_lines(old: &str, new: &str, line_number: impl Fn(usize) -> usize) -> Vec<Line> {
    let (old, new) = (whole_lines(old), whole_lines(new));
    let old_line = |role, sign, index| diff_line(&line_number(index).to_string(), role, sign, old[index]);
    let unchanged = |index| old_line(Role::Plain, ' ', index);

    let mut lines = Vec::new();
    let mut shown_until = 0;
    let mut hunks = hunks(&old, &new).into_iter().peekable();
    while let Some(hunk) = hunks.next() {
        let start = hunk.before.start.saturating_sub(CONTEXT).max(shown_until);
        if start > shown_until && !lines.is_empty() {
            lines.push(Line::row(Role::Aside, "   ..."));
        }
        lines.extend((start..hunk.before.start).map(unchanged));
        lines.extend(hunk.before.clone().map(|index| old_line(Role::Obstacle, '-', index)));
        lines.extend(new[hunk.after].iter().map(|text| diff_line("", Role::Good, '+', text)));
        let next_change = hunks.peek().map_or(old.len(), |next| next.before.start);
        shown_until = (hunk.before.end + CONTEXT).min(next_change);
        lines.extend((hunk.before.end..shown_until).map(unchanged));
    }
    lines
}

fn diff_line(number: &str, role: Role, sign: char, text: &str) -> Line {
    Line::new(Role::Aside, format!("{number:>4} ")).and(role, format!("{sign} {text}").trim_end()).hanging(7)
}

#[test]
fn near_changes_share_their_context_and_far_ones_are_parted() {
    let lines =
        diff_lines("a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n", "A\nb\nd\ne\nf\ng\nh\ni\nj\nk\n", |index| index + 1);
    let shown: Vec<_> =
        lines.iter().map(|line| line.to_string().split_whitespace().collect::<String>()).collect();
    assert_eq!(shown, ["1-a", "+A", "2b", "3-c", "4d", "5e", "...", "9i", "10j", "+k"]);
}
