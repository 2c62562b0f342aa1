//! A bot of one's own, with no window: `cargo run -p skiffwick-core --example own_bot`.
//!
//! A bot looks at the [`Game`] and returns one [`Command`] a tick, as a player's keys would.

use std::error::Error;
use std::sync::Arc;

use skiffwick_core::chart::Chart;
use skiffwick_core::command::Command;
use skiffwick_core::game::Game;
use skiffwick_core::generate;
use skiffwick_core::maze::{Cell, Flood};
use skiffwick_core::setup::Setup;
use skiffwick_core::tuning::Tuning;

/// Ten minutes, in case the bot gets stuck.
const PATIENCE_TICKS: u32 = 36_000;

/// Rows to the nearest dark lantern, by a way that keeps two cells from every hunter.
fn steer(game: &Game, flood: &mut Flood) -> Command {
    let (chart, here) = (game.chart(), game.skiff_cell(0));
    let clearance = |cell: Cell| {
        let gaps = game.dangers().map(|it| it.x.abs_diff(cell.x) + it.y.abs_diff(cell.y));
        gaps.min().unwrap_or(u16::MAX)
    };
    let safe_exits =
        |cell| chart.exits(cell).filter(|way| clearance(chart.neighbour(cell, way)) > 2);
    let goal = flood.spread([here], |at| safe_exits(at.cell)).find(|at| game.is_goal(at.cell));
    // With no safe way to a lantern, it backs away.
    let retreat =
        || chart.exits(here).iter().max_by_key(|&way| clearance(chart.neighbour(here, way)));
    goal.and_then(|goal| goal.first_step).or_else(retreat).map_or(Command::IDLE, Command::hold)
}

fn main() -> Result<(), Box<dyn Error>> {
    let tuning = Arc::new(Tuning::default());
    for seed in 1..=10 {
        // The same seed gives the same district, and the same commands give the same game.
        let chart = Arc::new(Chart::new(generate::night(seed, 1))?);
        let mut flood = Flood::new(chart.extent());
        let mut game = Game::new(chart, tuning.clone(), Setup::solo(seed, &tuning));
        while !game.phase().is_over() && game.now() < PATIENCE_TICKS {
            game.tick(steer(&game, &mut flood).solo());
        }
        let name = &game.chart().district().name;
        println!("{name}: {:?} with {} points", game.phase(), game.purse().score);
    }
    Ok(())
}
