//! The rules alone: their speed, and replays.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::bots::{Bot, BotKind, Trial, Trials};
use skiffwick_core::chart::Chart;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::run::Run;
use skiffwick_core::setup::Setup;
use skiffwick_core::stage::StageKind;
use skiffwick_core::tuning::Tuning;
use skiffwick_formats::replay::{RecordedRun, Replay, ReplayLabel};
use skiffwick_tests::{Profile, Program, has_tools};
use tempfile::TempDir;

use super::allocations;
use crate::mazes::Grid;
use crate::report::{Figure, Table};
use crate::samples::{Samples, time, typical_time};

const GAMES: usize = 2000;

pub fn simulation(table: &Table) -> Result<()> {
    let chart =
        Arc::new(Chart::new(DistrictId::numbered(12).expect("it is in the voyage").district())?);
    let mut trials = Trials::new(chart.clone(), Arc::default(), BotKind::Random, 1);
    let mut play =
        || trials.by_ref().take(GAMES).map(|outcome| f64::from(outcome.ticks)).sum::<f64>();
    let rates = (0..5).map(|_| {
        let mut ticks = 0.0;
        let milliseconds = time(|| ticks = play());
        ticks / milliseconds / 1000.0
    });
    let rate = Figure::of(rates.collect::<Samples>().median(), " M");
    table.at_least(
        "Ticks a second: district 12, random bot, resets included",
        rate,
        Figure::of(9.0, " M"),
    );
    let in_ticks = (0..200).map(|seed| {
        let mut trial = Trial::new(chart.clone(), Arc::default(), BotKind::Random, seed);
        allocations(|| trial.finish())
    });
    table.note("Allocations in the ticks of 200 games", Figure::count(in_ticks.sum()));
    if has_tools(&["valgrind"]) {
        // The difference between two runs leaves out starting up.
        let (few, many) = (instructions(10)?, instructions(210)?);
        let per_tick = (many.instructions - few.instructions) / (many.ticks - few.ticks);
        table.note("Instructions a tick, counted by valgrind", Figure::of(per_tick, ""));
    }
    Ok(())
}

struct Count {
    instructions: f64,
    ticks: f64,
}

fn instructions(games: usize) -> Result<Count> {
    let home = TempDir::new()?;
    let output = Program::isolated("valgrind".as_ref(), home.path())
        .args(["--tool=callgrind", "--callgrind-out-file=count"])
        .arg(Program::Lite.path(Profile::Release))
        .args(
            format!("simulate --district 12 --bot random --seed 1 --json --games {games}")
                .split(' '),
        )
        .output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let profile = std::fs::read_to_string(home.path().join("count"))?;
    let summary =
        profile.lines().find_map(|line| line.strip_prefix("summary: ")).context("no count")?;
    let ticks = serde_json::from_slice::<serde_json::Value>(&output.stdout)?["ticks"]
        .as_f64()
        .context("no ticks")?;
    Ok(Count { instructions: summary.parse()?, ticks })
}

pub fn replays(table: &Table) -> Result<()> {
    for minutes in [1, 10, 30] {
        let ticks = minutes * 60 * TICKS_PER_SECOND;
        let run = unbroken_run(ticks)?;
        let label = ReplayLabel { assisted: true, ..ReplayLabel::default() };
        let save = || run.replay(label.clone()).to_bytes();
        let bytes = save()?;
        let replay = Replay::from_bytes(&bytes)?;
        ensure!(replay.ticks() == ticks && replay.verify().is_ok(), "the replay is not whole");

        let size = Figure::of(bytes.len() as f64 / 1000.0, " KB");
        table.note(format_args!("A {minutes}-minute replay"), size);
        table.note("writing it", Figure::milliseconds(typical_time(save)));
        table.note("reading it", Figure::milliseconds(typical_time(|| Replay::from_bytes(&bytes))));
        table.note("verifying it", Figure::milliseconds(typical_time(|| replay.verify())));
        let mut playback = replay.stages()[0].playback();
        let places = (0..50).flat_map(|step| [ticks - step * (ticks / 100), step * (ticks / 100)]);
        let seeks: Samples = places.map(|tick| time(|| playback.seek(tick))).collect();
        table.note("the slowest of 100 seeks", Figure::milliseconds(seeks.worst()));
    }
    Ok(())
}

/// In one district, too large to finish, since that is the longest way to seek.
fn unbroken_run(ticks: u32) -> Result<RecordedRun> {
    let tuning = Arc::new(Tuning::default());
    let mut setup = Setup::solo(1, &tuning);
    setup.purse.boats = None;
    let kind = StageKind::District(Arc::new(Chart::new(Grid { side: 150 }.district(6))?));
    let (mut run, mut bot) =
        (RecordedRun::new(Run::new(kind, tuning, setup)), Bot::new(BotKind::Careful, 1));
    for _ in 0..ticks {
        run.tick(bot.command(run.stage()).solo());
    }
    Ok(run)
}
