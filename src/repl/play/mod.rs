//! The playing mode.

mod action_words;
mod authoring;
mod challenge;
mod challenge_scene;
mod commands;
mod dispatch;
mod examining;
mod goals;
mod handling;
mod hints;
mod in_view;
mod keeper;
mod looking;
mod menus;
mod miss;
mod moving;
mod naming;
mod near_miss;
mod offers;
mod phrase_match;
mod phrases;
mod places;
mod prose;
mod question;
mod quoting;
mod save_name;
mod saved_game;
mod saving;
mod scene;
mod sentence;
mod several;
mod sight;
#[cfg(test)]
mod tests;
mod thing;
mod timeline;
mod turn_prose;
mod two_words;
mod undoing;
mod using;
mod view;

pub(crate) use crate::game::command_for;
pub(crate) use prose::tell;
pub(super) use view::PlayView;

use super::command::{Outcome, Refusal, Turn, refuse};
use crate::game::{Action, Event, Game};
use crate::text::Line;
use crate::world::World;
use crate::world::rules::Thing;
use std::sync::Arc;
use timeline::Timeline;

#[derive(Clone)]
pub(super) struct Play {
    timeline: Timeline,
    /// No more of a line than this can be a name.
    longest_name: usize,
    /// What `it` means.
    it: Option<Thing>,
    /// What `them` means: the last group that was taken or dropped.
    them: foldhash::HashSet<Thing>,
    /// In a two-word game, the latest noun as it was typed.
    last_noun: String,
    /// What `again` repeats.
    last_command: Option<String>,
    /// A command that lacked a clear name, which the next line may supply.
    unfinished: Option<question::Question>,
    /// This command has been played as a phrase, and lost its roll.
    has_rolled: bool,
    hints: hints::Progress,
    /// How many actions had been played at the last hint in a challenge.
    nudged_at: Option<usize>,
    keeper: keeper::Keeper,
    saves: saving::Saves,
    /// A recording has been given another way to this game, so its undo would not take back the same.
    was_replayed: bool,
    /// The author is trying out a world, and will go back to the editor.
    is_trial: bool,
    /// A game may be published without one.
    pub has_editor: bool,
    last_line: Option<authoring::LastLine>,
}

impl Play {
    fn new(game: Game, is_trial: bool) -> Self {
        Self {
            longest_name: game.world().names().longest(),
            timeline: Timeline::new(game),
            it: None,
            them: foldhash::HashSet::default(),
            last_noun: String::new(),
            last_command: None,
            unfinished: None,
            has_rolled: false,
            hints: hints::Progress::default(),
            nudged_at: None,
            keeper: keeper::Keeper::default(),
            saves: saving::Saves::default(),
            was_replayed: false,
            is_trial,
            has_editor: true,
            last_line: None,
        }
    }

    pub fn begin(world: Arc<World>, turn: &mut Turn) -> Self {
        let (game, events) = Game::begin(world);
        let mut play = Self::new(game, false);
        turn.reply.lines.extend(prose::opening(play.world()));
        if turn.host.is_interactive {
            let length = turn.reply.lines.len();
            if play.world().rules().vocabulary.is_some() {
                turn.remark("Type a verb and a noun, as in `get lamp`, or a direction. `?` lists wend's own commands, such as `undo`, `map` and `hint`.");
            } else if play.world().extras().introduction.is_none() {
                turn.remark("Type `north` or `n` to move, `take` to pick things up, and `help` or `hint` if you are lost.");
            }
            play.offer_left_game(turn);
            if turn.reply.lines.len() > length {
                turn.say(Line::default());
            }
        }
        play.tell_opening(turn);
        play.notice(&events);
        turn.reply.events.extend(events.iter().map(|&event| (World::START, event)));
        turn.reply.is_last = play.game().is_won();
        play
    }

    /// Starts as if the `prelude` had been played.
    pub fn begin_trial(world: Arc<World>, prelude: &[Action], turn: &mut Turn) -> Self {
        let (game, mut events) = Game::begin(world);
        let mut play = Self::new(game, true);
        for &action in prelude {
            events = play.timeline.act(action);
            play.timeline.end_turn();
        }
        let tools = if play.has_rules() { " `flags`, `why` and `rule` help with its rules." } else { "" };
        turn.remark(format!("Playing the world as it now stands. `edit` goes back to the editor.{tools}"));
        if prelude.is_empty() {
            play.tell_opening(turn);
        } else if play.game().is_won() {
            turn.reply.lines.extend(prose::tell(play.game(), &events));
        } else {
            play.show_inventory(turn);
            play.show_room(turn);
        }
        play
    }

    /// What happens before the first command, which has yet to be given.
    fn tell_opening(&self, turn: &mut Turn) {
        let world = self.game().world();
        turn.reply.lines.extend(match world.rules().are_in_use {
            true => turn_prose::tell_stages(self.game(), &Game::opening(world), ""),
            false => prose::tell(self.game(), &Game::begin(Arc::clone(world)).1),
        });
    }

    pub fn show_room(&self, turn: &mut Turn) {
        turn.reply.lines.extend(look(self.game()));
    }

    pub fn is_trial(&self) -> bool {
        self.is_trial
    }

    /// Acts and tells what happened. Being stopped counts as a refusal.
    fn act(&mut self, action: Action, turn: &mut Turn) -> Outcome {
        if self.game().is_won() {
            return refuse(match self.has_editor {
                true => "The game is won. You can `undo`, `restart`, or go back to `edit`.",
                false => "The game is won. You can `undo` or `restart`.",
            });
        }
        if self.game().is_lost() {
            return Err(prose::lost(self.game()).into());
        }
        let (events, lines) = self.act_and_word(action, turn);
        turn.reply.lines.extend(lines);
        let mut before_any_rule = events.iter().take_while(|event| !matches!(event, Event::Fired(_)));
        let is_stopped = before_any_rule.any(|event| {
            matches!(event, Event::NoExit(_) | Event::Stopped(_) | Event::Immovable(_) | Event::HandsFull(_))
        });
        if is_stopped { Err(Refusal(Vec::new())) } else { Ok(()) }
    }

    /// Acts, and returns what happened with the words for it.
    fn act_and_word(&mut self, action: Action, turn: &mut Turn) -> (Vec<Event>, Vec<Line>) {
        let game = self.game();
        let staged =
            self.has_rules().then(|| turn_prose::tell_stages(game, &game.stages_of(action), &self.last_noun));
        let events = self.act_quietly(action, turn);
        let lines = staged.unwrap_or_else(|| prose::tell(self.game(), &events));
        (events, lines)
    }

    fn has_rules(&self) -> bool {
        self.world().rules().are_in_use
    }

    fn act_quietly(&mut self, action: Action, turn: &mut Turn) -> Vec<Event> {
        let room = self.game().room();
        let events = self.timeline.act(action);
        self.notice(&events);
        turn.reply.events.extend(events.iter().filter(|_| !self.is_trial).map(|&event| (room, event)));
        events
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    fn world(&self) -> &World {
        self.game().world()
    }
}

/// The room, or the challenge that is on.
pub(crate) fn look(game: &Game) -> Vec<Line> {
    let mut lines = challenge_scene::scene(game).unwrap_or_else(|| scene::look(game));
    lines.extend(game.is_lost().then(|| prose::lost(game)));
    lines
}
