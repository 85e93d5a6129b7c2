//! What an installed copy needs: completions, the manual page, and habits of other systems.

use crate::harness::Sandbox;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

#[test]
fn the_manual_page_and_the_completions_know_every_command_and_flag() {
    let sandbox = Sandbox::new();
    let page = sandbox.run("man").exits(0).out.replace("\\-", "-");
    let scripts = ["bash", "zsh", "fish", "powershell", "elvish"]
        .map(|shell| sandbox.run(&format!("completions {shell}")).exits(0).out);
    let help = sandbox.run("--help").out;
    let listed = help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line.split(' ').nth(2))
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.len() >= 14, "{commands:?}");
    for command in commands {
        let section =
            page.split(".SS wend ").find(|section| section.lines().next() == Some(command)).unwrap();
        let help = sandbox.run(&format!("{command} --help")).out;
        let own = help.split("Shared options:").next().unwrap().lines();
        for flag in own.filter_map(|line| line.strip_prefix("      --")?.split([' ', '[']).next()) {
            assert!(section.contains(&format!("--{flag}")), "{command} --{flag}");
            assert!(scripts.iter().all(|script| script.contains(flag)), "{command} --{flag}");
        }
    }
}

#[test]
fn a_game_can_be_saved_under_the_name_of_a_windows_device() {
    let sandbox = Sandbox::new();
    sandbox.pipe("play starter", "e\nsave con\nsave LPT1.old\nsave contest").exits(0);
    for file in ["+con", "+lpt1.old", "contest"] {
        assert!(sandbox.path(&format!(".home/games/built-in/starter/{file}.save")).is_file(), "{file}");
    }
    sandbox
        .pipe("play starter", "restore x\nrestore con")
        .prints("`restore con`, `restore contest`")
        .prints("The shed");
}

#[test]
fn commands_are_read_as_people_save_them() {
    let sandbox = Sandbox::new();
    for (command, lines) in
        [("play starter", "e\n\ntake ball\nx piñata\nw\nn\nn\n"), ("darts --seed 1", "11,11\n\n1,1\n")]
    {
        let clean = sandbox.pipe(command, lines).exits(0).out;
        let marked = format!("\u{feff}{}", lines.replace('\n', "\r\n"));
        let [little, big] =
            [u16::to_le_bytes, u16::to_be_bytes].map(|order| marked.encode_utf16().flat_map(order).collect());
        for bytes in [little, big, marked.into_bytes(), lines.replace('\n', "\r").into(), lines.trim().into()]
        {
            assert_eq!(sandbox.pipe(command, bytes).out, clean);
        }
    }
}

#[test]
fn another_program_gets_each_reply_before_it_writes_more() {
    let sandbox = Sandbox::new();
    let mut wend =
        sandbox.command("play starter").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (wend.stdin.take().unwrap(), wend.stdout.take().unwrap());
    let (sender, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    for (sent, reply) in [("e\ntake b", "The shed"), ("all\n", "You take a rubber ball")] {
        input.write_all(sent.as_bytes()).unwrap();
        while !lines.recv_timeout(std::time::Duration::from_secs(60)).unwrap().contains(reply) {}
    }
    drop(input);
    assert!(wend.wait().unwrap().success());
}
