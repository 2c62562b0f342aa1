//! Light three vaults without waking Old Whiskers. Each lantern stirs him, and the dark settles him.

use serde::Serialize;

use super::objective::{LampAdvice, Objective};
use super::phases;
use super::yards::Yards;
use crate::event::Event;
use crate::game::sight;
use crate::hunters::Hunter;
use crate::maze::Cell;
use crate::maze::Tile;
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, Pose, Snapshot};
use crate::world::World;

/// The unrest at which he wakes, and at which he stirs as a warning.
const WAKING: u32 = 100_000;
const STIRRING: u32 = WAKING * 3 / 4;
/// He begins to settle when no lantern has been lit for longer than it takes to row a cell.
const QUIET_TICKS: u32 = 20;

/// How soundly he sleeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct OldWhiskers {
    basin: Cell,
    unrest: u32,
    /// From when he stirs until he has settled most of the way.
    is_restless: bool,
    lanterns_noticed: u32,
    quiet_from: u32,
    #[serde(skip)]
    yards: Yards,
}

impl OldWhiskers {
    pub fn new(world: &mut World) -> Self {
        // His bellow shows a skiff as lightning does.
        world.sky_mut();
        Self {
            basin: phases::centre(Tile::Sleeper, world),
            unrest: 0,
            is_restless: false,
            lanterns_noticed: 0,
            quiet_from: 0,
            yards: Yards::new(world),
        }
    }
}

fn is_awake(world: &World) -> bool {
    world.sky.as_ref().is_some_and(|sky| sky.glare.contains(&world.tally.ticks))
}

impl Objective for OldWhiskers {
    fn update(&mut self, skiffs: &mut [Skiff], hunters: &mut [Hunter], world: &mut World) {
        self.yards.finish_lit_yards(world);
        let clock = world.tally.ticks;
        let lit = world.tally.lanterns
            - std::mem::replace(&mut self.lanterns_noticed, world.tally.lanterns);
        if lit > 0 && !is_awake(world) {
            self.unrest +=
                lit * WAKING.div_ceil(phases::hastened(world.tuning.sleeper_lanterns, world));
            self.quiet_from = clock + QUIET_TICKS;
        } else if clock >= self.quiet_from {
            self.unrest = self.unrest.saturating_sub(WAKING / world.tuning.sleeper_settling);
        }
        if self.unrest >= WAKING {
            (self.unrest, self.is_restless) = (0, false);
            world.sky_mut().glare = clock..clock + world.tuning.sleeper_bellow;
            world.events.push(Event::SleeperWoke);
            world.count_rousing();
            sight::wake_all(hunters, skiffs[0].mover.cell, world);
        } else if self.unrest >= STIRRING && !self.is_restless {
            self.is_restless = true;
            world.events.push(Event::SleeperStirred);
        }
        self.is_restless &= self.unrest > WAKING - STIRRING;
    }

    fn after_capsize(&mut self, world: &mut World) {
        (self.unrest, world.sky_mut().glare) = (0, 0..0);
    }

    fn show(&self, _: &[Skiff], world: &World, snapshot: &mut Snapshot) {
        // In even percentages, which keeps a replay small.
        let pose = Pose::Sleeper {
            unrest: (self.unrest * 50 / WAKING * 2) as u8,
            is_awake: is_awake(world),
        };
        snapshot.add_entities([EntityView::at_rest(self.basin.centre(), pose)]);
    }

    fn is_target(&self, cell: Cell, _: &Skiff, world: &World) -> bool {
        self.yards.needs(cell, world)
    }

    fn lamp_advice(&self, _: &Skiff, _: &World) -> LampAdvice {
        if self.is_restless { LampAdvice::Cover } else { LampAdvice::AsYouLike }
    }
}
