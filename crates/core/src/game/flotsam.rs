//! Flotsam, which bobs up in lit water to tempt a skiff back into the light.

use super::skiff::Skiff;
use super::waters::Waters;
use crate::event::Event;
use crate::maze::{Cell, Tile};
use crate::snapshot::{EntityView, FlotsamKind, Pose};

/// Any nearer and it would be a gift rather than a temptation.
const NEAREST_STEPS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flotsam {
    Sunken { until: u32 },
    Afloat { cell: Cell, since: u32, until: u32 },
}

impl Flotsam {
    pub fn due_later(waters: &mut Waters) -> Self {
        let gap = waters.tuning.flotsam_gap;
        Self::Sunken { until: waters.now + gap * 3 / 4 + waters.rng.below(gap / 2) }
    }

    #[inline]
    pub fn drift(&mut self, skiffs: &[Skiff], waters: &mut Waters) {
        match *self {
            Self::Sunken { until } if waters.now >= until => {
                *self = Self::surface(skiffs[0].swimmer.cell, waters)
            }
            Self::Afloat { cell, .. } if skiffs.iter().any(|skiff| skiff.swimmer.cell == cell) => {
                let kind = waters.purse.next_flotsam;
                let points = waters.tuning.flotsam_points * (kind as u32 + 1);
                waters.events.push(Event::FlotsamCaught { kind, cell, points });
                waters.earn(points);
                waters.tally.flotsam += 1;
                waters.purse.next_flotsam = kind.next();
                *self = Self::due_later(waters);
            }
            Self::Afloat { cell, until, .. } if waters.now >= until => {
                waters.events.push(Event::FlotsamSank { cell });
                waters.purse.next_flotsam = FlotsamKind::Cork;
                *self = Self::due_later(waters);
            }
            _ => {}
        }
    }

    /// Chooses evenly among the lit lanterns that the skiff could reach in time.
    fn surface(skiff: Cell, waters: &mut Waters) -> Self {
        let Waters { chart, tuning, routes, spent, rng, .. } = waters;
        let (mut chosen, mut candidates) = (None, 0);
        let nearby = routes.explore(skiff, chart.exits(skiff), chart);
        for reached in nearby.take_while(|reached| reached.steps <= tuning.flotsam_range) {
            let cell = reached.cell;
            if reached.steps >= NEAREST_STEPS
                && spent.contains(cell)
                && chart.tile(cell) == Tile::Lantern
            {
                candidates += 1;
                if rng.below(candidates) == 0 {
                    chosen = Some(cell);
                }
            }
        }
        let Some(cell) = chosen else { return Self::due_later(waters) };
        waters.events.push(Event::FlotsamSurfaced { cell });
        Self::Afloat { cell, since: waters.now, until: waters.now + waters.tuning.flotsam_time }
    }

    pub fn entity(&self, waters: &Waters) -> EntityView {
        let Self::Afloat { cell, since, until } = *self else { return EntityView::default() };
        let pose = Pose::Flotsam { kind: waters.purse.next_flotsam, since, until };
        EntityView { at: cell.centre(), pose, ..EntityView::default() }
    }
}
