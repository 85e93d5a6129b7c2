//! The puzzles: a box for each thing to be done, and an arrow to it from what must come first.

use super::{Diagram, Edge, Look, Node};
use crate::convert::feature::Feature;
use crate::convert::loss::Losses;
use crate::convert::names::brief;
use crate::prove::{MOST_MILESTONES, Milestone, PuzzleOrder, Standing};
use crate::text::english::{list, the};
use crate::world::{Kind, NameId, RoomId, World};

impl Diagram {
    pub fn of_puzzles(world: &World, losses: &mut Losses) -> Result<Self, String> {
        let order = PuzzleOrder::of(world)
            .ok_or(format!("it has more than {MOST_MILESTONES} things to be done, too many to draw"))?;
        // The rest is not lost, but beside the point.
        losses.add_all_but(world, |feature| {
            !matches!(feature, Feature::UsedUp | Feature::Health | Feature::Patrol)
        });
        let mut nodes = vec![node(0, vec!["Start".into()], Look::Start)];
        let mut edges = Vec::new();
        for (index, step) in order.steps.iter().enumerate() {
            let (mut lines, mut look) = describe(world, step.milestone);
            match step.standing {
                Standing::Plain => {}
                Standing::ByChoice => lines.push("(by one of several ways)".into()),
                Standing::Impossible => {
                    lines.push("(cannot be done)".into());
                    look = Look::Impossible;
                }
            }
            nodes.push(node(index + 1, lines, look));
            let is_first = step.after.is_empty() && step.standing != Standing::Impossible;
            let earlier = step.after.iter().map(|earlier| earlier + 1).chain(is_first.then_some(0));
            edges.extend(earlier.map(|earlier| Edge { ends: [earlier, index + 1], label: None, back: None }));
        }
        Ok(Self { title: world.title().map(str::to_owned), nodes, edges })
    }
}

fn node(number: usize, lines: Vec<String>, look: Look) -> Node {
    Node { key: ("step", number as u32), lines, tooltip: Vec::new(), look, cell: None }
}

fn describe(world: &World, milestone: Milestone) -> (Vec<String>, Look) {
    let (what, rooms, look) = match milestone {
        Milestone::Fetch(name) => {
            (format!("Take {}", the(spelling(world, name))), bearers(world, name), Look::Plain)
        }
        Milestone::Pass(room) => {
            let obstacles = world.obstacles_in(room).iter().map(|&id| the(world.obstacle_description(id)));
            (format!("Pass {}", list(obstacles, "and")), vec![room], Look::Obstacle)
        }
        Milestone::Open(id) => {
            let what = match world.obstacle(id).kind {
                Kind::Lock(way) => format!("Unlock the way {way}"),
                _ => "Light the dark".into(),
            };
            (what, vec![world.obstacle(id).room], Look::Obstacle)
        }
        Milestone::Collect(item) => {
            (format!("Collect {}", the(world.item_name(item))), vec![world.item(item).room], Look::Treasure)
        }
        Milestone::Win => return (vec!["Win".into()], Look::Start),
    };
    let place = match (&rooms[..], rooms.first().and_then(|&room| world.room_name(room))) {
        ([], _) => "nowhere".into(),
        (&[room], Some(name)) => format!("room {}: {}", world.number(room), brief(name)),
        _ => format!("room {}", list(rooms.iter().map(|&room| world.number(room).to_string()), "or")),
    };
    (vec![what, place], look)
}

fn spelling(world: &World, name: NameId) -> &str {
    let needer = world.all_obstacles().find(|&id| world.obstacle(id).remedy == name);
    needer.map_or(world.names().folded(name), |id| world.remedy(id))
}

fn bearers(world: &World, name: NameId) -> Vec<RoomId> {
    let items = world.items_and_treasures().map(|item| world.item(item));
    let mut rooms: Vec<_> = items.filter(|item| item.name == name).map(|item| item.room).collect();
    rooms.sort();
    rooms.dedup();
    rooms
}
