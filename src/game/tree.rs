//! A balanced binary search tree (AVL): the heights of a node's two subtrees differ by at most one.
//! The classroom project asks for the inventory in a tree of our own, so `BTreeMap` is not used here.

use std::borrow::Borrow;
use std::cmp::Ordering;

#[derive(Clone, Debug)]
pub(crate) struct Tree<K, V> {
    root: Link<K, V>,
}

type Link<K, V> = Option<Box<Node<K, V>>>;

#[derive(Clone, Debug)]
struct Node<K, V> {
    key: K,
    value: V,
    height: u8,
    /// Indexed by [`LEFT`] and [`RIGHT`], so that each rotation is written once.
    children: [Link<K, V>; 2],
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

impl<K, V> Default for Tree<K, V> {
    fn default() -> Self {
        Self { root: None }
    }
}

impl<K: Ord, V> Tree<K, V> {
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        let mut node = self.root.as_ref()?;
        while let Some(side) = node.side_of(key) {
            node = node.children[side].as_ref()?;
        }
        Some(&node.value)
    }

    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        let mut node = self.root.as_mut()?;
        while let Some(side) = node.side_of(key) {
            node = node.children[side].as_mut()?;
        }
        Some(&mut node.value)
    }

    /// Replaces the value of a key that is there already.
    pub fn insert(&mut self, key: K, value: V) {
        insert(&mut self.root, key, value);
    }

    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        remove(&mut self.root, key)
    }

    /// The values, in the order of their keys.
    pub fn values(&self) -> impl Iterator<Item = &V> {
        let mut ancestors = Vec::new();
        let mut next = self.root.as_deref();
        std::iter::from_fn(move || {
            while let Some(node) = next {
                ancestors.push(node);
                next = node.children[LEFT].as_deref();
            }
            let node = ancestors.pop()?;
            next = node.children[RIGHT].as_deref();
            Some(&node.value)
        })
    }
}

impl<K, V> Node<K, V> {
    /// The side on which a key belongs, or `None` if it is this node's own.
    fn side_of<Q: Ord + ?Sized>(&self, key: &Q) -> Option<usize>
    where
        K: Borrow<Q>,
    {
        match key.cmp(self.key.borrow()) {
            Ordering::Less => Some(LEFT),
            Ordering::Equal => None,
            Ordering::Greater => Some(RIGHT),
        }
    }

    fn height_of(&self, side: usize) -> u8 {
        self.children[side].as_ref().map_or(0, |child| child.height)
    }

    fn measure(&mut self) {
        self.height = 1 + self.height_of(LEFT).max(self.height_of(RIGHT));
    }

    /// Lifts the child on one side into this node's place.
    fn rotate(self: &mut Box<Self>, side: usize) {
        let Some(mut child) = self.children[side].take() else { return };
        self.children[side] = child.children[1 - side].take();
        self.measure();
        std::mem::swap(self, &mut child);
        self.children[1 - side] = Some(child);
        self.measure();
    }

    fn rebalance(self: &mut Box<Self>) {
        self.measure();
        let Some(side) =
            [LEFT, RIGHT].into_iter().find(|&side| self.height_of(side) > self.height_of(1 - side) + 1)
        else {
            return;
        };
        // A child that leans inwards must be turned outwards first, or its weight only changes sides.
        if let Some(child) =
            self.children[side].as_mut().filter(|child| child.height_of(1 - side) > child.height_of(side))
        {
            child.rotate(1 - side);
        }
        self.rotate(side);
    }
}

// These recurse only as deep as the tree is high: under 30 for a million keys.

fn insert<K: Ord, V>(link: &mut Link<K, V>, key: K, value: V) {
    let Some(node) = link else {
        *link = Some(Box::new(Node { key, value, height: 1, children: [None, None] }));
        return;
    };
    match node.side_of(&key) {
        Some(side) => insert(&mut node.children[side], key, value),
        None => node.value = value,
    }
    node.rebalance();
}

fn remove<K: Borrow<Q>, V, Q: Ord + ?Sized>(link: &mut Link<K, V>, key: &Q) -> Option<V> {
    let node = link.as_mut()?;
    if let Some(side) = node.side_of(key) {
        let removed = remove(&mut node.children[side], key);
        node.rebalance();
        return removed;
    }
    let Node { value, children: [left, mut right], .. } = *link.take()?;
    *link = match take_least(&mut right) {
        Some(mut successor) => {
            successor.children = [left, right];
            successor.rebalance();
            Some(successor)
        }
        None => left,
    };
    Some(value)
}

fn take_least<K, V>(link: &mut Link<K, V>) -> Link<K, V> {
    let node = link.as_mut()?;
    if let Some(least) = take_least(&mut node.children[LEFT]) {
        node.rebalance();
        return Some(least);
    }
    let right = node.children[RIGHT].take();
    std::mem::replace(link, right)
}

#[cfg(test)]
mod tests {
    use super::{Link, Tree};
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    /// The real height, having checked the balance and the recorded height of every node.
    fn checked_height<K, V>(link: &Link<K, V>) -> u8 {
        let Some(node) = link else { return 0 };
        let [left, right] = node.children.each_ref().map(checked_height);
        assert!(left.abs_diff(right) <= 1);
        assert_eq!(node.height, 1 + left.max(right));
        node.height
    }

    #[test]
    fn behaves_like_a_sorted_list() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for keys in [3, 20, 300] {
            let mut tree = Tree::default();
            let mut list: Vec<(u32, u32)> = Vec::new();
            for value in 0..crate::testing::scaled(5000) as u32 {
                let key = random.random_range(0..keys);
                let place = list.binary_search_by_key(&key, |entry| entry.0);
                assert_eq!(tree.get(&key), place.ok().map(|index| &list[index]));
                let old = place.ok().map(|index| list.remove(index));
                if random.random_bool(0.55) {
                    tree.insert(key, (key, value));
                    list.insert(place.unwrap_or_else(|index| index), (key, value));
                } else {
                    assert_eq!(tree.remove(&key), old);
                }
                assert!(tree.values().eq(&list));
                checked_height(&tree.root);
            }
        }
    }

    #[test]
    fn stays_shallow_when_keys_come_in_order() {
        let mut tree = Tree::default();
        (0..100_000).for_each(|key| tree.insert(key, key));
        assert_eq!(checked_height(&tree.root), 17);
        assert!(tree.values().copied().eq(0..100_000));
    }
}
