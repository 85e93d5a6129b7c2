//! Looking closely.

use super::naming::as_choices;
use super::{Play, prose};
use crate::repl::command::{Outcome, Turn};
use crate::repl::fit::{has_words, subject};
use crate::repl::matching::whole_name;
use crate::repl::words::Words;
use crate::text::english::{capitalized, count};
use crate::text::{Line, Role};
use crate::world::Kind;
use crate::world::name::fold;
use crate::world::rules::Thing;

const PREPOSITIONS: &[&str] =
    &["about", "at", "behind", "for", "in", "inside", "into", "on", "through", "to", "under", "with"];

impl Play {
    /// Authors put their clues and speech into what `examine` says, so other verbs show that too: of
    /// scenery, or if `of_anything` also of items and obstacles. Returns whether there was any.
    pub(super) fn show_close_up(&mut self, typed: &str, of_anything: bool, turn: &mut Turn) -> bool {
        let words = typed.split(' ').skip_while(|word| PREPOSITIONS.contains(word));
        let object = words.take_while(|word| !PREPOSITIONS.contains(word)).collect::<Vec<_>>().join(" ");
        let (names, unfinished) = (self.folded_in_view(), self.unfinished.take());
        let choices = as_choices(&names);
        let thing = self.named(&mut Turn::new(&object, turn.reply, turn.host), &choices).ok();
        self.unfinished = unfinished;
        let thing = thing.filter(|thing| of_anything || matches!(thing, Thing::Scenery(..)));
        let Some(text) = thing.and_then(|thing| thing.close_up(self.game())) else { return false };
        turn.say(Line::advice(Role::Plain, text));
        self.it = thing;
        true
    }

    /// Takes the next words if they mean the room. Its whole name wins over a part of a thing's, and a
    /// room with no name goes by what its description says it is.
    fn take_name_of_room(&self, words: &mut Words) -> bool {
        let (world, room) = (self.world(), self.game().room());
        let name = match world.room_name(room) {
            Some(name) => name.to_owned(),
            None if self.game().is_dark() => String::new(),
            None => subject(world.description(room)),
        };
        let (mut whole, mut ahead) = (*words, *words);
        let typed = ahead.phrase();
        if typed.is_empty() {
            return true;
        }
        let folded = fold(typed);
        if self.all_words_in_view().iter().any(|(word, _)| *word == folded) {
            return false;
        }
        if whole_name(&mut whole, &[(&fold(&name), ())]).is_some() {
            *words = whole;
            return true;
        }
        let is_pronoun = ["it", "them", "him", "her", "a", "an", "the", "some"].contains(&folded.as_str());
        let is_meant = ["room", "this room", "here", "around"].contains(&folded.as_str())
            || (!is_pronoun && has_words(&name, typed) && !self.is_in_view(typed));
        if is_meant {
            *words = ahead;
        }
        is_meant
    }

    pub(super) fn examine(&mut self, turn: &mut Turn) -> Outcome {
        // A plain `look` needs no list of all that is carried.
        let names = if turn.words.rest().is_empty() { Vec::new() } else { self.folded_in_view() };
        let choices = as_choices(&names);
        if whole_name(&mut { turn.words }, &choices).is_none() {
            while turn.words.skip_any(PREPOSITIONS) {}
        }
        if whole_name(&mut { turn.words }, &choices).is_none() && self.take_name_of_room(&mut turn.words) {
            if let Some(action) = self.caught_as("look", None) {
                return self.act(action, turn);
            }
            self.show_room(turn);
            return Ok(());
        }
        let typed = { turn.words }.phrase();
        if self.has_rules() && ["me", "myself", "self"].contains(&&*typed.to_lowercase()) {
            turn.say(Line::plain("You look much as you always do."));
            return Ok(());
        }
        let thing = self.named(turn, &choices)?;
        self.it = Some(thing);
        if !self.them.contains(&thing) {
            self.them.clear();
        }
        if let Some(action) = self.caught_as("examine", Some(thing)) {
            return self.act(action, turn);
        }
        let world = self.world();
        turn.say(match (thing, thing.close_up(self.game())) {
            (_, Some(text)) => Line::advice(Role::Plain, text),
            (Thing::Item(item), None) => {
                let place = match (self.is_carried(item), world.is_fixed(item)) {
                    (true, _) => ", which you are carrying.",
                    (false, true) => ", fixed in place.",
                    (false, false) => ", lying here.",
                };
                Line::new(prose::role(world, item), capitalized(&prose::counted(self.game(), item, 1)))
                    .then(place)
                    .then(" It is just what it seems.")
            }
            (_, None) => {
                let obstacle =
                    if let Thing::Obstacle(obstacle) = thing { Some(world.obstacle(obstacle)) } else { None };
                let advice = match obstacle {
                    Some(obstacle) if obstacle.challenge.is_some() => {
                        "You will get past only if you win its game."
                    }
                    Some(obstacle) if obstacle.kind == Kind::Patrol => {
                        "It walks the same round, a step for each of yours."
                    }
                    _ if self.has_rules() => "You will have to find a way past.",
                    _ => "You will get past only if you carry the right thing.",
                };
                let name = thing.shown(world);
                let stop = if name.ends_with(char::is_alphanumeric) { "." } else { "" };
                Line::new(Role::Obstacle, capitalized(name)).then(format!("{stop} {advice}"))
            }
        });
        if let Thing::Item(item) = thing
            && let Some(points) = world.heals(item)
        {
            turn.remark(format!(
                "You can `use` it once, for up to {} of health.",
                count(points as usize, "point")
            ));
        }
        Ok(())
    }
}
