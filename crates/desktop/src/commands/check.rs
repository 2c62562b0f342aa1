//! `check`: finds the problems of maze files.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use skiffwick_assets::mazes::Diagnostic;
use skiffwick_assets::wording;
use skiffwick_core::check::{Severity, gate_distance};
use skiffwick_core::district::District;
use skiffwick_core::maze::Tile;

use crate::failure::say;
use crate::maze_file::LegendOption;
use crate::{Failure, maze_file};

/// A problem may concern a million cells. Its message has the count.
const CELLS_LISTED: usize = 100;

/// The arguments of `check`.
#[derive(clap::Args)]
pub struct Check {
    /// Mazes, in any format
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    legend: LegendOption,
}

impl Check {
    pub fn run(&self) -> Result<(), Failure> {
        let mut all_ok = true;
        for path in &self.files {
            let verdict = Verdict::on(path, &self.legend);
            all_ok &= verdict.is_ok();
            say(if self.json { verdict.json().to_string() } else { verdict.text() })?;
        }
        if all_ok { Ok(()) } else { Err(Failure::Reported) }
    }
}

struct Verdict {
    file: String,
    /// `None` when the file was not understood.
    figures: Option<Figures>,
    diagnostics: Vec<Diagnostic>,
}

struct Figures {
    width: u16,
    height: u16,
    lanterns: usize,
    hunters: usize,
    gate_distance: Option<u32>,
}

impl Figures {
    fn of(District { maze, hunters, .. }: &District) -> Self {
        Self {
            width: maze.extent().width,
            height: maze.extent().height,
            lanterns: maze.find_by(Tile::is_lantern).count(),
            hunters: hunters.len(),
            gate_distance: gate_distance(maze),
        }
    }
}

impl Verdict {
    fn on(path: &Path, legend: &LegendOption) -> Self {
        match maze_file::read(path, legend) {
            Ok(reading) => Self {
                file: reading.file,
                figures: Some(Figures::of(&reading.district)),
                diagnostics: reading.diagnostics,
            },
            Err(error) => {
                Self { file: error.file, figures: None, diagnostics: vec![*error.diagnostic] }
            }
        }
    }

    fn is_ok(&self) -> bool {
        self.diagnostics.iter().all(|found| found.severity < Severity::Error)
    }

    fn text(&self) -> String {
        let summary = self.figures.as_ref().map(|figures| {
            let Figures { width, height, lanterns, hunters, gate_distance } = figures;
            let outcome = if self.is_ok() { "ok" } else { "not playable" };
            let gate = gate_distance.map_or("none".to_owned(), |steps| steps.to_string());
            format!(
                "{}: {outcome}, {width}x{height} cells, lanterns: {lanterns}, hunters: {hunters}, \
                 steps to the gate: {gate}",
                self.file
            )
        });
        let reports = self.diagnostics.iter().map(|found| found.report(&self.file));
        summary.into_iter().chain(reports).collect::<Vec<_>>().join("\n")
    }

    fn json(&self) -> Value {
        let (notes, problems): (Vec<_>, Vec<_>) =
            self.diagnostics.iter().partition(|found| found.severity == Severity::Note);
        let figures = self.figures.as_ref();
        json!({
            "file": self.file,
            "ok": self.is_ok(),
            "width": figures.map(|figures| figures.width),
            "height": figures.map(|figures| figures.height),
            "lanterns": figures.map(|figures| figures.lanterns),
            "hunters": figures.map(|figures| figures.hunters),
            "gate_distance": figures.and_then(|figures| figures.gate_distance),
            "problems": Value::from_iter(problems.into_iter().map(diagnostic_json)),
            "notes": Value::from_iter(notes.into_iter().map(diagnostic_json)),
        })
    }
}

fn diagnostic_json(found: &Diagnostic) -> Value {
    let place = found.place.as_ref();
    let cells = found.cells.iter().take(CELLS_LISTED);
    json!({
        "severity": wording::severity(found.severity),
        "message": found.cause.to_string(),
        "line": place.map(|place| place.line),
        "column": place.map(|place| place.column),
        "row": place.map(|place| &place.row),
        "cells": Value::from_iter(cells.map(|cell| json!([cell.x, cell.y]))),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict_on(contents: &str) -> Verdict {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, contents).unwrap();
        Verdict { file: "maze.txt".into(), ..Verdict::on(file.path(), &LegendOption::default()) }
    }

    #[test]
    fn a_good_maze_has_figures_and_notes_but_no_problems() {
        let found = verdict_on("#S...GBH").json();
        assert_eq!((&found["ok"], &found["problems"]), (&json!(true), &json!([])));
        assert_eq!((&found["lanterns"], &found["gate_distance"]), (&json!(3), &json!(4)));
        assert_eq!(found["notes"][0]["message"], "no hunters were given: added 1 hunter");
    }

    #[test]
    fn an_error_points_into_its_row() {
        let verdict = verdict_on("#####\n#S.x#\n");
        let text = verdict.text();
        assert!(text.starts_with("maze.txt:2:4: error: 'x' is not in the legend"), "{text}");
        assert!(text.ends_with("\n    #S.x#\n       ^"), "{text}");
        assert_eq!(
            (&verdict.json()["ok"], &verdict.json()["width"]),
            (&json!(false), &Value::Null)
        );
    }
}
