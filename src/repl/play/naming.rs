//! Which thing in view the typed words mean.

use super::commands::COMMANDS;
use super::in_view::other_words;
use super::question::Question;
use super::{Play, prose, scene};
use crate::game::Event;
use crate::repl::command::{Refusal, Turn, refuse};
use crate::repl::fit::{Fit, Typed, has_words, mentions};
use crate::repl::matching::{Choice, Match, part_of_name, partial_name, whole_name, words_of_name};
use crate::repl::words::Words;
use crate::text::english::the;
use crate::text::{Line, Role, clipped};
use crate::world::name::fold;
use crate::world::rules::Thing;
use crate::world::{ItemId, World};

impl Play {
    /// The one thing that the next words mean.
    pub(super) fn named(&mut self, turn: &mut Turn, choices: &[Choice<Thing>]) -> Result<Thing, Refusal> {
        let world = self.game().world().clone();
        if let Some(thing) = whole_name(&mut turn.words, &[&own_names(&world, choices), choices].concat()) {
            return Ok(thing);
        }
        let other_words = other_words(&world, choices.iter().map(|&(_, thing)| thing));
        let other_words = as_choices(&other_words);
        let mut ahead = turn.words;
        let is_a_label = ahead.first().eq_ignore_ascii_case("a")
            && self.folded_in_view().iter().any(|(name, _)| name.ends_with(" a"));
        let (typed, found) = match ahead.phrase().to_lowercase().as_str() {
            "" | "a" | "an" | "the" | "some" if !is_a_label => {
                turn.words = ahead;
                ("", Match::Unclear(choices.iter().map(|&(_, thing)| thing).collect()))
            }
            "it" | "them" | "him" | "her" | "it up" | "them up" | "it down" => {
                turn.words = ahead;
                let Some(it) = self.it else {
                    return refuse("I am not sure what you mean by that. Give its name.");
                };
                let name = it.shown(&world);
                let folded = fold(name);
                let alike = || choices.iter().filter(|choice| choice.0 == folded).map(|choice| choice.1);
                let itself = alike().find(|&thing| thing == it && it.name(&world) != name);
                (name, itself.or(alike().next()).map_or(Match::None(None), Match::One))
            }
            _ => {
                let (typed, found) = partial_name(&mut turn.words, choices);
                let folded = fold(typed);
                let called = other_words.iter().filter(|(word, _)| *word == folded).map(|&(_, thing)| thing);
                match (distinct(&world, called), found) {
                    (Match::None(_), Match::None(likely)) => match part_of_name(typed, &other_words) {
                        Match::Unclear(things) => (typed, distinct(&world, things)),
                        Match::None(other) => (typed, Match::None(likely.or(other))),
                        found => (typed, found),
                    },
                    (Match::None(_), found) | (found, _) => (typed, found),
                }
            }
        };
        match found {
            Match::One(thing) if self.is_spelt_as_another(typed, thing) => {
                Err(self.why_not(turn.verb, typed, choices, None).into())
            }
            Match::One(thing) => Ok(thing),
            Match::Unclear(things) => Err(self.ask_which(turn.verb, typed, "", &things)),
            Match::None(likely) => Err(self.why_not(turn.verb, typed, choices, likely).into()),
        }
    }

    /// `typed` is the unclear name, between the opening and the ending of its command.
    pub(super) fn ask_which(
        &mut self,
        opening: &str,
        typed: &str,
        ending: &str,
        things: &[Thing],
    ) -> Refusal {
        const MOST_LISTED: usize = 12;
        let world = self.game().world().clone();
        let names = things.iter().map(|thing| thing.shown(&world));
        self.unfinished = Some(Question::new(opening, typed, ending, names));
        let listed = things.iter().take(MOST_LISTED).map(|thing| thing.spoken(&world));
        let more = (things.len() > MOST_LISTED).then(|| (Role::Plain, "another".to_owned()));
        Line::plain("Which do you mean: ").list(listed.chain(more), "or").then("?").into()
    }

    /// Whether the words fit this thing but for its accents, and another in view exactly.
    fn is_spelt_as_another(&self, typed: &str, thing: Thing) -> bool {
        let folded = fold(typed);
        let typed = Typed::new(&folded);
        typed.fit(&fold(thing.shown(self.world()))) == Some(Fit::WordsButForAccents)
            && self.folded_in_view().iter().any(|(name, _)| typed.fit(name) == Some(Fit::Words))
    }

