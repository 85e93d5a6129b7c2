//! Findings about an author's rules.

use super::finding::{Code, Severity};
use super::proofs::{Answers, Doubt};
use super::sink::{FindingSink, Help, Subject};
use super::wording::Wording;
use crate::game::{Action, Event, command_for};
use crate::prove::{Budget, Prover, Query, Shortfall, Sightings};
use crate::text::english::list;
use crate::world::rules::{Flag, Lexicon};
use crate::world::{RuleId, World};
use foldhash::HashMap;
use std::cell::LazyCell;

/// Those that nothing sets, and those that nothing tests.
pub(super) fn loose_flags(sink: &mut FindingSink) {
    let world = &*sink.document.world;
    let rules = world.rules();
    let lexicon = LazyCell::new(|| Lexicon::new(world));
    for (id, Flag { name, set_at, tested_at, .. }) in rules.flags() {
        if set_at.is_none() {
            // One that is spelled almost like another, or like a condition, is a slip. Any other may only be waiting for its rule.
            let (severity, help) = match lexicon.likely_condition(name).as_deref().or(rules.likely_flag(id)) {
                Some(likely) => {
                    (Severity::Error, Help { text: format!("did you mean \"{likely}\"?"), is_guess: true })
                }
                None => (Severity::Warning, format!("add a rule that does \"set {name}\"").into()),
            };
            sink.add_as(severity, Code::UnsetFlag, Subject::Flag(id), || {
                (format!("no rule sets the flag \"{name}\""), help)
            });
        } else if tested_at.is_none() {
            sink.add(Code::UntestedFlag, Subject::Flag(id), || {
                (format!("nothing tests the flag \"{name}\""), "use it in an \"if\", or take it out")
            });
        }
    }
}

/// Rules that never fire, endings that never come, and claims that are broken. Returns whether the game can be lost.
pub(super) fn reach(
    sink: &mut FindingSink,
    prover: &Prover,
    answers: &mut Answers,
    budget: &mut Budget,
    is_in_doubt: bool,
) -> Option<bool> {
    let world = &*sink.document.world;
    let sightings =
        &*answers.sightings.get_or_insert_with(|| Doubt::unless(prover.sightings(budget), budget));
    match sightings {
        Ok(sightings) => dead_rules(sink, prover, sightings, &mut answers.shortfalls, budget),
        // A verdict that is unknown has said as much already.
        Err(_) if is_in_doubt => {}
        Err(doubt) => doubt.report(sink, Severity::Note, "whether every rule can fire"),
    }
    for (index, conditions) in world.rules().claims.iter().enumerate() {
        if sightings.as_ref().is_ok_and(|sightings| !sightings.watched[index]) {
            continue;
        }
        let claim =
            list(conditions.iter().map(|&condition| format!("\"{}\"", world.spell(condition))), "and");
        let breach = answers.breaches.entry(index).or_insert_with(|| {
            let answer = prover.answer(&Query { conditions: conditions.clone(), ..Query::default() }, budget);
            Doubt::unless(answer.map(Result::ok), budget)
        });
        match breach {
            Ok(Some(play)) => sink.add(Code::BrokenClaim, Subject::Claim(index), || {
                (format!("a player can bring about {claim}, which should never be"), in_words(world, play))
            }),
            Ok(None) => {}
            Err(doubt) => {
                doubt.report(sink, Severity::Error, &format!("whether a player can bring about {claim}"))
            }
        }
    }
    sightings.as_ref().ok()?.can_lose
}

fn dead_rules(
    sink: &mut FindingSink,
    prover: &Prover,
    sightings: &Sightings,
    shortfalls: &mut HashMap<RuleId, Option<Shortfall>>,
    budget: &mut Budget,
) {
    let world = &*sink.document.world;
    let (rules, words) = (world.rules(), Wording(world));
    for (id, rule) in rules.iter().filter(|&(id, _)| !sightings.events.contains(&Event::Fired(id))) {
        if let Some(&(_, rival)) = sightings.hidden.iter().find(|(hidden, _)| *hidden == id) {
            sink.add(Code::HiddenRule, Subject::Rule(id), || {
                let message = format!(
                    "{} can never fire: an earlier one, such as {}, always fires instead",
                    words.rule(id),
                    words.rule(rival)
                );
                (message, "put it before that rule, or give that one a further condition")
            });
            continue;
        }
        sink.add(Code::DeadRule, Subject::Rule(id), || {
            let why = match shortfalls.entry(id).or_insert_with(|| prover.shortfall_of(id, budget)) {
                _ if rule.chance == 0 => "its chance is 0".into(),
                Some(shortfall) => words.shortfall(shortfall, "it"),
                None if rule.is_after => {
                    "no play both meets its conditions and makes its command a turn".into()
                }
                None => "no play meets all its conditions at once, with its things in sight".into(),
            };
            (format!("{} can never fire: {why}", words.rule(id)), "loosen its conditions, or remove it")
        });
    }
    for (id, ending) in rules.endings().filter(|&(id, _)| !sightings.events.contains(&Event::Ended(id))) {
        sink.add(Code::UnreachableEnding, Subject::Rule(ending.rules[0]), || {
            (format!("no play reaches {}", words.ending(id)), "see why the rule that leads to it cannot fire")
        });
    }
}

fn in_words(world: &World, play: &[Action]) -> String {
    match play {
        [] => "it is so at the start".into(),
        _ => format!(
            "this play does it: {}",
            Vec::from_iter(play.iter().map(|&action| command_for(world, action))).join(". ")
        ),
    }
}
