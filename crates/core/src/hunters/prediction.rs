//! Where a hunter means to go, which practice shows.

use super::behaviour::Course;
use super::hunter::Hunter;
use super::state::HunterState;
use crate::maze::Cell;
use crate::skiff::Skiff;
use crate::world::World;

const LONGEST_PATH: usize = 14;

impl Hunter {
    /// Lists the cells ahead, up to the first choice that chance will make. Changes no state.
    pub fn predict_path(&self, path: &mut Vec<Cell>, skiffs: &[Skiff], world: &mut World) {
        path.clear();
        let behaviour = self.mind.behaviour();
        let mut ghost = self.body.mover;
        let is_idle =
            !ghost.is_moving() && matches!(behaviour.course(&ghost, skiffs, world), Course::Usual);
        if is_idle || self.player().is_some() {
            return;
        }
        if ghost.offset >= 0 {
            ghost.cell = world.canals.neighbour(ghost.cell, ghost.heading);
        }
        while path.len() < LONGEST_PATH {
            path.push(ghost.cell);
            let (cell, ways) = (ghost.cell, ghost.onward(&world.canals));
            let way = match (behaviour.course(&ghost, skiffs, world), self.body.attention.target())
            {
                _ if self.state() == HunterState::Diving => world.canals.homeward(cell),
                (Course::Fixed(way), _) => Some(way),
                (Course::Ends, _) => None,
                (Course::Usual, Some(target)) if target == cell => None,
                (Course::Usual, Some(target)) => {
                    world.routes.towards(target, cell, ways, &world.canals)
                }
                (Course::Usual, None) => ways.first().filter(|_| ways.len() == 1),
            };
            let Some(way) = way else { return };
            (ghost.heading, ghost.cell) = (way, world.canals.neighbour(cell, way));
        }
    }
}
