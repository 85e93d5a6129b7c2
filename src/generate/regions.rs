//! Cuts a maze into regions, each but the first behind a lock of its own.

use super::maze::{Maze, START};
use std::cmp::Reverse;

pub(super) struct Region {
    /// The gate comes first: the room that holds the lock, and the only way in.
    pub rooms: Vec<usize>,
    /// The region from which the gate is entered. The first region is its own parent.
    pub parent: usize,
}

/// In an order in which a player can open them: side branches first, and the longest way last.
pub(super) fn divide(maze: &Maze, locks: usize) -> Vec<Region> {
    let is_gate = choose_gates(maze, locks);
    let mut regions = vec![Region { rooms: Vec::new(), parent: 0 }];
    let branches = branches(maze);
    let mut waiting = vec![(START, 0)];
    while let Some((room, mut region)) = waiting.pop() {
        if is_gate[room] {
            regions.push(Region { rooms: Vec::new(), parent: region });
            region = regions.len() - 1;
        }
        regions[region].rooms.push(room);
        waiting.extend(branches[room].iter().map(|&child| (child, region)));
    }
    regions
}

/// Works inward from the leaves, and cuts off each branch that has grown to its share of what is left.
fn choose_gates(maze: &Maze, locks: usize) -> Vec<bool> {
    let size = maze.rooms.len();
    let (mut is_gate, mut uncut) = (vec![false; size], vec![1; size]);
    let (mut rooms_left, mut locks_left) = (size, locks);
    for room in (1..size).rev() {
        let has_its_share = uncut[room] >= rooms_left / (locks_left + 1);
        // Rooms 1 to `room` are still to come. If they are only just enough, each must be a gate.
        let is_last_chance = room == locks_left;
        if locks_left > 0 && (has_its_share || is_last_chance) {
            is_gate[room] = true;
            rooms_left -= uncut[room];
            locks_left -= 1;
        } else {
            uncut[maze.rooms[room].parent] += uncut[room];
        }
    }
    is_gate
}

/// The children of each room, the one with the most rooms behind it first.
fn branches(maze: &Maze) -> Vec<Vec<usize>> {
    let size = maze.rooms.len();
    let (mut branches, mut behind) = (vec![Vec::new(); size], vec![1_usize; size]);
    for room in (1..size).rev() {
        let parent = maze.rooms[room].parent;
        behind[parent] += behind[room];
        branches[parent].push(room);
    }
    for children in &mut branches {
        children.sort_by_key(|&child| Reverse(behind[child]));
    }
    branches
}
