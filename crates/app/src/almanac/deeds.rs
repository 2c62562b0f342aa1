//! What is known of one stage, for judging feats.

use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::event::Event;
use skiffwick_core::flotsam::FlotsamKind;
use skiffwick_core::game::Game;
use skiffwick_core::goal::Goal;
use skiffwick_core::setup::Setup;
use skiffwick_core::stage::Stage;

use crate::saves::DistrictRecord;

/// Counts of the events that a stage's own tally leaves out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deeds {
    pub longest_chain: u8,
    pub best_flotsam: FlotsamKind,
    pub times_shaded: u32,
    pub candles: u32,
    pub swan_strikes: u32,
    pub moths_scattered: u32,
    /// Ducklings lost, vigils broken, and wakings of Old Whiskers.
    pub slips: u32,
}

impl Deeds {
    pub fn note(&mut self, events: &[Event]) {
        for &event in events {
            match event {
                Event::HunterShooed { chain, .. } => {
                    self.longest_chain = self.longest_chain.max(chain)
                }
                Event::FlotsamCaught { kind, .. } => {
                    self.best_flotsam = self.best_flotsam.max(kind)
                }
                Event::Shaded { .. } => self.times_shaded += 1,
                Event::CandleSet { .. } => self.candles += 1,
                Event::SwanStruck { .. } => self.swan_strikes += 1,
                Event::MothScattered { .. } => self.moths_scattered += 1,
                Event::DucklingLost { .. } | Event::VigilBroken | Event::SleeperWoke => {
                    self.slips += 1
                }
                _ => {}
            }
        }
    }
}

/// One stage of the player's own, as far as it has got.
pub struct Visit<'a> {
    pub stage: &'a Stage,
    pub setup: &'a Setup,
    pub district: Option<DistrictId>,
    pub stamps: Option<DistrictRecord>,
    /// Of a long night, from 1. Otherwise 0.
    pub night: usize,
    pub deeds: Deeds,
}

impl Visit<'_> {
    /// The game, if it is a district that has been won.
    pub fn won(&self) -> Option<&Game> {
        match self.stage {
            Stage::District(game) if game.finish_bonus().is_some() => Some(game),
            _ => None,
        }
    }

    pub fn is_flawless(&self, goal: Goal) -> bool {
        self.won().is_some_and(|game| game.chart().goal() == goal) && self.deeds.slips == 0
    }
}
