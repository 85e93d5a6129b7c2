//! What a player may see and do, with the command that each button would type.

use super::menus::Menu;
use super::offers::typed_name;
use super::saved_game::Progress;
use super::saving::{Attempt, Listing, listings};
use super::{Play, prose, scene};
use crate::draw::{Chart, Sheet};
use crate::game::{Action, Game};
use crate::repl::host::Host;
use crate::repl::view::Board;
use crate::text::english::{capitalized, without_full_stop};
use crate::text::printable;
use crate::world::rules::Thing;
use crate::world::{Direction, ItemId};
use indexmap::IndexSet;
use serde::Serialize;
use std::cell::LazyCell;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayView {
    here: u32,
    exits: Vec<&'static str>,
    /// Directions with no exit, of which the world has something to say.
    barred: Vec<&'static str>,
    /// Words of the room's description, and names of things here, that are worth examining.
    sights: Vec<String>,
    /// In a world with rules, these stand in for the sights.
    menus: Vec<Menu>,
    /// The author's phrases that name no thing.
    phrases: Vec<String>,
    items: Vec<Pile>,
    inventory: Vec<Pile>,
    /// Found, and in all.
    treasures: [usize; 2],
    /// Left, and at most.
    health: Option<[u32; 2]>,
    points: Option<u64>,
    /// Its name.
    ending: Option<String>,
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
    trial: Option<super::authoring::TrialView>,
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
        let barred = world.room_extras(state.room).barred.keys().copied();
        PlayView {
            here: world.number(state.room),
            exits: scene::ways_out(game, state.room).map(|(direction, _)| direction.name()).collect(),
            barred: barred.chain(self.directions_in_rules()).map(Direction::name).collect(),
            sights: if self.has_rules() { Vec::new() } else { self.sights() },
            menus: self.menus(),
            phrases: self.bare_phrases(),
            items: self.piles(game.items_here().filter(|&item| !world.is_fixed(item)), |_| &["take"]),
            inventory: self.piles(game.inventory(), |item| {
                if world.heals(item).is_some() { &["use", "drop"] } else { &["drop"] }
            }),
            points: prose::points(game),
            ending: game.ending_name().map(|name| printable(name).into_owned()),
            treasures: [state.collected.len(), world.treasures().len()],
            moves: state.moves,
            health: game.health().zip(world.extras().health).map(Into::into),
            can_wait: self.has_rules() || !world.patrols().is_empty(),
            can_try: state.has_challenge(world, state.room),
            is_dark: game.is_dark(),
            is_won: game.is_won(),
            is_lost: game.is_lost(),
            challenge: challenge(game),
            is_trial: self.is_trial,
            trial: self.trial_view(),
            saves: self.save_names(host),
            saved_games: listings(host),
            latest_save: self.saves.latest.clone(),
            left_games: self.keeper.offers().collect(),
            map: Chart::of_game(game).sheet(),
        }
    }

    /// Scenery that the description does not name is left for the player to think of.
    fn sights(&self) -> Vec<String> {
        let world = self.world();
        let scenery = self.scenery_in_view().filter_map(|scenery| self.as_described(scenery));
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
        verbs: impl Fn(ItemId) -> &'static [&'static str],
    ) -> Vec<Pile> {
        let (world, sight) = (self.world(), LazyCell::new(|| self.sight()));
        let pile = |(item, count)| {
            let typed = match world.item_name(item) {
                name if name == world.shown_name(item) => printable(name).into_owned(),
                _ => typed_name(&sight, Thing::Item(item)),
            };
            Pile {
                name: printable(&prose::counted(self.game(), item, 1)).into_owned(),
                count,
                is_treasure: world.is_treasure(item),
                commands: verbs(item).iter().map(|verb| format!("{verb} {typed}")).collect(),
            }
        };
        prose::piles(self.game(), items).into_iter().map(pile).collect()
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
