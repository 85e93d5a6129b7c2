//! What to type at a game. Each play is a fresh run, so that one fault does not hide the others.

use super::trespass::{Trespass, trespasses};
use crate::game::{Action, Event, Game};
use crate::prove::{Budget, Prover, Way};
use crate::world::{Control, Direction, ItemId, ObstacleId, Pathfinder, RoomId, World};
use foldhash::HashSet;
use std::sync::Arc;

const MOST_TOURS: usize = 5;
/// A tour goes no further once it is this long.
const MOST_STEPS_IN_A_TOUR: usize = 300;
const MOST_ITEMS_FROM_A_ROOM: usize = 10;
const MOST_OBSTACLES: usize = 20;

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Go(Direction),
    Take(ItemId),
    Inventory,
}

pub(super) struct Play<'w> {
    /// Every right game answers these alike.
    pub steps: Vec<Step>,
    pub ending: Ending<'w>,
}

pub(super) enum Ending<'w> {
    None,
    /// The last step has reached this treasure. Some games wait for it to be taken.
    Goal(ItemId),
    Trespass(Trespass<'w>),
}

impl Play<'_> {
    pub fn all_steps(&self) -> impl Iterator<Item = Step> {
        let last = match &self.ending {
            Ending::None => Vec::new(),
            Ending::Goal(treasure) => vec![Step::Take(*treasure)],
            Ending::Trespass(trespass) => trespass.steps.clone(),
        };
        self.steps.iter().copied().chain(last)
    }
}

pub(super) fn plan<'w>(world: &'w Arc<World>, budget: &mut Budget) -> Vec<Play<'w>> {
    let game = Game::new(Arc::clone(world));
    let prover = Prover::new(&game);
    let mut way_to = |room, must_go_on| match prover.unexplained_way_to(room, must_go_on, budget) {
        Ok(Way::Open(actions)) => Some(actions),
        _ => None,
    };
    let plain = |steps| Play { steps, ending: Ending::None };

    // A one-way exit can strand a tour, so others begin in the rooms that it missed.
    let (mut plays, mut toured) = (Vec::new(), HashSet::default());
    for room in world.rooms().filter(|&room| world.treasures_in(room).is_empty()) {
        if plays.len() < MOST_TOURS
            && !toured.contains(&room)
            && let Some(way) = way_to(room, true)
        {
            let tour = Tour::after(&game, &way, false);
            toured.extend(tour.visited);
            plays.push(plain(tour.steps));
        }
    }
    plays.push(plain(Tour::after(&game, &[], true).steps));
    plays.push(plain(vec![Step::Inventory]));

    // The assignment's algorithm keeps only one obstacle to a room.
    let is_alone = |&obstacle: &ObstacleId| world.obstacles_in(world.obstacle(obstacle).room).len() == 1;
    for obstacle in world.obstacles().filter(is_alone).take(MOST_OBSTACLES) {
        for (from, direction) in world.entrances(world.obstacle(obstacle).room) {
            let is_stopped =
                |way: &Vec<_>| game.after(way).act(Action::Go(direction)).contains(&Event::Stopped(obstacle));
            let Some(way) = way_to(from, true).filter(is_stopped) else { continue };
            for trespass in trespasses(world, obstacle, from, direction) {
                plays.push(Play { steps: steps_of(&way), ending: Ending::Trespass(trespass) });
            }
            break;
        }
    }
    if let Some(treasure) = world.treasures().next()
        && let Some(way) = way_to(world.item(treasure).room, false)
    {
        plays.push(Play { steps: steps_of(&way), ending: Ending::Goal(treasure) });
    }
    plays
}

fn steps_of(actions: &[Action]) -> Vec<Step> {
    let step = |action: &Action| match *action {
        Action::Go(direction) => Some(Step::Go(direction)),
        Action::Take(item) => Some(Step::Take(item)),
        _ => None,
    };
    actions.iter().filter_map(step).collect()
}

/// A walk that takes everything and keeps clear of the goal, and of obstacles that would stop it.
struct Tour {
    game: Game,
    steps: Vec<Step>,
    visited: HashSet<RoomId>,
    /// Rooms that have not been seen since their items were taken.
    emptied: HashSet<RoomId>,
    /// Whether to walk into every wall, and to take each room's items backwards.
    is_contrary: bool,
}

impl Tour {
    fn after(start: &Game, way: &[Action], is_contrary: bool) -> Self {
        let (game, steps) = (start.after(way), steps_of(way));
        let mut tour =
            Self { game, steps, visited: HashSet::default(), emptied: HashSet::default(), is_contrary };
        let mut pathfinder = Pathfinder::new(start.world());
        tour.look_round();
        while tour.steps.len() < MOST_STEPS_IN_A_TOUR {
            let way = tour.way_to_nearest(&mut pathfinder, |room| !tour.visited.contains(&room));
            let way =
                way.or_else(|| tour.way_to_nearest(&mut pathfinder, |room| tour.emptied.contains(&room)));
            // A room is left, so that it can be seen again.
            let is_emptied = tour.emptied.contains(&tour.game.room());
            let way = way.or_else(|| tour.way_to_nearest(&mut pathfinder, |_| is_emptied));
            let Some(way) = way else { break };
            way.into_iter().for_each(|direction| tour.go(direction));
        }
        tour
    }

    fn way_to_nearest(
        &self,
        pathfinder: &mut Pathfinder,
        is_wanted: impl Fn(RoomId) -> bool,
    ) -> Option<Vec<Direction>> {
        let (world, state) = (self.game.world(), self.game.state());
        pathfinder.search(
            self.game.room(),
            |_| true,
            |room, _| {
                let is_barred =
                    state.obstacles_in(world, room).any(|obstacle| !state.has_remedy(world, obstacle));
                match room {
                    _ if is_barred || !world.treasures_in(room).is_empty() => Control::Avoid,
                    _ if is_wanted(room) => Control::Arrive,
                    _ => Control::Pass,
                }
            },
        )
    }

    fn go(&mut self, direction: Direction) {
        let has_just_taken = self.emptied.contains(&self.game.room());
        self.game.act(Action::Go(direction));
        self.steps.push(Step::Go(direction));
        self.steps.extend(has_just_taken.then_some(Step::Inventory));
        self.emptied.remove(&self.game.room());
        self.look_round();
    }

    fn look_round(&mut self) {
        let (world, room) = (self.game.world(), self.game.room());
        if !self.visited.insert(room) {
            return;
        }
        if self.is_contrary && world.obstacles_in(room).is_empty() {
            let walls =
                Direction::CLASSIC.into_iter().filter(|&direction| world.exit(room, direction).is_none());
            self.steps.extend(walls.map(Step::Go));
        }
        let mut items = Vec::from_iter(self.game.items_here().take(MOST_ITEMS_FROM_A_ROOM));
        if self.is_contrary {
            items.reverse();
        }
        for &item in &items {
            self.game.act(Action::Take(item));
            self.steps.push(Step::Take(item));
        }
        if !items.is_empty() {
            self.steps.push(Step::Inventory);
            self.emptied.insert(room);
        }
    }
}
