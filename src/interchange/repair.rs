//! Finds the likely cause of an unreadable file by experiment: tries small repairs on a copy, and
//! sees which lets reading go furthest. The copy is thrown away; only the explanation is used.

use super::field::Field;
use super::layout::{Layout, NumberField};
use super::line::SourceLine;
use super::link::link;
use super::reader::{Halt, Reader, Reading};
use super::{MOST_ROOMS, ReadOptions};
use std::ops::Range;
use std::sync::Arc;

/// What was wrong, if the repair that mends it is the right one.
#[derive(Clone, Copy, Debug)]
pub(super) enum Slip {
    TitleReadAsCount,
    WrongCount {
        field: Field,
        says: i64,
        is: usize,
    },
    /// A line of text too many, after this field.
    ExtraText(Field),
    /// A number too many, which was read as this field.
    ExtraNumber(Field),
    Missing(Field),
    NotANumber(Field),
}

struct Repair {
    range: Range<usize>,
    replacement: String,
    /// `None` for an inserted line, whose field is known only once it has been read.
    slip: Option<Slip>,
}

/// How well a repaired text reads. Later variants are better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Readability {
    HaltsAt(usize),
    Reads,
    ReadsCleanly,
}

pub(super) struct Experiment<'a> {
    pub text: &'a str,
    pub halt: Halt,
    /// What was read before the halt.
    pub layout: &'a Layout,
    pub options: ReadOptions,
}

impl<'a> Experiment<'a> {
    /// The fields read just before the halt with their lines, latest first.
    pub fn recent_fields(&self) -> Vec<(Field, SourceLine<'a>)> {
        let from = self.layout.room_starts.last().map_or(0, |&start| start as usize);
        let mut reader = Reader::new(self.text, self.options.classic).tracing_from(from);
        let _ = reader.read(&mut Reading::default());
        let with_line = |(field, start)| Some((field, SourceLine::at(self.text, start)?));
        reader.into_trace().into_iter().rev().filter_map(with_line).collect()
    }

    /// The slip that best explains the halt, and where it is.
    pub fn likeliest_slip(&self, recent: &[(Field, SourceLine)]) -> Option<(Slip, usize)> {
        // Each trial reads the whole text, so a huge one gets only the likeliest few.
        const BYTES_FOR_TRIALS: usize = 128 << 20;
        // A repair that only postpones the halt by a few lines has explained nothing.
        const LINES_TO_GAIN: usize = 5;
        let a_little_further = SourceLine::all_from(self.text, self.halt.offset).nth(LINES_TO_GAIN);
        let mut best = Readability::HaltsAt(a_little_further.map_or(usize::MAX, |line| line.start));
        let mut likeliest = None;
        for repair in self.repairs(recent).iter().take(3.max(BYTES_FOR_TRIALS / (self.text.len() + 1))) {
            let (outcome, slip) = self.try_out(repair);
            if let Some(slip) = slip.filter(|_| outcome > best) {
                (best, likeliest) = (outcome, Some((slip, repair.range.start)));
            }
            if best == Readability::ReadsCleanly {
                break;
            }
        }
        likeliest
    }

    /// The repairs worth trying. Of two that do equally well, the earlier is believed.
    fn repairs(&self, recent: &[(Field, SourceLine)]) -> Vec<Repair> {
        const LINES_BACK: usize = 14;
        let halted = SourceLine::at(self.text, self.halt.offset);
        let is_last_line = SourceLine::all_from(self.text, self.halt.offset).nth(1).is_none();
        let may_lack_a_room = matches!(self.halt.due, Field::ObstacleRoom(_))
            || (self.halt.due == Field::TreasureRoom(0) && is_last_line);
        let mut repairs =
            Vec::from_iter((may_lack_a_room && halted.is_some()).then(|| insertion(self.halt.offset, "1")));
        repairs.extend(self.count_repairs(recent));
        if let Some(line) = halted.filter(|line| line.number.is_none()) {
            if let Some(&(field, _)) = recent.first().filter(|(field, _)| field.is_text()) {
                let run =
                    SourceLine::all_from(self.text, line.start).take_while(|line| line.number.is_none());
                let end = run.last().map_or(line.next, |last| last.next);
                repairs.push(removal(line.start..end, Slip::ExtraText(field)));
            }
            let slip = Some(Slip::NotANumber(self.halt.due));
            repairs.extend(["-1", "0"].map(|number| Repair {
                range: line.span().range(),
                replacement: number.into(),
                slip,
            }));
        }
        let recent = &recent[..recent.len().min(LINES_BACK)];
        let lines = || halted.map(|line| (self.halt.due, line)).into_iter().chain(recent.iter().copied());
        for start in std::iter::once(self.halt.offset).chain(recent.iter().map(|(_, line)| line.start)) {
            repairs.extend(["text", "-1", "0"].map(|line| insertion(start, line)));
        }
        for (index, (field, line)) in lines().enumerate() {
            let before = lines().nth(index + 1).map(|(field, _)| field).filter(|field| field.is_text());
            let slip = if line.number.is_some() {
                Some(Slip::ExtraNumber(field))
            } else {
                before.map(Slip::ExtraText)
            };
            repairs.extend(slip.map(|slip| removal(line.start..line.next, slip)));
        }
        repairs
    }

