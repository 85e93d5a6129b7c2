//! Every command of the playing mode. A new command is a row here and a function.

use super::Play;
use super::moving::spoken_direction;
use super::phrases::starts_a_phrase;
use crate::repl::command::{Command, Outcome, Table, Turn};
use crate::repl::words::Words;
use crate::world::World;
use crate::world::rules::verbs;

const COMMON_VERBS: &[&str] = &[
    "give",
    "apply",
    "heal",
    "show",
    "throw",
    "offer",
    "feed",
    "attack",
    "fight",
    "kill",
    "hit",
    "shoot",
    "kick",
    "open",
    "close",
    "unlock",
    "lock",
    "push",
    "pull",
    "turn",
    "light",
    "wear",
    "put",
    "put on",
    "wave",
    "wind",
    "eat",
    "drink",
    "break",
    "cut",
    "dig",
    "ring",
    "play",
    "pay",
    "buy",
    "press",
    "lift",
    "switch",
    "turn on",
    "turn off",
    "switch on",
    "switch off",
    "insert",
    "fill",
    "shake",
];

pub(super) static COMMANDS: Table<Play> = Table::new(&[
    Command::new(verbs::GO, Play::go)
        .help(
            "go DIRECTION",
            "Move. You can type just the direction (north, or n), or press Alt and an arrow key.",
            "go north",
        )
        .completing(Play::exit_names),
    Command::new(&["back", "go back", "return"], Play::back).help(
        "back",
        "Return to the room that you came from, if an exit leads there.",
        "back",
    ),
    Command::new(
        &["go to", "goto", "walk to", "return to", "go back to", "back to", "move to", "run to", "head to"],
        Play::go_to,
    )
    .help("go to PLACE", "Walk to a room that you have seen, as in: go to shed.", "go to shed")
    .completing(Play::place_names),
    Command::new(verbs::TAKE, Play::take)
        .help("take NAME", "Pick something up. Also: take all, take all but NAME.", "take ball")
        .completing(Play::names_here),
    Command::new(verbs::DROP, Play::drop)
        .help("drop NAME", "Put something down.", "drop trowel")
        .completing(Play::names_carried),
    Command::new(verbs::EXAMINE, Play::examine)
        .help("examine NAME", "Look closely at a thing, or at this room.", "x sheepdog")
        .completing(Play::names_in_view),
    Command::new(verbs::USE, Play::use_something)
        .help("use NAME", "Use a healing item. Other items work just by being carried.", "use bandage")
        .completing(Play::names_carried),
    Command::new(verbs::WAIT, Play::wait).help("wait", "Stay where you are while patrols move.", "z"),
    Command::new(&["try", "try again", "retry"], Play::attempt).help(
        "try",
        "Start or retry a challenge.",
        "try",
    ),
    Command::new(&["give up", "concede"], Play::give_up).alone().help(
        "give up",
        "Leave a challenge, as if you had lost it.",
        "give up",
    ),
    Command::new(verbs::INVENTORY, Play::inventory).help("inventory", "List what you carry.", "i"),
    Command::new(verbs::LOOK, Play::look).help("look", "Describe the room again.", "look"),
    Command::new(&["exits"], Play::exits).help(
        "exits",
        "List the ways out, and what you know of each.",
        "exits",
    ),
    Command::new(&["map", "m"], Play::map).help("map", "Draw the rooms that you have seen.", "map"),
    Command::new(&["score", "health", "status"], Play::score).help(
        "score",
        "Show your treasures, rooms, moves and health.",
        "score",
    ),
    Command::new(&["goals", "goal", "treasures"], Play::goals).help(
        "goals",
        "List the treasures that are left, and those found.",
        "goals",
    ),
    Command::new(&["intro", "introduction", "about"], Play::intro).help(
        "intro",
        "Read the introduction again.",
        "intro",
    ),
    Command::new(&["hint", "hints", "clue", "what now"], Play::hint).help(
        "hint",
        "Get a nudge. Ask again for the place, and again for the steps.",
        "hint",
    ),
    Command::new(&["undo"], Play::undo).help("undo [N]", "Undo the last turn, or the last N.", "undo 3"),
    Command::new(&["redo"], Play::redo).help("redo [N]", "Play undone turns again.", "redo"),
    Command::new(&["again", "g"], Play::again).alone().help("again", "Repeat the last command.", "g"),
    Command::new(&["restart"], Play::restart).alone().help("restart", "Start over.", "restart"),
    Command::new(&["save", "save!"], Play::save)
        .help(
            "save [NAME]",
            "Save the game. Use save! to overwrite an earlier save.",
            "save before the bridge",
        )
        .completing(Play::save_names),
    Command::new(&["restore", "load"], Play::restore)
        .help("restore [NAME]", "Go back to a saved game.", "restore before the bridge")
        .completing(Play::save_names),
    Command::new(&["saves"], Play::list_saves).help("saves", "List the saved games.", "saves"),
    Command::new(&["resume", "continue", "yes", "y"], Play::resume).alone().help(
        "resume [N]",
        "Continue your last unfinished game, or number N.",
        "resume",
    ),
    Command::new(&["forget"], Play::forget).help(
        "forget N",
        "Throw away an unfinished game. The latest is number 1.",
        "forget 1",
    ),
    Command::new(&["edit"], Play::edit).help("edit", "Open this world in the editor, at this room.", "edit"),
    Command::new(&["help", "?", "h", "commands", "help me"], help)
        .help("help [COMMAND]", "List the commands, or explain one.", "help take")
        .completing(|_, _| COMMANDS.listed().map(|command| command.names[0].into()).collect()),
    Command::new(&["quit", "q", "bye", "quit!"], Play::quit).alone().help(
        "quit",
        "Leave the game. Ctrl-D also quits.",
        "quit",
    ),
    Command::new(&["move"], Play::go_or_push).completing(Play::exit_names),
    Command::new(COMMON_VERBS, Play::use_something).completing(Play::names_in_view),
    Command::new(&["talk", "speak", "ask", "tell", "say", "hello", "greet", "chat", "thank"], Play::talk),
    Command::new(
        &[
            "climb", "enter", "jump", "swim", "cross", "leave", "exit", "follow", "slide", "ascend",
            "descend", "board", "get in", "get into", "get out", "get down",
        ],
        Play::move_somehow,
    ),
    Command::new(&["where", "find"], |_, _| {
        crate::repl::command::refuse("Finding that out is your part. Try `examine`, the `map`, or a `hint`.")
    }),
    Command::new(&["listen"], Play::listen),
    Command::new(
        &[
            "sleep", "sit", "smell", "sniff", "touch", "feel", "taste", "knock", "ride", "stroke", "pet",
            "kiss", "hug", "watch", "hide", "swear", "sing", "shout", "dance",
        ],
        Play::dabble,
    ),
]);

