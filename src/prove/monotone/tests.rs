//! Worlds that are made to be hard, and the SAT solver held against the plain search.

use super::Monotone;
use super::certainties::Certainties;
use super::holdings::Holdings;
use super::puzzle::Token;
use super::search::Search;
use super::survey::Quest;
use crate::game::{Game, moves_in};
use crate::prove::{Budget, Prover, Winnable};
use crate::testing::example::{example, list};
use crate::testing::{Extra, Random, document, random_world_with, scaled};
use crate::world::RoomId;
use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use rand::seq::{IteratorRandom, index};
use rand::{RngExt, SeedableRng};
use std::fmt::Write;

/// Rooms count from 0, and the treasure is in the last.
#[derive(Default)]
struct Sketch {
    exits: Vec<Vec<usize>>,
    keys: Vec<Vec<String>>,
    locks: Vec<(usize, String)>,
}

impl Sketch {
    fn room(&mut self) -> usize {
        self.exits.push(Vec::new());
        self.keys.push(Vec::new());
        self.exits.len() - 1
    }

    fn link(&mut self, from: usize, to: usize, is_two_way: bool) {
        self.exits[from].push(to);
        self.exits[to].extend(is_two_way.then_some(from));
    }

    /// Goes on from the last room by two one-way branches, each with its key.
    fn fork(&mut self, fork: usize) {
        let [left, right, next] = [(); 3].map(|()| self.room());
        for (side, branch) in [(true, left), (false, right)] {
            self.link(left - 1, branch, false);
            self.link(branch, next, false);
            self.keys[branch].push(format!("key {fork} {side}"));
        }
    }

    /// Goes on from the last room by any of three locked rooms.
    fn gate(&mut self, gate: &Gate, is_two_way: bool) {
        let [doors @ .., beyond, next] = [(); 5].map(|()| self.room());
        for (door, (fork, side)) in doors.into_iter().zip(gate) {
            self.link(doors[0] - 1, door, is_two_way);
            self.link(door, beyond, is_two_way);
            self.locks.push((door, format!("key {fork} {side}")));
        }
        self.link(beyond, next, is_two_way);
    }

    fn game(&self) -> Game {
        let mut text = format!("{}\n", self.exits.len());
        for (room, exits) in self.exits.iter().enumerate() {
            writeln!(text, "{room}\nA room.").unwrap();
            (0..4)
                .for_each(|slot| writeln!(text, "{}", exits.get(slot).map_or(-1, |&to| to as i64)).unwrap());
            writeln!(text, "{}", self.keys[room].len()).unwrap();
            self.keys[room].iter().for_each(|key| writeln!(text, "{key}").unwrap());
        }
        writeln!(text, "{}", self.locks.len()).unwrap();
        for (room, key) in &self.locks {
            writeln!(text, "{room}\nA gate.\n{key}\nShut.\nOpen.").unwrap();
        }
        writeln!(text, "{}\nThe prize.", self.exits.len() - 1).unwrap();
        Game::new(document(&text).world)
    }
}

/// Each gate names three forks, and the side of each whose key opens it.
type Gate = [(usize, bool); 3];

fn forks_then_gates(forks: usize, gates: &[Gate], are_gates_two_way: bool) -> Sketch {
    let mut sketch = Sketch::default();
    sketch.room();
    (0..forks).for_each(|fork| sketch.fork(fork));
    gates.iter().for_each(|gate| sketch.gate(gate, are_gates_two_way));
    sketch
}

/// Asks the solver about the formula itself, with no world in between.
fn is_satisfiable(gates: &[Gate]) -> bool {
    let mut solver = BasicSolver::default();
    for gate in gates {
        let mut clause = gate.map(|(fork, side)| Lit::new(solver.var_of_int(fork as u32), side)).to_vec();
        solver.add_clause_reuse(&mut clause);
    }
    solver.solve_limited(&[]) == lbool::TRUE
}

