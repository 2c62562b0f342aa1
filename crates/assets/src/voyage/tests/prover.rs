//! Finds a run that earns every stamp but the one for speed, by letting the sly bot take moves back.
//!
//! When it rouses a hunter or capsizes, the game goes back a little and the bot fumbles for a moment
//! before it plays on. The result is a plain list of commands, which a player could have given.

use std::sync::Arc;

use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::chart::Chart;
use skiffwick_core::command::Command;
use skiffwick_core::game::Game;
use skiffwick_core::maze::Direction;
use skiffwick_core::rng::Rng;
use skiffwick_core::setup::Setup;
use skiffwick_core::tuning::Tuning;

const TICKS_BETWEEN_CHECKPOINTS: usize = 30;
/// Ticks tried on one seed, and then the next seed is tried.
const EFFORT: u32 = 300_000;
const SEEDS: u64 = 12;
/// Eight minutes.
const LONGEST_RUN: usize = 28_800;

pub fn new_game(chart: &Arc<Chart>, seed: u64) -> Game {
    Game::new(chart.clone(), Arc::default(), Setup::solo(seed, &Tuning::default()))
}

/// A seed, and the commands that win it with nobody roused and no capsize.
pub fn unseen_run(chart: &Arc<Chart>) -> Option<(u64, Vec<Command>)> {
    (0..SEEDS).find_map(|seed| Some((seed, search(chart, seed)?)))
}

fn search(chart: &Arc<Chart>, seed: u64) -> Option<Vec<Command>> {
    let (mut game, mut bot, mut rng) =
        (new_game(chart, seed), Bot::new(BotKind::Sly, seed), Rng::new(seed));
    let (mut commands, mut checkpoints) = (Vec::new(), Vec::new());
    let (mut fumble, mut fumble_ticks) = (Command::IDLE, 0);
    let (mut furthest, mut failures) = (0, 0);
    for _ in 0..EFFORT {
        if commands.len() == checkpoints.len() * TICKS_BETWEEN_CHECKPOINTS {
            checkpoints.push((game.clone(), bot.clone()));
        }
        let intended = bot.row(&game);
        let command = if fumble_ticks > 0 {
            Command { shade: fumble.shade || intended.shade, ..fumble }
        } else {
            intended
        };
        fumble_ticks = u32::saturating_sub(fumble_ticks, 1);
        game.tick(command.solo());
        commands.push(command);
        if game.tally().rousings + game.tally().capsizes > 0 {
            // The longer it fails to get further, the further back it may go.
            failures = if commands.len() > furthest { 0 } else { failures + 1 };
            furthest = furthest.max(commands.len());
            let back = rng.below(4 + failures / 2) as usize;
            checkpoints.truncate(checkpoints.len().saturating_sub(back).max(1));
            (game, bot) = checkpoints.last()?.clone();
            commands.truncate((checkpoints.len() - 1) * TICKS_BETWEEN_CHECKPOINTS);
            let way = Command::hold(*rng.pick(&Direction::ALL)?);
            fumble = Command {
                shade: rng.chance(50),
                candle: rng.chance(10),
                action: rng.chance(10),
                ..way
            };
            fumble_ticks = 5 + rng.below(90);
            if back > 40 {
                (furthest, failures) = (commands.len(), 0);
            }
        } else if game.finish_bonus().is_some() {
            return Some(commands);
        } else if commands.len() > LONGEST_RUN {
            return None;
        }
    }
    None
}
