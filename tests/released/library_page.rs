//! The example on the library's page.

#[test]
fn the_example_runs() -> Result<(), wend::ReadError> {
    use wend::{Action, Budget, DeadEnds, Direction, Event, Game, ReadOptions, Solution, Verdict};

    let file = b"2        <rooms>
    A hall.
    2
    -1
    -1
    -1                <north, east, south, west>
    1
    a bone
    A vault.
    -1
    -1
    1
    -1
    0
    1                 <obstacles>
    2
    A dog.
    a bone
    It growls.
    It wags its tail.
    2                 <the treasure>
    A crown.";

    let report = wend::check(file, ReadOptions::default(), &mut Budget::default());
    assert_eq!(report.winnable(), Some(Verdict::Yes));
    assert_eq!(report.dead_ends(), Some(DeadEnds::None));

    let mut game = Game::new(wend::load(file, ReadOptions::default())?);
    assert!(wend::look(&game).contains("You see a bone."));

    let events = game.act(Action::Go(Direction::North));
    assert!(events.iter().any(|event| matches!(event, Event::Stopped(_))));
    assert!(wend::tell(&game, &events).contains("It growls."));

    if let Solution::Walkthrough(actions) = wend::solve(&game, &mut Budget::default()) {
        for action in actions {
            game.act(action);
        }
    }
    assert!(game.is_won());
    Ok::<(), wend::ReadError>(())
}
