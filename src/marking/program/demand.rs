//! What the assignment asks of a game.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Demand {
    Start,
    Moves,
    Moving,
    Walls,
    Items,
    Inventory,
    Removal,
    Sorting,
    Obstacles,
    Refusal,
    Barring,
    Remedy,
    Goal,
}

use Demand::{
    Barring, Goal, Inventory, Items, Moves, Moving, Obstacles, Refusal, Remedy, Removal, Sorting, Start,
    Walls,
};

/// Each demand with its words, and what a world needs for it to be tried.
pub(super) const TABLE: [(Demand, &str, &str); 13] = [
    (Start, "The game begins in the first room", "a room"),
    (Moves, "A move leads to the next room, and describes it", "an exit that can be taken"),
    (Moving, "A move is announced, as in \"Moving North\"", "an exit that can be taken"),
    (Walls, "Where there is no way, a message says so", "a -1 in a room that can be left"),
    (Items, "Items are shown with their room", "an item within reach"),
    (Inventory, "What is picked up is in the inventory", "an item that can be carried to another room"),
    (Removal, "What is picked up leaves its room", "an item in a room that can be visited twice"),
    (Sorting, "The inventory is sorted", "two items that can be taken out of order"),
    (Obstacles, "An obstacle is shown with its room", "an obstacle within reach"),
    (Refusal, "Without its remedy, an obstacle gives its refusal", "an obstacle to meet without its remedy"),
    (Barring, "Without its remedy, an obstacle cannot be passed", "an obstacle with something beyond it"),
    (Remedy, "With its remedy, an obstacle is overcome", "an obstacle whose remedy can be had"),
    (Goal, "The goal can be reached", "a way to win, with each remedy spelled as its item and used once"),
];
