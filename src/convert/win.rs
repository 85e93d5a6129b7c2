//! Chooses a world's win from among its endings, for a file that does not mark it.

use crate::check::{Wording, endings_with};
use crate::interchange::Document;
use crate::world::rules::Outcome;
use crate::world::rules::syntax::{self, Effect};

/// The ending that has these words becomes the only win, and those that were unmarked become losses.
pub(crate) fn with_win(document: &Document, words: &str) -> Result<Document, String> {
    let (world, chosen) = (&*document.world, endings_with(&document.world, words)?);
    let texts = Wording(world).ending_texts(&chosen);
    if texts.len() > 1 {
        return Err(format!("more than one ending has the words \"{words}\": {}", texts.join("; ")));
    }
    let winners = Vec::from_iter(chosen.iter().flat_map(|&ending| &world.rules().ending(ending).rules));
    let old = document.outline();
    let mut new = old.clone();
    for (id, _) in world.rules().iter() {
        for text in &mut new.extras.rules[id.index()].effects {
            let [Effect::End(outcome, name), ..] = syntax::effects(text)[..] else { continue };
            let outcome = match outcome {
                _ if winners.contains(&&id) => Outcome::Win,
                Outcome::Win => Outcome::Unmarked,
                Outcome::Unmarked | Outcome::Loss => Outcome::Loss,
            };
            *text = Effect::End(outcome, name).to_string();
        }
    }
    let revised = document.revise(&old, &new, true);
    Ok(revised.map_err(|_| "with that ending as its win, the world would not read back the same")?.document)
}
