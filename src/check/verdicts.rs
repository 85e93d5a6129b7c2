//! Asks the prover, and makes findings of its answers.

use super::finding::{Code, Severity};
use super::proofs::{Answers, Blame, Doubt};
use super::remedies::{self, ItemsByName};
use super::report::{DeadEnds, Verdict};
use super::sink::{FindingSink, Subject};
use super::wording::Wording;
use crate::game::{Action, Game};
use crate::prove::{Budget, Cause, DeadEnd, Needer, Prover, Reason, Shortfall, Winnable};
use crate::world::ObstacleId;
use crate::world::rules::Effect;

/// `is_cut_off` says that an unreachable treasure has been reported, which is reason enough for a "no".
pub(super) fn judge(
    sink: &mut FindingSink,
    game: &Game,
    prover: &Prover,
    items_by_name: &ItemsByName,
    is_cut_off: bool,
    answers: &mut Answers,
    budget: &mut Budget,
) -> (Verdict, Option<DeadEnds>) {
    let world = game.world();
    if world.rules().is_win_unmarked() && world.treasures().len() == 0 {
        sink.add_as(Severity::Error, Code::Undecided, Subject::World, || {
            ("nothing says which of the game's endings is its win".into(), Wording(world).choice_of_endings())
        });
        return (Verdict::Unknown, None);
    }
    let is_lacking = |&obstacle: &ObstacleId| {
        let details = world.obstacle(obstacle);
        items_by_name.of(details.remedy).is_none()
            && !world.remedy(obstacle).is_empty()
            && !details.can_be_beaten()
            && world.rules().effects().all(|effect| effect != Effect::Overcome(obstacle))
    };
    let lacking: Vec<_> = world.all_obstacles().filter(is_lacking).collect();

    let (winnable, doubt) =
        answers.winnable.get_or_insert_with(|| (prover.winnable(budget), Doubt::of(budget)));
    match &*winnable {
        Winnable::Yes(proof) => {
            remedies::missing(sink, &lacking, &|_| false);
            if game.is_won() {
                trivial_win(sink, game);
                if !world.rules().are_in_use {
                    return (Verdict::Yes, Some(DeadEnds::None));
                }
            }
            let found = answers
                .dead_ends
                .get_or_insert_with(|| Doubt::unless(prover.dead_ends(proof, budget), budget));
            let bypassed = answers.bypassed.get_or_insert_with(|| prover.bypassed(proof, budget));
            remedies::idle(sink, items_by_name, prover, bypassed);
            (Verdict::Yes, Some(dead_ends(sink, found)))
        }
        Winnable::No(reason)
            if lacking.is_empty() || world.rules().are_in_use || matches!(reason, Reason::NoTreasure) =>
        {
            remedies::missing(sink, &lacking, &|_| false);
            if !is_cut_off {
                explain(sink, reason);
            }
            (Verdict::No, None)
        }
        Winnable::No(reason) => {
            let blame =
                answers.blame.get_or_insert_with(|| blame(game, items_by_name, &lacking, is_cut_off, budget));
            if blame.has_other_cause && !is_cut_off {
                explain(sink, blame.other_cause.as_ref().unwrap_or(reason));
            }
            remedies::missing(sink, &lacking, &|obstacle| blame.barring.binary_search(&obstacle).is_ok());
            (Verdict::No, None)
        }
        Winnable::Unknown => {
            remedies::missing(sink, &lacking, &|_| false);
            doubt.report(sink, Severity::Error, "whether the world can be won");
            (Verdict::Unknown, None)
        }
    }
}

/// Supposing the missing remedies shows whether they are the whole cause, and which matter.
fn blame(
    game: &Game,
    items_by_name: &ItemsByName,
    lacking: &[ObstacleId],
    is_cut_off: bool,
    budget: &mut Budget,
) -> Blame {
    let mut supposing = Prover::granting(game, &|remedy| items_by_name.of(remedy).is_none());
    let mut answer = supposing.winnable(budget);
    let has_other_cause = is_cut_off || !matches!(answer, Winnable::Yes(_));
    let mut other_cause = None;
    if has_other_cause && !is_cut_off {
        if let Winnable::No(deeper) = answer {
            other_cause = Some(deeper);
        }
        supposing = Prover::granting(game, &|_| true);
        answer = supposing.winnable(budget);
    }
    let mut barring = lacking.to_vec();
    match answer {
        Winnable::Yes(proof) => {
            // The proof does not show what patrols are passed, so if it accuses none, any may be to blame.
            let passes = supposing.passes(&proof);
            let accuses_none = !has_other_cause && !lacking.iter().any(|&obstacle| passes(obstacle));
            barring.retain(|&obstacle| accuses_none || passes(obstacle));
        }
        _ => barring.retain(|&obstacle| supposing.may_meet(obstacle)),
    }
    Blame { has_other_cause, other_cause, barring }
}

