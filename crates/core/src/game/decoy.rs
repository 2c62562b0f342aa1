//! A light on the water that hunters go for instead of a skiff: a candle, sea fire or a fallen star.

use serde::Serialize;

use crate::maze::Cell;
use crate::snapshot::{EntityView, Pose};

/// Where one lies, and for how long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Decoy {
    pub cell: Cell,
    since: u32,
    until: u32,
}

impl Decoy {
    pub fn new(cell: Cell, now: u32, ticks: u32) -> Self {
        Self { cell, since: now, until: now + ticks }
    }

    /// Empties the slot if its decoy has just gone out, and returns where that was.
    pub fn expire(slot: &mut Option<Self>, now: u32) -> Option<Cell> {
        slot.take_if(|decoy| now >= decoy.until).map(|decoy| decoy.cell)
    }

    /// `pose` takes when it was lit, and when it goes out.
    pub fn entity(slot: Option<Self>, pose: fn(u32, u32) -> Pose) -> EntityView {
        slot.map_or_else(EntityView::default, |it| {
            EntityView::at_rest(it.cell.centre(), pose(it.since, it.until))
        })
    }
}
