//! Decodes the action lines that play can reach, and gathers each with those that it goes on to.

use super::database::{ActionLine, DARK, Database, LAMP, Place};
use super::words::Dictionary;
use crate::interchange::ReadError;
use crate::world::rules::Comparison;

/// The stored counters, and likewise the stored rooms. This index stands for the one that has no number.
pub(super) const REGISTERS: usize = 16;
const GO_ON: usize = 73;

/// A line, and those that are tried after it if it fires.
pub(super) struct Group {
    /// None for a group that is tried after every turn.
    pub phrases: Vec<String>,
    pub chance: usize,
    pub lines: Vec<Line>,
}

pub(super) struct Line {
    pub offset: usize,
    pub comment: String,
    /// Each with whether it must hold, or must not.
    pub tests: Vec<(Test, bool)>,
    pub deeds: Vec<Deed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Test {
    At(usize, Place),
    Here(usize),
    Near(usize),
    PlayerIn(usize),
    Flag(usize),
    IsLaden,
    Compare(usize, Comparison, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Message(usize),
    SayCounter(usize),
    SayNoun,
    /// Only below the carry limit.
    Take(usize),
    Put(usize, Place),
    PutHere(usize),
    PutWith(usize, usize),
    SwapItems(usize, usize),
    MovePlayer(usize),
    SwapRoom(usize),
    SetFlag(usize, bool),
    Assign(usize, usize),
    Add(usize, usize),
    Subtract(usize, usize),
    SwapCounters(usize, usize),
    RefillLamp,
    Die,
    End,
    Score,
    Look,
    Inventory,
    Save,
}

pub(super) fn groups(
    text: &str,
    database: &Database,
    dictionary: &Dictionary,
) -> Result<Vec<Group>, ReadError> {
    let decode = |index: usize| {
        let line = &database.lines[index];
        Decoder { database, parameters: Vec::new() }.line(line).map_err(|cause| {
            ReadError::new(
                text,
                line.offset,
                format!("action line {index} {cause}"),
                "correct it, or the count in the header",
            )
        })
    };
    let mut groups = Vec::new();
    for (index, line) in database.lines.iter().enumerate() {
        if line.verb > 0 && (line.verb >= database.verbs.len() || line.noun >= database.nouns.len()) {
            let message = format!(
                "action line {index} is for a word past the last, which is {}",
                database.verbs.len() - 1
            );
            return Err(ReadError::new(text, line.offset, message, "correct it, or the count in the header"));
        }
        let phrases = if line.verb == 0 { Vec::new() } else { dictionary.phrases(line.verb, line.noun) };
        let chance = if line.verb == 0 { line.noun.min(100) } else { 100 };
        if chance == 0 || (line.verb > 0 && phrases.is_empty()) {
            continue;
        }
        let is_a_sequel = |line: &&ActionLine| line.verb == 0 && line.noun == 0;
        let sequels = database.lines[index + 1..].iter().take_while(is_a_sequel).count();
        let last = index + if line.deeds.contains(&GO_ON) { sequels } else { 0 };
        let mut group =
            Group { phrases, chance, lines: (index..=last).map(decode).collect::<Result<_, _>>()? };
        // wend has its own ways to save and to leave.
        let is_ours =
            dictionary.is_quit(line.verb) || (line.verb > 0 && group.lines[0].deeds.contains(&Deed::Save));
        if !is_ours {
            super::counters::undo_swaps(&mut group.lines);
            groups.push(group);
        }
    }
    Ok(groups)
}

struct Decoder<'a> {
    database: &'a Database,
    /// Those that the deeds have yet to take, the next one last.
    parameters: Vec<usize>,
}

/// Each error completes "action line 7 ".
impl Decoder<'_> {
    fn line(mut self, line: &ActionLine) -> Result<Line, String> {
        self.parameters = line.tests.iter().rev().filter(|test| test.0 == 0).map(|test| test.1).collect();
        let (mut tests, mut deeds) = (Vec::new(), Vec::new());
        for &(code, value) in line.tests.iter().filter(|test| test.0 > 0) {
            tests.push(self.test(code, value)?);
        }
        for code in line.deeds {
            deeds.extend(self.deed(code)?);
        }
        Ok(Line { offset: line.offset, comment: line.comment.clone(), tests, deeds })
    }