fn trivial_win(sink: &mut FindingSink, game: &Game) {
    let world = game.world();
    match game.ending() {
        Some(ending) => {
            sink.add(Code::TrivialWin, Subject::Rule(world.rules().ending(ending).rules[0]), || {
                (
                    "a rule wins the game before the first move".into(),
                    "give it a phrase, or a condition that does not hold at first",
                )
            })
        }
        None => {
            let treasure = world.treasures().next().expect("no rule has won it");
            sink.add(Code::TrivialWin, Subject::Item(treasure), || {
                let treasure = Wording(world).item(treasure);
                (
                    format!("{treasure} lies at the start, so the game is won before the first move"),
                    "move the treasure to another room",
                )
            });
        }
    }
}

fn dead_ends(sink: &mut FindingSink, answer: &Result<Vec<DeadEnd>, Doubt>) -> DeadEnds {
    let world = &*sink.document.world;
    match answer {
        Ok(dead_ends) => {
            for dead_end in dead_ends {
                let subject = match (dead_end.exit(), &dead_end.cause) {
                    _ if !dead_end.rules.is_empty() && dead_end.exit().is_none() => {
                        Subject::Rule(dead_end.rules[0])
                    }
                    (Some((room, direction)), _) if world.exit(room, direction).is_none() => {
                        dead_end.rules.first().map_or(Subject::Room(room), |&rule| Subject::Rule(rule))
                    }
                    (_, Cause::Wasted { on: Some(guard), .. }) => Subject::Hindrance(*guard),
                    (_, Cause::Hurt { patrols, .. }) if !patrols.is_empty() => Subject::Hindrance(patrols[0]),
                    (_, Cause::Cornered { patrol, .. }) => Subject::Hindrance(*patrol),
                    (Some(exit), Cause::Missed(missed)) if missed.len() == 1 => {
                        Subject::Drop(exit, Some(missed[0].item))
                    }
                    (Some(exit), _) => Subject::Drop(exit, None),
                    (None, _) => match dead_end.action {
                        Action::Use(item) | Action::Take(item) => Subject::Item(item),
                        _ => Subject::Room(dead_end.room),
                    },
                };
                let is_meant = dead_end.rules.iter().any(|&rule| world.written(rule).risky)
                    || dead_end
                        .exit()
                        .is_some_and(|(room, direction)| world.room_extras(room).risky.contains(&direction));
                let severity = if is_meant { Severity::Note } else { Severity::Warning };
                sink.add_as(severity, Code::DeadEnd, subject, || {
                    let (message, help) = Wording(world).dead_end(dead_end);
                    (
                        message,
                        if is_meant { "it is marked risky, so it is taken to be meant".into() } else { help },
                    )
                });
            }
            if dead_ends.is_empty() { DeadEnds::None } else { DeadEnds::Found }
        }
        Err(doubt) => {
            doubt.report(sink, Severity::Error, "whether a player can get stuck");
            DeadEnds::Unknown
        }
    }
}

fn explain(sink: &mut FindingSink, reason: &Reason) {
    let document = sink.document;
    let (code, subject) = match reason {
        Reason::NoTreasure => (Code::NoTreasure, Subject::Text(document.layout.end - 1)),
        Reason::Shortfall(Shortfall(needs)) => {
            let rule = needs
                .iter()
                .rev()
                .find_map(|need| if let Needer::Rule(rule) = need.by { Some(rule) } else { None });
            (Code::Unwinnable, rule.map_or(Subject::World, Subject::Rule))
        }
        Reason::Dead | Reason::Exhausted => (Code::Unwinnable, Subject::World),
        Reason::Hindered(obstacles) => {
            (Code::Unwinnable, obstacles.last().copied().map_or(Subject::World, Subject::Hindrance))
        }
        Reason::Obstructed(obstruction) => {
            let last_link = obstruction.chain.last().map(|link| {
                link.remedy.map_or(Subject::RemedyOf(link.obstacle), |(item, _)| Subject::Item(item))
            });
            (Code::Unwinnable, last_link.unwrap_or(Subject::Room(obstruction.room)))
        }
        Reason::Dilemma(dilemma) => (
            Code::Unwinnable,
            dilemma
                .exit
                .map_or(Subject::World, |exit| Subject::Drop(exit, dilemma.prize.map(|((item, _), _)| item))),
        ),
    };
    sink.add(code, subject, || Wording(&document.world).reason(reason));
}
