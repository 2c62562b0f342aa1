//! Which braziers' flames are being carried. A snapshot says only who has one.

use skiffwick_core::chart::Chart;
use skiffwick_core::event::Event;
use skiffwick_core::maze::Cell;
use skiffwick_core::snapshot::{Pose, Snapshot};

use crate::players::MAX_PLAYERS;

/// The braziers that the scene saw emptied.
#[derive(Clone, Copy, Debug, Default)]
pub struct CarriedFlames([Option<Cell>; MAX_PLAYERS]);

impl CarriedFlames {
    pub fn observe(&mut self, now: &Snapshot, events: &[Event]) {
        // A flame is delivered, or a capsize sends them all back.
        for source in &mut self.0 {
            source.take_if(|&mut brazier| now.spent.contains(brazier) || carried(now) == 0);
        }
        for event in events {
            if let Event::FlameTaken { cell } = *event
                && let Some(free) = self.0.iter_mut().find(|source| source.is_none())
            {
                *free = Some(cell);
            }
        }
    }

    /// After a seek, that is known only once every live brazier has been emptied.
    pub fn has_left(self, brazier: Cell, chart: &Chart, now: &Snapshot) -> bool {
        let live = chart.find(chart.tile(brazier)).filter(|&it| !now.spent.contains(it));
        self.0.contains(&Some(brazier)) || carried(now) >= live.count()
    }
}

fn carried(now: &Snapshot) -> usize {
    now.entities.iter().filter(|entity| entity.pose == Pose::Flame).count()
}
