//! A moth harms nobody. It flies to the nearest lit lantern, settles, and puts it out.

use serde::Serialize;

use super::behaviour::Behaviour;
use super::body::Body;
use super::state::HunterState;
use crate::event::Event;
use crate::goal::Goal;
use crate::maze::{Direction, Directions};
use crate::skiff::Skiff;
use crate::tuning::Tuning;
use crate::world::World;

/// A moth's state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Moth {
    /// When it settled on a lantern, and when that goes out.
    meal: Option<(u32, u32)>,
    eaten: u32,
}

impl Behaviour for Moth {
    fn usual_speed(&self, tuning: &Tuning) -> u32 {
        tuning.moth_speed
    }

    fn notices_light(&self) -> bool {
        false
    }

    fn state(&self) -> HunterState {
        self.meal
            .map_or(HunterState::Fluttering, |(since, until)| HunterState::Feeding { since, until })
    }

    fn update(&mut self, body: &mut Body, _: &[Skiff], world: &mut World) {
        if self.meal.take_if(|meal| world.now >= meal.1).is_some() {
            let cell = body.mover.cell;
            if world.snuff(cell) {
                self.eaten += 1;
                world.events.push(Event::MothFed { cell });
            }
            if let Some(way) = self.choose_way(body, world.canals.exits(cell), world) {
                body.turn(way, world);
            }
            body.cruise(world);
        }
        // Where every lantern must be lit, a moth that never tired could keep the gate shut for ever.
        let can_be_full = world.geography.goal() == Goal::LightEveryLantern;
        body.is_done =
            world.is_gate_open() || (can_be_full && self.eaten >= world.tuning.moth_appetite);
    }

    fn steer(&mut self, body: &mut Body, _: &[Skiff], world: &mut World) -> bool {
        if world.is_lit_at(body.mover.cell, world.now) {
            self.meal = Some((world.now, world.now + world.tuning.moth_meal));
            body.mover.stop_at_centre();
        }
        self.meal.is_some()
    }

    fn choose_way(&self, body: &Body, ways: Directions, world: &mut World) -> Option<Direction> {
        let World { routes, canals, lights, .. } = world;
        let mut nearest_first = routes.explore(body.mover.cell, ways, canals).skip(1);
        nearest_first
            .find(|it| canals.tile(it.cell).is_lantern() && lights.spent.contains(it.cell))?
            .first_step
    }

    fn interrupt(&mut self) {
        self.meal = None;
    }
}
