//! The extension block, edited at random in every way that TOML can be laid out.

use super::Document;
use crate::testing::{Extra, Random, document, random_world_with};
use rand::{RngExt, SeedableRng};

const CLASSIC: &str = "3\n1\nHall.\n2\n-1\n-1\n-1\n1\na key\n2\nStair.\n3\n-1\n1\n-1\n0\n3\nRoof.\n-1\n-1\n2\n-1\n0\n0\n3\nA star.\n";

fn edited(block: &str, change: impl Fn(&mut super::Outline)) -> String {
    let before = document(&format!("{CLASSIC}== wend extras 1 ==\n{block}"));
    let old = before.outline();
    let mut new = old.clone();
    change(&mut new);
    new.tidy_extras();
    let after = before.rewrite(&old, &new, false).expect("it reads back").document;
    after.text().split_once("== wend extras 1 ==\n").map_or("no block", |(_, block)| block).to_owned()
}

#[test]
fn an_edit_keeps_comments_order_and_spelling() {
    let block = "# mine\n[ room.3 ]  # the top\nbarred.up = 'Sky.'\nname   = 'Roof'  # short\nbarred.east = 'Air.'\n\n[room.1]\nup = 3 # a ladder\n";
    assert_eq!(
        edited(block, |outline| outline.room(3).extras_mut().name = Some("Leads".into())),
        block.replace("'Roof'", "\"Leads\"")
    );
    assert_eq!(
        edited(block, |outline| _ = outline.remove_room(2)),
        block.replace("room.3", "room.2").replace("= 3", "= 2")
    );
    assert_eq!(
        edited(block, |outline| outline.room(3).extras_mut().light = Some("a key".into())),
        block.replace("'Air.'\n", "'Air.'\nlight = \"a key\"\n")
    );
    assert_eq!(edited(block, |outline| outline.extras.health = Some(3)), format!("health = 3\n{block}"));
    assert_eq!(edited("[room.1]\nup = 3\n", |outline| _ = outline.remove_room(3)), "no block");
}

#[test]
fn a_route_is_renumbered_between_its_comments() {
    let block = "[patrol.Owl]\nroute = [\n  2, # low\n  3, # high\n]\n";
    assert_eq!(edited(block, |outline| outline.renumber(0)), block.replace("2,", "1,").replace("3,", "2,"));
}

/// The same extras with every table under its own heading, or with none, or inline.
fn restyled(world: &Document, style: usize) -> Document {
    let Some((classic, block)) = world.text().split_once("==\n") else { return document(world.text()) };
    let table: toml::Table = block.parse().unwrap();
    fn dotted(path: String, value: &toml::Value, depth: usize) -> String {
        match value.as_table().filter(|_| depth > 0) {
            Some(table) => {
                table.iter().map(|(key, value)| dotted(format!("{path}.{key:?}"), value, depth - 1)).collect()
            }
            None => format!("{path} = {value} # note\n"),
        }
    }
    let block = match style {
        0 => block.to_owned(),
        1 => table.to_string(),
        _ => table.iter().map(|(key, value)| dotted(key.clone(), value, style - 2)).collect(),
    };
    document(&format!("{classic}==\n{block}"))
}

#[test]
fn any_extras_can_be_turned_into_any_others() {
    for seed in 0..600 {
        // The same seed gives the same rooms, whatever is then strewn over them.
        let mut chooser = Random::seed_from_u64(seed);
        let [before, after] = [(); 2].map(|()| {
            let extras: Vec<_> = Extra::ALL.into_iter().filter(|_| chooser.random_bool(0.5)).collect();
            random_world_with(&extras, &mut Random::seed_from_u64(seed))
        });
        let before = restyled(&before, seed as usize % 6);
        let line_end = ["\n", "\r\n", "\r"][chooser.random_range(0..3)];
        let before = document(&before.text().trim_end().replace('\n', line_end));
        let mut new = after.outline();
        if new.rooms.len() > 1 && chooser.random_bool(0.5) {
            new.remove_room(1);
            new.tidy_extras();
        }
        let rewritten = before.rewrite(&before.outline(), &new, false);
        let block = |world: &Document| world.text().split("extras").nth(1).unwrap_or("").replace('\r', "\n");
        assert!(rewritten.is_some(), "seed {seed}:\n{}\n{}", block(&before), block(&after));
    }
}

