//! The two programs, built when they are first asked for.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Gpu,
    Lite,
}

#[derive(Clone, Copy, Debug)]
pub enum Profile {
    Dev,
    Release,
}

impl Program {
    pub const BOTH: [Self; 2] = [Self::Gpu, Self::Lite];

    pub fn name(self) -> &'static str {
        match self {
            Self::Gpu => "skiffwick",
            Self::Lite => "skiffwick-lite",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Gpu => Self::Lite,
            Self::Lite => Self::Gpu,
        }
    }

    pub fn path(self, profile: Profile) -> &'static Path {
        static BUILT: [OnceLock<Vec<PathBuf>>; 2] = [const { OnceLock::new() }; 2];
        let built = BUILT[profile as usize].get_or_init(|| build(profile));
        built
            .iter()
            .find(|path| path.file_stem().is_some_and(|stem| stem == self.name()))
            .expect("both are built")
    }

    /// The unoptimised program, [`Self::isolated`] in `home`.
    pub fn command(self, home: &Path) -> Command {
        Self::isolated(self.path(Profile::Dev), home)
    }

    /// Runs in `home` and keeps its files there, in English, with no display and no sound device.
    pub fn isolated(program: &Path, home: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(home)
            .env("HOME", home)
            .envs([("LANGUAGE", "en"), ("LC_ALL", "C"), ("TZ", "UTC0")])
            .env("ALSA_CONFIG_PATH", home.join("no-sound.conf"));
        for variable in
            ["DISPLAY", "WAYLAND_DISPLAY", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "XMODIFIERS"]
        {
            command.env_remove(variable);
        }
        command
    }
}

/// Cargo builds a package's own programs for its tests, but not those of other packages.
fn build(profile: Profile) -> Vec<PathBuf> {
    let output = Command::new(env!("CARGO"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .args(["build", "--quiet", "--message-format=json-render-diagnostics"])
        .args(matches!(profile, Profile::Release).then_some("--release"))
        .stderr(Stdio::inherit())
        .output()
        .expect("cargo runs");
    assert!(output.status.success(), "the programs do not build");
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    messages.filter_map(|message| Some(message.ok()?["executable"].as_str()?.into())).collect()
}
