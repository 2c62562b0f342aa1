//! Manual pages and shell completions, from the definition that the programs parse with.

use anyhow::Result;
use clap_complete::Shell;
use clap_mangen::Man;
use skiffwick_desktop::cli;

use crate::file_tree::{FileTree, gzip};
use crate::release::{GPU, LITE};
use crate::workspace::VERSION;

/// A page for the game and one for each command, laid out as under `share/`.
pub fn pages() -> Result<FileTree> {
    let mut game = cli::definition(GPU.name).disable_help_subcommand(true);
    game.build();
    let mut pages = FileTree::default();
    for command in game.get_subcommands().chain([&game]) {
        let page = Man::new(command.clone()).section("6").source(format!("Skiffwick {VERSION}"));
        let mut roff = Vec::new();
        page.render(&mut roff)?;
        pages.add(format!("{}.gz", page.get_filename()), gzip(&roff)?);
    }
    let same_page = format!(".so man6/{}.6\n", GPU.name);
    pages.add(format!("{}.6.gz", LITE.name), gzip(same_page.as_bytes())?);
    Ok(pages.under("man/man6"))
}

/// Laid out as under `share/`.
pub fn completions() -> FileTree {
    let mut scripts = FileTree::default();
    for name in [GPU.name, LITE.name] {
        for (shell, path) in [
            (Shell::Bash, format!("bash-completion/completions/{name}")),
            (Shell::Zsh, format!("zsh/vendor-completions/_{name}")),
            (Shell::Fish, format!("fish/vendor_completions.d/{name}.fish")),
        ] {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut cli::definition(name), name, &mut script);
            scripts.add(path, script);
        }
    }
    scripts
}
