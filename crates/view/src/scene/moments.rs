//! When the works and the sky last changed. A snapshot says only how they stand, so after a seek they are at rest.

use skiffwick_core::event::Event;
use skiffwick_core::snapshot::{Pose, Snapshot};

use super::flames::CarriedFlames;
use super::time::{ease_out, ramp};
use super::world_canvas::WorldCanvas;

/// The ticks at which things happened, if the scene saw them, and how far the sky has changed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moments {
    pub lever_thrown: Option<u32>,
    pub tide_turned: Option<u32>,
    pub wheel_turned: Option<u32>,
    pub flames: CarriedFlames,
    /// From 0 to 1: how dark the sky has grown before lightning.
    pub gloom: f32,
    /// From 0 to 1: the light that shows everything, from lightning or a bellow.
    pub glare: f32,
}

impl Moments {
    pub fn at_rest(now: &Snapshot) -> Self {
        let (gloom, glare) = sky(now);
        Self { gloom, glare, ..Self::default() }
    }

    pub fn observe(&mut self, now: &Snapshot, events: &[Event]) {
        // However a snapshot flickers, the sky cannot rise and fall in under a third of a second.
        let (gloom, glare) = sky(now);
        self.gloom = gloom.clamp(self.gloom - 0.1, self.gloom + 0.03);
        self.glare = glare.clamp(self.glare - 0.05, self.glare + 0.1);
        self.flames.observe(now, events);
        for event in events {
            match event {
                Event::LeverThrown { .. } => self.lever_thrown = Some(now.tick),
                Event::TideEbbed | Event::TideFlooded => self.tide_turned = Some(now.tick),
                Event::WheelTurned => self.wheel_turned = Some(now.tick),
                _ => {}
            }
        }
    }
}

/// The gloom and the glare that a snapshot calls for.
fn sky(now: &Snapshot) -> (f32, f32) {
    let any = |is_it: fn(Pose) -> bool| {
        f32::from(!now.status.phase.is_won() && now.entities.iter().any(|it| is_it(it.pose)))
    };
    (
        any(|pose| pose == Pose::Lightning { has_struck: false }),
        any(|pose| {
            matches!(
                pose,
                Pose::Lightning { has_struck: true } | Pose::Sleeper { is_awake: true, .. }
            )
        }),
    )
}

/// Eases from 0 to 1 in the `ticks` after a moment.
pub fn settled(canvas: &WorldCanvas, moment: Option<u32>, ticks: f32) -> f32 {
    moment.map_or(1.0, |tick| ease_out(ramp(canvas.time.since(tick), 0.0, ticks)))
}

/// What is left of a movement that began at a moment, from 1 to 0. Reduced motion skips it.
pub fn still_to_move(canvas: &WorldCanvas, moment: Option<u32>, ticks: f32) -> f32 {
    canvas.motion(1.0 - settled(canvas, moment, ticks))
}
