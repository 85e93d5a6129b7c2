//! Writes a new file in the classic layout, with nothing that another program could trip on.

use super::Outline;
use crate::world::Direction;
use std::fmt::{self, Display, Write};

impl Outline<'_> {
    /// All but the extras. Given the file's `source`, a comment names that, and says what each number is.
    pub fn classic_text(&self, source: Option<&str>) -> String {
        let mut file = File { text: String::new(), has_comments: source.is_some() };
        file.write(self, source.unwrap_or_default()).expect("a string takes any text");
        file.text
    }
}

struct File {
    text: String,
    has_comments: bool,
}

impl File {
    fn write(&mut self, Outline { rooms, obstacles, treasures, .. }: &Outline, source: &str) -> fmt::Result {
        self.number(rooms.len(), &format!("rooms, from {source}"))?;
        for room in rooms {
            self.number(room.number, "room")?;
            self.line(room.description);
            for (exit, direction) in room.exits.into_iter().zip(Direction::CLASSIC) {
                self.number(exit, direction.name())?;
            }
            self.number(room.items.len(), "items")?;
            room.items.iter().for_each(|(_, name)| self.line(name));
        }
        self.number(obstacles.len(), "obstacles")?;
        for obstacle in obstacles {
            self.number(obstacle.room, "obstacle's room")?;
            obstacle.text.in_file_order().iter().for_each(|text| self.line(text));
        }
        for treasure in treasures {
            self.number(treasure.room, "treasure's room")?;
            self.line(treasure.text);
        }
        Ok(())
    }

    fn number(&mut self, number: impl Display, comment: &str) -> fmt::Result {
        match self.has_comments {
            true => writeln!(self.text, "{number:<4} <{comment}>"),
            false => writeln!(self.text, "{number}"),
        }
    }

    fn line(&mut self, text: &str) {
        self.text.extend([text, "\n"]);
    }
}
