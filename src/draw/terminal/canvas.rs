//! Text at columns and rows, in any order, and then as lines.

use crate::draw::layout::{X, Y};
use crate::text::{Line, Role};
use std::collections::BTreeMap;
use unicode_width::UnicodeWidthStr;

/// A column and a row of the terminal.
pub(super) type Point = [usize; 2];

/// Each row holds pieces of text by their first column. A label stays one piece, since its width is
/// not the sum of its characters' widths.
#[derive(Default)]
pub(super) struct Canvas(Vec<BTreeMap<usize, (Role, String)>>);

impl Canvas {
    /// Replaces every piece that starts in the columns that this one covers.
    pub fn put(&mut self, at: Point, role: Role, text: &str) {
        if self.0.len() <= at[Y] {
            self.0.resize_with(at[Y] + 1, BTreeMap::new);
        }
        let row = &mut self.0[at[Y]];
        (at[X]..at[X] + text.width()).for_each(|column| _ = row.remove(&column));
        if text.width() > 0 {
            row.insert(at[X], (role, text.to_owned()));
        }
    }

    pub fn into_lines(self) -> Vec<Line> {
        let line = |row: BTreeMap<usize, (Role, String)>| {
            let (mut line, mut used) = (Line::row(Role::Plain, ""), 0);
            for (column, (role, text)) in row {
                line = line.then(" ".repeat(column.saturating_sub(used))).and(role, &text);
                used = column + text.width();
            }
            line
        };
        self.0.into_iter().skip_while(BTreeMap::is_empty).map(line).collect()
    }
}
