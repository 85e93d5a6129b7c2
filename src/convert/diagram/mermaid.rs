//! A diagram as a Mermaid flowchart.

use super::{Diagram, Edge, Look};
use crate::convert::loss::Losses;
use crate::text::printable;
use std::fmt::{self, Write};

/// Mermaid's own limits, which only the page that shows a diagram can raise.
const MOST_EDGES: usize = 500;
const MOST_TEXT: usize = 50_000;

pub(super) fn write(
    out: &mut String,
    Diagram { title, nodes, edges }: &Diagram,
    losses: &mut Losses,
) -> fmt::Result {
    if let Some(title) = title {
        // A JSON string is YAML too. Mermaid looks for its directives even there.
        let title = serde_json::Value::from(printable(title)).to_string();
        writeln!(out, "---\ntitle: {}\n---", title.replace('%', "\\u0025").replace('<', "\\u003c"))?;
    }
    writeln!(out, "flowchart TD")?;
    for node in nodes {
        let lines: Vec<_> = node.lines.iter().map(|line| escaped(line)).collect();
        writeln!(out, "  {}(\"{}\"):::{}", node.id(), lines.join("<br>"), class(node.look))?;
    }
    for Edge { ends: [from, to], label, back } in edges {
        let arrow = match (label, back) {
            (Some(label), Some(back)) => {
                let [there, here] = [to, from].map(|&end| nodes[end].key.1);
                format!("<-->|\"{} to {there}<br>{} to {here}\"|", escaped(label), escaped(back))
            }
            (Some(label), None) => format!("-->|\"{}\"|", escaped(label)),
            _ => "-->".into(),
        };
        writeln!(out, "  {} {arrow} {}", nodes[*from].id(), nodes[*to].id())?;
    }
    for look in Look::ALL.into_iter().filter(|&look| nodes.iter().any(|node| node.look == look)) {
        writeln!(out, "  classDef {} fill:{},stroke:#5f5a52,color:#2b2926", class(look), look.fill())?;
    }
    if edges.len() > MOST_EDGES || out.encode_utf16().count() > MOST_TEXT {
        losses.note(
            "the diagram is past Mermaid's usual limits; raise maxEdges and maxTextSize where it is shown",
        );
    }
    Ok(())
}

fn class(look: Look) -> String {
    format!("is{look:?}")
}

/// A label is Markdown within HTML within Mermaid, so only the mildest punctuation is left as it is.
fn escaped(text: &str) -> String {
    let letter = |c: char| match c {
        ',' | '.' | '\'' | '(' | ')' | '?' | '!' => c.into(),
        // Mermaid uses the last three to mark entities while it parses.
        _ if c.is_ascii_punctuation() || matches!(c, 'ﬂ' | '°' | '¶') => format!("#{};", c as u32),
        _ => String::from(c),
    };
    let escaped: String = printable(text).chars().map(letter).collect();
    // Mermaid takes any line that holds "direction TB" or the like for that statement, even within quotes.
    escaped.replace("direction", "#100;irection")
}
