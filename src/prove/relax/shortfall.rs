//! Why the relaxation cannot reach its goal.

use super::Relaxation;
use super::graph::{Label, Node, SOURCE};
use crate::lower::{Atom, PLAYER, Valuation};
use fixedbitset::FixedBitSet;

impl Relaxation {
    /// A chain of needs from the goal, none of which can be met from a state; `None` if the goal can be reached.
    /// If it could be reached `before`, the chain follows the plan that would have done so, to what has been lost.
    /// If it `looks_past` that, it goes on to why it cannot be had again.
    pub fn shortfall(
        &mut self,
        values: &Valuation,
        before: Option<&Valuation>,
        looks_past: impl Fn(Atom) -> bool,
    ) -> Option<Vec<Label>> {
        let earlier = before.map(|before| {
            self.explore(before, None, |_| true);
            (self.lacking.clone(), self.supporters.clone())
        });
        self.explore(values, None, |_| true);
        let (mut chain, mut is_visited) = (Vec::new(), FixedBitSet::with_capacity(self.size()));
        let mut next = Some(self.graph.goal).filter(|&goal| self.lacking[goal as usize] > 0);
        next?;
        while let Some(node) = next.map(|node| node as usize) {
            let label = self.graph.labels[node];
            chain.push(label);
            is_visited.insert(node);
            let inputs = self.graph.inputs.row(node).iter().copied();
            let open =
                inputs.filter(|&input| self.lacking[input as usize] > 0 && !is_visited[input as usize]);
            next = match &earlier {
                // What a rule wants says more than the room in which it is wanted.
                _ if label == Label::All => open.min_by_key(|&input| self.is_about_the_room(input)),
                Some((lacking, supporters)) if lacking[node] == 0 && supporters[node] != SOURCE => {
                    Some(supporters[node]).filter(|&input| !is_visited[input as usize])
                }
                Some((lacking, _))
                    if lacking[node] == 0 && !matches!(label, Label::Atom(atom) if looks_past(atom)) =>
                {
                    None
                }
                _ => open.min_by_key(|&input| self.wants(input)),
            };
        }
        Some(chain)
    }

    fn is_about_the_room(&self, node: Node) -> bool {
        matches!(self.graph.labels[node as usize], Label::Atom(atom) if atom.variable == PLAYER)
    }

    /// How far a way to something falls short: the unmet conditions of its operator, with the room counting double.
    fn wants(&self, mut node: Node) -> u32 {
        loop {
            let inputs = self.graph.inputs.row(node as usize).iter().copied();
            let mut unmet = inputs.filter(|&input| self.lacking[input as usize] > 0);
            match self.graph.labels[node as usize] {
                Label::Event(..) => node = unmet.next().unwrap_or(SOURCE),
                Label::All => return unmet.map(|input| 1 + u32::from(self.is_about_the_room(input))).sum(),
                _ => return 1 + u32::from(self.is_about_the_room(node)),
            }
        }
    }
}
