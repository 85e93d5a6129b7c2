//! Whether the time can be left out of a game.
//!
//! Where no patrol does damage, a player can wait anywhere for as long as they like. Then all that matters
//! about a step is whether there is any time at which no patrol is met on it.

use super::scope::Scope;
use crate::world::{Patrol, RoomId, World};
use foldhash::{HashMap, HashSet};
use std::collections::BTreeSet;

/// The most moments that are told apart for one step.
const MOST_RESIDUES: u64 = 1 << 20;

pub(crate) enum Timing {
    /// Every step can be made by waiting for the right moment, but for these, which never can.
    Irrelevant {
        shut: HashSet<(RoomId, RoomId)>,
    },
    Matters,
}

impl Timing {
    pub fn of(world: &World, scope: &Scope) -> Self {
        let mut patrols_through: HashMap<RoomId, Vec<&Patrol>> = HashMap::default();
        for patrol in scope.patrols(world) {
            if world.obstacle(patrol.obstacle).damage > 0 {
                return Self::Matters;
            }
            for room in BTreeSet::from_iter(&patrol.route) {
                patrols_through.entry(*room).or_default().push(patrol);
            }
        }
        let mut shut = HashSet::default();
        for (&to, patrols) in &mut patrols_through {
            patrols.sort_by_key(|patrol| patrol.route.len());
            let has_a_remedy = |patrol: &&Patrol| !world.remedy(patrol.obstacle).is_empty();
            for (from, _) in world.entrances(to) {
                match has_a_gap(patrols, from, to) {
                    Some(true) => {}
                    Some(false) if !patrols.iter().any(has_a_remedy) => _ = shut.insert((from, to)),
                    _ => return Self::Matters,
                }
            }
        }
        Self::Irrelevant { shut }
    }
}

/// Whether there is a time at which a step meets none of the patrols; `None` if that is too hard to tell.
fn has_a_gap(patrols: &[&Patrol], from: RoomId, to: RoomId) -> Option<bool> {
    const QUICK_LOOK: u64 = 64;
    if (0..QUICK_LOOK).any(|time| patrols.iter().all(|patrol| !patrol.meets(time, from, to))) {
        return Some(true);
    }
    // The safe times so far, as residues. By the Chinese remainder theorem, only the part of the modulus that is
    // shared with a later patrol's period can rule any of them out, so the rest is forgotten.
    let length = |patrol: &&Patrol| patrol.route.len() as u64;
    let (mut safe, mut modulus) = (BTreeSet::from([0]), 1);
    for (index, patrol) in patrols.iter().enumerate() {
        let period = Some(lcm(modulus, length(patrol))).filter(|&period| period <= MOST_RESIDUES)?;
        let shared =
            patrols[index + 1..].iter().fold(1, |shared, later| lcm(shared, gcd(period, length(later))));
        let times = safe.iter().flat_map(|&residue| (residue..period).step_by(modulus as usize));
        safe = times.filter(|&time| !patrol.meets(time, from, to)).map(|time| time % shared).collect();
        modulus = shared;
    }
    Some(!safe.is_empty())
}

fn gcd(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { gcd(other, one % other) }
}

fn lcm(one: u64, other: u64) -> u64 {
    one / gcd(one, other) * other
}
