//! Which direction or thing the author means, and what Tab offers for each.

use super::Edit;
use crate::editor::Thing;
use crate::interchange::Outline;
use crate::repl::command::{Refusal, Turn, refuse};
use crate::repl::host::Host;
use crate::repl::matching::{Match, words_of_name};
use crate::text::english::{list, the, without_full_stop};
use crate::text::{Line, clipped};
use crate::world::name::fold;
use crate::world::{Direction, RoomId};

/// Tab's choices are gathered before every prompt, so a huge world offers only its first ones.
pub(super) const MOST_OFFERED: usize = 1000;

impl Edit {
    pub(super) fn here(&self) -> Result<RoomId, Refusal> {
        let room = self.world().room_numbered(self.editor.here.into()).or(self.world().rooms().next());
        room.map_or_else(
            || refuse("There are no rooms yet. Make the first with `add`, as in `add A windy hilltop.`"),
            Ok,
        )
    }

    pub(super) fn number(&self, room: RoomId) -> i32 {
        self.world().number(room) as i32
    }

    pub(super) fn directions(&self, _: &Host) -> Vec<String> {
        Direction::all().map(|direction| direction.to_string()).collect()
    }

    pub(super) fn room_numbers(&self, _: &Host) -> Vec<String> {
        self.world().rooms().take(MOST_OFFERED).map(|room| self.number(room).to_string()).collect()
    }

    pub(super) fn link_words(&self, host: &Host) -> Vec<String> {
        [self.directions(host), self.room_numbers(host), vec!["one-way".into()]].concat()
    }

    pub(super) fn thing_names(&self, _: &Host) -> Vec<String> {
        let world = self.world();
        let items = world
            .items()
            .take(MOST_OFFERED)
            .chain(world.treasures().take(MOST_OFFERED))
            .map(|item| world.item_name(item));
        let obstacles = world
            .obstacles()
            .take(MOST_OFFERED)
            .map(|obstacle| world.obstacle_description(obstacle))
            .chain(world.extras().patrols.keys().map(String::as_str));
        items.chain(obstacles).map(|name| without_full_stop(name).to_owned()).collect()
    }

    pub(super) fn remedy_names(&self, _: &Host) -> Vec<String> {
        let world = self.world();
        let remedies = world.all_obstacles().take(MOST_OFFERED).map(|obstacle| world.remedy(obstacle));
        remedies.filter(|remedy| !remedy.is_empty()).map(str::to_owned).collect()
    }

    pub(super) fn things_and_rooms(&self, host: &Host) -> Vec<String> {
        [self.thing_names(host), self.room_numbers(host)].concat()
    }
}

pub(super) fn direction(turn: &mut Turn) -> Result<Direction, Refusal> {
    let word = turn.words.first();
    match Direction::named(word) {
        Some(direction) => {
            turn.words.advance(word.len() + usize::from(turn.words.rest()[word.len()..].starts_with(',')));
            Ok(direction)
        }
        None => {
            refuse(format!("Give a direction first, as in `{} north`. `help {0}` has an example.", turn.verb))
        }
    }
}

