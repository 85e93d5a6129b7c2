//! The map: a box for each room, with what is in it.

use super::{Diagram, Edge, Look, Node};
use crate::convert::connection::{Connection, connections};
use crate::convert::grid::cells;
use crate::convert::names::room_name;
use crate::convert::texts::obstacle_texts;
use crate::draw::conditions::{self, Leap};
use crate::text::english::mention;
use crate::world::{Direction, RoomId, World};

impl Diagram {
    pub(super) fn of_map(world: &World) -> Self {
        let edge = |Connection { from, way, to, back }| Edge {
            ends: [from.index(), to.index()],
            label: Some(exit_label(world, from, way)),
            back: back.map(|back| exit_label(world, to, back)),
        };
        let mut map = Self {
            title: world.title().map(str::to_owned),
            nodes: world.rooms().zip(cells(world)).map(|(room, cell)| node(world, room, cell)).collect(),
            edges: connections(world).into_iter().map(edge).collect(),
        };
        for Leap { from, to, by } in conditions::leaps(world) {
            match from {
                Some(from) => {
                    map.edges.push(Edge { ends: [from.index(), to.index()], label: Some(by), back: None })
                }
                None => map.nodes[to.index()].lines.push(format!("reached by {by}")),
            }
        }
        map
    }
}

fn node(world: &World, room: RoomId, cell: [usize; 2]) -> Node {
    let (obstacles, treasures) = (world.obstacles_in(room), world.treasures_in(room));
    let start = if room == World::START { " (start)" } else { "" };
    let mut lines = vec![format!("{} · {}{start}", world.number(room), room_name(world, room))];
    let mut tooltip = vec![world.description(room).to_owned()];
    lines
        .extend(world.room_extras(room).light.iter().map(|light| format!("dark without {}", mention(light))));
    lines.extend(conditions::darkness(world, room).map(|when| format!("dark {when}")));
    for &obstacle in obstacles {
        let texts = obstacle_texts(world, obstacle);
        lines.push(match world.obstacle(obstacle).challenge {
            Some(_) => format!("▲ {}", mention(texts[0])),
            None if world.remedy(obstacle).is_empty() => format!("▲ {} (no remedy)", mention(texts[0])),
            None => format!("▲ {} (needs {})", mention(texts[0]), mention(world.remedy(obstacle))),
        });
        tooltip.extend(texts.map(str::to_owned));
    }
    lines.extend(world.room(room).items.iter().map(|&item| format!("• {}", mention(world.item_name(item)))));
    let carried = world.carried_at_first().filter(|_| room == World::START);
    lines.extend(carried.map(|item| format!("• {} (carried)", mention(world.item_name(item)))));
    lines.extend(treasures.iter().map(|&treasure| format!("★ {}", mention(world.item_name(treasure)))));
    let look = match (obstacles, treasures) {
        _ if room == World::START => Look::Start,
        (_, [_, ..]) => Look::Treasure,
        ([_, ..], _) => Look::Obstacle,
        _ => Look::Plain,
    };
    Node { key: ("room", world.number(room)), lines, tooltip, look, cell: Some(cell) }
}

fn exit_label(world: &World, room: RoomId, way: Direction) -> String {
    let key = || world.lock(room, way).map(|lock| format!("needs {}", mention(world.remedy(lock))));
    let terms = conditions::lock(world, room, way).or_else(key).map(|terms| format!(" ({terms})"));
    way.short_form().to_uppercase() + &terms.unwrap_or_default()
}
