//! Every command of the editing mode. A new command is a row here and a function.

use super::Edit;
use crate::repl::command::{Command, Outcome, Table, Turn};

pub(super) static COMMANDS: Table<Edit> = Table::new(&[
    Command::new(&["add"], Edit::add).help(
        "add TEXT",
        "Make a room with no exits, and go there. The first one is the start.",
        "add A windy hilltop.",
    ),
    Command::new(&["dig"], Edit::dig)
        .help(
            "dig [one-way] DIRECTION TEXT",
            "Make a room in that direction, linked both ways, and go there.",
            "dig north A dark cave.",
        )
        .completing(Edit::directions),
    Command::new(&["insert"], Edit::insert)
        .help(
            "insert DIRECTION TEXT",
            "Make a room in the middle of that exit, and go there.",
            "insert north A narrow ledge.",
        )
        .completing(Edit::directions),
    Command::new(&["link"], Edit::link)
        .help(
            "link DIRECTION ROOM [one-way]",
            "Make an exit to a room, and the way back.",
            "link east 4 one-way",
        )
        .completing(Edit::link_words),
    Command::new(&["unlink"], Edit::unlink)
        .help("unlink DIRECTION [one-way]", "Remove an exit, and the way back.", "unlink east")
        .completing(Edit::link_words),
    Command::new(&["describe"], Edit::describe).help(
        "describe [TEXT]",
        "Set this room's description. Without TEXT, edit the current one.",
        "describe A damp, dark cave.",
    ),
    Command::new(&["item"], Edit::item)
        .help("item NAME", "Put an item here.", "item a brass lamp")
        .completing(Edit::remedy_names),
    Command::new(&["treasure"], Edit::treasure).help(
        "treasure TEXT",
        "Put a treasure here.",
        "treasure A crock of gold.",
    ),
    Command::new(&["obstacle"], Edit::obstacle)
        .help(
            "obstacle TEXT | REMEDY | WITHOUT | WITH",
            "Put an obstacle here. The editor asks for missing parts.",
            "obstacle A troll. | a goat | It roars. | It runs.",
        )
        .completing(Edit::thing_names),
    Command::new(&["move"], Edit::move_thing)
        .help("move NAME to ROOM", "Move an item, an obstacle or a treasure.", "move lamp to 2")
        .completing(Edit::things_and_rooms),
    Command::new(&["change"], Edit::change)
        .help(
            "change NAME",
            "Edit a thing's text. To replace it in one go, type: change NAME | NEW TEXT.",
            "change troll",
        )
        .completing(Edit::thing_names),
    Command::new(&["rename"], Edit::rename)
        .help(
            "rename OLD | NEW",
            "Rename a thing everywhere that it is used.",
            "rename lamp | a brass lantern",
        )
        .completing(Edit::thing_names),
    Command::new(&["remove", "delete"], Edit::remove)
        .help("remove NAME", "Remove a thing. Also: remove room [ROOM].", "remove room 7")
        .completing(Edit::things_and_rooms),
    Command::new(&["start"], Edit::start)
        .help("start [ROOM]", "Make a room the start.", "start 3")
        .completing(Edit::room_numbers),
    Command::new(&["renumber"], Edit::renumber).help(
        "renumber [0|1]",
        "Number the rooms in order, without gaps.",
        "renumber 1",
    ),
    Command::new(&["go"], Edit::go)
        .help("go DIRECTION", "Move, ignoring obstacles. You can type just the direction.", "n")
        .completing(Edit::directions),
    Command::new(&["goto", "go to"], Edit::goto)
        .help("goto ROOM", "Jump to a room.", "goto cave")
        .completing(Edit::room_numbers),
    Command::new(&["look", "l"], Edit::look).alone().help("look", "Show everything in this room.", "look"),
    Command::new(&["rooms"], Edit::rooms).alone().help("rooms", "List the rooms.", "rooms"),
    Command::new(&["find"], Edit::find)
        .help("find TEXT", "List every place where the text occurs.", "find lamp")
        .completing(Edit::thing_names),
    Command::new(&["todo"], Edit::todo).alone().help(
        "todo",
        "Go to the next room that was made without a description.",
        "todo",
    ),
    Command::new(&["map", "m"], Edit::map).alone().help("map", "Draw the map around this room.", "map"),
    Command::new(&["check"], Edit::check).alone().help(
        "check",
        "List the findings, up to 200 of each kind, with advice.",
        "check",
    ),
    Command::new(&["solve"], Edit::solve).alone().help("solve", "Show a walkthrough.", "solve"),
    Command::new(&["why"], Edit::why)
        .help("why [ROOM]", "Show what a player must fetch to get to a room, or what stops them.", "why 7")
        .completing(Edit::room_numbers),
    Command::new(&["fix"], Edit::fix).help(
        "fix [N]",
        "List edits that are proved to fix a finding, or apply number N.",
        "fix 1",
    ),
    Command::new(&["play"], Edit::play)
        .help("play [here]", "Playtest the world, from the start or from this room.", "play here")
        .completing(|_, _| vec!["here".into()]),
    Command::new(&["undo"], Edit::undo).help("undo [N]", "Undo the last edit, or the last N.", "undo 2"),
    Command::new(&["redo"], Edit::redo).help("redo [N]", "Redo undone edits.", "redo"),
    Command::new(&["diff"], Edit::diff).alone().help(
        "diff",
        "Show how the world differs from its file.",
        "diff",
    ),
    Command::new(&["save", "save!"], Edit::save).help(
        "save [FILE]",
        "Save. FILE may end in .toml or .json. save --classic FILE writes a classic copy; save! overwrites.",
        "save --classic gameData",
    ),
    Command::new(&["reload"], Edit::reload).alone().help(
        "reload",
        "Read the world from its file again. You can undo this.",
        "reload",
    ),
    Command::new(&["recover", "recover!"], Edit::recover).alone().help(
        "recover",
        "Restore edits that were left unsaved. Type discard to delete them instead.",
        "recover",
    ),
    Command::new(&["help", "?", "h"], help)
        .help("help [COMMAND]", "List the commands, or explain one with an example.", "help dig")
        .completing(|_, _| COMMANDS.listed().map(|command| command.names[0].into()).collect()),
    Command::new(&["quit", "quit!", "q", "exit"], Edit::quit).alone().help(
        "quit",
        "Leave. quit! leaves without saving.",
        "quit",
    ),
    Command::new(&["title"], Edit::set_credit).help(
        "title [TEXT]",
        "Give the world a title.",
        "title The Last Ferry",
    ),
    Command::new(&["author"], Edit::set_credit).help("author [TEXT]", "Name the author.", "author Class 4B"),
    Command::new(&["introduction", "intro"], Edit::set_credit).help(
        "introduction [TEXT]",
        "Set the opening text. Separate paragraphs with |.",
        "introduction It is midnight. | Type `help` if lost.",
    ),
    Command::new(&["ending"], Edit::set_credit).help(
        "ending [TEXT]",
        "Set the text shown on winning.",
        "ending And so to bed.",
    ),
    Command::new(&["name"], Edit::name_room).help(
        "name TEXT",
        "Give this room a short name.",
        "name Boathouse",
    ),
    Command::new(&["examine"], Edit::set_examine)
        .help(
            "examine NAME | TEXT",
            "Set what a player sees on examining a thing.",
            "examine lamp | It is dented.",
        )
        .completing(Edit::thing_names),
    Command::new(&["scenery"], Edit::scenery).help(
        "scenery NAMES | TEXT",
        "Let a player examine something in this room's description.",
        "scenery well, bucket | The rope has rotted.",
    ),
    Command::new(&["words"], Edit::other_words)
        .help("words NAME | WORDS", "Give an item other names.", "words lantern | lamp, light")
        .completing(Edit::thing_names),
    Command::new(&["bar"], Edit::bar)
        .help(
            "bar DIRECTION TEXT",
            "Tell the player why there is no exit that way.",
            "bar south The river is too swift.",
        )
        .completing(Edit::directions),
    Command::new(&["lock"], Edit::lock)
        .help(
            "lock DIRECTION KEY",
            "Lock an exit with an item. Optional: | WITHOUT | WITH.",
            "lock north a brass key | It is locked. | The key turns.",
        )
        .completing(Edit::rule_words),
    Command::new(&["dark"], Edit::dark)
        .help("dark LIGHT", "Make this room dark unless the player carries LIGHT.", "dark a lantern")
        .completing(Edit::rule_words),
    Command::new(&["used-up", "used up"], Edit::used_up)
        .help("used-up NAME", "Make a remedy disappear when it overcomes an obstacle.", "used-up steak")
        .completing(Edit::thing_names),
    Command::new(&["health"], Edit::health).help("health N", "Give the player N health points.", "health 5"),
    Command::new(&["damage"], Edit::damage)
        .help("damage NAME | N", "Set an obstacle's damage: a number, or all.", "damage troll | 2")
        .completing(Edit::thing_names),
    Command::new(&["heals"], Edit::heals)
        .help("heals NAME | N", "Make an item restore N health points when used.", "heals bandage | 2")
        .completing(Edit::thing_names),
    Command::new(&["patrol"], Edit::patrol)
        .help(
            "patrol TEXT | ROOMS",
            "Make an obstacle that walks a loop. Optional: | REMEDY | WITHOUT | WITH | SOUND.",
            "patrol A guard. | 3 5 | a uniform | He marches you out.",
        )
        .completing(Edit::things_and_rooms),
    Command::new(&["challenge"], Edit::challenge)
        .help(
            "challenge NAME | GAME",
            "Make the player win darts, pizza or arena to pass an obstacle.",
            "challenge troll | darts score=100 darts=3",
        )
        .completing(Edit::challenge_words),
    Command::new(&["extras"], Edit::list_extras).alone().help(
        "extras",
        "List the extras in use. To remove one, set it to none.",
        "extras",
    ),
    Command::new(&["rule"], Edit::rule)
        .help(
            "rule [N] [PARTS]",
            "Make a rule, or change rule N. With no parts, it asks for them.",
            "rule on pull [lever] | if not gate open | say Clunk. | do set gate open",
        )
        .completing(Edit::rule_words),
    Command::new(&["rules"], Edit::list_rules)
        .help("rules [here|TEXT]", "List all rules, this room's, or those containing TEXT.", "rules lever")
        .completing(Edit::rule_words),
    Command::new(&["flags", "counters"], Edit::list_flags).alone().help(
        "flags",
        "List the flags and counters.",
        "flags",
    ),
    Command::new(&["counter"], Edit::counter)
        .help(
            "counter NAME | MAX",
            "Make a counter, which starts at 0. Optional: | START.",
            "counter sneezes | 3",
        )
        .completing(Edit::rule_words),
    Command::new(&["carried"], Edit::add_unplaced)
        .help("carried NAME", "Give the player an item at the start.", "carried a damp coat")
        .completing(Edit::thing_names),
    Command::new(&["offstage"], Edit::add_unplaced)
        .help("offstage NAME", "Keep an item out of play until a rule moves it.", "offstage a brass token")
        .completing(Edit::thing_names),
    Command::new(&["fixed"], Edit::fixed)
        .help("fixed NAME", "Make an item impossible to take.", "fixed lever")
        .completing(Edit::thing_names),
    Command::new(&["shown"], Edit::shown)
        .help("shown NAME | TEXT", "Set the name that players see for an item.", "shown false coin | a coin")
        .completing(Edit::thing_names),
    Command::new(&["capacity"], Edit::capacity).help(
        "capacity N",
        "Set how many things a player can hold.",
        "capacity 4",
    ),
    Command::new(&["verb"], Edit::verb).help(
        "verb WORD | WORDS",
        "Give synonyms to a verb in your rules.",
        "verb rub | polish, shine",
    ),
    Command::new(&["lit"], Edit::light_by_conditions)
        .help(
            "lit if CONDITION",
            "Make this room dark unless CONDITION is true. Also: dark if CONDITION.",
            "lit if power on | if fuse mended",
        )
        .completing(Edit::rule_words),
    Command::new(&["hidden"], Edit::mark_exit)
        .help(
            "hidden DIRECTION",
            "Hide a locked exit until it opens. See: lock DIRECTION if CONDITION.",
            "hidden down",
        )
        .completing(Edit::directions),
    Command::new(&["risky"], Edit::mark_exit)
        .help("risky DIRECTION", "Mark a dead end through this exit as intended.", "risky down")
        .completing(Edit::directions),
    Command::new(&["odd"], Edit::mark_exit)
        .help("odd DIRECTION", "Mark a one-way or mismatched exit as intended.", "odd down")
        .completing(Edit::directions),
    Command::new(&["instead"], Edit::vary)
        .help(
            "instead if CONDITION | TEXT",
            "Replace this room's description while CONDITION is true. For an item, put NAME | first.",
            "instead if gate open | The gate stands open.",
        )
        .completing(Edit::rule_words),
    Command::new(&["also"], Edit::vary)
        .help(
            "also [if CONDITION |] TEXT",
            "Add a paragraph to this room's description.",
            "also if gate open | A draught blows.",
        )
        .completing(Edit::rule_words),
    Command::new(&["note"], Edit::vary)
        .help(
            "note NAME | if CONDITION | TEXT",
            "Show TEXT after an item's name in lists.",
            "note lamp | if lamp lit | burning",
        )
        .completing(Edit::rule_words),
    Command::new(&["never"], Edit::never)
        .help(
            "never [CONDITIONS]",
            "Have the prover check that these are never all true, or list such claims.",
            "never player is in Vault | not gate open",
        )
        .completing(Edit::rule_words),
    Command::new(&["reach"], Edit::reach)
        .help(
            "reach [PARTS]",
            "Ask the prover how to reach some conditions or an ending.",
            "reach here | without lamp",
        )
        .completing(Edit::rule_words),
    Command::new(&["unlock"], Edit::unlock).completing(Edit::directions),
    Command::new(&["discard"], Edit::discard),
    Command::new(
        &["edit"],
        |edit, turn| if turn.words.rest().is_empty() { edit.look(turn) } else { edit.change(turn) },
    ),
]);

