//! The commands that ask the prover.

use super::{Edit, Planned, brief};
use crate::check::{Code, Finding, Wording, more_budget, moves_unknown};
use crate::editor::Fix;
use crate::game::{Action, Event, Game};
use crate::prove::{Budget, BudgetExhausted, Prover, Reason, Way, Winnable, remedied_by};
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::findings::{summary_line, with_verdicts};
use crate::repl::host::Host;
use crate::repl::play::command_for;
use crate::repl::reply::Switch;
use crate::text::english::{capitalized, count, list};
use crate::text::{Line, Role};
use crate::world::{ObstacleId, RoomId, RuleId, World};

impl Edit {
    pub(super) fn check(&mut self, turn: &mut Turn) -> Outcome {
        self.here()?;
        self.editor.check_fully();
        self.fixes = None;
        for finding in self.editor.report().findings() {
            let help = advice(self.world(), finding);
            turn.reply
                .lines
                .extend([brief(finding), Line::new(Role::Aside, format!("  help: {help}")).hanging(4)]);
        }
        turn.say(summary_line(&self.storage.name(), self.editor.report()));
        Ok(())
    }

    pub(super) fn solve(&mut self, turn: &mut Turn) -> Outcome {
        let (game, mut budget) = (self.new_game()?, turn.host.budget());
        let prover = Prover::from_the_start(&game);
        match prover.winnable(&mut budget) {
            Winnable::Yes(_) if game.is_won() => turn.remark("It is won at the start."),
            Winnable::Yes(proof) => match prover.walkthrough(&proof, &mut budget) {
                Ok(actions) => actions
                    .into_iter()
                    .for_each(|action| turn.say(Line::new(Role::Command, command_for(self.world(), action)))),
                Err(BudgetExhausted) => {
                    turn.say(Line::plain(format!("It can be won: {}.", moves_unknown(&budget))))
                }
            },
            Winnable::No(reason) => turn
                .say(Line::plain(format!("It cannot be won: {}.", Wording(self.world()).reason(&reason).0))),
            Winnable::Unknown => {
                turn.say(Line::plain(format!("Whether it can be won is unknown; {}.", more_budget(&budget))))
            }
        }
        Ok(())
    }

    pub(super) fn why(&mut self, turn: &mut Turn) -> Outcome {
        let (room, mut game) = (self.room_called(turn.words.take_rest())?, self.new_game()?);
        let words = Wording(self.world());
        let actions = match self.way_to(&game, room, &mut turn.host.budget()) {
            Ok(actions) => actions,
            Err(Refusal(reason)) => {
                turn.reply.lines.extend(reason);
                return Ok(());
            }
        };
        let mut steps = Vec::new();
        for action in actions {
            for event in game.act(action) {
                let means = remedied_by(&game, event).map_or(String::new(), |id| means(self.world(), id));
                steps.extend(match event {
                    Event::Took(item) => Some(format!("take {}{means}", words.item(item))),
                    Event::Collected(treasure) => Some(format!("collect {}{means}", words.item(treasure))),
                    Event::Overcame(obstacle) | Event::Unlocked(obstacle) => {
                        Some(format!("pass {}{means}", words.obstacle(obstacle)))
                    }
                    Event::Stopped(obstacle) => Some(format!("endure {}", words.obstacle(obstacle))),
                    Event::UsedUp(item) if action == Action::Use(item) => {
                        Some(format!("use {}", words.item(item)))
                    }
                    Event::Dropped(item) => Some(format!("drop {}", words.item(item))),
                    Event::Fired(rule) => step_by_rule(self.world(), rule, action),
                    Event::Waited => Some(format!("wait in {}", words.room(game.room()))),
                    _ => None,
                });
            }
        }
        let opening =
            format!("A player can get to {} in {}", words.room(room), count(game.state().moves, "move"));
        turn.say(Line::plain(opening).then(if steps.is_empty() { ", and needs nothing." } else { ":" }));
        turn.reply.lines.extend(
            (1..)
                .zip(steps)
                .map(|(number, step)| Line::new(Role::Aside, format!("{number:>3}. ")).then(step).hanging(5)),
        );
        Ok(())
    }

    pub(super) fn play(&mut self, turn: &mut Turn) -> Outcome {
        let (game, here) = (self.new_game()?, self.here()?);
        let prelude = match turn.words.take_rest().to_lowercase().as_str() {
            "" => None,
            "here" if here == World::START => Some(Vec::new()),
            "here" => Some(
                winning_way_to(&game, here, &mut turn.host.budget())
                    .map_or_else(|| self.way_to(&game, here, &mut turn.host.budget()), Ok)?,
            ),
            _ => return refuse("Say `play` to try the world from the start, or `play here`."),
        };
        turn.reply.switch = Some(Switch::ToTrial(prelude));
        Ok(())
    }

