//! Writes a world in the classic layout, with nothing that another program could trip on.

use super::Recipe;
use super::plan::Plan;
use super::story::{Obstacle, Story};
use crate::world::Direction;
use std::fmt::{self, Display, Formatter};

pub(super) struct ClassicFile<'a> {
    pub recipe: Recipe,
    pub plan: &'a Plan,
    pub story: &'a Story,
}

impl Display for ClassicFile<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { recipe, plan, story } = self;
        number_line(f, recipe.rooms, format_args!("rooms, from wend new {recipe}"))?;
        for (room, (description, items)) in story.descriptions.iter().zip(&story.items).enumerate() {
            number_line(f, room + 1, "room")?;
            writeln!(f, "{description}")?;
            for direction in Direction::CLASSIC {
                match plan.maze.exit(room, direction) {
                    Some(next) => number_line(f, next + 1, direction)?,
                    None => number_line(f, -1, direction)?,
                }
            }
            number_line(f, items.len(), "items")?;
            items.iter().try_for_each(|item| writeln!(f, "{item}"))?;
        }
        number_line(f, story.obstacles.len(), "obstacles")?;
        for Obstacle { room, description, remedy, failure, success } in &story.obstacles {
            number_line(f, room + 1, "obstacle's room")?;
            writeln!(f, "{description}\n{remedy}\n{failure}\n{success}")?;
        }
        number_line(f, plan.treasure_room + 1, "treasure's room")?;
        writeln!(f, "{}", story.treasure)
    }
}

fn number_line(f: &mut Formatter<'_>, number: impl Display, comment: impl Display) -> fmt::Result {
    writeln!(f, "{number:<4} <{comment}>")
}
