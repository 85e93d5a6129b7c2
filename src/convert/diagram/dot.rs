//! A diagram in Graphviz's language.

use super::{Diagram, Edge, Node};
use crate::text::printable;
use std::fmt::{self, Write};

/// Past this many boxes, leading the lines round them takes Graphviz too long.
const MOST_ROUTED: usize = 150;

pub(super) fn write(out: &mut String, Diagram { title, nodes, edges }: &Diagram) -> fmt::Result {
    writeln!(out, "digraph wend {{")?;
    if let Some(title) = title {
        writeln!(out, "  graph [label={}, labelloc=t, fontname=Helvetica, fontsize=18]", quoted([title]))?;
    }
    if nodes.iter().any(|node| node.cell.is_some()) {
        writeln!(
            out,
            "  // The rooms are pinned to the map's grid. Without this line, dot arranges them itself."
        )?;
        writeln!(out, "  graph [layout=neato, splines={}]", nodes.len() <= MOST_ROUTED)?;
    }
    writeln!(out, "  node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=11]")?;
    writeln!(
        out,
        "  edge [fontname=Helvetica, fontsize=9, color=\"#5f5a52\", labeldistance=2.2, labelangle=-25]"
    )?;
    // In inches.
    let tallest = nodes.iter().map(|node| node.rows().len()).max().unwrap_or(0);
    let pitch = [3.0, 0.9 + 0.17 * tallest as f64];
    for node @ Node { tooltip, look, cell, .. } in nodes {
        write!(out, "  {} [label={}, fillcolor=\"{}\"", node.id(), quoted(&node.rows()), look.fill())?;
        if let Some([column, row]) = cell {
            write!(out, ", pos=\"{:.2},{:.2}!\"", *column as f64 * pitch[0], 0.0 - *row as f64 * pitch[1])?;
        }
        if !tooltip.is_empty() {
            // Graphviz reads the backslashes of a tooltip twice.
            let tooltip = Vec::from_iter(tooltip.iter().map(|line| line.replace('\\', "\\\\")));
            write!(out, ", tooltip={}", quoted(&tooltip))?;
        }
        writeln!(out, "]")?;
    }
    for Edge { ends: [from, to], label, back } in edges {
        write!(out, "  {} -> {}", nodes[*from].id(), nodes[*to].id())?;
        match (label, back) {
            (Some(label), Some(back)) => {
                writeln!(out, " [taillabel={}, headlabel={}, dir=none]", quoted([label]), quoted([back]))
            }
            (Some(label), None) => writeln!(out, " [taillabel={}]", quoted([label])),
            _ => writeln!(out),
        }?;
    }
    writeln!(out, "}}")
}

/// Graphviz reads entities in any string, and fails on one that is too long in a single piece.
fn quoted<'a>(lines: impl IntoIterator<Item = &'a String>) -> String {
    const MOST_IN_A_PIECE: usize = 2000;
    let mut quoted = String::from('"');
    let lines: Vec<_> = lines.into_iter().map(|line| printable(line)).collect();
    for (count, c) in (1..).zip(lines.join("\n").chars()) {
        match c {
            '\n' => quoted += "\\n",
            '"' | '\\' => quoted.extend(['\\', c]),
            '&' => quoted += "&amp;",
            '\u{fffe}' | '\u{ffff}' => quoted.push(char::REPLACEMENT_CHARACTER),
            _ => quoted.push(c),
        }
        if count % MOST_IN_A_PIECE == 0 {
            quoted += "\" + \"";
        }
    }
    quoted + "\""
}
