//! The heron: it has no burrow, and is drawn in the top layer, since it is taller than its cell.

use skiffwick_core::event::Event;
use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::{HunterPose, HunterState};
use skiffwick_render::Colour;
use skiffwick_render::theme::DANGER;
use skiffwick_text::text;

use super::common::{draw_marks, draw_rocking, part};
use super::view::{HunterInfo, HunterView, Waters, draw_in_water};
use crate::scene::animation::Body;
use crate::scene::emitter::Emitter;
use crate::scene::space::{Heading, Vector, up, xy};
use crate::scene::sprite::{SpriteSpec, frame, sprite_table};
use crate::scene::sprites;
use crate::scene::time::{ease_out, mix, ramp};
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    DAZED = "heron/dazed", 1.7, 1;
    FLYING_1 = "heron/flying-1", 2.0, 16;
    FLYING_2 = "heron/flying-2", 2.0, 16;
    FLYING_3 = "heron/flying-3", 2.0, 16;
    PEERING = "heron/peering", 1.7, 1;
    SHADOW = "heron/shadow", 1.2, 16;
    STANDING = "heron/standing", 1.7, 1;
}

/// The heron's view.
pub struct Heron;

impl HunterView for Heron {
    fn info(&self) -> HunterInfo {
        HunterInfo {
            name: text!("hunter-heron"),
            habit: text!("hunter-heron-habit"),
            colour: Colour::hex(0xa9c4e6),
        }
    }

    fn sprites(&self) -> &'static [SpriteSpec] {
        ALL
    }

    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, _: HunterState) {
        let spec = frame(&[STANDING, STANDING, PEERING], canvas.motion(canvas.time.cycle(96)));
        canvas.draw(part(body, spec).shifted(up(0.22)));
    }

    fn draw_dazed(&self, canvas: &mut WorldCanvas, body: Body) {
        draw_rocking(canvas, Body { heading: Heading(0.0), ..body }, DAZED);
    }

    fn draw_portrait(&self, canvas: &mut WorldCanvas, body: Body) {
        self.draw_awake(canvas, Body { at: body.at + up(-0.38), ..body }, HunterState::Prowling);
    }

    fn draw_warning(
        &self,
        canvas: &mut WorldCanvas,
        _: Waters,
        at: Vector,
        _: Direction,
        state: HunterState,
    ) {
        let target = sprites::MARK_TARGET.at(at).scaled(1.1);
        match state {
            HunterState::Swooping { since, until } => {
                let nearness = canvas.time.progress(since, until);
                let closing = sprites::RING.at(at).tinted(DANGER).faded(0.3 + nearness);
                canvas.draw(closing.grown(mix(2.6, 1.05, nearness)));
                canvas.draw(target);
                canvas.draw(SHADOW.at(at).facing(DESCENT).grown(mix(0.6, 0.9, nearness)));
            }
            HunterState::Standing { .. } => canvas.draw(target),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState) {
        use HunterState::{Emerging, Home, Leaving, Standing, Swooping};
        if !matches!(state, Home | Emerging | Swooping { .. } | Standing { .. } | Leaving { .. }) {
            draw_in_water(self, canvas, body, state);
        }
    }

    fn draw_overhead(&self, canvas: &mut WorldCanvas, body: Body, pose: HunterPose) {
        match pose.state {
            HunterState::Swooping { since, until } => {
                let nearness = canvas.time.progress(since, until);
                let aloft = xy(-3.6, -1.6) * (1.0 - nearness) + up(0.9 * (1.0 - nearness.powi(6)));
                draw_flight(canvas, body.at + aloft, DESCENT, ramp(nearness, 0.0, 0.2));
            }
            HunterState::Standing { since, .. } => {
                let landing = 1.0 - ease_out(ramp(canvas.time.since(since), 0.0, 8.0));
                self.draw_awake(
                    canvas,
                    Body { at: body.at + up(0.15 * landing), ..body },
                    pose.state,
                );
                draw_marks(canvas, Body { at: body.at + up(0.4), ..body }, pose);
            }
            HunterState::Leaving { since, until } => {
                let gone = canvas.time.progress(since, until);
                let at = body.at + CLIMB.ahead(0.3 + 3.0 * gone * gone);
                draw_flight(canvas, at, CLIMB, 1.0 - ramp(gone, 0.4, 1.0));
            }
            _ => draw_marks(canvas, body, pose),
        }
    }

    fn on_event(&self, emitter: &mut Emitter, event: Event) {
        if let Event::HeronLanded { cell } = event {
            emitter.splash(cell.into(), 6);
        }
    }
}

/// The headings on which it comes down and goes up again.
const DESCENT: Heading = Heading(0.0625);
const CLIMB: Heading = Heading(-0.125);

fn draw_flight(canvas: &mut WorldCanvas, at: Vector, heading: Heading, opacity: f32) {
    let wingbeat = [FLYING_1, FLYING_1, FLYING_2, FLYING_3, FLYING_2];
    let spec = frame(&wingbeat, canvas.motion(canvas.time.cycle(30)));
    canvas.draw(spec.at(at).facing(heading).faded(opacity));
}
