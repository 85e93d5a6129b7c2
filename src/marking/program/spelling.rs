//! The words that a game takes for its commands.

use super::plays::{Play, Step};
use crate::text::printable;
use crate::world::{Direction, World};
use std::str::FromStr;

const NAME: &str = "NAME";
const TAKE: &str = "take NAME";
const INVENTORY: &str = "inventory";

/// One part of `--spell`, such as `north=n`.
#[derive(Clone)]
pub(crate) struct Respelling {
    usual: &'static str,
    typed: String,
}

impl FromStr for Respelling {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (command, typed) = text.split_once('=').ok_or("write it as in north=n")?;
        let (command, typed) = (command.trim(), printable(typed.trim()).into_owned());
        if typed.is_empty() {
            return Err(format!("say what to type for {command}"));
        }
        if command.eq_ignore_ascii_case("take") {
            let typed = if typed.contains(NAME) { typed } else { format!("{typed} {NAME}") };
            return Ok(Self { usual: TAKE, typed });
        }
        let mut commands = Direction::CLASSIC.map(Direction::name).into_iter().chain([TAKE, INVENTORY]);
        let usual = commands.find(|usual| usual.eq_ignore_ascii_case(command));
        let usual = usual.ok_or("the commands are north, east, south, west, take and inventory")?;
        Ok(Self { usual, typed })
    }
}

pub(crate) struct Spelling<'a> {
    pub respellings: &'a [Respelling],
    /// Answers to what a game asks before it begins, such as the player's name.
    pub first_lines: &'a [String],
}

impl Spelling<'_> {
    pub(super) fn lines(&self, world: &World, play: &Play) -> Vec<String> {
        let line = |step| match step {
            Step::Go(direction) => self.typed(direction.name()).to_owned(),
            Step::Take(item) => self.typed(TAKE).replace(NAME, world.item_name(item)),
            Step::Inventory => self.typed(INVENTORY).to_owned(),
        };
        self.first_lines.iter().cloned().chain(play.all_steps().map(line)).collect()
    }

    fn typed(&self, usual: &'static str) -> &str {
        let respelling = self.respellings.iter().rfind(|respelling| respelling.usual == usual);
        respelling.map_or(usual, |respelling| &respelling.typed)
    }
}
