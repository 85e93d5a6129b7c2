//! Inform 6 source for the standard library: the rules, then an object for each room and thing.

mod alphabet;
mod story_file;
mod typing;

use super::loss::Losses;
use super::names::{classic_remedy, ifid, room_name, title};
use super::texts::{Namesakes, about_item, about_obstacle, credits, obstacle_texts, texts};
use crate::text::english::mention;
use crate::text::paragraphs;
use crate::world::{ItemId, ObstacleId, RoomId, World};
use alphabet::{Alphabet, is_printable};
use std::fmt::{self, Write};
use story_file::GLULX;
use typing::{LONGEST_SPELLING, LONGEST_VOCABULARY};

struct Source<'a> {
    out: &'a mut String,
    world: &'a World,
    alphabet: Alphabet,
    /// The first thing of each name stands for them all as a remedy.
    namesakes: Namesakes<'a>,
}

pub(super) fn write(out: &mut String, world: &World, losses: &mut Losses) -> fmt::Result {
    let texts = texts(world);
    let must_be_typed = world.items_and_treasures().map(|item| world.item_name(item).to_lowercase());
    let alphabet = Alphabet::new(must_be_typed.chain(texts.iter().map(|(_, text)| (*text).to_owned())));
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

    let switch = story_file::switch(world, texts.iter().map(|(_, text)| *text), losses);
    // Under Glulx the library reads a line in Latin-1.
    typing::report_clashes(world, |c| alphabet.has(c) && (switch != GLULX || c <= '\u{ff}'), losses);

    writeln!(out, "!% {switch}")?;
    let mut source = Source { out, world, alphabet, namesakes: Namesakes::of(world) };
    source.preamble()?;
    world.rooms().try_for_each(|room| source.room(room))?;
    source.beginning_and_end()
}

impl Source<'_> {
    fn preamble(&mut self) -> fmt::Result {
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
        writeln!(out, "Constant MAX_SCORE {};", world.treasures().len())?;
        writeln!(out, "Constant LONGEST_SPELLING {LONGEST_SPELLING};")?;
        writeln!(out, "Constant LONGEST_VOCABULARY {LONGEST_VOCABULARY};")?;
        writeln!(out, "Array UUID_ARRAY string \"UUID://{}//\";\n#Ifdef UUID_ARRAY; #Endif;\n", ifid(world))?;
        writeln!(out, "Include \"Parser\";\nInclude \"VerbLib\";\n\n{}", include_str!("rules.inf"))?;
        writeln!(out, "! The world.")
    }

    fn room(&mut self, room: RoomId) -> fmt::Result {
        let world = self.world;
        let mut properties =
            vec![format!("room_name {}", self.alphabet.value(&room_name(world, room), "rtrue"))];
        properties.push(self.paragraph("description", world.description(room)));
        properties.extend(
            world.exits(room).map(|(way, to)| format!("{}_to {}", way.short_form(), self.room_id(to))),
        );
        self.object(format!("Room {}", self.room_id(room)), properties)?;
        world.things_in(room).try_for_each(|item| self.thing(item))?;
        for (words, text) in &world.room_extras(room).scenery {
            let names = || words.split(',').map(str::trim);
            let short_name = self.short_name(names().next().unwrap_or_default());
            let properties = vec![short_name, self.vocabulary(names()), self.paragraph("description", text)];
            self.object(format!("Backdrop \"\" {}", self.room_id(room)), properties)?;
        }
        world.obstacles_in(room).iter().try_for_each(|&obstacle| self.obstacle(obstacle))
    }

    fn thing(&mut self, item: ItemId) -> fmt::Result {
        let world = self.world;
        let (name, (text, aliases)) = (world.item_name(item), about_item(world, item));
        let mut properties = vec![self.short_name(&mention(name))];
        properties.push(self.vocabulary([name].into_iter().chain(aliases.iter().map(String::as_str))));
        let spelling = typing::spelling(name, |c| self.alphabet.has(c));
        properties.push(format!("spelling {}", self.alphabet.string(&spelling)));
        let first = self.namesakes.earlier_thing(item).map(thing_id);
        properties.extend(text.map(|text| self.description(text, first.as_deref())));
        properties.extend(first.map(|first| format!("same_as {first}")));
        if world.is_treasure(item) {
            properties.push(format!("waits_in {}", self.room_id(world.item(item).room)));
            self.object(format!("Treasure {}", thing_id(item)), properties)
        } else {
            self.object(
                format!("Thing {} \"\" {}", thing_id(item), self.room_id(world.item(item).room)),
                properties,
            )
        }
    }

    fn obstacle(&mut self, obstacle: ObstacleId) -> fmt::Result {
        let world = self.world;
        let [description, failure, success] = obstacle_texts(world, obstacle);
        let mut properties = vec![self.short_name(description)];
        properties.push(self.vocabulary([description].into_iter()));
        properties.push(match about_obstacle(world, obstacle) {
            Some(text) => {
                self.description(text, self.namesakes.earlier_obstacle(obstacle).map(obstacle_id).as_deref())
            }
            None => self.description(description, None),
        });
        let remedy = self.namesakes.first_named(classic_remedy(world, obstacle));
        properties.extend(remedy.map(|remedy| format!("remedy {}", thing_id(remedy))));
        properties.push(self.paragraph("failure_text", failure));
        properties.push(self.paragraph("success_text", success));
        let room = self.room_id(world.obstacle(obstacle).room);
        self.object(format!("Obstacle {} \"\" {room}", obstacle_id(obstacle)), properties)
    }

    fn beginning_and_end(&mut self) -> fmt::Result {
        let [.., introduction, ending] = credits(self.world).map(|text| {
            let print = |paragraph: String| {
                format!("    new_line;\n    print {}, \"^\";\n", self.alphabet.terms(&paragraph).join(", "))
            };
            String::from_iter(paragraphs(text.unwrap_or_default()).into_iter().map(print))
        });
        let start = self.room_id(World::START);
        writeln!(
            self.out,
            "\n[ Initialise;\n    location = {start};\n    notify_mode = false;\n    player.capacity = Unlimited;\n{introduction}];"
        )?;
        writeln!(self.out, "\n[ Ending;\n{ending}];\n\nInclude \"Grammar\";")
    }

    fn object(&mut self, head: String, properties: Vec<String>) -> fmt::Result {
        writeln!(self.out, "\n{head}\n  with {};", properties.join(",\n       "))
    }

    fn short_name(&self, name: &str) -> String {
        format!("short_name {}", self.alphabet.value(name, "rtrue"))
    }

    fn paragraph(&self, property: &str, text: &str) -> String {
        format!("{property} {}", self.alphabet.value(text, "new_line; rtrue"))
    }

    /// `holder` is another object that has this text already.
    fn description(&self, text: &str, holder: Option<&str>) -> String {
        match holder {
            Some(holder) => format!("description [; PrintOrRun({holder}, description); rtrue; ]"),
            None => self.paragraph("description", text),
        }
    }

    fn vocabulary<'t>(&self, names: impl Iterator<Item = &'t str>) -> String {
        format!("vocabulary {}", self.alphabet.string(&typing::vocabulary(names)))
    }

    fn room_id(&self, room: RoomId) -> String {
        format!("room_{}", self.world.number(room))
    }
}

fn obstacle_id(obstacle: ObstacleId) -> String {
    format!("obstacle_{}", obstacle.index() + 1)
}

fn thing_id(item: ItemId) -> String {
    format!("thing_{}", item.index() + 1)
}
