//! A player's skiff: rowing, lighting lanterns, the streak, and being seen.

use super::helm::Helm;
use super::recent::Recent;
use super::swimmer::{Mark, Swimmer};
use super::waters::{NEVER, Waters};
use crate::chart::Chart;
use crate::command::Command;
use crate::event::Event;
use crate::maze::{Cell, Direction, Tile};
use crate::snapshot::{EntityView, Pose, SkiffPose};
use crate::tuning::Tuning;

const FULL_EFFORT: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skiff {
    pub player: u8,
    pub swimmer: Swimmer,
    /// The way by which it left each recent cell.
    pub wake: Recent<Direction>,
    helm: Helm,
    /// The tick after which the light in its cell shows it.
    shown_after: u32,
    /// How long it has been seen without a break.
    ticks_seen: u32,
    lanterns_in_a_row: u32,
}

impl Skiff {
    pub fn at_start(player: u8, chart: &Chart) -> Self {
        let start = chart.starts()[usize::from(player)];
        let heading = chart.exits(start).first().unwrap_or(Direction::Right);
        Self {
            player,
            swimmer: Swimmer::moored(start, heading),
            wake: Recent::EMPTY,
            helm: Helm::default(),
            shown_after: NEVER,
            ticks_seen: 0,
            lanterns_in_a_row: 0,
        }
    }

    pub fn is_seen(&self) -> bool {
        self.ticks_seen > 0
    }

    pub fn entity(&self, waters: &Waters) -> EntityView {
        self.swimmer.entity(Pose::Skiff(SkiffPose {
            player: self.player,
            seen: self.is_seen(),
            bells: waters.purse.bells[usize::from(self.player)],
            streak: self.streak(&waters.tuning),
        }))
    }

    #[inline]
    pub fn row(&mut self, command: Command, waters: &mut Waters) {
        let (chart, tuning) = (&*waters.chart, &*waters.tuning);
        self.helm.take(command, &mut self.swimmer, FULL_EFFORT, chart, tuning);
        match self.swimmer.advance(chart, tuning) {
            Some(Mark::Centre) => {
                let bumped = self.helm.at_centre(command, &mut self.swimmer, chart, tuning);
                waters.events.extend(bumped.then_some(Event::Bumped { cell: self.swimmer.cell }));
            }
            Some(Mark::Edge { left }) => {
                self.leave(left, waters);
                self.enter(waters);
            }
            None => {}
        }
        self.watch_the_light(waters);
    }

    fn streak(&self, tuning: &Tuning) -> u8 {
        (1 + self.lanterns_in_a_row / tuning.streak_step).min(tuning.streak_limit) as u8
    }

    fn leave(&mut self, left: Cell, waters: &mut Waters) {
        if !matches!(waters.chart.tile(left), Tile::Reeds | Tile::Current(_)) {
            self.wake.note(left, waters.now, self.swimmer.heading);
        }
        let step = self.swimmer.heading.step();
        if waters.chart.extent().offset(left, step.x, step.y).is_none() {
            waters.events.push(Event::CulvertCrossed);
        }
    }

    fn enter(&mut self, waters: &mut Waters) {
        let cell = self.swimmer.cell;
        self.shown_after = NEVER;
        match waters.chart.tile(cell) {
            Tile::Lantern => {
                if waters.spent.insert(cell) {
                    self.light(cell, waters);
                }
                let oldest_fresh = waters.now.saturating_sub(waters.tuning.fresh_light);
                self.shown_after = waters.fresh_lanterns.find(cell, oldest_fresh).unwrap_or(0);
            }
            // A bell for which there is no room stays for later.
            Tile::Bell
                if !waters.spent.contains(cell)
                    && waters.purse.add_bell(self.player, &waters.tuning) =>
            {
                waters.spent.insert(cell);
                waters.events.push(Event::BellTaken { cell });
            }
            _ => {}
        }
    }

    fn light(&mut self, cell: Cell, waters: &mut Waters) {
        let streak = self.streak(&waters.tuning);
        waters.fresh_lanterns.note(cell, waters.now, waters.now + waters.tuning.fresh_light);
        waters.events.push(Event::LanternLit { cell, streak });
        waters.earn(waters.tuning.lantern_points * u32::from(streak));

        for block in waters.chart.blocks().beside(cell) {
            if waters.chart.blocks().is_awake(block, &waters.spent) {
                let points = waters.tuning.block_points * u32::from(streak);
                waters
                    .events
                    .push(Event::BlockWoke { heart: waters.chart.blocks().heart(block), points });
                waters.earn(points);
                waters.tally.blocks += 1;
            }
        }

        self.lanterns_in_a_row += 1;
        waters.tally.lanterns += 1;
        waters.tally.best_streak = waters.tally.best_streak.max(self.lanterns_in_a_row);
        if self.streak(&waters.tuning) > streak {
            waters.events.push(Event::StreakRose { player: self.player, streak: streak + 1 });
        }
        if waters.lanterns_left() == 0 && !waters.chart.gates().is_empty() {
            waters.events.push(Event::GateOpened);
        }
    }

    #[inline]
    fn watch_the_light(&mut self, waters: &mut Waters) {
        let (player, seen) = (self.player, waters.now > self.shown_after);
        if seen != self.is_seen() {
            waters.events.push(if seen {
                Event::Seen { player }
            } else {
                Event::Hidden { player }
            });
        }
        self.ticks_seen = if seen { self.ticks_seen + 1 } else { 0 };
        if self.ticks_seen == waters.tuning.streak_grace {
            if self.streak(&waters.tuning) > 1 {
                waters.events.push(Event::StreakEnded { player });
            }
            self.lanterns_in_a_row = 0;
        }
    }
}
