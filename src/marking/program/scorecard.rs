//! How each demand stands, and the lines that show it.

use super::demand::{Demand, TABLE};
use super::exchange::Exchange;
use crate::text::english::count;
use crate::text::{Line, Role, clipped};
use std::collections::BTreeMap;

const INDENT: &str = "    ";
const MOST_LINES_OF_A_REPLY: usize = 10;
const MOST_EARLIER_COMMANDS: usize = 30;
const WIDEST_LINE: usize = 200;

/// A later standing overrules an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// Not met, unless it is in some other place.
    Doubted,
    Met,
    Failed,
}

#[derive(Default)]
pub(crate) struct Scorecard(BTreeMap<Demand, (Standing, Vec<Line>)>);

impl Scorecard {
    pub fn is_all_met(&self) -> bool {
        self.0.values().all(|(standing, _)| *standing == Standing::Met)
    }

    pub fn lines(&self) -> Vec<Line> {
        let (mut lines, mut met) = (Vec::new(), 0);
        for (demand, words, need) in TABLE {
            let heading =
                |role, standing| Line::new(role, standing).then(": ").and(Role::Heading, words).hanging(2);
            match self.0.get(&demand) {
                Some((Standing::Met, evidence)) => {
                    met += 1;
                    lines.push(heading(Role::Good, "met"));
                    lines.extend_from_slice(evidence);
                }
                Some((_, evidence)) => {
                    lines.push(heading(Role::Error, "NOT MET"));
                    lines.extend_from_slice(evidence);
                }
                None => {
                    lines.push(heading(Role::Warning, "not tried"));
                    lines.extend(
                        self.is_all_met()
                            .then(|| indented(Role::Aside, &format!("It needs a world with {need}."))),
                    );
                }
            }
        }
        let untried = match TABLE.len() - self.0.len() {
            0 => String::new(),
            untried => format!(", {untried} not tried"),
        };
        let totals = format!("{} met, {} not met{untried}.", count(met, "demand"), self.0.len() - met);
        lines.extend([
            Line::default(),
            Line::new(if self.is_all_met() { Role::Good } else { Role::Error }, totals),
        ]);
        lines
    }

    pub(super) fn has_failed(&self, demand: Demand) -> bool {
        self.0.get(&demand).is_some_and(|(standing, _)| *standing == Standing::Failed)
    }

    /// It is shown by these lines of the exchange.
    pub(super) fn meet(
        &mut self,
        demand: Demand,
        exchange: &Exchange,
        lines: impl IntoIterator<Item = usize>,
    ) {
        self.note(demand, Standing::Met, || {
            let lines =
                lines.into_iter().take(MOST_LINES_OF_A_REPLY).map(|line| printed(&exchange.lines[line]));
            typed(exchange).into_iter().chain(lines).collect()
        });
    }

    /// It is shown by the play's last exchanges, from the one at `first`.
    pub(super) fn fail(&mut self, demand: Demand, why: &str, play: &[Exchange], first: usize) {
        self.note(demand, Standing::Failed, || evidence(why, play, first));
    }

    pub(super) fn doubt(&mut self, demand: Demand, why: &str, play: &[Exchange], first: usize) {
        self.note(demand, Standing::Doubted, || evidence(why, play, first));
    }

    fn note(&mut self, demand: Demand, standing: Standing, evidence: impl FnOnce() -> Vec<Line>) {
        if self.0.get(&demand).is_none_or(|(earlier, _)| standing > *earlier) {
            self.0.insert(demand, (standing, evidence()));
        }
    }
}

fn evidence(why: &str, play: &[Exchange], first: usize) -> Vec<Line> {
    let mut lines = vec![indented(Role::Plain, why)];
    let earlier = Vec::from_iter(play[..first].iter().filter_map(|exchange| exchange.command.as_deref()));
    match earlier.len().checked_sub(MOST_EARLIER_COMMANDS) {
        _ if earlier.is_empty() => {}
        Some(more @ 1..) => {
            let text = format!("After {}, and then: {}", count(more, "command"), earlier[more..].join(", "));
            lines.push(indented(Role::Aside, &text));
        }
        _ => lines.push(indented(Role::Aside, &format!("After: {}", earlier.join(", ")))),
    }
    for exchange in &play[first..] {
        lines.extend(typed(exchange));
        let (reply, half) = (&exchange.lines, MOST_LINES_OF_A_REPLY / 2);
        if reply.is_empty() {
            lines.push(indented(Role::Aside, "(nothing was printed)"));
        } else if reply.len() <= MOST_LINES_OF_A_REPLY + 1 {
            lines.extend(reply.iter().map(|line| printed(line)));
        } else {
            lines.extend(reply[..half].iter().map(|line| printed(line)));
            lines.push(indented(Role::Aside, &format!("({} more lines)", reply.len() - 2 * half)));
            lines.extend(reply[reply.len() - half..].iter().map(|line| printed(line)));
        }
    }
    lines
}

fn typed(exchange: &Exchange) -> Option<Line> {
    Some(indented(Role::Command, &format!("> {}", exchange.command.as_ref()?)))
}

fn printed(line: &str) -> Line {
    indented(Role::Aside, "| ").then(clipped(line, WIDEST_LINE)).hanging(INDENT.len() + 2)
}

fn indented(role: Role, text: &str) -> Line {
    Line::plain(INDENT).and(role, text).hanging(INDENT.len())
}
