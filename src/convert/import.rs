//! A file of any format as a document, with the way back from what is said of the one to the lines of the other.

use super::format::Format;
use super::loss::Losses;
use super::model::{json, mend, spots, toml};
use super::spot::{Spot, path_of};
use super::{scott, trizbort, with_win};
use crate::check::{Demands, Finding, Proofs, Report, check_again, check_bytes, first_missing_room};
use crate::interchange::{self, Document, LineCounter, ReadError, ReadOptions};
use crate::prove::Budget;

pub(crate) struct Imported {
    document: Document,
    pub losses: Losses,
    /// `None` for an interchange file, whose lines are the document's own.
    origin: Option<Origin>,
}

struct Origin {
    text: String,
    format: Format,
    /// JSON and TOML are read again for these, and only if there is something to point at.
    spots: Option<Spot>,
}

impl Imported {
    /// An exit may lead to a room that does not exist.
    pub fn read(bytes: impl AsRef<[u8]>, format: Format, options: ReadOptions) -> Result<Self, ReadError> {
        if format == Format::Interchange {
            let document = Document::read(bytes, options)?;
            return Ok(Self { document, losses: Losses::default(), origin: None });
        }
        if !format.can_be_read() {
            let message = format!("wend writes {format} files, but cannot read them");
            return Err(ReadError::new("", 0, message, "use the world that this one was made from"));
        }
        let (text, ..) = interchange::decode(bytes, options)?;
        let mut losses = Losses::default();
        let read = match format {
            Format::Json => json::read(&text).map(|model| (model, None)),
            Format::Toml => toml::read(&text).map(|model| (model, None)),
            Format::Scott => Ok(scott::read(&text).map(|(model, spots)| (model, Some(spots)))?),
            _ => trizbort::read(&text, &mut losses).map(|(model, spots)| (model, Some(spots))),
        };
        let (mut model, spots, slips) = match read {
            Ok((model, spots)) => (model, spots, None),
            Err(error) => match mend(&text, format, trizbort::online_map_error(&text).unwrap_or(error)) {
                (slips, Some(meant)) => (meant, None, Some(slips)),
                (slips, None) => return Err(slips),
            },
        };
        let mut origin = Origin { text, format, spots };
        match model.make_document(&mut losses) {
            Ok(document) => slips.map_or(Ok(Self { document, losses, origin: Some(origin) }), Err),
            Err(mut error) => {
                let others = std::mem::take(&mut error.others).into_iter().map(|other| origin.place(other));
                let others = Vec::from_iter(others.chain(slips));
                Err(origin.place(error).with(others))
            }
        }
    }

    /// The error says why no one ending has these words.
    pub fn choose_win(&mut self, words: &str) -> Result<(), String> {
        self.document = with_win(&self.document, words)?;
        Ok(())
    }

    pub fn into_document(self) -> Document {
        self.document
    }

    pub fn into_parts(self) -> (Document, Losses) {
        (self.document, self.losses)
    }

    pub fn check(&mut self, classic: bool, demands: Demands, budget: &mut Budget) -> Report {
        self.check_again(classic, demands, budget, &mut Proofs::default())
    }

    /// With `classic`, a foreign file is judged as the interchange file that it would become.
    pub fn check_again(
        &mut self,
        classic: bool,
        demands: Demands,
        budget: &mut Budget,
        proofs: &mut Proofs,
    ) -> Report {
        let mut report = if classic && self.origin.is_some() {
            let options = ReadOptions { classic, ..Default::default() };
            check_bytes(self.document.to_bytes(), options, demands, budget)
        } else {
            check_again(&self.document, classic, demands, budget, proofs)
        };
        self.point_back(&mut report.findings);
        report
    }

    fn point_back(&mut self, findings: &mut [Finding]) {
        let Some(origin) = &mut self.origin else { return };
        let mut offset_of = |finding: &Finding| origin.spots().find(&path_of(&self.document, finding));
        let mut placed: Vec<_> = findings.iter_mut().map(|finding| (offset_of(finding), finding)).collect();
        placed.sort_by_key(|&(offset, _)| offset);
        let mut lines = LineCounter::new(&origin.text);
        for (offset, finding) in placed {
            finding.excerpts = vec![lines.excerpt(offset, "")];
        }
    }
}

/// A world in any format that is to be played or solved, in which no room may be missing.
pub(crate) fn read_whole(
    bytes: impl AsRef<[u8]>,
    format: Format,
    options: ReadOptions,
) -> Result<(Document, Losses), Box<Finding>> {
    let format = format.by_content(bytes.as_ref(), options);
    let mut imported = Imported::read(bytes, format, options).map_err(Finding::from)?;
    let Some(mut finding) = first_missing_room(&imported.document) else { return Ok(imported.into_parts()) };
    imported.point_back(std::slice::from_mut(&mut finding));
    Err(finding.into())
}

impl Origin {
    fn place(&mut self, error: ReadError) -> ReadError {
        let offset = self.spots().find(&error.keys);
        ReadError { excerpts: vec![LineCounter::new(&self.text).excerpt(offset, "")], ..error }
    }

    fn spots(&mut self) -> &Spot {
        self.spots.get_or_insert_with(|| spots(&self.text, self.format))
    }
}

/// Whether a file that was found in a folder was meant as a world. Most JSON and TOML files are not.
pub(crate) fn resembles_a_world(bytes: &[u8], format: Format, options: ReadOptions) -> bool {
    let text = || options.lossy_text(bytes);
    let has = |marks: &[&str]| {
        let text: String = text().split_whitespace().collect();
        marks.iter().any(|mark| text.contains(mark))
    };
    match format {
        Format::Interchange => {
            interchange::resembles_a_world(bytes, options)
                || format.by_content(bytes, options) == Format::Scott
        }
        Format::Json => has(&["\"rooms\":[{"]) || trizbort::online_map_error(&text()).is_some(),
        Format::Toml => has(&["[[rooms]]", "rooms=[{"]),
        other => other.can_be_read(),
    }
}
