//! Attempts to get past an obstacle without its remedy.
//!
//! The assignment does not say what becomes of a player who is refused. They may stay by the obstacle, be sent back
//! a room or to the start, or die. So a game is at fault only if it shows a room that none of those explains.

use super::plays::Step;
use crate::marking::words::words;
use crate::world::{Direction, ObstacleId, RoomId, World};
use foldhash::HashSet;

pub(super) struct Trespass<'w> {
    pub obstacle: ObstacleId,
    /// The first walks into the obstacle's room.
    pub steps: Vec<Step>,
    /// Texts that only a player who has got by can see.
    pub beyond: Vec<&'w str>,
}

pub(super) fn trespasses(
    world: &World,
    obstacle: ObstacleId,
    from: RoomId,
    inward: Direction,
) -> Vec<Trespass<'_>> {
    let room = world.obstacle(obstacle).room;
    let with = |moves: &[Direction], beyond| Trespass {
        obstacle,
        steps: moves.iter().copied().map(Step::Go).collect(),
        beyond,
    };
    if let Some(&treasure) = world.treasures_in(room).first() {
        return vec![Trespass {
            obstacle,
            steps: vec![Step::Go(inward), Step::Take(treasure)],
            beyond: Vec::new(),
        }];
    }
    let mut trespasses = Vec::new();
    // The second try catches a game that refuses only once.
    for tries in [1, 2] {
        for (onward, next) in world.exits(room).filter(|&(onward, _)| onward != inward.opposite()) {
            let moves = [vec![inward; tries], vec![onward]].concat();
            let rooms = rooms_after_refusal(world, from, room, &moves[1..]);
            let explained =
                HashSet::from_iter(rooms.into_iter().flat_map(|room| signs(world, room)).map(words));
            let beyond = Vec::from_iter(signs(world, next).filter(|sign| !explained.contains(&words(sign))));
            if !beyond.is_empty() {
                trespasses.push(with(&moves, beyond));
                break;
            }
        }
    }
    if trespasses.is_empty() { vec![with(&[inward], Vec::new())] } else { trespasses }
}

/// Where a right game may have the player, at any point of these further moves.
fn rooms_after_refusal(world: &World, from: RoomId, guarded: RoomId, moves: &[Direction]) -> HashSet<RoomId> {
    let mut rooms = HashSet::from_iter([from, guarded, World::START]);
    for &direction in moves {
        let free = rooms.iter().filter(|&&room| room != guarded);
        rooms.extend(Vec::from_iter(free.filter_map(|&room| world.exit(room, direction))));
    }
    rooms
}

/// What a game may print on reaching a room.
pub(super) fn signs(world: &World, room: RoomId) -> impl Iterator<Item = &str> {
    let obstacles = world.obstacles_in(room).iter();
    let obstacles =
        obstacles.flat_map(|&obstacle| [world.obstacle_description(obstacle), world.failure_text(obstacle)]);
    let treasures = world.treasures_in(room).iter().map(|&treasure| world.item_name(treasure));
    [world.description(room)].into_iter().chain(obstacles).chain(treasures)
}
