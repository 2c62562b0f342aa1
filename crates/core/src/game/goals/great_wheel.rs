//! The great wheel turns the way into each yard. It creeps round by itself, and races while a skiff is seen.

use serde::Serialize;

use super::objective::Objective;
use super::phases;
use super::yards::Yards;
use crate::event::Event;
use crate::goal::PHASES;
use crate::hunters::Hunter;
use crate::maze::Cell;
use crate::maze::{Direction, Tile, on_wheel};
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, Pose, Snapshot};
use crate::world::World;

/// The ring of deck, in cells from the hub. The ring inside it is always open.
const RIM: i32 = 2;
/// The gauge is shown in steps of this many percent, which keeps a replay small.
const GAUGE_STEP: u32 = 4;

/// How the wheel stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GreatWheel {
    hub: Cell,
    /// Any other doors follow it clockwise.
    first_door: Direction,
    wound: u32,
    #[serde(skip)]
    yards: Yards,
}

impl GreatWheel {
    pub fn new(world: &mut World) -> Self {
        let wheel = Self {
            hub: phases::centre(Tile::WheelHub, world),
            first_door: Direction::Right,
            wound: 0,
            yards: Yards::new(world),
        };
        wheel.set_doors(world);
        wheel
    }

    /// Three doors, then two, then one. At the end it stops with all four open.
    fn set_doors(&self, world: &mut World) {
        let count =
            if world.phases_done == PHASES { 4 } else { usize::from(PHASES - world.phases_done) };
        let doors =
            std::iter::successors(Some(self.first_door), |way| Some(way.clockwise())).take(count);
        let extent = world.canals.extent();
        let doors =
            doors.map(|way| extent.offset(self.hub, RIM * way.step().x, RIM * way.step().y));
        for cell in on_wheel(world.geography.maze(), self.hub, RIM).flatten() {
            world.set_closed(cell, doors.clone().all(|door| door != Some(cell)));
        }
    }
}

impl Objective for GreatWheel {
    fn update(&mut self, skiffs: &mut [Skiff], _: &mut [Hunter], world: &mut World) {
        self.yards.finish_lit_yards(world);
        self.wound += if skiffs.iter().any(Skiff::is_seen) { world.tuning.wheel_haste } else { 1 };
        if self.wound >= world.tuning.wheel_time {
            (self.wound, self.first_door) = (0, self.first_door.clockwise());
            world.events.push(Event::WheelTurned);
            self.set_doors(world);
        }
    }

    fn after_phase(&mut self, world: &mut World) {
        self.set_doors(world);
    }

    fn show(&self, _: &[Skiff], world: &World, snapshot: &mut Snapshot) {
        let gauge = (self.wound * 100 / world.tuning.wheel_time / GAUGE_STEP * GAUGE_STEP) as u8;
        snapshot.add_entities([EntityView {
            facing: self.first_door.angle(),
            ..EntityView::at_rest(self.hub.centre(), Pose::Wheel { gauge })
        }]);
    }

    fn is_target(&self, cell: Cell, _: &Skiff, world: &World) -> bool {
        self.yards.needs(cell, world)
    }
}
