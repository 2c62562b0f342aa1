//! How costs grow with the input.

use std::sync::Arc;

use anyhow::Result;
use skiffwick_app::Opening;
use skiffwick_assets::mazes;
use skiffwick_core::bots::{BotKind, Trials};
use skiffwick_core::chart::Chart;
use skiffwick_core::district::District;
use skiffwick_core::{check, generate};

use super::player::{Player, timings};
use crate::mazes::Grid;
use crate::report::{Figure, Table};
use crate::samples::{time, typical_time};

/// Each has ten times the cells of the one before. All of them scroll.
const GRIDS: [Grid; 3] = [Grid { side: 102 }, Grid { side: 324 }, Grid::LARGEST];
const HUNTERS: [usize; 2] = [24, 240];
/// Two timings of the same work can differ by this much, so a target allows it too.
const NOISE: f64 = 1.2;

pub fn scaling(table: &Table) -> Result<()> {
    let row = |measure: &str, unit, costs: &[f64], growth: f64| {
        let shown: Vec<String> =
            costs.iter().map(|&cost| Figure::of(cost, "").to_string()).collect();
        let steepest = costs.windows(2).map(|pair| pair[1] / pair[0]).fold(0.0, f64::max);
        let measure = format!("{measure}: {} {unit}", shown.join(", "));
        table.at_most(measure, Figure::times(steepest), Figure::times(growth * NOISE));
    };

    table.note("Cells", GRIDS.map(|grid| grid.to_string()).join(", "));
    let districts = GRIDS.map(|grid| grid.district(6));
    row("A frame", "ms", &districts.each_ref().map(frame), 1.0);
    row("A tick", "ns", &districts.each_ref().map(tick), 10.0);
    row("Loading", "ms", &districts.each_ref().map(load), 10.0);
    row(
        "Checking",
        "ms",
        &districts.each_ref().map(|district| typical_time(|| check::problems(district))),
        10.0,
    );
    let generating =
        |district: &District| typical_time(|| generate::district(1, district.maze.extent(), 1));
    row("Generating", "ms", &districts.each_ref().map(generating), 10.0);

    table.note(
        format_args!("Hunters, in {}", GRIDS[0]),
        HUNTERS.map(|count| count.to_string()).join(", "),
    );
    let districts = HUNTERS.map(|count| GRIDS[0].district(count));
    row("A frame", "ms", &districts.each_ref().map(frame), 1.0);
    row("A tick", "ns", &districts.each_ref().map(tick), 10.0);
    Ok(())
}

fn frame(district: &District) -> f64 {
    timings(&Player::of(Opening::Maze(district.clone())).play(1800)).median()
}

fn tick(district: &District) -> f64 {
    let chart = Arc::new(Chart::new(district.clone()).expect("the grid has a start"));
    let (mut trials, mut ticks) = (Trials::new(chart, Arc::default(), BotKind::Random, 1), 0);
    let milliseconds = time(|| {
        while let Some(outcome) = (ticks < 300_000).then(|| trials.next()).flatten() {
            ticks += outcome.ticks;
        }
    });
    milliseconds * 1e6 / f64::from(ticks)
}

/// From the bytes of a native file to a chart that is ready to play.
fn load(district: &District) -> f64 {
    let file = mazes::to_json(district);
    let read = || {
        mazes::read("grid.json", file.as_bytes(), &mazes::no_siblings).expect("it was just written")
    };
    typical_time(|| Chart::new(read().district))
}
