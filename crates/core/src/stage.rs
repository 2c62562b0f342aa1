//! A stage is a district or a crossing. Runs, replays and screens treat the two alike.

use std::sync::Arc;

use serde::Serialize;

use crate::chart::Chart;
use crate::command::Commands;
use crate::crossing::{Crossing, CrossingKind};
use crate::event::Event;
use crate::game::Game;
use crate::setup::{Purse, Setup, Tally};
use crate::snapshot::{Phase, Snapshot};
use crate::tuning::Tuning;

/// Where a stage is played. A replay holds its districts without their charts, as another `D`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StageKind<D = Arc<Chart>> {
    District(D),
    Crossing(CrossingKind),
}

/// The whole state of a stage in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Stage {
    District(Box<Game>),
    Crossing(Box<Crossing>),
}

impl Stage {
    pub fn new(kind: &StageKind, tuning: Arc<Tuning>, setup: Setup) -> Self {
        match kind {
            StageKind::District(chart) => {
                Self::District(Box::new(Game::new(chart.clone(), tuning, setup)))
            }
            StageKind::Crossing(kind) => {
                Self::Crossing(Box::new(Crossing::new(*kind, tuning, setup)))
            }
        }
    }

    pub fn tick(&mut self, commands: Commands) {
        match self {
            Self::District(game) => game.tick(commands),
            Self::Crossing(crossing) => crossing.tick(commands),
        }
    }

    pub fn show(&self, snapshot: &mut Snapshot) {
        match self {
            Self::District(game) => game.show(snapshot),
            Self::Crossing(crossing) => crossing.show(snapshot),
        }
    }

    /// What happened in the latest tick.
    pub fn events(&self) -> &[Event] {
        match self {
            Self::District(game) => game.events(),
            Self::Crossing(crossing) => &crossing.events,
        }
    }

    /// Ticks since the stage opened.
    pub fn now(&self) -> u32 {
        match self {
            Self::District(game) => game.now(),
            Self::Crossing(crossing) => crossing.now,
        }
    }

    pub fn phase(&self) -> Phase {
        match self {
            Self::District(game) => game.phase(),
            Self::Crossing(crossing) => crossing.phase,
        }
    }

    pub fn purse(&self) -> Purse {
        match self {
            Self::District(game) => game.purse(),
            Self::Crossing(crossing) => crossing.purse,
        }
    }

    pub fn tally(&self) -> Tally {
        match self {
            Self::District(game) => game.tally(),
            Self::Crossing(crossing) => crossing.tally,
        }
    }

    /// Goes back to an earlier clone of this stage.
    pub(crate) fn restore(&mut self, earlier: &Self) {
        match (self, earlier) {
            (Self::District(game), Self::District(earlier)) => game.restore(earlier),
            (stage, _) => *stage = earlier.clone(),
        }
    }
}
