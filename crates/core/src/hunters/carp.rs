//! The carp has no trick: it wanders until it is roused. Each has a pace of its own.

use serde::Serialize;

use super::behaviour::Behaviour;
use crate::rng::Rng;
use crate::tuning::Tuning;

/// A carp's state: it remembers nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Carp;

impl Behaviour for Carp {
    fn usual_speed(&self, tuning: &Tuning) -> u32 {
        tuning.carp_slowest
    }

    fn roll_speed(&self, tuning: &Tuning, rng: &mut Rng) -> u32 {
        rng.between(tuning.carp_slowest as i32, tuning.carp_fastest as i32) as u32
    }
}
