//! Tiny random worlds with an author's rules.

use super::sketch::sketch;
use super::{Random, UNMEETABLE_TERMS, document};
use crate::game::{Action, Event, Game};
use crate::interchange::Document;
use crate::world::Direction;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::fmt::Write;

const ITEMS: [&str; 3] = ["bell", "cage", "rope"];
const FLAGS: [&str; 2] = ["awake", "flooded"];

/// How much of the language of rules a world uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Basic,
    /// With followers, swaps, remembered rooms, the load and counters below 0.
    Full,
    /// The same, as a two-word game.
    TwoWords,
}

struct Author<'a> {
    random: &'a mut Random,
    dialect: Dialect,
    is_start_guarded: bool,
    rooms: usize,
    /// Those that rules may name.
    items: Vec<&'static str>,
    obstacles: Vec<&'static str>,
    has_health: bool,
    says_win: bool,
}

/// One that `is_mixed` has some of the older extras too.
pub(crate) fn random_ruled_world(is_mixed: bool, random: &mut Random) -> Document {
    random_world_in(Dialect::Basic, is_mixed, random)
}

pub(crate) fn random_world_in(dialect: Dialect, is_mixed: bool, random: &mut Random) -> Document {
    let (rooms, count) = (random.random_range(2..=4), random.random_range(1..=3 - usize::from(is_mixed)));
    let (has_health, says_win) = (is_mixed && random.random_bool(0.4), random.random_bool(0.75));
    let mut author =
        Author { random, dialect, is_start_guarded: false, rooms, items: ITEMS[..count].into(), obstacles: Vec::new(), has_health, says_win };
    let (mut top, mut contents) = (String::new(), vec![Vec::<String>::new(); rooms]);
    let exits = author.map();
    author.place_things(is_mixed, &mut top, &mut contents);
    author.is_start_guarded = contents[0].iter().any(|thing| thing.starts_with('!'));
    author.add_dialect(&mut top);
    author.add_extras(is_mixed, &exits, &mut top);
    for index in 0..author.random.random_range(2..=7) {
        top += &author.rule(index);
    }
    if author.one_in(3) {
        write!(top, "[[never]]\nif = {:?}\n", [author.condition(), author.condition()]).unwrap();
    }
    let line = |room: usize| {
        let exits = Vec::from_iter(exits[room].iter().map(|(way, to)| format!("{}{to}", way.short_form())));
        format!("Place {room}. | {} | {}\n", exits.join(" "), contents[room].join("; "))
    };
    document(&format!("{}== wend extras 1 ==\n{top}", sketch(&String::from_iter((0..rooms).map(line)))))
}

