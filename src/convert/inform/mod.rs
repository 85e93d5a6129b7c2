//! Inform 6 source for the standard library: a world's [`Program`], with routines that play and parse it.

mod alphabet;
mod story_file;
mod typing;

use super::loss::Losses;
use super::names::{ifid, room_name, title};
use super::program::{Field, Language, Piece, Program, Record, Routine, Slot};
use super::texts::{credits, texts};
use crate::text::paragraphs;
use crate::world::{Direction, World};
use alphabet::{Alphabet, is_printable};
use std::fmt::{self, Write};
use story_file::GLULX;
use typing::{LONGEST_SPELLING, LONGEST_VOCABULARY};

/// A property holds no more in Z-code. A longer phrase must be typed as it is spelled.
const MOST_SLOTS: usize = 32;

pub(super) fn write(out: &mut String, world: &World, losses: &mut Losses) -> fmt::Result {
    let texts = texts(world);
    let alphabet = Alphabet::new(
        typing::all_that_is_typed(world).chain(texts.iter().map(|(_, text)| (*text).to_owned())),
    );
    for (room, text) in &texts {
        if !text.chars().all(is_printable) {
            losses.add(
                "emoji and other characters past U+FFFF, which become ?",
                room.map(|room| world.number(room)),
            );
        }
    }
    let [heading @ .., _, _] = credits(world);
    if !heading.into_iter().flatten().all(|text| alphabet.holds(text)) {
        losses.add("letters of the title or the author's name, which become ?", None);
    }

    let mut program = Program::of(world, &alphabet);
    for (room, record) in world.rooms().zip(&mut program.records) {
        record.fields.insert(0, ("room_name", Field::Name(room_name(world, room).into())));
        record.fields.insert(1, ("description", Field::Paragraph(world.description(room).into())));
    }
    let mut source = Source { out: String::new(), world, alphabet: &alphabet };
    source.program(&program)?;
    source.beginning_and_end()?;
    let body = std::mem::take(&mut source.out);

    let switch = story_file::switch(&program, &body, losses);
    // Under Glulx the library reads a line in Latin-1.
    typing::report_clashes(world, |c| alphabet.has(c) && (switch != GLULX || c <= '\u{ff}'), losses);
    source.preamble(&program)?;
    writeln!(
        out,
        "!% {switch}\n{}{body}\nInclude \"Grammar\";\n\n{}",
        source.out,
        include_str!("grammar.inf")
    )
}

impl Language for Alphabet {
    const UNEQUAL: &str = "~=";
    const HAS_LINKS: bool = false;

    fn reference(&self, id: &str) -> String {
        id.into()
    }

    fn direction(&self, direction: Direction) -> String {
        format!("{}_obj", direction.short_form())
    }

    fn say(&self, pieces: &[Piece]) -> String {
        let terms = |piece: &Piece| match piece {
            Piece::Text(text) => self.terms(text).join(", "),
            Piece::Number(value) => value.clone(),
            Piece::Noun => "(TypedWord) noun_letters".into(),
        };
        format!("print {}, \"^\";", Vec::from_iter(pieces.iter().map(terms)).join(", "))
    }

    fn note(&self, text: &str) -> String {
        format!("print {};", self.terms(&format!(" ({text})")).join(", "))
    }
}

struct Source<'a> {
    out: String,
    world: &'a World,
    alphabet: &'a Alphabet,
}

