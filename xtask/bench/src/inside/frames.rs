//! Whole frames of bot play: input, tick, drawing and painting.

use std::hint::black_box;

use anyhow::{Result, ensure};
use skiffwick_app::Opening;
use skiffwick_app::input::Key;
use skiffwick_assets::voyage::{self, DistrictId};
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_render::Size;

use super::player::{Cost, Player, timings};
use super::quads::Quads;
use crate::process::Process;
use crate::report::{Figure, Table};
use crate::samples::{Samples, time};

const SECOND: usize = TICKS_PER_SECOND as usize;
const MINUTE: usize = 60 * SECOND;
const FULL_HD: Size = Size::new(1920, 1080);

pub fn frames(table: &Table) -> Result<()> {
    let (mut openings, mut stages) = (Vec::new(), Vec::new());
    for district in DistrictId::all() {
        let mut player = Player::of(Opening::Title);
        player.frame();
        openings.push(
            time(|| player.app.open(Opening::Voyage(district))) + player.frame().milliseconds,
        );
        stages.push(player.play(MINUTE));
    }
    let mut player = Player::of(Opening::Title);
    player.go_to("modes", "More ways to play")?;
    openings.push(player.go_to("play", "Crossing")?);
    stages.push(player.play(MINUTE));

    let (all, scrolling) = (stages.concat(), DistrictId::numbered(12).map_or(0, DistrictId::index));
    let median = |costs: &[Cost]| Figure::milliseconds(timings(costs).median());
    let measure =
        format!("Median of {} frames at 1280x720: each district, and a crossing", all.len());
    table.note(measure, median(&all));
    table.note("district 12 alone, which scrolls", median(&stages[scrolling]));
    table.note("the crossing alone", median(&stages[voyage::COUNT]));
    let worst = Figure::milliseconds(timings(&all).worst());
    table.note("The slowest frame, first use of each sprite included", worst);
    let busiest = DistrictId::all().max_by(|a, b| {
        timings(&stages[a.index()]).median().total_cmp(&timings(&stages[b.index()]).median())
    });
    if let Some(busiest) = busiest {
        table.note(
            format!("The busiest district's median, which is {}", busiest.id()),
            median(&stages[busiest.index()]),
        );
    }
    let opening = Figure::milliseconds(openings.into_iter().collect::<Samples>().worst());
    table.note("The slowest stage to open, to its first frame", opening);

    let steady = all.iter().filter(|cost| !cost.has_rasterised);
    let allocations: Samples = steady.map(|cost| cost.allocations as f64).collect();
    let warmed_up: Vec<Cost> =
        stages[..voyage::COUNT].iter().flat_map(|costs| &costs[2 * SECOND..]).copied().collect();
    table.note(
        "Frames that rasterise something new, after two seconds",
        share_rasterising(&warmed_up),
    );
    table.note("in district 12", share_rasterising(&stages[scrolling][2 * SECOND..]));
    table.note("Allocations in any other frame, the median", Figure::of(allocations.median(), ""));
    full_redraw(table);
    Ok(())
}

fn share_rasterising(costs: &[Cost]) -> Figure {
    Figure::of(
        100.0 * costs.iter().filter(|cost| cost.has_rasterised).count() as f64 / costs.len() as f64,
        "%",
    )
}

/// The slowest frame of each later district once it has opened, in each renderer.
pub fn worst_frames(table: &Table, only: &[u8]) -> Result<()> {
    let is_wanted = |number| only.contains(&number) || (only.is_empty() && number > 12);
    for district in DistrictId::all().filter(|it| is_wanted(it.number())) {
        let summaries = [("software", false), ("GPU", true)].map(|(renderer, is_gpu)| {
            let frames = best_frames(district, is_gpu);
            let samples: Samples = frames.iter().copied().collect();
            let frame = frames.iter().position(|&it| it == samples.worst()).unwrap_or_default();
            let [worst, median] = [samples.worst(), samples.median()].map(Figure::milliseconds);
            format!("{renderer}: {worst} in frame {frame}, median {median}")
        });
        table.note(format!("{}, {}", district.number(), district.id()), summaries.join("; "));
    }
    Ok(())
}

/// Each frame of a minute's play at its best of identical runs, so that what the machine was otherwise
/// doing is left out.
fn best_frames(district: DistrictId, is_gpu: bool) -> Vec<f64> {
    const RUNS: usize = 2;
    let run = |_| {
        let mut player = Player::of(Opening::Voyage(district));
        player.monitor.quads = is_gpu.then(Quads::default);
        player.frame();
        Vec::from_iter(player.play(MINUTE).iter().map(|cost| cost.milliseconds))
    };
    let best = (0..RUNS).map(run).reduce(|a, b| a.iter().zip(b).map(|(a, b)| a.min(b)).collect());
    best.unwrap_or_default()
}

fn full_redraw(table: &Table) {
    let mut player =
        Player::of(Opening::Voyage(DistrictId::numbered(9).expect("it is in the voyage")));
    player.size = FULL_HD;
    let redraws = (0..20 * SECOND).map(|_| {
        player.monitor.software.invalidate();
        player.frame().milliseconds
    });
    let redraw = redraws.collect::<Samples>().median();
    let source = player.monitor.software.picture().pixels();
    let mut target = source.to_vec();
    let copy = (0..200)
        .map(|_| time(|| black_box(&mut target).copy_from_slice(source)))
        .collect::<Samples>()
        .median();
    table.note("A full redraw of district 9 at 1920x1080", Figure::milliseconds(redraw));
    table.note("A plain copy of that picture", Figure::milliseconds(copy));
    table.note("The one against the other", Figure::times(redraw / copy));
}

/// Voyage after voyage, with every tick run and every sixth frame drawn.
pub fn hour(table: &Table) -> Result<()> {
    let mut player = Player::of(Opening::Voyage(DistrictId::FIRST));
    let (mut peaks, mut seconds_in_play) = (Vec::new(), 0);
    for _ in 0..6 {
        let mut peak: f64 = 0.0;
        for _ in 0..10 * 60 {
            match player.app.screen_name() {
                "play" => seconds_in_play += 1,
                "title" => player.app.open(Opening::Voyage(
                    DistrictId::all().cycle().nth(seconds_in_play).unwrap_or(DistrictId::FIRST),
                )),
                "ending" | "festival" => player.press(Key::Escape),
                _ => {}
            }
            for tick in 0..SECOND {
                if tick % 6 == 0 { _ = player.frame() } else { player.tick() }
            }
            peak = peak.max(Process::this().resident_mebibytes()?);
        }
        peaks.push(peak);
    }
    ensure!(seconds_in_play > 40 * 60, "only {seconds_in_play} s of the hour were play");
    let shown: Vec<String> = peaks.iter().map(|&peak| Figure::of(peak, "").to_string()).collect();
    table.note("The most memory in use in each ten minutes, in MiB", shown.join(", "));
    let most = |peaks: &[f64]| peaks.iter().copied().fold(0.0, f64::max);
    let growth = Figure::mebibytes(most(&peaks[3..]) - most(&peaks[..3]));
    table.note("Growth from the first half hour to the second", growth);
    Ok(())
}
