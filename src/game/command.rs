//! An action as a line to type.

use super::Action;
use crate::text::printable;
use crate::world::rules::{Trigger, Vocabulary, words};
use crate::world::{ItemId, World};

/// What a player would type to do this.
pub(crate) fn command_for(world: &World, action: Action) -> String {
    if let Some(command) = world.rules().vocabulary.as_ref().and_then(|words| in_two_words(words, action)) {
        return printable(&command).into_owned();
    }
    match action {
        Action::Go(direction) => direction.to_string(),
        Action::Take(item) => format!("take {}", printable(world.item_name(item))),
        Action::Drop(item) => format!("drop {}", printable(world.item_name(item))),
        Action::Use(item) => format!("use {}", printable(world.item_name(item))),
        Action::Wait => "wait".into(),
        Action::Attempt => "try".into(),
        Action::Answer(answer) => answer.to_string(),
        Action::GiveUp => "give up".into(),
        Action::Say(phrase) => {
            let first = world.rules().phrases_for(Trigger::Phrase(phrase)).next();
            printable(first.map_or("", |phrase| &phrase.spelling)).into_owned()
        }
        Action::Fiddle => {
            let mut command = "fiddle".to_owned();
            while world
                .rules()
                .iter()
                .flat_map(|(_, rule)| &rule.phrases)
                .any(|phrase| words(&phrase.spelling).join(" ") == command)
            {
                command += " about";
            }
            command
        }
        Action::Luck(rule, true) => format!("# with luck, rule {} fires", rule.index() + 1),
        Action::Luck(rule, false) => format!("# with luck, rule {} does not fire", rule.index() + 1),
        Action::Begin => "# that luck comes before the first command".into(),
    }
}

/// `None` where the usual words will do.
fn in_two_words(vocabulary: &Vocabulary, action: Action) -> Option<String> {
    let handling = |verb, item: ItemId| {
        let noun = vocabulary.noun_of(item).map_or("", |noun| vocabulary.nouns.spelling(noun));
        format!("{} {noun}", vocabulary.verbs.spelling(verb)).trim_end().to_owned()
    };
    match action {
        Action::Go(direction) => Some(vocabulary.direction_word(direction).into()),
        Action::Take(item) => Some(handling(vocabulary.take, item)),
        Action::Drop(item) => Some(handling(vocabulary.drop, item)),
        Action::Wait | Action::Fiddle => Some(vocabulary.idle.clone()),
        _ => None,
    }
}
