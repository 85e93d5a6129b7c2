//! The map as a picture. Its type is monospaced, so that text can be measured without a font.

mod exits;
mod legend;
mod markup;

use super::Chart;
use super::fit::{cut, wrap};
use super::layout::{Cell, Slot, X, Y};
use super::mark::Mark;
use super::scene::Place;
use crate::text::english::{split_article, without_full_stop};
use crate::text::printable;
use exits::stub_size;
use markup::{Markup, Point};
use unicode_width::UnicodeWidthStr;

/// The widths of a column of small type, of a label and of the heading, rounded up.
const LETTER: usize = 7;
const LABEL_LETTER: usize = 8;
const HEADING_LETTER: usize = 11;
const LINE: usize = 15;
const MARGIN: usize = 24;
const PADDING: usize = 8;
const BOX_WIDTH: usize = 168;
/// How many fit in a box beside an icon.
const ROW_LETTERS: usize = (BOX_WIDTH - PADDING) / LETTER - 2;
const LEAST_GAP: usize = 36;
/// Holds the caption of a doorway.
const DOORWAY_GAP: usize = 52;
/// Above each floor's plan.
const TITLE_HEIGHT: usize = 36;
const LEAST_WIDTH: usize = 440;

const STYLES: [&str; 2] = [include_str!("style.css"), include_str!("extras.css")];
const ICONS: [&str; 2] = [include_str!("icons.svg"), include_str!("extras.svg")];

struct Picture<'a> {
    chart: &'a Chart<'a>,
    markup: Markup,
    origin: Point,
    box_size: Point,
    gap: Point,
    /// How far stubs stand out from their boxes.
    reach: Point,
}

pub(super) fn draw(chart: &Chart) -> String {
    let Chart { scene, layout } = chart;
    let mut picture = Picture::new(chart);
    let crossings = layout.crossings();
    layout.links.iter().for_each(|link| picture.link(link, &crossings));
    layout.diagonals.iter().for_each(|diagonal| picture.diagonal(diagonal));
    layout.stubs.iter().for_each(|stub| picture.stub(stub));
    (0..scene.places.len()).for_each(|place| picture.room(place));
    picture.locks();

    let end = picture.corner(layout.size);
    let width = LEAST_WIDTH.max(end[X] - picture.gap[X] + picture.origin[X]);
    picture.floor_titles(width);
    let mut body = picture.markup;
    if let Some(title) = scene.title {
        body.text(
            "heading",
            [MARGIN, MARGIN + 6],
            &cut(&printable(title), (width - 2 * MARGIN) / HEADING_LETTER),
        );
    }
    let height = legend::draw(&mut body, chart, end[Y] + PADDING, width) + MARGIN;

    // A picture of a classic world is spared the definitions that only extras need.
    let has_extras = Mark::all()
        .any(|mark| mark.is_extra() && scene.places.iter().any(|place| place.has(mark)))
        || layout.links.iter().any(|link| link.is_doorway())
        || layout.floors.len() > 1;
    let definitions = |parts: [&str; 2]| parts[..=usize::from(has_extras)].concat();
    let mut document = Markup::default();
    document.raw(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    ));
    document.title([scene.title.unwrap_or("Map")]);
    document.raw(format!("<style>\n{}</style>", definitions(STYLES)));
    document.raw(format!("<defs>\n{}</defs>", definitions(ICONS)));
    document.raw(r##"<rect width="100%" height="100%" fill="#fff"/>"##);
    document.raw(body.0 + "</svg>");
    document.0
}

impl<'a> Picture<'a> {
    /// Every box is as tall as the fullest, and every gap holds two of the largest stubs.
    fn new(chart: &'a Chart) -> Self {
        let Chart { scene, layout } = chart;
        let rows = (0..scene.places.len())
            .map(|place| label_rows(&scene.places[place]).len() + rows_within(chart, place).len());
        let box_size = [BOX_WIDTH, (rows.max().unwrap_or(1) + 1) * LINE + 2 * PADDING];
        let mut reach = [0, 0];
        for stub in &layout.stubs {
            let (axis, stacked) = match stub.slot {
                Slot::Side(axis, _) => (axis, 1),
                Slot::Corner { rank, .. } => (Y, rank + 1),
                Slot::Stairs(_) => continue,
            };
            reach[axis] = reach[axis].max(stub_size(&stub.text)[axis] * stacked);
        }
        let heading = if scene.title.is_some() { 2 * LINE } else { 0 };
        let origin = [MARGIN + reach[X], MARGIN + heading + reach[Y]];
        let gap = [X, Y].map(|axis| {
            let has_doorway = layout.links.iter().any(|link| link.is_doorway() && link.axis == axis);
            (2 * reach[axis] + 12).max(if has_doorway { DOORWAY_GAP } else { LEAST_GAP })
        });
        Self { chart, markup: Markup::default(), origin, box_size, gap, reach }
    }

