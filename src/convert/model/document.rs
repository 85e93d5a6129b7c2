//! From a document to the model, and back.

use super::{Model, Obstacle, Room, Treasure, VERSION, mended};
use crate::convert::format::Format;
use crate::convert::loss::Losses;
use crate::convert::spot::keys;
use crate::interchange::{
    Document, MOST_ROOMS, ObstacleTexts, Outline, Placed, ReadError, RoomOutline, misreading,
};
use crate::text::on_one_line;
use crate::world::extras::{Extras, is_unset};
use crate::world::rules::NO_REMEDY;
use crate::world::{Direction, World};
use foldhash::HashSet;
use std::borrow::Cow;
use std::sync::Arc;

/// Why a model is no world. Its keys lead to the part that is to blame, and its own lines mean nothing.
fn fault_at(path: Vec<String>, message: impl AsRef<str>, help: &str) -> ReadError {
    ReadError { keys: path.into(), ..ReadError::new("", 0, message, help) }
}

/// The world of a TOML or JSON text that is being typed, in which the rules may name what is not there.
pub(crate) fn unfinished_world(text: &str, format: Format) -> Option<Arc<World>> {
    let mut model = mended(text, format)?.meant?;
    model.settle_numbers().ok()?;
    model.fit_texts(&mut Losses::default()).ok()?;
    model.outline().world().ok()
}

