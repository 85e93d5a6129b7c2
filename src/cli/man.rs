//! `wend man`: one manual page for every subcommand, made from what `--help` says.

use super::arguments::Arguments;
use super::failure::{Failure, Status};
use super::options::Options;
use super::screen::Screen;
use clap::{Command, CommandFactory};
use clap_mangen::Man;
use std::io::{self, Write};

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let wend = Arguments::command();
    let (whole, mut page) = (Man::new(wend.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    writeln!(page, ".SH DESCRIPTION\n{}", without_heading(&whole, Man::render_extra_section)?)?;
    whole.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    wend.get_subcommands().try_for_each(|command| describe(command, &mut page))?;
    page.extend(include_bytes!("man.roff"));
    Screen::output(options).show_bytes(&page)?;
    Ok(Status::Fine)
}

/// The crate would give each subcommand a page of its own. Here its sections become paragraphs.
fn describe(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let name = format!("wend {}", command.get_name());
    writeln!(page, ".SS {name}")?;
    let man = Man::new(command.clone().bin_name(name).disable_help_flag(true));
    for render in [Man::render_description_section, Man::render_synopsis_section, Man::render_options_section]
    {
        writeln!(page, ".PP\n{}", without_heading(&man, render)?)?;
    }
    writeln!(page, ".PP\n.nf\n{}\n.fi", without_heading(&man, Man::render_extra_section)?)
}

fn without_heading(man: &Man, render: fn(&Man, &mut dyn Write) -> io::Result<()>) -> io::Result<String> {
    let mut section = Vec::new();
    render(man, &mut section)?;
    let section = String::from_utf8_lossy(&section);
    Ok(Vec::from_iter(section.lines().skip_while(|line| !line.starts_with(".SH")).skip(1)).join("\n"))
}