#[test]
fn sixty_forks_and_250_gates_are_decided_within_the_default_budget() {
    let mut verdicts = Vec::new();
    for seed in 0..4 {
        let random = &mut Random::seed_from_u64(seed);
        let gate = |_| index::sample_array(random, 60).unwrap().map(|fork| (fork, random.random()));
        let gates: Vec<Gate> = (0..250).map(gate).collect();
        let game = forks_then_gates(60, &gates, seed % 2 == 0).game();
        let (prover, budget) = (Prover::new(&game), &mut Budget::default());
        verdicts.push(is_satisfiable(&gates));
        match prover.winnable(budget) {
            Winnable::Yes(proof) => {
                assert!(game.after(&prover.walkthrough(&proof, &mut Budget::new(0)).unwrap()).is_won());
                let dead_ends = prover.dead_ends(&proof, budget).unwrap();
                let stuck = game.after(&prover.way_into(&dead_ends[0], budget).unwrap());
                assert!(matches!(Prover::new(&stuck).winnable(budget), Winnable::No(_)), "seed {seed}");
            }
            Winnable::No(_) => assert!(!is_satisfiable(&gates), "seed {seed}"),
            Winnable::Unknown => panic!("seed {seed} is unknown"),
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false), "{verdicts:?}");
}

#[test]
fn a_choice_that_fails_only_after_thousands_of_forks_costs_steps_in_line_with_them() {
    let own_gates = (1..3000).map(|fork| [(fork, true), (fork, false), (fork, false)]);
    let mut sketch = Sketch::default();
    sketch.room();
    sketch.fork(0);
    for gate in own_gates {
        sketch.fork(gate[0].0);
        sketch.gate(&gate, false);
    }
    [true, false].into_iter().for_each(|side| sketch.gate(&[(0, side); 3], false));
    let game = sketch.game();
    assert!(matches!(Prover::new(&game).winnable(&mut Budget::new(3_000_000)), Winnable::No(_)));
}

/// The door back to the start never opens, but it gives the fork and the hall beyond it one rank.
#[test]
fn a_failure_for_want_of_a_key_does_not_count_against_a_player_who_brings_it() {
    for side in [true, false] {
        let mut sketch = forks_then_gates(1, &[], false);
        let [hall, door_back, last] = [3, sketch.room(), sketch.room()];
        [(hall, door_back), (door_back, 0), (hall, last)]
            .into_iter()
            .for_each(|(from, to)| sketch.link(from, to, false));
        sketch.keys[hall].push("a bell".into());
        sketch.locks.extend(["key 0 true", "key 0 false", "a bell"].map(|key| (door_back, key.into())));
        sketch.locks.extend([format!("key 0 {side}"), "a bell".into()].map(|key| (last, key)));
        assert!(matches!(Prover::new(&sketch.game()).winnable(&mut Budget::default()), Winnable::Yes(_)));
    }
}

#[test]
fn the_solver_and_the_plain_search_fulfil_the_same_quests() {
    let mut fulfilled = [0, 0];
    for seed in 0..scaled(3000) {
        let random = &mut Random::seed_from_u64(seed);
        let extras =
            if seed % 3 == 0 { &[Extra::Locks, Extra::Darkness, Extra::Directions][..] } else { &[] };
        let document = random_world_with(extras, random);
        let game = Game::new(document.world.clone());
        let puzzle = &Prover::new(&game).monotone.unwrap().puzzle;
        let [start, haven] = [(); 2].map(|()| puzzle.zones().choose(random).unwrap());
        let start = if random.random() { puzzle.start } else { start };
        let mut tokens = (0..puzzle.token_count()).map(Token::new).filter(|_| random.random_bool(0.2));
        let (banned, held) = (Vec::from_iter(tokens.next()), &mut Holdings::none(puzzle));
        held.gain_all(tokens.filter(|&token| puzzle.remedy_of(token).is_some()));
        let arrive = Quest { to_win: false, havens: &|zone| zone == haven, banned: &banned };
        // One search serves all the quests, so that nothing of one may linger in the next.
        let (search, budget) = (&mut Search::new(puzzle), &mut Budget::default());
        for quest in [arrive, Quest::WIN, Quest { to_win: true, banned: &[], ..arrive }] {
            if quest.bars(puzzle, start) {
                continue;
            }
            let plain = search.run_alone(start, held, quest, budget).unwrap();
            let guided = search.run_with_solver(start, held, quest, budget).unwrap();
            assert_eq!(guided.is_some(), plain.is_some(), "seed {seed}:\n{}", document.text());
            fulfilled[usize::from(guided.is_some())] += 1;
            // Planning panics on a route that the surveys cannot follow.
            guided.iter().for_each(|route| _ = search.plan(route, held, quest));
        }
    }
    assert!(fulfilled.iter().all(|&count| count > scaled(1000)), "{fulfilled:?}");
}

