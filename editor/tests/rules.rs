//! Edits to a world with rules.

use crate::editor::{Editor, Objection, Start, Thing};
use crate::interchange::{Outline, ReadOptions};
use crate::prove::Budget;
use crate::testing::{Random, document};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const ROOMS: &str = "3\n1\nHall.\n2\n-1\n-1\n-1\n1\na brass key\n2\nStair.\n3\n-1\n1\n-1\n0\n3\nRoof.\n-1\n-1\n2\n-1\n1\na bird\n\
    1\n3\nA big owl.\nnothing\nIt hoots.\nIt goes.\n== wend extras 1 ==\n";
const BLOCK: &str = r#"carried = ["a coat"]

[room.1]
scenery."peg, hook" = "Iron."
locked.north = { if = ["gate open", "a brass key is carried"] }

[room.3]
name = "Roof"
dark = ["a coat is not in 1"]

[counter.turns]
max = 3

# The way up.
[[rules]]
name = "unlock"
on = ["turn [key]", "hang [coat] on [peg]"]
if = [
  "player is in 1", # below
  "turns < 2",
]
do = ["set gate open", "add 1 to turns", "overcome A big owl."]

[[rules]]
on = "take bird"
do = ["move a bird to Roof", "move player to 3", "win"]

[[never]]
if = ["not gate open", "A big owl. is overcome"]
"#;

/// The new block, or the refusal.
fn edited(change: impl FnOnce(&mut Outline)) -> String {
    let before = document(&[ROOMS, BLOCK].concat());
    let (old, mut new) = (before.outline(), before.outline());
    change(&mut new);
    new.tidy_extras();
    match before.revise(&old, &new, false) {
        Ok(after) => after.document.text().split_once("==\n").unwrap().1.to_owned(),
        Err(objection) => objection.to_string(),
    }
}

fn with(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(BLOCK.into(), |block, (old, new)| block.replace(old, new))
}

#[test]
fn a_rooms_new_number_or_name_carries_into_the_rules() {
    let from_zero = [("room.1", "room.0"), ("in 1", "in 0"), ("room.3", "room.2"), ("to 3", "to 2")];
    assert_eq!(edited(|world| world.renumber(0)), with(&from_zero));
    let named = |name: &str| edited(|world| world.room(3).extras_mut().name = Some(name.into()));
    assert_eq!(named("Leads"), with(&[("Roof", "Leads")]));
    assert_eq!(named("here"), with(&[("to Roof", "to 3"), ("Roof", "here")]));
}

#[test]
fn a_new_name_carries_into_the_rules() {
    let renamed = |old, new| edited(|world| _ = world.rename_item(old, new));
    assert_eq!(renamed("a brass key", "an iron key"), with(&[("a brass key", "an iron key")]));
    assert_eq!(
        renamed("a coat", "a wet cloak"),
        with(&[("a coat", "a wet cloak"), ("[coat]", "[wet cloak]")])
    );
    assert_eq!(renamed("a bird", "a wren"), with(&[("a bird", "a wren"), ("take bird", "take [wren]")]));
    assert_eq!(
        edited(|world| _ = world.rename(Thing::Obstacle(0), "A bat.")),
        with(&[("A big owl.", "A bat.")])
    );
    assert_eq!(
        edited(|world| _ = world.rename_flag("Gate  open", "free").unwrap()),
        with(&[("gate open", "free")])
    );
    assert_eq!(
        edited(|world| world.rename_counter("turns", "twists").unwrap()),
        with(&[("turns", "twists")])
    );
    let nail = edited(|world| _ = world.room(1).extras_mut().scenery.replace_index(0, "nail".into()));
    assert!(nail.contains("hang [coat] on [nail]"), "{nail}");
}

#[test]
fn a_bracket_keeps_to_its_thing_when_another_comes_to_fit_it() {
    for rival in ["an iron key", "a key"] {
        assert_eq!(edited(|world| world.add_item(2, rival)), with(&[("[key]", "[brass key]")]));
    }
}

#[test]
fn an_item_keeps_its_rules_wherever_it_starts() {
    let moved = edited(|world| {
        world.remove_item("coat", world.start_of("coat").unwrap());
        world.put_item("a coat", Start::Offstage);
    });
    assert_eq!(moved, with(&[("carried = ", "offstage = ")]));
}