impl Author<'_> {
    fn one_in(&mut self, chances: u32) -> bool {
        self.random.random_range(0..chances) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(self.random).unwrap()
    }

    fn room(&mut self) -> usize {
        self.random.random_range(1..=self.rooms)
    }

    fn item(&mut self) -> &'static str {
        self.items.choose(self.random).unwrap()
    }

    /// A tree, with some of its exits one-way.
    fn map(&mut self) -> Vec<Vec<(Direction, usize)>> {
        let mut exits = vec![Vec::new(); self.rooms];
        for room in 1..self.rooms {
            let from = self.random.random_range(0..room);
            let is_free = |way: &Direction| exits[from].iter().all(|(taken, _)| taken != way);
            let way = self.pick(&Vec::from_iter(Direction::CLASSIC.into_iter().filter(is_free)));
            exits[from].push((way, room + 1));
            exits[room].extend((!self.one_in(6)).then_some((way.opposite(), from + 1)));
        }
        exits
    }

    fn place_things(&mut self, is_mixed: bool, top: &mut String, contents: &mut [Vec<String>]) {
        let (mut carried, mut offstage) = (Vec::new(), Vec::new());
        for item in self.items.clone() {
            match self.random.random_range(0..6) {
                0 => carried.push(item),
                1 => offstage.push(item),
                _ => contents[self.room() - 1].push(item.into()),
            }
        }
        writeln!(top, "carried = {carried:?}\noffstage = {offstage:?}\ncounter.ticks.max = 2").unwrap();
        let mut remedies = [self.items.clone(), vec!["nothing"]].concat();
        let may_have_twins = is_mixed && self.dialect != Dialect::TwoWords;
        // No rule can name a coin, since there may be two.
        for _ in (0..self.pick(&[0, 0, 1, 2])).filter(|_| may_have_twins) {
            contents[self.room() - 1].push("coin".into());
            remedies.extend(["coin"; 2]);
        }
        for guard in ["troll", "imp"].into_iter().take(self.pick(&[0, 0, 1, 1, 1 + usize::from(is_mixed)])) {
            contents[self.room().max(self.room()) - 1].push(format!("!{guard}<{}", self.pick(&remedies)));
            self.obstacles.push(guard);
        }
        if !self.says_win || self.one_in(6) {
            contents[self.room().max(self.room()) - 1].push("$gold".into());
            let is_named = self.one_in(2);
            self.items.extend(is_named.then_some("gold"));
        }
        if remedies.contains(&"coin") && self.one_in(2) {
            *top += "item.coin.used_up = true\n";
        }
    }

    fn add_dialect(&mut self, top: &mut String) {
        if self.dialect == Dialect::Basic {
            return;
        }
        let min = self.pick(&[0, -1]);
        writeln!(top, "counter.ticks.min = {min}\ncounter.tocks = {{ min = {min}, max = 2, start = 1 }}").unwrap();
        if self.dialect == Dialect::TwoWords {
            *top += "letters = 3\nverbs.rub = ['polish']\nnouns.bell = ['gong']\n";
            // It then shares a noun with the bell.
            top.extend((self.items.contains(&"cage") && self.one_in(2)).then_some("item.cage.words = ['gong']\n"));
        }
    }

    fn add_extras(&mut self, is_mixed: bool, exits: &[Vec<(Direction, usize)>], top: &mut String) {
        let mut lines = Vec::new();
        lines.extend(self.one_in(6).then(|| "capacity = 1".into()));
        lines.extend(self.one_in(6).then(|| format!("item.{}.fixed = true", self.item())));
        let (room, lighting) = (self.room(), self.random.random_range(0..8));
        lines.extend(match lighting {
            0 | 1 => Some(format!("room.{room}.{} = {:?}", ["dark", "lit"][lighting], [self.condition()])),
            2 | 3 if is_mixed => Some(format!("room.{room}.light = '{}'", self.item())),
            _ => None,
        });
        let room = self.room();
        if let Some(&(way, _)) = exits[room - 1].first().filter(|_| self.one_in(3)) {
            let has_key = is_mixed && self.one_in(2);
            lines.extend(has_key.then(|| format!("room.{room}.locked.{way}.key = '{}'", self.item())));
            lines.extend(
                (!has_key || self.one_in(2))
                    .then(|| format!("room.{room}.locked.{way}.if = {:?}", [self.condition()])),
            );
        }
        if is_mixed {
            lines.extend(self.has_health.then(|| "health = 2".into()));
            lines.extend(
                (self.has_health && self.dialect != Dialect::TwoWords && self.one_in(2)).then(|| format!("item.{}.heals = 1", self.item())),
            );
            lines.extend(self.one_in(3).then(|| format!("item.{}.used_up = true", self.item())));
            if !self.obstacles.is_empty() && self.one_in(4) {
                let terms = self.pick(&["darts = { score = 50, darts = 1 }", UNMEETABLE_TERMS]);
                lines.push(format!("obstacle.{}.challenge.{terms}", self.pick(&self.obstacles.clone())));
            }
            let room = self.room();
            let beat = exits[room - 1].iter().find(|(_, to)| exits[to - 1].iter().any(|back| back.1 == room));
            if let Some((_, to)) = beat.filter(|_| self.one_in(3)) {
                lines.push(format!("patrol.owl.route = [{room}, {to}]"));
                lines.extend(self.one_in(2).then(|| format!("patrol.owl.remedy = '{}'", self.item())));
                self.obstacles.push("owl");
            }
        }
        lines.into_iter().for_each(|line: String| writeln!(top, "{line}").unwrap());
    }

    fn rule(&mut self, index: usize) -> String {
        let mut rule = "[[rules]]\n".to_owned();
        let (dialect, is_basic) = (self.dialect, self.dialect == Dialect::Basic);
        let follows = !is_basic && index > 0 && self.one_in(4);
        rule.extend(follows.then_some("follows = true\n"));
        let on = match dialect {
            _ if follows => None,
            _ if !is_basic && self.one_in(12) => Some("go nowhere".into()),
            Dialect::TwoWords => self.two_words(),
            _ => self.phrase(),
        };
        let is_a_move = matches!(on.as_deref(), Some("north" | "south" | "west"));
        on.iter().for_each(|on: &String| writeln!(rule, "on = '{on}'").unwrap());
        let conditions = Vec::from_iter((0..self.pick(&[0, 1, 1, 2])).map(|_| self.condition()));
        let mut effects = Vec::from_iter((0..self.pick(&[0, 1, 1, 1, 2, 2])).map(|_| self.effect()));
        effects.extend((self.says_win && (index == 1 || self.one_in(12))).then(|| "win".into()));
        writeln!(rule, "if = {conditions:?}\ndo = {effects:?}").unwrap();
        for (key, chances) in [("once = true", 4), ("after = true", 8), ("chance = 50", 12)] {
            let is_allowed = key != "after = true" || (!follows && (self.dialect != Dialect::TwoWords || is_a_move));
            rule.extend((self.one_in(chances) && is_allowed).then(|| format!("{key}\n")));
        }
        rule
    }

    fn phrase(&mut self) -> Option<String> {
        let (item, obstacle) = (self.item(), self.obstacles.choose(self.random).copied());
        match self.random.random_range(0..14) {
            0 | 1 => None,
            2 | 3 => Some(self.pick(&["north", "east", "south", "west", "wait", "anything"]).into()),
            4..=6 => Some(format!("{} [{item}]", self.pick(&["take", "drop", "use"]))),
            7..=9 => Some(format!("{} [{item}]", self.pick(&["rub", "shake"]))),
            10 if obstacle.is_some() => obstacle.map(|obstacle| format!("greet [{obstacle}]")),
            _ => Some(self.pick(&["sing", "dance"]).into()),
        }
    }

    fn two_words(&mut self) -> Option<String> {
        let item = self.item();
        match self.random.random_range(0..12) {
            0 | 1 => None,
            2 => Some(self.pick(&["north", "go east", "south", "west", "wait", "look", "anything"]).into()),
            3..=5 => Some(format!("{} {item}", self.pick(&["take", "drop"]))),
            6..=8 => Some(format!("{} {item}", self.pick(&["rub", "polish", "go", "use"]))),
            _ => Some(self.pick(&["sing", "rub", "take", "drop", "help", "undress", "score"]).into()),
        }
    }

    fn condition(&mut self) -> String {
        let (not, item, room) = (self.pick(&["", "", "not "]), self.item(), self.room());
        if self.dialect != Dialect::Basic && self.one_in(8) {
            return format!("load {} {}", self.pick(&["=", "<", ">"]), self.pick(&[0, 1, 2]));
        }
        match self.random.random_range(0..12) {
            0 | 1 => format!("player is {not}in {room}"),
            2..=4 => {
                format!("{item} is {not}{}", self.pick(&["carried", "carried", "here", "near", "offstage"]))
            }
            5 => format!("{item} is {not}in {room}"),
            6 if !self.obstacles.is_empty() => {
                format!("{} is {not}overcome", self.pick(&self.obstacles.clone()))
            }
            7 | 8 => format!(
                "{} {} {}",
                self.quantity(),
                self.pick(&["=", "!=", "<", "<=", ">", ">="]),
                self.pick(&[0, 1, 1, 2, 3])
            ),
            _ => format!("{not}{}", self.pick(&FLAGS)),
        }
    }

    fn effect(&mut self) -> String {
        let (item, room, amount) = (self.item(), self.room(), self.pick(&[1, 1, 2]));
        if self.dialect != Dialect::Basic && self.one_in(2) {
            return match self.random.random_range(0..11) {
                0 | 1 => format!("take {item}"),
                2 | 3 => format!("swap {item} with {}", self.item()),
                4 | 5 => format!("move {item} beside {}", self.item()),
                6 | 7 if !self.is_start_guarded => "swap player with the way back".into(),
                8 => "swap ticks with tocks".into(),
                _ => self.pick(&["show room", "show inventory", "subtract 1 from ticks", "end"]).into(),
            };
        }
        match self.random.random_range(0..16) {
            0..=2 => format!("move {item} {}", self.pick(&["to player", "to here", "offstage"])),
            3 => format!("move {item} to {room}"),
            4 | 5 => format!("move player to {room}"),
            6 if !self.obstacles.is_empty() => format!("overcome {}", self.pick(&self.obstacles.clone())),
            7 | 8 => format!("add {amount} to {}", self.quantity()),
            9 => format!("subtract {amount} from {}", self.quantity()),
            10 => format!("set {} to {}", self.quantity(), amount - 1),
            11 => self.pick(&["lose", "clear awake", "clear flooded"]).into(),
            _ => format!("set {}", self.pick(&FLAGS)),
        }
    }

    fn quantity(&mut self) -> &'static str {
        if self.has_health && self.one_in(2) { "health" } else { "ticks" }
    }
}

/// The game after an action, with all that happened, for each way in which its rolls and challenges can turn out.
pub(crate) fn every_outcome(game: &Game, action: Action) -> Vec<(Game, Vec<Event>)> {
    let chancy: Vec<_> = game.world().rules().iter().filter(|(_, rule)| rule.is_left_to_chance()).collect();
    let challenges =
        game.world().obstacles().filter(|&guard| game.world().obstacle(guard).challenge.is_some());
    let mut outcomes = Vec::new();
    for loses_to in challenges.map(Some).chain([None]) {
        for luck in 0..1 << chancy.len() {
            let mut next = game.clone();
            for (index, &(rule, _)) in chancy.iter().enumerate() {
                next.act(Action::Luck(rule, luck >> index & 1 == 1));
            }
            let (_, events) = crate::prove::perform(&mut next, action, loses_to);
            next.forget_history();
            outcomes.push((next, events));
        }
    }
    outcomes
}
