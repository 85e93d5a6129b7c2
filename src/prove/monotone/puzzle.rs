//! A world and a state of play, boiled down to what decides the game.
//!
//! Rooms between which a player can walk freely become one *zone*. A room with an obstacle or a
//! treasure is a zone of its own. What matters of the inventory becomes *tokens*: one for each room
//! of treasure still to collect, and one for each remedy still to get.
//!
//! A locked exit gets a zone between its ends, and a dark room one beside it for what it hides. Each
//! needs its token as a guarded room does. Patrols, and the spending of remedies, are left out.

use crate::game::State;
use crate::prove::Exit;
use crate::prove::table::Table;
pub(super) use crate::prove::zones::Zone;
use crate::prove::zones::{Edge, Zones};
use crate::world::{ItemId, Kind, NameId, ObstacleId, RoomId, World, id};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use petgraph::Direction::Incoming;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

id!(pub(in crate::prove) Token);

pub(super) struct Puzzle<'a> {
    pub world: &'a World,
    pub state: &'a State,
    pub start: Zone,
    /// Tokens below this index stand for treasures.
    pub treasure_count: usize,
    /// Zones that can be entered by an exit with none leading straight back.
    pub landings: FixedBitSet,
    /// How many zones exits lead to from the start. They come first.
    connected: usize,
    guarded: FixedBitSet,
    zone_of: Vec<Zone>,
    /// Each zone with one of its rooms, and each edge with one of its exits.
    graph: DiGraph<RoomId, Option<Exit>>,
    /// Zones of one rank could reach each other if every obstacle were gone. No exit lowers the rank.
    ranks: Vec<u32>,
    /// The zones that stand for locks and darkness, both ways round.
    annexes: HashMap<ObstacleId, Zone>,
    annexed: HashMap<Zone, ObstacleId>,
    treasure_rooms: Vec<RoomId>,
    remedies: Vec<NameId>,
    token_of_name: Vec<Option<Token>>,
    needs: Table<Token>,
    offers: Table<(Token, RoomId)>,
    gifts: Table<Token>,
}

impl<'a> Puzzle<'a> {
    /// Only the `standing` obstacles count.
    pub fn new(world: &'a World, state: &'a State, standing: &FixedBitSet) -> Self {
        let is_unmet = |&obstacle: &ObstacleId| {
            let details = world.obstacle(obstacle);
            details.kind != Kind::Patrol && !state.has_remedy(world, obstacle) && !details.can_be_beaten()
        };
        let unmet: Vec<_> = standing.ones().map(ObstacleId::new).filter(is_unmet).collect();
        let treasures = || world.treasures().filter(|treasure| !state.collected.contains(treasure));
        let mut treasure_rooms: Vec<_> = treasures().map(|treasure| world.item(treasure).room).collect();
        treasure_rooms.sort_unstable();
        treasure_rooms.dedup();

        let mut apart = FixedBitSet::with_capacity(world.rooms().len());
        apart.extend(world.obstacles().map(|obstacle| world.obstacle(obstacle).room.index()));
        apart.extend(treasure_rooms.iter().map(|room| room.index()));
        let Zones { zone_of, rooms, mut edges, locked, connected } = Zones::new(world, &apart, state.room);
        let mut graph = DiGraph::with_capacity(rooms.len() + 1, 0);
        rooms.into_iter().for_each(|room| _ = graph.add_node(room));
        let row = |room: RoomId| zone_of[room.index()].index() as u32;

        // Beside an obstacle in the start room, the player stands on its doorstep, in reach of its items.
        let mut start = zone_of[state.room.index()];
        if state.obstacles_in(world, state.room).next().is_some() {
            let doorstep = Zone::new(graph.add_node(state.room).index());
            edges.push((doorstep, start, None));
            start = doorstep;
        }
        let mut annexes = HashMap::default();
        let mut annex = |obstacle, beside: Zone, edges: &mut Vec<Edge>| {
            let zone = Zone::new(graph.add_node(world.obstacle(obstacle).room).index());
            edges.extend([(beside, zone, None), (zone, beside, None)]);
            annexes.insert(obstacle, zone);
            zone
        };
        for (from, to, exit) in locked {
            let lock = exit.and_then(|(room, direction)| world.lock(room, direction)).expect("it is locked");
            let gate = annex(lock, from, &mut edges);
            edges.push((gate, to, exit));
        }
        for &darkness in unmet.iter().filter(|&&obstacle| world.obstacle(obstacle).kind == Kind::Darkness) {
            annex(darkness, zone_of[world.obstacle(darkness).room.index()], &mut edges);
        }
        if !annexes.is_empty() {
            edges.sort_unstable();
        }
        let hiding_place = |room| world.darkness(room).and_then(|darkness| annexes.get(&darkness));
        let contents_row = |room| hiding_place(room).map_or(row(room), |zone: &Zone| zone.index() as u32);
        let landings = connect(&mut graph, &edges);
        let ranks = ranks(&graph);
        treasure_rooms.sort_by_key(|&room| ranks[row(room) as usize]);

        let mut remedies = Vec::new();
        let mut token_of_name = vec![None; world.names().len()];
        let mut needs = Vec::new();
        for obstacle in unmet {
            let details = world.obstacle(obstacle);
            let zone = annexes.get(&obstacle).map(|zone| zone.index() as u32);
            // A lock within one zone has none, but its key may still shorten a walk.
            let zone = zone.or((details.kind == Kind::Guard).then(|| row(details.room)));
            let token = token_of_name[details.remedy.index()].get_or_insert_with(|| {
                remedies.push(details.remedy);
                Token::new(treasure_rooms.len() + remedies.len() - 1)
            });
            needs.extend(zone.map(|zone| (zone, *token)));
        }
        let token_of = |item: ItemId| token_of_name[world.item(item).name.index()];
        let mut offers = Vec::new();
        for (room, token) in state.items_lying(world).filter_map(|(room, item)| Some((room, token_of(item)?)))
        {
            offers.push((contents_row(room), (token, room)));
            if room == state.room && hiding_place(room).is_none() {
                offers.push((start.index() as u32, (token, room)));
            }
        }
        let gifts =
            treasure_rooms.iter().enumerate().map(|(index, &room)| (contents_row(room), Token::new(index)));
        let gifts = gifts.chain(
            treasures()
                .filter_map(|treasure| Some((contents_row(world.item(treasure).room), token_of(treasure)?))),
        );

        let zone_count = graph.node_count();
        let mut guarded = FixedBitSet::with_capacity(zone_count);
        guarded.extend(world.obstacles().map(|obstacle| row(world.obstacle(obstacle).room) as usize));
        guarded.extend(annexes.values().map(|zone| zone.index()));
        let gifts = Table::new(zone_count, gifts.collect());
        Self {
            world,
            state,
            start,
            treasure_count: treasure_rooms.len(),
            landings,
            connected,
            guarded,
            needs: Table::new(zone_count, needs),
            offers: Table::new(zone_count, offers),
            gifts,
            annexed: annexes.iter().map(|(&obstacle, &zone)| (zone, obstacle)).collect(),
            annexes,
            zone_of,
            graph,
            ranks,
            treasure_rooms,
            remedies,
            token_of_name,
        }
    }

