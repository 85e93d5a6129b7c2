//! `wend pizza`, played from what it prints.

use crate::harness::Sandbox;
use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

/// Where each name stands, going by the numbers at the map's edges.
pub fn addresses(printed: &str) -> HashMap<String, String> {
    let mut lines = printed.lines().skip_while(|line| !line.contains("Map of Hyattsville")).skip(1);
    let rows: Vec<_> = lines.by_ref().map_while(|line| line.split_once('|')).collect();
    let columns: Vec<_> = lines.next().unwrap().split_whitespace().collect();
    let mut addresses = HashMap::new();
    for (y, names) in rows {
        addresses.extend(
            names
                .split_whitespace()
                .zip(&columns)
                .map(|(name, x)| (name.to_owned(), format!("{x},{}", y.trim()))),
        );
    }
    addresses
}

/// Answers each order as it comes, given all that has been printed and the order's own line.
fn play(arguments: &str, mut answer: impl FnMut(&str, &str) -> String) -> String {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut printed) = (child.stdin.take().unwrap(), String::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        printed += &format!("{line}\n");
        if line.starts_with("Order") {
            writeln!(input, "{}", answer(&printed, &line)).unwrap();
        }
    }
    assert!(child.wait().unwrap().success());
    printed
}

#[test]
fn every_size_is_played_from_its_map_with_right_wrong_and_invalid_answers() {
    for size in 2..=15 {
        let (mut asked, mut expected_call) = (0, String::new());
        let printed = play(&format!("pizza --size {size} --seed {size}"), |printed, order| {
            let (map, name) = (addresses(printed), order.split(' ').nth(4).unwrap());
            assert_eq!(map.len(), size * size);
            assert!(printed.contains(&expected_call), "{printed}");
            asked += 1;
            match asked {
                1 | 7 | 8 => "pepperoni".into(),
                2 => format!("{},1", size + 1),
                5 => {
                    let (other, address) = map.iter().filter(|(other, _)| *other != name).min().unwrap();
                    expected_call = format!("This is {other}. I live at {address},");
                    address.clone()
                }
                _ => map[name].clone(),
            }
        });
        assert!(printed.ends_with("Correct: 10   Wrong: 2   Invalid: 3\n"), "{printed}");
        assert_eq!((printed.matches("Good Job").count(), printed.matches("Order 1 of").count()), (10, 3));
    }
}

#[test]
fn the_book_has_its_layout_and_a_pizza_can_go_cold() {
    let run = Sandbox::new().pipe("pizza --book --cold --orders 2", "9,9\n9,9\nquit\n1,1\n").exits(0);
    let run = run
        .prints("has gone cold.")
        .prints("Order 2 of 2")
        .prints("Correct: 0   Wrong: 2   Invalid: 0   Cold: 1");
    assert_eq!(["A", "D", "J"].map(|name| addresses(&run.out)[name].clone()), ["1,1", "4,1", "2,3"]);
}

#[test]
fn a_route_is_given_by_names_or_addresses() {
    let route = |answers| Sandbox::new().pipe("pizza --book --route --orders 3 --seed 1", answers).exits(0);
    route("C D\nC C D\nd, c, g\n")
        .prints("Orders 1 to 3 of 3: D, C and G.")
        .prints("> C D\nThat is not a route.")
        .prints("That route leaves out G.")
        .prints("Correct: 1   Wrong: 1   Invalid: 1");
    route("G D C\n(3,1) (4,1) (3,2)\n")
        .prints("That route takes 6 blocks, and 5 would do.")
        .prints("5 blocks: no route is shorter.")
        .prints("Correct: 1   Wrong: 1   Invalid: 0");
    for as_a_sentence in ["D, C and G", "D, C, and G.", "d then c then g", "4,1; 3,1 and 3,2"] {
        route(as_a_sentence).prints("Correct: 1   Wrong: 0   Invalid: 0");
    }
}

#[test]
fn options_out_of_range_are_refused() {
    for flags in ["--size 16", "--size 1", "--orders 0", "--route 2", "--size 2 --route 5", "--book --size 5"]
    {
        assert_eq!(Sandbox::new().run(&format!("pizza {flags}")).exits(2).out, "");
    }
}

#[cfg(unix)]
#[test]
fn in_a_terminal_praise_settles_and_ctrl_c_gives_the_tally() {
    let sandbox = Sandbox::new();
    let mut window = crate::window::Window::open(&sandbox, "pizza --book --seed 1");
    window.types("4,1\r").shows("Thanks for the pizza!\"\nGood Job!\n\nMap of Hyattsville");
    window.types("\x03").shows("Correct: 1   Wrong: 0   Invalid: 0").ends();
}
