//! Commands and actions agree in worlds with rules. What is said is tested by `tests/scripts/phrases`.

use super::action_words::action_for;
use super::{Play, Turn};
use crate::game::{Action, Game, command_for};
use crate::repl::{Host, Reply};
use crate::testing::example::example;
use crate::testing::{Memory, Random, document, scaled};
use crate::world::Direction;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::fmt::Write;

fn host() -> Host {
    let files = Box::new(Memory::default());
    Host {
        files,
        is_interactive: false,
        is_recorded: false,
        budget: 1_000.into(),
        window: None,
        show_meanwhile: None,
    }
}

/// Names and phrases that are easily taken for each other, or for the prompt's own words.
fn awkward_game(random: &mut Random) -> Game {
    const ITEMS: [&str; 9] = [
        "a coin",
        "a false coin",
        "a lamp",
        "a lamp post",
        "a bow and arrow",
        "key A",
        "key B",
        "a down pillow",
        "St. Elmo's fire",
    ];
    const OTHERS: [&str; 2] = ["well", "troll"];
    const PHRASES: [&str; 30] = [
        "rub #",
        "rub the #",
        "put # in #",
        "put # down",
        "give # #",
        "take #",
        "drop #",
        "use #",
        "use # on #",
        "read #",
        "look under #",
        "climb #",
        "save #",
        "#",
        "#, hello",
        "pick # up",
        "rub lamp",
        "take fire",
        "sing and dance",
        "please sing",
        "now",
        "i am lost",
        "undo the knot",
        "score",
        "yes",
        "fiddle",
        "up",
        "wait",
        "anything",
        "Open, Sesame!",
    ];
    let mut extras = format!("health = 3\ncarried = {:?}\n", &ITEMS[..random.random_range(0..3)]);
    let lying = ITEMS.iter().filter(|item| !extras.contains(&format!("\"{item}\""))).collect::<Vec<_>>();
    let mut text = format!("2\n1\nA yard.\n2\n-1\n-1\n-1\n{}\n", lying.len());
    lying.iter().for_each(|item| writeln!(text, "{item}").unwrap());
    text += "2\nA bridge.\n-1\n-1\n1\n-1\n0\n1\n2\nA troll, with a lamp.\nkey B\nNo.\nYes.\n";
    extras += "room.1.scenery.\"well, old coin\" = \"Deep.\"\nroom.2.light = \"a lamp\"\n";
    extras += "item.\"a false coin\" = { shown = \"a coin\", heals = 1 }\n";
    for _ in 0..random.random_range(1..=12) {
        let mut phrase = PHRASES.choose(random).unwrap().to_string();
        while phrase.contains('#') {
            let names = if random.random_bool(0.8) { &ITEMS[..] } else { &OTHERS };
            phrase = phrase.replacen('#', &format!("[{}]", names.choose(random).unwrap()), 1);
        }
        let condition = ["not odd", "odd", "health > 0", "a coin is carried"].choose(random).unwrap();
        let effect = ["set odd", "clear odd", "move a coin to here"].choose(random).unwrap();
        let more = ["", "", "once = true", "chance = 50", "after = true"].choose(random).unwrap();
        writeln!(extras, "[[rules]]\non = {phrase:?}\nif = [{condition:?}]\ndo = [{effect:?}]\n{more}")
            .unwrap();
    }
    Game::new(document(&format!("{text}== wend extras 1 ==\n{extras}")).world)
}

/// Those that a prover could print, since they change something.
fn telling_actions(game: &Game) -> Vec<Action> {
    let items =
        game.world().items().flat_map(|item| [Action::Take(item), Action::Drop(item), Action::Use(item)]);
    let all =
        Direction::all().map(Action::Go).chain(items).chain(game.world().rules().triggers().map(Action::of));
    all.filter(|&action| game.after(&[action]).actions().len() > game.actions().len()).collect()
}

