//! Any words are refused as a condition, an effect or a phrase, or else can be played, proved and edited.

use super::conversations::{assert_game_can_be_saved, open, say};
use super::documents::try_out;
use super::{STEPS, assert_printable};
use crate::check::{Demands, check_document};
use crate::convert::{Format, read_whole};
use crate::dice::Dice;
use crate::game::{Action, Game};
use crate::interchange::{Document, Outline, ReadOptions};
use crate::prove::Budget;
use crate::repl::{Mode, finding_lines};
use crate::script::Memory;
use crate::world::Direction;
use crate::world::rules::{Claim, Phrases, RuleExtras};
use std::sync::LazyLock;

static STAGE: LazyLock<Document> =
    LazyLock::new(|| read_whole(STAGE_TEXT, Format::Toml, ReadOptions::default()).expect("it is sound").0);

const STAGE_TEXT: &str = r#"version = 1
health = 3
carried = ["a coat"]
offstage = ["a ticket to Rome"]
counter.turns = { max = 3 }
item."a lever".fixed = true
patrol."A cat.".route = [1, 2]
obstacles = [{ room = 3, description = "A porter.", without = "No." }]
treasures = [{ room = 3, description = "A pearl." }]
rooms = [
  { name = "Hall", description = "A hall.", north = 2, items = ["a lever"], scenery.peg = "Iron." },
  { description = "A stair.", south = 1, north = 3, items = ["a key"] },
  { description = "A roof.", south = 2 },
]"#;

/// Lines such as `on pull [lever]`, `if gate open` and `do win`. An empty one begins a new rule, and one
/// that starts with `>` is typed.
pub fn rules(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let mut outline = STAGE.outline();
    outline.extras.rules.push(RuleExtras::default());
    text.lines().for_each(|line| add(&mut outline, line));
    let document = match Document::from_outline(&outline) {
        Ok(document) => document,
        Err(error) => {
            assert!(!error.keys.is_empty(), "{error:?} is about no clause");
            return assert_printable(&finding_lines("file", &error.into()));
        }
    };

    let report = check_document(&document, false, Demands::default(), &mut Budget::new(STEPS));
    try_out(&document, &report, document.text().as_bytes());
    play_at_random(&document, input.len() as u64);
    assert_renumbering_keeps_the_rules(&document);
    let mut conversation = open(document.text(), Mode::Play, false, Memory::default()).expect("it was read");
    let mut typed = text.lines().filter_map(|line| line.strip_prefix('>'));
    if typed.all(|line| !say(&mut conversation, line).is_last) && conversation.edited_file().is_none() {
        conversation.drop_question();
        assert_game_can_be_saved(&mut conversation);
    }
}

fn add(outline: &mut Outline, line: &str) {
    let (key, clause) = line.split_once(' ').unwrap_or((line, ""));
    let (rules, clause) = (&mut outline.extras.rules, clause.to_owned());
    let rule = rules.last_mut().expect("one was begun");
    match key {
        "" => rules.push(RuleExtras::default()),
        "on" => rule.on = Some(Phrases::Several([rule.phrases(), &[clause]].concat())),
        "if" => rule.conditions.push(clause),
        "do" => rule.effects.push(clause),
        "after" => rule.after = true,
        "follows" => rule.follows = true,
        "once" => rule.once = true,
        "chance" => rule.chance = Some(50),
        "never" => outline.extras.never.push(Claim { conditions: vec![clause] }),
        "dark" => outline.room(2).extras_mut().dark.get_or_insert_default().push(clause),
        "lock" => {
            let lock = outline.room(1).extras_mut().locked.entry(Direction::North).or_default();
            lock.conditions.get_or_insert_default().push(clause);
        }
        _ => {}
    }
}

fn play_at_random(document: &Document, seed: u64) {
    let world = &document.world;
    let handling = world.items_and_treasures().flat_map(|item| [Action::Take(item), Action::Drop(item)]);
    let moves = [Direction::North, Direction::South].map(Action::Go);
    let actions = Vec::from_iter(world.rules().triggers().map(Action::of).chain(handling).chain(moves));
    let (mut game, mut dice) = (Game::new(world.clone()), Dice::stream(seed, 0));
    for _ in 0..40 {
        let _ = game.act(actions[dice.below(actions.len())]);
    }
}

fn assert_renumbering_keeps_the_rules(document: &Document) {
    let (old, mut new) = (document.outline(), document.outline());
    new.renumber(0);
    let after = document.revise(&old, &new, false).expect("rooms can always be renumbered").document;
    for ((_, before), (_, after)) in document.world.rules().iter().zip(after.world.rules().iter()) {
        assert_eq!((&before.conditions, &before.effects), (&after.conditions, &after.effects));
    }
}
