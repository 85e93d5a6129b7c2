//! In a world with rules, what the page offers to do with each thing, and without any.

use super::offers::{is_bare, literals, typed_name};
use super::sight::Sight;
use super::{Play, prose, scene};
use crate::repl::fit::mentions;
use crate::text::english::without_full_stop;
use crate::text::printable;
use crate::world::Direction;
use crate::world::rules::{Part, Phrase, Thing, Trigger};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

/// A thing in sight, or several that look alike.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Menu {
    name: String,
    /// What a command calls it.
    pub typed: String,
    is_carried: bool,
    /// Each is a command, cut where the player is to choose another thing. To name that would solve the puzzle.
    pub commands: Vec<Vec<String>>,
}

impl Play {
    pub(super) fn menus(&self) -> Vec<Menu> {
        if !self.has_rules() {
            return Vec::new();
        }
        let (sight, phrases) = (self.sight(), self.main_phrases());
        let in_view: IndexSet<_> = self.obstacles_in_view().map(|(_, obstacle)| obstacle).collect();
        let mut menus = IndexMap::new();
        for thing in sight.things() {
            let naming_it: Vec<_> = phrases.iter().filter(|it| it.things().any(|its| its == thing)).collect();
            let name = match thing {
                Thing::Item(item) => Some(prose::counted(self.game(), item, 1)),
                Thing::Obstacle(obstacle) => {
                    in_view.contains(&obstacle).then(|| thing.name(self.world()).into())
                }
                Thing::Scenery(..) => self.as_described(thing).map(String::from),
            };
            // What has not been mentioned is left to be thought of, until the game turns on it.
            let is_needed = || naming_it.iter().any(|phrase| self.would_change_something(phrase));
            let Some(name) = name.or_else(|| is_needed().then(|| thing.name(self.world()).into())) else {
                continue;
            };
            let is_carried = matches!(thing, Thing::Item(item) if self.is_carried(item));
            let menu = menus.entry((name.clone(), is_carried)).or_insert_with(|| Menu {
                name: printable(without_full_stop(&name)).into_owned(),
                typed: typed_name(&sight, thing),
                is_carried,
                commands: Vec::new(),
            });
            let standard = self.standard_verbs(thing).into_iter();
            menu.commands.extend(standard.map(|verb| vec![format!("{verb} {}", menu.typed)]));
            let is_new = |phrase: &&&&Phrase| match &phrase.parts[..] {
                [Part::Word(verb), _] => !self.standard_verbs(thing).contains(&&**verb),
                _ => true,
            };
            menu.commands
                .extend(naming_it.iter().filter(is_new).map(|phrase| with_blanks(&sight, phrase, thing)));
        }
        for menu in menus.values_mut() {
            menu.commands = IndexSet::<_>::from_iter(menu.commands.drain(..)).into_iter().collect();
        }
        menus.into_values().collect()
    }

    fn standard_verbs(&self, thing: Thing) -> Vec<&'static str> {
        let mut verbs = vec!["examine"];
        match thing {
            Thing::Item(item) if self.is_carried(item) => {
                verbs.extend(self.world().heals(item).map(|_| "use").into_iter().chain(["drop"]))
            }
            Thing::Item(item) if !self.world().is_fixed(item) => verbs.push("take"),
            _ => {}
        }
        verbs
    }

    /// The name by which the room's description calls a piece of scenery, if it does.
    pub(super) fn as_described(&self, scenery: Thing) -> Option<&str> {
        let description = scene::description(self.game(), self.game().room()).join(" ");
        scenery.other_words(self.world()).into_iter().find(|name| mentions(&description, name))
    }

    fn would_change_something(&self, phrase: &Phrase) -> bool {
        let (world, rules) = (self.world(), self.world().rules());
        rules.naming(phrase.trigger).iter().any(|&rule| {
            !rules[rule].effects.is_empty()
                && self.game().state().hitch(world, rule, Some(phrase.trigger)).is_none()
        })
    }

    /// The phrases that name no thing. A direction is one if it is no exit, and a rule does more than refuse it.
    pub(super) fn bare_phrases(&self) -> Vec<String> {
        let rules = self.world().rules();
        let is_offered = |phrase: &&Phrase| match phrase.trigger {
            Trigger::Go(way) => {
                scene::ways_out(self.game(), self.game().room()).all(|(exit, _)| exit != way)
                    && rules.naming(phrase.trigger).iter().any(|&rule| !rules[rule].effects.is_empty())
            }
            Trigger::Wait | Trigger::Anything | Trigger::Nowhere => false,
            _ => is_bare(phrase),
        };
        let command = |phrase: &Phrase| match phrase.trigger {
            Trigger::Go(way) => format!("go {way}"),
            _ => printable(&phrase.spelling).into_owned(),
        };
        self.main_phrases().into_iter().filter(is_offered).map(command).collect()
    }

    /// The directions of which a rule may have something to say here.
    pub(super) fn directions_in_rules(&self) -> impl Iterator<Item = Direction> {
        let triggers = self.main_phrases().into_iter().map(|phrase| phrase.trigger);
        triggers.filter_map(|trigger| if let Trigger::Go(way) = trigger { Some(way) } else { None })
    }
}

fn with_blanks(sight: &Sight, phrase: &Phrase, named: Thing) -> Vec<String> {
    let (mut pieces, mut words, mut things) = (Vec::new(), Vec::new(), phrase.things());
    for literal in literals(phrase) {
        words.push(printable(&literal).into_owned());
        match things.next() {
            Some(thing) if thing == named => words.push(typed_name(sight, thing)),
            _ => pieces.push(std::mem::take(&mut words).join(" ").trim().to_owned()),
        }
    }
    pieces
}
