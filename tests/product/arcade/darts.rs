//! `wend darts`.

use crate::harness::Sandbox;

#[test]
fn each_line_of_a_pipe_is_an_aim_and_a_bad_one_costs_nothing() {
    let aims = "\u{feff}11,11\r\nbull\n\n11 21\n(11, 13)\n13,11\n0,5\n1,11\n1,11\n1,11\n1,1\n";
    Sandbox::new()
        .pipe("darts --spread 0", aims)
        .exits(0)
        .prints("> bull\nNo dart thrown.")
        .prints("Dart 2, aimed at 11,21, lands at 11,21 and scores 60.")
        .prints("Player 2's turn.   Player 1: 140   Player 2: 0")
        .prints("misses the board and ends the turn.\n\nPlayer 1's turn.   Player 1: 140   Player 2: 20")
        .prints("Player 1 wins!   Player 1: 320   Player 2: 20")
        .lacks("> 1,1\n");
}

#[test]
fn either_player_can_be_the_computer_and_a_seed_repeats_a_match() {
    let sandbox = Sandbox::new();
    sandbox
        .pipe("darts --spread 0 --computer", "0,0\n0,0\n")
        .prints("Player 2 wins!   Player 1: 0   Player 2: 360");
    sandbox.run("darts --spread 0 --computer 1").exits(0).prints("unfinished.   Player 1: 180   Player 2: 0");
    let [first, again, other] = [1, 1, 2]
        .map(|seed| sandbox.run(&format!("darts --computer both --seed {seed}")).prints("wins!").out);
    assert!(first == again && first != other);
    for spread in ["-1", "NaN", "inf", "wide"] {
        sandbox.run(&format!("darts --spread {spread}")).exits(2).complains("from 0 to 10");
    }
}

#[cfg(unix)]
mod terminal {
    use crate::harness::Sandbox;
    use crate::window::Window;
    use vt100::{Color, MouseProtocolMode};

    /// Presses and releases the left button, at a column and row from 1.
    fn click(column: u16, row: u16) -> String {
        format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m")
    }

    #[test]
    fn a_click_throws_at_the_cell_under_it_and_keys_do_too() {
        let sandbox = Sandbox::new();
        let mut window = Window::open(&sandbox, "darts --spread 0");
        let spot = window.shows("3 darts left").screen().cell(1, 24).unwrap();
        assert_eq!(spot.bgcolor(), Color::Idx(1));
        assert_ne!(window.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        window
            .presses(&click(70, 5))
            .presses(&click(25, 2))
            .shows("Dart 1, aimed at 11,21, lands at 11,21 and scores 60.");
        window.presses("\x1b[B\x1b[B\r").shows("Dart 2, aimed at 11,19, lands at 11,19 and scores 10.");
        window.presses("11\r").shows("No dart thrown.").presses("11,11\r");
        window.shows("Player 2's turn.   Player 1: 120   Player 2: 0").shows("*3 at 11,11: 50");
        assert_eq!(window.screen().cell(1, 24).unwrap().contents(), "1");
        window.presses(&click(4, 12)).shows("Dart 1, aimed at 1,11, lands at 1,11 and scores 60.");
        assert_eq!(window.screen().cell(1, 24).unwrap().contents(), ")");
    }

    #[test]
    fn the_terminal_is_given_back_when_the_program_is_killed() {
        use expectrl::process::unix::Signal::SIGTERM;
        let sandbox = Sandbox::new();
        let mut window = Window::open(&sandbox, "darts");
        let screen = window.shows("3 darts left").is_sent(SIGTERM).dies_of(SIGTERM).screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    }

    #[test]
    fn the_terminal_is_given_back_after_ctrl_c_even_in_the_computers_turn() {
        let sandbox = Sandbox::new();
        let mut window = Window::open(&sandbox, "darts --computer both");
        assert!(window.shows("Dart 1").screen().alternate_screen());
        let screen = window.presses("\x03").shows("The match is unfinished.").screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        // Only a terminal out of raw mode turns the last newline into a return as well.
        window.shows("Player 2: 0");
        assert_eq!(window.screen().cursor_position(), (1, 0));
    }
}
