//! Join the frozen fountains to the hearth by unbroken light. Light that is cut off from the hearth freezes out.

use serde::Serialize;

use super::objective::Objective;
use super::phases;
use crate::event::Event;
use crate::goal::PHASES;
use crate::hunters::Hunter;
use crate::maze::Cell;
use crate::maze::{CellSet, Reached, Tile};
use crate::skiff::Skiff;
use crate::world::World;

/// Which light the hearth keeps warm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LongFrost {
    hearth: Cell,
    /// The lit lanterns that are joined to it.
    warm: CellSet,
    /// For each fountain that is not joined, the dark lantern that would best carry the line on.
    gaps: Vec<Cell>,
    /// The lanterns lit, and those dark, when the lines were last traced.
    traced_at: Option<(u32, u32)>,
}

impl LongFrost {
    pub fn new(world: &mut World) -> Self {
        Self {
            hearth: phases::centre(Tile::Hearth, world),
            warm: CellSet::empty(world.canals.extent()),
            gaps: Vec::new(),
            traced_at: None,
        }
    }

    fn trace(&mut self, world: &mut World) {
        let fountains: Vec<Cell> = world.live_marks().collect();
        let World { geography, lights, routes, canals, .. } = world;
        let (flood, maze) = (routes.flood(canals), geography.maze());
        let is_lantern = |&cell: &Cell| geography.tile(cell).is_lantern();
        let is_lit = |cell: &Cell| is_lantern(cell) && lights.spent.contains(*cell);
        let ways = |from: Reached, leads_on: &dyn Fn(&Cell) -> bool| {
            geography.exits(from.cell).filter(|way| leads_on(&geography.neighbour(from.cell, way)))
        };
        self.warm.clear();
        for reached in
            flood.spread(maze.beside(self.hearth).filter(is_lit), |from| ways(from, &is_lit))
        {
            self.warm.insert(reached.cell);
        }
        let is_joined =
            |&fountain: &Cell| maze.beside(fountain).any(|cell| self.warm.contains(cell));
        let touches_warmth = |&cell: &Cell| {
            phases::is_beside(cell, self.hearth)
                || geography
                    .exits(cell)
                    .iter()
                    .any(|way| self.warm.contains(geography.neighbour(cell, way)))
        };
        self.gaps.clear();
        let mut is_all_joined = true;
        for &fountain in fountains.iter().filter(|it| !is_joined(it)) {
            let nearest_first = flood
                .spread(maze.beside(fountain).filter(is_lantern), |from| ways(from, &is_lantern));
            self.gaps.extend(nearest_first.map(|it| it.cell).find(touches_warmth));
            is_all_joined = false;
        }
        if is_all_joined {
            fountains.into_iter().for_each(|fountain| world.finish_mark(fountain));
        }
    }
}

impl Objective for LongFrost {
    fn update(&mut self, _: &mut [Skiff], _: &mut [Hunter], world: &mut World) {
        let lights = Some((world.tally.lanterns, world.lights.dark_count()));
        if std::mem::replace(&mut self.traced_at, lights) != lights {
            self.trace(world);
        }
        if world.now.is_multiple_of(world.tuning.frost_gap) {
            let cold = world
                .lights
                .spent
                .iter()
                .find(|&cell| !self.warm.contains(cell) && world.is_lit_at(cell, world.now));
            if let Some(cell) = cold {
                world.snuff(cell);
                world.events.push(Event::Frozen { cell });
            }
        }
    }

    /// The frost strikes back, and every line must be laid anew.
    fn after_phase(&mut self, world: &mut World) {
        if world.phases_done < PHASES {
            for cell in self.warm.iter() {
                world.snuff(cell);
                world.events.push(Event::Frozen { cell });
            }
        }
    }

    fn is_target(&self, cell: Cell, _: &Skiff, _: &World) -> bool {
        self.gaps.contains(&cell)
    }
}
