//! `hedgerow man` and `hedgerow completions`.

use std::process::ExitCode;

use anyhow::Result;
use clap_mangen::Man;

use crate::output;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  hedgerow completions bash > ~/.local/share/bash-completion/completions/hedgerow"
)]
pub struct CompletionsArgs {
    /// The shell that will read it
    shell: clap_complete::Shell,
}

pub fn completions(args: CompletionsArgs, mut cli: clap::Command) -> Result<ExitCode> {
    // Gathered first, because `generate` panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "hedgerow", &mut script);
    output::to_stdout(|out| Ok(out.write_all(&script)?))?;
    Ok(ExitCode::SUCCESS)
}

/// One page, with a section for each subcommand.
pub fn man_page(cli: clap::Command) -> Result<ExitCode> {
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    output::to_stdout(|out| {
        let page = Man::new(cli.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_description_section(out)?;
        page.render_options_section(out)?;
        for command in cli.get_subcommands() {
            let section = Man::new(command.clone());
            let mut roff = Vec::new();
            section.render_description_section(&mut roff)?;
            section.render_synopsis_section(&mut roff)?;
            section.render_options_section(&mut roff)?;
            let roff =
                String::from_utf8(roff)?.replace(".SH DESCRIPTION\n", "").replace(".SH ", ".SS ");
            write!(out, ".SH \"HEDGEROW {}\"\n{roff}", command.get_name().to_uppercase())?;
        }
        Ok(page.render_extra_section(out)?)
    })?;
    Ok(ExitCode::SUCCESS)
}
