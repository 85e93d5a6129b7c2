//! New worlds, from a seed. Prints nothing, and has no randomness of its own.
//!
//! A world is made in steps: a tree of rooms grows on a grid (`maze`), locks cut it into regions
//! (`regions`), loops and shortcuts are added and remedies hidden (`blueprint`), a theme gives it all
//! words (`story`), and the file is written (`file`). With extras, `scheme` decides where they go, and
//! `furnishing` works them into the story and the file.

mod blueprint;
mod deck;
mod file;
mod furnishing;
mod maze;
mod recipe;
mod regions;
mod scheme;
mod story;
#[cfg(test)]
mod tests;
mod themes;

pub(crate) use recipe::Recipe;

use crate::dice::Dice;
use blueprint::Blueprint;
use file::classic_file;
use furnishing::Furnishing;
use scheme::Scheme;
use story::Story;

/// The text of a world's file, or why the recipe is impossible.
pub(crate) fn generate(recipe: Recipe) -> Result<String, String> {
    recipe.check()?;
    let mut dice = Dice::new(recipe.seed);
    // Chosen first, so that a seed keeps its theme at every size.
    let theme = dice.pick(&themes::ALL);
    let blueprint = Blueprint::draw(recipe, &mut dice);
    let mut story = Story::tell(theme, &blueprint, &mut dice);
    if !recipe.extras {
        return Ok(classic_file(recipe, &blueprint, &story));
    }
    let scheme = Scheme::draw(&blueprint, |room| theme.trimmings.storeys[story.districts[room]], &mut dice);
    let furnishing = Furnishing { recipe, theme, blueprint: &blueprint, scheme };
    let names = furnishing.retell(&mut story);
    furnishing.extend(story, names)
}
