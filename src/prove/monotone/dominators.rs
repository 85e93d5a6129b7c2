//! Lengauer and Tarjan's dominators, without recursion.
//! petgraph's own take quadratic time on a long corridor with shortcuts.

use crate::prove::table::Table;

const NONE: u32 = u32::MAX;

pub(super) struct Dominators {
    /// For each node, the last one before it that lies on every path from the root.
    immediate: Vec<u32>,
    /// The nodes that the root reaches, each after all that a depth-first walk found beyond it.
    pub postorder: Vec<u32>,
}

impl Dominators {
    pub fn new(nodes: usize, edges: Vec<(u32, u32)>, root: u32) -> Self {
        let predecessors = Table::new(nodes, edges.iter().map(|&(from, to)| (to, from)).collect());
        let walk = Walk::new(&Table::new(nodes, edges), nodes, root);

        // From here on, a node goes by its place in the walk.
        let count = walk.preorder.len();
        let places = || (0..count as u32).collect();
        let mut forest =
            Forest { ancestor: vec![NONE; count], least: places(), semi: places(), path: Vec::new() };
        let mut dominator = vec![0; count];
        let (mut first_in_bucket, mut next_in_bucket) = (vec![NONE; count], vec![NONE; count]);
        for place in (1..count).rev() {
            for &predecessor in predecessors.row(walk.preorder[place] as usize) {
                if walk.place_of[predecessor as usize] != NONE {
                    let least = forest.least_above(walk.place_of[predecessor as usize]);
                    forest.semi[place] = forest.semi[place].min(forest.semi[least as usize]);
                }
            }
            next_in_bucket[place] =
                std::mem::replace(&mut first_in_bucket[forest.semi[place] as usize], place as u32);
            let parent = walk.parent[place];
            forest.ancestor[place] = parent;
            let mut waiting = std::mem::replace(&mut first_in_bucket[parent as usize], NONE);
            while waiting != NONE {
                let least = forest.least_above(waiting);
                dominator[waiting as usize] =
                    if forest.semi[least as usize] < parent { least } else { parent };
                waiting = next_in_bucket[waiting as usize];
            }
        }
        let mut immediate = vec![NONE; nodes];
        for place in 1..count {
            if dominator[place] != forest.semi[place] {
                dominator[place] = dominator[dominator[place] as usize];
            }
            immediate[walk.preorder[place] as usize] = walk.preorder[dominator[place] as usize];
        }
        Self { immediate, postorder: walk.postorder }
    }

    /// Tells whether every path from the root to the second node passes the first. It is `false` where
    /// no path leads to the second, and a node that is reached dominates itself.
    pub fn relation(&self) -> impl Fn(u32, u32) -> bool + use<> {
        // Each node gets a range that begins with its own place, and holds the ranges of all that it dominates.
        let mut ranges = vec![0..0; self.immediate.len()];
        for &node in &self.postorder {
            ranges[node as usize].end += 1;
            self.of(node)
                .into_iter()
                .for_each(|above| ranges[above as usize].end += ranges[node as usize].end);
        }
        let mut next_free = vec![0u32; ranges.len()];
        for &node in self.postorder.iter().rev() {
            let size = ranges[node as usize].end;
            let start = self.of(node).map_or(0, |above| {
                next_free[above as usize] += size;
                next_free[above as usize] - size
            });
            (ranges[node as usize], next_free[node as usize]) = (start..start + size, start + 1);
        }
        move |above, node| {
            !ranges[node as usize].is_empty() && ranges[above as usize].contains(&ranges[node as usize].start)
        }
    }

    pub fn of(&self, node: u32) -> Option<u32> {
        Some(self.immediate[node as usize]).filter(|&dominator| dominator != NONE)
    }
}

struct Walk {
    preorder: Vec<u32>,
    postorder: Vec<u32>,
    place_of: Vec<u32>,
    /// By place.
    parent: Vec<u32>,
}

impl Walk {
    fn new(successors: &Table<u32>, nodes: usize, root: u32) -> Self {
        let mut walk = Self {
            preorder: vec![root],
            postorder: Vec::new(),
            place_of: vec![NONE; nodes],
            parent: vec![NONE],
        };
        walk.place_of[root as usize] = 0;
        let mut stack = vec![(root, 0u32)];
        while let Some((node, followed)) = stack.pop() {
            let Some(&next) = successors.row(node as usize).get(followed as usize) else {
                walk.postorder.push(node);
                continue;
            };
            stack.push((node, followed + 1));
            if walk.place_of[next as usize] == NONE {
                walk.place_of[next as usize] = walk.preorder.len() as u32;
                walk.preorder.push(next);
                walk.parent.push(walk.place_of[node as usize]);
                stack.push((next, 0));
            }
        }
        walk
    }
}

struct Forest {
    ancestor: Vec<u32>,
    least: Vec<u32>,
    semi: Vec<u32>,
    path: Vec<usize>,
}

impl Forest {
    /// The node with the least semidominator between this one and its root. Shortens the path.
    fn least_above(&mut self, place: u32) -> u32 {
        let mut node = place as usize;
        while self.ancestor[node] != NONE && self.ancestor[self.ancestor[node] as usize] != NONE {
            self.path.push(node);
            node = self.ancestor[node] as usize;
        }
        while let Some(node) = self.path.pop() {
            let ancestor = self.ancestor[node] as usize;
            if self.semi[self.least[ancestor] as usize] < self.semi[self.least[node] as usize] {
                self.least[node] = self.least[ancestor];
            }
            self.ancestor[node] = self.ancestor[ancestor];
        }
        self.least[place as usize]
    }
}

#[test]
fn agrees_with_petgraph_on_random_graphs() {
    use rand::{RngExt, SeedableRng};
    let mut random = rand::rngs::ChaCha8Rng::seed_from_u64(2);
    for nodes in (1..40).cycle().take(crate::testing::scaled(1000) as usize) {
        let mut edges: Vec<(u32, u32)> =
            (0..nodes * 2).map(|_| (random.random_range(0..nodes), random.random_range(0..nodes))).collect();
        edges.push((nodes - 1, 0));
        let graph = petgraph::graph::DiGraph::<(), ()>::from_edges(&edges);
        let expected = petgraph::algo::dominators::simple_fast(&graph, 0.into());
        let found = Dominators::new(nodes as usize, edges, 0);
        let dominates = found.relation();
        for node in 0..nodes {
            let mut above = Vec::from_iter(expected.dominators(node.into()).into_iter().flatten());
            above.sort();
            assert_eq!(
                Vec::from_iter((0..nodes).filter(|&other| dominates(other, node)).map(Into::into))
                    as Vec<petgraph::graph::NodeIndex>,
                above
            );
            assert_eq!(
                found.of(node),
                expected.immediate_dominator(node.into()).map(|node| node.index() as u32)
            );
        }
    }
}
