//! A string of lanterns that catches from its fuse. The flame draws hunters, and lingers at the far end.

use std::sync::Arc;

use serde::Serialize;

use crate::event::Event;
use crate::game::pickups;
use crate::maze::{Cell, Reached, lantern_string};
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, Pose};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Flame {
    /// Which skiff lit it, and earns its lanterns.
    skiff: usize,
    /// How many cells of the string it has passed.
    passed: usize,
    cell: Cell,
    /// The last water that it was over.
    decoy: Cell,
    /// When it moves on or, at the end, goes out.
    until: u32,
}

/// One fuse, and what hangs from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LanternString {
    pub fuse: Cell,
    #[serde(skip)]
    cells: Arc<[Reached]>,
    flame: Option<Flame>,
}

impl LanternString {
    pub fn new(fuse: Cell, world: &mut World) -> Self {
        let cells =
            lantern_string(world.geography.maze(), [fuse], world.routes.flood(&world.canals))
                .into();
        Self { fuse, cells, flame: None }
    }

    /// A string that has been snuffed can be lit again, since a skiff may have no other way to it.
    pub fn is_ready(&self, world: &World) -> bool {
        self.flame.is_none() && self.cells.iter().any(|it| world.is_dark_lantern(it.cell))
    }

    pub fn update(&mut self, skiffs: &mut [Skiff], world: &mut World) {
        let cell = self.fuse;
        let lighter =
            skiffs.iter().position(|skiff| skiff.mover.cell == cell && !skiff.shade.is_down);
        if let Some(skiff) = lighter.filter(|_| self.is_ready(world)) {
            self.flame = Some(Flame { skiff, passed: 0, cell, decoy: cell, until: world.now });
            world.events.push(Event::FuseLit { cell });
        }
        let Some(flame) = self.flame.as_mut().filter(|flame| world.now >= flame.until) else {
            return;
        };
        // Where the string forks, all its branches burn at once.
        let Some(front) = self.cells[flame.passed..].chunk_by(|a, b| a.steps == b.steps).next()
        else {
            world.events.push(Event::CandleOut { cell: flame.cell });
            return self.flame = None;
        };
        for &Reached { cell, .. } in front {
            flame.cell = cell;
            if world.canals.tile(cell).is_lantern() {
                flame.decoy = cell;
                pickups::light_lantern(cell, &mut skiffs[flame.skiff], world);
            }
        }
        flame.passed += front.len();
        let is_at_end = flame.passed == self.cells.len();
        flame.until =
            world.now + if is_at_end { world.tuning.candle_time } else { world.tuning.string_gap };
        world.events.push(Event::FlameRan);
    }

    pub fn decoy(&self) -> Option<Cell> {
        self.flame.map(|flame| flame.decoy).filter(|&cell| cell != self.fuse)
    }

    pub fn entities(&self, world: &World) -> [EntityView; 2] {
        let flame = self.flame.map(|flame| EntityView::at_rest(flame.cell.centre(), Pose::Flame));
        [
            EntityView::at_rest(self.fuse.centre(), Pose::Fuse { is_ready: self.is_ready(world) }),
            flame.unwrap_or_default(),
        ]
    }
}