    fn corner(&self, cell: Cell) -> Point {
        let [x, y] =
            [X, Y].map(|axis| self.origin[axis] + cell[axis] * (self.box_size[axis] + self.gap[axis]));
        let floors = &self.chart.layout.floors;
        let titles =
            if floors.len() > 1 { floors.partition_point(|floor| floor.area[Y].start <= cell[Y]) } else { 0 };
        [x, y + titles * TITLE_HEIGHT]
    }

    fn floor_titles(&mut self, width: usize) {
        for floor in &self.chart.layout.floors {
            let Some(title) = self.chart.floor_title(floor) else { continue };
            let y = self.corner([0, floor.area[Y].start])[Y] - self.reach[Y] - TITLE_HEIGHT / 2;
            self.markup.text("floor", [MARGIN, y], &title);
            let start = MARGIN + (title.width() + 2) * LABEL_LETTER;
            self.markup.path("rule", &format!("M{start} {y}H{}", width - MARGIN));
        }
    }

    fn centre(&self, cell: Cell) -> Point {
        [X, Y].map(|axis| self.corner(cell)[axis] + self.box_size[axis] / 2)
    }

    fn room(&mut self, index: usize) {
        let (place, cell) = (&self.chart.scene.places[index], self.chart.layout.cells[index]);
        let ([left, top], [centre, middle]) = (self.corner(cell), self.centre(cell));
        let contents = rows_within(self.chart, index);
        let markup = &mut self.markup;
        markup.raw("<g>");
        let names = place.contents.iter().map(|thing| &*thing.1).filter(|name| !name.is_empty());
        let notes = Vec::from_iter(place.notes.iter().map(|(topic, words)| format!("{topic} {words}")));
        markup.title([place.description].into_iter().chain(names).chain(notes.iter().map(String::as_str)));
        let class = match place.standings[..] {
            [Mark::Here, ..] => "box here",
            [Mark::Unreachable] => "box unreachable",
            _ if place.has(Mark::Dark) => "box dark",
            _ => "box",
        };
        markup.rectangle(class, [left, top], self.box_size);
        markup.text("tag", [left + PADDING, top + 12], &self.chart.layout.tags[index]);
        for (index, &mark) in place.standings.iter().enumerate() {
            markup.icon(mark, [left + BOX_WIDTH - 13 - index * LINE, top + 12]);
        }
        let labels = label_rows(place);
        let mut y = middle + 12 - (labels.len() + contents.len()) * LINE / 2;
        for label in labels {
            markup.text("label", [centre, y], &label);
            y += LINE;
        }
        for (mark, text) in contents {
            let start = centre - (text.width() + 2) * LETTER / 2;
            markup.icon(mark, [start + 6, y + 2]);
            markup.text("thing", [start + 2 * LETTER + 2, y + 2], &text);
            y += LINE;
        }
        markup.raw("</g>");
    }
}

fn label_rows(place: &Place) -> Vec<String> {
    wrap(&place.label, (BOX_WIDTH - 2 * PADDING) / LABEL_LETTER, 2)
}

/// What is written under a place's label: its contents, and where its stairs lead.
fn rows_within(Chart { scene, layout }: &Chart, place: usize) -> Vec<(Mark, String)> {
    let stairs = layout.stubs.iter().filter(|stub| stub.from == place).filter_map(|stub| {
        let Slot::Stairs(mark) = stub.slot else { return None };
        let tag = stub.text.trim_start_matches(mark.sign());
        let name = stub.target.place().map_or("", |to| &scene.places[to].label);
        Some((mark, cut(format!("{tag} {name}").trim(), ROW_LETTERS)))
    });
    content_rows(&scene.places[place]).chain(stairs).collect()
}

/// A row for each kind of thing in the room: the first one's name, and how many more there are.
fn content_rows(place: &Place) -> impl Iterator<Item = (Mark, String)> {
    Mark::CONTENTS.into_iter().filter_map(|mark| {
        let mut names = place.names(mark);
        let name = without_full_stop(names.next()?);
        let name = printable(split_article(name).map_or(name, |(_, noun)| noun));
        let name = match place.notes.first() {
            Some(("dark", when)) if mark == Mark::Dark => when.into(),
            _ if mark == Mark::Dark && place.number.is_some() => format!("needs {name}").into(),
            _ => name,
        };
        let more = match names.count() {
            0 => String::new(),
            more => format!(" +{more}"),
        };
        Some((mark, cut(&name, ROW_LETTERS - more.len()) + &more))
    })
}
