//! Follows one play, with the engine beside the student's game to say where the player should be.
//!
//! Once the two have parted, nothing more of that play is judged, so one fault fails one demand.

mod items;
mod moves;
mod obstacles;

use super::demand::Demand;
use super::exchange::{Exchange, Reply};
use super::plays::{Ending, Play, Step};
use super::scorecard::Scorecard;
use super::spelling::Spelling;
use super::texts::Texts;
use crate::game::Game;
use crate::marking::words::words;
use crate::text::clipped;
use crate::text::english::without_full_stop;
use crate::world::{ItemId, RoomId, World};
use foldhash::HashSet;
use obstacles::Passing;
use std::sync::Arc;

/// The play cannot be followed any further.
struct Parted;

type Followed = Result<(), Parted>;

pub(super) struct Judge<'a> {
    world: &'a World,
    texts: &'a Texts,
    scorecard: &'a mut Scorecard,
    commands: std::vec::IntoIter<String>,
    replies: &'a mut dyn Iterator<Item = Reply>,
    game: Game,
    play: Vec<Exchange<'a>>,
    /// The exchange in which the player came to this room.
    arrival: usize,
    entered: HashSet<RoomId>,
    /// An exchange since then in which a wall gave a message, and its line.
    wall: Option<(usize, usize)>,
    /// In order.
    taken: Vec<ItemId>,
    /// Remedies that have done their work. A game may keep them or not.
    spent: HashSet<ItemId>,
    /// Obstacles here that have yet to give way.
    passing: Option<Passing>,
}

impl<'a> Judge<'a> {
    pub fn new(
        world: &'a Arc<World>,
        texts: &'a Texts,
        scorecard: &'a mut Scorecard,
        commands: Vec<String>,
        replies: &'a mut dyn Iterator<Item = Reply>,
    ) -> Self {
        Self {
            world,
            texts,
            scorecard,
            commands: commands.into_iter(),
            replies,
            game: Game::new(Arc::clone(world)),
            play: Vec::new(),
            arrival: 0,
            entered: HashSet::default(),
            wall: None,
            taken: Vec::new(),
            spent: HashSet::default(),
            passing: None,
        }
    }

    /// Returns whether the game began at all.
    pub fn follow(mut self, play: &Play, spelling: &Spelling) -> bool {
        if self.begin(spelling.first_lines.len()).is_err() {
            return false;
        }
        let _ = self.follow_to_the_end(play);
        true
    }

    fn follow_to_the_end(&mut self, play: &Play) -> Followed {
        for &step in &play.steps {
            self.listen()?;
            match step {
                Step::Go(direction) => self.go(direction)?,
                Step::Take(item) => self.take(item)?,
                Step::Inventory => self.list_inventory()?,
            }
        }
        match &play.ending {
            Ending::None => self.doubt_the_passing(),
            Ending::Goal(treasure) => self.reach_the_goal(*treasure)?,
            Ending::Trespass(trespass) => self.trespass(trespass)?,
        }
        Ok(())
    }

    fn begin(&mut self, first_lines: usize) -> Followed {
        let mut opening = Reply { text: String::new(), stop: None };
        for Reply { text, stop } in (&mut *self.replies).take(first_lines + 1) {
            opening = Reply { text: opening.text + &text + "\n", stop };
        }
        self.commands.by_ref().take(first_lines).for_each(drop);
        self.play.push(Exchange::new(None, opening, self.texts));
        self.ensure_running(Demand::Start)?;
        let description = self.world.description(World::START);
        if !self.latest().lacks(description) {
            self.meet(Demand::Start, [description]);
            self.see_items();
            return Ok(());
        }
        self.fail(Demand::Start, &format!("It should print {}.", quoted(description)));
        // A game that only forgets the first description can still be followed.
        self.other_room_shown().map_or(Ok(()), |_| Err(Parted))
    }

    /// Takes the reply to the next command.
    fn listen(&mut self) -> Followed {
        let (command, reply) = self.commands.next().zip(self.replies.next()).ok_or(Parted)?;
        self.play.push(Exchange::new(Some(command), reply, self.texts));
        Ok(())
    }

    fn latest(&self) -> &Exchange<'a> {
        &self.play[self.play.len() - 1]
    }

    fn other_room_shown(&self) -> Option<RoomId> {
        let here = words(self.world.description(self.game.room()));
        self.world.rooms().find(|&room| {
            let description = self.world.description(room);
            self.latest().shows(description) && words(description) != here
        })
    }

    fn ensure_running(&mut self, demand: Demand) -> Followed {
        self.latest().stop.map_or(Ok(()), |stop| self.part(demand, &stop.to_string()))
    }

    /// For where a game may end.
    fn ensure_no_mishap(&mut self, demand: Demand) -> Followed {
        self.latest().mishap().map_or(Ok(()), |stop| self.part(demand, &stop.to_string()))
    }

    /// The latest reply shows these of the world's texts, as it should.
    fn meet(&mut self, demand: Demand, texts: impl IntoIterator<Item = &'a str>) {
        let latest = &self.play[self.play.len() - 1];
        self.scorecard.meet(demand, latest, latest.lines_with(texts));
    }

    fn fail(&mut self, demand: Demand, why: &str) {
        self.scorecard.fail(demand, why, &self.play, self.play.len() - 1);
    }

    fn part(&mut self, demand: Demand, why: &str) -> Followed {
        self.fail(demand, why);
        Err(Parted)
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", clipped(without_full_stop(text), 60))
}
