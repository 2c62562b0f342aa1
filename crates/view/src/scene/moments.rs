//! When the works last changed. A snapshot says only how they stand, so after a seek they are at rest.

use skiffwick_core::event::Event;
use skiffwick_core::snapshot::Snapshot;

use super::time::{ease_out, ramp};
use super::world_canvas::WorldCanvas;

/// The ticks at which things happened, if the scene saw them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moments {
    pub lever_thrown: Option<u32>,
    pub tide_turned: Option<u32>,
    pub wheel_turned: Option<u32>,
    pub thunder: Option<u32>,
    pub sleeper_woke: Option<u32>,
    /// On the stage's clock, as the glare is.
    pub lightning: Option<u32>,
}

impl Moments {
    pub fn observe(&mut self, now: &Snapshot, events: &[Event]) {
        for event in events {
            match event {
                Event::LeverThrown { .. } => self.lever_thrown = Some(now.tick),
                Event::TideEbbed | Event::TideFlooded => self.tide_turned = Some(now.tick),
                Event::WheelTurned => self.wheel_turned = Some(now.tick),
                Event::ThunderWarned => self.thunder = Some(now.tick),
                Event::SleeperWoke => self.sleeper_woke = Some(now.tick),
                Event::LightningStruck => self.lightning = Some(now.status.clock),
                _ => {}
            }
        }
    }
}

/// Eases from 0 to 1 in the `ticks` after a moment.
pub fn settled(canvas: &WorldCanvas, moment: Option<u32>, ticks: f32) -> f32 {
    moment.map_or(1.0, |tick| ease_out(ramp(canvas.time.since(tick), 0.0, ticks)))
}

/// What is left of a movement that began at a moment, from 1 to 0. Reduced motion skips it.
pub fn still_to_move(canvas: &WorldCanvas, moment: Option<u32>, ticks: f32) -> f32 {
    canvas.motion(1.0 - settled(canvas, moment, ticks))
}
