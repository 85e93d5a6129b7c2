//! What a standard command can be about just now, and the words for it.

use super::naming::as_choices;
use super::{Play, scene};
use crate::repl::host::Host;
use crate::repl::matching::{Match, words_of_name};
use crate::text::english::without_full_stop;
use crate::world::name::fold;
use crate::world::rules::Thing;
use crate::world::{Direction, ItemId, ObstacleId, World};

impl Play {
    pub(super) fn is_carried(&self, item: ItemId) -> bool {
        self.game().state().carries(self.world(), item)
    }

    /// Those in this room, and those met next door, with the way to them.
    pub(super) fn obstacles_in_view(&self) -> impl Iterator<Item = (Option<Direction>, ObstacleId)> {
        let (world, state) = (self.world(), self.game().state());
        let next_door = scene::ways_out(self.game(), state.room)
            .filter(|(_, room)| state.seen.contains(room))
            .map(|(direction, room)| (Some(direction), room));
        let rooms = [(None, state.room)].into_iter().chain(next_door);
        let guards = rooms.flat_map(move |(direction, room)| {
            state.obstacles_in(world, room).map(move |obstacle| (direction, obstacle))
        });
        let locks = scene::ways_out(self.game(), state.room)
            .filter_map(|(way, _)| Some((Some(way), world.lock(state.room, way)?)));
        guards.chain(locks).chain(scene::patrols_near(self.game()))
    }

    pub(super) fn scenery_in_view(&self) -> impl Iterator<Item = Thing> {
        let game = self.game();
        (!game.is_dark()).then(|| game.world().scenery_in(game.room())).into_iter().flatten()
    }

    fn in_view(&self) -> impl Iterator<Item = Thing> {
        let items = self.game().items_here().chain(self.game().inventory()).map(Thing::Item);
        items
            .chain(self.obstacles_in_view().map(|(_, obstacle)| Thing::Obstacle(obstacle)))
            .chain(self.scenery_in_view())
    }

    pub(super) fn folded_in_view(&self) -> Vec<(String, Thing)> {
        self.in_view().map(|thing| (fold(thing.shown(self.world())), thing)).collect()
    }

    /// The same, with the other words for each thing.
    pub(super) fn all_words_in_view(&self) -> Vec<(String, Thing)> {
        [self.folded_in_view(), other_words(self.world(), self.in_view())].concat()
    }

    pub(super) fn is_in_view(&self, typed: &str) -> bool {
        let names = self.all_words_in_view();
        let choices = as_choices(&names);
        !matches!(words_of_name(typed, &choices), Match::None(_))
    }

    fn names(&self, things: impl Iterator<Item = Thing>) -> Vec<String> {
        things.map(|thing| without_full_stop(thing.shown(self.world())).to_owned()).collect()
    }

    pub(super) fn names_here(&self, _: &Host) -> Vec<String> {
        self.names(self.game().items_here().map(Thing::Item))
    }

    pub(super) fn names_carried(&self, _: &Host) -> Vec<String> {
        self.names(self.game().inventory().map(Thing::Item))
    }

    pub(super) fn names_in_view(&self, _: &Host) -> Vec<String> {
        self.names(self.in_view())
    }
}

pub(super) fn other_words(world: &World, things: impl Iterator<Item = Thing>) -> Vec<(String, Thing)> {
    things
        .flat_map(|thing| thing.other_words(world).into_iter().map(move |word| (fold(word), thing)))
        .collect()
}