    fn test(&self, code: usize, value: usize) -> Result<(Test, bool), String> {
        let item = || self.item(value);
        let test = match code {
            1 | 6 => Test::At(item()?, Place::Carried),
            2 | 5 => Test::Here(item()?),
            3 | 12 => Test::Near(item()?),
            4 | 7 => Test::PlayerIn(self.room(value)?),
            8 | 9 => Test::Flag(value),
            10 | 11 => Test::IsLaden,
            13 | 14 => Test::At(item()?, Place::Nowhere),
            15 | 16 => Test::Compare(REGISTERS, Comparison::AtMost, value),
            17 | 18 => Test::At(item()?, self.database.items[value].place),
            _ => Test::Compare(REGISTERS, Comparison::Equal, value),
        };
        Ok((test, ![5, 6, 7, 9, 11, 12, 13, 16, 18].contains(&code)))
    }

    /// `None` for one that only arranges the screen, or goes on.
    fn deed(&mut self, code: usize) -> Result<Option<Deed>, String> {
        Ok(Some(match code {
            0 | 70 | GO_ON | 86 | 88 => return Ok(None),
            89 => return self.parameter().map(|_| None),
            1..=51 | 102.. => {
                let message = if code > 51 { code - 50 } else { code };
                Deed::Message(below(message, self.database.messages.len(), "message")?)
            }
            52 => Deed::Take(self.next_item()?),
            53 => Deed::PutHere(self.next_item()?),
            54 => Deed::MovePlayer(self.parameter().and_then(|room| self.room(room))?),
            55 | 59 => Deed::Put(self.next_item()?, Place::Nowhere),
            56 | 57 => Deed::SetFlag(DARK, code == 56),
            58 | 60 => Deed::SetFlag(self.parameter()?, code == 58),
            61 => Deed::Die,
            62 => Deed::Put(self.next_item()?, self.next_place()?),
            63 => Deed::End,
            64 | 76 => Deed::Look,
            65 => Deed::Score,
            66 => Deed::Inventory,
            67 | 68 => Deed::SetFlag(0, code == 67),
            69 => self.item(LAMP).map(|_| Deed::RefillLamp)?,
            71 => Deed::Save,
            72 => Deed::SwapItems(self.next_item()?, self.next_item()?),
            74 => Deed::Put(self.next_item()?, Place::Carried),
            75 => Deed::PutWith(self.next_item()?, self.next_item()?),
            77 => Deed::Subtract(REGISTERS, 1),
            78 => Deed::SayCounter(REGISTERS),
            79 => Deed::Assign(REGISTERS, self.parameter()?),
            80 => Deed::SwapRoom(REGISTERS),
            81 => Deed::SwapCounters(REGISTERS, below(self.parameter()?, REGISTERS, "stored counter")?),
            82 => Deed::Add(REGISTERS, self.parameter()?),
            83 => Deed::Subtract(REGISTERS, self.parameter()?),
            84 | 85 => Deed::SayNoun,
            87 => Deed::SwapRoom(below(self.parameter()?, REGISTERS, "stored room")?),
            90..=101 => return Err(format!("has the deed {code}, which means nothing")),
        }))
    }

    fn parameter(&mut self) -> Result<usize, String> {
        self.parameters.pop().ok_or_else(|| "has too few parameters for its deeds".into())
    }

    fn next_item(&mut self) -> Result<usize, String> {
        self.parameter().and_then(|item| self.item(item))
    }

    fn next_place(&mut self) -> Result<Place, String> {
        let number = self.parameter()?;
        Place::numbered(number as i64, self.database.rooms.len())
            .map_or_else(|| self.room(number).map(Place::Room), Ok)
    }

    fn item(&self, item: usize) -> Result<usize, String> {
        below(item, self.database.items.len(), "item")
    }

    fn room(&self, room: usize) -> Result<usize, String> {
        below(room, self.database.rooms.len(), "room")
    }
}

fn below(index: usize, count: usize, kind: &str) -> Result<usize, String> {
    if index < count {
        Ok(index)
    } else {
        Err(format!("names {kind} {index}, and the last is {}", count - 1))
    }
}
