//! The extras in words, for `look`, `find` and `extras`.

use super::Edit;
use super::conditional::all_of;
use crate::repl::command::{Outcome, Turn};
use crate::text::english::count;
use crate::text::{Line, Role, clipped};
use crate::world::World;
use crate::world::extras::{Damage, ItemExtras, Lock, ObstacleExtras, PatrolExtras, RoomExtras};
use crate::world::rules::Variant;

/// What a field is called, and what it says.
pub(super) type Field = (&'static str, String);

impl Edit {
    pub(super) fn list_extras(&mut self, turn: &mut Turn) -> Outcome {
        for (owner, fields) in all_fields(self.world()) {
            turn.say(Line::new(Role::Heading, owner));
            let clip = |(label, text): Field| labelled(label).then(clipped(&text, 200));
            turn.reply.lines.extend(fields.into_iter().map(clip));
        }
        if turn.reply.lines.is_empty() {
            turn.remark("This world has no extras, so any classroom program can play all of it.");
        }
        Ok(())
    }
}

pub(super) fn labelled(label: &str) -> Line {
    Line::new(Role::Aside, format!("  {label:<8} ")).hanging(11)
}

/// By what they belong to. Further exits are left to the map.
pub(super) fn all_fields(world: &World) -> Vec<(String, Vec<Field>)> {
    let extras = world.extras();
    let mut whole = said([
        ("title", extras.title.clone()),
        ("author", extras.author.clone()),
        ("opening", extras.introduction.clone()),
        ("ending", extras.ending.clone()),
        ("health", extras.health.map(points)),
        ("capacity", extras.capacity.map(|most| count(most as usize, "thing"))),
        ("letters", extras.letters.map(|letters| format!("two words, by their first {letters}"))),
        ("rules", (!extras.rules.is_empty()).then(|| extras.rules.len().to_string())),
    ]);
    whole.extend(extras.carried.iter().map(|name| ("carried", name.clone())));
    whole.extend(extras.offstage.iter().map(|name| ("offstage", name.clone())));
    for (name, counter) in &extras.counters {
        let floor = if counter.min < 0 { format!("down to {}, ", counter.min) } else { String::new() };
        whole.push(("counter", format!("{name}: {floor}up to {}, from {}", counter.max, counter.start)));
    }
    for (kind, words) in [("verb", &extras.verbs), ("noun", &extras.nouns)] {
        let with_synonyms = words.iter().filter(|(_, others)| !others.is_empty());
        whole.extend(with_synonyms.map(|(word, others)| (kind, format!("{word}: {}", others.join(", ")))));
    }
    whole.extend(extras.never.iter().map(|claim| ("never", all_of(&claim.conditions))));
    let rooms = world.sorted_rooms_with_extras().into_iter().map(|(room, extras)| {
        let name = said([("name", extras.name.clone())]);
        (format!("room {}", world.number(room)), [name, of_room(extras)].concat())
    });
    let all = [("the world".to_owned(), whole)].into_iter().chain(rooms);
    let all = all.chain(extras.items.iter().map(|(name, item)| (name.clone(), of_item(item))));
    let all =
        all.chain(extras.obstacles.iter().map(|(name, obstacle)| (name.clone(), of_obstacle(obstacle))));
    let all = all.chain(extras.patrols.iter().map(|(name, patrol)| (name.clone(), of_patrol(patrol))));
    all.filter(|(_, fields)| !fields.is_empty()).collect()
}

pub(super) fn of_room(room: &RoomExtras) -> Vec<Field> {
    let mut fields = said([
        ("dark", room.light.as_ref().map(|light| format!("without {light}"))),
        ("dark", room.dark.as_ref().map(|conditions| format!("while {}", all_of(conditions)))),
        ("dark", room.lit.as_ref().map(|conditions| format!("unless {}", all_of(conditions)))),
    ]);
    fields.extend(variants("instead", &room.instead).chain(variants("also", &room.also)));
    for (direction, lock) in &room.locked {
        let hidden = if lock.hidden { " (hidden)" } else { "" };
        fields.push(("locked", format!("{direction}{hidden}, {}", needs(lock))));
        fields.extend(said([(" without", lock.without.clone()), (" with", lock.with.clone())]));
    }
    fields.extend(room.risky.iter().map(|direction| ("risky", direction.to_string())));
    fields.extend(room.odd.iter().map(|direction| ("odd", direction.to_string())));
    fields.extend(room.barred.iter().map(|(direction, why)| ("barred", format!("{direction}: {why}"))));
    fields.extend(room.scenery.iter().map(|(names, text)| ("scenery", format!("{names}: {text}"))));
    fields
}

/// "without a key", "unless gate open", or both.
pub(super) fn needs(lock: &Lock) -> String {
    let key = lock.key.iter().map(|key| format!("without {key}"));
    let conditions = lock.conditions.iter().map(|conditions| format!("unless {}", all_of(conditions)));
    Vec::from_iter(key.chain(conditions)).join(", and ")
}

pub(super) fn of_item(item: &ItemExtras) -> Vec<Field> {
    let mut fields = said([
        (" fixed", item.fixed.then(|| "never taken".into())),
        (" shown", item.shown.clone()),
        (" examine", item.examine.clone()),
        (" words", (!item.words.is_empty()).then(|| item.words.join(", "))),
        (" used up", item.used_up.then(|| "by its obstacle".into())),
        (" heals", item.heals.map(points)),
    ]);
    fields.extend(variants(" instead", &item.instead).chain(variants(" note", &item.note)));
    fields
}

fn variants(label: &'static str, variants: &[Variant]) -> impl Iterator<Item = Field> {
    variants.iter().map(move |Variant { conditions, say }| match &conditions[..] {
        [] => (label, say.clone()),
        _ => (label, format!("if {}: {say}", all_of(conditions))),
    })
}

pub(super) fn of_obstacle(obstacle: &ObstacleExtras) -> Vec<Field> {
    said([
        (" examine", obstacle.examine.clone()),
        (" damage", obstacle.damage.map(damage)),
        (" game", obstacle.challenge.as_ref().map(|terms| terms.to_string())),
    ])
}

pub(super) fn of_patrol(patrol: &PatrolExtras) -> Vec<Field> {
    said([
        (" route", Some(patrol.route_in_words())),
        (" remedy", patrol.remedy.clone()),
        (" without", patrol.without.clone()),
        (" with", patrol.with.clone()),
        (" sound", patrol.sound.clone()),
        (" examine", patrol.examine.clone()),
        (" damage", patrol.damage.map(damage)),
    ])
}

fn said<const N: usize>(fields: [(&'static str, Option<String>); N]) -> Vec<Field> {
    fields.into_iter().filter_map(|(label, text)| Some((label, text?))).collect()
}

fn points(points: u32) -> String {
    count(points as usize, "point")
}

fn damage(damage: Damage) -> String {
    if let Damage::Points(number) = damage { points(number) } else { "all".into() }
}
