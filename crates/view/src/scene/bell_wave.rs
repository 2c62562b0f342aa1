//! A bell's sound, drawn spreading along the canals by the same flood fill as the rule.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::{Cell, Flood, Reached};

use super::space::Heading;
use super::sprites;
use super::time::ramp;
use super::world_canvas::WorldCanvas;
use skiffwick_render::theme::{CHIME, TEAL};

/// Cells of water that still shimmer behind the front.
const AFTERGLOW: f32 = 4.0;

/// Scratch space for drawing rings. It keeps nothing between calls, so one serves any number.
#[derive(Debug)]
pub struct BellWave {
    flood: Flood,
    reached: Vec<Reached>,
}

impl BellWave {
    pub fn new(chart: &Chart) -> Self {
        Self { flood: Flood::new(chart.extent()), reached: Vec::with_capacity(256) }
    }

    /// `progress` is the fraction of its `reach` that the sound has covered.
    pub fn draw(
        &mut self,
        canvas: &mut WorldCanvas,
        chart: &Chart,
        from: Cell,
        reach: u8,
        progress: f32,
    ) {
        let front = f32::from(reach) * progress;
        let strength = 1.0 - 0.7 * ramp(progress, 0.8, 1.0);
        let spread = self.flood.spread([from], |reached| chart.exits(reached.cell));
        self.reached.clear();
        self.reached.extend(spread.take_while(|reached| reached.steps as f32 <= front));
        for &Reached { cell, steps, .. } in &self.reached {
            let passed = front - steps as f32;
            let shimmer = strength * (1.0 - passed / AFTERGLOW);
            canvas.draw(sprites::GLOW.at(cell).glowing(TEAL).scaled(1.7).faded(0.7 * shimmer));
            if passed >= 1.0 {
                continue;
            }
            let is_new = |next| self.reached.iter().all(|earlier| earlier.cell != next);
            for way in chart.exits(cell).iter().filter(|&way| is_new(chart.neighbour(cell, way))) {
                let arcs = sprites::SOUND_WAVE.at(cell).facing(way).tinted(CHIME).faded(strength);
                canvas.draw(arcs.shifted(Heading::from(way).ahead(passed)));
            }
        }
    }
}
