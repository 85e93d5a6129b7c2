//! A record for each item, piece of scenery, guard and patrol.

use super::code::{Coder, thing_id};
use super::record::{Field, Language, Record};
use crate::convert::texts::{about_item, about_obstacle};
use crate::lower::{Condition, Meaning};
use crate::text::english::mention;
use crate::world::rules::{Part, Place, Thing, Trigger, Varied};
use crate::world::{ItemId, ObstacleId, Patrol};
use foldhash::HashMap;

impl<L: Language> Coder<'_, L> {
    pub fn things(&self) -> Vec<Record> {
        let world = self.world;
        let mut records =
            Vec::from_iter(world.items_and_treasures().map(|it| (Thing::Item(it), self.item_record(it))));
        for (room, extras) in world.sorted_rooms_with_extras() {
            for (index, text) in extras.scenery.values().enumerate() {
                let thing = Thing::Scenery(room, index);
                let mut record = self.named("Backdrop", thing, thing.name(world), Some(self.room(room)));
                record.add_paragraph("close_up", text);
                records.push((thing, record));
            }
        }
        records.extend(world.obstacles().map(|guard| (Thing::Obstacle(guard), self.guard_record(guard))));
        for patrol in world.patrols() {
            records.push((Thing::Obstacle(patrol.obstacle), self.patrol_record(patrol)));
        }

        let caught = self.caught_as_phrases();
        let finish = |(thing, mut record): (Thing, Record)| {
            for &(field, trigger) in caught.get(&thing).into_iter().flatten() {
                record.add_routine(field, "", self.choice_or_none(trigger));
            }
            record
        };
        records.into_iter().map(finish).collect()
    }

    /// For each thing, the standard commands that some rule names.
    fn caught_as_phrases(&self) -> HashMap<Thing, Vec<(&'static str, Trigger)>> {
        let (rules, mut caught) = (self.world.rules(), HashMap::<_, Vec<_>>::default());
        for trigger in rules.triggers() {
            let (verb, thing) = match (trigger, rules.phrases_for(trigger).next().map(|it| &it.parts[..])) {
                (Trigger::Take(item), _) => ("take", Thing::Item(item)),
                (Trigger::Drop(item), _) => ("drop", Thing::Item(item)),
                (Trigger::Use(item), _) => ("use", Thing::Item(item)),
                (Trigger::Phrase(_), Some([Part::Word(verb), Part::Thing(thing)])) => (&**verb, *thing),
                _ => continue,
            };
            let fields = ["on_take", "on_drop", "on_use", "on_examine"];
            if let Some(field) = fields.into_iter().find(|field| field.strip_prefix("on_") == Some(verb)) {
                let known = caught.entry(thing).or_default();
                if known.iter().all(|&(other, _)| other != field) {
                    known.push((field, trigger));
                }
            }
        }
        caught
    }

    fn named(&self, class: &'static str, thing: Thing, shown: &str, place: Option<String>) -> Record {
        let mut record = Record::new(class, thing_id(self.world, thing), place);
        record.add("short_name", Field::Name(shown.into()));
        let (world, name) = (self.world, thing.name(self.world));
        if !matches!(thing, Thing::Item(item) if self.namesakes.earlier_thing(item).is_some()) {
            record.add("spelling", Field::Spelling(name.into()));
            let names = [name].into_iter().chain(thing.other_words(world)).map(String::from);
            record.add("vocabulary", Field::Names(names.collect()));
        }
        record
    }

    fn item_record(&self, item: ItemId) -> Record {
        let (world, name) = (self.world, self.world.item(item).name);
        let place = match world.first_place(item) {
            Place::Room(room) => Some(self.room(room)),
            Place::Carried => Some("CARRIED".into()),
            Place::Offstage => None,
        };
        // What things of one name share stands with the first, and that may be a long name to show.
        let first = self.namesakes.earlier_thing(item);
        let is_shown_as_first = first.is_some() && world.item_extras(name).shown.is_some();
        let shown = if is_shown_as_first { String::new() } else { mention(world.shown_name(item)) };
        let mut record = self.named("Thing", Thing::Item(item), &shown, place);
        record.add_flag("is_treasure", world.is_treasure(item));
        record.add_flag("is_awaited", world.is_treasure(item) && !world.rules().can_win);
        let has_no_noun =
            world.rules().vocabulary.as_ref().is_some_and(|words| words.noun_of(item).is_none());
        record.add_flag("is_fixed", world.is_fixed(item) || has_no_noun);
        if let Some(first) = first {
            record.fields.retain(|&(field, _)| field != "short_name" || !is_shown_as_first);
            record.add("same_as", Field::Expression(self.item(first)));
            return record;
        }
        record.add_paragraph("close_up", about_item(world, item).0.unwrap_or_default());
        record.add_routine("say_instead", "", self.first_variant(Varied::ItemInstead(name), None));
        let notes = world.variants(Varied::ItemNote(name));
        let notes = notes.flat_map(|(when, text)| {
            self.when(&self.game.all_hold(when, None), vec![self.language.note(text)])
        });
        record.add_routine("add_notes", "", notes.collect());
        if let Some((is_of_use, effects)) = self.game.healing(item) {
            let using = [self.statements(&effects), vec!["return true;".into()]].concat();
            record.add_routine("heal", "", self.when(&is_of_use, using));
        }
        record
    }

    fn obstacle_record(&self, obstacle: ObstacleId, place: Option<String>) -> Record {
        let world = self.world;
        let description = world.obstacle_description(obstacle);
        let mut record = self.named("Obstacle", Thing::Obstacle(obstacle), description, place);
        record.add_routine("stands", "", self.returning(&self.game.stands(obstacle)));
        record.add_paragraph("failure_text", world.failure_text(obstacle));
        record.add_paragraph("success_text", world.success_text(obstacle));
        record
    }

    fn guard_record(&self, guard: ObstacleId) -> Record {
        let mut record = self.obstacle_record(guard, Some(self.room(self.world.obstacle(guard).room)));
        match (about_obstacle(self.world, guard), self.namesakes.earlier_obstacle(guard)) {
            (Some(_), Some(first)) => {
                record.add("same_as", Field::Expression(self.thing(Thing::Obstacle(first))))
            }
            (text, _) => record.add_paragraph("close_up", text.unwrap_or_default()),
        }
        record
    }

    fn patrol_record(&self, patrol: &Patrol) -> Record {
        let mut record = self.obstacle_record(patrol.obstacle, None);
        if let Some(extras) = self.world.patrol_extras(patrol.obstacle) {
            record.add_paragraph("close_up", extras.examine.as_deref().unwrap_or_default());
            record.add_paragraph("sound", extras.sound.as_deref().unwrap_or_default());
        }
        let phase = self.game.variables.find(Meaning::Phase(patrol.route.len() as u32));
        let phase = phase.expect("each patrol has one");
        let steps = patrol.route.iter().zip(0..);
        let cases = steps.map(|(&room, time)| {
            (Condition::equals(phase, time), vec![format!("return {};", self.room(room))])
        });
        record.add_routine("whereabouts", "", self.first_of(cases));
        record
    }
}