const ABOUT_RULES: [&str; 6] = [
    "A rule's parts are separated by |, and each begins with a key: `on` a phrase, `if` a condition, `say` a text, `do` an effect. Repeat a key for more than one. `here` is short for `if player is in` this room.",
    "The other keys: `name TEXT`, `hint TEXT`, `points N`, `chance N`, `once`, `after`, `secret` and `risky`.",
    "Conditions: `player is in ROOM`; `ITEM is carried`, `here`, `near`, `offstage` or `in ROOM`; `OBSTACLE is overcome`; any of those with `is not`; `FLAG`; `not FLAG`; `COUNTER >= N`.",
    "Effects: `set FLAG`; `clear FLAG`; `move ITEM to player`, `here` or ROOM; `move ITEM offstage`; `move player to ROOM`; `add N to COUNTER`; `subtract N from COUNTER`; `set COUNTER to N`; `overcome OBSTACLE`; `win` or `lose`, with any name for the ending.",
    "The parts of `reach` are conditions, `without CONDITION` and `ending WORDS`. A room or an item alone will do for a condition.",
    "Also: `move rule 5 to 2`, `remove rule 5`, `rename flag OLD | NEW` and `rename counter OLD | NEW`.",
];

/// The extras and then the rules come last in the table, and each have a list of their own.
fn help(_: &mut Edit, turn: &mut Turn) -> Outcome {
    let place_of = |name| COMMANDS.commands.iter().position(|command| command.names[0] == name).unwrap_or(0);
    let (others, rules) = COMMANDS.commands.split_at(place_of("rule"));
    let (basics, extras) = others.split_at(place_of("title"));
    if turn.words.skip("rules") {
        Table::new(rules).help(turn)?;
        ABOUT_RULES.into_iter().for_each(|text| turn.remark(text));
        return Ok(());
    }
    if turn.words.skip("extras") {
        return Table::new(extras).help(turn);
    }
    if !turn.words.is_at_break() {
        return COMMANDS.help(turn);
    }
    Table::new(basics).help(turn)?;
    turn.remark(
        "`help extras` lists the commands for names, locks, darkness, health, patrols and challenges.",
    );
    turn.remark("`help rules` lists those for levers, trades, passwords and endings.");
    Ok(())
}

#[test]
fn the_manual_lists_every_command() {
    COMMANDS.assert_listed_in(include_str!("../../../docs/editing.md"));
}

#[test]
fn help_shows_arguments_for_just_the_commands_that_take_them() {
    for command in COMMANDS.listed() {
        assert_eq!(command.stands_alone, command.usage == command.names[0], "{}", command.usage);
    }
}
