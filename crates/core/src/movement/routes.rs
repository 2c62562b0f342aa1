//! Distances by water, remembered so that hunters rarely have to search.

use super::canals::Canals;
use crate::maze::{Cell, Direction, Directions, Flood, Reached};

/// Searches stop here, which bounds the cost of a tick in a maze of any size.
const RANGE: u32 = 100;

/// Enough for a field from every cell of a designed district, and for a few of the largest maze.
const MEMORY_BUDGET: usize = 2 << 20;
const FEWEST_FIELDS: usize = 8;

/// Distance fields. They are a cache and no part of the game's state: a clone starts empty, and any two are equal.
#[derive(Debug, Default)]
pub struct Routes(Option<Cache>);

#[derive(Debug)]
struct Cache {
    flood: Flood,
    /// The cell from which each field was measured.
    origins: Vec<Option<Cell>>,
    /// The fields, end to end. Each byte is one more than the steps to its cell, or 0 if out of range.
    fields: Vec<u8>,
}

impl Cache {
    fn new(canals: &Canals) -> Self {
        let area = canals.extent().area();
        let field_count = (MEMORY_BUDGET / area).max(FEWEST_FIELDS).min(area);
        let (origins, fields) = (vec![None; field_count], vec![0; field_count * area]);
        Self { flood: Flood::new(canals.extent()), origins, fields }
    }

    #[cold]
    fn measure(&mut self, slot: usize, origin: Cell, canals: &Canals) {
        let extent = canals.extent();
        let field = &mut self.fields[slot * extent.area()..][..extent.area()];
        field.fill(0);
        let spread = self.flood.spread([origin], |from| canals.exits(from.cell));
        for reached in spread.take_while(|reached| reached.steps <= RANGE) {
            field[extent.index_of(reached.cell)] = reached.steps as u8 + 1;
        }
        self.origins[slot] = Some(origin);
    }
}

impl Routes {
    /// Allocates now, so that no tick has to.
    pub fn new(canals: &Canals) -> Self {
        Self(Some(Cache::new(canals)))
    }

    /// Call when a passage has changed.
    pub fn forget(&mut self) {
        if let Some(cache) = &mut self.0 {
            cache.origins.fill(None);
        }
    }

    fn cache(&mut self, canals: &Canals) -> &mut Cache {
        self.0.get_or_insert_with(|| Cache::new(canals))
    }

    /// Steps from `origin` to `cell`, if it is within range.
    #[inline]
    pub fn steps(&mut self, origin: Cell, cell: Cell, canals: &Canals) -> Option<u32> {
        let (extent, cache) = (canals.extent(), self.cache(canals));
        let slot = (extent.index_of(origin) as u32 % cache.origins.len() as u32) as usize;
        if cache.origins[slot] != Some(origin) {
            cache.measure(slot, origin, canals);
        }
        u32::from(cache.fields[slot * extent.area() + extent.index_of(cell)]).checked_sub(1)
    }

    /// Of these ways from a cell, the one that leads nearest to the target.
    pub fn towards(
        &mut self,
        target: Cell,
        from: Cell,
        ways: Directions,
        canals: &Canals,
    ) -> Option<Direction> {
        ways.iter().min_by_key(|&way| self.distance(target, canals.neighbour(from, way), canals))
    }

    pub fn away_from(
        &mut self,
        threat: Cell,
        from: Cell,
        ways: Directions,
        canals: &Canals,
    ) -> Option<Direction> {
        ways.iter().max_by_key(|&way| self.distance(threat, canals.neighbour(from, way), canals))
    }

    /// Steps by water. Beyond the range, the distance across the rooftops stands in.
    pub fn distance(&mut self, origin: Cell, cell: Cell, canals: &Canals) -> u32 {
        let overland = || u32::from(origin.x.abs_diff(cell.x) + origin.y.abs_diff(cell.y));
        self.steps(origin, cell, canals).unwrap_or_else(|| RANGE + overland())
    }

    /// Search memory, for a rule with a search of its own.
    pub fn flood(&mut self, canals: &Canals) -> &mut Flood {
        &mut self.cache(canals).flood
    }

    /// The cells in range, nearest first, for a mover that must set off by one of these ways.
    pub fn explore(
        &mut self,
        from: Cell,
        ways: Directions,
        canals: &Canals,
    ) -> impl Iterator<Item = Reached> {
        let exits = move |at: Reached| if at.steps == 0 { ways } else { canals.exits(at.cell) };
        self.cache(canals).flood.spread([from], exits).take_while(|reached| reached.steps <= RANGE)
    }
}

impl Clone for Routes {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl PartialEq for Routes {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl Eq for Routes {}
