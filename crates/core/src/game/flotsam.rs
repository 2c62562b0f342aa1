//! Flotsam, which bobs up in lit water to tempt a skiff back into the light.

use serde::Serialize;

use crate::event::Event;
use crate::maze::Cell;
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, FlotsamKind, Pose};
use crate::world::World;

/// Any nearer and it would be a gift rather than a temptation.
const NEAREST_STEPS: u32 = 5;

/// The one piece of flotsam that a district has at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Flotsam {
    Sunken { until: u32 },
    Afloat { cell: Cell, since: u32, until: u32 },
}

impl Flotsam {
    pub fn due_later(world: &mut World) -> Self {
        let gap = world.tuning.flotsam_gap;
        Self::Sunken { until: world.now + gap * 3 / 4 + world.rng.below(gap / 2) }
    }

    #[inline]
    pub fn update(&mut self, skiffs: &[Skiff], world: &mut World) {
        // It tempts only while there is time to lose, so that nobody stays to farm it.
        let is_on_offer = world.is_before_par() && !world.is_gate_open();
        match *self {
            Self::Sunken { .. } if !is_on_offer => {}
            Self::Afloat { cell, .. } if !is_on_offer => {
                world.events.push(Event::FlotsamSank { cell });
                *self = Self::due_later(world);
            }
            Self::Sunken { until } if world.now >= until => {
                *self = Self::surface(skiffs[0].mover.cell, world)
            }
            Self::Afloat { cell, .. } if skiffs.iter().any(|skiff| skiff.mover.cell == cell) => {
                let kind = world.purse.next_flotsam;
                let points = world.tuning.flotsam_points * (kind as u32 + 1);
                world.events.push(Event::FlotsamCaught { kind, cell, points });
                world.earn(points);
                world.tally.flotsam += 1;
                world.purse.next_flotsam = kind.next();
                *self = Self::due_later(world);
            }
            Self::Afloat { cell, until, .. } if world.now >= until => {
                world.events.push(Event::FlotsamSank { cell });
                world.purse.next_flotsam = FlotsamKind::Cork;
                *self = Self::due_later(world);
            }
            _ => {}
        }
    }

    /// Chooses evenly among the lit lanterns that the skiff could reach in time.
    fn surface(skiff: Cell, world: &mut World) -> Self {
        let chosen =
            world.pick_lantern(skiff, NEAREST_STEPS..=world.tuning.flotsam_range, |is_lit| is_lit);
        let Some(cell) = chosen else { return Self::due_later(world) };
        world.events.push(Event::FlotsamSurfaced { cell });
        Self::Afloat { cell, since: world.now, until: world.now + world.tuning.flotsam_time }
    }

    pub fn entity(&self, world: &World) -> EntityView {
        let Self::Afloat { cell, since, until } = *self else { return EntityView::default() };
        let pose = Pose::Flotsam { kind: world.purse.next_flotsam, since, until };
        EntityView { at: cell.centre(), pose, ..EntityView::default() }
    }
}
