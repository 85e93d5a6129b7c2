//! The map as a picture. Its type is monospaced, so that text can be measured without a font.

mod legend;
mod markup;

use super::Chart;
use super::label::{cut, wrap};
use super::layout::{Cell, Link, Stub, X, Y, bearing};
use super::mark::Mark;
use super::scene::Place;
use crate::text::english::{split_article, without_full_stop};
use crate::text::printable;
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
const LEAST_GAP: usize = 36;
const LEAST_WIDTH: usize = 440;

struct Picture<'a> {
    chart: &'a Chart<'a>,
    markup: Markup,
    origin: Point,
    box_size: Point,
    gap: Point,
}

pub(super) fn draw(chart: &Chart) -> String {
    let Chart { scene, layout } = chart;
    let mut picture = Picture::new(chart);
    let crossings = layout.crossings();
    layout.links.iter().for_each(|link| picture.link(link, &crossings));
    layout.stubs.chunk_by(|one, other| one.from == other.from).for_each(|stubs| picture.stubs(stubs));
    (0..scene.places.len()).for_each(|place| picture.room(place));

    let end = picture.corner(layout.size);
    let width = LEAST_WIDTH.max(end[X] - picture.gap[X] + picture.origin[X]);
    let mut body = picture.markup;
    if let Some(title) = scene.title {
        body.text(
            "heading",
            [MARGIN, MARGIN + 6],
            &cut(&printable(title), (width - 2 * MARGIN) / HEADING_LETTER),
        );
    }
    let height = legend::draw(&mut body, chart, end[Y] + PADDING, width) + MARGIN;

    let mut document = Markup::default();
    document.raw(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    ));
    document.title([scene.title.unwrap_or("Map")]);
    document.raw(concat!("<style>\n", include_str!("style.css"), "</style>"));
    document.raw(concat!("<defs>\n", include_str!("icons.svg"), "</defs>"));
    document.raw(r##"<rect width="100%" height="100%" fill="#fff"/>"##);
    document.raw(body.0 + "</svg>");
    document.0
}

impl<'a> Picture<'a> {
    /// Every box is as tall as the fullest, and every gap holds two of the largest stubs.
    fn new(chart: &'a Chart) -> Self {
        let Chart { scene, layout } = chart;
        let rows = scene.places.iter().map(|place| label_rows(place).len() + content_rows(place).count());
        let box_size = [BOX_WIDTH, (rows.max().unwrap_or(1) + 1) * LINE + 2 * PADDING];
        let mut reach = [0, 0];
        for stubs in layout.stubs.chunk_by(|one, other| one.from == other.from) {
            let listed = stubs.iter().filter(|stub| bearing(stub.direction).is_none()).count();
            for stub in stubs {
                let axis = bearing(stub.direction).map_or(Y, |(axis, _)| axis);
                let stacked = if axis == Y { listed.max(1) } else { 1 };
                reach[axis] = reach[axis].max(stub_size(&stub.text)[axis] * stacked);
            }
        }
        let heading = if scene.title.is_some() { 2 * LINE } else { 0 };
        let origin = [MARGIN + reach[X], MARGIN + heading + reach[Y]];
        let gap = reach.map(|reach| LEAST_GAP.max(2 * reach + 12));
        Self { chart, markup: Markup::default(), origin, box_size, gap }
    }

    fn corner(&self, cell: Cell) -> Point {
        [X, Y].map(|axis| self.origin[axis] + cell[axis] * (self.box_size[axis] + self.gap[axis]))
    }

    fn centre(&self, cell: Cell) -> Point {
        [X, Y].map(|axis| self.corner(cell)[axis] + self.box_size[axis] / 2)
    }

    /// The middle of one side of a place's box.
    fn door(&self, place: usize, axis: usize, is_forward: bool) -> Point {
        let cell = self.chart.layout.cells[place];
        let mut door = self.centre(cell);
        door[axis] = self.corner(cell)[axis] + if is_forward { self.box_size[axis] } else { 0 };
        door
    }

