//! A candle set adrift, which hunters go for instead of a skiff.

use serde::Serialize;

use super::decoy::Decoy;
use crate::event::Event;
use crate::limits::MAX_PLAYERS;
use crate::maze::Cell;
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, Pose};
use crate::world::World;

/// Each player's burning candle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Candles([Option<Decoy>; MAX_PLAYERS]);

impl Candles {
    /// A second press while one still burns is ignored, so that panic wastes none.
    pub fn set_adrift(&mut self, skiff: &mut Skiff, world: &mut World) {
        match skiff.candles.checked_sub(1) {
            _ if self.0[usize::from(skiff.player)].is_some() => {}
            None => world.events.push(Event::NoBell),
            Some(left) => {
                skiff.candles = left;
                self.light(skiff, world);
            }
        }
    }

    /// Sets one adrift that is not from the skiff's store, unless one still burns. Returns whether it did.
    pub fn light(&mut self, skiff: &Skiff, world: &mut World) -> bool {
        let (slot, cell) = (&mut self.0[usize::from(skiff.player)], skiff.mover.cell);
        let is_free = slot.is_none();
        if is_free {
            *slot = Some(Decoy::new(cell, world.now, skiff.tuning.candle_time));
            world.events.push(Event::CandleSet { cell });
        }
        is_free
    }

    pub fn burn(&mut self, world: &mut World) {
        for slot in &mut self.0 {
            let burnt_out = Decoy::expire(slot, world.now);
            world.events.extend(burnt_out.map(|cell| Event::CandleOut { cell }));
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.0.iter().flatten().map(|candle| candle.cell)
    }

    pub fn entity(&self, player: u8) -> EntityView {
        Decoy::entity(self.0[usize::from(player)], |since, until| Pose::Candle { since, until })
    }
}
