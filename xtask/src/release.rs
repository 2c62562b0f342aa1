//! Release builds that come out the same in any folder and at any time.

use std::collections::BTreeSet;
use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{MetadataCommand, Package};

use crate::target::{System, Target};
use crate::workspace::{self, Workspace, output};

/// An executable, and the Cargo package that builds it.
pub struct Program {
    pub name: &'static str,
    package: &'static str,
}

pub const GPU: Program = Program { name: "skiffwick", package: "skiffwick-frontend-macroquad" };
pub const LITE: Program = Program { name: "skiffwick-lite", package: "skiffwick-frontend-minifb" };

const PADS: &str = "--features=skiffwick-desktop/pads";

/// The release build for one target.
pub struct Release<'a> {
    pub workspace: &'a Workspace,
    pub target: Target,
    /// Compile the standard library from its source, where no prebuilt one is installed.
    pub build_std: bool,
}

impl Release<'_> {
    pub fn programs(&self) -> &'static [Program] {
        if self.target.system == System::Web { &[GPU] } else { &[GPU, LITE] }
    }

    fn profile(&self) -> &'static str {
        if self.target.system == System::Web { "web" } else { "release" }
    }

    pub fn build(&self) -> Result<()> {
        let mut cargo = self.cargo("build");
        cargo.args(["--profile", self.profile()]);
        cargo.env("CARGO_ENCODED_RUSTFLAGS", self.compiler_flags()?.join("\x1f"));
        self.target.prepare(&mut cargo)?;
        if self.build_std {
            cargo.arg("-Zbuild-std=std,panic_abort").env("RUSTC_BOOTSTRAP", "1");
        } else {
            self.target.require_standard_library(self.workspace)?;
        }
        output(&mut cargo).map(drop)
    }

    pub fn file_name(&self, program: &Program) -> String {
        let extension = match self.target.system {
            System::WindowsGnu | System::WindowsMsvc => ".exe",
            System::Web => ".wasm",
            System::Linux { .. } | System::MacOs => "",
        };
        format!("{}{extension}", program.name)
    }

    /// A program that `build` has made.
    pub fn read(&self, program: &Program) -> Result<Vec<u8>> {
        let folder =
            self.workspace.target_directory().join(self.target.triple).join(self.profile());
        workspace::read(&folder.join(self.file_name(program)))
    }

    /// The third-party crates that are linked into the programs, sorted by name.
    pub fn dependencies(&self) -> Result<Vec<Package>> {
        // Only `cargo tree` resolves features as the build does; only the metadata has the details.
        let options = ["--edges=normal,no-proc-macro", "--prefix=none", "--no-dedupe"];
        let listing = output(self.cargo("tree").args(options))?;
        let linked: BTreeSet<&str> = listing.lines().collect();
        let options = ["--all-features", "--filter-platform", self.target.triple].map(String::from);
        let mut packages = MetadataCommand::new().other_options(options).exec()?.packages;
        packages
            .retain(|package| linked.contains(&*format!("{} v{}", package.name, package.version)));
        ensure!(!packages.is_empty(), "cannot parse the dependencies from `cargo tree`");
        packages.sort_by(|a, b| (&a.name, &a.version).cmp(&(&b.name, &b.version)));
        Ok(packages)
    }

    fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = self.workspace.cargo();
        cargo.args([subcommand, "--locked", "--target", self.target.triple]);
        cargo.args(self.programs().iter().flat_map(|program| ["--package", program.package]));
        if let System::Linux { .. } = self.target.system {
            cargo.arg(PADS);
        }
        cargo
    }

    fn compiler_flags(&self) -> Result<Vec<String>> {
        // Panic messages hold the paths of source files, which would name the builder's folders.
        let sysroot = output(self.workspace.command("rustc").args(["--print", "sysroot"]))?;
        let registry = cargo_home()?.join("registry").join("src");
        let mut flags = vec![format!("--remap-path-prefix={sysroot}=rust")];
        flags.push(format!("--remap-path-prefix={}=crates", registry.display()));
        let for_system: &[&str] = match self.target.system {
            // Windows linkers stamp the time unless told not to.
            System::WindowsGnu => &["-Clink-arg=-Wl,--no-insert-timestamp"],
            // With the C runtime built in, a player needs no Visual C++ installer.
            System::WindowsMsvc => &["-Clink-arg=/Brepro", "-Ctarget-feature=+crt-static"],
            // The page supplies the functions that the program leaves undefined. Unless told,
            // the linker pads every address and call to five bytes.
            System::Web => &["-Clink-arg=--allow-undefined", "-Clink-arg=--compress-relocations"],
            System::Linux { .. } | System::MacOs => &[],
        };
        flags.extend(for_system.iter().map(|&flag| flag.to_owned()));
        Ok(flags)
    }
}

fn cargo_home() -> Result<PathBuf> {
    match env::var_os("CARGO_HOME") {
        Some(folder) => Ok(std::path::absolute(folder)?),
        None => Ok(env::home_dir().context("there is no home folder")?.join(".cargo")),
    }
}
