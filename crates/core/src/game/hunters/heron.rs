//! The heron marks a cell ahead of a skiff that is seen, then lands and blocks it.

use super::Hunter;
use crate::event::Event;
use crate::game::skiff::Skiff;
use crate::game::swimmer::Swimmer;
use crate::game::waters::Waters;
use crate::snapshot::HunterState;

impl Hunter {
    /// Its timer has run out. Aloft, it stays that way until a skiff is seen.
    pub(super) fn fly_on(&mut self, skiffs: &[Skiff], waters: &mut Waters) {
        let since = waters.now;
        match self.state {
            HunterState::Home => {
                let Some(prey) = skiffs.iter().find(|skiff| skiff.is_seen()) else { return };
                self.swimmer = landing_place(prey.swimmer, waters);
                let until = since + waters.tuning.heron_warning;
                self.begin(HunterState::Swooping { since, until }, until);
                waters.events.push(Event::HeronSwooped);
            }
            HunterState::Swooping { .. } => {
                let until = since + waters.tuning.heron_stay;
                self.begin(HunterState::Standing { since, until }, until);
                waters.events.push(Event::HeronLanded { cell: self.swimmer.cell });
            }
            HunterState::Standing { .. } => self.take_fright(waters),
            _ => self.begin(HunterState::Home, since + waters.tuning.heron_rest),
        }
    }

    /// A bell does not daze a bird: it flies off.
    pub(super) fn take_fright(&mut self, waters: &Waters) {
        if matches!(self.state, HunterState::Swooping { .. } | HunterState::Standing { .. }) {
            let (since, until) = (waters.now, waters.now + waters.tuning.heron_takeoff);
            self.begin(HunterState::Leaving { since, until }, until);
        }
    }
}

/// Follows the canal as far as the skiff's way is obvious, and faces back along it.
fn landing_place(mut skiff: Swimmer, waters: &Waters) -> Swimmer {
    let lead = if skiff.is_moving() { waters.tuning.heron_lead } else { 0 };
    for _ in 0..lead {
        let ways = waters.chart.exits(skiff.cell).without(skiff.heading.opposite());
        match ways.first() {
            _ if ways.contains(skiff.heading) => {}
            Some(only) if ways.len() == 1 => skiff.heading = only,
            _ => break,
        }
        skiff.cell = waters.chart.neighbour(skiff.cell, skiff.heading);
    }
    Swimmer::moored(skiff.cell, skiff.heading.opposite())
}
