//! A Twee 3 story for SugarCube 2: a passage for each room, with the rules as macros.

mod escaping;

use super::grid::cells;
use super::names::{brief, classic_remedy, ifid, room_name, title};
use super::texts::{Namesakes, about_item, about_obstacle, credits, obstacle_texts};
use crate::text::english::mention;
use crate::text::paragraphs;
use crate::world::{ItemId, RoomId, World};
use escaping::{markup, string};
use std::fmt::{self, Write};

pub(super) fn write(out: &mut String, world: &World) -> fmt::Result {
    let passages: Vec<_> = world.rooms().map(|room| passage_name(world, room)).collect();
    let [_, author, introduction, ending] = credits(world);
    // Compilers paste the story's name into HTML and JavaScript as it is, so the true title goes apart.
    let name = Some(plain_words(title(world))).filter(|name| !name.is_empty());
    writeln!(out, ":: StoryTitle\n{}\n", name.as_deref().unwrap_or("Adventure"))?;
    let data = serde_json::json!({
        "ifid": ifid(world), "format": "SugarCube", "format-version": "2.31.1", "start": passages[0],
    });
    writeln!(out, ":: StoryData\n{data:#}\n")?;

    let mut special = (1..).map(|column| position([column, 0], 0));
    let mut passage =
        |name: &str, text: &str| writeln!(out, ":: {name} {}\n{text}\n", special.next().unwrap_or_default());
    passage("StoryDisplayTitle", &markup(title(world)))?;
    author.map_or(Ok(()), |author| passage("StoryAuthor", &markup(author)))?;
    passage("StoryInit", &declarations(world, &passages)?)?;
    let opening = introduction.map(|text| format!("<<if turns() is 1>>{}<</if>>", prose(text)));
    passage("PassageHeader", &(opening.unwrap_or_default() + "<<news>>"))?;
    passage("Ending", &(ending.map(prose).unwrap_or_default() + "<p class=\"success\">You win!</p>"))?;

    for (room, cell) in world.rooms().zip(cells(world)) {
        writeln!(out, ":: {} [nobr] {}", passages[room.index()], position(cell, 1))?;
        if let Some(name) = world.room_name(room) {
            writeln!(out, "<h2 dir=\"auto\">{}</h2>", markup(name))?;
        }
        writeln!(out, "{}\n<<contents>>", prose(world.description(room)))?;
        for (words, text) in &world.room_extras(room).scenery {
            writeln!(out, "<<scenery {} {}>>", string(words), string(text))?;
        }
        for (direction, to) in world.exits(room) {
            writeln!(out, "<<exit \"{direction}\" [[{}]]>>", passages[to.index()])?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{}", include_str!("rules.twee"))
}

fn declarations(world: &World, passages: &[String]) -> Result<String, fmt::Error> {
    let namesakes = Namesakes::of(world);
    let mut out = String::from("<<set $moved to {}, $cleared to [], $news to []>>");
    let mut declare = |kind: &str, room: RoomId, texts: &[&str], examined: String| {
        let texts: Vec<_> = texts.iter().map(|text| string(text)).collect();
        write!(out, "\n<<{kind} \"{}\" {} {examined}>>", passages[room.index()], texts.join(" "))
    };
    for item in world.items_and_treasures() {
        let first = namesakes.earlier_thing(item);
        let examined =
            first.map_or_else(|| string(&examined(world, item)), |first| first.index().to_string());
        let kind = if world.is_treasure(item) { "treasure" } else { "item" };
        declare(
            kind,
            world.item(item).room,
            &[world.folded_name(item), &mention(world.item_name(item))],
            examined,
        )?;
    }
    for id in world.obstacles() {
        let [description, failure, success] = obstacle_texts(world, id);
        let remedy = world.names().folded(classic_remedy(world, id));
        let examined = match (about_obstacle(world, id), namesakes.earlier_obstacle(id)) {
            (Some(_), Some(first)) => first.index().to_string(),
            (text, _) => string(text.unwrap_or_default()),
        };
        declare("obstacle", world.obstacle(id).room, &[remedy, description, failure, success], examined)?;
    }
    Ok(out)
}

/// Nothing is typed in Twine, so the other words for an item are only told.
fn examined(world: &World, item: ItemId) -> String {
    let (text, aliases) = about_item(world, item);
    let aliases = (!aliases.is_empty()).then(|| format!("Also called: {}.", aliases.join(", ")));
    Vec::from_iter(text.into_iter().chain(aliases.as_deref())).join(" ")
}

/// The number keeps it apart from other rooms, and from the names that Twine reserves.
fn passage_name(world: &World, room: RoomId) -> String {
    format!("{} {}", world.number(room), plain_words(&brief(&room_name(world, room)))).trim_end().to_owned()
}

fn plain_words(text: &str) -> String {
    let text = text.replace(['\'', '’'], "");
    Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())).join(" ")
}

/// Where Twine's editor shows a passage.
fn position([column, row]: [usize; 2], rows_above: usize) -> String {
    format!("{{\"position\":\"{},{}\"}}", 50 + 175 * column, 50 + 175 * (row + rows_above))
}

fn prose(text: &str) -> String {
    paragraphs(text).iter().map(|paragraph| format!("<p dir=\"auto\">{}</p>", markup(paragraph))).collect()
}
