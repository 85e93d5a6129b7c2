//! Why a treasure cannot be had, as a chain of things that lie behind one another.

use super::flood::Flood;
use super::holdings::Holdings;
use super::puzzle::{Puzzle, Token, Zone};
use super::search::Search;
use super::survey::Quest;
use crate::prove::Exit;
use crate::world::{ItemId, ObstacleId, RoomId};
use foldhash::HashMap;
use std::collections::VecDeque;

/// An item or a treasure, and the room in which it lies.
pub(crate) type Placed = (ItemId, RoomId);

pub(crate) struct Obstruction {
    /// The room that is cut off, and the treasure for which it is wanted.
    pub room: RoomId,
    pub treasure: Option<ItemId>,
    /// The obstacle before the treasure, then the one before its remedy, and so on.
    /// Empty if no exits lead to the treasure at all.
    pub chain: Vec<Link>,
    /// The link whose obstacle the last remedy lies behind. Without one, no exits lead to the last
    /// remedy, or it does not exist.
    pub loops_to: Option<usize>,
}

pub(crate) struct Link {
    pub obstacle: ObstacleId,
    pub remedy: Option<Placed>,
}

/// Everything could be had, but not in one play. This tells of the play that gets furthest.
pub(crate) struct Dilemma {
    /// The last thing that it fetches, and an obstacle that needs it.
    pub prize: Option<(Placed, Option<ObstacleId>)>,
    /// The one-way exit that it takes to get there.
    pub exit: Option<Exit>,
    pub after: Option<Obstruction>,
}

impl Obstruction {
    pub(super) fn find(puzzle: &Puzzle, start: Zone, held: Holdings) -> Option<Self> {
        Self::left_by(puzzle, &Flood::new(puzzle, start, held))
    }

    /// `None` if the flood reaches every treasure.
    pub(super) fn left_by(puzzle: &Puzzle, flood: &Flood) -> Option<Self> {
        if flood.held.treasures_left() == 0 {
            return None;
        }
        let (behind, sources) = beyond(puzzle, flood);
        let lost = || puzzle.treasure_tokens().filter(|&treasure| !flood.held.has(treasure));
        let is_cut_off =
            |treasure: &Token| sources[treasure.index()].is_none_or(|zone| behind[zone.index()].is_none());
        let treasure = puzzle.treasure_of(lost().find(is_cut_off).or_else(|| lost().next())?)?;
        let room = puzzle.world.item(treasure).room;
        Some(Self {
            treasure: Some(treasure),
            ..Self::before_zone(puzzle, flood, room, puzzle.contents_of(room))?
        })
    }

    /// `None` if the flood reaches the room.
    pub(super) fn before(puzzle: &Puzzle, flood: &Flood, room: RoomId) -> Option<Self> {
        Self::before_zone(puzzle, flood, room, puzzle.zone_of(room))
    }

    /// A dark room has two zones: one to stand in, and one for what it hides.
    fn before_zone(puzzle: &Puzzle, flood: &Flood, room: RoomId, zone: Zone) -> Option<Self> {
        let mut wanted = Some(zone);
        wanted.filter(|&zone| !flood.reaches(zone))?;
        let (behind, sources) = beyond(puzzle, flood);
        let mut obstruction = Self { room, treasure: None, chain: Vec::new(), loops_to: None };
        let mut link_at = HashMap::default();
        while let Some(lock) = wanted.and_then(|zone| behind[zone.index()]) {
            obstruction.loops_to = link_at.insert(lock, obstruction.chain.len());
            if obstruction.loops_to.is_some() {
                break;
            }
            let token = flood.opened_by[lock.index()]?;
            wanted = sources[token.index()];
            let remedy = wanted.and_then(|zone| puzzle.source_in(zone, token));
            obstruction.chain.push(Link { obstacle: puzzle.obstacle_in(lock, token)?, remedy });
        }
        Some(obstruction)
    }
}

/// For each zone beyond the flood, the nearest lock at the flood's edge that it lies behind;
/// and for each token, a zone that has it, by choice one that exits lead to.
fn beyond(puzzle: &Puzzle, flood: &Flood) -> (Vec<Option<Zone>>, Vec<Option<Zone>>) {
    let mut behind = vec![None; puzzle.zone_count()];
    let mut sources = vec![None; puzzle.token_count()];
    let mut note_tokens =
        |zone| puzzle.tokens_in(zone).for_each(|token| _ = sources[token.index()].get_or_insert(zone));
    let mut waiting: VecDeque<_> =
        flood.seen.difference(&flood.reached).map(Zone::new).map(|lock| (lock, lock)).collect();
    while let Some((zone, lock)) = waiting.pop_front() {
        if !flood.reaches(zone) && behind[zone.index()].is_none() {
            behind[zone.index()] = Some(lock);
            note_tokens(zone);
            waiting.extend(puzzle.after(zone).map(|next| (next, lock)));
        }
    }
    puzzle.zones().for_each(note_tokens);
    (behind, sources)
}

impl Dilemma {
    /// To be called after a search for the win has failed.
    pub(super) fn from_best_try(search: &mut Search) -> Self {
        let (puzzle, route) = (search.puzzle, search.best_try.clone());
        let mut held = Holdings::none(puzzle);
        let (mut prize, mut exit, mut last_way_out) = (None, None, None);
        for (index, &zone) in route.iter().enumerate() {
            let survey = &mut search.survey;
            survey.run(zone, &mut held, Quest::WIN);
            if let Some(&(token, visit)) = survey.gains.iter().min().filter(|_| index > 0) {
                (prize, exit) = (Some((token, survey.visits[visit as usize].zone)), last_way_out);
            }
            let mut outside = route.get(index + 1).and_then(|&next| survey.visit(next));
            while let Some(visit) = outside.map(|visit| survey.visits[visit as usize]) {
                last_way_out = puzzle.exit_between(survey.visits[visit.outward as usize].zone, visit.zone);
                outside = Some(visit.outward).filter(|&outward| !survey.is_home(outward));
            }
        }
        let prize = prize.and_then(|(token, zone)| {
            let lock = puzzle.zones().find(|&lock| puzzle.needs(lock).contains(&token));
            Some((puzzle.source_in(zone, token)?, lock.and_then(|lock| puzzle.obstacle_in(lock, token))))
        });
        let after = route.last().and_then(|&zone| Obstruction::find(puzzle, zone, held));
        Self { prize, exit: exit.or(last_way_out), after }
    }
}
