//! `verify`: plays a replay's commands again, and checks that the same things happen.

use std::path::PathBuf;

use serde_json::{Value, json};
use skiffwick_core::replay::{ReplayLabel, Verified};

use crate::{Failure, replay_file, terminal};

#[derive(clap::Args)]
pub struct Verify {
    /// A replay, as --record writes it
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

type Verdict = Result<(ReplayLabel, Verified), String>;

impl Verify {
    pub fn run(&self) -> Result<(), Failure> {
        let verdict = replay_file::read(&self.file).and_then(|replay| {
            let verified = replay.verify().map_err(|cause| cause.to_string())?;
            Ok((replay.label().clone(), verified))
        });
        if self.json {
            terminal::say(self.json(&verdict))?;
        }
        match verdict {
            // The cause may quote the file, which must not get to drive the terminal.
            Err(cause) => Err(Failure::file(&self.file, cause.replace(char::is_control, " "))),
            Ok(_) if self.json => Ok(()),
            Ok((label, verified)) => terminal::say(self.text(&label, verified)),
        }
    }

    fn text(&self, label: &ReplayLabel, verified: Verified) -> String {
        let Verified { ticks, score, lanterns, checksum, has_standard_tuning } = verified;
        format!(
            "{}: ok, score: {score}, lanterns: {lanterns}, ticks: {ticks}, checksum: {checksum:08x}{}{}",
            self.file.display(),
            if label.assisted { ", assisted" } else { "" },
            if has_standard_tuning { "" } else { ", played with other tuning than this version's" },
        )
    }

    fn json(&self, verdict: &Verdict) -> Value {
        let (label, verified) = verdict.as_ref().ok().map(|(label, found)| (label, found)).unzip();
        json!({
            "file": self.file.to_string_lossy(),
            "ok": verdict.is_ok(),
            "error": verdict.as_ref().err(),
            "title": label.map(|label| &label.title),
            "assisted": label.map(|label| label.assisted),
            "ticks": verified.map(|found| found.ticks),
            "score": verified.map(|found| found.score),
            "lanterns": verified.map(|found| found.lanterns),
            "checksum": verified.map(|found| format!("{:08x}", found.checksum)),
            "standard_tuning": verified.map(|found| found.has_standard_tuning),
        })
    }
}
