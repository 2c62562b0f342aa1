//! Where a hunter means to go, for practice.

use super::Hunter;
use super::eel::wake_at;
use crate::game::skiff::Skiff;
use crate::game::waters::Waters;
use crate::maze::Cell;
use crate::snapshot::HunterState;

const LONGEST_PATH: usize = 14;

impl Hunter {
    /// Lists the cells ahead up to the first choice that the rng will make. Changes no state.
    pub fn foresee(&self, path: &mut Vec<Cell>, skiffs: &[Skiff], waters: &mut Waters) {
        path.clear();
        let is_lunging = matches!(self.state, HunterState::Coiling { .. } | HunterState::Charging);
        if !(self.swimmer.is_moving() || is_lunging) || self.helm.is_some() {
            return;
        }
        let mut ghost = self.swimmer;
        if ghost.offset >= 0 {
            ghost.cell = waters.chart.neighbour(ghost.cell, ghost.heading);
        }
        while path.len() < LONGEST_PATH {
            path.push(ghost.cell);
            let (cell, ways) = (ghost.cell, ghost.onward(&waters.chart));
            let way = match (self.state, self.last_sighting) {
                _ if is_lunging => Some(ghost.heading).filter(|&way| ways.contains(way)),
                (HunterState::Diving, _) => waters.chart.homeward(cell),
                (HunterState::Trailing, _) => wake_at(cell, skiffs, waters),
                (_, Some(sighting)) if sighting.cell == cell => None,
                (_, Some(sighting)) => {
                    waters.routes.towards(sighting.cell, cell, ways, &waters.chart)
                }
                _ => ways.first().filter(|_| ways.len() == 1),
            };
            let Some(way) = way else { return };
            (ghost.heading, ghost.cell) = (way, waters.chart.neighbour(cell, way));
        }
    }
}
