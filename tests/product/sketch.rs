//! Worlds written in a line a room, so that a test can show its own.

/// Each line is `DESCRIPTION | EXITS | THINGS`, and rooms count from 1. An exit is a direction's
/// initial and a room, as in `n2`. Things are split at `;`: an item, `$a treasure`, or
/// `!An obstacle<its remedy`.
pub fn sketch(rooms: &str) -> String {
    let rooms: Vec<_> = rooms.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let mut text = format!("{}\n", rooms.len());
    let (mut obstacles, mut treasures) = (Vec::new(), String::new());
    for (number, room) in (1..).zip(rooms) {
        let mut parts = room.split('|').map(str::trim).chain(["", ""]);
        let [description, exits, things] = [(); 3].map(|()| parts.next().unwrap());
        text += &format!("{number}\n{description}\n");
        for initial in ['n', 'e', 's', 'w'] {
            text += &format!(
                "{}\n",
                exits.split(' ').find_map(|exit| exit.strip_prefix(initial)).unwrap_or("-1")
            );
        }
        let mut items = Vec::new();
        for thing in things.split(';').map(str::trim).filter(|thing| !thing.is_empty()) {
            if let Some((obstacle, remedy)) = thing.strip_prefix('!').and_then(|rest| rest.split_once('<')) {
                obstacles.push(format!(
                    "{number}\n{obstacle}.\n{remedy}\n{obstacle} stops you.\n{obstacle} gives way.\n"
                ));
            } else if let Some(treasure) = thing.strip_prefix('$') {
                treasures += &format!("{number}\n{treasure}\n");
            } else {
                items.push(format!("{thing}\n"));
            }
        }
        text += &format!("{}\n{}", items.len(), items.concat());
    }
    format!("{text}{}\n{}{treasures}", obstacles.len(), obstacles.concat())
}

/// Five rooms and two locks in a row, with the texts that trip readers up.
pub const MUSEUM: &str = "
    The museum steps.                   | n2 e3 |
    A cloakroom with a piñata in it.    | s1    | a ticket; 2 umbrellas; a torch
    The turnstile hall.                 | w1 e4 | !An attendant<a ticket
    12 mummies lie here, marked <OLD>   | w3 n5 |
    The vault.                          | s4    | !A darkness<a torch; $A jade frog.";

/// The text with its line of that number, from 1, replaced by others or by none.
pub fn with_line(text: &str, number: usize, replacement: &[&str]) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    lines.splice(number - 1..number, replacement.iter().copied());
    lines.join("\n") + "\n"
}