#[test]
fn an_edit_that_would_break_a_rule_is_refused_with_the_cause() {
    type Change = fn(&mut Outline);
    let cases: [(Change, &str); 7] = [
        (
            |world| world.remove_thing(Thing::Item(0, 0)),
            "Rule 1 (unlock) stands in the way: it says \"turn [key]\", and the brass key would be gone.",
        ),
        (|world| _ = world.remove_room(3), "\"overcome A big owl.\", and the big owl would be gone."),
        (|world| world.extras.counters.clear(), "\"turns < 2\", and the counter \"turns\" would be gone."),
        (|world| world.add_item(2, "a coat"), "more than one thing would be called \"a coat\"."),
        (|world| world.room(1).extras_mut().scenery.clear(), "the peg would be gone."),
        (
            |world| {
                world.extras.rules.clear();
                world.remove_item("a coat", Start::Carried);
            },
            "The darkness of room 3 stands in the way: it says \"a coat is not in 1\", and the coat would be gone.",
        ),
        (
            |world| world.extras.rules[1].conditions.push("a brid is here".into()),
            "There is no item \"a brid\"; did you mean \"a bird\"?",
        ),
    ];
    for (change, ending) in cases {
        let refusal = edited(change);
        assert!(refusal.ends_with(ending), "{refusal}");
    }
}

#[test]
fn a_flag_or_a_counter_cannot_take_a_name_that_would_change_the_rules() {
    let world = document(&[ROOMS, BLOCK, "[[rules]]\ndo = ['set lit']\n[counter.n]\nmax = 1\n"].concat());
    for name in ["LIT", "gate is open", ""] {
        assert!(world.outline().rename_flag("gate open", name).is_err(), "{name}");
    }
    assert!(world.outline().rename_counter("turns", "N").is_err());
}

#[test]
fn any_edit_is_made_or_has_a_rule_in_its_way() {
    let names =
        ["a key", "a coin", "a coat", "a ticket to here", "a box [empty]", "player", "A porter.", "peg"];
    let (mut made, mut refused) = (0, 0);
    for seed in 0..60 {
        let mut random = Random::seed_from_u64(seed);
        let mut world = document(include_str!("../../tests/samples/with-rules.txt"));
        for _ in 0..5 {
            let (old, mut new) = (world.outline(), world.outline());
            let (name, room) =
                (*names.choose(&mut random).unwrap(), old.rooms.choose(&mut random).unwrap().number);
            let thing = *Vec::from_iter(old.things()).choose(&mut random).unwrap();
            match random.random_range(0..9) {
                0 => _ = new.rename(thing, name),
                1 => new.remove_thing(thing),
                2 => new.move_thing(thing, room),
                3 => new.add_item(room, name),
                4 => _ = new.remove_room(room),
                5 => new.make_start(room),
                6 => new.renumber(0),
                7 => _ = new.rename_item("a damp coat", name),
                _ => new.room(room).extras_mut().name = Some(name.into()),
            }
            new.tidy_extras();
            match world.revise(&old, &new, false) {
                Ok(after) => (world, made) = (after.document, made + 1),
                Err(Objection::InTheWay { .. }) => refused += 1,
                Err(other) => panic!("seed {seed}: {other}"),
            }
        }
    }
    assert!(made > 100 && refused > 20, "{made} made, {refused} refused");
}

#[test]
fn fixes_mend_rules() {
    let fixes = |rules: &str| {
        let world = document(&format!("{ROOMS}[[rules]]\non = 'sing'\n{rules}"));
        let editor = Editor::new(world, ReadOptions::default(), Budget::DEFAULT_STEPS.into());
        Vec::from_iter(editor.fixes(|_| {}).iter().map(|fix| fix.words()))
    };
    let win = "[[rules]]\non = 'dance'\ndo = ['overcome A big owl.', 'win']\n";
    for (rules, fix) in [
        (format!("do = ['set sung']\n{win}if = ['sumg']"), "correct \"sumg\" to \"sung\""),
        (
            format!("{win}if = ['a brass key carried']"),
            "correct \"a brass key carried\" to \"a brass key is carried\"",
        ),
        (win.replace("dance", "sing") + "if = ['a brass key is carried']", "put rule 2 before rule 1"),
        (
            format!("do = ['move a brass key offstage']\n{win}if = ['a brass key is carried']"),
            "take \"move a brass key offstage\" out of rule 1",
        ),
    ] {
        let offered = fixes(&rules);
        assert!(offered.iter().any(|words| words == fix), "{fix}: {offered:?}");
    }
}
