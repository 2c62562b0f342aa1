//! A candle set adrift, which hunters go for instead of a skiff.

use serde::Serialize;

use crate::event::Event;
use crate::limits::MAX_PLAYERS;
use crate::maze::Cell;
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, Pose};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Candle {
    cell: Cell,
    since: u32,
    until: u32,
}

/// Each player's burning candle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Candles([Option<Candle>; MAX_PLAYERS]);

impl Candles {
    /// A second press while one still burns is ignored, so that panic wastes none.
    pub fn set_adrift(&mut self, skiff: &mut Skiff, world: &mut World) {
        let slot = &mut self.0[usize::from(skiff.player)];
        match (*slot, skiff.candles.checked_sub(1)) {
            (Some(_), _) => {}
            (None, None) => world.events.push(Event::NoBell),
            (None, Some(left)) => {
                let (cell, since) = (skiff.mover.cell, world.now);
                (*slot, skiff.candles) =
                    (Some(Candle { cell, since, until: since + skiff.tuning.candle_time }), left);
                world.events.push(Event::CandleSet { cell });
            }
        }
    }

    pub fn burn(&mut self, world: &mut World) {
        for slot in &mut self.0 {
            let burnt_out = slot.take_if(|candle| world.now >= candle.until);
            world.events.extend(burnt_out.map(|Candle { cell, .. }| Event::CandleOut { cell }));
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.0.iter().flatten().map(|candle| candle.cell)
    }

    pub fn entity(&self, player: u8) -> EntityView {
        self.0[usize::from(player)].map_or_else(
            EntityView::default,
            |Candle { cell, since, until }| EntityView {
                at: cell.centre(),
                pose: Pose::Candle { since, until },
                ..EntityView::default()
            },
        )
    }
}