    fn room(&mut self, index: usize) {
        let (place, cell) = (&self.chart.scene.places[index], self.chart.layout.cells[index]);
        let ([left, top], [centre, middle]) = (self.corner(cell), self.centre(cell));
        let markup = &mut self.markup;
        markup.raw("<g>");
        markup.title(std::iter::once(place.description).chain(place.contents.iter().map(|thing| thing.1)));
        let class = match place.standings[..] {
            [Mark::Here, ..] => "box here",
            [Mark::Unreachable] => "box unreachable",
            _ => "box",
        };
        markup.rectangle(class, [left, top], self.box_size);
        markup.text("tag", [left + PADDING, top + 12], &self.chart.layout.tags[index]);
        for (index, &mark) in place.standings.iter().enumerate() {
            markup.icon(mark, [left + BOX_WIDTH - 13 - index * LINE, top + 12]);
        }
        let (labels, contents) = (label_rows(place), Vec::from_iter(content_rows(place)));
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

    fn link(&mut self, &Link { axis, ends, arrow_at }: &Link, crossings: &[Cell]) {
        let doors = [self.door(ends[0], axis, true), self.door(ends[1], axis, false)];
        let [first, second] = ends.map(|end| self.chart.layout.cells[end]);
        let is_hopped =
            |cell: &&Cell| axis == X && cell[Y] == first[Y] && (first[X]..second[X]).contains(&cell[X]);
        let mut hops: Vec<_> = crossings.iter().filter(is_hopped).map(|&cell| self.centre(cell)[X]).collect();
        hops.sort_unstable();
        let hops: String = hops.into_iter().map(hop).collect();
        // A line that ran all the way would blunt its arrowhead.
        let mut line = doors;
        if let Some(head) = arrow_at {
            let is_forward = head == ends[1];
            if is_forward {
                line[1][axis] -= PADDING
            } else {
                line[0][axis] += PADDING
            }
            arrowhead(&mut self.markup, doors[usize::from(is_forward)], axis, is_forward);
        }
        let [[x, y], [end_x, end_y]] = line;
        self.markup.path("link", &format!("M{x} {y}{hops}L{end_x} {end_y}"));
    }

    /// The stubs of one place. Those with no side of their own are listed under its box.
    fn stubs(&mut self, stubs: &[Stub]) {
        let mut below = self.corner(self.chart.layout.cells[stubs[0].from]);
        below[Y] += self.box_size[Y];
        for stub in stubs {
            let size = stub_size(&stub.text);
            let Some((axis, is_forward)) = bearing(stub.direction) else {
                stub_tab(&mut self.markup, below, &stub.text);
                below[Y] += size[Y];
                continue;
            };
            let mut corner = self.door(stub.from, axis, is_forward);
            corner[1 - axis] -= size[1 - axis] / 2;
            corner[axis] -= if is_forward { 0 } else { size[axis] };
            stub_tab(&mut self.markup, corner, &stub.text);
        }
    }
}

fn label_rows(place: &Place) -> Vec<String> {
    wrap(&place.label, (BOX_WIDTH - 2 * PADDING) / LABEL_LETTER, 2)
}

/// A row for each kind of thing in the room: the first one's name, and how many more there are.
fn content_rows(place: &Place) -> impl Iterator<Item = (Mark, String)> {
    Mark::CONTENTS.into_iter().filter_map(|mark| {
        let mut names = place.names(mark);
        let name = without_full_stop(names.next()?);
        let name = printable(split_article(name).map_or(name, |(_, noun)| noun));
        let more = match names.count() {
            0 => String::new(),
            more => format!(" +{more}"),
        };
        Some((mark, cut(&name, (BOX_WIDTH - PADDING) / LETTER - 2 - more.len()) + &more))
    })
}

fn stub_size(text: &str) -> Point {
    [text.width() * LETTER + 10, LINE + 3]
}

fn stub_tab(markup: &mut Markup, corner: Point, text: &str) {
    let size = stub_size(text);
    markup.rectangle("stub", corner, size);
    markup.text("stub-text", [X, Y].map(|axis| corner[axis] + size[axis] / 2), text);
}

/// The steps of an eastward path up to and over an upright link at `x`.
fn hop(x: usize) -> String {
    format!("H{}a7 7 0 0 1 14 0", x - 7)
}

fn arrowhead(markup: &mut Markup, [x, y]: Point, axis: usize, is_forward: bool) {
    let back = if is_forward { -13 } else { 13 };
    let barbs = if axis == X { format!("l{back} -6v12") } else { format!("l-6 {back}h12") };
    markup.path("head", &format!("M{x} {y}{barbs}z"));
}
