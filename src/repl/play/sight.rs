//! The things that an author's rule can be about just now, and which of them some words mean.

use crate::game::Game;
use crate::repl::fit::{Fit, LONGEST_PART, Typed};
use crate::world::name::fold;
use crate::world::rules::{Thing, words};

pub(super) const PRONOUNS: &[&str] = &["it", "them", "him", "her"];
/// The words that part one name from the next.
pub(super) const JOINING_WORDS: &[&str] = &[
    "about", "across", "against", "around", "at", "away", "behind", "down", "for", "from", "in", "inside",
    "into", "off", "on", "onto", "out", "over", "through", "to", "under", "up", "using", "with",
];

pub(super) struct Sight<'g> {
    pub game: &'g Game,
    it: Option<Thing>,
    things: Vec<Seen>,
}

struct Seen {
    thing: Thing,
    /// The words of its own name, and of the name that a player sees.
    names: [Vec<String>; 2],
    other_names: Vec<Vec<String>>,
    /// Folded: the name that a player sees, and then that with all the others.
    texts: [String; 2],
}

/// The best comes first. `true` where it took one of the thing's other names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    Whole(bool),
    Part(Fit, bool),
}

impl<'g> Sight<'g> {
    pub fn new(game: &'g Game, it: Option<Thing>) -> Self {
        let (world, state, room) = (&**game.world(), game.state(), game.room());
        let items = game.items_here().chain(game.inventory()).map(Thing::Item);
        let rooms = [room].into_iter().chain(world.exits(room).map(|(_, next)| next));
        let guards = rooms.flat_map(|room| state.obstacles_in(world, room));
        let obstacles = guards.chain(state.patrols(world).map(|patrol| patrol.obstacle)).map(Thing::Obstacle);
        let scenery = world.scenery_in(room);
        let others = obstacles.chain(scenery).filter(|&thing| state.can_see(world, thing));
        let seen = |thing: Thing| {
            let (shown, others) = (fold(thing.shown(world)), thing.other_words(world));
            let all = format!("{shown} {}", fold(&others.join(" ")));
            Seen {
                thing,
                names: [thing.name(world), thing.shown(world)].map(words),
                other_names: others.into_iter().map(words).collect(),
                texts: [shown, all],
            }
        };
        let things = indexmap::IndexSet::<_>::from_iter(items.chain(others));
        Self { game, it, things: things.into_iter().map(seen).collect() }
    }

    pub fn things(&self) -> impl Iterator<Item = Thing> {
        self.things.iter().map(|seen| seen.thing)
    }

    pub fn has(&self, thing: Thing) -> bool {
        self.things().any(|other| other == thing)
    }

    /// No more words than this can be a name.
    pub fn longest_name(&self) -> usize {
        let length = |seen: &Seen| seen.names.iter().chain(&seen.other_names).map(Vec::len).sum();
        self.things.iter().map(length).max().unwrap_or(0)
    }

    /// The things that these [`words`] fit best.
    pub fn meant(&self, typed: &[String]) -> Vec<Thing> {
        let text = typed.join(" ");
        if text == "him" || text == "her" {
            return self.people();
        }
        if PRONOUNS.contains(&&*text) && self.it.is_some_and(|it| self.has(it)) {
            return Vec::from_iter(self.it);
        }
        // The `up` of `climb up` is no part of the upper ladder.
        let is_joining = |word: Option<&String>| word.is_none_or(|word| JOINING_WORDS.contains(&&**word));
        let may_be_a_part = text.len() <= LONGEST_PART
            && !PRONOUNS.contains(&&*text)
            && !is_joining(typed.first())
            && !is_joining(typed.last());
        let part = may_be_a_part.then(|| Typed::new(&text));
        let closeness = |seen: &Seen| {
            if seen.names.iter().any(|name| name == typed) {
                return Some(Closeness::Whole(false));
            }
            if seen.other_names.iter().any(|name| name == typed) {
                return Some(Closeness::Whole(true));
            }
            let fits = seen.texts.iter().zip([false, true]).filter_map(|(name, is_other)| {
                let fit = part.as_ref()?.fit(name)?;
                // A script without spaces has no words to tell apart.
                let is_close = fit <= Fit::Starts || (fit == Fit::WithinWords && !text.is_ascii());
                is_close.then_some(Closeness::Part(fit, is_other))
            });
            fits.min()
        };
        let ranked: Vec<_> =
            self.things.iter().filter_map(|seen| Some((closeness(seen)?, seen.thing))).collect();
        let best = ranked.iter().map(|&(closeness, _)| closeness).min();
        ranked.into_iter().filter(|&(closeness, _)| Some(closeness) == best).map(|(_, thing)| thing).collect()
    }

    /// Nothing says which things are people, but they are seldom to be picked up. `it` comes first.
    fn people(&self) -> Vec<Thing> {
        let stays = |thing: &Thing| !matches!(*thing, Thing::Item(item) if !self.game.world().is_fixed(item));
        match self.it.filter(|it| stays(it) && self.has(*it)) {
            Some(it) => vec![it],
            None => self.things().filter(|thing| stays(thing) || Some(*thing) == self.it).collect(),
        }
    }

    /// Whether a word says what the thing is: a troll's club is a club, and no troll.
    pub fn is_a(&self, thing: Thing, noun: &str) -> bool {
        let name = words(thing.shown(self.game.world()));
        let head =
            name.iter().take_while(|word| *word != "of" && !JOINING_WORDS.contains(&word.as_str())).last();
        head.is_some_and(|head| head == noun)
    }
}
