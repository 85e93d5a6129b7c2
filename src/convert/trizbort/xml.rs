//! A map's XML, read as loosely as Trizbort itself reads it.

use super::limits::first_excess;
use crate::interchange::ReadError;
use roxmltree::{Document, Node};

pub(super) fn parse(text: &str) -> Result<Document<'_>, ReadError> {
    const RIGHT_FILE: &str = "check that this is the file that Trizbort saved";
    if text.trim().is_empty() {
        return Err(ReadError::new(text, 0, "the map is empty", "a world needs a room to start in"));
    }
    if let Some((offset, excess)) = first_excess(text) {
        return Err(ReadError::new(text, offset, excess, RIGHT_FILE));
    }
    let xml = Document::parse(text).map_err(|error| {
        use roxmltree::Error::{DtdDetected, UnclosedRootNode, UnexpectedEndOfStream};
        let line_start = text.split_inclusive('\n').take(error.pos().row as usize - 1).map(str::len).sum();
        let (offset, cause, help) = match error {
            DtdDetected => (
                text.find("<!DOCTYPE").unwrap_or(0),
                "it has a DOCTYPE".into(),
                "remove it: wend expands no entities",
            ),
            UnclosedRootNode | UnexpectedEndOfStream => {
                (text.len(), "it ends before it is complete".into(), RIGHT_FILE)
            }
            _ => (line_start, error.to_string().replace(&format!(" at {}", error.pos()), ""), RIGHT_FILE),
        };
        ReadError::new(text, offset, format!("the XML cannot be read: {cause}"), help)
    })?;
    match xml.root_element() {
        root if root.tag_name().name() == "trizbort" => Ok(xml),
        root => Err(ReadError::new(text, root.range().start, "this XML is not a Trizbort map", RIGHT_FILE)),
    }
}

/// Trizbort matches the names of attributes in any case. One that is absent is empty.
pub(super) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    let found = node.attributes().find(|attribute| attribute.name().eq_ignore_ascii_case(name));
    found.map_or("", |attribute| attribute.value().trim())
}

pub(super) fn is_set(node: Node, name: &str) -> bool {
    ["yes", "true"].iter().any(|word| attribute(node, name).eq_ignore_ascii_case(word))
}

pub(super) fn children<'a, 'i>(node: Node<'a, 'i>, name: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |child| child.tag_name().name() == name)
}

/// All of an element's text, which a comment may split.
pub(super) fn text_of(node: Node) -> String {
    node.children().filter(Node::is_text).filter_map(|child| child.text()).collect()
}
