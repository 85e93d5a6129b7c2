//! The name of a saved game's file, which must suit every system.

const ENDING: &str = ".save";
/// Windows forbids all but the first two, which are our own marks. `%` comes first, since it begins an escape.
const RESERVED: &str = "%+<>:\"|?*";

pub(super) fn file_for(name: &str) -> String {
    let escaped = RESERVED.chars().fold(name.to_owned(), |name, c| name.replace(c, &escape(c)));
    format!("{}{escaped}{ENDING}", if is_a_device(name) { "+" } else { "" })
}

pub(super) fn game_in(file: &str) -> Option<String> {
    let escaped = file.strip_suffix(ENDING)?.trim_start_matches('+').to_owned();
    Some(RESERVED.chars().rev().fold(escaped, |name, c| name.replace(&escape(c), &c.to_string())))
}

fn escape(c: char) -> String {
    format!("%{:02x}", u32::from(c))
}

/// Windows takes `con.save` for a device.
fn is_a_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end();
    let port = stem.strip_suffix(char::is_numeric);
    matches!(stem, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}

#[test]
fn each_name_has_a_file_of_its_own() {
    for (name, file) in [
        ("my café", "my café.save"),
        ("con", "+con.save"),
        ("+con", "%2bcon.save"),
        ("12:30", "12%3a30.save"),
        ("12%3a30", "12%253a30.save"),
    ] {
        assert_eq!((file_for(name), game_in(file)), (file.to_owned(), Some(name.to_owned())));
    }
}
