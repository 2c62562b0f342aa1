//! The long frost: which light the hearth keeps warm, where that line can go on, and what will freeze.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::{Cell, CellSet, Flood, Tile};
use skiffwick_render::theme::{FOAM, INK};

use crate::cell_watcher::CellWatcher;
use crate::scene::cosmetic_rng::CosmeticRng;
use crate::scene::district_frame::DistrictFrame;
use crate::scene::space::xy;
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    FROST = "set-piece/frost", 1.0, 1;
}

/// The lit lanterns that are joined to the hearth.
pub struct Warmth {
    warm: CellSet,
    /// The cells next to those, or to the hearth.
    edge: CellSet,
    spent: CellWatcher,
    flood: Flood,
}

impl Warmth {
    pub fn new(chart: &Chart) -> Self {
        let extent = chart.extent();
        let none = CellSet::empty(extent);
        let (spent, flood) = (CellWatcher::new(extent), Flood::new(extent));
        let mut warmth = Self { warm: none.clone(), edge: none.clone(), spent, flood };
        warmth.trace(chart, &none);
        warmth
    }

    pub fn follow(&mut self, chart: &Chart, spent: &CellSet) {
        let mut has_changed = false;
        self.spent.update(spent, |_, _| has_changed = true);
        if has_changed {
            self.trace(chart, spent);
        }
    }

    fn trace(&mut self, chart: &Chart, spent: &CellSet) {
        let is_lit = |cell: Cell| chart.tile(cell).is_lantern() && spent.contains(cell);
        let doorsteps = chart.find(Tile::Hearth).take(1).flat_map(|it| chart.maze().beside(it));
        self.warm.clear();
        self.edge.clear();
        let onward = |cell| chart.exits(cell).filter(|_| is_lit(cell));
        for reached in self.flood.spread(doorsteps, |from| onward(from.cell)) {
            if is_lit(reached.cell) { &mut self.warm } else { &mut self.edge }.insert(reached.cell);
        }
    }

    pub fn draw(&self, canvas: &mut WorldCanvas, frame: DistrictFrame) {
        for (_, cell) in frame.visible_tiles().filter(|(tile, _)| tile.is_lantern()) {
            let flake = FROST.at(cell).tinted(FOAM);
            if self.edge.contains(cell) {
                canvas.draw(sprites::WANTED.at(cell));
            } else if !frame.now.spent.contains(cell) {
                let mut rng = CosmeticRng::of(cell);
                if rng.roll().is_multiple_of(2) && !canvas.accessibility.high_contrast {
                    let corner = xy(0.4, 0.26 * rng.between(-1.0, 1.0).signum());
                    canvas.draw(flake.shifted(corner).scaled(0.4).faded(0.6));
                }
            } else if !self.warm.contains(cell) {
                canvas.draw(flake.tinted(INK).shifted(xy(0.03, 0.03)));
                canvas.draw(flake);
            }
        }
    }
}
