//! A Twee 3 story for SugarCube 2: a passage for each room, and the world's [`Program`] as its script.

mod escaping;

use super::grid::cells;
use super::names::{brief, ifid, room_name, title};
use super::program::{Field, Language, Piece, Program, Record, Slot, room_id};
use super::texts::credits;
use crate::text::{alphanumeric_runs, paragraphs};
use crate::world::{Direction, RoomId, World};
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
    passage("StoryInit", "<<begin>>")?;
    let opening = introduction.map(|text| format!("<<if turns() is 1>>{}<</if>>", prose(text)));
    passage("PassageHeader", &(opening.unwrap_or_default() + "<<news>>"))?;
    // Elsewhere a wait does nothing, and there is a link for all that can be typed.
    if world.rules().are_in_use || !world.patrols().is_empty() {
        passage("PassageFooter", "<<prompt>>")?;
    }
    passage("Ending", &(ending.map(prose).unwrap_or_default() + "<p class=\"success\">You win!</p>"))?;

    for (room, cell) in world.rooms().zip(cells(world)) {
        writeln!(out, ":: {} [nobr] {}", passages[room.index()], position(cell, 1))?;
        if let Some(name) = world.room_name(room) {
            writeln!(out, "<h2 dir=\"auto\">{}</h2>", markup(name))?;
        }
        writeln!(out, "<<room \"{}\">>{}<</room>>", room_id(world, room), prose(world.description(room)))?;
        for (direction, to) in world.exits(room) {
            writeln!(out, "<<exit \"{direction}\" [[{}]]>>", passages[to.index()])?;
        }
        writeln!(out)?;
    }
    let mut program = Program::of(world, &JavaScript);
    for (record, passage) in program.records.iter_mut().zip(passages) {
        record.add("passage", Field::Name(passage));
    }
    writeln!(out, "{}\n:: Game [script]", include_str!("looks.twee"))?;
    // In one passage, since each is run apart.
    for library in [include_str!("playing.twee"), include_str!("parsing.twee"), include_str!("showing.twee")]
    {
        writeln!(out, "{library}")?;
    }
    script(out, &program)
}

struct JavaScript;

impl Language for JavaScript {
    const UNEQUAL: &str = "!=";
    const HAS_LINKS: bool = true;

    fn reference(&self, id: &str) -> String {
        format!("\"{id}\"")
    }

    fn direction(&self, direction: Direction) -> String {
        self.reference(direction.name())
    }

    fn say(&self, pieces: &[Piece]) -> String {
        let term = |piece: &Piece| match piece {
            Piece::Text(text) => string(text),
            Piece::Number(value) => format!("({value})"),
            Piece::Noun => "turn.nounAsTyped".into(),
        };
        format!("say({});", Vec::from_iter(pieces.iter().map(term)).join(" + "))
    }

    fn note(&self, text: &str) -> String {
        format!("notes.push({});", string(text))
    }
}

fn script(out: &mut String, program: &Program) -> fmt::Result {
    writeln!(out, "/* The world. */")?;
    program.constants.iter().try_for_each(|(name, value)| writeln!(out, "const {name} = {value};"))?;
    for (name, first) in program.variables.iter().filter(|(_, first)| first != "0") {
        writeln!(out, "firstValues.{name} = {first};")?;
    }
    program.records.iter().try_for_each(|record| declaration(out, record))?;
    for (name, routine) in &program.routines {
        writeln!(out, "function {name}({}) {{{}}}", routine.parameter, routine.body(""))?;
    }
    Ok(())
}

fn declaration(out: &mut String, Record { class, id, place, fields }: &Record) -> fmt::Result {
    let list =
        |texts: &[String]| format!("[{}]", Vec::from_iter(texts.iter().map(|text| string(text))).join(", "));
    let slot = |slot: &Slot| match slot {
        Slot::Words(ways) => list(ways),
        Slot::Thing(thing) => thing.clone(),
    };
    let property = |(name, field): &(&str, Field)| match field {
        Field::Exit(way, to) => format!("{way}: {to}"),
        Field::Expression(value) => format!("{name}: {value}"),
        Field::Name(text) | Field::Paragraph(text) | Field::Spelling(text) => {
            format!("{name}: {}", string(text))
        }
        Field::Routine(routine) => format!("{name}({}) {{{}}}", routine.parameter, routine.body("")),
        Field::Names(texts) | Field::Stems(texts) => format!("{name}: {}", list(texts)),
        Field::Verb(verb) => format!("{name}: \"{verb}\""),
        Field::Pattern(slots) => format!("{name}: [{}]", Vec::from_iter(slots.iter().map(slot)).join(", ")),
    };
    let place = place.iter().map(|place| format!("place: {place}"));
    let properties = Vec::from_iter(place.chain(fields.iter().map(property)));
    writeln!(out, "declare(\"{class}\", \"{id}\", {{ {} }});", properties.join(", "))
}

/// The number keeps it apart from other rooms, and from the names that Twine reserves.
fn passage_name(world: &World, room: RoomId) -> String {
    format!("{} {}", world.number(room), plain_words(&brief(&room_name(world, room)))).trim_end().to_owned()
}

fn plain_words(text: &str) -> String {
    let text = text.replace(['\'', '’'], "");
    Vec::from_iter(alphanumeric_runs(&text)).join(" ")
}

/// Where Twine's editor shows a passage.
fn position([column, row]: [usize; 2], rows_above: usize) -> String {
    format!("{{\"position\":\"{},{}\"}}", 50 + 175 * column, 50 + 175 * (row + rows_above))
}

fn prose(text: &str) -> String {
    paragraphs(text).iter().map(|paragraph| format!("<p dir=\"auto\">{}</p>", markup(paragraph))).collect()
}
