//! A test plan: scripts that between them reach all that can be reached.

use super::ENDING;
use super::header::Header;
use super::plan_document::{self, Entry};
use super::plan_scripts::{Take, record_each};
use super::recorder::Recorder;
use super::scout::Scout;
use super::target::{self, play};
use crate::check::{Wording, more_budget};
use crate::game::{Action, Event, Game};
use crate::prove::Goal;
use crate::prove::{Budget, BudgetExhausted, Prover, Winnable, needs_luck, perform};
use crate::text::english::list;
use crate::world::{Control, Direction, Pathfinder, RoomId, World};
use foldhash::HashSet;
use std::sync::Arc;

/// Each case starts from the beginning, so a plan grows with the square of its world.
const MOST_TARGETS: usize = 10_000;

struct Case {
    kind: &'static str,
    title: String,
    actions: Vec<Action>,
}

pub(crate) struct TestPlan {
    /// By name. The last is the document.
    pub files: Vec<(String, String)>,
    /// What has no case, as a sentence.
    pub left_out: Option<String>,
}

/// The error says why there is no plan.
pub(crate) fn plan(
    header: &Header,
    bytes: &[u8],
    world: &Arc<World>,
    budget: &mut Budget,
) -> Result<TestPlan, String> {
    let targets: Vec<_> = target::all(world).into_iter().flat_map(|(_, targets)| targets).collect();
    if targets.len() > MOST_TARGETS {
        return Err(format!(
            "it has {} rooms, exits and things to test, and a plan covers at most {MOST_TARGETS}",
            targets.len()
        ));
    }
    let game = Game::new(world.clone());
    if game.is_won() {
        return Err("it is won before the first command, so there is nothing to test".into());
    }
    let (cases, [left_out, by_luck]) = cases(&game, &targets, budget)
        .map_err(|BudgetExhausted| format!("the search ran out of budget; {}", more_budget(budget)))?;

    let recorder = Recorder::new(header.clone(), Some(bytes.to_vec())).map_err(|fault| fault.message)?;
    let plays = Vec::from_iter(cases.iter().map(|case| &case.actions[..]));
    let digits = cases.len().to_string().len().max(2);
    let written = record_each(recorder, game, &plays, |index, take| {
        let case = &cases[index];
        written(case, format!("{:0digits$}-{}.{ENDING}", index + 1, case.kind), take)
    });
    let (mut files, entries): (Vec<_>, Vec<_>) =
        written.into_iter().map(|(script, entry)| ((entry.file.clone(), script), entry)).unzip();
    files.push(("test-plan.md".into(), plan_document::write(&header.world, &entries, &left_out)));
    let left_out = (!left_out.is_empty()).then(|| format!("No play can reach {}.", list(left_out, "or")));
    let by_luck = (!by_luck.is_empty())
        .then(|| format!("With this seed's luck, no play was found for {}.", list(by_luck, "or")));
    Ok(TestPlan {
        files,
        left_out: left_out.into_iter().chain(by_luck).reduce(|one, other| one + " " + &other),
    })
}

/// A case's script, and its entry in the document.
fn written(
    case: &Case,
    file: String,
    Take { mut recorder, game, steps, output, .. }: Take,
) -> (String, Entry) {
    let (world, room) = (game.world(), game.world().number(game.room()));
    recorder.expect(&format!("room {room}"));
    game.health().into_iter().for_each(|points| recorder.expect(&format!("health {points}")));
    if let Some(&Action::Take(item)) = case.actions.last()
        && game.state().carries(world, item)
    {
        recorder.expect(&format!("holds {}", world.item_name(item)));
    }
    recorder.record("inventory");
    let script = recorder.into_script(&case.title);
    (script, Entry { title: case.title.clone(), file, steps, expected: output, room })
}

/// The cases; and in words what has none, since no play reaches it, or since the play that was found needs other luck.
fn cases(
    game: &Game,
    targets: &[Goal],
    budget: &mut Budget,
) -> Result<(Vec<Case>, [Vec<String>; 2]), BudgetExhausted> {
    let world = &**game.world();
    let words = Wording(world);
    let (mut cases, mut left_out, mut by_luck) = (Vec::new(), Vec::new(), Vec::new());
    let prover = Prover::new(game);
    match prover.winnable(budget) {
        Winnable::Yes(proof) => match prover.walkthrough(&proof, budget)? {
            actions if needs_luck(&actions) => by_luck.push("the win".into()),
            actions => cases.push(Case { kind: "win", title: "Win the game".into(), actions }),
        },
        Winnable::No(reason) => left_out.push(format!("the win, since {}", words.reason(&reason).0)),
        Winnable::Unknown => return Err(BudgetExhausted),
    }

    let mut scout = Scout::new(game, budget).remembering_plays();
    cases.extend(refused_move(world, &mut scout)?);
    let mut exits_left: HashSet<_> =
        targets.iter().copied().filter(|target| matches!(target, Goal::Leave(_))).collect();
    let mut tours = Vec::new();
    for &target in targets {
        let (kind, verb) = match target {
            Goal::Leave(_) if exits_left.contains(&target) => ("exits", ""),
            // Every room but the start is seen through some exit, and a win collects every treasure.
            Goal::Leave(_) | Goal::See(_) => continue,
            Goal::Collect(treasure)
                if game.state().collected.contains(&treasure)
                    || cases.first().is_some_and(|case| case.kind == "win") =>
            {
                continue;
            }
            Goal::Collect(_) => ("treasure", "Collect"),
            Goal::Take(_) => ("item", "Take"),
            Goal::UseUp(_) => ("cure", "Try"),
            Goal::Fire(rule) if game.state().fired.contains(&rule) => continue,
            Goal::Fire(_) => ("rule", "Set off"),
            Goal::Fail(darkness) if world.darkness(World::START) == Some(darkness) => continue,
            Goal::Fail(_) => ("without-remedy", "Meet"),
            Goal::Pass(_) => ("with-remedy", "Meet"),
        };
        match scout.way_to(target)? {
            None => left_out.push(target::name(world, target)),
            Some(way) if needs_luck(&way) => by_luck.push(target::name(world, target)),
            Some(way) if kind == "exits" => {
                let before = exits_left.len();
                let actions = tour(game, way, &mut exits_left);
                tours.push(Case {
                    kind,
                    title: format!("Follow {} of the exits", before - exits_left.len()),
                    actions,
                });
            }
            Some(actions) => {
                cases.push(Case { kind, title: format!("{verb} {}", target::name(world, target)), actions })
            }
        }
    }
    cases.extend(tours);
    Ok((cases, [left_out, by_luck]))
}

