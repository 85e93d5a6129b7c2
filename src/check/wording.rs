//! The prover's reasons, in the author's terms.

use crate::game::{Action, command_for};
use crate::prove::{Cause, DeadEnd, Dilemma, Exit, Obstruction, Placed, Reason};
use crate::text::english::count;
use crate::text::english::{list, the};
use crate::world::rules::Place;
use crate::world::{ItemId, Kind, ObstacleId, RoomId, World};

#[derive(Clone, Copy)]
pub(crate) struct Wording<'a>(pub &'a World);

impl Wording<'_> {
    pub fn room(self, room: RoomId) -> String {
        format!("room {}", self.0.number(room))
    }

    /// "east from room 3".
    pub fn exit(self, (room, direction): Exit) -> String {
        format!("{direction} from {}", self.room(room))
    }

    /// "the steak (room 7)".
    pub fn item(self, item: ItemId) -> String {
        match self.0.first_place(item) {
            Place::Room(room) => self.placed((item, room)),
            Place::Carried | Place::Offstage => the(self.0.item_name(item)),
        }
    }

    /// "the bear (room 5)".
    pub fn obstacle(self, obstacle: ObstacleId) -> String {
        format!(
            "{} ({})",
            the(self.0.obstacle_description(obstacle)),
            self.room(self.0.obstacle(obstacle).room)
        )
    }

    /// The remedy as the obstacle spells it.
    pub fn remedy(self, obstacle: ObstacleId) -> String {
        crate::text::clipped(self.0.remedy(obstacle), 60).into_owned()
    }

    /// Why the game cannot be won, and what would help.
    pub fn reason(self, reason: &Reason) -> (String, String) {
        match reason {
            Reason::NoTreasure if self.0.rules().are_in_use => (
                "no rule says win and there is no treasure, so the world can be played but not won".into(),
                "add \"win\" to what a rule does".into(),
            ),
            Reason::NoTreasure => (
                "there is no treasure, so the world can be walked but not won".into(),
                "after the obstacles, add a room's number and then the treasure's description".into(),
            ),
            Reason::Dead if self.0.rules().are_in_use => {
                ("the game is lost already".into(), "see which rule loses it".into())
            }
            Reason::Dead => ("the player has no health left".into(), "undo".into()),
            Reason::Shortfall(shortfall) => (
                self.shortfall(shortfall, "the win"),
                "add a rule that brings it about, or loosen the condition".into(),
            ),
            Reason::Exhausted => (
                "every state that a player can reach was tried, and none wins".into(),
                "ask how far a player can get, with `wend solve --goal`".into(),
            ),
            Reason::Hindered(obstacles) => self.hindrance(obstacles),
            Reason::Obstructed(obstruction) => (self.root_cause(obstruction), self.cure(obstruction)),
            Reason::Dilemma(dilemma) => (
                format!("{}; every other order of play fails too", self.dilemma(dilemma)),
                dilemma.exit.map_or("add a way back from a one-way exit".into(), |exit| {
                    format!("add a way back for a player who goes {}", self.exit(exit))
                }),
            ),
        }
    }

    fn hindrance(self, obstacles: &[ObstacleId]) -> (String, String) {
        let all = list(obstacles.iter().map(|&obstacle| self.obstacle(obstacle)), "and");
        match obstacles.first() {
            Some(&patrol) if self.0.obstacle(patrol).kind == Kind::Patrol => (
                format!("no timing gets a player past {all}"),
                "give it a remedy that can be had first, or a side room to step into, or a longer route"
                    .into(),
            ),
            Some(&guard) => {
                let remedy = the(self.0.remedy(guard));
                let verb = if obstacles.len() == 1 { "uses" } else { "each use" };
                (
                    format!("{all} {verb} up {remedy}, and too few can be had for all that need one"),
                    format!("add another \"{}\" where a player can reach it in time", self.remedy(guard)),
                )
            }
            None => (
                "patrols and used-up remedies together leave no play that wins".into(),
                "add a spare of each remedy that is used up, and give each patrol a remedy".into(),
            ),
        }
    }

    /// What loses the game and why, and what would help.
    pub fn dead_end(self, &DeadEnd { room, action, ref cause, ref rules, .. }: &DeadEnd) -> (String, String) {
        let going = match action {
            Action::Go(direction) => format!("going {}", self.exit((room, direction))),
            Action::Take(item) => format!("taking {}", self.placed((item, room))),
            Action::Use(item) => format!("using {}", the(self.0.item_name(item))),
            Action::Wait => format!("waiting in {}", self.room(room)),
            Action::Drop(item) => format!("dropping {} in {}", the(self.0.item_name(item)), self.room(room)),
            Action::Say(_) => {
                let number =
                    rules.first().map_or(String::new(), |rule| format!(" (rule {})", rule.index() + 1));
                format!("\"{}\"{number} in {}", command_for(self.0, action), self.room(room))
            }
            Action::Begin => "bad luck before the first command".into(),
            _ => format!("trying to leave {}", self.room(room)),
        };
        match cause {
            Cause::Wasted { name, on, needed_by } => {
                let later = needed_by
                    .map_or("it is needed later".into(), |user| format!("{} needs it", self.obstacle(user)));
                let message = match on {
                    Some(guard) => format!(
                        "wasting {} on the wrong obstacle is a dead end: {going} uses it up on {}, and {later}",
                        the(name),
                        self.obstacle(*guard)
                    ),
                    None => format!(
                        "wasting {} is a dead end: {going} too soon leaves none, and {later}",
                        the(name)
                    ),
                };
                (message, format!("add another \"{}\", or let it be kept", crate::text::clipped(name, 60)))
            }
            Cause::Hurt { left, patrols } => (
                format!(
                    "getting hurt by {going} can be a dead end: with {} of health left, no play gets past {}",
                    count(*left as usize, "point"),
                    list(patrols.iter().map(|&patrol| self.obstacle(patrol)), "and")
                ),
                "give the player a way to dodge it unhurt, or make it do no damage".into(),
            ),
            Cause::Cornered { patrol, at, health } => {
                let or_harmless = if health.is_some() { ", or make the patrol do no damage" } else { "" };
                let health = health.map_or(String::new(), |left| {
                    format!(" with {} of health", count(left as usize, "point"))
                });
                let patrol = the(self.0.obstacle_description(*patrol));
                (
                    format!(
                        "{going}{health} while {patrol} is in {} is a dead end: there is no getting clear of it",
                        self.room(*at)
                    ),
                    format!("give the player a room to step aside into{or_harmless}"),
                )
            }
            Cause::Missed(missed) => {
                let things = list(missed.iter().map(|missed| self.placed((missed.item, missed.room))), "and");
                let them = if missed.len() == 1 { "it" } else { "them" };
                let mut needers: Vec<_> = missed.iter().filter_map(|missed| missed.needed_by).collect();
                needers.dedup();
                let why = match needers.len() {
                    0 => format!("there is no coming back for {them}"),
                    _ if needers.len() < missed.len() => format!("the win needs {them}"),
                    1 => format!("{} needs {them}", self.obstacle(needers[0])),
                    _ => format!(
                        "{} need {them}",
                        list(needers.into_iter().map(|needer| self.obstacle(needer)), "and")
                    ),
                };
                (
                    format!("{going} without {things} is a dead end: {why}"),
                    format!("add a way back, or move {them} beyond this exit"),
                )
            }
            Cause::Obstructed(obstruction) => (
                format!("{going} is a dead end: from there, {}", self.root_cause(obstruction)),
                "add a way back, or remove this exit".into(),
            ),
            Cause::Unwinnable(reason) => {
                let (why, cure) = self.reason(reason);
                (format!("{going} can be a dead end: from there, {why}"), cure)
            }
            Cause::Lost { shortfall, left_behind, too_soon_for } => {
                let without = left_behind
                    .map_or(String::new(), |item| format!(" without {}", the(self.0.item_name(item))));
                self.loss(action, &(going + &without), shortfall.as_ref(), too_soon_for)
            }
            Cause::Untold => (
                format!("{going} can be a dead end, depending on what the player has done before"),
                "`wend solve --dead-end` shows how a player gets stuck".into(),
            ),
        }
    }

    fn placed(self, (item, room): Placed) -> String {
        format!("{} ({})", the(self.0.item_name(item)), self.room(room))
    }

    /// The end of the chain, since the links before it only follow from that.
    pub fn root_cause(self, obstruction: &Obstruction) -> String {
        let Obstruction { chain, loops_to, .. } = obstruction;
        const MOST_LINKS: usize = 4;
        let Some(last) = chain.last() else { return format!("no way leads to {}", self.goal(obstruction)) };
        let needs = format!("{} needs", self.obstacle(last.obstacle));
        match (last.remedy, *loops_to) {
            (None, _) if self.0.obstacle(last.obstacle).challenge.is_some() => {
                format!("{} sets terms that cannot be met", self.obstacle(last.obstacle))
            }
            (None, _) => format!("{needs} \"{}\", which does not exist", self.remedy(last.obstacle)),
            (Some(remedy), None) => format!("{needs} {}, and no way leads to that", self.placed(remedy)),
            (Some(remedy), Some(first)) if first + 1 == chain.len() => {
                let (obstacle, room) =
                    (the(self.0.obstacle_description(last.obstacle)), self.0.obstacle(last.obstacle).room);
                let place =
                    if self.0.obstacle(last.obstacle).kind == Kind::Darkness { "in" } else { "behind" };
                format!("{} lies {place} {obstacle} that needs it ({})", self.placed(remedy), self.room(room))
            }
            (Some(_), Some(first)) => {
                let ring = &chain[first..];
                let link = |index: usize| {
                    let remedy = ring[index]
                        .remedy
                        .map_or_else(|| self.remedy(ring[index].obstacle), |remedy| self.placed(remedy));
                    format!(
                        "{} needs {remedy}, which lies behind {}",
                        self.obstacle(ring[index].obstacle),
                        the(self.0.obstacle_description(ring[(index + 1) % ring.len()].obstacle))
                    )
                };
                let links: Vec<_> = (0..ring.len().min(MOST_LINKS)).map(link).collect();
                let rest = if ring.len() > MOST_LINKS {
                    format!("; and so on, round a ring of {} obstacles", ring.len())
                } else {
                    String::new()
                };
                links.join("; ") + &rest
            }
        }
    }

    fn goal(self, Obstruction { room, treasure, .. }: &Obstruction) -> String {
        treasure.map_or(self.room(*room), |treasure| self.item(treasure))
    }

    fn cure(self, obstruction: &Obstruction) -> String {
        let cut_off = format!("this cuts off {}", self.goal(obstruction));
        match obstruction.chain.last() {
            None => "add an exit that leads there".into(),
            Some(link) => {
                let remedy = link.remedy.map_or_else(
                    || the(&self.remedy(link.obstacle)),
                    |(item, _)| the(self.0.item_name(item)),
                );
                format!(
                    "{cut_off}; put {remedy} in a room that a player can reach before {}",
                    self.room(self.0.obstacle(link.obstacle).room)
                )
            }
        }
    }

    fn dilemma(self, Dilemma { prize, exit, after }: &Dilemma) -> String {
        let exit = exit.map_or(String::new(), |exit| format!(" ({})", self.exit(exit)));
        let opening = match *prize {
            Some((prize, Some(obstacle))) => format!(
                "{}, which {} needs, lies past a one-way exit{exit}",
                self.placed(prize),
                self.obstacle(obstacle)
            ),
            Some((prize, None)) => format!("{} lies past a one-way exit{exit}", self.placed(prize)),
            None => format!("the way on is a one-way exit{exit}"),
        };
        let after =
            after.as_ref().map_or("the game is lost".into(), |obstruction| self.root_cause(obstruction));
        format!("{opening}, and after that {after}")
    }
}
