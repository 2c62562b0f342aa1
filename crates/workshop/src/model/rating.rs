//! The careful bot tries the district out, a few ticks at a time so that no thread is needed.

use std::sync::Arc;

use skiffwick_core::bots::{BotKind, Trial};
use skiffwick_core::chart::Chart;
use skiffwick_core::district::District;
use skiffwick_core::event::Event;
use skiffwick_core::geometry::{Point, TICKS_PER_SECOND};
use skiffwick_text::{Text, text};

const GAMES: u32 = 12;
/// One game of a larger maze would take the bot minutes.
const MAX_CELLS: usize = 64 * 64;
/// A tick costs more with each cell and hunter. This much of their product fits easily in a frame.
const WORK_PER_SLICE: usize = 1_500_000;

/// A difficulty rating in progress: the bot's games of one district.
#[derive(Default)]
pub struct Rating {
    /// `None` when there is nothing more to play.
    trial: Option<Trial>,
    ticks_per_slice: usize,
    result: RatingResult,
    capsizes: Vec<Point>,
}

/// The totals of the bot's finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RatingResult {
    pub games: u32,
    pub cleared: u32,
    capsizes: u32,
    /// Under way, in the games that were cleared.
    ticks: u32,
}

impl Rating {
    pub fn can_rate(district: &District) -> bool {
        district.maze.extent().area() <= MAX_CELLS
    }

    pub fn of(district: &District) -> Self {
        let chart = Self::can_rate(district).then(|| Chart::new(district.clone()).ok()).flatten();
        let cost = district.maze.extent().area().max(400) * (district.hunters.len() + 4);
        Self {
            trial: chart
                .map(|chart| Trial::new(Arc::new(chart), Arc::default(), BotKind::Careful, 0)),
            ticks_per_slice: (WORK_PER_SLICE / cost).max(1),
            ..Self::default()
        }
    }

    pub fn is_running(&self) -> bool {
        self.trial.is_some()
    }

    pub fn run_slice(&mut self) {
        for _ in 0..self.ticks_per_slice {
            let Some(trial) = &mut self.trial else { return };
            let outcome = trial.tick();
            self.capsizes.extend(trial.events().iter().filter_map(|event| match event {
                Event::Capsized { at, .. } => Some(at),
                _ => None,
            }));
            let Some(outcome) = outcome else { continue };
            self.result.games += 1;
            self.result.capsizes += outcome.tally.capsizes;
            if outcome.cleared {
                self.result.cleared += 1;
                self.result.ticks += outcome.tally.ticks;
            }
            trial.restart(self.result.games.into());
            self.trial.take_if(|_| self.result.games == GAMES);
        }
    }

    /// From the games finished so far.
    pub fn result(&self) -> Option<RatingResult> {
        (self.result.games > 0).then_some(self.result)
    }

    pub fn capsizes(&self) -> &[Point] {
        &self.capsizes
    }
}

impl RatingResult {
    pub fn difficulty(self) -> Text {
        match self.cleared * 100 / self.games {
            100 if self.capsizes * 6 <= self.games => text!("rating-calm"),
            75.. => text!("rating-lively"),
            35.. => text!("rating-rough"),
            _ => text!("rating-fierce"),
        }
    }

    pub fn mean_seconds(self) -> Option<u32> {
        self.ticks.checked_div(self.cleared * TICKS_PER_SECOND)
    }
}
