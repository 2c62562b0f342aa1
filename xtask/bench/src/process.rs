//! What Linux says of a running process.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};

#[derive(Clone, Copy)]
pub struct Process(pub u32);

impl Process {
    pub fn this() -> Self {
        Self(std::process::id())
    }

    /// Of all its living threads, to the nanosecond.
    pub fn processor_time(self) -> Result<Duration> {
        let mut total = Duration::ZERO;
        for thread in fs::read_dir(format!("/proc/{}/task", self.0))? {
            let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
            total += Duration::from_nanos(figures.split(' ').next().unwrap_or_default().parse()?);
        }
        Ok(total)
    }

    pub fn resident_mebibytes(self) -> Result<f64> {
        self.mebibytes("VmRSS:")
    }

    pub fn peak_mebibytes(self) -> Result<f64> {
        self.mebibytes("VmHWM:")
    }

    fn mebibytes(self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix(field)).context("it has ended")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
    }
}
