//! What a player may see and do, with the command that each button would type.

use super::saved_game::Progress;
use super::saving::{Attempt, Listing, listings};
use super::{Play, prose};
use crate::draw::{Chart, Sheet};
use crate::game::{Action, Game};
use crate::repl::fit::mentions;
use crate::repl::host::Host;
use crate::repl::view::Board;
use crate::text::english::{capitalized, without_full_stop};
use crate::text::printable;
use crate::world::ItemId;
use crate::world::rules::Thing;
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayView {
    here: u32,
    exits: Vec<&'static str>,
    /// Directions with no exit, of which the world has something to say.
    barred: Vec<&'static str>,
    /// Words of the room's description, and names of things here, that are worth examining.
    sights: Vec<String>,
    items: Vec<Pile>,
    inventory: Vec<Pile>,
    /// Found, and in all.
    treasures: [usize; 2],
    /// Left, and at most.
    health: Option<[u32; 2]>,
    moves: usize,
    /// Whether waiting could ever do any good.
    can_wait: bool,
    /// A challenge in this room waits to be taken up.
    can_try: bool,
    is_dark: bool,
    is_won: bool,
    is_lost: bool,
    challenge: Option<Challenge>,
    is_trial: bool,
    /// Their names alone.
    saves: Vec<String>,
    saved_games: Vec<Listing>,
    latest_save: Option<Attempt>,
    /// The unfinished games that are on offer, the latest first.
    left_games: Vec<Progress>,
    map: Sheet,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Challenge {
    challenger: String,
    terms: String,
    board: Board,
    /// `None` while it is on.
    is_won: Option<bool>,
}

/// Items of one name.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pile {
    name: String,
    count: usize,
    is_treasure: bool,
    /// What can be done with one of them.
    commands: Vec<String>,
}

impl Play {
    pub fn view(&self, host: &Host) -> PlayView {
        let (game, world, state) = (self.game(), self.world(), self.game().state());
        PlayView {
            here: world.number(state.room),
            exits: world.exits(state.room).map(|(direction, _)| direction.name()).collect(),
            barred: world.room_extras(state.room).barred.keys().map(|direction| direction.name()).collect(),
            sights: self.sights(),
            items: self.piles(game.items_here(), |item| vec![Action::Take(item)]),
            inventory: self.piles(game.inventory(), |item| {
                let heals = world.heals(item).is_some();
                heals.then_some(Action::Use(item)).into_iter().chain([Action::Drop(item)]).collect()
            }),
            treasures: [state.collected.len(), world.treasures().len()],
            moves: state.moves,
            health: game.health().zip(world.extras().health).map(Into::into),
            can_wait: !world.patrols().is_empty(),
            can_try: state.has_challenge(world, state.room),
            is_dark: state.is_dark(world, state.room),
            is_won: game.is_won(),
            is_lost: game.is_lost(),
            challenge: challenge(game),
            is_trial: self.is_trial,
            saves: self.save_names(host),
            saved_games: listings(host),
            latest_save: self.saves.latest.clone(),
            left_games: self.keeper.offers().collect(),
            map: Chart::of_game(game).sheet(),
        }
    }

    /// Scenery that the description does not name is left for the player to think of.
    fn sights(&self) -> Vec<String> {
        let (world, room) = (self.world(), self.game().room());
        let is_lit = !self.game().state().is_dark(world, room);
        let scenery = world.room_extras(room).scenery.keys().filter(|_| is_lit).filter_map(|names| {
            names.split(',').map(str::trim).find(|name| mentions(world.description(room), name))
        });
        let items = self.game().items_here().map(Thing::Item);
        let things = items.chain(self.obstacles_in_view().map(|(_, obstacle)| Thing::Obstacle(obstacle)));
        let names =
            things.filter(|thing| thing.close_up(self.game()).is_some()).map(|thing| thing.shown(world));
        let names: IndexSet<_> =
            scenery.chain(names).map(|name| printable(without_full_stop(name)).into_owned()).collect();
        names.into_iter().collect()
    }

    fn piles(
        &self,
        items: impl Iterator<Item = ItemId>,
        actions: impl Fn(ItemId) -> Vec<Action>,
    ) -> Vec<Pile> {
        let world = self.world();
        let mut piles = IndexMap::new();
        for item in items {
            let pile = || Pile {
                name: printable(without_full_stop(world.item_name(item))).into_owned(),
                count: 0,
                is_treasure: world.is_treasure(item),
                commands: actions(item).into_iter().map(|action| prose::command_for(world, action)).collect(),
            };
            piles.entry(world.item(item).name).or_insert_with(pile).count += 1;
        }
        piles.into_values().collect()
    }
}

/// The challenge that is on, or that the last answer ended. The engine forgets that one, so it is played again.
fn challenge(game: &Game) -> Option<Challenge> {
    let (obstacle, attempt) = match (game.challenge_state(), game.actions().last()) {
        (Some((obstacle, attempt)), _) => (obstacle, attempt.clone()),
        (None, Some(Action::Answer(answer))) => {
            let mut before = game.clone();
            before.undo();
            let (obstacle, mut attempt) =
                before.challenge_state().map(|(obstacle, attempt)| (obstacle, attempt.clone()))?;
            attempt.answer(answer);
            (obstacle, attempt)
        }
        _ => return None,
    };
    let terms = game.world().terms(obstacle)?;
    Some(Challenge {
        challenger: printable(without_full_stop(game.world().obstacle_description(obstacle))).into_owned(),
        terms: printable(&capitalized(&terms.to_string())).into_owned(),
        board: Board::of_challenge(&attempt),
        is_won: attempt.outcome(),
    })
}