#[test]
fn every_edit_finds_its_way_into_every_spelling() {
    const CREATURE: &str = "[[obstacle.Imp.challenge.arena.creature]] # mine\nname = 'N'\nstart = [0, 0]\nmoves = ['UP']\npower = 1\nicon = 'n'\n";
    let arena = format!("{CREATURE}{}", CREATURE.replace("'N'", "'M'").replace("[0, 0]", "[1, 1]"));
    let blocks = [
        "[room.3] # mine\n",
        "[room.2]\n[room.3] # mine\nname = 'x'\n",
        "[room] # mine\n3 = {}\n1 = { name = 'x' }\n",
        "[room.3.scenery] # mine\n",
        "room = { 3 = { name = 'x' } } # mine\n",
        "[item.'a key'] # mine\nused_up = false\nwords = []\n",
        "[patrol.Owl]\nroute = [\n 1,\n 2, # mine\n 3,\n 2\n]\n",
        &arena,
    ];
    let edits: [fn(&mut super::Outline); 6] = [
        |outline| outline.extras.title = Some("T".into()),
        |outline| outline.renumber(0),
        |outline| _ = outline.remove_room(1),
        |outline| outline.room(3).extras_mut().light = Some("a key".into()),
        |outline| {
            crate::editor::entry_mut(&mut outline.extras.obstacles, "Imp").examine = Some("Red.".into())
        },
        |outline| _ = outline.rename(crate::editor::Thing::Obstacle(0), "An imp."),
    ];
    let classic = CLASSIC.replace("0\n3\nA star.", "1\n2\nImp\na key\nNo.\nYes.\n3\nA star.");
    for (block, (index, edit)) in
        blocks.iter().flat_map(|block| edits.iter().enumerate().map(move |edit| (block, edit)))
    {
        let before = document(&format!("{classic}== wend extras 1 ==\n{block}"));
        let (old, mut new) = (before.outline(), before.outline());
        edit(&mut new);
        new.tidy_extras();
        let after = before.rewrite(&old, &new, false).map(|rewritten| rewritten.document);
        assert!(
            after.as_ref().is_some_and(|after| after.text().contains("# mine")),
            "edit {index} of\n{block}"
        );
    }
}

const RULES: [&str; 3] = [
    "\n# About singing.\n[[rules]]\non  = 'sing' # aloud\nsay = 'La.'\n",
    "\n# About dancing.\n[[ rules ]]\non = 'dance'\nif = [\n  'tired', # first\n  'warm', # second\n]\n# do = ['win']\n",
    "\n[[rules]]\ndo = ['set tired']\n",
];

#[test]
fn a_rule_takes_its_lines_and_comments_with_it() {
    let [sing, dance, tire] = RULES;
    let room = "\n# Upstairs\n\n[room.3]\nname = 'Roof'\n";
    let block = [sing, room, dance, tire].concat();
    let after = |change: fn(&mut Vec<crate::world::rules::RuleExtras>)| {
        edited(&block, |outline| change(&mut outline.extras.rules))
    };
    assert_eq!(after(|rules| rules.rotate_left(1)), [room, dance, tire, sing].concat());
    assert_eq!(after(|rules| rules.rotate_right(1)), [tire, sing, room, dance].concat());
    assert_eq!(after(|rules| _ = rules.remove(1)), [sing, room, tire].concat());
    assert_eq!(after(Vec::clear), room);
    assert_eq!(
        after(|rules| rules.insert(1, Default::default())),
        [sing, "\n[[rules]]\n", room, dance, tire].concat()
    );
    assert_eq!(after(|rules| rules[0].say = Some("Lo.".into())), block.replace("'La.'", "\"Lo.\""));
    assert_eq!(
        after(|rules| rules[0].conditions.push("warm".into())),
        block.replace("aloud\n", "aloud\nif = [\"warm\"]\n")
    );
    assert_eq!(after(|rules| _ = rules[1].conditions.remove(0)), block.replace("'tired', #", " #"));
}

#[test]
fn any_rules_can_be_turned_into_any_others() {
    let others = [
        "",
        "rules = []\n",
        "rules = [{ on = 'hum' }, # mine\n{ say = 'Oh.' }]\n",
        "verbs.sing = ['hum']\n",
        "[verbs]\n",
    ];
    let pieces = [
        "[[never]]\nif = ['tired']\n",
        "[counter.n]\nmax = 2\n",
        "[[room.2.also]]\nsay = 'Cold.'\n",
        "[[room.2.also]] # mine\nif = ['warm']\nsay = 'Warm.'\n",
        "[room.3]\ninstead = [{ say = 'A.' }, { if = ['warm'], say = \"B.\\nC.\" }]\n",
    ];
    let mut random = Random::seed_from_u64(0);
    let mut world = || {
        let top = others[random.random_range(0..others.len())];
        let mut parts = Vec::from_iter(RULES.into_iter().filter(|_| !top.starts_with("rules")).chain(pieces));
        rand::seq::SliceRandom::shuffle(&mut parts[..], &mut random);
        parts.truncate(random.random_range(0..=parts.len()));
        let capacity = ["", "capacity = 2\n"][random.random_range(0..2)];
        let text = format!("{CLASSIC}== wend extras 1 ==\n{capacity}{top}{}", parts.concat());
        document(&text.trim_end().replace('\n', ["\n", "\r\n", "\r"][random.random_range(0..3)]))
    };
    for _ in 0..1000 {
        let (before, after) = (world(), world());
        let mut new = after.outline();
        assert!(Document::from_outline(&new).is_ok(), "{:?}", after.text());
        new.renumber(before.text().len() as i32 % 2);
        let rewritten = before.rewrite(&before.outline(), &new, false);
        assert!(rewritten.is_some(), "{:?}\n{:?}", before.text(), after.text());
    }
}
