//! Indexes the lines of an interchange file, down to its extension block.

use super::{Colour, Index, Label, Part, Role, Symbol};
use crate::interchange::{Field, NO_EXIT, OBSTACLE_PARTS, RoomLabel, Survey, SurveyedField};
use crate::world::{RoomId, World};
use std::ops::Range;

pub(super) fn add(index: &mut Index, text: &str, Survey { fields, marker }: &Survey, world: Option<&World>) {
    // What is no field is a comment, as far as the fields go.
    let last = fields.last().map_or(0, |field| field.range.end);
    let end_of_line = text[last..].find(['\n', '\r']).map_or(text.len(), |length| last + length);
    add_comments(index, text, 0..end_of_line, fields);
    index.colours.extend(marker.clone().map(|marker| (marker, Colour::Keyword)));

    let mut previous_room = None;
    for (place, SurveyedField { field, range, number }) in fields.iter().enumerate() {
        let (words, range) = (&text[range.clone()], range.clone());
        index.colours.push((range.clone(), if number.is_some() { Colour::Number } else { Colour::Text }));
        let purpose = match (*field, number.unwrap_or(0)) {
            (Field::RoomCount, _) => Some("room count".into()),
            (Field::ItemCount(_), _) => Some("item count".into()),
            (Field::ObstacleCount, _) => Some("obstacle count".into()),
            (Field::RoomNumber(_), number) => {
                index.add(range.clone(), Symbol::Room(number), Role::Definition);
                index.parts.push(Part::room(number, range.clone()));
                Some("room number".into())
            }
            (Field::Description(label), _) => {
                let number = room_number(label, previous_room, world);
                previous_room = Some(number);
                let role = if label.number().is_some() { Role::Description } else { Role::Definition };
                index.add_named(range.clone(), Symbol::Room(number), role, words);
                index.parts.extend(label.number().is_none().then(|| Part::room(number, range.clone())));
                label.number().is_none().then(|| format!("room {number}"))
            }
            (Field::Exit(_, direction), NO_EXIT) => Some(format!("{direction}: no exit")),
            (Field::Exit(_, direction), _) => Some(direction.to_string()),
            (Field::Item(..), _) => {
                index.add_item(range.clone(), Role::Definition, words);
                index
                    .parts
                    .last_mut()
                    .into_iter()
                    .for_each(|room| room.within.push(Part::item(words, range.clone())));
                None
            }
            (Field::ObstacleRoom(_) | Field::TreasureRoom(_), _) => {
                let description = fields.get(place + 1).map_or("", |next| &text[next.range.clone()]);
                let new =
                    if matches!(field, Field::ObstacleRoom(_)) { Part::obstacle } else { Part::treasure };
                let part = new(description, range.clone());
                let purpose = format!("{}'s room", part.detail);
                index.parts.push(part);
                Some(purpose)
            }
            (Field::ObstacleText(_, part), _) => {
                match part {
                    0 => index.add_obstacle(range.clone(), Role::Definition, words),
                    1 => index.add_item(range.clone(), Role::Reference, words),
                    _ => {}
                }
                (part > 0).then(|| OBSTACLE_PARTS[part].into())
            }
            (Field::Treasure(_), _) => {
                index.add_item(range.clone(), Role::Definition, words);
                None
            }
        };
        let room = match field {
            Field::Exit(..) => number.filter(|&number| number != NO_EXIT),
            Field::ObstacleRoom(_) | Field::TreasureRoom(_) => *number,
            _ => None,
        };
        room.into_iter().for_each(|room| index.add(range.clone(), Symbol::Room(room), Role::Reference));
        index.labels.extend(purpose.is_some().then_some(Label { offset: range.end, purpose, room }));
        if let Some(part) = index.parts.last_mut().filter(|_| *field != Field::ObstacleCount) {
            part.range.end = range.end;
        }
    }
}

fn add_comments(index: &mut Index, text: &str, all: Range<usize>, fields: &[SurveyedField]) {
    let starts = [all.start].into_iter().chain(fields.iter().map(|field| field.range.end));
    let ends = fields.iter().map(|field| field.range.start).chain([all.end]);
    for (start, end) in starts.zip(ends) {
        let start = end - text[start..end].trim_start().len();
        index.colours.push((start..start + text[start..end].trim_end().len(), Colour::Comment));
    }
}

/// Only the whole world tells whether rooms without numbers count from 0 or from 1.
fn room_number(label: RoomLabel, previous: Option<i32>, world: Option<&World>) -> i32 {
    match (label.number(), previous) {
        (Some(number), _) => number as i32,
        (None, Some(previous)) => previous.saturating_add(1),
        (None, None) => world.map_or(1, |world| world.number(RoomId::new(0)) as i32),
    }
}
