//! Which way a hunter takes at the centre of a cell.

use super::Hunter;
use crate::district::HunterKind;
use crate::game::skiff::Skiff;
use crate::game::waters::{Waters, is_dark_lantern};
use crate::maze::{Cell, Direction, Directions};
use crate::snapshot::HunterState;

impl Hunter {
    pub(super) fn choose_way(
        &mut self,
        skiffs: &[Skiff],
        waters: &mut Waters,
    ) -> Option<Direction> {
        let (cell, ways) = (self.swimmer.cell, self.swimmer.onward(&waters.chart));
        if let (HunterState::Dazed { .. }, Some((bell, _))) = (self.state, self.last_bell) {
            return waters.routes.away_from(bell, cell, ways, &waters.chart);
        }
        if self.kind == HunterKind::Eel
            && let Some(way) = self.sniff(ways, skiffs, waters)
        {
            return Some(way);
        }
        if ways.len() == 1 {
            return ways.first();
        }
        if let Some(sighting) = self.last_sighting {
            return waters.routes.towards(sighting.cell, cell, ways, &waters.chart);
        }
        let by_habit = match self.kind {
            HunterKind::Pike => ways.iter().find(|&way| self.sees_down(way, skiffs, waters)),
            HunterKind::Crab => towards_the_dark(cell, ways, waters),
            HunterKind::Otter if waters.rng.chance(self.cunning) => {
                towards_a_skiff(cell, ways, skiffs, waters)
            }
            _ => None,
        };
        by_habit.or_else(|| ways.pick(&mut waters.rng))
    }
}

/// The crab wanders among dark lanterns, and otherwise makes for the nearest.
fn towards_the_dark(cell: Cell, ways: Directions, waters: &mut Waters) -> Option<Direction> {
    let adjoining = ways.filter(|way| waters.is_dark_lantern(waters.chart.neighbour(cell, way)));
    if !adjoining.is_empty() || waters.lanterns_left() == 0 {
        return adjoining.pick(&mut waters.rng);
    }
    let mut beyond = waters.routes.explore(cell, ways, &waters.chart).skip(1);
    beyond.find(|reached| is_dark_lantern(reached.cell, &waters.chart, &waters.spent))?.first_step
}

fn towards_a_skiff(
    cell: Cell,
    ways: Directions,
    skiffs: &[Skiff],
    waters: &mut Waters,
) -> Option<Direction> {
    let Waters { routes, chart, .. } = waters;
    let cells = skiffs.iter().map(|skiff| skiff.swimmer.cell);
    let nearest = cells.min_by_key(|&skiff| routes.remoteness(skiff, cell, chart))?;
    routes.towards(nearest, cell, ways, chart)
}
