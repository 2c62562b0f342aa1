//! The lantern that a launch drops overboard when the beam catches it.

use skiffwick_core::event::Event;
use skiffwick_core::snapshot::{EntityView, Pose, Snapshot};
use skiffwick_render::Colour;
use skiffwick_render::theme::{DANGER, FOAM};

use super::art;
use crate::players::{MAX_PLAYERS, player_index};
use crate::scene::params::DrawParams;
use crate::scene::space::{Heading, Vector, up, xy};
use crate::scene::sprites;
use crate::scene::time::{arch, mix, ramp};
use crate::scene::world_canvas::WorldCanvas;

/// In ticks. It flies, and then sinks.
const FLIGHT: f32 = 26.0;
const LIFE: f32 = 90.0;
/// In cells.
const THROW: Vector = xy(1.5, 0.5);
const TEXT_SIZE: f32 = 0.7;
const DROWNED: Colour = Colour::hex(0x6c80a4);

#[derive(Clone, Copy, Debug)]
struct Spill {
    at: Vector,
    tick: u32,
}

/// Each player's latest spill.
#[derive(Debug, Default)]
pub struct Spills {
    spills: [Option<Spill>; MAX_PLAYERS],
    /// As of the last tick, since a launch with none has none to drop.
    gathered: u32,
}

impl Spills {
    pub fn starting_at(now: &Snapshot) -> Self {
        Self { gathered: gathered(now), ..Self::default() }
    }

    pub fn observe(&mut self, now: &Snapshot, events: &[Event]) {
        let catches = events.iter().filter(|&&event| event == Event::BeamCaught);
        for _ in catches.take(self.gathered as usize) {
            // The event names no launch. Of two in the beam, one may have been caught a moment ago.
            let launches = now.entities.iter().filter_map(|entity| match entity.pose {
                Pose::Launch { player, reeling: true, .. } => Some((player_index(player), entity)),
                _ => None,
            });
            let caught = launches.min_by_key(|&(player, launch)| {
                (!is_in_beam(now, launch), self.spills[player].map(|spill| spill.tick))
            });
            if let Some((player, launch)) = caught {
                self.spills[player] = Some(Spill { at: launch.at.into(), tick: now.tick });
            }
        }
        self.gathered = gathered(now);
    }

    pub fn draw_lanterns(&self, canvas: &mut WorldCanvas) {
        for (at, age) in self.live(canvas) {
            let flown = 1.0 - canvas.motion(1.0 - ramp(age, 0.0, FLIGHT));
            let sunk = ramp(age, FLIGHT, LIFE);
            if age > FLIGHT {
                let ring = sprites::RING.at(at).shifted(THROW).tinted(FOAM).faded(1.0 - sunk);
                canvas.draw(ring.grown(mix(2.2, 1.0, canvas.motion(1.0 - sunk))));
            }
            // It tips over and goes out, so that nobody turns back for it.
            let lantern = art::SPILT_LANTERN.at(at).facing(Heading(0.31 * flown)).scaled(1.2);
            let drowned = Colour::WHITE.mix(DROWNED, ramp(flown, 0.3, 1.0));
            let flight = THROW * flown + up(1.1 * arch(flown));
            canvas.draw(lantern.shifted(flight).tinted(drowned).faded(1.0 - sunk * sunk));
        }
    }

    pub fn draw_labels(&self, canvas: &mut WorldCanvas, params: &DrawParams) {
        const LOSS: &str = "−1";
        let size = TEXT_SIZE.max(canvas.cells(params.smallest_text));
        for (at, age) in self.live(canvas) {
            let at = canvas
                .wholly_in_view(at + THROW + xy(0.8 + size, 0.0), canvas.label_reach(size, LOSS));
            canvas.label(at, size, DANGER.opacity(ramp(age, LIFE, 0.7 * LIFE)), LOSS);
        }
    }

    /// The place and the age of each.
    fn live(&self, canvas: &WorldCanvas) -> impl Iterator<Item = (Vector, f32)> + use<> {
        let time = canvas.time;
        let aged = self.spills.into_iter().flatten().map(move |it| (it.at, time.since(it.tick)));
        aged.filter(|(_, age)| (0.0..LIFE).contains(age))
    }
}

fn gathered(now: &Snapshot) -> u32 {
    now.status.lanterns_total.saturating_sub(now.status.lanterns_left)
}

fn is_in_beam(now: &Snapshot, launch: &EntityView) -> bool {
    // The rules look before they move the clock on.
    let clock = now.status.clock.saturating_sub(1);
    now.entities.iter().any(|lamp| match lamp.pose {
        Pose::Beam(beam) => beam.covers(launch.at - lamp.at, beam.angle(lamp.facing, clock)),
        _ => false,
    })
}
