//! Takes the needless steps out of a play.

use super::machine::{Machine, Step};
use super::outings::Outing;
use crate::lower::Valuation;

/// How many later returns to a room are tried as the end of a detour.
const MOST_DETOURS: usize = 4;

/// Leaves out one step or one detour at a time, with whatever then no longer applies, as long as the end `will_do`.
pub(super) fn pruned(
    machine: &Machine,
    start: &Valuation,
    mut steps: Vec<Step>,
    will_do: impl Fn(&[Step], &Valuation) -> bool,
) -> Outing {
    let (mut values, mut index) = (start.clone(), 0);
    let mut rooms = rooms_along(machine, start, &steps);
    while index < steps.len() {
        let returns = (index + 1..rooms.len()).filter(|&later| rooms[later] == rooms[index]);
        let mut ends: Vec<_> = returns.take(MOST_DETOURS).collect();
        ends.reverse();
        let shorter = ends.into_iter().find_map(|end| {
            let rest = what_applies(machine, &values, &steps[end..])?;
            will_do(&rest.steps, &rest.values).then_some(rest.steps)
        });
        match shorter {
            Some(rest) => {
                steps.splice(index.., rest);
                rooms = rooms_along(machine, start, &steps);
            }
            None => {
                machine.play(steps[index], &mut values);
                index += 1;
            }
        }
    }
    Outing { steps, values }
}

fn rooms_along(machine: &Machine, start: &Valuation, steps: &[Step]) -> Vec<usize> {
    let mut values = start.clone();
    let mut rooms = vec![start.room().index()];
    for &step in steps {
        machine.play(step, &mut values);
        rooms.push(values.room().index());
    }
    rooms
}

/// `None` if a walk does not apply, since all that follows would then be done in the wrong place.
pub(super) fn what_applies(machine: &Machine, start: &Valuation, steps: &[Step]) -> Option<Outing> {
    let (mut values, mut played) = (start.clone(), Vec::new());
    for &step in steps {
        if machine.is_over.holds(&values) {
            break;
        } else if machine.play(step, &mut values) {
            played.push(step);
        } else if machine.is_a_walk[step] {
            return None;
        }
    }
    Some(Outing { steps: played, values })
}
