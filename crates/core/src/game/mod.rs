//! A district in play. [`Game`] is its whole state, and [`Game::tick`] the order of its rules.

mod flotsam;
mod helm;
mod hunters;
mod recent;
mod ring;
mod routes;
mod show;
mod skiff;
mod swimmer;
#[cfg(test)]
mod tests;
mod waters;

use std::sync::Arc;

use flotsam::Flotsam;
pub(crate) use hunters::Hunter;
use ring::Ring;
use routes::Routes;
use skiff::Skiff;
pub(crate) use swimmer::Swimmer;
use waters::{NEVER, Waters};

use crate::chart::Chart;
use crate::command::Commands;
use crate::district::{HunterKind, HunterSpec};
use crate::event::Event;
use crate::maze::Tile;
use crate::setup::{Party, Setup};
use crate::snapshot::{HunterState, Phase};
use crate::tuning::Tuning;

/// Hunters glance round for a seen skiff this often, which is more than twice a cell.
const TICKS_BETWEEN_GLANCES: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    waters: Waters,
    phase: Phase,
    skiffs: Vec<Skiff>,
    hunters: Vec<Hunter>,
    ring: Ring,
    flotsam: Flotsam,
}

impl Game {
    pub fn new(chart: Arc<Chart>, tuning: Arc<Tuning>, setup: Setup) -> Self {
        let routes = Routes::new(&chart);
        Self::on(Waters::new(chart, tuning, setup, routes), setup.party)
    }

    /// Starts the same district afresh, keeping the routes already worked out.
    pub fn restart(&mut self, setup: Setup) {
        let Waters { chart, tuning, routes, .. } = &mut self.waters;
        *self = Self::on(
            Waters::new(chart.clone(), tuning.clone(), setup, std::mem::take(routes)),
            setup.party,
        );
    }

    /// Goes back to an earlier clone of this game, keeping the routes already worked out.
    pub(crate) fn restore(&mut self, earlier: &Self) {
        let routes = std::mem::take(&mut self.waters.routes);
        *self = earlier.clone();
        self.waters.routes = routes;
    }

    fn on(mut waters: Waters, party: Party) -> Self {
        Self {
            phase: Phase::Waiting,
            skiffs: (0..party.skiffs())
                .map(|player| Skiff::at_start(player, &waters.chart))
                .collect(),
            hunters: muster(party, &mut waters),
            ring: Ring::default(),
            flotsam: Flotsam::Sunken { until: NEVER },
            waters,
        }
    }

    pub fn tick(&mut self, commands: Commands) {
        self.waters.events.clear();
        self.waters.now += 1;
        match self.phase {
            Phase::UnderWay => self.play(commands),
            Phase::Waiting
                if commands[..self.skiffs.len()].iter().any(|command| command.steers()) =>
            {
                self.set_off();
                self.play(commands);
            }
            Phase::Capsizing { until, .. } if self.waters.now >= until => self.take_next_boat(),
            Phase::Celebrating { until, .. } if self.waters.now >= until => self.phase = Phase::Won,
            _ => {}
        }
    }

    fn set_off(&mut self) {
        let (now, tuning) = (self.waters.now, &self.waters.tuning);
        let gap = tuning.release_gap.min(tuning.release_span / self.hunters.len().max(1) as u32);
        for (place, hunter) in (0..).zip(&mut self.hunters) {
            hunter.release_at(now + tuning.first_release + place * gap);
        }
        self.flotsam = Flotsam::due_later(&mut self.waters);
        self.phase = Phase::UnderWay;
        self.waters.events.push(Event::SetOff);
    }

