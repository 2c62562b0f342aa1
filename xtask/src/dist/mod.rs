//! `cargo xtask dist`: what a player downloads.

mod debian;
mod elf;
mod icon;
mod libraries;
mod licences;
mod linux;
mod macos;
mod manual;
mod web;
mod windows;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::file_tree::FileTree;
use crate::release::Release;
use crate::target::{System, Target};
use crate::workspace::{self, VERSION, Workspace};

const MAX_PROGRAM_BYTES: usize = 12_000_000;
const CHECKSUMS: &str = "SHA256SUMS";

/// The arguments of `cargo xtask dist`.
#[derive(Args)]
pub struct Dist {
    /// Build for this target instead of this machine
    #[arg(long, value_name = "TRIPLE", value_parser = Target::named)]
    target: Option<Target>,
    /// Build the game as a web page, into dist/web/
    #[arg(long, conflicts_with = "target")]
    web: bool,
    /// Compile the standard library from rust-src, where rustup cannot add the target
    #[arg(long)]
    build_std: bool,
}

impl Dist {
    pub fn run(&self, workspace: &Workspace) -> Result<()> {
        let target = self.target.or(self.web.then_some(Target::WEB));
        let target = target.map_or_else(|| Target::host(workspace), Ok)?;
        let release = Release { workspace, target, build_std: self.build_std };
        release.build()?;
        let downloads = downloads(&release)?;

        let folder = workspace.path("dist");
        downloads.write(&folder)?;
        write_checksums(&folder)?;
        for (name, bytes) in downloads.files() {
            println!("{:>9} bytes  dist/{name}", bytes.len());
        }
        // Last, so that a build which fails a check can still be inspected.
        if target == Target::WEB {
            web::write_site(&release, &folder)
        } else {
            check_programs(&release)
        }
    }
}

fn downloads(release: &Release) -> Result<FileTree> {
    let name = format!("skiffwick-{VERSION}-{}", release.target.triple);
    let timestamp = release.workspace.timestamp()?;
    let documents = documents(release)?;
    let with_documents = |mut contents: FileTree| {
        contents.merge(documents.clone());
        contents.under(&name)
    };

    let mut downloads = FileTree::default();
    match release.target.system {
        System::Linux { debian_architecture } => {
            let (programs, share) = (programs(release)?, linux::share(release.workspace)?);
            let mut contents = programs.clone();
            contents.merge(share.clone().under("share"));
            downloads.add(format!("{name}.tar.gz"), with_documents(contents).to_tar_gz(timestamp)?);

            let architecture = debian_architecture;
            let package = debian::Package { architecture, programs, share, documents };
            downloads.add(package.file_name(), package.to_bytes(release.workspace)?);
        }
        System::WindowsGnu | System::WindowsMsvc => {
            downloads.add(format!("{name}.zip"), with_documents(programs(release)?).to_zip()?);
        }
        System::MacOs => {
            let contents = macos::bundle(release.workspace, programs(release)?)?;
            downloads.add(format!("{name}.tar.gz"), with_documents(contents).to_tar_gz(timestamp)?);
        }
        // With no top folder, because game hosting sites expect index.html at the root.
        System::Web => downloads.add(format!("{name}.zip"), web::site(release)?.to_zip()?),
    }
    Ok(downloads)
}

/// The executables, as they go into a download.
fn programs(release: &Release) -> Result<FileTree> {
    let mut tree = FileTree::default();
    for program in release.programs() {
        tree.add_program(release.file_name(program), release.read(program)?);
    }
    match release.target.system {
        System::WindowsGnu | System::WindowsMsvc => windows::with_icons(release.workspace, &tree),
        System::Linux { .. } | System::MacOs | System::Web => Ok(tree),
    }
}

/// What goes beside the programs on every system.
fn documents(release: &Release) -> Result<FileTree> {
    let workspace = release.workspace;
    let folder = match release.target.system {
        System::WindowsGnu | System::WindowsMsvc => "windows",
        System::MacOs => "macos",
        System::Linux { .. } | System::Web => "linux",
    };
    let starting = workspace.template(&format!("packaging/{folder}/starting.txt"), &[])?;
    let readme =
        workspace.template("packaging/README.txt", &[("starting", starting.trim_end())])?;

    let mut documents = licences::files(release)?;
    documents.add("README.txt", readme);
    documents.merge(FileTree::read(&workspace.path("mazes"))?.under("mazes"));
    Ok(documents)
}

/// Covers every download in the folder, so that runs for several targets add up.
fn write_checksums(folder: &Path) -> Result<()> {
    let mut downloads = FileTree::default();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().is_file() && entry.file_name() != CHECKSUMS {
            downloads.add(entry.file_name().to_string_lossy(), workspace::read(&entry.path())?);
        }
    }
    Ok(fs::write(folder.join(CHECKSUMS), downloads.checksums::<sha2::Sha256>())?)
}

fn check_programs(release: &Release) -> Result<()> {
    for (name, bytes) in programs(release)?.files() {
        println!("{:>9} bytes  {name}, unpacked", bytes.len());
        ensure!(
            bytes.len() <= MAX_PROGRAM_BYTES,
            "{name} is over its limit of {MAX_PROGRAM_BYTES} bytes"
        );
        if let System::Linux { .. } = release.target.system {
            elf::check(bytes).with_context(|| format!("{name} is badly linked"))?;
        }
    }
    Ok(())
}
