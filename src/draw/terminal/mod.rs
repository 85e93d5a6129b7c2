//! The map in box-drawing characters.

mod canvas;
mod frame;
mod legend;
mod painter;

use super::Chart;
use crate::text::{Line, Role};
use frame::Frame;
use painter::Painter;

/// The columns and rows of the largest drawing.
const LIMIT: (usize, usize) = (2000, 5000);
/// A map in a file may be wide, but its legend should be read without scrolling.
const WIDEST_LEGEND: usize = 100;

pub(super) fn draw(chart: &Chart, size: Option<(usize, usize)>) -> Vec<Line> {
    let (columns, rows) = size.unwrap_or(LIMIT);
    let (columns, rows) = (columns.min(LIMIT.0), rows.min(LIMIT.1));
    // The legend depends on what is in view, and the view on the rows that the legend leaves.
    let mut reserved = 2;
    loop {
        let frame = Frame::fitting(chart, [columns, rows.saturating_sub(reserved)]);
        let painter = Painter::paint(chart, &frame);
        let note = chart.omissions(painter.rooms_drawn);
        let mut footer = vec![Line::row(Role::Plain, "")];
        footer.extend(legend::rows(&painter.legend, note, columns.min(WIDEST_LEGEND)));
        let mut lines = painter.canvas.into_lines();
        if lines.len() + footer.len() <= rows || footer.len() <= reserved {
            lines.extend(footer);
            return lines;
        }
        reserved = footer.len();
    }
}