/// A whole name comes before a part of one, and a thing in this room before one elsewhere.
pub(super) fn thing_called(outline: &Outline, here: i32, typed: &str) -> Result<Thing, Refusal> {
    if typed.trim().is_empty() {
        return refuse("Name an item, an obstacle or a treasure. `look` shows what is here.");
    }
    let kind = typed.trim().to_lowercase();
    let is_of_kind = |&thing: &Thing| kind_of(thing) == kind;
    let names: Vec<_> = outline.things().map(|thing| (fold(outline.thing(thing).0), thing)).collect();
    let all: Vec<_> = names.iter().map(|(name, thing)| (name.as_str(), *thing)).collect();
    let is_here = |thing: Thing| outline.thing(thing).1 == here;
    let near: Vec<_> = all.iter().copied().filter(|&(_, thing)| is_here(thing)).collect();
    let placed =
        |&thing: &Thing| format!("{} (room {})", the(outline.thing(thing).0), outline.thing(thing).1);

    if let Some((kind, place)) = by_place(&kind) {
        let mut things = near.iter().map(|&(_, thing)| thing).filter(|&thing| kind_of(thing) == kind);
        return things
            .nth(place - 1)
            .map_or_else(|| refuse(format!("This room has no {kind} #{place}.")), Ok);
    }
    let whole = fold(typed);
    let of_kind: Vec<_> = near.iter().map(|&(_, thing)| thing).filter(is_of_kind).collect();
    let found = match (all.iter().find(|(name, _)| *name == whole), &of_kind[..]) {
        (Some(&(_, thing)), _) => Match::One(thing),
        (None, &[only]) => return Ok(only),
        _ => match words_of_name(typed, &near) {
            Match::None(_) => words_of_name(typed, &all),
            found => found,
        },
    };
    let why_not = match found {
        Match::One(thing) => {
            let name = fold(outline.thing(thing).0);
            let equals: Vec<_> = all.iter().filter(|other| other.0 == name).map(|other| other.1).collect();
            let is_settled = equals.iter().all(|&other| outline.thing(other).1 == outline.thing(thing).1);
            match equals.iter().copied().find(|&thing| is_here(thing)).or(is_settled.then_some(thing)) {
                Some(thing) => return Ok(thing),
                None => {
                    format!("That could be {}. Go to its room first.", list(equals.iter().map(placed), "or"))
                }
            }
        }
        Match::Unclear(things) => {
            format!("That could be {}. Give more of its name.", list(things.iter().map(placed), "or"))
        }
        Match::None(likely) => {
            let advice = likely.map_or(String::new(), |thing| format!(" Did you mean {}?", placed(&thing)));
            format!("Nothing is called \"{}\".{advice}", clipped(typed.trim(), 40))
        }
    };
    Err(Line::plain(why_not).into())
}

fn kind_of(thing: Thing) -> &'static str {
    match thing {
        Thing::Item(..) => "item",
        Thing::Obstacle(_) => "obstacle",
        Thing::Treasure(_) => "treasure",
    }
}

/// `item #2` is the second item in this room, which tells apart things that share a name.
fn by_place(typed: &str) -> Option<(&str, usize)> {
    let (kind, place) = typed.split_once(" #")?;
    let place = place.parse().ok().filter(|&place| place > 0)?;
    ["item", "obstacle", "treasure"].contains(&kind).then_some((kind, place))
}

/// Splits at each `|`. A `\|` is the character itself.
pub(super) fn parts(text: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    for piece in text.split('|') {
        match parts.last_mut().filter(|part| part.ends_with('\\')) {
            Some(part) => part.replace_range(part.len() - 1.., &format!("|{piece}")),
            None => parts.push(piece.to_owned()),
        }
    }
    parts.iter().map(|part| part.trim().to_owned()).collect()
}

/// A text as [`parts`] would leave it whole.
pub(super) fn escaped(text: &str) -> String {
    text.replace('|', "\\|")
}

/// The word `none` takes an extra away, and `\none` is the word itself. With nothing typed, refuses with the `form`.
pub(super) fn unless_none<'t>(typed: &'t str, form: &str) -> Result<Option<&'t str>, Refusal> {
    match typed.trim() {
        "" => refuse(form),
        typed if typed.trim_start_matches('\\').eq_ignore_ascii_case("none") => Ok(typed.strip_prefix('\\')),
        typed => Ok(Some(typed)),
    }
}

/// A part that is left out or empty keeps its old text.
pub(super) fn update_each<const N: usize>(texts: [&mut Option<String>; N], parts: &[String]) {
    for (text, part) in texts.into_iter().zip(parts) {
        if let Ok(new) = unless_none(part, "") {
            *text = new.map(str::to_owned);
        }
    }
}
