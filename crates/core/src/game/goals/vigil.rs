//! Keep the light above a mark, while moths put it out, until the watch clock has run.

use serde::Serialize;

use super::objective::Objective;
use crate::event::Event;
use crate::geometry::TICKS_PER_SECOND;
use crate::hunters::Hunter;
use crate::maze::Cell;
use crate::maze::Tile;
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, GoalStatus, Pose, Snapshot};
use crate::world::World;

/// The watch clock, which runs only while enough is lit, and never runs back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Vigil {
    ticks_kept: u32,
    is_running: bool,
}

impl Vigil {
    pub fn new(_: &mut World) -> Self {
        Self::default()
    }
}

impl Objective for Vigil {
    fn update(&mut self, _: &mut [Skiff], _: &mut [Hunter], world: &mut World) {
        let all = world.geography.lantern_count();
        let is_above = (all - world.lights.dark_count()) * 100 >= all * world.tuning.vigil_mark;
        if std::mem::replace(&mut self.is_running, is_above) != is_above {
            world.events.push(if is_above { Event::VigilKept } else { Event::VigilBroken });
        }
        self.ticks_kept += u32::from(is_above);
    }

    fn is_done(&self, world: &World) -> bool {
        self.ticks_kept >= world.tuning.vigil_time
    }

    fn status(&self, world: &World) -> Option<GoalStatus> {
        let [done, total] =
            [self.ticks_kept, world.tuning.vigil_time].map(|ticks| ticks / TICKS_PER_SECOND);
        Some(GoalStatus { done, total, phase: 0 })
    }

    fn show(&self, _: &[Skiff], world: &World, snapshot: &mut Snapshot) {
        let pose =
            Pose::WatchClock { mark: world.tuning.vigil_mark as u8, is_running: self.is_running };
        snapshot.add_entities(
            world
                .geography
                .find(Tile::WatchClock)
                .take(1)
                .map(|cell| EntityView::at_rest(cell.centre(), pose)),
        );
    }

    fn is_target(&self, cell: Cell, _: &Skiff, world: &World) -> bool {
        world.is_dark_lantern(cell)
    }
}
