//! A player's skiff: rowing, its wake, its streak, its shade, and being seen.

use std::sync::Arc;

use serde::Serialize;

use crate::command::Command;
use crate::event::Event;
use crate::geometry::NEVER;
use crate::lights::Visibility;
use crate::maze::{Cell, Direction, Tile};
use crate::movement::{Canals, GridMover, Mark, TurnBuffer};
use crate::recent::Recent;
use crate::shade::Shade;
use crate::sky::Exposure;
use crate::tuning::Tuning;
use crate::world::World;

const NO_HASTE: u32 = 100;

/// One player's boat in a district.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Skiff {
    pub player: u8,
    #[serde(skip)]
    pub tuning: Arc<Tuning>,
    pub mover: GridMover,
    pub lanterns_in_a_row: u32,
    pub shade: Shade,
    pub candles: u8,
    /// The latest tick on which it was seen, so that no flicker of the shade slips between glances.
    pub last_seen: Option<u32>,
    /// It carries a flame, which shows it on dark water too unless it is shaded.
    pub has_flame: bool,
    /// Something that follows it is in the light, and the shade is no help.
    pub is_given_away: bool,
    /// Percent of its usual speed, which a gale or a charm sets afresh on each tick.
    #[serde(skip)]
    haste: u32,
    exposure: Exposure,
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
            shade: Shade::full(&tuning),
            candles: 1,
            last_seen: None,
            has_flame: false,
            is_given_away: false,
            haste: NO_HASTE,
            exposure: Exposure::Dark,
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
        let fresh = Self::new(self.player, self.start, self.tuning.clone(), canals);
        *self = Self { candles: self.candles.max(fresh.candles), ..fresh };
    }

    pub fn is_seen(&self) -> bool {
        self.ticks_seen > 0
    }

    /// Whether it would be seen if it were not shaded.
    pub fn is_in_light(&self, world: &World) -> bool {
        if world.sky.is_some() { self.exposure.shows() } else { self.is_on_lit_lantern(world) }
    }

    fn is_on_lit_lantern(&self, world: &World) -> bool {
        world.now > self.shown_after && world.lights.spent.contains(self.mover.cell)
    }

    /// Call when the lantern in its cell may have been lit.
    pub fn look_at_lantern(&mut self, world: &World) {
        self.shown_after = match world.canals.tile(self.mover.cell) {
            tile if tile.is_lantern() => world.lights.shows_after(self.mover.cell),
            _ => NEVER,
        };
    }

    /// The multiplier on a lantern's points, from 1.
    pub fn streak(&self) -> u8 {
        (1 + self.lanterns_in_a_row / self.tuning.streak_step).min(self.tuning.streak_limit) as u8
    }

    /// The way that its wake leads from this cell, if it has one there.
    pub fn wake_at(&self, cell: Cell, now: u32) -> Option<Direction> {
        self.wake.find(cell, now.saturating_sub(self.tuning.wake_time))
    }

    /// Moves it by one tick. Calls `on_enter` if it enters a cell, or raises its shade in one.
    #[inline]
    pub fn row(
        &mut self,
        command: Command,
        world: &mut World,
        on_enter: impl FnOnce(&mut Self, &mut World),
    ) {
        let shade_change = self.shade.follow_button(command.shade, self.player);
        if let Some(event) = shade_change {
            world.events.push(event);
            self.match_speed_to_effort(world);
        }
        let (canals, tuning, effort) = (&*world.canals, &*self.tuning, self.effort());
        self.turns.take(command, &mut self.mover, effort, canals, tuning);
        let mark = self.mover.advance(canals, tuning);
        match mark {
            Some(Mark::Centre) => {
                let bumped = self.turns.at_centre(command, &mut self.mover, canals, tuning);
                world.events.extend(bumped.then_some(Event::Bumped { cell: self.mover.cell }));
            }
            Some(Mark::Edge { left }) => self.leave(left, world),
            None => {}
        }
        if matches!(mark, Some(Mark::Edge { .. }))
            || matches!(shade_change, Some(Event::Unshaded { .. }))
        {
            on_enter(self, world);
            self.look_at_lantern(world);
        }
        self.update_visibility(world);
    }

    /// Its speed in still water, as a percentage of the usual skiff's.
    pub fn effort(&self) -> u32 {
        let tuning = &self.tuning;
        let rowing = if self.shade.is_down { tuning.shade_speed } else { tuning.rowing_speed };
        rowing * self.haste / NO_HASTE
    }

    pub fn set_haste(&mut self, percent: u32, world: &World) {
        if std::mem::replace(&mut self.haste, percent) != percent {
            self.match_speed_to_effort(world);
        }
    }

    fn match_speed_to_effort(&mut self, world: &World) {
        if self.mover.is_moving() {
            self.mover.set_effort(self.effort(), &world.canals, &self.tuning);
        }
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

    /// Returns whether it is in the light, once beams and fog are counted.
    fn look_at_sky(&mut self, is_lit: bool, world: &mut World) -> bool {
        let exposure = world.exposure(self.mover.position(), self.mover.cell, is_lit, 0);
        match exposure {
            _ if exposure == self.exposure => {}
            Exposure::InBeam => world.events.push(Event::BeamCaught),
            Exposure::Sheltered => world.events.push(Event::CoverEntered),
            Exposure::Dark | Exposure::Lit => {}
        }
        self.exposure = exposure;
        exposure.shows()
    }

    #[inline]
    fn update_visibility(&mut self, world: &mut World) {
        let player = self.player;
        let mut is_lit = self.is_on_lit_lantern(world);
        if world.sky.is_some() {
            is_lit = self.look_at_sky(is_lit || self.has_flame, world);
        }
        if is_lit && self.shade.is_down && self.shade.drain() {
            world.events.push(Event::ShadeRanOut { player });
            self.match_speed_to_effort(world);
        }
        let seen = match world.visibility {
            Visibility::Usual => (is_lit && !self.shade.is_down) || self.is_given_away,
            Visibility::Never => false,
            Visibility::Always => true,
        };
        self.last_seen = if seen { Some(world.now) } else { self.last_seen };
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
