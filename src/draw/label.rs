//! A short name for a room that has only a description.

use super::fit::one_line;
use crate::text::english::capitalized;

/// Words that come before a name: "You are standing in the…", "This is a…".
#[rustfmt::skip]
const OPENINGS: &[&str] = &[
    "you", "you're", "you’re", "are", "stand", "standing", "find", "found", "yourself", "have", "arrive",
    "arrived", "enter", "entered", "come", "reach", "reached", "see", "now", "this", "here", "it", "it's",
    "there", "is", "welcome", "in", "into", "inside", "on", "at", "to", "from", "by", "behind", "beside",
    "under", "within", "a", "an", "the",
];
/// Words that come after one: "…porch is papered with…".
#[rustfmt::skip]
const ENDINGS: &[&str] = &[
    "is", "are", "was", "were", "has", "have", "had", "lies", "lie", "stands", "smells", "looks", "seems",
    "opens", "leads", "runs", "winds", "stretches", "with", "where", "which", "that", "whose", "you", "for",
    "a", "an", "-", "–", "—",
];
/// What follows "in the" without being a room.
#[rustfmt::skip]
const NOT_ROOMS: &[&str] = &[
    "air", "middle", "centre", "center", "corner", "distance", "dark", "darkness", "wall", "floor", "ceiling",
    "way", "north", "east", "south", "west",
];

/// The words of the first clause that most likely name the room.
pub(crate) fn label(description: &str) -> String {
    let description = one_line(description);
    let clause = first_clause(&description);
    let opening = clause.iter().take_while(|word| is_among(word, OPENINGS)).count();
    let is_addressed =
        clause.first().is_some_and(|word| is_among(word, &["you", "you're", "you’re", "this"]));
    let start = setting(&clause).filter(|_| !is_addressed).unwrap_or(opening);
    let Some((first, rest)) = clause[start..].split_first() else {
        return description;
    };
    let rest = rest.iter().take_while(|word| !is_among(word, ENDINGS) || word.starts_with('A'));
    rest.fold(capitalized(first), |name, word| name + " " + word)
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

fn first_clause(description: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in description.split_whitespace() {
        let bare = word.trim_end_matches(['.', ',', ';', ':', '!', '?', '。']);
        words.extend(Some(bare).filter(|bare| !bare.is_empty()));
        if bare != word
            && !is_among(word, &["st.", "mr.", "mrs.", "dr.", "mt.", "no."])
            && !is_adjective(&words, word)
        {
            break;
        }
    }
    words
}

/// The comma of "a dark, damp cellar" ends no clause.
fn is_adjective(words: &[&str], last: &str) -> bool {
    last.ends_with(',') && matches!(words, [.., article, _] if is_among(article, &["a", "an"]))
}

/// Where the name starts in a clause about something else: "Six bells hang in the belfry".
fn setting(clause: &[&str]) -> Option<usize> {
    let is_detail =
        |pair: &[&str]| matches!(pair, ["with" | "where" | "which", _] | ["has", "the" | "a" | "an"]);
    let before_details = clause.windows(2).position(is_detail).unwrap_or(clause.len());
    let found = clause[..before_details].windows(3).position(|words| {
        matches!(words, ["in" | "into" | "of", "the", noun] if !is_among(noun, NOT_ROOMS))
            && (words[0] != "of" || clause.contains(&"in"))
    });
    found.map(|index| index + 2)
}

#[cfg(test)]
mod tests {
    use super::label;

    #[test]
    fn a_label_is_the_name_within_the_description() {
        for (description, expected) in [
            ("You are in a dark, damp cellar. It drips.", "Dark damp cellar"),
            ("You stand in a cottage garden, and you can smell baking.", "Cottage garden"),
            ("The church porch is papered with notices.", "Church porch"),
            ("Six bells hang in the belfry with their mouths open.", "Belfry"),
            ("Flour hangs in the air of the mill, and more.", "Mill"),
            ("A kitchen with a cat in the sink.", "Kitchen"),
            ("The Hall of the Mountain King", "Hall of the Mountain King"),
            ("St. Elmo's chapel.", "St Elmo's chapel"),
            ("The library has the loudest floorboards in the county.", "Library"),
            ("Room A", "Room A"),
            ("You are here.", "You are here."),
            ("...", "..."),
        ] {
            assert_eq!(label(description), expected);
        }
    }
}
