//! Asks the prover, and makes findings of its answers.

use super::finding::{Code, Severity};
use super::remedies::{self, ItemsByName};
use super::report::{DeadEnds, Verdict};
use super::sink::{FindingSink, Subject};
use super::wording::Wording;
use crate::game::{Action, Game};
use crate::prove::{Budget, BudgetExhausted, Cause, Needer, Proof, Prover, Reason, Shortfall, Winnable};
use crate::world::ObstacleId;
use crate::world::rules::Effect;

/// `is_cut_off` says that an unreachable treasure has been reported, which is reason enough for a "no".
pub(super) fn judge(
    sink: &mut FindingSink,
    game: &Game,
    prover: &Prover,
    items_by_name: &ItemsByName,
    is_cut_off: bool,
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

    match prover.winnable(budget) {
        Winnable::Yes(proof) => {
            remedies::missing(sink, &lacking, &|_| false);
            (Verdict::Yes, Some(judge_winnable(sink, items_by_name, game, prover, &proof, budget)))
        }
        Winnable::No(reason)
            if lacking.is_empty() || world.rules().are_in_use || matches!(reason, Reason::NoTreasure) =>
        {
            remedies::missing(sink, &lacking, &|_| false);
            if !is_cut_off {
                explain(sink, &reason);
            }
            (Verdict::No, None)
        }
        Winnable::No(reason) => {
            // Supposing the missing remedies shows whether they are the whole cause, and which matter.
            let mut supposing = Prover::granting(game, &|remedy| items_by_name.of(remedy).is_none());
            let mut answer = supposing.winnable(budget);
            let is_explained = is_cut_off || !matches!(answer, Winnable::Yes(_));
            if is_explained && !is_cut_off {
                explain(sink, if let Winnable::No(deeper) = &answer { deeper } else { &reason });
                supposing = Prover::granting(game, &|_| true);
                answer = supposing.winnable(budget);
            }
            match answer {
                Winnable::Yes(proof) => {
                    // The proof does not show what patrols are passed, so if it accuses none, any may be to blame.
                    let passes = supposing.passes(&proof);
                    let accuses_none = !is_explained && !lacking.iter().any(|&obstacle| passes(obstacle));
                    remedies::missing(sink, &lacking, &|obstacle| accuses_none || passes(obstacle))
                }
                _ => remedies::missing(sink, &lacking, &|obstacle| supposing.may_meet(obstacle)),
            }
            (Verdict::No, None)
        }
        Winnable::Unknown => {
            remedies::missing(sink, &lacking, &|_| false);
            undecided(sink, Severity::Error, "whether the world can be won", budget);
            (Verdict::Unknown, None)
        }
    }
}

fn judge_winnable(
    sink: &mut FindingSink,
    items_by_name: &ItemsByName,
    game: &Game,
    prover: &Prover,
    proof: &Proof,
    budget: &mut Budget,
) -> DeadEnds {
    let world = game.world();
    if game.is_won() {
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
        if !world.rules().are_in_use {
            return DeadEnds::None;
        }
    }
    let dead_ends = prover.dead_ends(proof, budget);
    remedies::idle(sink, items_by_name, prover, proof, budget);
    match dead_ends {
        Ok(dead_ends) => {
            for dead_end in &dead_ends {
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
        Err(BudgetExhausted) => {
            undecided(sink, Severity::Error, "whether a player can get stuck", budget);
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

pub(super) fn undecided(sink: &mut FindingSink, severity: Severity, question: &str, budget: &Budget) {
    sink.add_as(severity, Code::Undecided, Subject::World, || {
        let (why, help) = match budget.fixed_limit {
            _ if budget.was_stopped() => ("was stopped", "check again, and let it finish".into()),
            Some(_) => ("met a fixed limit", super::more_budget(budget)),
            None => ("ran out of budget", super::more_budget(budget)),
        };
        (format!("the search {why} before it could tell {question}"), help)
    });
}
