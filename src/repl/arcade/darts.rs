//! The dartboard, and what is said of a match.

use crate::arcade::Point;
use crate::arcade::darts::{BULL, Colour, Darts, SIDE, Throw, zone};
use crate::text::{Line, Role};

/// Columns before the first cell. A cell is two columns wide, which makes it about square.
const MARGIN: i32 = 3;
/// The columns and rows of a board, with its axes.
pub(crate) const BOARD_SIZE: (usize, usize) = ((MARGIN + 2 * SIDE) as usize, SIDE as usize + 1);

/// The board, with the darts in it numbered and one of the `notes` beside each row.
pub(crate) fn board(marks: &[Throw], aim: Option<Point>, notes: &[Line]) -> Vec<Line> {
    let picture =
        |cell: Point| match (marks.iter().rposition(|throw| throw.landed == cell), aim == Some(cell)) {
            (Some(dart), true) => (Role::Dart, format!("[{}", dart + 1)),
            (Some(dart), false) => (Role::Dart, format!("*{}", dart + 1)),
            (None, true) => (Role::Dart, "[]".to_owned()),
            (None, false) => look_of(cell),
        };
    let mut lines = Vec::new();
    for (index, row) in Point::rows(SIDE).enumerate() {
        let label = Line::row(Role::Aside, format!("{:>2} ", SIDE - index as i32));
        let line = row.map(picture).fold(label, |line, (role, text)| line.and(role, text));
        lines.push(match notes.get(index).map(Line::spans) {
            None | Some([]) => line,
            Some(note) => note.iter().fold(line.then("  "), |line, span| line.and(span.role, &span.text)),
        });
    }
    lines.push(Line::row(
        Role::Aside,
        (1..=SIDE).step_by(2).map(|x| format!("{x:>4}")).fold(" ".to_owned(), |all, x| all + &x),
    ));
    lines.into_iter().map(Line::on_board).collect()
}

/// The cell that [`board`] draws at this column and row, from 0 at its top left.
pub(crate) fn cell_at(column: i32, row: i32) -> Option<Point> {
    Some(Point::new((column - MARGIN).div_euclid(2) + 1, SIDE - row)).filter(|cell| cell.is_within(SIDE))
}

fn look_of(cell: Point) -> (Role, String) {
    let (role, text) = match zone(cell).map(|zone| zone.colour) {
        Some(Colour::Red) => (Role::RedZone, "()"),
        Some(Colour::Green) => (Role::GreenZone, "=="),
        Some(Colour::Blue) => (Role::BlueZone, "||"),
        _ => (Role::WhiteZone, " ."),
    };
    (role, text.to_owned())
}

/// What each colour scores.
pub(crate) fn legend() -> Vec<Line> {
    let score = |offset: [i32; 2]| zone(BULL.moved(offset)).map_or(0, |zone| zone.score);
    let rings = |[right, up]: [i32; 2]| {
        [2, 4, 6, 8].map(|ring| score([right * ring, up * ring]).to_string()).join(", ")
    };
    let entries = [
        ([0, 0], format!("bull {}, outer spots {}", score([0, 0]), score([0, 10]))),
        ([0, 2], format!("{} outwards", rings([0, 1]))),
        ([2, 0], format!("{} outwards", rings([1, 0]))),
        ([1, 0], "nothing".to_owned()),
    ];
    let entry = |(offset, worth): ([i32; 2], String)| {
        let (role, text) = look_of(BULL.moved(offset));
        Line::row(role, text).then(format!(" {worth}"))
    };
    entries.map(entry).into()
}

/// Whose turn it is, or who has won, and both scores.
pub(crate) fn title(darts: &Darts) -> Line {
    let state = match darts.winner {
        Some(winner) => Line::row(Role::Good, format!("Player {} wins!", winner + 1)),
        None => Line::row(Role::Heading, format!("Player {}'s turn.", darts.player + 1)),
    };
    state.then(format!("   {}", scores(darts)))
}

pub(crate) fn scores(darts: &Darts) -> String {
    format!("Player 1: {}   Player 2: {}", darts.scores[0], darts.scores[1])
}

/// What came of the last of these darts.
pub(crate) fn latest(marks: &[Throw]) -> Option<Line> {
    let Throw { aim, landed, is_on_board, score } = *marks.last()?;
    let line = Line::plain(format!("Dart {}, aimed at {aim}, ", marks.len()));
    Some(match score {
        _ if !is_on_board => line.and(Role::Warning, "misses the board and ends the turn."),
        0 => line.then(format!("lands at {landed} and scores 0.")),
        _ => line.then(format!("lands at {landed} and scores ")).and(Role::Good, score.to_string()).then("."),
    })
}

/// A short line for each dart, to stand beside the board.
pub(crate) fn mark_notes(marks: &[Throw]) -> impl Iterator<Item = Line> {
    marks.iter().zip(1..).map(|(throw, number)| {
        let Throw { landed, score, .. } = throw;
        let result =
            if throw.is_on_board { format!(" at {landed}: {score}") } else { " off the board".to_owned() };
        Line::row(Role::Dart, format!("*{number}")).then(result)
    })
}
