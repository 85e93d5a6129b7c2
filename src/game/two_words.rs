//! What a verb and a noun mean in a two-word game.

use super::{Action, State};
use crate::world::World;
use crate::world::rules::{Vocabulary, WordId};

impl State {
    /// `None` if the verb is not known. A noun that is not known counts as none.
    pub fn action_in_two_words(&self, world: &World, verb: &str, noun: &str) -> Option<Action> {
        let vocabulary = world.rules().vocabulary.as_ref()?;
        if let Some(direction) = vocabulary.direction(verb) {
            return Some(Action::Go(direction));
        }
        let verb = vocabulary.verbs.find(verb)?;
        if let Some(direction) = vocabulary.direction(noun).filter(|_| verb == vocabulary.go) {
            return Some(Action::Go(direction));
        }
        let noun = vocabulary.nouns.find(noun);
        let phrase = || vocabulary.phrase(verb, noun).or(vocabulary.phrase(verb, None));
        let handling = noun.and_then(|noun| self.handling(world, vocabulary, verb, noun));
        Some(handling.unwrap_or_else(|| phrase().map_or(Action::Fiddle, Action::Say)))
    }

    /// A player can give only an item's noun, so the first that has it is the one that moves.
    pub(super) fn as_it_would_be_typed(&self, world: &World, action: Action) -> Action {
        let Some(vocabulary) = &world.rules().vocabulary else { return action };
        let (verb, item) = match action {
            Action::Take(item) => (vocabulary.take, item),
            Action::Drop(item) => (vocabulary.drop, item),
            _ => return action,
        };
        match vocabulary.noun_of(item) {
            Some(noun) => self.handling(world, vocabulary, verb, noun).unwrap_or(action),
            None => vocabulary.phrase(verb, None).map_or(Action::Fiddle, Action::Say),
        }
    }

    fn handling(&self, world: &World, vocabulary: &Vocabulary, verb: WordId, noun: WordId) -> Option<Action> {
        let mut items = vocabulary.items_called(noun);
        match verb {
            _ if verb == vocabulary.take => {
                items.find(|&item| self.place_in(world, self.room, item).is_some()).map(Action::Take)
            }
            _ if verb == vocabulary.drop => items.find(|&item| self.carries(world, item)).map(Action::Drop),
            _ => None,
        }
    }
}
