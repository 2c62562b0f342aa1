//! A bell's sound, drawn spreading along the canals by the same way that the rule takes.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::{Cell, Flood, Reached};

use super::easel::Easel;
use super::moment::ramp;
use super::space::Heading;
use super::sprites;
use skiffwick_render::theme::{CHIME, TEAL};

/// Cells of water that still shimmer behind the front.
const AFTERGLOW: f32 = 4.0;

#[derive(Debug)]
pub struct Peal {
    flood: Flood,
    reached: Vec<Reached>,
}

impl Peal {
    pub fn new(chart: &Chart) -> Self {
        Self { flood: Flood::new(chart.extent()), reached: Vec::with_capacity(256) }
    }

    /// `progress` is the share of its `reach` that the sound has covered.
    pub fn draw(&mut self, easel: &mut Easel, chart: &Chart, from: Cell, reach: u8, progress: f32) {
        let front = f32::from(reach) * progress;
        let strength = 1.0 - 0.7 * ramp(progress, 0.8, 1.0);
        let spread = self.flood.spread([from], |reached| chart.exits(reached.cell));
        self.reached.clear();
        self.reached.extend(spread.take_while(|reached| reached.steps as f32 <= front));
        for &Reached { cell, steps, .. } in &self.reached {
            let passed = front - steps as f32;
            let shimmer = strength * (1.0 - passed / AFTERGLOW);
            easel.put(sprites::GLOW.at(cell).glowing(TEAL).scaled(1.7).faded(0.7 * shimmer));
            if passed >= 1.0 {
                continue;
            }
            let is_new = |next| self.reached.iter().all(|earlier| earlier.cell != next);
            for way in chart.exits(cell).iter().filter(|&way| is_new(chart.neighbour(cell, way))) {
                let arcs = sprites::PEAL.at(cell).facing(way).tinted(CHIME).faded(strength);
                easel.put(arcs.shifted(Heading::from(way).ahead(passed)));
            }
        }
    }
}
