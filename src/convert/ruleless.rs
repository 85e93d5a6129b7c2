//! A world without its author's rules, for the targets that cannot keep them.

use super::loss::Losses;
use super::model::fit_to_a_line;
use crate::interchange::{Document, Origin};
use crate::world::World;
use std::borrow::Cow;
use std::sync::Arc;

/// What is carried at first lies in the start room, and what is offstage is left out.
pub(super) fn without_rules(document: &Document, losses: &mut Losses) -> Arc<World> {
    let world = &document.world;
    if !world.rules().are_in_use {
        return Arc::clone(world);
    }
    let carried = carried_as_lines(world, losses);
    let mut outline = document.outline();
    let extras = &mut outline.extras;
    (extras.carried, extras.offstage, extras.rules, extras.never, extras.letters, extras.nouns) =
        Default::default();
    extras.title = world.title().map(str::to_owned);
    outline.rooms[0].items.extend(carried.iter().map(|name| (Origin::default(), &**name)));
    outline.world().expect("it was read before, and the rules are not judged")
}

/// The names of the items that are carried at first, as a room's list can hold them.
pub(super) fn carried_as_lines<'w>(world: &'w World, losses: &mut Losses) -> Vec<Cow<'w, str>> {
    let mut names = Vec::from_iter(world.carried_at_first().map(|item| world.item_name(item).into()));
    names.iter_mut().for_each(|name| fit_to_a_line(name, None, losses));
    names
}
