//! From a map to the model. Real maps are sketches, so what a world needs and they lack is filled in.

use super::LIT_BY;
use super::boxes::Boxes;
use super::exits::{Exits, Leftover};
use super::objects::{self, Object};
use super::start::reaching_most;
use super::xml::{attribute, children, is_set, parse, text_of};
use crate::convert::loss::Losses;
use crate::convert::model::{Model, Obstacle, Room, Treasure};
use crate::convert::names::brief;
use crate::convert::spot::Spot;
use crate::interchange::ReadError;
use crate::text::english::the;
use crate::text::on_one_line;
use crate::world::name::fold;
use roxmltree::Node;

pub(in crate::convert) fn read(text: &str, losses: &mut Losses) -> Result<(Model<'static>, Spot), ReadError> {
    let xml = parse(text)?;
    let root = xml.root_element();
    let drawn = |name| children(root, "map").flat_map(move |map| children(map, name));
    let Boxes { mut rooms, stand_ins, places } = Boxes::sort_out(text, &Vec::from_iter(drawn("room")))?;
    let mut exits = Exits::default();
    drawn("line").for_each(|line| exits.add_line(line, &places));

    let mut boxes = rooms.iter().copied().zip(0..).chain(stand_ins.iter().copied());
    let marked = boxes.find(|&(node, _)| is_set(node, "isStartRoom")).map(|(_, place)| place);
    let pairs = exits.kept.iter().map(|(&(from, _), exit)| (from, exit.to));
    let start = marked.unwrap_or_else(|| reaching_most(rooms.len(), pairs));
    if let Some(up_to_the_start) = rooms.get_mut(..=start) {
        up_to_the_start.rotate_right(1);
    }
    let index = |place: usize| if place == start { 0 } else { place + usize::from(place < start) };

    let mut sketch = Sketch { model: Model::default(), spots: Default::default(), losses };
    children(root, "info").for_each(|info| sketch.add_info(info));
    rooms.iter().for_each(|&room| sketch.add_room(room));
    for (node, place) in stand_ins {
        sketch.pass_over_stand_in(node, index(place));
    }
    sketch.add_exits(exits, index);
    sketch.settle_darkness(&rooms);
    if let Some(first) = sketch.model.rooms.first().filter(|_| marked.is_none()) {
        let name = first.extras.name.as_deref().unwrap_or(&first.description);
        sketch.losses.note(format!("no start is marked, so it is \"{name}\", which reaches the most rooms"));
    }
    if sketch.model.treasures.is_empty() {
        sketch.losses.note("no object is marked \"(treasure)\", so the map comes in as a walk");
    }
    let offset = root.range().start;
    let lists = ["rooms", "obstacles", "treasures"].into_iter().zip(sketch.spots);
    Ok((sketch.model, Spot::table(offset, lists.map(|(key, spots)| (key, Spot::list(offset, spots))))))
}

struct Sketch<'l> {
    model: Model<'static>,
    /// Of the rooms, the obstacles and the treasures.
    spots: [Vec<Spot>; 3],
    losses: &'l mut Losses,
}

