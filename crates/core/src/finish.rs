//! The points for finishing a district.
//!
//! None of them can grow by waiting. Everything that can be farmed stops at par, and pays less for
//! each second than finishing a second sooner does.

use serde::Serialize;

use crate::geometry::TICKS_PER_SECOND;
use crate::world::World;

/// The bonus counts down in steps of this many points, so that it can be read.
const GATE_STEP: u32 = 10;

/// What a finish was worth, part by part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct FinishBonus {
    pub seconds_under_par: u32,
    pub time: u32,
    pub unseen: u32,
    pub boats: u32,
    /// `None` in a district with no gate.
    pub gate: Option<u32>,
}

impl FinishBonus {
    pub(crate) fn of(world: &World) -> Self {
        let (tuning, tally, par) = (&world.tuning, world.tally, world.par_ticks);
        let seconds_under_par =
            (par / TICKS_PER_SECOND).saturating_sub(tally.ticks / TICKS_PER_SECOND);
        // Against par and not against the time taken, which hiding in a corner would pad.
        let unseen =
            u64::from(par.saturating_sub(tally.ticks_seen)) * u64::from(tuning.unseen_points);
        Self {
            seconds_under_par,
            time: seconds_under_par.saturating_mul(tuning.time_points),
            unseen: (unseen / u64::from(par.max(1))) as u32,
            boats: u32::from(world.purse.boats.unwrap_or(0)) * tuning.boat_points,
            gate: gate_bonus(world),
        }
    }

    pub fn total(self) -> u32 {
        [self.time, self.unseen, self.boats, self.gate.unwrap_or(0)]
            .into_iter()
            .fold(0, u32::saturating_add)
    }
}

/// What reaching the gate would pay now. `None` before the run for it.
pub(crate) fn gate_bonus(world: &World) -> Option<u32> {
    let elapsed = world.tally.ticks - world.gate_run_since?;
    Some(world.tuning.gate_points.saturating_sub(elapsed / GATE_STEP * GATE_STEP))
}
