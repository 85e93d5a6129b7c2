//! Hints, as a player at the prompt gets them.

use crate::harness::Sandbox;

const INTO_THE_BEES: &str = "n\nn\nn\nn\nne\n";

/// The last of three hints, which is the steps.
fn steps_after(played: &str) -> String {
    let out = Sandbox::new().pipe("play sixpence", format!("{played}hint\nhint\nhint\n")).out;
    let steps = out.rsplit_once("Type: ").unwrap().1;
    steps.lines().next().unwrap().to_owned()
}

#[test]
fn they_lead_from_the_bees_to_the_veil_and_back() {
    let (mut played, mut fetched) = (INTO_THE_BEES.to_owned(), Vec::new());
    for _ in 0..5 {
        let steps = steps_after(&played);
        played += &format!("{steps}\n");
        match steps.rsplit_once("take ") {
            Some((_, item)) => fetched.push(item.to_owned()),
            None => break,
        }
    }
    assert!(fetched.last().is_some_and(|item| item.contains("veil")), "{fetched:?}");
    assert!(!fetched.iter().any(|item| item.contains("sausage")), "{fetched:?}");
    assert!(played.ends_with("northeast\n"), "{played}");
    Sandbox::new()
        .pipe("play sixpence", format!("{INTO_THE_BEES}hint\n"))
        .prints("the cloud of cross bees. What");
}

#[test]
fn a_restart_begins_again_with_a_nudge() {
    let run = Sandbox::new().pipe("play starter", "hint\nhint\neast\nrestart\nhint\n");
    assert_eq!(run.out.matches("Ask again for the place").count(), 2, "{}", run.out);
    run.lacks("Type: ");
}

#[test]
fn after_a_win_there_is_nothing_to_do() {
    let sandbox = Sandbox::new();
    let win = sandbox.run("solve starter").out;
    sandbox.pipe("edit starter", format!("play\n{win}hint\n")).prints("nothing left to do").lacks("budget");
}

#[test]
fn something_that_heals_is_not_called_a_treasure() {
    let world = r#"{"version": 1, "health": 3, "item": {"a bun": {"heals": 2}},
        "patrol": {"A cop.": {"route": [3, 4, 5, 4], "damage": 2}},
        "rooms": [{"description": "Porch.", "east": 2, "north": 7, "items": ["a bun"]},
            {"description": "Step.", "west": 1, "east": 3}, {"description": "Hall.", "west": 2, "east": 4},
            {"description": "Yard.", "west": 3, "east": 5}, {"description": "Lane.", "west": 4, "east": 6},
            {"description": "Vault.", "west": 5}, {"description": "Hive.", "south": 1}],
        "obstacles": [{"room": 7, "description": "Bees.", "remedy": "a net", "without": "Ow.", "with": "Hm."}],
        "treasures": [{"room": 6, "description": "Gold."}]}"#;
    let sandbox = Sandbox::new();
    sandbox.write("world.json", world);
    sandbox
        .pipe("play world.json", "north\nhint\n")
        .prints("good for your health is right here")
        .lacks("treasure");
}