impl<'a> Model<'a> {
    pub fn of(document: &'a Document) -> Self {
        let outline = document.outline();
        let room = |room: &RoomOutline<'a>| {
            let [north, east, south, west] = Direction::CLASSIC.map(|direction| room.exit(direction));
            let (number, description) = (Some(room.number), room.description.into());
            let items = room.items.iter().map(|item| item.1.into()).collect();
            Room { number, description, north, east, south, west, items, extras: room.extras().clone() }
        };
        let allows_no_remedy = document.world.allows_no_remedy();
        let obstacle = |&Placed { room, text, .. }: &Placed<ObstacleTexts<'a>>| {
            let [description, remedy, without, with] = text.in_file_order().map(Cow::from);
            let remedy = Some(remedy).filter(|remedy| !allows_no_remedy || remedy != NO_REMEDY);
            let with = Some(with).filter(|with| remedy.is_some() || with != NO_REMEDY);
            Obstacle { room, description, remedy, without, with }
        };
        let treasure =
            |placed: &Placed<&'a str>| Treasure { room: placed.room, description: placed.text.into() };
        Self {
            schema: None,
            version: VERSION,
            rooms: outline.rooms.iter().map(room).collect(),
            obstacles: outline.obstacles.iter().map(obstacle).collect(),
            treasures: outline.treasures.iter().map(treasure).collect(),
            extras: Extras { title: document.world.title().map(str::to_owned), ..outline.extras },
        }
    }

    /// An error's keys lead to the part that is to blame.
    pub fn make_document(&mut self, losses: &mut Losses) -> Result<Document, ReadError> {
        self.settle_numbers()?;
        self.fit_texts(losses)?;
        self.extras.drop_empty_entries();
        let document = Document::from_outline(&self.outline()).map_err(|mut error| {
            self.point_at_rooms(&mut error.keys);
            error.others.iter_mut().for_each(|other| self.point_at_rooms(&mut other.keys));
            error
        })?;
        self.check_remedies(document.world.allows_no_remedy())?;
        Ok(document)
    }

    /// The extension block knows a room by its number, and the model by its place in the list.
    fn point_at_rooms(&self, path: &mut [String]) {
        if let [table, room, ..] = path
            && table == "room"
        {
            let index = self.rooms.iter().position(|other| other.number == room.parse().ok());
            (*table, *room) = ("rooms".into(), index.unwrap_or(0).to_string());
        }
    }

    fn check_remedies(&self, allows_no_remedy: bool) -> Result<(), ReadError> {
        for (index, obstacle) in self.obstacles.iter().enumerate() {
            let (key, help) = match (&obstacle.remedy, &obstacle.with) {
                (Some(_), None) => ("with", "add with = ..."),
                (None, _) if !allows_no_remedy => (
                    "remedy",
                    "add remedy = ...; an obstacle can do without only in a world with rules, and no item called \"nothing\"",
                ),
                _ => continue,
            };
            return Err(fault_at(keys!["obstacles", index], format!("\"{key}\" is missing here"), help));
        }
        Ok(())
    }

    fn settle_numbers(&mut self) -> Result<(), ReadError> {
        if self.rooms.is_empty() {
            return Err(fault_at(keys!["rooms"], "there are no rooms", "a world needs a room to start in"));
        } else if self.rooms.len() > MOST_ROOMS {
            return Err(fault_at(
                keys!["rooms"],
                format!("there are more than {MOST_ROOMS} rooms"),
                "split the world",
            ));
        }
        let (mut previous, mut taken) = (0_i32, HashSet::default());
        for (index, room) in self.rooms.iter_mut().enumerate() {
            let number = *room.number.get_or_insert(previous.saturating_add(1));
            let fault = |message, help| Err(fault_at(keys!["rooms", index, "number"], message, help));
            if number < 0 {
                return fault(format!("a room cannot be numbered {number}"), "count from 0 or from 1");
            } else if !taken.insert(number) {
                let help = "give each its own; a room without one takes the previous number plus one";
                return fault(format!("two rooms are numbered {number}"), help);
            }
            previous = number;
        }
        Ok(())
    }

    fn fit_texts(&mut self, losses: &mut Losses) -> Result<(), ReadError> {
        let mut fit = |text: &mut Cow<str>, room: i32, path: &dyn Fn() -> Vec<String>| {
            if text.trim().is_empty() {
                return Err(fault_at(path(), "this text is empty", "give it some words"));
            }
            fit_to_a_line(text, u32::try_from(room).ok(), losses);
            Ok(())
        };
        for (index, room) in self.rooms.iter_mut().enumerate() {
            let number = room.number.unwrap_or(0);
            fit(&mut room.description, number, &|| keys!["rooms", index, "description"])?;
            for (place, item) in room.items.iter_mut().enumerate() {
                fit(item, number, &|| keys!["rooms", index, "items", place])?;
            }
        }
        for (index, Obstacle { room, description, remedy, without, with }) in
            self.obstacles.iter_mut().enumerate()
        {
            let texts = [Some(description), remedy.as_mut(), Some(without), with.as_mut()];
            for (key, text) in ["description", "remedy", "without", "with"].into_iter().zip(texts) {
                text.map_or(Ok(()), |text| fit(text, *room, &|| keys!["obstacles", index, key]))?;
            }
        }
        for (index, Treasure { room, description }) in self.treasures.iter_mut().enumerate() {
            fit(description, *room, &|| keys!["treasures", index, "description"])?;
        }
        Ok(())
    }

    fn outline<'m>(&'m self) -> Outline<'m> {
        let room = |room: &'m Room| {
            let mut outline = RoomOutline::new(room.number.unwrap_or(0), &room.description)
                .with_exits([room.north, room.east, room.south, room.west])
                .with_items(room.items.iter().map(|item| &**item));
            if !is_unset(&room.extras) {
                outline.extras_mut().clone_from(&room.extras);
            }
            outline
        };
        let obstacle = |Obstacle { room, description, remedy, without, with }: &'m Obstacle| {
            let [remedy, with] = [remedy, with].map(|text| text.as_deref().unwrap_or(NO_REMEDY));
            Placed::new(*room, ObstacleTexts { description, remedy, without, with })
        };
        let treasure = |treasure: &'m Treasure| Placed::new(treasure.room, &*treasure.description);
        Outline {
            rooms: self.rooms.iter().map(room).collect(),
            obstacles: self.obstacles.iter().map(obstacle).collect(),
            treasures: self.treasures.iter().map(treasure).collect(),
            extras: self.extras.clone(),
        }
    }
}

/// Makes the least change after which a line of an interchange file can hold the text.
pub(in crate::convert) fn fit_to_a_line(text: &mut Cow<str>, room: Option<u32>, losses: &mut Losses) {
    if misreading(text).is_none() {
        return;
    }
    let line = on_one_line(text);
    if line != text.trim() {
        losses.add("line breaks and runs of spaces within a text", room);
    }
    // A final full stop makes no difference to a name.
    let stopped = format!("{line}.");
    *text = if misreading(&line).is_none() {
        line.into()
    } else {
        let fitted = if misreading(&stopped).is_none() { stopped } else { format!("\"{line}\"") };
        losses.add_case(
            "the exact spelling of texts that would not be read as text",
            room,
            format!("{line} becomes {fitted}"),
        );
        fitted.into()
    };
}
