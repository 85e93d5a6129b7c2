//! `wend serve`, by plain HTTP: what it refuses, and what it keeps. `tests/page` tries it in a browser.

use crate::harness::Sandbox;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

const STARTER: &str = include_str!("../../worlds/starter.txt");

struct Server {
    process: Child,
    host: String,
    token: String,
}

struct Answer {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn start(sandbox: &Sandbox, world: &str) -> Self {
        let mut process =
            sandbox.command(&format!("serve {world} --port 0")).stdout(Stdio::piped()).spawn().unwrap();
        let first_line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, token) = first_line.split_once("http://").unwrap().1.split_once('/').unwrap();
        Self { process, host: host.into(), token: token.trim_end_matches('/').into() }
    }

    /// In `head`, HOST and TOKEN stand for the right ones.
    fn raw(&self, head: &str, body: &str) -> Answer {
        let head = head.replace("HOST", &self.host).replace("TOKEN", &self.token).replace('\n', "\r\n");
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let request = format!("{head}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        stream.write_all(request.as_bytes()).unwrap();
        // A server that refuses a body unread may reset the connection after its answer.
        let mut bytes = Vec::new();
        let _ = stream.read_to_end(&mut bytes);
        let answer = String::from_utf8(bytes).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        Answer { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    fn get(&self, path: &str) -> Answer {
        self.raw(&format!("GET /TOKEN/{path} HTTP/1.1\nHost: HOST"), "")
    }

    fn post(&self, table: &str, body: impl ToString) -> Answer {
        self.raw(
            &format!("POST /TOKEN/api/{table} HTTP/1.1\nHost: HOST\nContent-Type: application/json"),
            &body.to_string(),
        )
    }

    fn state(&self, table: &str) -> Value {
        serde_json::from_str(&self.get(&format!("api/{table}")).body).unwrap()
    }

    /// Sends an order as a tab would that is up to date.
    fn order(&self, table: &str, mut order: Value) -> Answer {
        order["revision"] = self.state(table)["revision"].take();
        self.post(table, order)
    }

    fn say(&self, table: &str, line: &str) -> Answer {
        self.order(table, json!({ "line": line })).is(200)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Answer {
    #[track_caller]
    fn is(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.body);
        self
    }

    #[track_caller]
    fn says(self, text: &str) -> Self {
        assert!(self.body.contains(text), "expected {text:?} in:\n{}", self.body);
        self
    }
}

fn serving_the_starter() -> (Sandbox, Server) {
    let sandbox = Sandbox::with_world(STARTER);
    let server = Server::start(&sandbox, "world.txt");
    (sandbox, server)
}

#[test]
fn the_printed_address_gives_the_page_under_a_strict_policy() {
    let (sandbox, server) = serving_the_starter();
    assert!(server.host.starts_with("127.0.0.1:"));
    let page = server.get("").is(200).says("<title>wend</title>");
    assert!(
        page.head.contains("content-security-policy: default-src 'none'; script-src 'self';"),
        "{}",
        page.head
    );
    assert!(!page.head.contains("unsafe"));
    server
        .raw(&format!("GET /TOKEN/ HTTP/1.1\nHost: {}", server.host.replace("127.0.0.1", "localhost")), "")
        .is(200);
    assert_eq!(server.token.len(), 32);
    assert_ne!(server.token, Server::start(&sandbox, "world.txt").token);
}

#[cfg(target_os = "linux")]
#[test]
fn it_listens_on_loopback_only() {
    let (_sandbox, server) = serving_the_starter();
    let port = format!(":{:04X}", server.host.split_once(':').unwrap().1.parse::<u16>().unwrap());
    let sockets = std::fs::read_to_string(format!("/proc/{}/net/tcp", server.process.id())).unwrap();
    let columns = sockets.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let listening: Vec<_> =
        columns.filter(|row| row[3] == "0A").filter_map(|row| row[1].strip_suffix(&port)).collect();
    assert_eq!(listening, [format!("{:08X}", u32::from_ne_bytes([127, 0, 0, 1]))]);
}

#[test]
fn a_request_without_the_token_is_refused() {
    let (_sandbox, server) = serving_the_starter();
    let near_miss = format!("/{}x/", &server.token[1..]);
    for path in ["/", "/main.js", "/api/play", "/api/file", "/TOKENx/", "/x/TOKEN/", &near_miss] {
        let refusal =
            server.raw(&format!("GET {path} HTTP/1.1\nHost: HOST"), "").is(403).says("lacks the token");
        assert!(!format!("{}{}", refusal.head, refusal.body).contains(&server.token));
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused_even_with_the_token() {
    let (_sandbox, server) = serving_the_starter();
    let edit = json!({ "revision": 1, "line": "item a worm" }).to_string();
    let post = |headers: &str| {
        server.raw(&format!("POST /TOKEN/api/edit HTTP/1.1\nContent-Type: application/json{headers}"), &edit)
    };
    for host in [
        "",
        "\nHost: example.invalid",
        "\nHost: 127.0.0.1:1",
        "\nHost: HOST.invalid",
        "\nHost: HOST\nHost: example.invalid",
    ] {
        post(host).is(403).says("another host");
    }
    for origin in
        ["http://example.invalid", "null", "https://HOST", "http://127.0.0.1:1", "http://HOST.invalid"]
    {
        post(&format!("\nHost: HOST\nOrigin: {origin}")).is(403).says("another site");
    }
    assert_eq!(server.get("api/file").body, STARTER);
    post("\nHost: HOST\nOrigin: http://HOST").is(200).says("a worm");
}

#[test]
fn no_file_but_the_world_is_read_or_written() {
    let (sandbox, server) = serving_the_starter();
    sandbox.write("secret.txt", "a secret");
    for path in ["secret.txt", "../secret.txt", "%2e%2e/secret.txt", "world.txt"] {
        server.get(path).is(404);
    }
    for line in ["save! secret.txt", "save other.txt", "save! --classic other.txt", "save! x/../other.txt"] {
        server.say("edit", line).says("only the file that wend serve was given");
    }
    server.say("play", "save ../../other").says("a name, not a path");
    assert_eq!(sandbox.read("secret.txt"), "a secret");
    assert!(!sandbox.path("other.txt").exists());

    server.say("edit", "item a worm");
    server.say("edit", "save").says("Saved world.txt.");
    assert!(sandbox.read("world.txt").contains("a worm"));

    let built_in = Server::start(&sandbox, "teatime");
    built_in.say("edit", "save mine.txt").says("only the file");
    assert!(!sandbox.path("mine.txt").exists());
}

#[test]
fn a_body_has_a_limit_and_a_shape() {
    let (_sandbox, server) = serving_the_starter();
    let of_length = |bytes: usize| format!("{:bytes$}", r#"{"revision":1}"#);
    server.post("edit", of_length(65_535) + "  ").is(413);
    server.post("edit", of_length(65_535) + " ").is(200);
    server.post("edit", "{").is(400);
    server.post("edit", r#"{"line":"look"}"#).is(422).says("revision");
    server.post("chess", r#"{"revision":1}"#).is(400);
    server.raw("POST /TOKEN/api/edit HTTP/1.1\nHost: HOST\nContent-Type: text/plain", "{}").is(415);
    server.order("edit", json!({ "line": "item a\nb" })).is(422).says("one line");
    server.order("edit", json!({ "room": 99, "line": "item a worm" })).is(422).says("no room 99");
    assert_eq!(server.get("api/file").body, STARTER);
}

#[test]
fn one_game_of_each_kind_is_open_and_its_choices_have_limits() {
    let (_sandbox, server) = serving_the_starter();
    server.say("pizza", "nonsense").says(r#""invalid":1"#);
    for (table, choices, why) in [
        ("pizza", json!({ "size": 16 }), "from 2 to 15"),
        ("pizza", json!({ "orders": 4_000_000_000_u32 }), "from 1 to 10000"),
        ("pizza", json!({ "at_once": 30, "size": 15 }), "from 3 to 9"),
        ("pizza", json!({ "at_once": 5, "size": 2 }), "cannot fill a route"),
        ("darts", json!({ "spread": -1 }), "from 0 to 10"),
        ("arena", json!({ "line_up": "\nsize = 100000" }), "Line 2: the grid"),
    ] {
        server.order(table, json!({ "afresh": choices })).is(422).says(why);
    }
    assert_eq!(server.state("pizza")["view"]["board"]["tally"]["invalid"], 1);
    server.order("pizza", json!({ "afresh": { "size": 15 } })).is(200);
    assert_eq!(server.state("pizza")["view"]["board"]["tally"]["invalid"], 0);
}

#[test]
fn only_the_latest_of_a_long_story_is_kept() {
    let (_sandbox, server) = serving_the_starter();
    let first = server.state("play")["revision"].as_u64().unwrap();
    for revision in first..first + 510 {
        server.post("play", json!({ "revision": revision, "line": "i" })).is(200);
    }
    assert_eq!(server.state("play")["entries"].as_array().unwrap().len(), 500);
}

#[test]
fn a_tab_that_is_behind_cannot_overwrite_an_edit() {
    let (sandbox, server) = serving_the_starter();
    let shown = server.state("edit")["revision"].take();
    server.post("edit", json!({ "revision": shown, "line": "describe First." })).is(200);
    server.post("edit", json!({ "revision": shown, "line": "describe Second." })).is(409).says("Another tab");
    assert_eq!(server.state("edit")["view"]["room"]["description"], "First.");

    sandbox.write("world.txt", STARTER.replace("plum", "pear"));
    server.say("edit", "save").says("has changed on disk");
    assert!(sandbox.read("world.txt").contains("pear"));
    server.say("edit", "quit!");
    server.get("api/file").says("pear");
}

#[test]
fn a_game_and_unsaved_edits_outlast_the_server() {
    let (sandbox, server) = serving_the_starter();
    server.say("play", "east. take ball");
    server.say("edit", "item a worm");
    drop(server);
    let server = Server::start(&sandbox, "world.txt");
    server.say("play", "resume");
    assert_eq!(server.state("play")["view"]["inventory"][0]["name"], "a rubber ball");
    server.say("edit", "recover");
    server.get("api/file").says("a worm");
}

#[test]
fn an_editor_that_cannot_quit_keeps_its_draft() {
    let (sandbox, server) = serving_the_starter();
    server.say("edit", "item a worm");
    sandbox.write("world.txt", "3\nnonsense");
    server.say("edit", "quit!").says("stays as it was");
    drop(server);
    sandbox.write("world.txt", STARTER);
    sandbox.pipe("edit world.txt", "recover\nsave").exits(0);
    assert!(sandbox.read("world.txt").contains("a worm"));
}

#[test]
fn a_tab_hears_of_an_edit_or_a_changed_file_and_may_still_act() {
    let (sandbox, server) = serving_the_starter();
    server.say("play", "east");
    server.say("edit", "item a worm");
    server.say("edit", "save");
    let shown = server.state("edit")["revision"].take();
    server.get(&format!("api/edit?since={shown}")).is(204);
    sandbox.write("world.txt", STARTER);
    server
        .get(&format!("api/edit?since={shown}"))
        .is(200)
        .says(r#""is_unsaved":true,"file_trouble":"changed""#);
    server.post("edit", json!({ "revision": shown, "line": "save" })).is(200).says("Download keeps both");

    let shown = server.state("play")["revision"].take();
    server.say("edit", "undo");
    server.get(&format!("api/play?since={shown}")).is(200).says(r#""is_outdated":false"#);
    server.post("play", json!({ "revision": shown, "line": "west" })).is(200);
}

#[test]
fn a_taken_port_or_an_unreadable_world_gets_a_clear_message() {
    let (sandbox, taken) = (Sandbox::with_world("3\nnonsense"), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port();
    sandbox
        .run(&format!("serve --port {port}"))
        .exits(2)
        .complains(&format!("port {port}: it is in use"))
        .lacks("http");
    sandbox.run("serve world.txt --port 0").exits(1).complains("error[syntax]").lacks("http");
}

#[test]
fn after_a_foreign_world_is_saved_the_editor_reopens_what_was_saved() {
    let sandbox = Sandbox::new();
    sandbox.run("convert starter world.toml").exits(0);
    let server = Server::start(&sandbox, "world.toml");
    for line in ["describe A changed lawn.", "save", "quit"] {
        server.say("edit", line).is(200);
    }
    assert!(server.state("edit").to_string().contains("A changed lawn."));
}
