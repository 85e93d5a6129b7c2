//! Plays what a prover has found on the engine itself, so that every play that it hands out is a real one.

use super::BudgetExhausted;
use crate::game::{Action, Event, Game};
use crate::lower::Choice;
use crate::world::{ItemId, NameId, ObstacleId, RuleId};
use foldhash::HashSet;

/// A copy of a game, and what has been done to it.
#[derive(Clone)]
pub(super) struct Replay {
    game: Game,
    actions: Vec<Action>,
    /// A wait for the patrols was too long to write down.
    has_stalled: bool,
}

impl Replay {
    pub fn new(start: &Game) -> Self {
        let mut game = start.clone();
        game.forget_history();
        Self { game, actions: Vec::new(), has_stalled: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn act(&mut self, Choice { action, loses_to }: Choice) {
        if self.game.is_over() || self.has_stalled {
            return;
        }
        let action = self.with_item_at_hand(action);
        self.actions.extend(perform(&mut self.game, action, loses_to).0);
        self.game.forget_history();
    }

    /// In a [`Choice`], an item stands for any that has its name.
    pub fn with_item_at_hand(&self, action: Action) -> Action {
        let (world, state) = (self.game.world(), self.game.state());
        let lying = |item: ItemId| state.named_here(world, world.item(item).name).next().map(|found| found.1);
        let carried = |item: ItemId| state.inventory.named(world, world.item(item).name).front().copied();
        match action {
            Action::Take(item) => Action::Take(lying(item).or(carried(item)).unwrap_or(item)),
            Action::Drop(item) => Action::Drop(carried(item).or(lying(item)).unwrap_or(item)),
            Action::Use(item) => Action::Use(carried(item).or(lying(item)).unwrap_or(item)),
            _ => action,
        }
    }

    /// Acts, after settling each roll that would not come out as `wanted`. So a play that needs no luck shows none.
    pub fn act_with_luck(&mut self, choice: Choice, wanted: impl Fn(RuleId) -> Option<bool>) {
        let (action, mut is_rigged) = (self.with_item_at_hand(choice.action), false);
        while self.game.world().rules().iter().any(|(_, rule)| rule.is_left_to_chance()) {
            let (_, events) = perform(&mut self.game.clone(), action, choice.loses_to);
            let unwanted = events.into_iter().find_map(|event| match event {
                Event::Rolled(rule, is_lucky) if wanted(rule) == Some(!is_lucky) => {
                    Some(Action::Luck(rule, !is_lucky))
                }
                _ => None,
            });
            let Some(luck) = unwanted else { break };
            self.game.act(luck);
            self.actions.push(luck);
            is_rigged = true;
        }
        match action {
            Action::Begin if !is_rigged => {}
            Action::Begin => self.actions.extend(perform(&mut self.game, action, None).0),
            _ => self.act(choice),
        }
    }

    /// Waits until a move would meet no patrol that stops it.
    pub fn dodge(&mut self, action: Action) {
        const LONGEST_WAIT: usize = 1 << 16;
        for _ in 0..LONGEST_WAIT {
            let (world, state) = (self.game.world(), self.game.state());
            let Action::Go(direction) = action else { return };
            let is_caught = |to| state.patrols_met(world, to).any(|patrol| !state.has_remedy(world, patrol));
            let may_be_caught = !world.patrols().is_empty() && !self.game.is_over() && !self.has_stalled;
            if !(may_be_caught && world.exit(state.room, direction).is_some_and(is_caught)) {
                return;
            }
            self.act(Action::Wait.into());
        }
        self.has_stalled = true;
    }

    pub fn into_actions(self) -> Result<Vec<Action>, BudgetExhausted> {
        if self.has_stalled { Err(BudgetExhausted) } else { Ok(self.actions) }
    }

    pub fn into_win(self) -> Result<Vec<Action>, BudgetExhausted> {
        assert!(self.has_stalled || self.game.is_won(), "the engine did not bear out a proof");
        self.into_actions()
    }
}

/// Acts, and plays out any challenges that this begins: all are won that can be, up to the one that
/// the player `loses_to`. Returns all that was done, and all that happened.
pub(crate) fn perform(
    game: &mut Game,
    action: Action,
    loses_to: Option<ObstacleId>,
) -> (Vec<Action>, Vec<Event>) {
    let (mut actions, mut events) = (vec![action], game.act(action));
    while let Some((obstacle, _)) = game.challenge_state() {
        let challenge =
            game.world().obstacle(obstacle).challenge.as_ref().filter(|_| loses_to != Some(obstacle));
        let first = actions.len();
        match challenge.and_then(|challenge| challenge.solution()) {
            Some(answers) => actions.extend(answers.iter().copied().map(Action::Answer)),
            None => actions.push(Action::GiveUp),
        }
        events.extend(actions[first..].iter().flat_map(|&action| game.act(action)));
    }
    (actions, events)
}

/// The obstacle whose remedy an event has relied on. `game` is as the event left it.
pub(crate) fn remedied_by(game: &Game, event: Event) -> Option<ObstacleId> {
    match event {
        Event::Overcame(obstacle) | Event::Unlocked(obstacle) => Some(obstacle),
        Event::Took(_) | Event::Collected(_) => game.world().darkness(game.room()),
        _ => None,
    }
}

/// The names that do some work in the course of a play.
fn remedies_used(start: &Game, actions: &[Action]) -> HashSet<NameId> {
    let (mut game, world) = (start.clone(), start.world());
    let mut used = HashSet::default();
    for &action in actions {
        for event in game.act(action) {
            used.extend(remedied_by(&game, event).map(|obstacle| world.obstacle(obstacle).remedy));
            used.extend(if let Event::UsedUp(item) = event { Some(world.item(item).name) } else { None });
        }
        game.forget_history();
    }
    used
}

pub(super) fn without_idle_takes(start: &Game, mut actions: Vec<Action>) -> Vec<Action> {
    let used = remedies_used(start, &actions);
    actions.retain(
        |&action| !matches!(action, Action::Take(item) if !used.contains(&start.world().item(item).name)),
    );
    actions
}
