//! Lure Grandmother Pike into ramming the bell posts. She is a hunter, in `hunters/old_pike.rs`.

use serde::Serialize;

use super::objective::{LampAdvice, Objective};
use crate::hunters::{Hunter, HunterKind, HunterState, post_lane};
use crate::maze::Cell;
use crate::skiff::Skiff;
use crate::world::World;

/// What there is to know of her, besides which posts have rung.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct GrandmotherPike {
    /// She has taken the bait, and there is no use in offering more.
    is_up: bool,
}

impl GrandmotherPike {
    pub fn new(_: &mut World) -> Self {
        Self::default()
    }
}

impl Objective for GrandmotherPike {
    fn update(&mut self, _: &mut [Skiff], hunters: &mut [Hunter], _: &mut World) {
        let is_coming =
            |state| matches!(state, HunterState::Surfacing { .. } | HunterState::Charging);
        self.is_up =
            hunters.iter().any(|it| it.kind == HunterKind::OldPike && is_coming(it.state()));
    }

    fn is_target(&self, cell: Cell, _: &Skiff, world: &World) -> bool {
        let is_bait = world.canals.tile(cell).is_lantern() && post_lane(cell, world).is_some();
        if self.is_up { !is_bait && world.is_dark_lantern(cell) } else { is_bait }
    }

    fn lamp_advice(&self, skiff: &Skiff, world: &World) -> LampAdvice {
        match post_lane(skiff.mover.cell, world) {
            Some(_) if !self.is_up => LampAdvice::Uncover,
            _ if world.is_lit_at(skiff.mover.cell, world.now) => LampAdvice::Cover,
            _ => LampAdvice::AsYouLike,
        }
    }
}
