//! Grandmother Pike lurks unseen. When a skiff is seen she surfaces on its straight and charges to the
//! end, and rings any bell post that stands there.

use serde::Serialize;

use super::behaviour::{Behaviour, Course};
use super::body::Body;
use super::state::HunterState;
use super::timed::Timed;
use crate::event::Event;
use crate::maze::{Cell, Direction};
use crate::movement::GridMover;
use crate::skiff::Skiff;
use crate::tuning::Tuning;
use crate::world::World;

/// She surfaces between this many cells from the skiff and [`LONGEST_RUN_UP`].
const SHORTEST_RUN_UP: usize = 2;
const LONGEST_RUN_UP: usize = 7;
/// A straight through culverts has no end.
const LONGEST_LANE: usize = 40;
/// Each phase takes this percentage off her warning.
const HASTE: u32 = 15;

/// Her state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct OldPike(Timed<Step>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
enum Step {
    #[default]
    Lurking,
    Surfacing,
    Charging,
    Sinking,
}

impl Behaviour for OldPike {
    fn usual_speed(&self, _: &Tuning) -> u32 {
        0
    }

    fn needs_burrow(&self) -> bool {
        false
    }

    fn notices_light(&self) -> bool {
        false
    }

    fn state(&self) -> HunterState {
        let Timed { step, since, until } = self.0;
        match step {
            Step::Lurking => HunterState::Home,
            Step::Surfacing => HunterState::Surfacing { since, until },
            Step::Charging => HunterState::Charging,
            Step::Sinking => HunterState::Leaving { since, until },
        }
    }

    fn update(&mut self, body: &mut Body, skiffs: &[Skiff], world: &mut World) {
        let (now, tuning) = (world.now, &*world.tuning);
        match self.0.step {
            _ if now < self.0.until => {}
            Step::Lurking => {
                let mut seen = skiffs.iter().filter(|skiff| skiff.is_seen());
                let Some(mover) = seen.find_map(|skiff| ambush(skiff.mover.cell, world)) else {
                    return;
                };
                body.mover = mover;
                let warning = tuning.rouse_warning
                    + tuning.old_pike_warning * (100 - HASTE * u32::from(world.phases_done)) / 100;
                self.0.begin(Step::Surfacing, now, warning);
                world.events.push(Event::PikeCoiled);
            }
            Step::Surfacing if world.canals.exits(body.mover.cell).contains(body.mover.heading) => {
                self.0.begin(Step::Charging, now, 2 * tuning.pike_stamina);
                body.swim(tuning.old_pike_charge, world);
                world.events.push(Event::PikeCharged);
            }
            Step::Surfacing | Step::Charging => self.sink(body, world),
            Step::Sinking => self.0.begin(Step::Lurking, now, tuning.old_pike_rest),
        }
    }

    fn steer(&mut self, body: &mut Body, skiffs: &[Skiff], world: &mut World) -> bool {
        if matches!(self.course(&body.mover, skiffs, world), Course::Ends) {
            body.mover.stop_at_centre();
            world.events.push(Event::QuayRammed { at: body.mover.position() });
            let struck = world.canals.neighbour(body.mover.cell, body.mover.heading);
            if world.is_live_mark(struck) {
                world.finish_mark(struck);
            }
            self.sink(body, world);
        }
        true
    }

    fn course(&self, mover: &GridMover, _: &[Skiff], world: &World) -> Course {
        let is_coming = matches!(self.0.step, Step::Surfacing | Step::Charging);
        match is_coming && world.canals.exits(mover.cell).contains(mover.heading) {
            true => Course::Fixed(mover.heading),
            false => Course::Ends,
        }
    }

    /// She is too old to mind a hand bell.
    fn hear_bell(&mut self, _: &World) -> bool {
        true
    }

    fn interrupt(&mut self) {
        *self = Self::default();
    }
}

impl OldPike {
    fn sink(&mut self, body: &mut Body, world: &World) {
        body.hold_still();
        self.0.begin(Step::Sinking, world.now, world.tuning.old_pike_rest);
    }
}

/// The cells from which she could charge through `cell` this way, nearest first.
fn run_up(cell: Cell, way: Direction, world: &World) -> impl Iterator<Item = Cell> {
    world.canals.straight(cell, way.opposite()).take(LONGEST_RUN_UP).skip(SHORTEST_RUN_UP - 1)
}

/// The way in which she would charge through this cell into a post that is still to ring.
pub fn post_lane(cell: Cell, world: &World) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| {
        let end = world.canals.straight(cell, way).take(LONGEST_LANE).last().unwrap_or(cell);
        world.is_live_mark(world.canals.neighbour(end, way))
            && run_up(cell, way, world).next().is_some()
    })
}

/// Where she surfaces. With no post in line, she takes the longest run-up that there is.
fn ambush(prey: Cell, world: &World) -> Option<GridMover> {
    let longest = || Direction::ALL.into_iter().max_by_key(|&way| run_up(prey, way, world).count());
    let way = post_lane(prey, world).or_else(longest)?;
    Some(GridMover::at_rest(run_up(prey, way, world).last()?, way))
}
