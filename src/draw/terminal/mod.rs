//! The map in box-drawing characters.

mod canvas;
mod exits;
mod floor_plan;
mod frame;
mod legend;
mod painter;
mod track;

use super::Chart;
use super::layout::{Floor, Y};
use super::mark::Mark;
use crate::text::Line;
use floor_plan::FloorPlan;
use frame::{BOX_HEIGHTS, Frame};

/// The columns and rows of the largest drawing.
const LIMIT: (usize, usize) = (2000, 5000);
/// A map in a file may be wide, but its legend should be read without scrolling.
const WIDEST_LEGEND: usize = 100;
/// How many rooms are laid out afresh when a view is too empty.
const CLOSE_UP: usize = 16;
/// In a small window, the list of stairs must leave room for the map.
const ROWS_TO_A_ROW_OF_STAIRS: usize = 16;

/// The map, and below it what the rules mean for each room, if all of that fits.
pub(super) fn with_notes(chart: &Chart, size: Option<(usize, usize)>) -> Vec<Line> {
    let (columns, rows) = size.unwrap_or(LIMIT);
    let (mut lines, notes) = (draw(chart, size), legend::notes(chart, columns.min(WIDEST_LEGEND)));
    if lines.len() + notes.len() <= rows {
        lines.extend(notes);
    }
    lines
}

fn draw(chart: &Chart, size: Option<(usize, usize)>) -> Vec<Line> {
    let (columns, rows) = size.unwrap_or(LIMIT);
    let (columns, rows) = (columns.min(LIMIT.0), rows.min(LIMIT.1));
    if let Some(lines) = several_floors(chart, columns, rows) {
        return lines;
    }
    let (lines, rooms) = view(chart, columns, rows);
    let on_this_floor = chart.scene.places.iter().filter(|place| place.floor == floor_in_focus(chart).level);
    let is_sparse = lines.len() > 2 * rooms;
    if size.is_none() || rooms == on_this_floor.count() || !is_sparse {
        return lines;
    }
    // In a large tangle, far-off rooms stretch the links until a window holds little but lines.
    let (close_lines, close_rooms) = view(&Chart::of_scene(chart.scene.close_up(CLOSE_UP)), columns, rows);
    let is_twice_as_dense = close_rooms * lines.len() >= 2 * rooms * close_lines.len();
    if is_twice_as_dense { close_lines } else { lines }
}

/// The floor in focus by itself, with its legend, and how many rooms it shows.
fn view(chart: &Chart, columns: usize, rows: usize) -> (Vec<Line>, usize) {
    let floor = floor_in_focus(chart);
    // The legend depends on what is in view, and the view on the rows that the legend leaves.
    let mut reserved = 2;
    loop {
        let frame =
            Frame::fitting(chart, &floor.area, &BOX_HEIGHTS, [columns, rows.saturating_sub(reserved)]);
        let mut plan = FloorPlan::new(chart, floor, &frame, columns);
        plan.stairs.truncate(1 + rows / ROWS_TO_A_ROW_OF_STAIRS);
        let (rooms, drawing) = (plan.rooms, plan.drawing.len());
        let lines = page(chart, &[plan], columns);
        if lines.len() <= rows || lines.len() - drawing <= reserved {
            return (lines, rooms);
        }
        reserved = lines.len() - drawing;
    }
}

/// Every floor, in lower boxes if need be, or else as many of the nearest as fit, unless that is only one.
fn several_floors(chart: &Chart, columns: usize, rows: usize) -> Option<Vec<Line>> {
    let (Chart { scene, layout }, focus) = (chart, floor_in_focus(chart).level);
    let mut floors = Vec::from_iter(&layout.floors);
    floors.sort_by_key(|floor| floor.level.abs_diff(focus));
    let marks_here = scene.places[scene.focus].has(Mark::Here);
    let space = [columns, usize::MAX];
    let mut best = (1, None);
    for height in BOX_HEIGHTS.into_iter().filter(|&height| height > 1 && floors.len() > 1) {
        // In one frame, stairs lie right over each other. Failing that, each floor has the width to itself.
        let shared = Frame::roomy(chart, &layout.size.map(|cells| 0..cells), &[height], space);
        let mut plans = Vec::new();
        for floor in &floors {
            let mut frame =
                shared.clone().unwrap_or_else(|| Frame::fitting(chart, &floor.area, &[height], space));
            if shared.is_some() {
                frame.tracks[Y].visible = floor.area[Y].clone();
            }
            plans.push(FloorPlan::new(chart, floor, &frame, columns));
            if plans.iter().map(FloorPlan::height).sum::<usize>() + footer(chart, &plans, columns).len()
                > rows
            {
                plans.pop();
                break;
            }
        }
        plans.sort_by_key(|plan| (!(marks_here && plan.level == focus), -plan.level));
        if plans.len() > best.0 {
            best = (plans.len(), Some(page(chart, &plans, columns)));
        }
        if best.0 == floors.len() {
            break;
        }
    }
    best.1
}

fn floor_in_focus<'a>(Chart { scene, layout }: &'a Chart) -> &'a Floor {
    let level = scene.places[scene.focus].floor;
    layout.floors.iter().find(|floor| floor.level == level).expect("every place is on a floor")
}

fn page(chart: &Chart, plans: &[FloorPlan], columns: usize) -> Vec<Line> {
    plans.iter().flat_map(FloorPlan::lines).chain(footer(chart, plans, columns)).collect()
}

fn footer(chart: &Chart, plans: &[FloorPlan], columns: usize) -> Vec<Line> {
    let entries = plans.iter().flat_map(|plan| &plan.legend).copied().collect();
    let note = chart.omissions(plans.iter().map(|plan| plan.rooms).sum());
    legend::rows(&entries, note, columns.min(WIDEST_LEGEND))
}
