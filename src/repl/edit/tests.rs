//! Random edits through the prompt, on files in every style.

use super::Edit;
use crate::convert::{Format, read_whole};
use crate::interchange::{Document, ReadOptions};
use crate::repl::command::Turn;
use crate::repl::{Host, Mode, Opened, Place, Reply};
use crate::testing::{Random, random_world};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// A random world, written in a random style.
fn styled_world(random: &mut Random) -> String {
    let document = random_world(random);
    let outline = document.outline();
    let (rooms, numbering) = (outline.rooms.len() as i32, random.random_range(0..7));
    let label = |number: i32| match numbering {
        _ if number < 0 => -1,
        1 | 5 => number - 1,
        2 => number * 10,
        3 => rooms + 1 - number,
        _ => number,
    };
    let comment = *["", "", "   <a note>", " // a note"].choose(random).unwrap();
    let number = |number: i32| format!("{number}{comment}");
    let mut lines = vec![number(rooms)];
    for room in &outline.rooms {
        lines.extend(random.random_bool(0.2).then(|| "// about this room".to_owned()));
        lines.extend(
            (numbering < 4 || (numbering == 6 && room.number % 2 == 1)).then(|| number(label(room.number))),
        );
        lines.push(format!("{}{}", room.description, if comment.is_empty() { "" } else { "\t// mine" }));
        lines.extend(room.exits.map(label).into_iter().chain([room.items.len() as i32]).map(number));
        lines.extend(room.items.iter().map(|item| item.1.to_owned()));
    }
    if random.random_bool(0.85) {
        lines.push(number(outline.obstacles.len() as i32));
        outline.obstacles.iter().for_each(|obstacle| {
            lines.extend(
                [number(label(obstacle.room))]
                    .into_iter()
                    .chain(obstacle.text.in_file_order().map(String::from)),
            )
        });
        outline
            .treasures
            .iter()
            .for_each(|treasure| lines.extend([number(label(treasure.room)), treasure.text.into()]));
    }
    let between = *["\n", "\n", "\r\n", "\r", "\n\n", "\r\n\r\n\t", " \n  "].choose(random).unwrap();
    let [start, end] = [["", "", "\u{feff}", "A Title\n"], ["", between, between, "\n// the end"]]
        .map(|choices| *choices.choose(random).unwrap());
    format!("{start}{}{end}", lines.join(between))
}

fn random_command(edit: &Edit, with_extras: bool, random: &mut Random) -> String {
    let outline = edit.editor.document().outline();
    let room = outline.rooms.choose(random).unwrap().number;
    let thing = outline
        .things()
        .collect::<Vec<_>>()
        .choose(random)
        .map_or("nothing", |&thing| outline.thing(thing).0);
    let other = outline.rooms.choose(random).unwrap().number;
    let way = ["north", "east", "south", "west", "north", "up", "southwest"].choose(random).unwrap();
    let text = [
        "A plain room.",
        "3 doors",
        "1 é",
        "#9 Canal St",
        "<KEEP OUT> it says",
        "a sign <x>",
        "a  <",
        "x >",
        "7",
        "// no",
        "a key 1",
    ]
    .choose(random)
    .unwrap();
    let commands = [
        format!("add {text}"),
        format!("dig {way} {text}"),
        format!("insert {way} {text}"),
        format!("link {way} {room}"),
        format!("link {way} {room} one-way"),
        format!("unlink {way}"),
        format!("goto {room}"),
        format!("describe {text}"),
        format!("item {text}"),
        format!("treasure {text}"),
        format!("obstacle {text} | {thing} | {text} | Yes."),
        format!("move {thing} to {room}"),
        format!("rename {thing} | {text}"),
        format!("remove {thing}"),
        format!("remove room {room}"),
        format!("remove room {room}"),
        format!("start {room}"),
        format!("renumber {}", room % 2),
        "undo".into(),
        "redo".into(),
    ];
    let extras = [
        format!("name {text}"),
        format!("title {text}"),
        format!("scenery {thing} | {text}"),
        format!("examine {thing} | {text}"),
        format!("bar {way} {text}"),
        format!("lock {way} {thing} | {text}"),
        format!("unlock {way}"),
        format!("dark {thing}"),
        "dark none".into(),
        format!("used-up {thing}"),
        "health 3".into(),
        "health none".into(),
        format!("damage {thing} | 2"),
        format!("heals {thing} | 1"),
        format!("patrol {text} | {room} {other} | {thing}"),
        format!("challenge {thing} | pizza orders=1"),
    ];
    if with_extras && random.random() { &extras[..] } else { &commands }.choose(random).unwrap().clone()
}

fn host() -> Host {
    Host {
        files: Box::new(crate::testing::Memory::default()),
        is_interactive: false,
        is_recorded: false,
        budget: 100_000.into(),
        window: None,
        show_meanwhile: None,
    }
}

