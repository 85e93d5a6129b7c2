//! Refuses XML that the parser cannot bear. It recurses over elements, and compares every pair of
//! attributes, and every pair of the namespaces that enclosing elements declare.

const MOST_LEVELS: usize = 32;
/// Of an element and those that enclose it, together.
const MOST_ATTRIBUTES: usize = 100;

/// The offset of the first element that is past a limit, and what to say of it.
pub(super) fn first_excess(text: &str) -> Option<(usize, String)> {
    let mut offset = 0;
    // For each open element, the attributes so far.
    let mut open = Vec::new();
    loop {
        offset += text[offset..].find('<')?;
        let rest = &text[offset..];
        let aside = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")]
            .into_iter()
            .find(|(opening, _)| rest.starts_with(opening));
        if let Some((opening, closing)) = aside {
            offset += opening.len() + rest[opening.len()..].find(closing)?;
            continue;
        }
        let (tag, own_attributes) = tag(rest);
        let attributes = own_attributes + open.last().unwrap_or(&0);
        if tag.starts_with("</") {
            open.pop();
        } else if !tag.ends_with('/') {
            open.push(attributes);
        }
        if open.len() > MOST_LEVELS {
            return Some((offset, format!("this is nested more than {MOST_LEVELS} deep")));
        } else if attributes > MOST_ATTRIBUTES {
            return Some((offset, format!("this has more than {MOST_ATTRIBUTES} attributes")));
        }
        offset += tag.len();
    }
}

/// Up to the `>` that stands in no quotes, and how many attributes that holds. A tag with a stray
/// quote ends at the next one, and is left for the parser to explain.
fn tag(rest: &str) -> (&str, usize) {
    let (mut quote, mut attributes) = (None, 0);
    let end = rest.bytes().skip(1).position(|byte| {
        match quote {
            Some(open) if byte == open => (quote, attributes) = (None, attributes + 1),
            None if matches!(byte, b'"' | b'\'') => quote = Some(byte),
            _ => {}
        }
        byte == b'<' || (quote.is_none() && byte == b'>')
    });
    (&rest[..end.map_or(rest.len(), |end| end + 1)], attributes)
}