impl Sketch<'_> {
    fn add_info(&mut self, info: Node) {
        let said = |name| children(info, name).next().and_then(|child| filled(&text_of(child)));
        let extras = &mut self.model.extras;
        [extras.title, extras.author, extras.introduction] = ["title", "author", "description"].map(said);
        if said("history").is_some() {
            self.losses.add("the map's history", None);
        }
    }

    fn add_room(&mut self, node: Node) {
        let number = self.model.rooms.len() as i32 + 1;
        let (name, subtitle) = (on_one_line(attribute(node, "name")), attribute(node, "subtitle"));
        let mut room = Room::default();
        room.extras.name = filled(&name);
        room.extras.light = subtitle.strip_prefix(LIT_BY).filter(|_| is_set(node, "isDark")).and_then(filled);
        let description = filled(attribute(node, "description")).or(filled(&name));
        room.description = description.unwrap_or("A room with no name.".into()).into();
        for (kind, is_lost) in [
            ("subtitles", !subtitle.is_empty() && room.extras.light.is_none()),
            ("regions", !matches!(attribute(node, "region"), "" | "NoRegion")),
            ("the marks of end rooms", is_set(node, "isEndRoom")),
            ("the marks of further start rooms", number > 1 && is_set(node, "isStartRoom")),
        ] {
            if is_lost {
                self.losses.add(kind, Some(number as u32));
            }
        }

        let mut spot = Spot::at(node.range().start);
        for list in children(node, "objects") {
            let here = || Spot::at(list.range().start);
            spot.within.insert("items".into(), here());
            for object in objects::read(&text_of(list), number as u32, self.losses) {
                match object {
                    Object::Item(name) => room.items.push(name.into()),
                    Object::Obstacle(description, remedy) => {
                        let (without, with) = (
                            "You cannot get past.".into(),
                            format!("With {}, you get past.", the(&remedy)).into(),
                        );
                        let (description, remedy) = (description.into(), remedy.into());
                        self.model.obstacles.push(Obstacle {
                            room: number,
                            description,
                            remedy: Some(remedy),
                            without,
                            with: Some(with),
                        });
                        self.spots[1].push(here());
                    }
                    Object::Treasure(name) => {
                        self.model.treasures.push(Treasure { room: number, description: name.into() });
                        self.spots[2].push(here());
                    }
                }
            }
        }
        self.model.rooms.push(room);
        self.spots[0].push(spot);
    }

    /// Only the lines of such a box count. Its name and its description are mostly copies.
    fn pass_over_stand_in(&mut self, node: Node, room: usize) {
        let description = filled(attribute(node, "description"));
        if description.is_some_and(|own| own != self.model.rooms[room].description)
            || children(node, "objects").any(|list| filled(&text_of(list)).is_some())
        {
            self.losses.add("what is written in a box that stands for another room", Some(room as u32 + 1));
        }
    }

    /// `index` turns a room's place in the file into its place in the model.
    fn add_exits(&mut self, exits: Exits, index: impl Fn(usize) -> usize) {
        let number = |place| index(place) as u32 + 1;
        for ((from, way), exit) in exits.kept {
            *self.model.rooms[index(from)].exit_mut(way) = Some(number(exit.to) as i32);
            self.spots[0][index(from)].within.insert(way.to_string(), Spot::at(exit.offset));
        }
        // The author knows the rooms by name: the numbers are new.
        let name = |place| {
            self.model.rooms[index(place)]
                .extras
                .name
                .as_ref()
                .map_or(String::new(), |name| format!(" ({})", brief(name)))
        };
        for Leftover { kind, room, case, to } in exits.leftovers {
            if case.is_empty() {
                self.losses.add(kind, room.map(number));
            } else {
                let from =
                    room.map_or(String::new(), |room| format!("room {}{}: ", number(room), name(room)));
                let to = to.map_or(String::new(), |to| format!(" room {}{}", number(to), name(to)));
                self.losses.add_case(kind, None, format!("{from}{case}{to}"));
            }
        }
    }

    /// A dark room that names no light takes the first lamp that lies in a lit one.
    fn settle_darkness(&mut self, nodes: &[Node]) {
        let lit = self.model.rooms.iter().zip(nodes).filter(|&(_, &node)| !is_set(node, "isDark"));
        let lamp =
            lit.flat_map(|(room, _)| &room.items).find(|item| is_lamp(item)).map(|item| item.to_string());
        let mut is_used = false;
        for ((number, room), &node) in (1..).zip(&mut self.model.rooms).zip(nodes) {
            if is_set(node, "isDark") && room.extras.light.is_none() {
                match lamp {
                    Some(_) => (room.extras.light, is_used) = (lamp.clone(), true),
                    None => self.losses.add("darkness with no light, which bars nothing", Some(number)),
                }
            }
        }
        if let Some(lamp) = lamp.filter(|_| is_used) {
            self.losses.note(format!("\"{lamp}\" is taken to be the light for the dark rooms"));
        }
    }
}

/// Each dark room gets a copy of its name, so that must be short.
fn is_lamp(name: &str) -> bool {
    brief(name) == name
        && matches!(
            fold(name).rsplit(' ').next(),
            Some("lamp" | "lantern" | "torch" | "flashlight" | "candle")
        )
}

fn filled(text: &str) -> Option<String> {
    Some(text.trim().replace("\r\n", "\n")).filter(|text| !text.is_empty())
}
