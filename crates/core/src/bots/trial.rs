//! Bots playing whole games of one district, to measure how hard it is.

use std::sync::Arc;

use super::bot::{Bot, BotKind};
use crate::chart::Chart;
use crate::difficulty::Difficulty;
use crate::event::Event;
use crate::game::Game;
use crate::geometry::TICKS_PER_SECOND;
use crate::lights::Visibility;
use crate::limits::MAX_REPLAY_TICKS;
use crate::setup::{Purse, Setup, Tally};
use crate::snapshot::Phase;
use crate::tuning::Tuning;

/// A bot that takes five minutes and a second for each lantern is stuck, and has lost.
const PATIENCE_SECONDS: u32 = 300;

/// Who plays a trial, and under what rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions {
    pub bot: BotKind,
    pub difficulty: Difficulty,
    pub visibility: Visibility,
}

impl From<BotKind> for Conditions {
    fn from(bot: BotKind) -> Self {
        Self { bot, difficulty: Difficulty::Usual, visibility: Visibility::Usual }
    }
}

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub cleared: bool,
    /// Every tick simulated, including those in which play held.
    pub ticks: u32,
    pub score: u32,
    pub tally: Tally,
}

/// One game with the starting boats. It can be played a few ticks at a time.
#[derive(Clone, Debug)]
pub struct Trial {
    game: Game,
    setup: Setup,
    conditions: Conditions,
    bot: Bot,
    tick_limit: u32,
}

impl Trial {
    pub fn new(
        chart: Arc<Chart>,
        tuning: Arc<Tuning>,
        conditions: impl Into<Conditions>,
        seed: u64,
    ) -> Self {
        let setup = Setup::solo(seed, &tuning);
        Self::from_setup(chart, tuning, conditions.into(), setup)
    }

    /// The difficulty is that of the conditions.
    pub fn from_setup(
        chart: Arc<Chart>,
        tuning: Arc<Tuning>,
        conditions: Conditions,
        setup: Setup,
    ) -> Self {
        let tick_limit =
            ((PATIENCE_SECONDS + chart.lantern_count()) * TICKS_PER_SECOND).min(MAX_REPLAY_TICKS);
        let (seed, setup) = (setup.seed, Setup { difficulty: conditions.difficulty, ..setup });
        let mut game = Game::new(chart, tuning, setup.clone());
        game.set_visibility(conditions.visibility);
        Self { game, setup, conditions, bot: Bot::new(conditions.bot, seed), tick_limit }
    }

    pub fn restart(&mut self, seed: u64) {
        self.game.restart(Setup { seed, ..self.setup.clone() });
        self.game.set_visibility(self.conditions.visibility);
        self.bot = Bot::new(self.conditions.bot, seed);
    }

    /// Plays one tick. Returns the outcome once there is one.
    #[inline]
    pub fn tick(&mut self) -> Option<Outcome> {
        let game = &mut self.game;
        game.tick(self.bot.row(game).solo());
        let cleared = matches!(game.phase(), Phase::Celebrating { .. } | Phase::Won);
        let is_over = cleared || game.phase() == Phase::Lost || game.now() >= self.tick_limit;
        is_over.then(|| Outcome {
            cleared,
            ticks: game.now(),
            score: game.purse().score,
            tally: game.tally(),
        })
    }

    /// What happened in the latest tick, such as where the bot capsized.
    pub fn events(&self) -> &[Event] {
        self.game.events()
    }

    pub fn purse(&self) -> Purse {
        self.game.purse()
    }

    pub fn finish(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.tick() {
                return outcome;
            }
        }
    }
}

/// The outcomes of games with one seed after another, without end.
#[derive(Clone, Debug)]
pub struct Trials {
    trial: Trial,
    seed: u64,
}

impl Trials {
    pub fn new(
        chart: Arc<Chart>,
        tuning: Arc<Tuning>,
        conditions: impl Into<Conditions>,
        first_seed: u64,
    ) -> Self {
        Self { trial: Trial::new(chart, tuning, conditions, first_seed), seed: first_seed }
    }
}

impl Iterator for Trials {
    type Item = Outcome;

    fn next(&mut self) -> Option<Outcome> {
        let outcome = self.trial.finish();
        self.seed = self.seed.wrapping_add(1);
        self.trial.restart(self.seed);
        Some(outcome)
    }
}
