//! Waiting, skipping and tidying up.

use std::io::{self, Write};
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, ensure};

/// Only a failing test waits this long, so it can be generous to a busy machine.
const PATIENCE: Duration = Duration::from_secs(90);
const SHORTEST_WAIT: Duration = Duration::from_micros(400);
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// Asks `probe` again and again until it finds something: soon at first, then less often.
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    loop {
        if let Some(found) = probe().with_context(|| format!("while waiting for {what}"))? {
            return Ok(found);
        }
        ensure!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep((start.elapsed() / 100).clamp(SHORTEST_WAIT, LONGEST_WAIT));
    }
}

/// Says whether these programs are installed. If not, the test is to return, and is reported as
/// skipped; under `CI=true` it fails instead.
pub fn has_tools(tools: &[&str]) -> bool {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let missing =
        tools.iter().find(|tool| !folders.iter().any(|folder| folder.join(tool).is_file()));
    if let Some(tool) = missing {
        assert!(!env::var("CI").is_ok_and(|ci| ci == "true"), "{tool} is not installed");
        // Not with `eprintln!`, whose words the harness hides when a test passes.
        _ = writeln!(io::stderr(), "skipped: {tool} is not installed");
    }
    missing.is_none()
}

/// A process that is ended when this is dropped, even by a failing test.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Result<Self> {
        let name = command.get_program().display().to_string();
        Ok(Self(command.spawn().with_context(|| format!("cannot run {name}"))?))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