    pub(super) fn fix(&mut self, turn: &mut Turn) -> Outcome {
        self.here()?;
        let typed = turn.words.take_rest();
        let listed = self.fixes.take().filter(|_| !(self.are_fixes_partial && typed.is_empty()));
        let fixes = listed.unwrap_or_else(|| {
            let found = self.find_fixes(turn.host, typed.is_empty());
            self.are_fixes_partial = turn.host.budget.is_stopped();
            found
        });
        if turn.host.budget.is_stopped() {
            turn.reply.on_one_line = Some(Vec::new());
            // A number must mean what the author has seen listed, and the same again in a recording.
            if fixes.is_empty() || !typed.is_empty() || turn.host.is_recorded {
                return refuse("The search for fixes was stopped. Nothing has changed.");
            }
            turn.remark("The search for fixes was stopped. These were proved by then.");
        }
        let fixes = self.fixes.insert(fixes);
        if typed.is_empty() {
            for (index, fix) in fixes.iter().enumerate() {
                if index == 0 || !fixes[index - 1].finding.is_like(&fix.finding) {
                    turn.say(brief(&fix.finding));
                }
                let line = Line::new(Role::Command, format!("  fix {}  ", index + 1))
                    .then(capitalized(&fix.words()) + ". ");
                turn.say(with_verdicts(line, &fix.report).hanging(9));
            }
            if fixes.is_empty() {
                turn.remark(if self.editor.report().findings().is_empty() {
                    "There is nothing to fix."
                } else {
                    "No small edit is proved to help. `check` has advice on each finding."
                });
            }
            return Ok(());
        }
        let chosen = typed.parse::<usize>().ok().and_then(|number| fixes.get(number.checked_sub(1)?));
        let Some((proposal, said)) =
            chosen.and_then(|fix| Some((self.editor.propose_fix(fix)?, format!("Done: {}.", fix.words()))))
        else {
            return refuse(format!("There is no such fix. `fix` lists {}.", fixes.len()));
        };
        self.apply(Planned { proposal, here: self.editor.here, said }, turn)
    }

    /// In a large world the list is a while in coming, so the first fix to be proved is shown ahead of it.
    fn find_fixes(&self, host: &Host, is_for_a_list: bool) -> Vec<Fix> {
        const LARGE_BYTES: usize = 200_000;
        let is_awaited = is_for_a_list && self.editor.document().text().len() > LARGE_BYTES;
        let mut show = host.show_meanwhile.as_ref().filter(|_| is_awaited);
        self.editor.fixes(|fix| {
            if let Some(show) = show.take() {
                let line = Line::new(Role::Aside, "Found so far: ").then(capitalized(&fix.words()) + ". ");
                show(with_verdicts(line, &fix.report).hanging(2));
            }
        })
    }

    pub fn new_game(&self) -> Result<Game, Refusal> {
        self.here()?;
        if self.editor.document().broken_links.is_empty() {
            return Ok(Game::new(self.world().clone()));
        }
        refuse(
            "Something refers to a missing room, so the world cannot be played or proved. `check` shows it, and `fix` can mend it.",
        )
    }

    fn way_to(&self, game: &Game, room: RoomId, budget: &mut Budget) -> Result<Vec<Action>, Refusal> {
        let words = Wording(self.world());
        let reason = match Prover::from_the_start(game).way_to(room, false, budget) {
            Ok(Way::Open(actions)) => return Ok(actions),
            Ok(Way::Obstructed(obstruction)) if obstruction.chain.is_empty() => {
                "no exits lead there from the start".into()
            }
            Ok(Way::Obstructed(obstruction)) => words.root_cause(&obstruction),
            Ok(Way::RuledOutByOneWayExits) => {
                "what it takes lies past one-way exits, and no one play can bring it all there".into()
            }
            Ok(Way::Hindered(obstacles)) if !obstacles.is_empty() => {
                words.reason(&Reason::Hindered(obstacles)).0
            }
            Ok(Way::Hindered(_)) => {
                "patrols, remedies that are used up, or the end of the game stop every play short of it"
                    .into()
            }
            Ok(Way::Barred(shortfall)) => words.out_of_reach(shortfall.as_ref()),
            Ok(Way::PastTheEnd) => "the last treasure is on the way, and the game ends there".into(),
            Err(BudgetExhausted) => {
                return refuse(format!(
                    "Whether a player can get there is unknown; {}.",
                    more_budget(budget)
                ));
            }
        };
        Err(Line::plain(format!("No player can get to {}: {reason}.", words.room(room))).into())
    }
}

/// A finding's help, for an author who is in the editor rather than in the file.
pub(super) fn advice<'f>(world: &World, finding: &'f Finding) -> &'f str {
    match finding.code {
        _ if finding.is_summary => "`wend check --all` lists every one",
        Code::NoTreasure if !world.rules().are_in_use => "put one in a room with the command treasure",
        _ => finding.help(),
    }
}

/// How an obstacle is passed, as the end of a sentence.
fn means(world: &World, obstacle: ObstacleId) -> String {
    if let Some(terms) = world.terms(obstacle) {
        return format!(", by winning at {}", terms.game());
    }
    let mut means = String::new();
    if !world.remedy(obstacle).is_empty() {
        means += &format!(", with {}", Wording(world).remedy(obstacle));
    }
    if let Some(gate) = world.rules().gate(obstacle).filter(|gate| !gate.is_inverted) {
        let conditions = gate.conditions.iter().map(|&condition| format!("\"{}\"", world.spell(condition)));
        means += &format!(", which needs {}", list(conditions, "and"));
    }
    means
}

/// A rule that changes nothing is no step, nor is one that fires by itself on many a turn.
fn step_by_rule(world: &World, id: RuleId, action: Action) -> Option<String> {
    let (rule, number) = (&world.rules()[id], id.index() + 1);
    match rule.phrases.is_empty() {
        _ if rule.effects.is_empty() => None,
        true => rule.is_once.then(|| format!("let rule {number} fire")),
        false => Some(format!("{} (rule {number})", command_for(world, action))),
    }
}

/// The start of a win, as far as the room, if it goes there. Such a player lacks nothing for later.
fn winning_way_to(game: &Game, room: RoomId, budget: &mut Budget) -> Option<Vec<Action>> {
    let prover = Prover::from_the_start(game);
    let Winnable::Yes(proof) = prover.winnable(budget) else { return None };
    let mut played = game.clone();
    for action in prover.walkthrough(&proof, budget).ok()? {
        if played.room() != room {
            played.act(action);
        }
    }
    (played.room() == room).then(|| played.actions().collect())
}