/// What `help` says instead in a world with rules.
const WITH_RULES: &[(&str, &str)] = &[
    ("drop", "Put something down."),
    ("use", "Use something. A more exact verb often does more."),
    ("wait", "Let a turn pass."),
    ("score", "Count what you have done so far."),
    ("goals", "Say what it takes to win."),
];

/// What a built-in command is for. That decides how it gives way to an author's phrases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verb {
    Looking,
    Moving,
    Handling,
    /// It does nothing, unless a rule says so.
    Other,
    /// It is about the game, and no part of the story.
    Meta,
}

pub(super) fn verb_of(command: &Command<Play>) -> Verb {
    match command.names[0] {
        "examine" | "look" | "listen" | "inventory" => Verb::Looking,
        "go" | "go to" | "back" | "climb" | "wait" => Verb::Moving,
        "take" | "drop" => Verb::Handling,
        "use" | "move" | "give" | "talk" | "sleep" => Verb::Other,
        _ => Verb::Meta,
    }
}

pub(super) fn starts_a_command(world: &World, words: Words) -> bool {
    is_built_in(words) || starts_a_phrase(world, words)
}

pub(super) fn is_built_in(mut words: Words) -> bool {
    spoken_direction(words.first()).is_some() || COMMANDS.take(&mut words).is_some()
}

/// Most commands pass over words that they have no use for, as in `wait a minute`. These may not: one
/// letter begins many a sentence, and the rest would put an end to something.
pub(super) fn must_stand_alone(verb: &str, command: &Command<Play>) -> bool {
    ["i", "m", "z"].contains(&verb) || command.stands_alone
}

/// The commands that this player is told of.
pub(super) fn offered(play: &Play) -> Table<Play> {
    COMMANDS.without_mention_of((!play.has_editor).then_some("edit"))
}

fn help(play: &mut Play, turn: &mut Turn) -> Outcome {
    let is_general = turn.words.is_at_break();
    offered(play).help_in_other_words(turn, if play.has_rules() { WITH_RULES } else { &[] })?;
    if is_general && play.has_rules() {
        turn.remark("This world has verbs of its own, so try what the story suggests, in a few plain words: `open door`, `give coin to porter`. Part of a name will do, and so will several commands on a line: `n. e. take all`.");
    } else if is_general {
        turn.remark("Collect every treasure to finish. An obstacle gives way by itself when you carry the right thing. Part of a name will do, and so will several commands on a line: `n. e. take all`.");
    }
    Ok(())
}

#[test]
fn the_manual_lists_every_command() {
    COMMANDS.assert_listed_in(include_str!("../../../docs/playing.md"));
}
