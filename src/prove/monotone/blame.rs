//! Given a play that is lost, finds the move that lost it and what was missed.

use super::holdings::Holdings;
use super::obstruction::Obstruction;
use super::plan::Leg;
use super::puzzle::{Token, Zone};
use super::search::Search;
use super::survey::Quest;
use crate::game::Action;
use crate::prove::explain::{Cause, DeadEnd, Missed, Witness};
use crate::prove::{Budget, BudgetExhausted};

pub(super) fn blame(
    search: &mut Search,
    mut legs: Vec<Leg>,
    is_safe: &dyn Fn(Zone) -> bool,
    budget: &mut Budget,
) -> DeadEnd {
    let puzzle = search.puzzle;
    let escape = Quest { havens: is_safe, ..Quest::WIN };
    let holdings_after = |legs: &[Leg]| {
        let mut held = Holdings::none(puzzle);
        held.gain_all(legs.iter().flat_map(|leg| leg.tokens(puzzle)).copied());
        held
    };
    let suspects = legs.iter().enumerate().filter_map(|(index, leg)| match *leg {
        Leg::Enter { from, to } if puzzle.landings.contains(to.index()) => Some((index, from, to)),
        _ => None,
    });
    let suspects: Vec<_> = suspects.collect();

    // Once lost, always lost, so the first losing move can be found by halving.
    // Where the budget gives out, a later move is blamed, after which the game is lost all the same.
    let may_still_win = |&(index, _, to): &(usize, Zone, Zone)| {
        !matches!(search.run(to, &mut holdings_after(&legs[..=index]), escape, budget), Ok(None))
    };
    let (mut may_still_win, mut first, mut lost) = (may_still_win, 0, suspects.len() - 1);
    while first < lost {
        let middle = (first + lost) / 2;
        if may_still_win(&suspects[middle]) { first = middle + 1 } else { lost = middle }
    }
    let (index, from, to) = suspects[lost];
    legs.truncate(index);
    let cause = cause(search, from, to, holdings_after(&legs), budget).unwrap_or(Cause::Untold);
    let (room, direction) = puzzle.exit_between(from, to).expect("stepping off the doorstep loses nothing");
    DeadEnd { room, action: Action::Go(direction), cause, rules: Vec::new(), witness: Witness::Plan(legs) }
}

fn cause(
    search: &mut Search,
    from: Zone,
    to: Zone,
    mut held: Holdings,
    budget: &mut Budget,
) -> Result<Cause, BudgetExhausted> {
    const MOST_TO_PARE_DOWN: usize = 8;
    let (puzzle, mark) = (search.puzzle, held.len());
    search.survey.run(from, &mut held, Quest::ROAM);
    let source = |&(token, visit): &(Token, u32)| (token, search.survey.visits[visit as usize].zone);
    let mut in_reach: Vec<_> = search.survey.gains.iter().map(source).collect();
    // "Collect the last treasure first" would be no advice.
    if held.treasures_left() == 0 {
        in_reach.retain(|&(token, zone)| !puzzle.gifts(zone).contains(&token));
    }

    let mut win_with = |tokens: &[(Token, Zone)], held: &mut Holdings| {
        held.roll_back(mark);
        held.gain_all(tokens.iter().map(|&(token, _)| token));
        Ok(search.run(to, held, Quest::WIN, budget)?.map(|route| search.plan(&route, held, Quest::WIN)))
    };
    let Some(mut plan) = win_with(&in_reach, &mut held)? else {
        return Ok(Obstruction::find(puzzle, to, held).map_or(Cause::Untold, Cause::Obstructed));
    };
    in_reach.retain(|(token, _)| plan.relies_on.binary_search(token).is_ok());
    if in_reach.len() > 1 && in_reach.len() <= MOST_TO_PARE_DOWN {
        for index in (0..in_reach.len()).rev() {
            let spared = in_reach.remove(index);
            match win_with(&in_reach, &mut held)? {
                Some(leaner) => plan = leaner,
                None => in_reach.insert(index, spared),
            }
        }
    }

    let locks = plan.legs.iter().filter_map(Leg::entered).rev();
    let first_to_need: foldhash::HashMap<_, _> =
        locks.flat_map(|zone| puzzle.needs(zone).iter().map(move |&token| (token, zone))).collect();
    let missed = in_reach.into_iter().filter_map(|(token, zone)| {
        let (item, room) = puzzle.source_in(zone, token)?;
        Some(Missed {
            item,
            room,
            needed_by: first_to_need.get(&token).and_then(|&lock| puzzle.obstacle_in(lock, token)),
        })
    });
    let mut missed: Vec<_> = missed.collect();
    missed.dedup_by_key(|missed| missed.item);
    Ok(if missed.is_empty() { Cause::Untold } else { Cause::Missed(missed) })
}