fn refused_move(world: &World, scout: &mut Scout) -> Result<Option<Case>, BudgetExhausted> {
    // Where every room has all four exits, there is still no way up.
    let walls = world
        .rooms()
        .flat_map(|room| Direction::CLASSIC.map(|direction| (room, direction)))
        .chain([(World::START, Direction::Up)]);
    for (room, direction) in walls.filter(|&(room, direction)| world.exit(room, direction).is_none()) {
        if let Some(way) = scout.stand_in(room)?.filter(|way| !needs_luck(way)) {
            let title = format!("Go {}, where there is no exit", Wording(world).exit((room, direction)));
            return Ok(Some(Case {
                kind: "refused-move",
                title,
                actions: way.into_iter().chain([Action::Go(direction)]).collect(),
            }));
        }
    }
    Ok(None)
}

/// Goes on from `opening` to the nearest exit not yet followed, again and again, taking remedies
/// as it finds them. An exit that would win is left until last.
fn tour(start: &Game, opening: Vec<Action>, exits_left: &mut HashSet<Goal>) -> Vec<Action> {
    let world = &**start.world();
    let mut remedies: HashSet<_> =
        world.all_obstacles().map(|obstacle| world.obstacle(obstacle).remedy).collect();
    let (mut game, mut paths, mut actions) = (start.clone(), Pathfinder::new(world), Vec::new());
    let mut next = opening;
    while !next.is_empty() {
        let exits_before = exits_left.len();
        let is_a_walk = matches!(next[0], Action::Go(_));
        for action in next {
            actions.extend((!game.is_over()).then_some(action));
            play(&mut game, action).for_each(|reached| _ = exits_left.remove(&reached));
        }
        // Each walk is tried on a copy, which need not carry the whole tour.
        game.forget_history();
        if game.is_over() || (is_a_walk && exits_left.len() == exits_before) {
            break;
        }
        let mut is_wanted = |name| !game.state().holds(world, name) && remedies.remove(&name);
        next = game.items_here().filter(|&item| is_wanted(world.item(item).name)).map(Action::Take).collect();
        if next.is_empty() {
            let way = [false, true]
                .into_iter()
                .find_map(|may_win| way_through_new_exit(&game, &mut paths, exits_left, may_win));
            next = way.and_then(|way| walk(&game, &way)).unwrap_or_default();
        }
    }
    actions
}

/// Wins the challenges on the way. `None` if a patrol, or a remedy used up, cuts the walk short.
fn walk(game: &Game, way: &[Direction]) -> Option<Vec<Action>> {
    let (mut game, mut actions) = (game.clone(), Vec::new());
    for (index, &direction) in way.iter().enumerate() {
        let (done, events) = perform(&mut game, Action::Go(direction), None);
        if index + 1 < way.len() && events.iter().any(|event| matches!(event, Event::Stopped(_))) {
            return None;
        }
        actions.extend(done);
    }
    Some(actions)
}

fn way_through_new_exit(
    game: &Game,
    paths: &mut Pathfinder,
    exits_left: &HashSet<Goal>,
    may_win: bool,
) -> Option<Vec<Direction>> {
    let (world, state) = (&**game.world(), game.state());
    let treasures_left = world.treasures().len() - state.collected.len();
    let would_win = |room| treasures_left > 0 && state.treasures_in(world, room).count() == treasures_left;
    let new_exit = |room: RoomId| {
        let mut exits =
            world.exits(room).filter(|&(_, to)| may_win || !would_win(to)).map(|(direction, _)| direction);
        exits.find(|&direction| {
            exits_left.contains(&Goal::Leave((room, direction))) && !state.is_locked(world, room, direction)
        })
    };
    let mut last = new_exit(state.room);
    let mut way = match last {
        Some(_) => Vec::new(),
        None => paths.search(
            state.room,
            |lock| state.has_remedy(world, lock),
            |room, _| {
                if !state.is_open(world, room) || would_win(room) {
                    return Control::Avoid;
                }
                last = new_exit(room);
                if last.is_some() { Control::Arrive } else { Control::Pass }
            },
        )?,
    };
    way.extend(last);
    Some(way)
}