/// Files as authors keep them by hand, most with rooms that go by their names.
fn kept_by_hand() -> Vec<(&'static str, String)> {
    let headed = include_str!("../../../tests/samples/named-rooms.toml");
    let model: toml::Table = headed.parse().unwrap();
    let inline = String::from_iter(model.iter().map(|(key, value)| format!("{key} = {value} # a note\n")));
    vec![
        ("a.toml", headed.into()),
        ("a.toml", headed.trim_end().replace('\n', "\r\n")),
        ("a.toml", inline.replace("[{ name", "[\n  { name").replace("}, { name", "}, # a room\n  { name")),
        ("a.toml", toml::to_string(&model).unwrap()),
        ("a.toml", include_str!("../../../tests/samples/version-1.toml").into()),
        ("a.toml", include_str!("../../../tests/samples/with-rules.toml").into()),
        ("a.json", serde_json::to_string_pretty(&model).unwrap()),
        ("a.json", serde_json::to_string(&model).unwrap()),
        ("a.txt", include_str!("../../../tests/samples/named-rooms.txt").into()),
    ]
}

#[test]
fn a_file_that_is_kept_by_hand_takes_any_edit() {
    let mut made = 0;
    for (seed, (name, first)) in (0..72).zip(kept_by_hand().iter().cycle()) {
        let (mut random, file, mut host) = (Random::seed_from_u64(seed), Place::File(name.into()), host());
        host.files.write(&file, first.as_bytes()).unwrap();
        let opened = Opened::read(Some(&first), Some(name.into()), Mode::Edit, Default::default());
        let mut edit =
            Edit::begin(opened.unwrap(), None, &mut Turn::new("", &mut Reply::default(), &mut host));
        let mut say = |edit: &mut Edit, line: &str| {
            let mut reply = Reply::default();
            edit.hear(&mut Turn::new(line, &mut reply, &mut host));
            let (said, stored) =
                (String::from_iter(reply.lines.iter().map(|line| line.to_string())), host.files.read(&file));
            let stored = String::from_utf8(stored.unwrap().unwrap()).unwrap();
            let is_refused = said.contains("not read back") || (reply.has_failed && line.starts_with("save"));
            assert!(!is_refused, "seed {seed}: {line}: {said}\n{stored}\n{}", edit.editor.document().text());
            (usize::from(!reply.has_failed), stored)
        };
        let save = format!("save {name}");
        assert_eq!(say(&mut edit, &save).1, *first, "seed {seed}");
        for _ in 0..10 {
            for _ in 0..random.random_range(1..=3) {
                let command = random_command(&edit, true, &mut random);
                made += say(&mut edit, &command).0;
            }
            let saved = say(&mut edit, &save).1;
            let (read, _) = read_whole(saved, Format::of_world(name.as_ref()), Default::default()).unwrap();
            assert_eq!(read.outline(), edit.editor.document().outline(), "seed {seed}");
        }
    }
    assert!(made > 600, "{made}");
}

#[test]
fn what_is_saved_reads_back_and_undo_gives_the_first_bytes() {
    let (mut made, mut misfits) = (0, Vec::new());
    for seed in 0..700 {
        let mut random = Random::seed_from_u64(seed);
        let first = styled_world(&mut random);
        let file = Place::File("world.txt".into());
        let mut host = host();
        let opened =
            Opened::read(Some(&first), Some("world.txt".into()), Mode::Edit, ReadOptions::default()).unwrap();
        let mut edit = Edit::begin(opened, None, &mut Turn::new("", &mut Reply::default(), &mut host));
        let mut say = |edit: &mut Edit, line: &str| {
            let mut reply = Reply::default();
            edit.hear(&mut Turn::new(line, &mut reply, &mut host));
            (reply, host.files.read(&file).unwrap())
        };
        for _ in 0..20 + 10 * (seed % 2) {
            let (command, before) =
                (random_command(&edit, seed % 2 == 1, &mut random), edit.editor.document().shared_text());
            let (reply, _) = say(&mut edit, &command);
            assert!(!reply.has_failed || edit.editor.document().text() == *before, "seed {seed}: {command}");
            made += usize::from(!reply.has_failed);
            if reply.lines.iter().any(|line| line.to_string().contains("not read back")) {
                misfits.push((seed, command));
            }
            let saved = Document::read(say(&mut edit, "save").1.unwrap(), ReadOptions::default()).unwrap();
            assert_eq!(saved.outline(), edit.editor.document().outline(), "seed {seed}");
        }
        say(&mut edit, "undo 99");
        assert_eq!(String::from_utf8(say(&mut edit, "save").1.unwrap()).unwrap(), first, "seed {seed}");
    }
    assert!(made > 9000, "{made}");
    assert_eq!(misfits, [], "an edit that a line can hold must find a way into the file");
}