#[test]
fn a_printed_command_does_just_its_action_at_the_prompt_and_in_a_saved_game() {
    let (mut phrases_said, mut slips) = (0, Vec::new());
    for seed in 0..scaled(40) {
        let mut random = Random::seed_from_u64(seed);
        let mut game = awkward_game(&mut random);
        for _ in 0..8 {
            let actions = telling_actions(&game);
            for &action in &actions {
                let command = command_for(game.world(), action);
                let (mut play, mut reply) = (Play::new(game.clone(), true), Reply::default());
                play.hear(&mut Turn::new(&command, &mut reply, &mut host()));
                let done: Vec<_> = play.game().actions().skip(game.actions().len()).collect();
                let read = action_for(&game, &command);
                if done != [action] || read != Some(action) {
                    let phrases: Vec<_> =
                        game.world().extras().rules.iter().flat_map(|rule| rule.phrases()).collect();
                    slips.push(format!(
                        "seed {seed}: {command}: {action:?}, {done:?}, {read:?} in {phrases:?}"
                    ));
                    break;
                }
                phrases_said += usize::from(matches!(action, Action::Say(_)));
            }
            actions.choose(&mut random).into_iter().for_each(|&action| _ = game.act(action));
        }
    }
    assert!(slips.is_empty(), "{}", slips.join("\n"));
    assert!(phrases_said > 0);
}

/// Every command that the page's menus can make.
fn commands_by_touch(play: &Play) -> Vec<String> {
    let (menus, mut commands) = (play.menus(), play.bare_phrases());
    for pieces in menus.iter().flat_map(|menu| &menu.commands) {
        let mut lines = vec![pieces[0].clone()];
        for piece in &pieces[1..] {
            let fill =
                |line: &String| Vec::from_iter(menus.iter().map(|it| format!("{line} {} {piece}", it.typed)));
            lines = lines.iter().flat_map(fill).collect();
        }
        commands.extend(lines);
    }
    commands
}

#[test]
fn every_phrase_on_the_way_to_a_win_is_on_a_menu_unless_it_is_secret() {
    let world = document(include_str!("../../../worlds/moonrise.txt")).world;
    let after = |game: &Game, lines: &[&str]| {
        let mut play = Play::new(game.clone(), true);
        lines.iter().for_each(|line| play.hear(&mut Turn::new(line, &mut Reply::default(), &mut host())));
        play.game().clone()
    };
    let script = include_str!("../../../worlds/moonrise-tests/normal-service.transcript");
    let mut game = Game::new(world.clone());
    let won = after(&game, &Vec::from_iter(script.lines().filter_map(|line| line.strip_prefix("> "))));
    assert!(won.is_won());
    for action in won.actions() {
        let rule = game.state().rule_for(&world, action).filter(|_| matches!(action, Action::Say(_)));
        if let Some(rule) =
            rule.filter(|&it| !world.written(it).secret && !world.rules()[it].effects.is_empty())
        {
            let sets_it_off = |command: &String| {
                let done = after(&game, &[command]).actions().nth(game.actions().len());
                done.is_some_and(|done| game.state().rule_for(&world, done) == Some(rule))
            };
            let commands = commands_by_touch(&Play::new(game.clone(), true));
            assert!(commands.iter().any(sets_it_off), "{}: {commands:?}", command_for(&world, action));
        }
        game.act(action);
    }
}

#[test]
fn tab_offers_an_authors_words_but_no_secret() {
    let rules = r#"rules = [
        { on = "hang [coat] on [peg]" },
        { on = "say hello" },
        { on = "say swordfish", secret = true },
        { on = "xyzzy", secret = true },
        { on = "xyzzy", say = "Not here." },
    ]"#;
    let game = example("Porch | | coat; peg", rules);
    let completions = Play::new(game, false).completions(&host());
    for (line, expected) in [
        ("han", &["hang"][..]),
        ("hang c", &["coat"]),
        ("hang coat o", &["on"]),
        ("look. hang coat on p", &["peg"]),
        ("say ", &["hello"]),
        ("xy", &[]),
    ] {
        assert_eq!(completions.complete(line).1, expected, "{line}");
    }
}