impl Source<'_> {
    fn preamble(&mut self, program: &Program) -> fmt::Result {
        let Self { out, world, alphabet, .. } = self;
        writeln!(out, "! Written by wend, for Inform 6 and its standard library.\n")?;
        let table = alphabet.table();
        if !table.is_empty() {
            let rows: Vec<_> = table.chunks(10).map(|row| row.join(" ")).collect();
            writeln!(out, "#Ifdef TARGET_ZCODE;\nZcharacter table\n    {};\n#Endif;\n", rows.join("\n    "))?;
        }
        let [_, author, ..] = credits(world);
        let byline = alphabet.string(&author.map_or("An adventure".into(), |author| format!("By {author}")));
        writeln!(out, "Constant Story {};", alphabet.string(title(world)))?;
        writeln!(out, "Constant Headline \"^{}^\";", &byline[1..byline.len() - 1])?;
        program.constants.iter().try_for_each(|(name, value)| writeln!(out, "Constant {name} {value};"))?;
        writeln!(out, "Constant LONGEST_SPELLING {LONGEST_SPELLING};")?;
        writeln!(out, "Constant LONGEST_VOCABULARY {LONGEST_VOCABULARY};")?;
        writeln!(out, "Array UUID_ARRAY string \"UUID://{}//\";\n#Ifdef UUID_ARRAY; #Endif;\n", ifid(world))?;
        writeln!(out, "Include \"Parser\";\nInclude \"VerbLib\";\n")?;
        writeln!(out, "{}\n{}\n! The world.\n", include_str!("playing.inf"), include_str!("parsing.inf"))
    }

    fn program(&mut self, program: &Program) -> fmt::Result {
        for (name, first) in &program.variables {
            writeln!(self.out, "Array {name} --> [ {first} ];")?;
        }
        program.records.iter().try_for_each(|record| self.object(record))?;
        for (name, routine) in &program.routines {
            writeln!(
                self.out,
                "\n[ {};{}];",
                format!("{name} {}", routine.parameter).trim_end(),
                routine.body("")
            )?;
        }
        Ok(())
    }

    fn object(&mut self, Record { class, id, place, fields }: &Record) -> fmt::Result {
        let place = place.as_deref().map(|place| if place == "CARRIED" { "selfobj" } else { place });
        write!(self.out, "\n{class} {id} \"\"{}", place.map_or(String::new(), |place| format!(" {place}")))?;
        let properties = Vec::from_iter(fields.iter().filter_map(|(name, field)| self.property(name, field)));
        writeln!(self.out, "\n  with {};", properties.join(",\n  "))
    }

    fn property(&self, name: &str, field: &Field) -> Option<String> {
        let alphabet = self.alphabet;
        let value = match field {
            Field::Exit(way, to) => return Some(format!("{}_to {to}", way.short_form())),
            Field::Expression(value) => value.clone(),
            Field::Name(text) => alphabet.value(text, "rtrue"),
            Field::Paragraph(text) => alphabet.value(text, "new_line; rtrue"),
            Field::Routine(routine @ Routine { parameter, .. }) => {
                format!("[{parameter};{}]", routine.body("  "))
            }
            Field::Names(names) => alphabet.string(&typing::vocabulary(names.iter().map(String::as_str))),
            Field::Spelling(name) => alphabet.string(&typing::spelling(name, |c| alphabet.has(c))),
            Field::Stems(stems) => alphabet.string(&typing::choices(stems, " ")),
            Field::Verb(verb) => format!("'{verb}'"),
            Field::Pattern(slots) if slots.is_empty() || slots.len() > MOST_SLOTS => return None,
            Field::Pattern(slots) => {
                let slot = |slot: &Slot| match slot {
                    Slot::Words(ways) => alphabet.string(&typing::choices(ways, " | ")),
                    Slot::Thing(thing) => thing.clone(),
                };
                Vec::from_iter(slots.iter().map(slot)).join(" ")
            }
        };
        Some(format!("{name} {value}"))
    }

    fn beginning_and_end(&mut self) -> fmt::Result {
        let [.., introduction, ending] = credits(self.world).map(|text| {
            let print = |paragraph: String| {
                format!("    new_line;\n    print {}, \"^\";\n", self.alphabet.terms(&paragraph).join(", "))
            };
            String::from_iter(paragraphs(text.unwrap_or_default()).into_iter().map(print))
        });
        writeln!(self.out, "\n[ Introduction;\n{introduction}];\n\n[ Ending;\n{ending}];")
    }
}
