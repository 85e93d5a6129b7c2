//! Whatever is typed, scripted or restored, the answer can be shown and nothing is lost.
//! Every file here is in memory.

use super::{STEPS, assert_printable};
use crate::game::Action;
use crate::interchange::{Document, ReadOptions};
use crate::repl::{Conversation, Host, Mode, Opened, Place, Reply, command_for};
use crate::script::{self, Memory, Start, Transcript};
use crate::world::World;
use std::sync::Arc;

const FILE: &str = "world.txt";

/// Small worlds that between them have every extra, awkward names and a missing room.
const WORLDS: [(&str, &str); 7] = [
    ("starter", include_str!("../../worlds/starter.txt")),
    ("version-1", include_str!("../../tests/samples/version-1.txt")),
    ("lever", include_str!("../../tests/samples/with-rules.txt")),
    ("fair", include_str!("../../worlds/fair.txt")),
    ("names", include_str!("../../tests/scripts/names.txt")),
    ("rules", include_str!("../../tests/scripts/rules.txt")),
    ("broken", include_str!("../../tests/scripts/broken.txt")),
];

/// The first, if the text names none.
fn world_named_in(text: &str) -> &'static str {
    WORLDS.iter().find(|world| text.contains(world.0)).unwrap_or(&WORLDS[0]).1
}

fn host(is_interactive: bool, files: Memory) -> Host {
    Host {
        files: Box::new(files),
        is_interactive,
        is_recorded: false,
        budget: STEPS.into(),
        window: None,
        show_meanwhile: None,
    }
}

pub(super) fn open(world: &str, mode: Mode, is_interactive: bool, mut files: Memory) -> Option<Conversation> {
    files.0.insert(Place::File(FILE.into()), world.into());
    let opened = Opened::read(Some(world), Some(FILE.into()), mode, ReadOptions::default()).ok()?;
    let (conversation, opening) = Conversation::open(opened, mode, host(is_interactive, files));
    assert_printable(&opening.lines);
    Some(conversation)
}

pub(super) fn say(conversation: &mut Conversation, line: &str) -> Reply {
    let reply = conversation.say(line);
    assert_printable(&reply.lines);
    assert_printable(&[conversation.prompt().line]);
    reply
}

fn stored(conversation: &Conversation, place: &Place) -> Option<Vec<u8>> {
    conversation.host.files.read(place).unwrap()
}

/// Lines for the prompt. The first sets the scene with words such as `fair`, `edit` and `terminal`.
pub fn commands(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let mut lines = text.split(['\n', '\r']);
    let scene = lines.next().unwrap_or_default();
    let world = if scene.contains("empty") { "0\n0\n" } else { world_named_in(scene) };
    let mode = if scene.contains("edit") { Mode::Edit } else { Mode::Play };
    let Some(mut conversation) = open(world, mode, scene.contains("terminal"), Memory::default()) else {
        return;
    };
    for line in lines.clone() {
        let before = conversation.edited_file();
        let reply = say(&mut conversation, line);
        if reply.is_last {
            return;
        }
        assert!(!reply.has_failed || conversation.edited_file() == before, "a refused edit was made");
    }
    let last = lines.next_back().unwrap_or_default();
    assert!(last.is_char_boundary(conversation.completions().complete(last).0));
    serde_json::to_vec(&conversation.view()).expect("the page can be told");

    conversation.drop_question();
    if let Some(file) = conversation.edited_file().filter(|_| conversation.is_editing()) {
        Document::read_unfinished(file, ReadOptions::default()).expect("the edited file can be read");
        say(&mut conversation, "undo 1000000");
        assert_eq!(conversation.edited_file().unwrap(), world.as_bytes(), "undo left a change");
    } else if conversation.edited_file().is_none() {
        assert_game_can_be_saved(&mut conversation);
    }
}

/// The game is also saved and restored just before the win, with whatever names it has picked up.
pub(super) fn assert_typing_wins(world: &Arc<World>, walkthrough: &[Action]) {
    let (mut conversation, opening) =
        Conversation::play_only(world.clone(), true, host(false, Memory::default()));
    assert_printable(&opening.lines);
    for (done, &action) in (1..).zip(walkthrough) {
        if done == walkthrough.len() {
            assert_game_can_be_saved(&mut conversation);
        }
        say(&mut conversation, &command_for(world, action));
    }
    assert!(conversation.game().unwrap().is_won(), "the walkthrough does not win");
}

pub(super) fn assert_game_can_be_saved(conversation: &mut Conversation) {
    let saved = |conversation: &mut Conversation| {
        say(conversation, "save! probe");
        stored(conversation, &Place::SavedGame("probe".into())).expect("it is saved")
    };
    let before = saved(conversation);
    say(conversation, "restart");
    say(conversation, "restore probe");
    assert_eq!(saved(conversation), before, "restoring gave another game");
}

/// A script. Once it is blessed, it differs in nothing, and blessing again changes nothing.
pub fn scripts(input: &[u8]) {
    let run = |bytes: &[u8]| {
        let mut script = Transcript::read(bytes)?;
        script.header.budget = STEPS.into();
        let world =
            (script.header.start != Start::Empty).then(|| world_named_in(&script.header.world).into());
        script::run(&script, world).map(|run| (script.blessed(&run.outputs), run))
    };
    match run(input) {
        Err(fault) => assert!(fault.line > 0 && !fault.message.is_empty(), "{fault:?}"),
        Ok((blessed, first)) => {
            first.difference.iter().chain(&first.fault).for_each(|fault| assert_printable(&fault.detail));
            if first.fault.is_none() {
                let (again, second) = run(blessed.as_bytes()).expect("a blessed script can be read");
                assert!(second.fault.is_none(), "blessing broke it: {:?}", second.fault);
                assert_eq!(again, blessed, "blessing does not settle");
            }
        }
    }
}

/// A saved game, or a draft of the editor's. One that is refused leaves all as it was.
pub fn saves(input: &[u8]) {
    if input.starts_with(b"wend draft") {
        return recover(input);
    }
    let world = world_named_in(&String::from_utf8_lossy(input));
    let places = [Place::LeftGame, Place::SavedGame("game".into())];
    let files = Memory(places.map(|place| (place, input.to_vec())).into());
    let Some(mut conversation) = open(world, Mode::Play, true, files) else { return };
    if say(&mut conversation, "restore").lines[0].to_string().starts_with("Restored") {
        assert_game_can_be_saved(&mut conversation);
        say(&mut conversation, "undo 1000000");
    } else {
        assert_eq!(conversation.game().unwrap().actions().len(), 0, "a refused game was played");
    }
}

fn recover(draft: &[u8]) {
    let world = world_named_in("starter");
    let files = Memory([(Place::Draft(0), draft.to_vec())].into());
    let mut conversation = open(world, Mode::Edit, true, files).unwrap();
    for line in ["recover", "diff", "look", "undo"] {
        say(&mut conversation, line);
    }
    assert_eq!(conversation.edited_file().unwrap(), world.as_bytes(), "undo left a change");
}
