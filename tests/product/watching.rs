//! `check --watch`.

use crate::harness::Sandbox;
use crate::sketch::{MUSEUM, sketch};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const WINNABLE: &str = r#""winnable":"yes""#;

struct Watch {
    child: Child,
    lines: Receiver<String>,
}

impl Watch {
    fn of(path: &str, sandbox: &Sandbox) -> Self {
        let mut command = sandbox.command(&format!("check --watch --json {path}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    #[track_caller]
    fn reports(&self, text: &str) {
        while !self.lines.recv_timeout(Duration::from_secs(30)).expect(text).contains(text) {}
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_file_that_is_replaced_is_checked_again() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    let watch = Watch::of("world.txt", &sandbox);
    watch.reports(WINNABLE);
    sandbox.write("new.tmp", sketch("Hall."));
    fs::rename(sandbox.path("new.tmp"), sandbox.path("world.txt")).unwrap();
    watch.reports("no-treasure");
}

#[test]
fn a_folder_may_go_and_come_back() {
    for path in ["term/class", "term/class/world.txt"] {
        let sandbox = Sandbox::new();
        sandbox.write("term/class/world.txt", sketch(MUSEUM));
        let watch = Watch::of(path, &sandbox);
        watch.reports(WINNABLE);
        fs::remove_dir_all(sandbox.path("term")).unwrap();
        watch.reports("unopened");
        sandbox.write("term/class/world.txt", sketch("Hall."));
        watch.reports("no-treasure");
    }
}

#[test]
fn a_busy_file_beside_the_world_hides_no_change() {
    let sandbox = &Sandbox::with_world(sketch(MUSEUM));
    let watch = Watch::of("world.txt", sandbox);
    watch.reports(WINNABLE);
    thread::scope(|scope| {
        let (_while_this_lasts, stop) = mpsc::channel::<()>();
        scope.spawn(move || {
            while stop.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout) {
                sandbox.write("busy.log", "Still here.");
            }
        });
        sandbox.write("world.txt", sketch("Hall."));
        watch.reports("no-treasure");
    });
}
