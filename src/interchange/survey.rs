//! What each line of a text is for, as far as the text can be read. It serves a text that is being typed.

use super::block::is_marker;
use super::field::Field;
use super::line::SourceLine;
use super::reader::{Reader, Reading};
use std::ops::Range;

pub(crate) struct Survey {
    pub fields: Vec<SurveyedField>,
    /// The line after which the TOML of the extension block begins.
    pub marker: Option<Range<usize>>,
}

pub(crate) struct SurveyedField {
    pub field: Field,
    /// Without its comment.
    pub range: Range<usize>,
    /// `None` for text.
    pub number: Option<i32>,
}

impl Survey {
    pub fn of(text: &str) -> Self {
        let (mut reader, mut reading) = (Reader::new(text, false).tracing_from(0), Reading::default());
        // Where a line is missing, the marker may have been taken for a field.
        let end = reader.read(&mut reading).map_or(0, |()| reading.layout.end);
        let marker = SourceLine::all_from(text, end).find(is_marker).map(|line| line.span().range());
        let surveyed = |(field, start): (Field, usize)| {
            let line =
                SourceLine::at(text, start).filter(|_| marker.as_ref().is_none_or(|it| start < it.start))?;
            let number = line.number.filter(|_| !field.is_text());
            let range = number.map_or(line.text().range(), |number| start..start + number.length);
            Some(SurveyedField { field, range, number: number.map(|number| number.value as i32) })
        };
        Self { fields: reader.into_trace().into_iter().map_while(surveyed).collect(), marker }
    }
}
