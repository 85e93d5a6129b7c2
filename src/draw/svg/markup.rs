//! SVG elements as text. Everything that an author wrote comes through [`xml_text`].

use crate::draw::mark::Mark;
use crate::text::xml_text;

/// In pixels, from the top left.
pub(super) type Point = [usize; 2];

#[derive(Default)]
pub(super) struct Markup(pub String);

impl Markup {
    /// For markup of our own only.
    pub fn raw(&mut self, markup: impl AsRef<str>) {
        self.0 += markup.as_ref();
        self.0.push('\n');
    }

    /// `y` is the middle of the letters. Renderers disagree on `dominant-baseline`, so it is not used.
    pub fn text(&mut self, class: &str, [x, y]: Point, text: &str) {
        self.raw(format!(r#"<text class="{class}" x="{x}" y="{}">{}</text>"#, y + 4, xml_text(text)));
    }

    /// The tooltip of the enclosing element.
    pub fn title<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>) {
        let lines: Vec<_> = lines.into_iter().map(xml_text).collect();
        self.raw(format!("<title>{}</title>", lines.join("\n")));
    }

    pub fn rectangle(&mut self, class: &str, [x, y]: Point, [width, height]: Point) {
        self.raw(format!(
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="6"/>"#
        ));
    }

    pub fn path(&mut self, class: &str, steps: &str) {
        self.raw(format!(r#"<path class="{class}" d="{steps}"/>"#));
    }

    pub fn icon(&mut self, mark: Mark, [x, y]: Point) {
        self.raw(format!(r##"<use xlink:href="#{mark:?}" x="{x}" y="{y}"/>"##));
    }
}