    fn count_repairs(&self, recent: &[(Field, SourceLine)]) -> Vec<Repair> {
        let mut repairs = Vec::new();
        let room_count = self.layout.room_count;
        let rooms = self.read_with_endless(room_count).room_starts.len();
        if let Some(line) = SourceLine::at(self.text, room_count.span.start()) {
            repairs.push(removal(line.start..line.next, Slip::TitleReadAsCount));
            repairs.extend(recount(Field::RoomCount, line, rooms).filter(|_| rooms > 0));
            repairs.push(insertion(line.start, &rooms.to_string()));
        }
        for &(field, line) in recent.iter().filter(|(field, _)| matches!(field, Field::ItemCount(_))).take(2)
        {
            // The run of text may end with the next room's description, or with its commented number.
            let after = || SourceLine::all_from(self.text, line.next);
            let texts = after().take_while(|line| !line.is_plain_number()).count();
            let says = line.number.map_or(0, |number| number.value.max(0) as usize);
            let counts = [texts, texts.saturating_sub(1), says + 1, says.saturating_sub(1), says + 2];
            repairs.extend(counts.into_iter().filter_map(|count| recount(field, line, count)));
        }
        if let Some(&(field @ Field::TreasureRoom(0), line)) =
            recent.first().filter(|_| self.halt.offset < self.text.len())
        {
            repairs.push(removal(line.start..line.next, Slip::ExtraNumber(field)));
        }
        if let Some(count) = self.layout.obstacle_count {
            let obstacles = self.read_with_endless(count).obstacles.len();
            let line = SourceLine::at(self.text, count.span.start());
            repairs.extend(line.and_then(|line| recount(Field::ObstacleCount, line, obstacles)));
            let uncounted =
                self.read_with(count.span.start()..count.span.start(), &format!("{MOST_ROOMS}\n"));
            repairs.push(insertion(count.span.start(), &uncounted.obstacles.len().to_string()));
        }
        repairs
    }

    /// Reads with a count so high that only the data ends its list.
    fn read_with_endless(&self, count: NumberField) -> Layout {
        self.read_with(count.span.range(), &MOST_ROOMS.to_string())
    }

    fn read_with(&self, range: Range<usize>, replacement: &str) -> Layout {
        let mut reading = Reading::default();
        let _ = Reader::new(&self.spliced(range, replacement), self.options.classic).read(&mut reading);
        reading.layout
    }

    fn spliced(&self, range: Range<usize>, replacement: &str) -> String {
        [&self.text[..range.start], replacement, &self.text[range.end..]].concat()
    }

    fn try_out(&self, repair: &Repair) -> (Readability, Option<Slip>) {
        let text = Arc::new(self.spliced(repair.range.clone(), &repair.replacement));
        let traced = if repair.slip.is_none() { repair.range.start } else { usize::MAX };
        let mut reader = Reader::new(&text, self.options.classic).tracing_from(traced);
        let mut reading = Reading::default();
        let outcome = match reader.read(&mut reading) {
            Err(halt) => Readability::HaltsAt((halt.offset + self.text.len()).saturating_sub(text.len())),
            Ok(()) => {
                let is_even = reading.layout.numbered.windows(2).all(|pair| pair[0] == pair[1]);
                match link(&text, reading, self.options, None) {
                    Ok(linked) if is_even && linked.broken_links.is_empty() => Readability::ReadsCleanly,
                    _ => Readability::Reads,
                }
            }
        };
        (outcome, repair.slip.or_else(|| reader.into_trace().first().map(|&(field, _)| Slip::Missing(field))))
    }
}

fn removal(range: Range<usize>, slip: Slip) -> Repair {
    Repair { range, replacement: String::new(), slip: Some(slip) }
}

fn insertion(offset: usize, line: &str) -> Repair {
    Repair { range: offset..offset, replacement: format!("\n{line}\n"), slip: None }
}

fn recount(field: Field, line: SourceLine, is: usize) -> Option<Repair> {
    let number = line.number.filter(|number| number.value != is as i64)?;
    let slip = Some(Slip::WrongCount { field, says: number.value, is });
    Some(Repair { range: line.start..line.start + number.length, replacement: is.to_string(), slip })
}
