//! What a script can state about a step, on a line that begins with `?`.

use crate::repl::Conversation;
use crate::text::english::list;
use crate::text::{clipped, nearest};
use crate::world::name::fold;

const KINDS: [&str; 5] = ["contains", "lacks", "room", "holds", "won"];

#[derive(Clone, Debug)]
pub(super) enum Expectation {
    Contains(String),
    Lacks(String),
    Room(i32),
    Holds(String),
    Won,
}

impl Expectation {
    /// Reads what follows the `?`.
    pub fn read(text: &str) -> Result<Self, String> {
        let (kind, value) = text
            .trim()
            .split_once(char::is_whitespace)
            .map_or((text.trim(), ""), |(kind, value)| (kind, value.trim()));
        match (kind.to_lowercase().as_str(), value) {
            ("won", "") => Ok(Self::Won),
            ("won", _) => Err("nothing follows \"? won\"".into()),
            ("room", _) => {
                value.parse().map(Self::Room).map_err(|_| "\"? room\" takes a room's number".into())
            }
            ("contains" | "lacks" | "holds", "") => Err(format!("\"? {kind}\" needs a text after it")),
            ("contains", _) => Ok(Self::Contains(value.into())),
            ("lacks", _) => Ok(Self::Lacks(value.into())),
            ("holds", _) => Ok(Self::Holds(value.into())),
            (other, _) => {
                let advice = nearest(other, KINDS.map(|kind| (kind, kind)))
                    .map_or(format!("there are {}", list(KINDS.map(String::from), "and")), |kind| {
                        format!("did you mean \"{kind}\"?")
                    });
                Err(format!("there is no expectation \"{}\"; {advice}", clipped(kind, 40)))
            }
        }
    }

    /// The error says what was so instead.
    pub fn check(&self, output: &[String], conversation: &Conversation) -> Result<(), String> {
        let has = |text: &str| output.iter().any(|line| line.contains(text));
        let game = || conversation.game().ok_or("there is no game here, only the editor");
        let (holds, otherwise) = match self {
            Self::Contains(text) => (has(text), format!("the output lacks \"{text}\"")),
            Self::Lacks(text) => (!has(text), format!("the output contains \"{text}\"")),
            Self::Room(number) => (
                conversation.room() == *number,
                format!("the player is in room {}, not room {number}", conversation.room()),
            ),
            Self::Holds(name) => {
                let (game, folded) = (game()?, fold(name));
                let carried =
                    list(game.inventory().map(|item| game.world().item_name(item).to_owned()), "and");
                let carried = if carried.is_empty() { "nothing" } else { &carried };
                (
                    game.inventory().any(|item| game.world().folded_name(item) == folded),
                    format!("the player does not hold \"{name}\", but {carried}"),
                )
            }
            Self::Won => (game()?.is_won(), "the game is not won".into()),
        };
        if holds { Ok(()) } else { Err(otherwise) }
    }
}
