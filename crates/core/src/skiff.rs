//! A player's skiff: rowing, its wake, its streak, and being seen.

use std::sync::Arc;

use serde::Serialize;

use crate::command::Command;
use crate::event::Event;
use crate::geometry::NEVER;
use crate::maze::{Cell, Direction, Tile};
use crate::movement::{Canals, GridMover, Mark, TurnBuffer};
use crate::recent::Recent;
use crate::tuning::Tuning;
use crate::world::World;

const FULL_EFFORT: u32 = 100;

/// One player's boat in a district.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Skiff {
    pub player: u8,
    /// The run's numbers, with this player's upgrades.
    #[serde(skip)]
    pub tuning: Arc<Tuning>,
    pub mover: GridMover,
    pub lanterns_in_a_row: u32,
    start: Cell,
    /// The way by which it left each recent cell.
    wake: Recent<Direction>,
    turns: TurnBuffer,
    /// The tick after which the lantern in its cell shows it, as long as that is lit.
    shown_after: u32,
    /// How long it has been seen without a break.
    ticks_seen: u32,
}

impl Skiff {
    pub fn new(player: u8, start: Cell, tuning: Arc<Tuning>, canals: &Canals) -> Self {
        let heading = canals.exits(start).first().unwrap_or(Direction::Right);
        Self {
            player,
            tuning,
            mover: GridMover::at_rest(start, heading),
            lanterns_in_a_row: 0,
            start,
            wake: Recent::EMPTY,
            turns: TurnBuffer::default(),
            shown_after: NEVER,
            ticks_seen: 0,
        }
    }

    pub fn return_to_start(&mut self, canals: &Canals) {
        *self = Self::new(self.player, self.start, self.tuning.clone(), canals);
    }

    pub fn is_seen(&self) -> bool {
        self.ticks_seen > 0
    }

    /// The multiplier on a lantern's points, from 1.
    pub fn streak(&self) -> u8 {
        (1 + self.lanterns_in_a_row / self.tuning.streak_step).min(self.tuning.streak_limit) as u8
    }

    /// The way that its wake leads from this cell, if it has one there.
    pub fn wake_at(&self, cell: Cell, now: u32) -> Option<Direction> {
        self.wake.find(cell, now.saturating_sub(self.tuning.wake_time))
    }

    /// Moves it by one tick. Calls `on_enter` if that takes it into another cell.
    #[inline]
    pub fn row(
        &mut self,
        command: Command,
        world: &mut World,
        on_enter: impl FnOnce(&mut Self, &mut World),
    ) {
        let (canals, tuning) = (&*world.canals, &*self.tuning);
        self.turns.take(command, &mut self.mover, FULL_EFFORT, canals, tuning);
        match self.mover.advance(canals, tuning) {
            Some(Mark::Centre) => {
                let bumped = self.turns.at_centre(command, &mut self.mover, canals, tuning);
                world.events.extend(bumped.then_some(Event::Bumped { cell: self.mover.cell }));
            }
            Some(Mark::Edge { left }) => {
                self.leave(left, world);
                on_enter(self, world);
                self.shown_after = match world.canals.tile(self.mover.cell) {
                    Tile::Lantern => world.lights.shows_after(self.mover.cell),
                    _ => NEVER,
                };
            }
            None => {}
        }
        self.update_visibility(world);
    }

    fn leave(&mut self, left: Cell, world: &mut World) {
        if !matches!(world.canals.tile(left), Tile::Reeds | Tile::Current(_)) {
            self.wake.note(left, world.now, self.mover.heading);
        }
        let step = self.mover.heading.step();
        if world.canals.extent().offset(left, step.x, step.y).is_none() {
            world.events.push(Event::CulvertCrossed);
        }
    }

    #[inline]
    fn update_visibility(&mut self, world: &mut World) {
        let player = self.player;
        let seen = world.now > self.shown_after && world.lights.spent.contains(self.mover.cell);
        if seen != self.is_seen() {
            world.events.push(if seen { Event::Seen { player } } else { Event::Hidden { player } });
        }
        self.ticks_seen = if seen { self.ticks_seen + 1 } else { 0 };
        if self.ticks_seen == self.tuning.streak_grace {
            if self.streak() > 1 {
                world.events.push(Event::StreakEnded { player });
            }
            self.lanterns_in_a_row = 0;
        }
    }
}
