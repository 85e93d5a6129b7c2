//! Gives a scheme its words: first what the classic layout can hold, and then the block of extras.

use super::Recipe;
use super::blueprint::Blueprint;
use super::file::{classic_file, number};
use super::maze::START;
use super::scheme::{Corner, Scheme};
use super::story::{Story, obstacle};
use super::themes::{Prop, Theme};
use crate::interchange::{Document, Outline, ReadOptions};
use crate::text::english::capitalized;
use crate::world::Direction;
use crate::world::extras::{Damage, Extras, ItemExtras, Lock, ObstacleExtras, PatrolExtras};

/// A block is slower to read than the classic layout, so only the first rooms of a vast world have names.
const MOST_NAMES: usize = 10_000;
const HEALTH: u32 = 5;
/// What the toll takes from a player who comes empty-handed, and what the tonic gives back.
const BITE: u32 = 2;

pub(super) struct Furnishing<'a> {
    pub recipe: Recipe,
    pub theme: &'static Theme,
    pub blueprint: &'a Blueprint,
    pub scheme: Scheme,
}

impl Furnishing<'_> {
    /// Adds the items and obstacles, and returns the rooms' names, which it takes out of their descriptions.
    pub fn retell(&self, story: &mut Story) -> Vec<String> {
        let (Self { blueprint, scheme, .. }, words) = (self, &self.theme.trimmings);
        for (lock, hindrance) in [(scheme.toll, &words.toll), (scheme.challenge, &words.challenge)] {
            let Some(lock) = lock else { continue };
            let old = std::mem::replace(
                &mut story.obstacles[lock],
                obstacle(blueprint.locks[lock].gate, hindrance, 0),
            );
            story.items[blueprint.locks[lock].remedy_room].retain(|item| *item != old.remedy);
        }
        for (room, prop) in self.props() {
            story.items[room].push(prop.name.into());
        }
        for &(gate, direction) in &scheme.stairs {
            story.descriptions[self.parent(gate)] += &format!(" {} leads {direction}.", words.stairs);
        }
        story.descriptions[self.parent(blueprint.treasure_room)] += &format!(" {}", words.door.sight);
        let take_name = |description: &mut String| {
            let (name, rest) = description.split_once(". ").expect("a description opens with a name");
            let name = capitalized(name.trim_start_matches("The "));
            *description = rest.to_owned();
            name
        };
        story.descriptions.iter_mut().take(MOST_NAMES).map(take_name).collect()
    }

    /// The file of the retold story, with its extras.
    pub fn extend(&self, story: Story, names: Vec<String>) -> Result<String, String> {
        let (classic, extras) = (classic_file(self.recipe, self.blueprint, &story), self.extras(&story));
        // What follows takes the most memory.
        drop(story);
        let document = Document::read(classic, ReadOptions::default()).map_err(|error| error.to_string())?;
        let old = document.outline();
        let mut new = Outline { extras, ..old.clone() };
        new.rooms.iter_mut().zip(names).for_each(|(room, name)| room.extras_mut().name = Some(name));
        self.build_ways(&mut new);
        self.furnish_rooms(&mut new);
        let rewritten = document.rewrite(&old, &new, false).ok_or("the extras could not be written")?;
        Ok(rewritten.document.text().to_owned())
    }

    fn props(&self) -> impl Iterator<Item = (usize, &'static Prop)> {
        let (Self { blueprint, scheme, .. }, words) = (self, &self.theme.trimmings);
        let bribe_room = scheme.toll.map(|lock| blueprint.locks[lock].remedy_room);
        let rooms = [Some(scheme.key_room), scheme.light_room, Some(scheme.tonic_room), bribe_room];
        let props = rooms.into_iter().zip([&words.key, &words.light, &words.tonic, &words.bribe]);
        props.filter_map(|(room, prop)| Some((room?, prop)))
    }

    fn extras(&self, story: &Story) -> Extras {
        let (scheme, words) = (&self.scheme, &self.theme.trimmings);
        let item = |(_, prop): (usize, &Prop)| {
            let extras = ItemExtras {
                examine: Some(prop.examine.into()),
                words: vec![prop.word.into()],
                used_up: prop.name == words.bribe.name,
                heals: (prop.name == words.tonic.name).then_some(BITE),
                ..ItemExtras::default()
            };
            (prop.name.to_owned(), extras)
        };
        // To try a way is how its remedy is learnt, so only what looks dangerous does any harm.
        let guards = story.obstacles.iter().zip(0..).map(|(obstacle, lock)| {
            let (is_toll, is_challenge) = (scheme.toll == Some(lock), scheme.challenge == Some(lock));
            let extras = ObstacleExtras {
                examine: is_toll.then(|| words.toll_examined.into()),
                damage: Some(Damage::Points(if is_toll { BITE } else { 0 })),
                challenge: is_challenge
                    .then(|| toml::from_str(words.terms).expect("a theme's terms are sound")),
            };
            (obstacle.description.to_owned(), extras)
        });
        let patrol = scheme.corner.filter(|_| scheme.has_patrol).map(|corner| {
            let extras = PatrolExtras {
                route: corner.rooms.map(number).into(),
                without: Some(words.patrol.meeting.into()),
                sound: Some(words.patrol.sound.into()),
                examine: Some(words.patrol.examine.into()),
                ..PatrolExtras::default()
            };
            (words.patrol.description.to_owned(), extras)
        });
        Extras {
            title: Some(words.title.into()),
            author: None,
            introduction: Some(format!("{}\n\n{ADVICE}", words.introduction)),
            ending: Some(words.ending.into()),
            health: Some(HEALTH),
            seed: scheme.challenge.map(|_| self.recipe.seed as u32),
            items: self.props().map(item).collect(),
            obstacles: guards.collect(),
            patrols: patrol.into_iter().collect(),
            ..Extras::default()
        }
    }

    fn build_ways(&self, outline: &mut Outline) {
        let Self { blueprint, scheme, .. } = self;
        // The treasure's room is a leaf of the tree, so it can lose its loops and have one door.
        let goal = blueprint.treasure_room;
        for (direction, next) in blueprint.maze.exits(goal).filter(|&(_, next)| next != self.parent(goal)) {
            join(outline, [goal, next], direction, false);
        }
        for &(room, direction) in scheme.stairs.iter().chain(&[(goal, Direction::In)]) {
            let ends = [self.parent(room), room];
            let (old, _) =
                blueprint.maze.exits(ends[0]).find(|exit| exit.1 == room).expect("it grew from there");
            join(outline, ends, old, false);
            join(outline, ends, direction, true);
        }
        if let Some(Corner { rooms: [first, _, last], diagonal }) = scheme.corner {
            join(outline, [last, first], diagonal, true);
        }
    }

    fn furnish_rooms(&self, outline: &mut Outline) {
        let (scheme, words) = (&self.scheme, &self.theme.trimmings);
        // The start lies on the maze's south wall.
        let start = outline.rooms[START].extras_mut();
        start.barred.insert(Direction::South, words.retreat.into());
        start.scenery.insert(words.scenery.0.into(), words.scenery.1.into());
        let porch = outline.rooms[self.parent(self.blueprint.treasure_room)].extras_mut();
        let [without, with] = [words.door.without, words.door.with].map(|text| Some(text.into()));
        porch.locked.insert(
            Direction::In,
            Lock { key: Some(words.key.name.into()), without, with, ..Lock::default() },
        );
        porch.scenery.insert(words.door.names.into(), words.door.examine.into());
        if scheme.light_room.is_some() {
            outline.rooms[scheme.key_room].extras_mut().light = Some(words.light.name.into());
        }
    }

    fn parent(&self, room: usize) -> usize {
        self.blueprint.maze.rooms[room].parent
    }
}

const ADVICE: &str = "Go north, east, south or west, and now and then up, down or in. Take what you find, and \
    examine it. If you hear something coming, keep out of its way.";

/// Opens or closes a way in both directions.
fn join(outline: &mut Outline, [from, to]: [usize; 2], direction: Direction, is_open: bool) {
    outline.rooms[from].set_exit(direction, is_open.then_some(number(to)));
    outline.rooms[to].set_exit(direction.opposite(), is_open.then_some(number(from)));
}
