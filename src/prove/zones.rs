//! Merges the rooms between which a player can walk freely into zones.

use super::Exit;
use super::table::Table;
use crate::world::{Passage, RoomId, World, id};
use fixedbitset::FixedBitSet;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use petgraph::unionfind::UnionFind;

id!(pub(super) Zone);

pub(super) type Edge = (Zone, Zone, Option<Exit>);

pub(super) struct Zones {
    pub zone_of: Vec<Zone>,
    /// One room of each zone.
    pub rooms: Vec<RoomId>,
    /// One unlocked exit for each pair of zones that has any, sorted.
    pub edges: Vec<Edge>,
    /// Every locked exit between two zones.
    pub locked: Vec<Edge>,
    /// How many zones exits lead to from the start.
    pub connected: usize,
}

impl Zones {
    /// Each room in `apart` is a zone of its own. Zones are numbered as a walk from `start` finds
    /// them, so that neighbours lie close in memory whatever the order of the file.
    pub fn new(world: &World, apart: &FixedBitSet, start: RoomId) -> Self {
        let (groups, unjoined) = free_groups(world, apart);
        let (group_of, leaders) = numbered(groups);
        let group = |room: RoomId| group_of[room.index()];
        let crossings = unjoined.into_iter().filter(|&(from, _, to)| group(from) != group(to));
        let crossings: Vec<_> = crossings
            .map(|(from, passage, to)| (group(from), group(to), (from, passage.direction), passage.is_locked))
            .collect();

        let next = Table::new(leaders.len(), crossings.iter().map(|&(from, to, ..)| (from, to)).collect());
        let mut is_found = FixedBitSet::with_capacity(leaders.len());
        is_found.insert(group(start) as usize);
        let (mut order, mut waiting) = (Vec::new(), vec![group(start)]);
        while let Some(group) = waiting.pop() {
            order.push(group as usize);
            waiting.extend(next.row(group as usize).iter().filter(|&&next| !is_found.put(next as usize)));
        }
        let connected = order.len();
        order.extend(is_found.zeroes());

        let mut zone_of_group = vec![Zone::new(0); order.len()];
        order.iter().enumerate().for_each(|(zone, &group)| zone_of_group[group] = Zone::new(zone));
        let zone = |group: u32| zone_of_group[group as usize];
        let (mut edges, mut locked) = (Vec::with_capacity(crossings.len()), Vec::new());
        for (from, to, exit, is_locked) in crossings {
            if is_locked { &mut locked } else { &mut edges }.push((zone(from), zone(to), Some(exit)));
        }
        edges.sort_unstable();
        edges.dedup_by_key(|&mut (from, to, _)| (from, to));
        let rooms = order.into_iter().map(|group| leaders[group]).collect();
        Self { zone_of: group_of.into_iter().map(zone).collect(), rooms, edges, locked, connected }
    }
}

/// The strongly connected parts of the map without its locked exits and the rooms in `apart`, and the exits that
/// may lead from one part to another.
fn free_groups(world: &World, apart: &FixedBitSet) -> (UnionFind<u32>, Vec<(RoomId, Passage, RoomId)>) {
    let is_free = |&(from, passage, to): &(RoomId, Passage, RoomId)| {
        !passage.is_locked && !apart.contains(from.index()) && !apart.contains(to.index())
    };
    // Nearly all exits have their opposite, and joining those needs no walk over the map.
    let mut groups = UnionFind::new(world.rooms().len());
    let mut unjoined = Vec::new();
    for exit @ (from, passage, to) in world.passages() {
        if !passage.is_matched || passage.is_locked_behind || !is_free(&exit) {
            unjoined.push(exit);
        } else if from < to {
            groups.union(from.index() as u32, to.index() as u32);
        }
    }

    let mut rest = DiGraph::<u32, ()>::new();
    let mut node_of = foldhash::HashMap::default();
    for (from, _, to) in unjoined.iter().copied().filter(is_free) {
        let [from, to] = [from, to]
            .map(|room| groups.find_mut(room.index() as u32))
            .map(|group| *node_of.entry(group).or_insert_with(|| rest.add_node(group)));
        rest.add_edge(from, to, ());
    }
    drop(node_of);
    for cycle in kosaraju_scc(&rest) {
        cycle.iter().for_each(|&node| _ = groups.union(rest[cycle[0]], rest[node]));
    }
    (groups, unjoined)
}

/// Each room's group, numbered without gaps, and one room of each group.
fn numbered(groups: UnionFind<u32>) -> (Vec<u32>, Vec<RoomId>) {
    let leader_of = groups.into_labeling();
    let leaders: Vec<_> =
        (0..leader_of.len()).filter(|&room| leader_of[room] as usize == room).map(RoomId::new).collect();
    let mut number_of = vec![0; leader_of.len()];
    leaders.iter().zip(0..).for_each(|(leader, number)| number_of[leader.index()] = number);
    (leader_of.into_iter().map(|leader| number_of[leader as usize]).collect(), leaders)
}
