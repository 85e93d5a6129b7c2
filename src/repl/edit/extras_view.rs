//! The extras that the page's editor has fields for: the world's texts, health, and patrols.

use crate::world::extras::{Damage, PatrolExtras};
use crate::world::{RoomId, World};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Extras"))]
pub(super) struct ExtrasView {
    title: Option<String>,
    author: Option<String>,
    introduction: Option<String>,
    ending: Option<String>,
    health: Option<u32>,
    patrols: Vec<PatrolView>,
    /// One for each item in the author's room.
    items: Vec<ItemView>,
    /// One for each obstacle there.
    damages: Vec<Option<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Patrol"))]
struct PatrolView {
    description: String,
    route: String,
    /// Its remedy, what happens without and with that, and its sound.
    texts: [Option<String>; 4],
    damage: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ItemExtras"))]
struct ItemView {
    examine: Option<String>,
    heals: Option<u32>,
    is_used_up: bool,
}

impl ExtrasView {
    pub fn of(world: &World, here: Option<RoomId>) -> Self {
        let extras = world.extras();
        let items = here.iter().flat_map(|&room| &world.room(room).items).map(|&item| {
            let extras = world.item_extras(world.item(item).name);
            ItemView { examine: extras.examine.clone(), heals: extras.heals, is_used_up: extras.used_up }
        });
        let guards = here.iter().flat_map(|&room| world.obstacles_in(room));
        Self {
            title: extras.title.clone(),
            author: extras.author.clone(),
            introduction: extras.introduction.clone(),
            ending: extras.ending.clone(),
            health: extras.health,
            patrols: extras.patrols.iter().map(patrol_view).collect(),
            items: items.collect(),
            damages: guards.map(|&guard| world.guard_extras(guard)?.1.damage.map(as_typed)).collect(),
        }
    }
}

fn patrol_view((description, patrol): (&String, &PatrolExtras)) -> PatrolView {
    PatrolView {
        description: description.clone(),
        route: patrol.route_in_words(),
        texts: [&patrol.remedy, &patrol.without, &patrol.with, &patrol.sound].map(Clone::clone),
        damage: patrol.damage.map(as_typed),
    }
}

fn as_typed(damage: Damage) -> String {
    match damage {
        Damage::Points(points) => points.to_string(),
        Damage::Fatal(_) => "all".into(),
    }
}