    pub fn zone_count(&self) -> usize {
        self.graph.node_count()
    }

    pub fn zones(&self) -> impl Iterator<Item = Zone> + use<> {
        (0..self.zone_count()).map(Zone::new)
    }

    pub fn token_count(&self) -> usize {
        self.treasure_count + self.remedies.len()
    }

    pub fn zone_of(&self, room: RoomId) -> Zone {
        self.zone_of[room.index()]
    }

    /// The zone that needs an obstacle's remedy, if any does.
    pub fn zone_behind(&self, obstacle: ObstacleId) -> Option<Zone> {
        let details = self.world.obstacle(obstacle);
        self.annexes
            .get(&obstacle)
            .copied()
            .or((details.kind == Kind::Guard).then(|| self.zone_of(details.room)))
    }

    /// The zone that has a room's items and treasures.
    pub fn contents_of(&self, room: RoomId) -> Zone {
        self.world
            .darkness(room)
            .and_then(|darkness| self.zone_behind(darkness))
            .unwrap_or(self.zone_of(room))
    }

    /// Here a player with the light may pass such a treasure by, which the rules do not allow.
    pub fn has_treasure_in_the_dark(&self) -> bool {
        self.annexes.values().any(|&zone| !self.gifts(zone).is_empty())
    }

    pub fn treasure_token(&self, room: RoomId) -> Option<Token> {
        self.gifts(self.contents_of(room)).first().copied()
    }

    pub fn is_connected(&self, room: RoomId) -> bool {
        self.zone_of(room).index() < self.connected
    }

    /// The zone's only room, if it has an obstacle or a treasure.
    pub fn room_of(&self, zone: Zone) -> RoomId {
        self.graph[node(zone)]
    }

    pub fn rank(&self, zone: Zone) -> u32 {
        self.ranks[zone.index()]
    }

    /// For each token, the lowest rank of a zone that has it.
    pub fn first_ranks(&self) -> Vec<u32> {
        let mut ranks = vec![u32::MAX; self.token_count()];
        for zone in self.zones() {
            self.tokens_in(zone)
                .for_each(|token| ranks[token.index()] = ranks[token.index()].min(self.rank(zone)));
        }
        ranks
    }

