//! The parts of a world that a test can reach, and a play that reaches each.

use crate::check::Wording;
use crate::game::{Action, Event, Game};
use crate::prove::{Budget, Exit, Prover, Spent, Way};
use crate::world::{ItemId, ObstacleId, RoomId, World};
use foldhash::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Room(RoomId),
    Exit(Exit),
    Item(ItemId),
    Treasure(ItemId),
    Without(ObstacleId),
    With(ObstacleId),
}

impl Target {
    /// By kind, each with what to call several of them.
    pub fn all(world: &World) -> [(&'static str, Vec<Self>); 5] {
        let exits = world
            .rooms()
            .flat_map(|room| world.exits(room).map(move |(direction, _)| Self::Exit((room, direction))));
        [
            ("rooms", world.rooms().map(Self::Room).collect()),
            ("exits", exits.collect()),
            ("items", world.items().map(Self::Item).collect()),
            ("treasures", world.treasures().map(Self::Treasure).collect()),
            (
                "obstacle outcomes",
                world
                    .obstacles()
                    .flat_map(|obstacle| [Self::Without(obstacle), Self::With(obstacle)])
                    .collect(),
            ),
        ]
    }

    /// What an event reaches, for a player who stood in `room`.
    pub fn of((room, event): (RoomId, Event)) -> Option<Self> {
        match event {
            Event::Entered(room) => Some(Self::Room(room)),
            Event::Moved(direction) => Some(Self::Exit((room, direction))),
            Event::Took(item) => Some(Self::Item(item)),
            Event::Collected(treasure) => Some(Self::Treasure(treasure)),
            Event::Stopped(obstacle) => Some(Self::Without(obstacle)),
            Event::Overcame(obstacle) => Some(Self::With(obstacle)),
            _ => None,
        }
    }

    pub fn name(self, world: &World) -> String {
        let words = Wording(world);
        match self {
            Self::Room(room) => words.room(room),
            Self::Exit(exit) => format!("the exit {}", words.exit(exit)),
            Self::Item(item) | Self::Treasure(item) => words.item(item),
            Self::Without(obstacle) => format!("{} without its remedy", words.obstacle(obstacle)),
            Self::With(obstacle) => format!("{} with its remedy", words.obstacle(obstacle)),
        }
    }
}

/// Plays one action, and returns what it reached.
pub(super) fn play(game: &mut Game, action: Action) -> impl Iterator<Item = Target> + use<> {
    let room = game.room();
    game.act(action).into_iter().filter_map(move |event| Target::of((room, event)))
}

/// Finds plays from the start of a game.
pub(super) struct Scout<'a> {
    game: &'a Game,
    prover: Prover<'a>,
    budget: &'a mut Budget,
    stands: HashMap<RoomId, Option<Vec<Action>>>,
}

impl<'a> Scout<'a> {
    pub fn new(game: &'a Game, budget: &'a mut Budget) -> Self {
        Self { game, prover: Prover::new(game), budget, stands: HashMap::default() }
    }

    /// A play whose last action reaches the target; `None` if no play does.
    /// What is reached before the first action is not for this to find.
    pub fn way_to(&mut self, target: Target) -> Result<Option<Vec<Action>>, Spent> {
        let world = &**self.game.world();
        let plays = match target {
            Target::Exit(exit) => Vec::from_iter(self.through(exit)?),
            Target::Item(item) => {
                // A name takes the first item that has it, so its equals must go first.
                let (room, name) = (world.item(item).room, world.item(item).name);
                let takes = world
                    .room(room)
                    .items
                    .iter()
                    .filter(|&&other| world.item(other).name == name)
                    .map(|&other| Action::Take(other));
                Vec::from_iter(self.stand_in(room)?.map(|way| way.into_iter().chain(takes).collect()))
            }
            Target::Room(room) => self.approaches(room)?,
            Target::Without(obstacle) if world.obstacle(obstacle).room == World::START => {
                world.exits(World::START).map(|(direction, _)| vec![Action::Go(direction)]).collect()
            }
            Target::Without(obstacle) => self
                .approaches(world.obstacle(obstacle).room)?
                .into_iter()
                .map(|way| self.empty_handed(way, obstacle))
                .collect(),
            Target::With(obstacle) => self.entering(world.obstacle(obstacle).room)?,
            Target::Treasure(treasure) => self.entering(world.item(treasure).room)?,
        };
        let until_reached = |way: Vec<Action>| {
            let (mut game, mut played) = (self.game.clone(), Vec::new());
            for action in way {
                let reached: Vec<_> = play(&mut game, action).collect();
                played.extend((!reached.is_empty() || matches!(action, Action::Drop(_))).then_some(action));
                if reached.contains(&target) {
                    return Some(played);
                }
            }
            None
        };
        let drops = |way: &[Action]| way.iter().filter(|action| matches!(action, Action::Drop(_))).count();
        Ok(plays.into_iter().filter_map(until_reached).min_by_key(|way| (drops(way), way.len())))
    }

    /// A play that ends in the room, with the game still going.
    pub fn stand_in(&mut self, room: RoomId) -> Result<Option<Vec<Action>>, Spent> {
        if !self.stands.contains_key(&room) {
            let way = self.prover.way_to(room, true, self.budget)?;
            self.stands.insert(room, if let Way::Open(actions) = way { Some(actions) } else { None });
        }
        Ok(self.stands[&room].clone())
    }

    fn through(&mut self, (room, direction): Exit) -> Result<Option<Vec<Action>>, Spent> {
        let way = if room == World::START { Some(self.clearing_the_start()) } else { self.stand_in(room)? };
        Ok(way.map(|way| way.into_iter().chain([Action::Go(direction)]).collect()))
    }

    fn approaches(&mut self, room: RoomId) -> Result<Vec<Vec<Action>>, Spent> {
        let game = self.game;
        game.world().entrances(room).filter_map(|exit| self.through(exit).transpose()).collect()
    }

    fn entering(&mut self, room: RoomId) -> Result<Vec<Vec<Action>>, Spent> {
        Ok(match self.prover.way_to(room, false, self.budget)? {
            _ if room == World::START => vec![self.clearing_the_start()],
            Way::Open(actions) => vec![actions],
            _ => Vec::new(),
        })
    }

    fn clearing_the_start(&self) -> Vec<Action> {
        let world = self.game.world();
        let mut remedies: foldhash::HashSet<_> = world
            .obstacles_in(World::START)
            .iter()
            .map(|&obstacle| world.obstacle(obstacle).remedy)
            .collect();
        self.game
            .items_here()
            .filter(|&item| remedies.remove(&world.item(item).name))
            .map(Action::Take)
            .collect()
    }

    /// Drops the obstacle's remedy just before the last move, if it is carried by then.
    fn empty_handed(&self, mut way: Vec<Action>, obstacle: ObstacleId) -> Vec<Action> {
        let (mut game, last) = (self.game.clone(), way.pop());
        way.iter().for_each(|&action| _ = game.act(action));
        let carried = game.state().inventory.named(game.world(), game.world().obstacle(obstacle).remedy);
        way.into_iter().chain(carried.iter().map(|&item| Action::Drop(item))).chain(last).collect()
    }
}
