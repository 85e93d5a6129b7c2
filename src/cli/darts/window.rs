//! A match on the whole screen, aimed by mouse or keys.

use super::takeover::Takeover;
use super::{Match, not_an_aim};
use crate::arcade::Point;
use crate::arcade::darts::{BULL, SIDE, WINNING_SCORE};
use crate::cli::screen::Screen;
use crate::repl::arcade::darts::{BOARD_SIZE, board, cell_at, latest, legend, mark_notes, title};
use crate::text::english::count;
use crate::text::{Line, Role};
use crossterm::cursor::MoveTo;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use std::io;
use std::time::{Duration, Instant};

const COMPUTER_PAUSE: Duration = Duration::from_millis(900);
/// The board, with the title above it and a line of news below.
const ROWS: usize = BOARD_SIZE.1 + 2;

pub(super) fn fits(screen: &Screen) -> bool {
    screen.size().is_some_and(|(columns, rows)| columns >= BOARD_SIZE.0 && rows >= ROWS)
}

struct Window<'a> {
    game: &'a mut Match,
    cursor: Point,
    /// An aim that is being typed.
    typed: String,
    news: Line,
    last_throw: Instant,
}

pub(super) fn play(game: &mut Match, screen: &mut Screen) -> io::Result<()> {
    let _takeover = Takeover::begin()?;
    let mut window = Window {
        game,
        cursor: BULL,
        typed: String::new(),
        news: Line::default(),
        last_throw: Instant::now(),
    };
    let mut shown = Vec::new();
    loop {
        let lines = if fits(screen) {
            window.lines()
        } else {
            vec![Line::plain("The window is too small for the board.")]
        };
        if lines != shown {
            draw(&lines, screen)?;
            shown = lines;
        }
        let pause = COMPUTER_PAUSE.saturating_sub(window.last_throw.elapsed());
        match window.game.computer_aim() {
            Some(aim) if !event::poll(pause)? => window.throw(aim),
            _ => match event::read()? {
                Event::Key(key) if key.is_release() => {}
                Event::Key(key) if window.is_ended_by(key) => return Ok(()),
                Event::Resize(..) => shown.clear(),
                event if window.awaits_a_person() && fits(screen) => window.heed(&event),
                _ => {}
            },
        }
    }
}

fn draw(lines: &[Line], screen: &mut Screen) -> io::Result<()> {
    for (line, row) in lines.iter().zip(0..) {
        let painted = screen.painted(line);
        queue!(screen.stream(), MoveTo(0, row), Print(painted), Clear(ClearType::UntilNewLine))?;
    }
    queue!(screen.stream(), Clear(ClearType::FromCursorDown))?;
    screen.flush()
}

impl Window<'_> {
    fn awaits_a_person(&self) -> bool {
        self.game.darts.winner.is_none() && self.game.computer_aim().is_none()
    }

    fn is_ended_by(&self, key: KeyEvent) -> bool {
        match key.code {
            KeyCode::Char('c' | 'd') => key.modifiers.contains(KeyModifiers::CONTROL),
            KeyCode::Char('q' | 'Q') => true,
            KeyCode::Esc => self.typed.is_empty(),
            KeyCode::Enter => self.game.darts.winner.is_some(),
            _ => false,
        }
    }

    fn heed(&mut self, event: &Event) {
        match event {
            Event::Key(key) => self.press(key.code),
            // A click beside the board may be meant only to focus the window.
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                if let Some(cell) = cell_at(mouse.column.into(), i32::from(mouse.row) - 1) {
                    self.cursor = cell;
                    self.throw(cell);
                }
            }
            _ => {}
        }
    }

    fn press(&mut self, key: KeyCode) {
        const LONGEST_AIM: usize = 20;
        match key {
            KeyCode::Left | KeyCode::Char('h') => self.nudge([-1, 0]),
            KeyCode::Down | KeyCode::Char('j') => self.nudge([0, -1]),
            KeyCode::Up | KeyCode::Char('k') => self.nudge([0, 1]),
            KeyCode::Right | KeyCode::Char('l') => self.nudge([1, 0]),
            KeyCode::Enter | KeyCode::Char(' ') if self.typed.is_empty() => self.throw(self.cursor),
            KeyCode::Enter => match Point::parse(&std::mem::take(&mut self.typed)) {
                Some(aim) => self.throw(aim),
                None => self.news = not_an_aim(),
            },
            KeyCode::Char(c) if self.typed.len() < LONGEST_AIM => self.typed.push(c),
            KeyCode::Backspace => _ = self.typed.pop(),
            KeyCode::Esc => self.typed.clear(),
            _ => {}
        }
    }

    fn nudge(&mut self, step: [i32; 2]) {
        self.cursor =
            Some(self.cursor.moved(step)).filter(|cell| cell.is_within(SIDE)).unwrap_or(self.cursor);
    }

    fn throw(&mut self, aim: Point) {
        self.game.darts.throw(aim);
        self.news = latest(&self.game.darts.marks).unwrap_or_default();
        self.typed.clear();
        self.last_throw = Instant::now();
    }

    fn lines(&self) -> Vec<Line> {
        let darts = &self.game.darts;
        let cursor = self.awaits_a_person().then_some(self.cursor);
        let news = match &*self.typed {
            "" => self.news.clone(),
            typed => Line::plain("Aim: ").and(Role::Command, typed),
        };
        [vec![title(darts)], board(&darts.marks, cursor, &self.notes()), vec![news]].concat()
    }

    fn notes(&self) -> Vec<Line> {
        let darts = &self.game.darts;
        let left = count(darts.darts_left, "dart");
        let state = match self.game.computer_aim() {
            _ if darts.winner.is_some() => "Press Enter to leave.".to_owned(),
            Some(_) => format!("The computer has {left} left."),
            None => format!("Aiming at {}; {left} left.", self.cursor),
        };
        let advice = [
            &format!("Play to {WINNING_SCORE}, in whole turns."),
            "",
            "Click a cell to throw at it,",
            "or use the arrows and Enter,",
            "or type x,y. q quits.",
        ];
        let mut notes = legend();
        notes.push(Line::default());
        notes.extend(advice.map(|text| Line::row(Role::Aside, text)));
        notes.extend([Line::default(), Line::row(Role::Heading, state), Line::default()]);
        notes.extend(mark_notes(&darts.marks));
        notes
    }
}