    fn play(&mut self, commands: Commands) {
        let Self { waters, skiffs, hunters, ring, flotsam, .. } = self;
        for (skiff, command) in skiffs.iter_mut().zip(commands) {
            skiff.row(command, waters);
            if command.action {
                ring.sound(skiff, waters);
            }
        }
        waters.tally.ticks += 1;
        waters.tally.ticks_seen += u32::from(skiffs.iter().any(Skiff::is_seen));
        flotsam.drift(skiffs, waters);
        if ring.is_spreading(waters) {
            ring.spread(hunters, waters);
        }
        if waters.now % TICKS_BETWEEN_GLANCES == 0 {
            for skiff in skiffs.iter().filter(|skiff| skiff.is_seen()) {
                hunters.iter_mut().for_each(|hunter| hunter.notice(skiff.swimmer.cell, waters));
            }
        }
        for hunter in hunters {
            hunter.act(commands[1], skiffs, waters);
        }
        // A skiff that reaches the gate and a hunter on the same tick has won.
        if self.is_cleared() {
            self.celebrate();
        } else if self.is_any_hunter_beside_a_skiff() {
            self.settle_touches();
        }
    }

    /// Nearly always false. As a filter inside `settle_touches` it would slow a tick by 8%.
    fn is_any_hunter_beside_a_skiff(&self) -> bool {
        let extent = self.waters.chart.extent();
        self.skiffs.iter().any(|skiff| {
            self.hunters.iter().any(|hunter| {
                skiff.swimmer.is_beside(&hunter.swimmer, extent)
                    && hunter.state != HunterState::Home
            })
        })
    }

    fn is_cleared(&self) -> bool {
        let chart = &self.waters.chart;
        let at_gate = |skiff: &Skiff| chart.tile(skiff.swimmer.cell) == Tile::Gate;
        self.waters.lanterns_left() == 0
            && (chart.gates().is_empty() || self.skiffs.iter().any(at_gate))
    }

    fn celebrate(&mut self) {
        let since = self.waters.now;
        self.phase =
            Phase::Celebrating { since, until: since + self.waters.tuning.celebration_time };
        self.waters.events.push(Event::Won);
    }

    #[inline(never)]
    fn settle_touches(&mut self) {
        let waters = &mut self.waters;
        for skiff in &self.skiffs {
            for hunter in &mut self.hunters {
                if !skiff.swimmer.touches(&hunter.swimmer, &waters.chart, &waters.tuning) {
                    continue;
                }
                if let HunterState::Dazed { .. } = hunter.state {
                    self.ring.shoo(hunter, waters);
                } else if hunter.state.is_dangerous() {
                    let (player, since) = (skiff.player, waters.now);
                    self.phase = Phase::Capsizing {
                        player,
                        since,
                        until: since + waters.tuning.capsize_time,
                    };
                    waters.events.push(Event::Capsized {
                        player,
                        by: hunter.kind,
                        at: skiff.swimmer.position(),
                    });
                    waters.tally.capsizes += 1;
                    return;
                }
            }
        }
    }

    fn take_next_boat(&mut self) {
        let waters = &mut self.waters;
        waters.purse.boats = waters.purse.boats.map(|boats| boats.saturating_sub(1));
        if waters.purse.boats == Some(0) {
            self.phase = Phase::Lost;
            return waters.events.push(Event::Lost);
        }
        self.skiffs
            .iter_mut()
            .for_each(|skiff| *skiff = Skiff::at_start(skiff.player, &waters.chart));
        self.hunters.iter_mut().for_each(|hunter| hunter.send_home(waters));
        self.flotsam = Flotsam::Sunken { until: NEVER };
        self.phase = Phase::Waiting;
    }
}

/// Shares the district's hunters among its burrows. A rival takes the place of the first otter,
/// or joins them, and comes out first.
fn muster(party: Party, waters: &mut Waters) -> Vec<Hunter> {
    let chart = waters.chart.clone();
    let mut roster = chart.district().hunters.clone();
    if party == Party::Rivals {
        let otter = roster.iter().position(|spec| spec.kind == HunterKind::Otter);
        let rival = otter.map_or(HunterKind::Otter.into(), |place| roster.remove(place));
        roster.insert(0, rival);
    }
    let mut burrows = chart.burrows().iter().copied().cycle();
    let lodge = |(place, spec): (usize, HunterSpec)| {
        let home =
            if spec.kind == HunterKind::Heron { chart.starts()[0] } else { burrows.next()? };
        Some(Hunter::new(spec, home, party == Party::Rivals && place == 0, waters))
    };
    roster.into_iter().enumerate().filter_map(lodge).collect()
}
