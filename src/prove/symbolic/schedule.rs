//! The order in which a fixpoint applies the operators. It follows a depth-first tour of the map, there and back,
//! so that one round hands on all that a player can do on such a walk. This is known as chaining.

use crate::lower::{Effect, OperatorId, Task};
use crate::world::RoomId;
use fixedbitset::FixedBitSet;

/// Some operators of one room. They are applied again and again, until they add nothing.
pub(super) struct Stop {
    pub room: RoomId,
    pub operators: Vec<OperatorId>,
    /// The other rooms to which they can lead.
    pub destinations: Vec<RoomId>,
}

pub(super) fn tour(task: &Task) -> Vec<Stop> {
    let mut is_found = FixedBitSet::with_capacity(task.room_count());
    let (mut tour, mut path) = (Vec::new(), Vec::<Visit>::new());
    let mut entering = vec![task.initial.room()];
    loop {
        while let Some(room) = entering.pop() {
            if !is_found.put(room.index()) {
                path.push(Visit::new(task, room));
            }
        }
        let Some(visit) = path.last_mut() else { return tour };
        let room = visit.room;
        tour.push(Stop { room, operators: visit.local.clone(), destinations: Vec::new() });
        let leads_on = |stop: &Stop| stop.destinations.iter().any(|next| !is_found.contains(next.index()));
        match visit.exits.iter().position(leads_on) {
            Some(index) => {
                entering.clone_from(&visit.exits[index].destinations);
                tour.push(visit.exits.remove(index));
            }
            None => tour.extend(path.pop().into_iter().flat_map(|visit| visit.exits)),
        }
    }
}

struct Visit {
    room: RoomId,
    /// The operators that leave the player here.
    local: Vec<OperatorId>,
    /// Those of the others that are not yet in the tour.
    exits: Vec<Stop>,
}

impl Visit {
    fn new(task: &Task, room: RoomId) -> Self {
        let mut visit = Self { room, local: Vec::new(), exits: Vec::new() };
        for operator in task.operators_in(room) {
            let mut destinations = Effect::destinations(&task.operator(operator).effects);
            destinations.retain(|&next| next != room);
            if destinations.is_empty() {
                visit.local.push(operator);
            } else {
                visit.exits.push(Stop { room, operators: vec![operator], destinations });
            }
        }
        visit
    }
}
