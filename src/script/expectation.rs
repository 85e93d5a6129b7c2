//! What a script can state about a step, on a line that begins with `?`.

use crate::repl::Conversation;
use crate::text::english::list;
use crate::text::{clipped, nearest};
use crate::world::name::fold;
use crate::world::rules::{Lexicon, Test};

const KINDS: [&str; 11] =
    ["contains", "lacks", "room", "holds", "health", "that", "points", "ending", "won", "lost", "refused"];

#[derive(Clone, Debug)]
pub(super) enum Expectation {
    Contains(String),
    Lacks(String),
    Room(i32),
    Holds(String),
    Health(u32),
    /// A condition, as a rule's `if` would have it.
    That(String),
    Points(u64),
    /// By name.
    Ending(String),
    Won,
    Lost,
    /// The editor refuses the command. Without this, a refusal fails the script.
    Refused,
}

impl Expectation {
    /// Reads what follows the `?`.
    pub fn read(text: &str) -> Result<Self, String> {
        let (kind, value) = text
            .trim()
            .split_once(char::is_whitespace)
            .map_or((text.trim(), ""), |(kind, value)| (kind, value.trim()));
        let value = value.strip_prefix('"').and_then(|value| value.strip_suffix('"')).unwrap_or(value);
        match (kind.to_lowercase().as_str(), value) {
            ("won", "") => Ok(Self::Won),
            ("refused", "") => Ok(Self::Refused),
            ("lost", "") => Ok(Self::Lost),
            ("health", _) => {
                value.parse().map(Self::Health).map_err(|_| "\"? health\" takes a number of points".into())
            }
            ("points", _) => {
                value.parse().map(Self::Points).map_err(|_| "\"? points\" takes a number".into())
            }
            ("won" | "lost" | "refused", _) => Err(format!("nothing follows \"? {kind}\"")),
            ("room", _) => {
                value.parse().map(Self::Room).map_err(|_| "\"? room\" takes a room's number".into())
            }
            ("contains" | "lacks" | "holds" | "that" | "ending", "") => {
                Err(format!("\"? {kind}\" needs a text after it"))
            }
            ("contains", _) => Ok(Self::Contains(value.into())),
            ("lacks", _) => Ok(Self::Lacks(value.into())),
            ("holds", _) => Ok(Self::Holds(value.into())),
            ("that", _) => Ok(Self::That(value.into())),
            ("ending", _) => Ok(Self::Ending(value.into())),
            (other, _) => {
                let advice = nearest(other, KINDS.map(|kind| (kind, kind)))
                    .map_or(format!("the kinds are {}", KINDS.join(", ")), |kind| {
                        format!("did you mean \"{kind}\"?")
                    });
                Err(format!("there is no expectation \"{}\"; {advice}", clipped(kind, 40)))
            }
        }
    }

    /// The error says what was so instead.
    pub fn check(
        &self,
        output: &[String],
        was_refused: bool,
        conversation: &Conversation,
    ) -> Result<(), String> {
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
                let game = game()?;
                let wanted = game.world().names().find(name);
                let carried =
                    list(game.inventory().map(|item| game.world().item_name(item).to_owned()), "and");
                let carried = if carried.is_empty() { "nothing" } else { &carried };
                (
                    game.inventory().any(|item| Some(game.world().item(item).name) == wanted),
                    format!("nothing carried has the whole name \"{name}\"; the player holds {carried}"),
                )
            }
            Self::Refused => (was_refused, "the editor did not refuse this command".into()),
            Self::Health(points) => {
                let health = game()?.health().ok_or("this world has no health")?;
                (health == *points, format!("the player's health is {health}, not {points}"))
            }
            Self::That(text) => {
                let (world, state) = (&**game()?.world(), game()?.state());
                let condition = Lexicon::new(world)
                    .condition(text)
                    .map_err(|it| format!("{}; {}", it.message, it.help))?;
                let instead = match condition.test {
                    Test::Compare(quantity, ..) => {
                        format!("the number is {}", state.shown_amount(world, quantity))
                    }
                    _ => format!("\"{}\" does", world.spell(condition.negated())),
                };
                (state.satisfies(world, condition), format!("\"{text}\" does not hold; {instead}"))
            }
            Self::Points(wanted) => {
                let points = game()?.state().points(game()?.world());
                (points == *wanted, format!("the score is {points}, not {wanted}"))
            }
            Self::Ending(wanted) => {
                let name = game()?.ending_name().ok_or("the game has reached no ending with a name")?;
                (fold(name) == fold(wanted), format!("the ending is \"{name}\", not \"{wanted}\""))
            }
            Self::Lost => (game()?.is_lost(), "the game is not lost".into()),
            Self::Won => (game()?.is_won(), "the game is not won".into()),
        };
        if holds { Ok(()) } else { Err(otherwise) }
    }
}
