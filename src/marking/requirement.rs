//! `--require`, whose parts are such as `rooms=12`.

use crate::check::{COUNTED, Demands};

/// An index into [`COUNTED`], and the least number.
pub(crate) fn requirement(text: &str) -> Result<(usize, usize), String> {
    let (thing, least) = text.split_once('=').ok_or("write it as in rooms=12")?;
    let thing = COUNTED.iter().position(|noun| *noun == thing.trim().trim_end_matches('s'));
    let thing = thing.ok_or("what can be required is rooms, exits, items, obstacles and treasures")?;
    Ok((thing, least.trim().parse().map_err(|_| format!("\"{least}\" is not a whole number"))?))
}

/// What a check is to ask, given each [`requirement`].
pub(crate) fn demands(required: &[(usize, usize)]) -> Demands {
    let mut demands = Demands::default();
    for &(thing, least) in required {
        demands.at_least[thing] = least;
    }
    demands
}
