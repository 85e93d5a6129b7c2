//! Proofs that are kept from one edit to the next, against those that are made afresh.

use crate::check::{Proofs, check_again, check_document};
use crate::editor::DEMANDS;
use crate::interchange::{Document, Outline};
use crate::prove::Budget;
use crate::testing::ruled::{Dialect, random_world_in};
use crate::testing::{Extra, Random, document, random_world_with, scaled};
use crate::world::rules::Varied;
use crate::world::{Direction, World};
use rand::seq::{IndexedMutRandom, IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

const TEXTS: [&str; 4] = ["A new text.", "nothing", "a key", "Another, with a lamp in it."];

fn change_prose(outline: &mut Outline, random: &mut Random) -> Option<()> {
    let text = *TEXTS.choose(random)?;
    let (owned, extras) = (Some(text.to_owned()), &mut outline.extras);
    let room = outline.rooms.choose_mut(random)?;
    match random.random_range(0..10) {
        0 | 1 => room.description = text,
        2 => outline.obstacles.choose_mut(random)?.text.without = text,
        3 => outline.obstacles.choose_mut(random)?.text.with = text,
        4 => extras.title = owned,
        5 => extras.rules.choose_mut(random)?.say = owned,
        6 => extras.rules.choose_mut(random)?.name = owned,
        7 => extras.patrols.values_mut().choose(random)?.sound = owned,
        8 => room.extras_mut().locked.values_mut().next()?.without = owned,
        _ if extras.letters.is_some() => return None,
        _ => extras.items.entry(room.items.first()?.1.into()).or_default().examine = owned,
    }
    Some(())
}

/// Many of these change only text as well, or only its order.
fn change_meaning(outline: &mut Outline, random: &mut Random) -> Option<()> {
    let names = outline.rooms.iter().flat_map(|room| &room.items).map(|&(_, name)| name);
    let name = names.chain(TEXTS).choose(random)?;
    let (number, extras) = (outline.rooms.choose(random)?.number, &mut outline.extras);
    let room = outline.rooms.choose_mut(random)?;
    match random.random_range(0..14) {
        0 => room.items.choose_mut(random)?.1 = name,
        1 => outline.obstacles.choose_mut(random)?.text.remedy = name,
        2 => outline.obstacles.choose_mut(random)?.text.description = name,
        3 => outline.obstacles.choose_mut(random)?.room = number,
        4 => outline.treasures.choose_mut(random)?.text = name,
        5 => room.set_exit(*Direction::CLASSIC.choose(random)?, random.random::<bool>().then_some(number)),
        6 => room.extras_mut().locked.values_mut().next()?.key = Some(name.into()),
        7 => room.extras_mut().locked.reverse(),
        8 => extras.patrols.reverse(),
        9 => extras.counters.reverse(),
        10 => extras.rules.reverse(),
        11 => _ = extras.rules.choose_mut(random)?.conditions.pop()?,
        12 => _ = extras.rules.choose_mut(random)?.effects.pop()?,
        _ => extras.items.values_mut().choose(random)?.used_up ^= true,
    }
    Some(())
}

/// Either as the editor would write it, or as a whole new file. `None` if the result is no world.
fn edited(old: &Document, is_prose: bool, random: &mut Random) -> Option<Document> {
    let (before, mut after) = (old.outline(), old.outline());
    if is_prose {
        change_prose(&mut after, random)?;
    } else {
        change_meaning(&mut after, random)?;
        if random.random() {
            return Document::from_outline(&after).ok();
        }
    }
    Some(old.revise(&before, &after, false).ok()?.document)
}

#[test]
fn kept_proofs_give_the_report_of_fresh_ones_and_prose_costs_no_search() {
    let (mut spared, mut changed) = (0, 0);
    let worlds = scaled(150);
    for seed in 0..worlds {
        let random = &mut Random::seed_from_u64(seed);
        let extras = Vec::from_iter(Extra::ALL.into_iter().filter(|_| random.random()));
        let mut world = match seed % 2 {
            0 => random_world_with(&extras, random),
            _ => random_world_in(Dialect::Full, random.random(), random),
        };
        // Too small a budget leaves some answers unknown, and those are kept too.
        let steps = *[300, 5_000, 1_000_000, 1_000_000].choose(random).unwrap();
        let mut proofs = Proofs::default();
        let mut last =
            format!("{:?}", check_again(&world, false, DEMANDS, &mut Budget::new(steps), &mut proofs));
        for _ in 0..12 {
            let is_prose = random.random();
            let Some(next) = edited(&world, is_prose, random) else { continue };
            let [mut budget, mut fresh_budget] = [steps; 2].map(Budget::new);
            let kept = format!("{:?}", check_again(&next, false, DEMANDS, &mut budget, &mut proofs));
            let reread = document(next.text());
            let fresh = format!("{:?}", check_document(&reread, false, DEMANDS, &mut fresh_budget));
            assert_eq!(kept, fresh, "seed {seed}, from\n{}\nto\n{}", world.text(), next.text());
            if is_prose {
                assert_eq!(budget.left(), steps, "seed {seed}, from\n{}\nto\n{}", world.text(), next.text());
                spared += u64::from(fresh_budget.left() < steps);
            }
            changed += u64::from(is_prose && kept != last);
            (world, last) = (next, kept);
        }
    }
    assert!(
        spared > worlds && changed > worlds / 3,
        "{spared} searches were spared, and {changed} reports reworded"
    );
}

#[test]
fn locks_that_change_places_in_the_file_are_proved_again() {
    let rooms = "3\nA hall.\n2\n3\n-1\n-1\n1\na key\nA yard.\n-1\n-1\n1\n-1\n0\nA vault.\n-1\n-1\n-1\n1\n0\n0\n3\nGold.\n";
    let locks = ["locked.north = { key = \"a key\" }", "locked.east = { key = \"a card\" }"];
    let [one, other] = [[0, 1], [1, 0]].map(|order| {
        document(&format!("{rooms}== wend extras 1 ==\n[room.1]\n{}\n", order.map(|it| locks[it]).join("\n")))
    });
    assert!(one.outline() == other.outline() && !one.world.differs_only_in_prose(&other.world));
}

#[test]
fn a_stopped_search_is_not_kept_and_a_larger_budget_searches_again() {
    let world = document(include_str!("../../worlds/cloak.txt"));
    let mut proofs = Proofs::default();
    let mut verdict =
        |mut budget: Budget| check_again(&world, false, DEMANDS, &mut budget, &mut proofs).winnable();
    let mut stopped = Budget::default().with_progress(|_| false);
    assert!(stopped.spend(1 << 20).is_err());
    let verdicts = [Budget::new(1), stopped, Budget::default(), Budget::new(1)].map(&mut verdict);
    let [unknown, yes] = [crate::Verdict::Unknown, crate::Verdict::Yes].map(Some);
    assert_eq!(verdicts, [unknown, unknown, yes, yes]);
}

#[test]
fn in_a_two_word_game_a_first_text_can_change_what_a_noun_means() {
    let plain = "1\nA hall.\n-1\n-1\n-1\n-1\n2\na red key\na blue key\n0\n== wend extras 1 ==\nletters = 4\n";
    let [one, other] = [plain.into(), format!("{plain}item.\"a blue key\".examine = \"Blue.\"\n")]
        .map(|text| document(&text).world);
    let meant = |world: &World| {
        let vocabulary = world.rules().vocabulary.as_ref().unwrap();
        vocabulary.items_called(vocabulary.nouns.find("key").unwrap()).next()
    };
    assert!(meant(&one) != meant(&other) && !one.differs_only_in_prose(&other));
}

#[test]
fn an_edit_to_a_text_that_varies_keeps_the_rules_and_shows_the_new_text() {
    let room = "1\nA hall.\n-1\n-1\n-1\n-1\n0\n0\n== wend extras 1 ==\n";
    let old = document(&format!("{room}room.1.also = [{{ if = [\"player is in 1\"], say = \"Old.\" }}]\n"));
    let new = old.with_text(old.text().replace("Old", "New"), Default::default()).unwrap();
    assert!(std::ptr::eq(old.world.rules(), new.world.rules()));
    assert_eq!(Vec::from_iter(new.world.variants(Varied::RoomAlso(World::START)).map(|it| it.1)), ["New."]);
}
