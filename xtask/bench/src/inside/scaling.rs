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

pub fn scaling(table: &Table) -> Result<()> {
    let row = |measure: &str, unit, costs: &[f64]| {
        let shown: Vec<String> =
            costs.iter().map(|&cost| Figure::of(cost, "").to_string()).collect();
        let steepest = costs.windows(2).map(|pair| pair[1] / pair[0]).fold(0.0, f64::max);
        let measure = format!("{measure}: {} {unit}", shown.join(", "));
        table.note(measure, Figure::times(steepest));
    };

    table.note("Cells", GRIDS.map(|grid| grid.to_string()).join(", "));
    let districts = GRIDS.map(|grid| grid.district(6));
    row("A frame", "ms", &districts.each_ref().map(frame));
    row("A tick", "ns", &districts.each_ref().map(tick));
    row("Loading", "ms", &districts.each_ref().map(load));
    row(
        "Checking",
        "ms",
        &districts.each_ref().map(|district| typical_time(|| check::problems(district))),
    );
    let generating =
        |district: &District| typical_time(|| generate::district(1, district.maze.extent(), 1));
    row("Generating", "ms", &districts.each_ref().map(generating));

    table.note(
        format_args!("Hunters, in {}", GRIDS[0]),
        HUNTERS.map(|count| count.to_string()).join(", "),
    );
    let districts = HUNTERS.map(|count| GRIDS[0].district(count));
    row("A frame", "ms", &districts.each_ref().map(frame));
    row("A tick", "ns", &districts.each_ref().map(tick));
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
