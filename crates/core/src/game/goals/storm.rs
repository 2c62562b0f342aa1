//! Carry flame from the braziers to the lighthouse. The flame shows you on dark water, and lightning shows everything.

use serde::Serialize;

use super::objective::{LampAdvice, Objective};
use super::phases::{self, is_beside};
use crate::event::Event;
use crate::game::lightning;
use crate::game::works::add_beam;
use crate::goal::PHASES;
use crate::hunters::Hunter;
use crate::limits::MAX_PLAYERS;
use crate::maze::Cell;
use crate::maze::Tile;
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, Pose, Snapshot};
use crate::world::World;

/// The flames that are being carried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Storm {
    lighthouse: Cell,
    /// For each skiff, the brazier that its flame is from.
    flames: [Option<Cell>; MAX_PLAYERS],
}

impl Storm {
    pub fn new(world: &mut World) -> Self {
        lightning::brew(lightning_gap(world), world);
        Self { lighthouse: phases::centre(Tile::GreatLight, world), flames: [None; _] }
    }

    fn brazier_beside(&self, cell: Cell, world: &World) -> Option<Cell> {
        world
            .live_marks()
            .find(|&brazier| is_beside(brazier, cell) && !self.flames.contains(&Some(brazier)))
    }
}

fn lightning_gap(world: &World) -> u32 {
    phases::hastened(world.tuning.lightning_gap, world)
}

impl Objective for Storm {
    fn update(&mut self, skiffs: &mut [Skiff], _: &mut [Hunter], world: &mut World) {
        lightning::update(lightning_gap(world), world);
        for (number, skiff) in skiffs.iter_mut().enumerate() {
            let cell = skiff.mover.cell;
            if let Some(brazier) = self.flames[number].take_if(|_| is_beside(cell, self.lighthouse))
            {
                world.finish_mark(brazier);
            } else if let Some(brazier) = self
                .brazier_beside(cell, world)
                .filter(|_| !skiff.has_flame && !skiff.shade.is_down)
            {
                self.flames[number] = Some(brazier);
                world.events.push(Event::FlameTaken { cell: brazier });
            }
            skiff.has_flame = self.flames[number].is_some();
        }
    }

    fn after_phase(&mut self, world: &mut World) {
        add_beam(self.lighthouse, world);
        if world.phases_done == PHASES {
            world.sky_mut().glare = 0..0;
        }
    }

    fn after_capsize(&mut self, _: &mut World) {
        self.flames = [None; _];
    }

    fn show(&self, skiffs: &[Skiff], world: &World, snapshot: &mut Snapshot) {
        snapshot.add_entities([lightning::entity(world)]);
        snapshot.add_entities(skiffs.iter().map(|it| {
            if it.has_flame {
                EntityView::of(&it.mover, Pose::Flame)
            } else {
                EntityView::default()
            }
        }));
    }

    fn is_target(&self, cell: Cell, skiff: &Skiff, world: &World) -> bool {
        if skiff.has_flame {
            is_beside(cell, self.lighthouse)
        } else {
            self.brazier_beside(cell, world).is_some()
        }
    }

    fn lamp_advice(&self, skiff: &Skiff, world: &World) -> LampAdvice {
        let is_at_brazier = !skiff.has_flame && self.is_target(skiff.mover.cell, skiff, world);
        if is_at_brazier { LampAdvice::Uncover } else { LampAdvice::AsYouLike }
    }
}
