//! The pike sees down straights, coils, and charges to the wall.

use super::Hunter;
use crate::event::Event;
use crate::game::skiff::Skiff;
use crate::game::waters::Waters;
use crate::maze::{Direction, Tile};
use crate::snapshot::HunterState;

impl Hunter {
    #[inline]
    pub(super) fn look_ahead(&mut self, skiffs: &[Skiff], waters: &mut Waters) {
        if self.sees_down(self.swimmer.heading, skiffs, waters) {
            let (since, until) = (waters.now, waters.now + waters.tuning.pike_coil);
            self.begin(HunterState::Coiling { since, until }, until);
            self.swimmer.hold_still();
            waters.events.push(Event::PikeCoiled);
        }
    }

    #[inline]
    pub(super) fn sees_down(&self, way: Direction, skiffs: &[Skiff], waters: &Waters) -> bool {
        let (from, tuning) = (self.swimmer.cell, &waters.tuning);
        skiffs.iter().any(|skiff| {
            let target = skiff.swimmer.cell;
            let in_line = if way.is_horizontal() { target.y == from.y } else { target.x == from.x };
            let range = if skiff.is_seen() { tuning.pike_sight_lit } else { tuning.pike_sight };
            in_line && {
                let lane = waters.chart.straight(from, way).take(range as usize);
                lane.take_while(|&cell| waters.chart.tile(cell) != Tile::Reeds)
                    .any(|cell| cell == target)
            }
        })
    }

    pub(super) fn charge(&mut self, waters: &mut Waters) {
        self.begin(HunterState::Charging, waters.now + waters.tuning.pike_stamina);
        self.swim(waters.tuning.pike_charge, waters);
        waters.events.push(Event::PikeCharged);
    }

    pub(super) fn charge_on(&mut self, waters: &Waters) {
        if !waters.chart.exits(self.swimmer.cell).contains(self.swimmer.heading) {
            self.swimmer.stop_at_centre();
            self.catch_breath(waters);
        }
    }

    pub(super) fn catch_breath(&mut self, waters: &Waters) {
        self.swimmer.hold_still();
        self.begin(HunterState::Winded, waters.now + waters.tuning.pike_rest);
    }
}