    /// Words for a name that fits none of the choices, though it may fit something else in view.
    fn why_not(&self, verb: &str, typed: &str, choices: &[Choice<Thing>], likely: Option<Thing>) -> Line {
        let world = self.world();
        let is_handling = COMMANDS
            .take(&mut Words::new(verb))
            .is_some_and(|(_, command)| ["take", "drop"].contains(&command.names[0]));
        let names = self.all_words_in_view();
        let offered: foldhash::HashSet<_> = choices.iter().map(|&(_, thing)| thing).collect();
        let others: Vec<_> = names
            .iter()
            .map(|(name, thing)| (name.as_str(), *thing))
            .filter(|(_, thing)| !offered.contains(thing))
            .collect();
        let found = match part_of_name(typed, &others) {
            Match::Unclear(things) => distinct(world, things),
            found => found,
        };
        match (found, likely) {
            (Match::One(Thing::Item(item)), _) if self.is_carried(item) => {
                prose::about(world, "You already have ", item)
            }
            (Match::One(Thing::Item(item)), _) => prose::about(world, "You are not carrying ", item),
            (Match::One(Thing::Obstacle(obstacle)), _) => {
                Line::plain(format!("You cannot {verb} {}.", the(world.obstacle_description(obstacle))))
            }
            _ if self.game().is_dark() => Line::plain(scene::DARK),
            (found, _)
                if matches!(found, Match::One(Thing::Scenery(..))) || self.is_in_description(typed) =>
            {
                Line::plain(if is_handling {
                    "That is part of the scenery, not something to carry."
                } else {
                    "A closer look tells you nothing new."
                })
            }
            (_, likely) => self.not_here(typed, likely),
        }
    }

    /// Where rules move things about, a cloak that is elsewhere must not pass for a part of the cloakroom.
    pub(super) fn is_in_description(&self, typed: &str) -> bool {
        let description = scene::description(self.game(), self.game().room()).join(" ");
        if self.has_rules() { has_words(&description, typed) } else { mentions(&description, typed) }
    }

    pub(super) fn not_here(&self, typed: &str, likely: Option<Thing>) -> Line {
        let line = Line::plain(format!("You see no \"{}\" here.", clipped(typed, 40)));
        match likely.map(|thing| thing.spoken(self.world())) {
            Some((role, name)) => line.then(" Did you mean ").and(role, name).then("?"),
            None => line,
        }
    }

    /// What a name that fits nothing was perhaps meant for.
    pub(super) fn likely_in_view(&self, typed: &str) -> Option<Thing> {
        let names = self.all_words_in_view();
        if let Match::None(likely) = words_of_name(typed, &as_choices(&names)) { likely } else { None }
    }

    /// Makes `it` mean the last thing that stood out.
    pub(super) fn notice(&mut self, events: &[Event]) {
        let only_item = self.game().items_here().next().filter(|_| self.game().items_here().nth(1).is_none());
        for &event in events {
            self.hints.notice(event);
            match event {
                Event::Took(item) | Event::Dropped(item) | Event::Collected(item) => {
                    self.it = Some(Thing::Item(item))
                }
                Event::Stopped(obstacle) if prose::unnoticed_exit(self.game(), event).is_none() => {
                    self.it = Some(Thing::Obstacle(obstacle))
                }
                Event::Entered(_) => self.it = only_item.map(Thing::Item).or(self.it),
                _ => {}
            }
        }
    }
}

/// Where things are shown under other names, their own still tell them apart.
fn own_names<'w>(world: &'w World, choices: &[Choice<Thing>]) -> Vec<Choice<'w, Thing>> {
    if choices.iter().all(|(_, thing)| thing.shown(world) == thing.name(world)) {
        return Vec::new();
    }
    let items = choices.iter().filter_map(|&(_, thing)| match thing {
        Thing::Item(item) => Some((world.folded_name(item), thing)),
        _ => None,
    });
    items.collect()
}

/// Several words for one thing leave nothing unclear.
fn distinct(world: &World, things: impl IntoIterator<Item = Thing>) -> Match<Thing> {
    let mut names = foldhash::HashSet::default();
    let things: Vec<_> = things.into_iter().filter(|thing| names.insert(fold(thing.shown(world)))).collect();
    match things[..] {
        [] => Match::None(None),
        [only] => Match::One(only),
        _ => Match::Unclear(things),
    }
}

pub(super) fn folded_names(world: &World, items: Vec<ItemId>) -> Vec<(String, Thing)> {
    items.into_iter().map(|item| (fold(world.shown_name(item)), Thing::Item(item))).collect()
}

pub(super) fn as_choices(names: &[(String, Thing)]) -> Vec<Choice<'_, Thing>> {
    names.iter().map(|(name, thing)| (name.as_str(), *thing)).collect()
}
