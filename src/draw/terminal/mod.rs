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
/// How many rooms are laid out afresh when a view is too empty.
const CLOSE_UP: usize = 16;

pub(super) fn draw(chart: &Chart, size: Option<(usize, usize)>) -> Vec<Line> {
    let (columns, rows) = size.unwrap_or(LIMIT);
    let (columns, rows) = (columns.min(LIMIT.0), rows.min(LIMIT.1));
    let (lines, rooms) = view(chart, columns, rows);
    let is_sparse = lines.len() > 2 * rooms;
    if size.is_none() || rooms == chart.scene.places.len() || !is_sparse {
        return lines;
    }
    // In a large tangle, far-off rooms stretch the links until a window holds little but lines.
    let (close_lines, close_rooms) = view(&Chart::of_scene(chart.scene.close_up(CLOSE_UP)), columns, rows);
    let is_twice_as_dense = close_rooms * lines.len() >= 2 * rooms * close_lines.len();
    if is_twice_as_dense { close_lines } else { lines }
}

/// The drawing with its legend, and how many rooms it shows.
fn view(chart: &Chart, columns: usize, rows: usize) -> (Vec<Line>, usize) {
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
            return (lines, painter.rooms_drawn);
        }
        reserved = footer.len();
    }
}