    pub fn after(&self, zone: Zone) -> impl Iterator<Item = Zone> {
        self.graph.neighbors(node(zone)).map(|next| Zone::new(next.index()))
    }

    pub fn before(&self, zone: Zone) -> impl Iterator<Item = Zone> {
        self.graph.neighbors_directed(node(zone), Incoming).map(|previous| Zone::new(previous.index()))
    }

    pub fn exit_between(&self, from: Zone, to: Zone) -> Option<Exit> {
        self.graph[self.graph.find_edge(node(from), node(to))?]
    }

    /// Whether an obstacle stands here, even one whose remedy is carried or granted.
    pub fn is_guarded(&self, zone: Zone) -> bool {
        self.guarded.contains(zone.index())
    }

    /// What must be held to enter.
    pub fn needs(&self, zone: Zone) -> &[Token] {
        self.needs.row(zone.index())
    }

    /// What can be taken here or left, each with the room in which it lies.
    pub fn offers(&self, zone: Zone) -> &[(Token, RoomId)] {
        self.offers.row(zone.index())
    }

    /// What entering gives, wanted or not. The first, if any, is the zone's treasure.
    pub fn gifts(&self, zone: Zone) -> &[Token] {
        self.gifts.row(zone.index())
    }

    pub fn tokens_in(&self, zone: Zone) -> impl Iterator<Item = Token> {
        self.gifts(zone).iter().copied().chain(self.offers(zone).iter().map(|offer| offer.0))
    }

    pub fn treasure_tokens(&self) -> impl DoubleEndedIterator<Item = Token> + use<> {
        (0..self.treasure_count).map(Token::new)
    }

    pub fn token_of(&self, name: NameId) -> Option<Token> {
        self.token_of_name[name.index()]
    }

    pub fn remedy_of(&self, token: Token) -> Option<NameId> {
        Some(self.remedies[token.index().checked_sub(self.treasure_count)?])
    }

    pub fn treasure_of(&self, token: Token) -> Option<ItemId> {
        self.state.treasures_in(self.world, *self.treasure_rooms.get(token.index())?).next()
    }

    /// The item or treasure in a zone that gives a token, and its room.
    pub fn source_in(&self, zone: Zone, token: Token) -> Option<(ItemId, RoomId)> {
        let offer = self.offers(zone).iter().find(|offer| offer.0 == token);
        let room = offer.map_or(self.room_of(zone), |offer| offer.1);
        let mut things =
            self.state.items_in(self.world, room).chain(self.state.treasures_in(self.world, room));
        let source = self
            .treasure_of(token)
            .or_else(|| things.find(|&item| self.token_of(self.world.item(item).name) == Some(token)));
        Some((source?, room))
    }

    /// The obstacle in a zone that needs a token.
    pub fn obstacle_in(&self, zone: Zone, token: Token) -> Option<ObstacleId> {
        let guards = self.state.obstacles_in(self.world, self.room_of(zone));
        let mut obstacles = self
            .annexed
            .get(&zone)
            .copied()
            .into_iter()
            .chain(guards.filter(|&guard| !self.world.obstacle(guard).can_be_beaten()));
        obstacles.find(|&obstacle| self.token_of(self.world.obstacle(obstacle).remedy) == Some(token))
    }
}

fn node(zone: Zone) -> NodeIndex {
    NodeIndex::new(zone.index())
}

/// Adds the sorted edges to the graph, and returns the zones at the ends of the one-way ones.
fn connect(graph: &mut DiGraph<RoomId, Option<Exit>>, edges: &[Edge]) -> FixedBitSet {
    let mut landings = FixedBitSet::with_capacity(graph.node_count());
    graph.reserve_exact_edges(edges.len());
    let mut firsts = vec![0; graph.node_count() + 1];
    edges.iter().for_each(|&(from, ..)| firsts[from.index() + 1] += 1);
    (1..firsts.len()).for_each(|zone| firsts[zone] += firsts[zone - 1]);
    for &(from, to, exit) in edges.iter().rev() {
        graph.add_edge(node(from), node(to), exit);
        let onward: &[Edge] = &edges[firsts[to.index()]..firsts[to.index() + 1]];
        if onward.binary_search_by_key(&from, |&(_, to, _)| to).is_err() {
            landings.insert(to.index());
        }
    }
    landings
}

fn ranks(graph: &DiGraph<RoomId, Option<Exit>>) -> Vec<u32> {
    let mut ranks = vec![0; graph.node_count()];
    for (rank, zones) in kosaraju_scc(graph).into_iter().rev().enumerate() {
        zones.into_iter().for_each(|zone| ranks[zone.index()] = rank as u32);
    }
    ranks
}
