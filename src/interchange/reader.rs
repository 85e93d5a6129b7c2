//! Reads the fields in order, and stops at the first line that does not fit.
//! Working out why it does not fit is left to `diagnosis`.

use super::MOST_ROOMS;
use super::block::is_marker;
use super::field::{Field, RoomLabel};
use super::layout::{Layout, NumberField, ObstacleFields, RoomFields, TreasureFields};
use super::line::SourceLine;
use super::threads::ROOMS_WORTH_A_THREAD;
use crate::world::{Direction, Span};

pub(crate) const NO_EXIT: i32 = -1;
/// Six lines of one character each. A count that the file is too short for must not claim memory.
const FEWEST_BYTES_IN_A_ROOM: usize = 12;

/// What a room says, kept only until the world is built.
#[derive(Clone, Copy)]
pub(super) struct RoomValues {
    /// Meaningful where the layout says that the room is numbered.
    pub number: u32,
    pub description: Span,
    pub item_count: u32,
}

#[derive(Default)]
pub(super) struct Reading {
    pub layout: Layout,
    pub rooms: Vec<RoomValues>,
    pub exits: Vec<[i32; 4]>,
    /// The items of all rooms, in order.
    pub items: Vec<Span>,
}

impl Reading {
    pub fn reserve(&mut self, rooms: usize) {
        self.layout.room_starts.reserve_exact(rooms);
        self.layout.numbered.reserve_exact(rooms);
        self.rooms.reserve_exact(rooms);
        self.exits.reserve_exact(rooms);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HaltCause {
    EndOfFile,
    NotANumber,
    NotText,
    Negative,
    TooLarge,
}

/// Where reading broke down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Halt {
    pub cause: HaltCause,
    pub due: Field,
    pub offset: usize,
}

/// Names the field that is being read. It is seldom asked, and making one for every line slows reading.
trait Due: Fn() -> Field + Copy {}
impl<T: Fn() -> Field + Copy> Due for T {}

pub(super) struct Reader<'a> {
    pub text: &'a str,
    pub offset: usize,
    first_treasure_only: bool,
    /// When asked for, each field read from this offset on, with the start of its line.
    trace: Option<(usize, Vec<(Field, usize)>)>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, first_treasure_only: bool) -> Self {
        Self { text, offset: 0, first_treasure_only, trace: None }
    }

    pub fn tracing_from(self, offset: usize) -> Self {
        Self { trace: Some((offset, Vec::new())), ..self }
    }

    pub fn into_trace(self) -> Vec<(Field, usize)> {
        self.trace.map(|(_, fields)| fields).unwrap_or_default()
    }

    /// The fields of a room that was read before.
    pub fn room_at(text: &'a str, offset: usize, numbered: bool) -> Result<RoomFields, Halt> {
        let mut fields = RoomFields::default();
        Self { offset, ..Self::new(text, false) }.room(0, numbered, &mut fields)?;
        Ok(fields)
    }

    /// Fills `reading` as far as the text allows.
    pub fn read(&mut self, reading: &mut Reading) -> Result<(), Halt> {
        self.header(&mut reading.layout)?;
        self.rooms(reading)?;
        let layout = &mut reading.layout;
        if self.has_more_fields() {
            self.obstacles(layout)?;
            self.treasures(layout)?;
        }
        layout.end = self.offset;
        layout.marker = self.number_ahead().filter(|_| !self.first_treasure_only).map(|marker| marker.start);
        Ok(())
    }

    fn header(&mut self, layout: &mut Layout) -> Result<(), Halt> {
        for line in self.lines().take_while(|line| line.number.is_none()) {
            layout.title = layout.title.or((!line.is_marked()).then(|| line.text()));
            self.offset = line.next;
        }
        layout.room_count = self.count(|| Field::RoomCount)?;
        if layout.room_count.value as usize > MOST_ROOMS {
            return Err(Halt {
                cause: HaltCause::TooLarge,
                due: Field::RoomCount,
                offset: layout.room_count.span.start(),
            });
        }
        Ok(())
    }

    fn rooms(&mut self, reading: &mut Reading) -> Result<(), Halt> {
        let count = reading.layout.room_count.value as usize;
        reading.reserve(count.min(self.text.len() / FEWEST_BYTES_IN_A_ROOM));
        if count >= ROOMS_WORTH_A_THREAD && self.trace.is_none() {
            self.rooms_in_halves(reading, count)?;
        }
        self.rooms_until(reading, count, usize::MAX)
    }

    /// Reads on until there are `count` rooms, or the offset has come to `end`.
    pub fn rooms_until(&mut self, reading: &mut Reading, count: usize, end: usize) -> Result<(), Halt> {
        let mut fields = RoomFields::default();
        while reading.rooms.len() < count && self.offset < end {
            let numbered = self.begins_with_number(reading.layout.numbered.last().copied());
            self.room(reading.rooms.len() as u32, numbered, &mut fields)?;
            reading.layout.room_starts.push(fields.first().start() as u32);
            reading.layout.numbered.push(numbered);
            reading.exits.push(fields.exits.map(|exit| exit.value));
            reading.items.extend(&fields.items);
            reading.rooms.push(RoomValues {
                number: fields.number.map_or(0, |number| number.value as u32),
                description: fields.description,
                item_count: fields.items.len() as u32,
            });
        }
        Ok(())
    }

    /// Decides whether the room ahead begins with its number, and passes the comments before it.
    fn begins_with_number(&mut self, previous_did: Option<bool>) -> bool {
        while let Some(line) = SourceLine::field_at(self.text, self.offset) {
            let Some(number) = line.number else {
                if line.is_marked() && !self.exits_follow(line, previous_did) {
                    self.offset = line.next;
                    continue;
                }
                return false;
            };
            return number.is_plain
                || match SourceLine::field_at(self.text, line.next) {
                    Some(next) if next.is_plain_number() => false,
                    Some(next) if next.number.is_none() && !next.is_marked() => true,
                    _ => previous_did.unwrap_or(matches!(number.value, 0 | 1)),
                };
        }
        false
    }

    /// Tells a description such as `#9, Canal Street` from a comment above a room.
    fn exits_follow(&self, line: SourceLine, previous_was_numbered: Option<bool>) -> bool {
        let is_exit = |next: &SourceLine| {
            next.is_plain_number() || (next.number.is_some() && previous_was_numbered != Some(true))
        };
        SourceLine::all_from(self.text, line.next).take(3).filter(is_exit).count() == 3
    }

    #[inline(always)]
    fn room(&mut self, index: u32, numbered: bool, fields: &mut RoomFields) -> Result<(), Halt> {
        let listed = RoomLabel::Listed(index);
        fields.number = if numbered { Some(self.count(|| Field::RoomNumber(listed))?) } else { None };
        let room = fields.number.map_or(listed, |number| RoomLabel::Numbered(number.value as u32));
        fields.description = self.text(|| Field::Description(room))?;
        for (exit, direction) in fields.exits.iter_mut().zip(Direction::CLASSIC) {
            *exit = self.number(|| Field::Exit(room, direction))?;
        }
        fields.item_count = self.count(|| Field::ItemCount(room))?;
        fields.items.clear();
        for index in 0..fields.item_count.value as usize {
            fields.items.push(self.text(|| Field::Item(room, index))?);
        }
        Ok(())
    }

    fn obstacles(&mut self, layout: &mut Layout) -> Result<(), Halt> {
        let count = self.count(|| Field::ObstacleCount)?;
        layout.obstacle_count = Some(count);
        for index in 0..count.value as usize {
            let room = self.number(|| Field::ObstacleRoom(index))?;
            let mut texts = [Span::default(); 4];
            for (part, text) in texts.iter_mut().enumerate() {
                *text = self.text(|| Field::ObstacleText(index, part))?;
            }
            layout.obstacles.push(ObstacleFields { room, texts });
        }
        Ok(())
    }

    fn treasures(&mut self, layout: &mut Layout) -> Result<(), Halt> {
        while self.has_more_fields() {
            let index = layout.treasures.len();
            let room = self.number(|| Field::TreasureRoom(index))?;
            let description = self.text(|| Field::Treasure(index))?;
            layout.treasures.push(TreasureFields { room, description });
            if self.first_treasure_only {
                break;
            }
        }
        Ok(())
    }

    fn lines(&self) -> impl Iterator<Item = SourceLine<'a>> + use<'a> {
        SourceLine::all_from(self.text, self.offset)
    }

    fn has_more_fields(&self) -> bool {
        self.number_ahead().is_some_and(|line| !is_marker(&line))
    }

    /// The next line that is not a comment where a number is due.
    #[inline(always)]
    fn number_ahead(&self) -> Option<SourceLine<'a>> {
        let mut line = SourceLine::at(self.text, self.offset)?;
        while line.number.is_none() && line.is_marked() {
            line = SourceLine::at(self.text, line.next)?;
        }
        Some(line)
    }

    #[inline(always)]
    fn number(&mut self, due: impl Due) -> Result<NumberField, Halt> {
        let line = self.number_ahead().ok_or_else(|| self.end_of_file(due()))?;
        let halt = |cause| Halt { cause, due: due(), offset: line.start };
        let number = line.number.ok_or_else(|| halt(HaltCause::NotANumber))?;
        let value = i32::try_from(number.value).map_err(|_| halt(HaltCause::TooLarge))?;
        self.accept(due, line);
        Ok(NumberField { value, span: Span::new(line.start..line.start + number.length) })
    }

    #[inline(always)]
    fn count(&mut self, due: impl Due) -> Result<NumberField, Halt> {
        let count = self.number(due)?;
        if count.value < 0 {
            return Err(Halt { cause: HaltCause::Negative, due: due(), offset: count.span.start() });
        }
        Ok(count)
    }

    #[inline(always)]
    fn text(&mut self, due: impl Due) -> Result<Span, Halt> {
        let line = SourceLine::field_at(self.text, self.offset).ok_or_else(|| self.end_of_file(due()))?;
        if line.is_plain_number() {
            return Err(Halt { cause: HaltCause::NotText, due: due(), offset: line.start });
        }
        self.accept(due, line);
        Ok(line.text())
    }

    #[inline(always)]
    fn accept(&mut self, due: impl Due, line: SourceLine) {
        self.offset = line.next;
        if let Some((_, fields)) = self.trace.as_mut().filter(|(from, _)| line.start >= *from) {
            fields.push((due(), line.start));
        }
    }

    fn end_of_file(&self, due: Field) -> Halt {
        Halt { cause: HaltCause::EndOfFile, due, offset: self.text.len() }
    }
}
