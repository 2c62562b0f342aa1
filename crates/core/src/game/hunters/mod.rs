//! What all hunters share: burrows, being alerted, being dazed and going home.
//!
//! A hunter does one thing at a time, and changes when its timer runs out or it reaches the centre
//! of a cell. The files beside this one hold the habits of each kind.

mod eel;
mod heron;
mod intent;
mod pike;
mod steering;

use super::helm::Helm;
use super::skiff::Skiff;
use super::swimmer::{Mark, Swimmer};
use super::waters::{NEVER, Waters};
use crate::command::Command;
use crate::district::{HunterKind, HunterSpec};
use crate::event::Event;
use crate::maze::{Cell, Direction, Directions};
use crate::snapshot::{EntityView, HunterPose, HunterState, Pose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sighting {
    cell: Cell,
    forgotten_at: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunter {
    pub kind: HunterKind,
    pub swimmer: Swimmer,
    pub state: HunterState,
    /// When what it is doing ends of itself.
    until: u32,
    burrow: Cell,
    /// Percent of the skiff's speed.
    cruise: u32,
    cunning: u32,
    last_sighting: Option<Sighting>,
    /// Where and when the bell that last dazed it was rung.
    last_bell: Option<(Cell, u32)>,
    /// An eel that has lost a wake ignores others until then.
    baffled_until: u32,
    /// Present when the second player steers it.
    helm: Option<Helm>,
}

impl Hunter {
    pub fn new(spec: HunterSpec, burrow: Cell, steered: bool, waters: &mut Waters) -> Self {
        let tuning = &waters.tuning;
        let usual_speed = match spec.kind {
            HunterKind::Carp => {
                waters.rng.between(tuning.carp_slowest as i32, tuning.carp_fastest as i32) as u32
            }
            kind => tuning.usual_speed(kind),
        };
        let mut hunter = Self {
            kind: spec.kind,
            swimmer: Swimmer::moored(burrow, Direction::Down),
            state: HunterState::Home,
            until: NEVER,
            burrow,
            cruise: spec.speed.map_or(usual_speed, u32::from).max(1),
            cunning: spec.cunning.map_or(tuning.otter_cunning, u32::from),
            last_sighting: None,
            last_bell: None,
            baffled_until: 0,
            helm: steered.then(Helm::default),
        };
        hunter.send_home(waters);
        hunter
    }

    /// Puts it straight back in its own burrow, to wait for [`Self::release_at`].
    pub fn send_home(&mut self, waters: &mut Waters) {
        self.settle_in(self.burrow, waters);
        self.begin(HunterState::Home, NEVER);
    }

    pub fn release_at(&mut self, tick: u32) {
        self.until = tick;
    }

    pub fn entity(&self) -> EntityView {
        let (kind, state) = (self.kind, self.state);
        let (alerted, steered) = (self.last_sighting.is_some(), self.helm.is_some());
        self.swimmer.entity(Pose::Hunter(HunterPose { kind, state, alerted, steered }))
    }

    #[inline]
    pub fn act(&mut self, rival: Command, skiffs: &[Skiff], waters: &mut Waters) {
        if waters.now >= self.until {
            self.move_on(skiffs, waters);
        }
        if self.state == HunterState::Prowling {
            if let Some(helm) = &mut self.helm {
                helm.take(rival, &mut self.swimmer, self.cruise, &waters.chart, &waters.tuning);
            } else if self.kind == HunterKind::Pike {
                self.look_ahead(skiffs, waters);
            }
        }
        if self.swimmer.advance(&waters.chart, &waters.tuning) == Some(Mark::Centre) {
            self.at_centre(rival, skiffs, waters);
        }
    }

    /// Takes note of a skiff that is seen, if it is near enough and this hunter cares.
    pub fn notice(&mut self, skiff: Cell, waters: &mut Waters) {
        let cares =
            !matches!(self.kind, HunterKind::Carp | HunterKind::Heron) && self.helm.is_none();
        if !cares || !self.state.is_dangerous() {
            return;
        }
        let steps = waters.routes.steps(skiff, self.swimmer.cell, &waters.chart);
        if steps.is_some_and(|steps| steps <= waters.tuning.alert_range) {
            let sighting =
                Sighting { cell: skiff, forgotten_at: waters.now + waters.tuning.alert_memory };
            if self.last_sighting.replace(sighting).is_none() {
                waters.events.push(Event::HunterAlerted);
            }
        }
    }

    pub fn hear_bell(&mut self, origin: Cell, rung_at: u32, waters: &mut Waters) {
        if self.kind == HunterKind::Heron {
            return self.take_fright(waters);
        }
        let is_out = self.state.is_dangerous() || matches!(self.state, HunterState::Dazed { .. });
        if !is_out || self.last_bell == Some((origin, rung_at)) {
            return;
        }
        (self.last_bell, self.last_sighting) = (Some((origin, rung_at)), None);
        let calm = waters.tuning.daze_time.saturating_sub(waters.tuning.stir_time);
        self.begin(HunterState::Dazed { stirring: false }, waters.now + calm);
        self.swim(waters.tuning.dazed_speed, waters);
        self.turn_tail(origin, waters);
        waters.events.push(Event::HunterDazed { at: self.swimmer.position() });
    }

    pub fn dive(&mut self, waters: &mut Waters) {
        self.begin(HunterState::Diving, NEVER);
        self.swim(waters.tuning.diving_speed, waters);
    }

    fn begin(&mut self, state: HunterState, until: u32) {
        (self.state, self.until) = (state, until);
    }

    /// Gets under way at this speed, by another way if it had stopped facing a wall.
    fn swim(&mut self, effort: u32, waters: &mut Waters) {
        let (chart, swimmer) = (&waters.chart, &mut self.swimmer);
        if !swimmer.is_moving()
            && swimmer.offset == 0
            && !chart.exits(swimmer.cell).contains(swimmer.heading)
        {
            swimmer.heading =
                swimmer.onward(chart).pick(&mut waters.rng).unwrap_or(swimmer.heading);
        }
        swimmer.set_effort(effort, chart, &waters.tuning);
    }

    fn prowl(&mut self, waters: &mut Waters) {
        self.begin(HunterState::Prowling, NEVER);
        self.swim(self.cruise, waters);
    }

    fn settle_in(&mut self, burrow: Cell, waters: &mut Waters) {
        let way_out = waters.chart.exits(burrow).pick(&mut waters.rng).unwrap_or(Direction::Down);
        self.swimmer = Swimmer::moored(burrow, way_out);
        self.last_sighting = None;
        self.helm = self.helm.map(|_| Helm::default());
    }

    /// Its timer has run out.
    #[inline(never)]
    fn move_on(&mut self, skiffs: &[Skiff], waters: &mut Waters) {
        let now = waters.now;
        match self.state {
            _ if self.kind == HunterKind::Heron => self.fly_on(skiffs, waters),
            HunterState::Home => {
                self.begin(HunterState::Emerging, now + waters.tuning.emerge_warning)
            }
            HunterState::Emerging => {
                waters
                    .events
                    .push(Event::HunterEmerged { kind: self.kind, cell: self.swimmer.cell });
                self.prowl(waters);
            }
            HunterState::Coiling { .. } => self.charge(waters),
            HunterState::Charging => self.catch_breath(waters),
            HunterState::Dazed { stirring: false } => {
                self.begin(HunterState::Dazed { stirring: true }, now + waters.tuning.stir_time);
            }
            _ => self.prowl(waters),
        }
    }

    #[inline(never)]
    fn at_centre(&mut self, rival: Command, skiffs: &[Skiff], waters: &mut Waters) {
        let cell = self.swimmer.cell;
        self.last_sighting
            .take_if(|sighting| sighting.cell == cell || waters.now >= sighting.forgotten_at);
        let way = match (self.state, &mut self.helm) {
            (HunterState::Prowling, Some(helm)) => {
                helm.at_centre(rival, &mut self.swimmer, &waters.chart, &waters.tuning);
                return;
            }
            (HunterState::Charging, _) => return self.charge_on(waters),
            (HunterState::Diving, _) => waters.chart.homeward(cell),
            _ => self.choose_way(skiffs, waters),
        };
        match way {
            Some(way) => self.swimmer.turn(way, &waters.chart, &waters.tuning),
            None => {
                self.settle_in(cell, waters);
                self.begin(HunterState::Home, waters.now + waters.tuning.burrow_rest);
            }
        }
    }

    /// A dazed hunter is the one exception to never turning round.
    fn turn_tail(&mut self, bell: Cell, waters: &mut Waters) {
        let (chart, Swimmer { cell, heading, .. }) = (&waters.chart, self.swimmer);
        let (here, back) = (chart.exits(cell), heading.opposite());
        let ways: Directions = here.filter(|way| way == heading || way == back);
        if waters.routes.away_from(bell, cell, ways, chart) == Some(back) {
            self.swimmer.reverse(chart, &waters.tuning);
        }
    }
}
