//! `verify`: plays a replay's commands again, and checks that the same things happen.

use std::path::PathBuf;

use serde_json::{Value, json};
use skiffwick_formats::replay::{ReplayLabel, Verified};

use crate::failure::say;
use crate::{Failure, replay_file, terminal};

/// The arguments of `verify`.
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
            say(self.json(&verdict))?;
        }
        match verdict {
            // The cause may quote the file, and must stay one line.
            Err(cause) => Err(Failure::file(&self.file, cause.replace(char::is_control, " "))),
            Ok(_) if self.json => Ok(()),
            Ok((label, verified)) => say(self.text(&label, verified)),
        }
    }

    fn text(&self, label: &ReplayLabel, verified: Verified) -> String {
        let Verified { ticks, score, lanterns, checksum, has_standard_tuning } = verified;
        format!(
            "{}: ok, score: {score}, lanterns: {lanterns}, ticks: {ticks}, checksum: {checksum:08x}{}{}{}",
            terminal::name_of(&self.file),
            if label.assisted { ", assisted" } else { "" },
            if label.is_excerpt {
                ", part of a longer run: what it starts with is not checked"
            } else {
                ""
            },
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
            "excerpt": label.map(|label| label.is_excerpt),
            "ticks": verified.map(|found| found.ticks),
            "score": verified.map(|found| found.score),
            "lanterns": verified.map(|found| found.lanterns),
            "checksum": verified.map(|found| format!("{:08x}", found.checksum)),
            "standard_tuning": verified.map(|found| found.has_standard_tuning),
        })
    }
}
