//! Input just past each limit, and input with no end.

use crate::capped::{Capped, Outcome};

const FILE: &str = "512 MiB";
const LINE: &str = "16 MiB";

/// What follows `wend` in a shell, and words that the refusal must hold.
const REFUSALS: &[(&str, &str)] = &[
    ("check vast.txt", FILE),
    ("check /dev/zero", FILE),
    ("check - </dev/zero", FILE),
    ("check class", FILE),
    ("play vast.txt", FILE),
    ("edit vast.txt", FILE),
    ("solve vast.txt", FILE),
    ("map vast.txt", FILE),
    ("serve vast.txt", FILE),
    ("convert vast.json out.txt", FILE),
    ("convert vast.toml out.txt", FILE),
    ("convert vast.trizbort out.txt", FILE),
    ("test vast.transcript", FILE),
    ("test /dev/zero", FILE),
    ("test endless.transcript", FILE),
    ("arena /dev/zero", FILE),
    ("play starter <restoring", FILE),
    ("edit starter <overwriting", FILE),
    ("play starter </dev/zero", LINE),
    ("edit starter </dev/zero", LINE),
    ("darts </dev/zero", LINE),
    ("pizza </dev/zero", LINE),
    ("check billion-rooms.txt", "10000000"),
    ("check billion-items.txt", "item"),
    ("check billion-obstacles.txt", "obstacle"),
    ("check high-number.txt", "2147483647"),
    ("check health.txt", "10000"),
    ("check deep-extras.txt", "recurs"),
    ("check deep.json", "wrong kind"),
    ("check deep.toml", "nested"),
    ("check deep.trizbort", "32"),
    ("check entities.trizbort", "DOCTYPE"),
    ("test --plan crowded.txt -o plan", "10000"),
    ("arena wide.toml", "1000"),
    ("new out.txt --rooms 1000000000", FILE),
    ("new out.txt --locks 1000000000", "locks"),
    ("pizza --size 1000000000", "--size"),
    ("pizza --orders 1000000000", "--orders"),
    ("pizza --route 1000000000", "--route"),
    ("darts --spread 1e308", "--spread"),
];

pub fn provoke(faults: &mut Vec<String>) -> Outcome {
    let folder = prepare()?;
    println!("| wend | Time | Memory |\n|---|---|---|");
    for (line, words) in REFUSALS {
        let run = folder.run(line)?;
        println!("| `{line}` | {:.2} s | {} MB |", run.seconds, run.peak_bytes / 1_000_000);
        // A refusal in play is no failure, and the game goes on.
        let is_refused = run.has_ended() && (run.status != Some(0) || line.ends_with("restoring"));
        if !is_refused || !run.said.contains(words) {
            faults.push(format!("wend {line} should be refused with \"{words}\"; {run}"));
        }
    }
    Ok(())
}

fn prepare() -> Outcome<Capped> {
    let folder = Capped::new()?;
    for ending in ["txt", "json", "toml", "trizbort", "transcript"] {
        folder.hollow(&format!("vast.{ending}"), (512 << 20) + 1)?;
    }
    folder.hollow("class/vast.trizbort", (512 << 20) + 1)?;
    folder.hollow("class/vast.json", (512 << 20) + 1)?;
    folder.hollow("home/games/built-in/starter/game.save", 4 << 30)?;
    let room = "1\n1\nA room.\n-1\n-1\n-1\n-1\n";
    let extras = format!("{room}0\n0\n1\nA prize.\n== wend extras 1 ==\n");
    let nest = |opening: &str| opening.repeat(1_000_000);
    let files = [
        ("restoring", "restore\n".into()),
        ("overwriting", "save vast.txt\n".into()),
        ("endless.transcript", "version: 1\nworld: /dev/zero\n\n> look\n".into()),
        ("billion-rooms.txt", room.replacen('1', "1000000000", 1)),
        ("billion-items.txt", format!("{room}1000000000\na pin\n")),
        ("billion-obstacles.txt", format!("{room}0\n1000000000\n")),
        ("high-number.txt", "1\n2147483648\nA room.\n-1\n-1\n-1\n-1\n0\n0\n".into()),
        ("health.txt", format!("{extras}health = 10001\n")),
        ("deep-extras.txt", format!("{extras}title = {}", nest("["))),
        ("deep.json", format!("{{\"version\": 1, \"rooms\": {}", nest("["))),
        ("deep.toml", format!("version = 1\nrooms = {}", nest("["))),
        ("deep.trizbort", format!("<trizbort>{}", nest("<map>"))),
        ("entities.trizbort", "<!DOCTYPE a [<!ENTITY b \"c\">]><trizbort>&b;</trizbort>".into()),
        ("crowded.txt", format!("{room}10001\n{}0\n", "a pin\n".repeat(10_001))),
        ("wide.toml", "size = 1001\n".into()),
    ];
    for (name, text) in files {
        folder.write(name, |out| out.write_all(text.as_bytes()))?;
    }
    Ok(folder)
}
