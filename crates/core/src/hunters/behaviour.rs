//! What one kind of hunter decides for itself.

use super::body::Body;
use super::mood::Quarry;
use super::state::HunterState;
use crate::maze::{Cell, Direction, Directions};
use crate::movement::GridMover;
use crate::rng::Rng;
use crate::skiff::Skiff;
use crate::tuning::Tuning;
use crate::world::World;

/// Where a hunter will go from a cell, as far as that is already decided.
pub enum Course {
    /// As any hunter would.
    Usual,
    Fixed(Direction),
    Ends,
}

/// The rules of one kind. A hunter that only wanders needs just [`Self::usual_speed`].
///
/// The implementing type is that kind's own state, and its `Default` is how it starts.
pub trait Behaviour {
    /// Its cruising speed, as a percentage of the skiff's.
    fn usual_speed(&self, tuning: &Tuning) -> u32;

    /// The cruising speed of one individual.
    fn roll_speed(&self, tuning: &Tuning, _rng: &mut Rng) -> u32 {
        self.usual_speed(tuning)
    }

    /// The most that any mood speeds it up to.
    fn top_speed(&self, _tuning: &Tuning) -> u32 {
        u32::MAX
    }

    /// One that needs none appears without a warning, and so must give its own.
    fn needs_burrow(&self) -> bool {
        true
    }

    /// Whether light and candles change its mood. One that ignores them is roused while it shows.
    fn notices_light(&self) -> bool {
        true
    }

    /// Whether, while it is roused, it sends home the other hunters that it touches.
    fn strikes_others(&self) -> bool {
        false
    }

    /// Whether it has a [`Self::notice`] of its own.
    fn has_own_senses(&self) -> bool {
        false
    }

    /// What it notices that other hunters would not. `lit_hunters` are the others that are on lit water.
    fn notice(
        &self,
        _body: &Body,
        _skiffs: &[Skiff],
        _lit_hunters: &[Cell],
        _world: &mut World,
    ) -> Option<Quarry> {
        None
    }

    /// What it is doing while it is out and not dazed.
    fn state(&self) -> HunterState {
        HunterState::Prowling
    }

    /// Called on each tick while it is out and not dazed, before it moves.
    fn update(&mut self, _body: &mut Body, _skiffs: &[Skiff], _world: &mut World) {}

    /// Called first at the centre of each cell. Returns whether it has steered itself.
    fn steer(&mut self, _body: &mut Body, _skiffs: &[Skiff], _world: &mut World) -> bool {
        false
    }

    /// Its habit at a junction, while it is drowsy. `None` is a random way.
    fn choose_way(&self, _body: &Body, _ways: Directions, _world: &mut World) -> Option<Direction> {
        None
    }

    /// What [`Self::steer`] would do if it were at `mover`. Practice draws this.
    fn course(&self, _mover: &GridMover, _skiffs: &[Skiff], _world: &World) -> Course {
        Course::Usual
    }

    /// Returns whether it answers a bell in a way of its own, instead of being dazed.
    fn hear_bell(&mut self, _world: &World) -> bool {
        false
    }

    /// It has been dazed or sent home, and gives up what it was doing.
    fn interrupt(&mut self) {}

    /// It has been put in its burrow, or in its own place in the maze.
    fn settle(&mut self, _body: &Body, _world: &mut World) {}
}
