//! A blueprint and its story as a classic file.

use super::Recipe;
use super::blueprint::Blueprint;
use super::story::{Obstacle, Story};
use crate::interchange::{ObstacleTexts, Outline, Placed, RoomOutline};
use crate::world::Direction;

pub(super) fn classic_file(recipe: Recipe, blueprint: &Blueprint, story: &Story) -> String {
    let rooms =
        story.descriptions.iter().zip(&story.items).enumerate().map(|(room, (description, items))| {
            RoomOutline::new(number(room), description)
                .with_exits(Direction::CLASSIC.map(|way| blueprint.maze.exit(room, way).map(number)))
                .with_items(items.iter().map(String::as_str))
        });
    let obstacles = story.obstacles.iter().map(|Obstacle { room, description, remedy, failure, success }| {
        Placed::new(number(*room), ObstacleTexts { description, remedy, without: failure, with: success })
    });
    let outline = Outline {
        rooms: rooms.collect(),
        obstacles: obstacles.collect(),
        treasures: vec![Placed::new(number(blueprint.treasure_room), story.treasure)],
        ..Outline::default()
    };
    outline.classic_text(Some(&format!("wend new {recipe}")))
}

/// What the file calls a room of the maze.
pub(super) fn number(room: usize) -> i32 {
    room as i32 + 1
}
