//! The key under a picture, of only the marks that it uses.

use super::exits::{arrowhead, hop, stub_size, stub_tab};
use super::markup::{Markup, Point};
use super::{LETTER, LINE, MARGIN};
use crate::draw::Chart;
use crate::draw::layout::{Slot, X, Y};
use crate::draw::mark::Mark;
use crate::draw::scene::Target;
use crate::text::wrapping;
use unicode_width::UnicodeWidthStr;

enum Sample<'a> {
    Mark(Mark),
    Doorway,
    OneWay,
    Crossing,
    Stub(&'a str),
}

/// Fills rows of `width` from `top` down, and returns where they end.
pub(super) fn draw(markup: &mut Markup, chart: &Chart, top: usize, width: usize) -> usize {
    let mut at = [MARGIN, top];
    for (sample, meaning) in entries(chart) {
        let sample_width = match sample {
            Sample::Mark(_) => 12,
            Sample::Doorway | Sample::OneWay | Sample::Crossing => 28,
            Sample::Stub(text) => stub_size(text)[X],
        };
        let entry_width = sample_width + (meaning.width() + 1) * LETTER;
        if at[X] + entry_width > width - MARGIN {
            at = [MARGIN, at[Y] + LINE + 8];
        }
        draw_sample(markup, &sample, at);
        markup.text("note", [at[X] + sample_width + LETTER, at[Y]], meaning);
        at[X] += entry_width + 2 * LETTER;
    }
    let note = chart.omissions(chart.scene.places.len());
    for row in note.iter().flat_map(|note| textwrap::wrap(note, wrapping((width - 2 * MARGIN) / LETTER))) {
        at = [MARGIN, at[Y] + LINE + 8];
        markup.text("note", at, &row);
    }
    at[Y]
}

fn entries<'a>(Chart { scene, layout }: &'a Chart) -> Vec<(Sample<'a>, &'static str)> {
    let marks = Mark::all().filter(|&mark| scene.places.iter().any(|place| place.has(mark)));
    let mut entries: Vec<_> = marks.map(|mark| (Sample::Mark(mark), mark.meaning())).collect();
    // A lock on a line is an icon, but one on a stub is the terminal's sign.
    for entry in entries.iter_mut().filter(|entry| matches!(entry.0, Sample::Mark(Mark::Locked))) {
        if layout.stubs.iter().any(|stub| stub.text.contains(Mark::Locked.sign())) {
            entry.1 = "or # locked";
        }
    }
    if layout.links.iter().any(|link| link.is_doorway()) {
        entries.push((Sample::Doorway, "in and out"));
    }
    if layout.links.iter().chain(&layout.diagonals).any(|link| link.arrow_at.is_some()) {
        entries.push((Sample::OneWay, "one way"));
    }
    if !layout.crossings().is_empty() {
        entries.push((Sample::Crossing, "no junction"));
    }
    for stub in layout.stubs.iter().filter(|stub| !matches!(stub.slot, Slot::Stairs(_))) {
        let meaning = match stub.target {
            Target::Unexplored => "unexplored",
            Target::Distant(None) => "exit off the map",
            _ => "exit to that room",
        };
        if entries.iter().all(|entry| entry.1 != meaning) {
            entries.push((Sample::Stub(&stub.text), meaning));
        }
    }
    entries
}

fn draw_sample(markup: &mut Markup, sample: &Sample, [x, y]: Point) {
    match *sample {
        Sample::Mark(mark) => markup.icon(mark, [x + 6, y]),
        Sample::Doorway => markup.path("link doorway", &format!("M{x} {y}h28")),
        Sample::OneWay => {
            markup.path("link", &format!("M{x} {y}h20"));
            arrowhead(markup, [x + 28, y], X, true);
        }
        Sample::Crossing => markup.path("link", &format!("M{x} {y}{}H{}m-14-10v20", hop(x + 14), x + 28)),
        Sample::Stub(text) => stub_tab(markup, [x, y - stub_size(text)[Y] / 2], text),
    }
}
