//! Shares the reading of a large file between two threads.

use std::sync::Mutex;
use std::thread;

pub(super) const ROOMS_WORTH_A_THREAD: usize = 20_000;

/// Does both pieces of work: at once if `is_worth_a_thread` and there is one to be had, which in a browser there is not.
pub(super) fn join<A, B: Send>(
    is_worth_a_thread: bool,
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    // A thread that fails to start drops its closure, so the work waits outside it.
    let waiting = Mutex::new(Some(second));
    let second = || waiting.lock().ok()?.take().map(|work| work());
    thread::scope(|scope| {
        let helper = is_worth_a_thread.then(|| thread::Builder::new().spawn_scoped(scope, second).ok());
        let first = first();
        let second = helper.flatten().map_or_else(second, |helper| helper.join().ok()?);
        (first, second.expect("reading does not panic"))
    })
}

#[test]
fn both_pieces_are_done_and_on_two_threads_only_if_that_is_worth_it() {
    for is_worth_a_thread in [false, true] {
        let (first, second) = join(is_worth_a_thread, || thread::current().id(), || thread::current().id());
        assert_eq!(first != second, is_worth_a_thread);
    }
}
