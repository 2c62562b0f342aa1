//! A swan goes for whatever is nearest on lit water, skiff or hunter. `game/collisions.rs` has what it
//! does to a hunter that it catches.

use serde::Serialize;

use super::behaviour::Behaviour;
use super::body::Body;
use super::mood::Quarry;
use crate::maze::Cell;
use crate::skiff::Skiff;
use crate::tuning::Tuning;
use crate::world::World;

/// A swan's state: it remembers nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Swan;

impl Behaviour for Swan {
    fn usual_speed(&self, tuning: &Tuning) -> u32 {
        tuning.swan_speed
    }

    fn strikes_others(&self) -> bool {
        true
    }

    fn has_own_senses(&self) -> bool {
        true
    }

    fn notice(
        &self,
        body: &Body,
        skiffs: &[Skiff],
        lit_hunters: &[Cell],
        world: &mut World,
    ) -> Option<Quarry> {
        let range = world.tuning.alert_range;
        let mut steps_to =
            |cell| world.steps(body.mover.cell, cell).filter(|&steps| steps <= range);
        let (steps, prey) =
            lit_hunters.iter().filter_map(|&cell| Some((steps_to(cell)?, cell))).min()?;
        let mut seen = skiffs.iter().filter(|skiff| skiff.is_seen());
        let is_skiff_nearer =
            seen.any(|skiff| steps_to(skiff.mover.cell).is_some_and(|it| it < steps));
        (!is_skiff_nearer).then_some(Quarry::decoy(prey))
    }
}
