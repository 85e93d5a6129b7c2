//! The extras in words, for `look`, `find` and `extras`.

use super::Edit;
use crate::repl::command::{Outcome, Turn};
use crate::text::english::count;
use crate::text::{Line, Role, clipped};
use crate::world::World;
use crate::world::extras::{Damage, ItemExtras, ObstacleExtras, PatrolExtras, RoomExtras};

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
    let whole = said([
        ("title", extras.title.clone()),
        ("author", extras.author.clone()),
        ("opening", extras.introduction.clone()),
        ("ending", extras.ending.clone()),
        ("health", extras.health.map(points)),
    ]);
    let mut rooms: Vec<_> = world.rooms_with_extras().collect();
    rooms.sort_by_key(|&(room, _)| room);
    let rooms = rooms.into_iter().map(|(room, extras)| {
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
    let mut fields = said([("dark", room.light.as_ref().map(|light| format!("without {light}")))]);
    for (direction, lock) in &room.locked {
        fields.push((
            "locked",
            format!("{direction}, without {}", lock.key.as_deref().unwrap_or("its conditions")),
        ));
        fields.extend(said([(" without", lock.without.clone()), (" with", lock.with.clone())]));
    }
    fields.extend(room.barred.iter().map(|(direction, why)| ("barred", format!("{direction}: {why}"))));
    fields.extend(room.scenery.iter().map(|(names, text)| ("scenery", format!("{names}: {text}"))));
    fields
}

pub(super) fn of_item(item: &ItemExtras) -> Vec<Field> {
    said([
        (" examine", item.examine.clone()),
        (" words", (!item.words.is_empty()).then(|| item.words.join(", "))),
        (" used up", item.used_up.then(|| "by its obstacle".into())),
        (" heals", item.heals.map(points)),
    ])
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
