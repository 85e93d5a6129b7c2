//! A made-up class of thirty, as each service exports it. The benchmark uses it too.

use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

pub const STUDENTS: usize = 30;
pub const STARTER: &str = include_str!("../../../worlds/starter.txt");

const MOODS: &str = "dusty narrow flooded sunlit ruined silent crooked frozen gilded smoky hollow windy mossy ancient \
    cramped echoing painted sunken tidy gloomy";
const PLACES: &str = "cellar attic library meadow tower chapel dock forge gallery orchard tunnel stable pantry bridge \
    courtyard cave market garden laboratory nursery quarry theatre vault workshop";
const THINGS: &str = "lantern rope mirror barrel statue clock ladder kettle banner fountain piano anvil basket map \
    telescope drum cradle helmet quilt saddle bell candle chest wheel";
const DOINGS: &str = "rusts glows leans creaks waits drips hums sways crumbles gleams ticks smoulders";

pub type Files = Vec<(String, Vec<u8>)>;

#[derive(Clone, Copy, Debug)]
pub enum Layout {
    Moodle,
    Canvas,
    Classroom,
}

pub const LAYOUTS: [Layout; 3] = [Layout::Moodle, Layout::Canvas, Layout::Classroom];

struct Room {
    description: String,
    exits: [Option<usize>; 4],
    items: Vec<String>,
}

/// The starter's four rooms and its sheepdog, and then rooms of the student's own. All draw on the same few words.
pub struct Homework(Vec<Room>);

impl Homework {
    pub fn grown_from_the_starter(student: usize) -> Self {
        let mut state = student as u64;
        let mut below = |limit: usize| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) as usize % limit
        };
        let lines = Vec::from_iter(STARTER.lines());
        let given = |line: usize, exits, items: &[&str]| Room {
            description: lines[line - 1].into(),
            exits,
            items: items.iter().map(ToString::to_string).collect(),
        };
        let mut rooms = vec![
            given(3, [Some(2), Some(1), None, None], &[]),
            given(10, [None, None, None, Some(0)], &["a rubber ball", "a bent trowel"]),
            given(19, [Some(3), None, Some(0), None], &[]),
            given(26, [None, None, Some(2), None], &[]),
        ];
        // Some students add only a little.
        while rooms.len() < 6 + student % 15 {
            let (from, direction) = (below(rooms.len()), below(4));
            if from == 3 || rooms[from].exits[direction].is_some() {
                continue;
            }
            let [mood, place, thing, doing, other, item] = [MOODS, PLACES, THINGS, DOINGS, THINGS, THINGS]
                .map(|words| {
                    let words = Vec::from_iter(words.split_whitespace());
                    words[below(words.len())]
                });
            let mut exits = [None; 4];
            (exits[(direction + 2) % 4], rooms[from].exits[direction]) = (Some(from), Some(rooms.len()));
            let description =
                format!("You are in the {mood} {place}. The {thing} {doing} beside the {other}.");
            rooms.push(Room {
                description,
                exits,
                items: Vec::from_iter((below(3) == 0).then(|| format!("a {item}"))),
            });
        }
        Self(rooms)
    }

    pub fn reworded(mut self) -> Self {
        for room in &mut self.0[4..] {
            room.description = room.description.replace("You are in", "This is").replace("beside", "near");
        }
        self
    }

    pub fn text(&self) -> String {
        self.text_in_order(&Vec::from_iter(0..self.0.len()))
    }

    /// All but the start come in the opposite order.
    pub fn renumbered_text(&self) -> String {
        self.text_in_order(&Vec::from_iter([0].into_iter().chain((1..self.0.len()).rev())))
    }

    fn text_in_order(&self, order: &[usize]) -> String {
        let number = |room| (order.iter().position(|&other| other == room).unwrap() + 1).to_string();
        let mut lines = vec![order.len().to_string()];
        for &room in order {
            let Room { description, exits, items } = &self.0[room];
            lines.extend([number(room), description.clone()]);
            lines.extend(exits.map(|exit| exit.map_or("-1".into(), number)));
            lines.push(items.len().to_string());
            lines.extend_from_slice(items);
        }
        lines.extend(["1".into(), number(2)]);
        lines.extend(STARTER.lines().skip(33).take(4).map(str::to_owned));
        lines.extend([number(3), "A plum pie.\n".into()]);
        lines.join("\n")
    }
}

/// The worlds of students 1 to 30.
pub fn honest_worlds() -> Vec<String> {
    (1..=STUDENTS).map(|student| Homework::grown_from_the_starter(student).text()).collect()
}

/// Each world goes with source code and notes, loose or zipped, under one name or another.
pub fn exported(layout: Layout, worlds: &[String]) -> Files {
    let mut class = Files::new();
    for (student, world) in (1..).zip(worlds) {
        let file = |name: &str, text: &str| (name.to_owned(), Vec::from(text));
        let name = ["gameData", "cave.dat", "my world.md", "gameData.txt", "Level.java"][student % 5];
        let mut files = vec![file("Game.java", "class Game {}\n"), file("notes.txt", "To do:\n1\n2\n")];
        match (layout, student % 3) {
            (Layout::Classroom, _) => {
                files.extend(["src", "bin"].map(|folder| file(&format!("{folder}/{name}"), world)));
                files.push(file(".git/HEAD", "ref: refs/heads/main\n"));
            }
            (_, 0) => files.push(("project.zip".into(), zipped(&[file(&format!("src/{name}"), world)]))),
            _ => files.push(file(name, world)),
        }
        for (upload, (name, bytes)) in (10 * student..).zip(files) {
            let late = if student % 7 == 0 { "_LATE" } else { "" };
            let path = match layout {
                Layout::Moodle => {
                    format!("student-{student:02}_{}_assignsubmission_file/{name}", 500 + student)
                }
                Layout::Canvas => format!("student-{student:02}{late}_{}_{upload}_{name}", 500 + student),
                Layout::Classroom => format!("student-{student:02}/{name}"),
            };
            class.push((path, bytes));
        }
    }
    class
}

pub fn zipped(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
