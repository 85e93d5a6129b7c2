use super::{Profile, compare};
use crate::dice::Dice;
use crate::generate::{Recipe, generate};
use crate::interchange::{Document, ReadOptions};

/// The generator has four themes, so a class of its worlds shares far more words than a real one.
fn generated(seed: u64, rooms: usize) -> Profile {
    let text = generate(Recipe { rooms, locks: Recipe::usual_locks(rooms), seed, extras: false }).unwrap();
    Profile::of_world(&Document::read(text, ReadOptions::default()).unwrap().world)
}

/// With its rooms in another order, and one word in so many changed.
fn disguised(original: &Profile, one_in: usize, dice: &mut Dice) -> Profile {
    let mut places = Vec::from_iter(0..original.rooms.len());
    dice.shuffle(&mut places);
    let mut rooms = vec![Vec::new(); places.len()];
    for (words, &place) in original.rooms.iter().zip(&places) {
        for word in words {
            rooms[place].push(if dice.one_in(one_in) {
                format!("new{}", dice.below(200))
            } else {
                word.clone()
            });
        }
    }
    let links = original.links.iter().map(|&(from, to)| super::profile::link(places[from], places[to]));
    Profile { rooms, links: links.collect(), ..Profile::default() }
}

fn pairs(class: &[Profile]) -> Vec<(usize, usize)> {
    let resemblances = compare(&Vec::from_iter(class), &[]).resemblances;
    let pairs = resemblances
        .iter()
        .enumerate()
        .flat_map(|(one, all)| all.iter().map(move |other| (one, other.other)));
    pairs.filter(|(one, other)| one < other).collect()
}

#[test]
fn disguised_copies_are_found_among_generated_worlds_and_nothing_else_is() {
    for (round, rooms) in (0..).zip([8, 12, 20, 40]) {
        let mut dice = Dice::new(round);
        let mut class = Vec::from_iter((0..30).map(|seed| generated(100 * round + seed, rooms)));
        for (original, one_in) in [20, 8, 5].into_iter().enumerate() {
            class.push(disguised(&class[original], one_in, &mut dice));
        }
        assert_eq!(pairs(&class), [(0, 30), (1, 31), (2, 32)], "{rooms} rooms");
    }
}

#[test]
fn the_same_texts_resemble_each_other_without_their_map() {
    let rewired = Profile { links: Default::default(), ..generated(1, 12) };
    assert_eq!(pairs(&[generated(1, 12), generated(2, 12), rewired]), [(0, 2)]);
}

#[test]
fn a_copy_is_found_in_a_class_of_two() {
    let original = generated(1, 8);
    assert_eq!(pairs(&[disguised(&original, 6, &mut Dice::new(1)), original]), [(0, 1)]);
}

#[test]
fn corridors_in_one_stock_phrase_do_not_resemble_each_other() {
    let corridor = |places: [&str; 5]| {
        let rooms = places.map(|place| format!("You are in the {place}."));
        let links = (0..4).map(|room| (room, room + 1)).collect();
        Profile { links, ..Profile::of_descriptions(rooms.iter().map(String::as_str)) }
    };
    let class = [["hall", "kitchen", "attic", "cellar", "study"], ["cave", "tunnel", "pit", "mine", "lair"]];
    assert_eq!(pairs(&class.map(corridor)), []);
}
