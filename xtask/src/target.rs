//! The systems that the game is packaged for, and what building for each one takes.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::workspace::{Workspace, output};

/// An operating system and toolchain, as far as packaging tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux { debian_architecture: &'static str },
    WindowsGnu,
    WindowsMsvc,
    MacOs,
    Web,
}

/// A Rust target that the game can be packaged for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub triple: &'static str,
    pub system: System,
}

impl Target {
    pub const WEB: Self = Self::new("wasm32-unknown-unknown", System::Web);

    const ALL: [Self; 8] = [
        Self::new("x86_64-unknown-linux-gnu", System::Linux { debian_architecture: "amd64" }),
        Self::new("aarch64-unknown-linux-gnu", System::Linux { debian_architecture: "arm64" }),
        Self::new("x86_64-pc-windows-gnu", System::WindowsGnu),
        Self::new("x86_64-pc-windows-msvc", System::WindowsMsvc),
        Self::new("aarch64-pc-windows-msvc", System::WindowsMsvc),
        Self::new("x86_64-apple-darwin", System::MacOs),
        Self::new("aarch64-apple-darwin", System::MacOs),
        Self::WEB,
    ];

    const fn new(triple: &'static str, system: System) -> Self {
        Self { triple, system }
    }

    pub fn named(triple: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|target| target.triple == triple).with_context(|| {
            let known = Self::ALL.map(|target| target.triple).join(", ");
            format!("there is no packaging for {triple}, only for {known}")
        })
    }

    pub fn host(workspace: &Workspace) -> Result<Self> {
        Self::named(&output(workspace.command("rustc").args(["--print", "host-tuple"]))?)
    }

    fn cpu_architecture(self) -> &'static str {
        self.triple.split('-').next().unwrap_or_default()
    }

    pub fn require_standard_library(self, workspace: &Workspace) -> Result<()> {
        let triple = self.triple;
        let question = ["--print", "target-libdir", "--target", triple];
        let folder = output(workspace.command("rustc").args(question))?;
        ensure!(
            Path::new(&folder).is_dir(),
            "Rust's standard library for {triple} is missing. Install it with:\n\n    \
             rustup target add {triple}"
        );
        Ok(())
    }

    /// Checks for the linker and system libraries before the long compile, and points `cargo` at
    /// those that it would not find by itself.
    pub fn prepare(self, cargo: &mut Command) -> Result<()> {
        let triple = self.triple;
        match self.system {
            System::Linux { .. } | System::WindowsMsvc | System::MacOs
                if !self.is_native_system() =>
            {
                bail!(
                    "{triple} can be built only on that system, which has its linker and libraries"
                )
            }
            System::Linux { debian_architecture } => self.prepare_linux(cargo, debian_architecture),
            System::WindowsGnu => {
                let install = if cfg!(windows) {
                    "pacman -S mingw-w64-x86_64-gcc"
                } else if cfg!(target_os = "macos") {
                    "brew install mingw-w64"
                } else {
                    "sudo apt install gcc-mingw-w64-x86-64-win32"
                };
                require("MinGW", Command::new("x86_64-w64-mingw32-gcc").arg("--version"), install)
            }
            System::MacOs => {
                let probe = &mut Command::new("xcrun");
                require("Apple's linker", probe.args(["--find", "ld"]), "xcode-select --install")
            }
            // rustc finds Visual Studio, or says where to get it, and has its own linker for the web.
            System::WindowsMsvc | System::Web => Ok(()),
        }
    }

    fn is_native_system(self) -> bool {
        self.triple.contains(if cfg!(target_os = "macos") { "darwin" } else { env::consts::OS })
    }

    fn prepare_linux(self, cargo: &mut Command, architecture: &str) -> Result<()> {
        let mut find_udev = Command::new("pkg-config");
        find_udev.args(["--exists", "libudev"]);
        if self.cpu_architecture() == env::consts::ARCH {
            let install = "sudo apt install pkg-config libudev-dev";
            return require("libudev, for pads,", &mut find_udev, install);
        }
        let prefix = format!("{}-linux-gnu", self.cpu_architecture());
        let linker = format!("{prefix}-gcc");
        let install = format!(
            "sudo dpkg --add-architecture {architecture} && sudo apt update && \
             sudo apt install gcc-{} pkg-config libudev-dev:{architecture}",
            prefix.replace('_', "-")
        );
        let libraries = ("PKG_CONFIG_LIBDIR", format!("/usr/lib/{prefix}/pkgconfig"));
        require(&linker, Command::new(&linker).arg("--version"), &install)?;
        require("libudev, for pads,", find_udev.envs([libraries.clone()]), &install)?;
        cargo.envs([libraries]).env("PKG_CONFIG_ALLOW_CROSS", "1");
        cargo.arg(format!("--config=target.{}.linker='{linker}'", self.triple));
        Ok(())
    }
}

fn require(what: &str, probe: &mut Command, install: &str) -> Result<()> {
    let found = probe.stdout(Stdio::null()).status().is_ok_and(|status| status.success());
    ensure!(found, "{what} is missing. Install it with:\n\n    {install}");
    Ok(())
}
