//! The checkout, and the tools that are run in it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, MetadataCommand};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The Cargo workspace that the task was started in.
pub struct Workspace(Metadata);

impl Workspace {
    pub fn open() -> Result<Self> {
        Ok(Self(MetadataCommand::new().no_deps().exec()?))
    }

    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.0.workspace_root.as_std_path().join(relative)
    }

    pub fn target_directory(&self) -> &Path {
        self.0.target_directory.as_std_path()
    }

    pub fn read(&self, relative: &str) -> Result<Vec<u8>> {
        read(&self.path(relative))
    }

    /// A text file with `{version}` and each given `{key}` filled in.
    pub fn template(&self, relative: &str, values: &[(&str, &str)]) -> Result<String> {
        let text = String::from_utf8(self.read(relative)?)?;
        let values = values.iter().chain(&[("version", VERSION)]);
        Ok(values.fold(text, |text, (key, value)| text.replace(&format!("{{{key}}}"), value)))
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0.workspace_root);
        command
    }

    /// The same cargo that started this task.
    pub fn cargo(&self) -> Command {
        self.command(env::var_os("CARGO").unwrap_or("cargo".into()))
    }

    /// The date given to everything packaged, in seconds since 1970: that of the commit.
    pub fn timestamp(&self) -> Result<u64> {
        let seconds = match env::var("SOURCE_DATE_EPOCH") {
            Ok(seconds) => seconds,
            Err(_) => output(self.command("git").args(["log", "-1", "--format=%ct"]))
                .context("outside a git checkout, set SOURCE_DATE_EPOCH")?,
        };
        seconds.parse().with_context(|| format!("{seconds:?} is not a time in seconds"))
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Runs a command that must succeed, and returns what it printed, trimmed. Its messages pass through.
pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed ({})", output.status);
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