/// An open field of 184 rooms with 15 keys in it, and a row of 15 gates at its far corner.
#[test]
fn the_shortest_way_round_fifteen_keys_is_proved_within_the_default_budget() {
    const WIDTH: usize = 14;
    const FIELD: usize = 184;
    let mut sketch = Sketch::default();
    for _ in 0..200 {
        let room = sketch.room();
        if room >= FIELD || room % WIDTH > 0 {
            sketch.link(room - 1, room, true);
        }
        if (WIDTH..FIELD).contains(&room) {
            sketch.link(room - WIDTH, room, true);
        }
    }
    let rooms: [usize; 15] = index::sample_array(&mut Random::seed_from_u64(1), FIELD).unwrap();
    for (key, &room) in rooms.iter().enumerate() {
        sketch.keys[room].push(format!("key {key}"));
        sketch.locks.push((FIELD + key, format!("key {key}")));
    }

    // Held and Karp's table: the fewest moves to fetch a set of keys and end at one of them.
    let distance = |one: usize, other: usize| {
        (one % WIDTH).abs_diff(other % WIDTH) + (one / WIDTH).abs_diff(other / WIDTH)
    };
    let mut fewest = vec![[usize::MAX / 2; 15]; 1 << 15];
    for set in 1..fewest.len() {
        for last in (0..15).filter(|last| set >> last & 1 == 1) {
            let rest = set & !(1 << last);
            let through = (0..15).map(|key| fewest[rest][key] + distance(rooms[key], rooms[last]));
            fewest[set][last] = if rest == 0 { distance(0, rooms[last]) } else { through.min().unwrap() };
        }
    }
    let tours = (0..15).map(|last| fewest[fewest.len() - 1][last] + distance(rooms[last], FIELD - 1));

    let game = sketch.game();
    // Without its lower bound the search would need most of the default budget.
    let (prover, budget) = (Prover::new(&game), &mut Budget::new(Budget::DEFAULT_STEPS / 50));
    let Winnable::Yes(proof) = prover.winnable(budget) else { panic!("it can be won") };
    let (actions, is_proved) = prover.shortest(&proof, budget).unwrap();
    assert!(is_proved && game.after(&actions).is_won());
    assert_eq!(moves_in(&actions), tours.min().unwrap() + 200 - FIELD);
}

#[test]
fn what_is_certain_in_a_room_is_all_that_it_took_to_get_there() {
    let rooms = "
        Hall  | e2 n3 s6 | fish; corn
        Yard  | w1 e4    | !dog<bone
        Roof  | s1       | !cat<fish; bone; $cup
        Cave  | e5       | $ring
        Vault |          | $gold
        Coop  | n1       | !hen<corn";
    for (light, in_the_cave) in [("bone", "fish, bone, cup, ring"), ("corn", "fish, bone, cup")] {
        let game = example(rooms, &format!("room.4.light = '{light}'"));
        let (world, Monotone { puzzle, flood, .. }) = (game.world(), &Prover::new(&game).monotone.unwrap());
        let token = |item| match world.is_treasure(item) {
            true => puzzle.treasure_token(world.item(item).room),
            false => puzzle.token_of(world.item(item).name),
        };
        let mut certainties = Certainties::new(puzzle, flood);
        let certain = [4, 6, 5, 1, 4].map(|number| {
            let (held, _) = certainties.at(puzzle.zone_of(RoomId::new(number - 1)));
            let items = world.items_and_treasures().filter(|&item| held.has(token(item).unwrap()));
            list(items, |item| world.item_name(item).into())
        });
        assert_eq!(certain, [in_the_cave, "corn", &format!("{in_the_cave}, gold"), "", in_the_cave]);
    }
}

#[test]
fn a_long_fall_is_proved_safe_in_steps_that_are_in_line_with_its_length() {
    let ledges: String = (2..300).map(|ledge| format!("Ledge | e{}\n", ledge + 1)).collect();
    let game = example(&format!("Top | e2 | key; !gate<key\n{ledges}Foot | | !door<key; $gold"), "");
    let (prover, budget) = (Prover::new(&game), &mut Budget::new(20_000));
    let Winnable::Yes(proof) = prover.winnable(budget) else { panic!("it can be won") };
    assert!(prover.dead_ends(&proof, budget).unwrap().is_empty());
}

#[test]
fn rooms_joined_both_ways_or_in_a_ring_are_one_zone() {
    let game = example("Hall | e2\nYard | e3\nLane | e1 n4\nLoft | s3 n5\nVault | | $gold", "");
    assert_eq!(Prover::new(&game).monotone.unwrap().puzzle.zone_count(), 2);
}
