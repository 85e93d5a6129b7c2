//! One layout of the map, then text and SVG from it. Prints nothing, and knows no file.
//!
//! A [`Scene`] holds what may be shown and a [`Layout`] puts it on a grid. Neither the layout nor a
//! drawing sees the world, so what the scene leaves out cannot reach a player.

pub(crate) mod conditions;
mod fit;
mod label;
mod layout;
mod mark;
mod scene;
mod sheet;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;
mod viewer;

pub(crate) use label::label;
pub(crate) use sheet::Sheet;

use crate::game::Game;
use crate::text::Line;
use crate::text::english::count;
use crate::world::{RoomId, World};
use layout::{Floor, Layout};
use mark::Mark;
use scene::Scene;
use viewer::Viewer;

/// What a map shows, laid out.
pub(crate) struct Chart<'w> {
    scene: Scene<'w>,
    layout: Layout,
}

impl<'w> Chart<'w> {
    /// The author's map: everything, with the rooms' numbers.
    pub fn of_world(world: &'w World, here: Option<RoomId>) -> Self {
        Self::new(world, Viewer::Author { here })
    }

    /// The player's map: only what has been seen.
    pub fn of_game(game: &'w Game) -> Self {
        Self::new(game.world(), Viewer::Player(game.state()))
    }

    fn new(world: &'w World, viewer: Viewer) -> Self {
        let mut scene = Scene::new(world, viewer);
        layout::assign_floors(&mut scene.places);
        Self::of_scene(scene)
    }

    fn of_scene(scene: Scene<'w>) -> Self {
        Self { layout: Layout::new(&scene.places), scene }
    }

    /// As much of the map as fits in so many columns and rows, legend and all.
    /// With no size, the whole of any but a vast map.
    pub fn text(&self, size: Option<(usize, usize)>) -> Vec<Line> {
        terminal::with_notes(self, size)
    }

    /// The number of each room that is laid out, with its column and row. No two share a cell.
    pub fn cells(&self) -> impl Iterator<Item = (u32, [usize; 2])> {
        self.scene.places.iter().map(|place| place.key).zip(self.layout.cells.iter().copied())
    }

    /// A whole SVG document.
    pub fn svg(&self) -> String {
        svg::draw(self)
    }

    /// What a floor's plan is called. A flat map needs no title.
    fn floor_title(&self, floor: &Floor) -> Option<String> {
        let places = &self.scene.places;
        let floors = count(floor.level.unsigned_abs() as usize, "floor");
        let title = match floor.level {
            0 if places[0].has(Mark::Start) => "Starting floor".into(),
            0 => "Main floor".into(),
            1.. => format!("{floors} up"),
            _ => format!("{floors} down"),
        };
        (self.layout.floors.len() > 1 || floor.level != 0).then_some(title)
    }

    /// Owns up to the rooms that a drawing of `drawn` rooms lacks.
    fn omissions(&self, drawn: usize) -> Option<String> {
        let laid_out = self.scene.places.len();
        let missing = self.scene.known_rooms - drawn;
        let verb = if missing == 1 { "is" } else { "are" };
        let outside = format!("{} {verb} outside this view", count(missing, "room"));
        match missing {
            0 => None,
            _ if laid_out == self.scene.known_rooms => Some(format!("{outside}.")),
            _ => Some(format!("{outside}; only the nearest {laid_out} are laid out.")),
        }
    }
}
