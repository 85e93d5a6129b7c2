//! Gives a blueprint its words, from a theme.

use super::blueprint::Blueprint;
use super::deck::Deck;
use super::maze::START;
use super::themes::{District, Hindrance, QUALIFIERS, TAG_COLOURS, Theme};
use crate::dice::Dice;

/// A region larger than this changes its scenery along the way.
const LONGEST_STRETCH: usize = 10;
const ROOMS_PER_TRINKET: usize = 7;

pub(super) struct Obstacle {
    pub room: usize,
    pub description: &'static str,
    pub remedy: String,
    pub failure: String,
    pub success: &'static str,
}

pub(super) struct Story {
    /// By room, as are the districts and the items.
    pub descriptions: Vec<String>,
    /// Indices into the theme's.
    pub districts: Vec<usize>,
    pub items: Vec<Vec<String>>,
    pub obstacles: Vec<Obstacle>,
    pub treasure: &'static str,
}

impl Story {
    pub fn tell(theme: &'static Theme, blueprint: &Blueprint, dice: &mut Dice) -> Self {
        let mut items = vec![Vec::new(); blueprint.maze.rooms.len()];
        let mut obstacles = Vec::new();
        let mut hindrances = Deck::shuffled(&theme.hindrances, dice);
        for lock in &blueprint.locks {
            let round = hindrances.round();
            let obstacle = obstacle(lock.gate, hindrances.deal(), round);
            items[lock.remedy_room].push(obstacle.remedy.clone());
            obstacles.push(obstacle);
        }
        scatter_trinkets(theme, blueprint, &mut items, dice);
        let (descriptions, districts) = describe_rooms(theme, blueprint, dice);
        Self { descriptions, districts, items, obstacles, treasure: theme.treasure }
    }
}

/// A hindrance that comes round again wants a remedy of its own, which a tag tells from the others.
pub(super) fn obstacle(room: usize, hindrance: &Hindrance, round: usize) -> Obstacle {
    let &Hindrance { description, remedy, failure, success } = hindrance;
    let (remedy, failure) = match round.checked_sub(1) {
        None => (remedy.to_owned(), failure.to_owned()),
        Some(repeat) => {
            let tag = TAG_COLOURS
                .get(repeat)
                .map_or_else(|| format!("tag number {round}"), |colour| format!("a {colour} tag"));
            (format!("{remedy} with {tag}"), format!("{failure} Here, only the one with {tag} will do."))
        }
    };
    Obstacle { room, description, remedy, failure, success }
}

/// Useless things, so that not everything on the floor is a remedy.
fn scatter_trinkets(
    theme: &'static Theme,
    blueprint: &Blueprint,
    items: &mut [Vec<String>],
    dice: &mut Dice,
) {
    let mut bare_rooms: Vec<_> =
        (0..items.len()).filter(|&room| items[room].is_empty() && room != blueprint.treasure_room).collect();
    dice.shuffle(&mut bare_rooms);
    let mut trinkets = Deck::shuffled(&theme.trinkets, dice);
    let wanted = items.len().div_ceil(ROOMS_PER_TRINKET).min(theme.trinkets.len());
    for room in bare_rooms.into_iter().take(wanted) {
        items[room].push(trinkets.deal().to_string());
    }
}

/// The description of each room, and its district.
fn describe_rooms(
    theme: &'static Theme,
    blueprint: &Blueprint,
    dice: &mut Dice,
) -> (Vec<String>, Vec<usize>) {
    let mut districts = vec![0; blueprint.maze.rooms.len()];
    let mut descriptions = vec![String::new(); blueprint.maze.rooms.len()];
    let mut guides = theme.districts.each_ref().map(|district| Guide::to(district, dice));
    let stretches = blueprint.regions.iter().flat_map(|region| {
        let parts = region.rooms.len().div_ceil(LONGEST_STRETCH);
        region.rooms.chunks(region.rooms.len().div_ceil(parts))
    });
    for (stretch, district) in stretches.zip((0..guides.len()).cycle()) {
        for &room in stretch {
            districts[room] = district;
            descriptions[room] = match room {
                START => theme.opening.to_owned(),
                _ if room == blueprint.treasure_room => theme.goal.to_owned(),
                _ => guides[district].describe_next(),
            };
        }
    }
    for (&room, direction) in &blueprint.shortcuts {
        descriptions[room] += &format!(" {} leads {direction}, one way only.", dice.pick(&theme.shortcuts));
    }
    (descriptions, districts)
}

/// Describes the rooms of one district, each unlike the last.
struct Guide {
    places: Deck<(&'static str, &'static str)>,
    qualifiers: Deck<&'static str>,
    remarks: Deck<&'static str>,
}

impl Guide {
    fn to(district: &'static District, dice: &mut Dice) -> Self {
        Self {
            places: Deck::shuffled(&district.places, dice),
            qualifiers: Deck::shuffled(&QUALIFIERS, dice),
            remarks: Deck::shuffled(&district.remarks, dice),
        }
    }

    /// The sizes of the decks share no factor, so every pairing comes up before any comes twice.
    fn describe_next(&mut self) -> String {
        let round = self.places.round();
        let (name, sight) = self.places.deal();
        if round == 0 {
            return format!("The {name}. {sight}");
        }
        let sight = if round.is_multiple_of(2) { sight } else { self.remarks.deal() };
        format!("The {} {name}. {sight}", self.qualifiers.deal())
    }
}
