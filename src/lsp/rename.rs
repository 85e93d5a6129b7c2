//! Renames through the editor's own operations, so that every rule still means what it meant.

use super::index::{Occurrence, Role, Symbol};
use super::revision::Analysis;
use crate::editor::Thing;
use crate::interchange::{Outline, misreading};
use crate::text::english::the;
use crate::world::name::fold;
use gen_lsp_types::{PrepareRenamePlaceholder, WorkspaceEdit};

pub(super) fn prepare(file: &Analysis, offset: usize) -> Option<PrepareRenamePlaceholder> {
    let Occurrence { symbol, range, .. } = file.index.at(offset)?;
    let placeholder = match symbol {
        Symbol::Room(number) => {
            let name =
                file.world.as_ref().and_then(|world| world.room_name(world.room_numbered((*number).into())?));
            name.map_or(number.to_string(), str::to_owned)
        }
        _ => file.index.names.get(symbol)?.clone(),
    };
    Some(PrepareRenamePlaceholder { range: file.text().range(range), placeholder })
}

/// The error is a sentence for the author.
pub(super) fn edit(file: &Analysis, offset: usize, new: &str) -> Result<WorkspaceEdit, String> {
    let symbol = &file.index.at(offset).ok_or("There is no room, thing, flag or counter here.")?.symbol;
    let document = (file.revision.read(file.text().as_str()))
        .map_err(|error| format!("The file must be readable first. Mend {error}."))?
        .into_document();
    if let Some(why) = misreading(new).filter(|_| new.is_empty() || is_a_line(symbol)) {
        return Err(format!("The file cannot hold that name: {why}."));
    }
    let (before, old) = (document.outline(), file.index.names.get(symbol).map_or("", String::as_str));
    let mut after = before.clone();
    match symbol {
        Symbol::Room(number) => rename_room(&mut after, *number, new)?,
        Symbol::Item(_) => {
            ensure_free(file, symbol, &Symbol::Item(fold(new)))?;
            after.rename_item(old, new);
        }
        Symbol::Obstacle(folded) => {
            ensure_free(file, symbol, &Symbol::Obstacle(fold(new)))?;
            rename_obstacle(&mut after, folded, new);
        }
        Symbol::Scenery(room, place) => {
            rename_scenery(&mut after, *room, *place, new).ok_or("That scenery cannot have that name.")?
        }
        Symbol::Flag(_) => _ = after.rename_flag(old, new)?,
        Symbol::Counter(_) => after.rename_counter(old, new)?,
    }
    let revised = document.revise(&before, &after, false).map_err(|objection| objection.to_string())?;
    Ok(file.revision.edit_to(&revised.document).ok_or("That change cannot be fitted into this file.")?)
}

/// Whether its name is a line of an interchange file.
fn is_a_line(symbol: &Symbol) -> bool {
    matches!(symbol, Symbol::Item(_) | Symbol::Obstacle(_))
}

/// Two things with one name would become one. A remedy that is no item's may take an item's name.
fn ensure_free(file: &Analysis, old: &Symbol, new: &Symbol) -> Result<(), String> {
    let exists = |symbol| file.index.occurrences_of(symbol).any(|it| it.role == Role::Definition);
    match file.index.names.get(new).filter(|_| old != new && exists(old) && exists(new)) {
        Some(name) => Err(format!("That is the name of {} already.", the(name))),
        None => Ok(()),
    }
}

/// A number renumbers the room, and anything else names it.
fn rename_room(outline: &mut Outline, number: i32, new: &str) -> Result<(), String> {
    outline.find_room(number).ok_or(format!("There is no room {number}."))?;
    let mut others = outline.rooms.iter().filter(|room| room.number != number);
    match new.parse::<i32>() {
        Ok(..0) => return Err("A room's number cannot be negative.".into()),
        Ok(new) if others.any(|room| room.number == new) => {
            return Err(format!("There is a room {new} already."));
        }
        Ok(new) => outline.change_numbers(|other| if other == number { new } else { other }),
        Err(_) if others.any(|room| room.extras().name.as_deref().map(fold) == Some(fold(new))) => {
            return Err(format!("There is a room \"{new}\" already."));
        }
        Err(_) => outline.room(number).extras_mut().name = Some(new.into()),
    }
    Ok(())
}

fn rename_obstacle<'a>(outline: &mut Outline<'a>, folded: &str, new: &'a str) {
    for guard in (0..outline.obstacles.len()).map(Thing::Obstacle) {
        if fold(outline.thing(guard).0) == folded {
            outline.set_text(guard, new);
        }
    }
    let patrols = &mut outline.extras.patrols;
    if let Some(place) = patrols.keys().position(|description| fold(description) == folded) {
        let _ = patrols.replace_index(place, new.into());
    }
}

/// Changes the first of its names.
fn rename_scenery(outline: &mut Outline, room: i32, place: usize, new: &str) -> Option<()> {
    outline.find_room(room)?;
    let scenery = &mut outline.room(room).extras_mut().scenery;
    let names = scenery.get_index(place)?.0;
    let names = format!("{new}{}", &names[names.find(',').unwrap_or(names.len())..]);
    scenery.replace_index(place, names).ok().map(drop)
}
