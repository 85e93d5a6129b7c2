//! The unique table: every node of the diagrams, each stored once.
//!
//! It chains through the nodes themselves. Most of a search's time goes in waiting for memory here, and a library's
//! table, which has to look at each node again whenever it grows, was half as fast.

use super::bdd::Bdd;

/// Tests one bit. Bits further down have higher numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node {
    pub bit: u32,
    /// Where it is clear, and where it is set.
    pub children: [Bdd; 2],
}

pub(super) struct Nodes {
    /// Each with the next in its bucket.
    all: Vec<(Node, Bdd)>,
    buckets: Vec<Bdd>,
}

const LEAF: u32 = u32::MAX;
/// The leaves are in no bucket, so one of them can stand for the end of a chain.
const END: Bdd = Bdd::FALSE;

impl Nodes {
    pub fn new() -> Self {
        let leaves = [Bdd::FALSE, Bdd::TRUE].map(|leaf| (Node { bit: LEAF, children: [leaf; 2] }, END));
        Self { all: leaves.into(), buckets: vec![END; 1 << 10] }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn get(&self, set: Bdd) -> Node {
        self.all[set.0 as usize].0
    }

    /// Also returns whether it is new.
    pub fn find_or_add(&mut self, node: Node) -> (Bdd, bool) {
        let bucket = self.bucket(node);
        // A chain runs from the newest to the oldest, and no node is older than its children.
        let (mut link, newest_child) = (self.buckets[bucket], node.children[0].max(node.children[1]));
        while link > newest_child {
            let (other, next) = self.all[link.0 as usize];
            if other == node {
                return (link, false);
            }
            link = next;
        }
        let added = Bdd(self.all.len() as u32);
        self.all.push((node, std::mem::replace(&mut self.buckets[bucket], added)));
        if self.all.len() > self.buckets.len() {
            self.rehash();
        }
        (added, true)
    }

    fn rehash(&mut self) {
        self.buckets = vec![END; 4 * self.buckets.len()];
        for index in 2..self.all.len() {
            let bucket = self.bucket(self.all[index].0);
            self.all[index].1 = std::mem::replace(&mut self.buckets[bucket], Bdd(index as u32));
        }
    }

    fn bucket(&self, Node { bit, children: [low, high] }: Node) -> usize {
        mix(bit, low, high) as usize & (self.buckets.len() - 1)
    }
}

/// A library's hash may differ between machines, and with it the work counted.
pub(super) fn mix(label: u32, one: Bdd, other: Bdd) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = ((u64::from(one.0) << 32 | u64::from(other.0)) ^ u64::from(label).wrapping_mul(ODD))
        .wrapping_mul(ODD);
    product ^ product >> 32
}
