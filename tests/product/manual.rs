//! Runs the examples in the README and the manual.
//!
//! A block fenced as `text play WORLD` or `text edit FILE` is part of a script; those in one page
//! with the same fence follow on from each other. In one fenced as `console`, each `$ wend` line
//! must print what stands under it. One fenced as `text file NAME` is written out first.

use crate::harness::Sandbox;

fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).collect()
}

#[test]
fn every_example_is_true() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for path in docs
        .chain([root.join("README.md")])
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
    {
        let (page, sandbox) = (std::fs::read_to_string(&path).unwrap(), Sandbox::new());
        let mut scripts = std::collections::BTreeMap::<_, String>::new();
        for (fence, block) in blocks(&page) {
            match fence.split(' ').collect::<Vec<_>>()[..] {
                ["text", "file", name] => sandbox.write(name, block),
                ["text", mode, world] => *scripts.entry((mode, world)).or_default() += block,
                ["console"] => {
                    for (command, printed) in
                        block.split("$ wend ").skip(1).filter_map(|example| example.split_once('\n'))
                    {
                        assert_eq!(
                            sandbox.run(command).out.trim_end(),
                            printed.trim_end(),
                            "{}: {command}",
                            path.display()
                        );
                        examples += 1;
                    }
                }
                _ => assert!(
                    !block.starts_with("> ") && !block.contains("\n> "),
                    "{}: an example is not run:\n{block}",
                    path.display()
                ),
            }
        }
        for ((mode, world), body) in scripts {
            let start =
                if world.ends_with(".txt") && !sandbox.path(world).exists() { "start: empty\n" } else { "" };
            sandbox.write(
                "example.transcript",
                format!("version: 1\nworld: {world}\nmode: {mode}\n{start}\n{body}"),
            );
            let run = sandbox.run("test example.transcript");
            assert_eq!(run.status, 0, "{}\n{}", path.display(), run.out);
            examples += 1;
        }
    }
    assert!(examples >= 6, "only {examples} examples were found");
}
