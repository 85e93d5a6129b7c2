//! A game can work on only one counter, so it swaps a stored one in, and out again afterwards. Here the lines are made
//! to name the stored counter itself, which a person and a prover both find easier to follow.

use super::lines::{Deed, Line, REGISTERS, Test};

/// For each of the game's counters, which of ours has its value just now.
type Holders = [usize; REGISTERS + 1];

/// Swaps are left only where a group does not put the counters back as it found them.
pub(super) fn undo_swaps(lines: &mut Vec<Line>) {
    let at_first: Holders = std::array::from_fn(|counter| counter);
    let (mut holders, mut index) = (at_first, 0);
    while index < lines.len() {
        let mut after = rename(&mut lines[index], holders);
        let is_certain = index == 0 || lines[index].tests.is_empty();
        if after != holders && !is_certain && is_the_other_case(&lines[index], lines.get(index + 1)) {
            // One of the two lines fires, so they can be made to leave the counters alike.
            index += 1;
            let otherwise = rename(&mut lines[index], holders);
            lines[index].deeds.extend(swaps(otherwise, after));
        } else if !is_certain {
            lines[index].deeds.extend(swaps(after, holders));
            after = holders;
        }
        (holders, index) = (after, index + 1);
    }
    let deeds = swaps(holders, at_first);
    if !deeds.is_empty() {
        lines.push(Line { offset: lines[0].offset, comment: String::new(), tests: Vec::new(), deeds });
    }
}

/// Takes a line's swaps out, and returns where they leave the values.
fn rename(line: &mut Line, mut holders: Holders) -> Holders {
    for (test, _) in &mut line.tests {
        if let Test::Compare(counter, ..) = test {
            *counter = holders[*counter];
        }
    }
    for mut deed in std::mem::take(&mut line.deeds) {
        match &mut deed {
            Deed::SwapCounters(one, other) => {
                holders.swap(*one, *other);
                continue;
            }
            Deed::Assign(counter, _)
            | Deed::Add(counter, _)
            | Deed::Subtract(counter, _)
            | Deed::SayCounter(counter) => *counter = holders[*counter],
            _ => {}
        }
        line.deeds.push(deed);
    }
    holders
}

fn is_the_other_case(line: &Line, next: Option<&Line>) -> bool {
    let [(test @ Test::Flag(flag), holds)] = line.tests[..] else { return false };
    let changes_it =
        |deed: &Deed| matches!(deed, Deed::Die | Deed::RefillLamp) || *deed == Deed::SetFlag(flag, !holds);
    next.is_some_and(|next| next.tests == [(test, !holds)]) && !line.deeds.iter().any(changes_it)
}

/// The real swaps that move the values from where they are to where they are wanted.
fn swaps(mut holders: Holders, wanted: Holders) -> Vec<Deed> {
    let mut deeds = Vec::new();
    for counter in 0..holders.len() {
        let other =
            holders.iter().position(|&holder| holder == wanted[counter]).expect("each holds one value");
        if other != counter {
            deeds.push(Deed::SwapCounters(holders[counter], holders[other]));
            holders.swap(counter, other);
        }
    }
    deeds
}
