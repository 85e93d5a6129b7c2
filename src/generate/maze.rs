//! A tree of rooms, grown on a grid. Knows nothing of locks or words.

use crate::dice::Dice;
use crate::world::Direction;

/// Rooms are indices, in the order in which they grew, so a parent comes before its children.
pub(super) const START: usize = 0;

pub(super) struct Room {
    cell: usize,
    /// The room that this one grew from. The start is its own parent.
    pub parent: usize,
    /// Steps from the start along the tree.
    pub depth: usize,
}

pub(super) struct Maze {
    pub rooms: Vec<Room>,
    /// A bit for each exit of each room. The grid says where it leads, so no exit can be askew.
    exits: Vec<u8>,
    width: usize,
    /// The room in each cell, row by row from the north.
    cells: Vec<Option<usize>>,
}

impl Maze {
    pub fn grow(size: usize, dice: &mut Dice) -> Self {
        // The walls keep the map compact, and the spare cells keep it from being a plain box.
        let area = size + size / 4;
        let width = area.isqrt() + 1;
        let height = area.div_ceil(width);
        let mut maze =
            Self { rooms: Vec::new(), exits: vec![0; size], width, cells: vec![None; width * height] };
        let mut frontier = Vec::new();
        let middle_of_south_wall = (height - 1) * width + width / 2;
        maze.add(Room { cell: middle_of_south_wall, parent: START, depth: 0 }, &mut frontier, dice);
        while maze.rooms.len() < size {
            // Digging on from the newest room makes passages, and digging anywhere makes branches.
            let chosen = if dice.one_in(2) { frontier.len() - 1 } else { dice.below(frontier.len()) };
            let (parent, direction) = frontier.swap_remove(chosen);
            if let Some(cell) = maze.cell_beside(parent, direction).filter(|&cell| maze.cells[cell].is_none())
            {
                maze.add(Room { cell, parent, depth: maze.rooms[parent].depth + 1 }, &mut frontier, dice);
                maze.join(parent, direction);
            }
        }
        maze
    }

    fn add(&mut self, room: Room, frontier: &mut Vec<(usize, Direction)>, dice: &mut Dice) {
        let index = self.rooms.len();
        self.cells[room.cell] = Some(index);
        self.rooms.push(room);
        let mut directions = Direction::CLASSIC;
        dice.shuffle(&mut directions);
        frontier.extend(directions.map(|direction| (index, direction)));
    }

    fn cell_beside(&self, room: usize, direction: Direction) -> Option<usize> {
        let cell = self.rooms[room].cell;
        let column = cell % self.width;
        match direction {
            Direction::North => cell.checked_sub(self.width),
            Direction::East => (column + 1 < self.width).then_some(cell + 1),
            Direction::South => Some(cell + self.width).filter(|&south| south < self.cells.len()),
            Direction::West => (column > 0).then(|| cell - 1),
            _ => None,
        }
    }

    fn room_beside(&self, room: usize, direction: Direction) -> Option<usize> {
        self.cells[self.cell_beside(room, direction)?]
    }

    pub fn exit(&self, room: usize, direction: Direction) -> Option<usize> {
        self.room_beside(room, direction).filter(|_| self.exits[room] & bit(direction) != 0)
    }

    pub fn exits(&self, room: usize) -> impl Iterator<Item = (Direction, usize)> {
        Direction::CLASSIC.into_iter().filter_map(move |way| Some((way, self.exit(room, way)?)))
    }

    pub fn exit_count(&self, room: usize) -> u32 {
        self.exits[room].count_ones()
    }

    /// The deepest of some rooms, and a leaf if any is.
    pub fn far_end(&self, rooms: impl Iterator<Item = usize>) -> Option<usize> {
        rooms.max_by_key(|&room| (self.is_leaf(room), self.rooms[room].depth))
    }

    /// Whether no room grew from this one.
    pub fn is_leaf(&self, room: usize) -> bool {
        self.exits(room).all(|(_, next)| self.rooms[next].parent != room)
    }

    /// The neighbours to which a room has no exit.
    pub fn walls(&self, room: usize) -> impl Iterator<Item = (Direction, usize)> {
        let closed = Direction::CLASSIC.into_iter().filter(move |&way| self.exits[room] & bit(way) == 0);
        closed.filter_map(move |direction| Some((direction, self.room_beside(room, direction)?)))
    }

    pub fn open_one_way(&mut self, room: usize, direction: Direction) {
        self.exits[room] |= bit(direction);
    }

    pub fn join(&mut self, room: usize, direction: Direction) {
        let next = self.room_beside(room, direction).expect("only neighbours are joined");
        self.open_one_way(room, direction);
        self.open_one_way(next, direction.opposite());
    }
}

fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}
