//! Grandmother Pike: a shadow that rises, charges down its lane, and sinks with a sore head.

use skiffwick_core::event::Event;
use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::{HunterPose, HunterState};
use skiffwick_render::Colour;
use skiffwick_render::theme::PARCHMENT;
use skiffwick_text::text;

use super::common::{draw_marks, part};
use super::lane::draw_lane;
use super::view::{HunterInfo, HunterView, Waters, draw_in_water};
use crate::scene::animation::Body;
use crate::scene::emitter::Emitter;
use crate::scene::marks::draw_stars;
use crate::scene::space::{Heading, Vector};
use crate::scene::sprite::{SpriteInstance, SpriteSpec, sprite_table};
use crate::scene::sprites;
use crate::scene::time::ramp;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    BODY = "old-pike/body", 3.2, 4;
    COILED = "old-pike/coiled", 3.2, 4;
    GAPING = "old-pike/gaping", 3.2, 4;
    SHADOW = "old-pike/shadow", 3.2, 4;
    STUNNED = "old-pike/stunned", 3.2, 4;
    TAIL = "old-pike/tail", 3.2, 32;
}

/// It is her jaws that catch a skiff, so they are where the rules have her and the rest trails.
const MIDDLE: f32 = -0.95;
const TAIL_ROOT: f32 = -1.0;

/// Grandmother Pike's view.
pub struct OldPike;

impl HunterView for OldPike {
    fn info(&self) -> HunterInfo {
        HunterInfo {
            name: text!("hunter-old-pike"),
            habit: text!("hunter-old-pike-habit"),
            colour: Colour::hex(0x9cc85a),
        }
    }

    fn sprites(&self) -> &'static [SpriteSpec] {
        ALL
    }

    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState) {
        if let HunterState::Surfacing { since, until } = state {
            let progress = canvas.time.progress(since, until);
            let quiver = 0.04 * progress * canvas.motion(canvas.time.wave(6));
            let coiled = trunk(body, COILED).shifted(body.heading.sideways(quiver));
            canvas.draw(trunk(body, SHADOW).faded(1.0 - ramp(progress, 0.2, 0.5)));
            return canvas.draw(coiled.faded(ramp(progress, 0.05, 0.4)));
        }
        canvas.draw(trunk(body, SHADOW).scaled(1.1).faded(0.7));
        draw_swimming(
            canvas,
            trunk(body, if state == HunterState::Charging { GAPING } else { BODY }),
        );
    }

    fn draw_dazed(&self, canvas: &mut WorldCanvas, body: Body) {
        let loll = body.heading.sideways(0.04 * canvas.motion(canvas.time.wave(60)));
        canvas.draw(trunk(body, STUNNED).shifted(loll));
    }

    fn draw_portrait(&self, canvas: &mut WorldCanvas, body: Body) {
        draw_swimming(canvas, part(body, BODY).scaled(0.5));
    }

    fn draw_warning(
        &self,
        canvas: &mut WorldCanvas,
        waters: Waters,
        at: Vector,
        facing: Direction,
        state: HunterState,
    ) {
        match state {
            HunterState::Surfacing { since, until } => {
                draw_lane(canvas, waters, at, facing, canvas.time.progress(since, until), 1.0);
            }
            HunterState::Charging => draw_lane(canvas, waters, at, facing, 1.0, 0.7),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState) {
        match state {
            HunterState::Home => {}
            HunterState::Leaving { since, until } => {
                let afloat = 1.0 - ramp(canvas.time.progress(since, until), 0.5, 1.0);
                self.draw_dazed(canvas, Body { opacity: body.opacity * afloat, ..body });
            }
            _ => draw_in_water(self, canvas, body, state),
        }
    }

    fn draw_overhead(&self, canvas: &mut WorldCanvas, body: Body, pose: HunterPose) {
        match pose.state {
            HunterState::Leaving { since, until } if canvas.time.progress(since, until) < 0.75 => {
                draw_stars(canvas, body.at, 3);
            }
            _ => draw_marks(canvas, body, pose),
        }
    }

    fn emit(&self, emitter: &mut Emitter, at: Vector, facing: Heading, state: HunterState) {
        match state {
            HunterState::Surfacing { .. } | HunterState::Leaving { .. } if emitter.every(4) => {
                let place = at + facing.ahead(MIDDLE) + emitter.jitter(0.6);
                emitter.bubble(place, 30);
            }
            HunterState::Charging => {
                let side = if emitter.every(2) { 0.5 } else { -0.5 };
                emitter.foam(at + facing.sideways(side), facing.sideways(side));
            }
            _ => {}
        }
    }

    fn on_event(&self, emitter: &mut Emitter, event: Event) {
        if let Event::QuayRammed { at } = event {
            emitter.splash(at.into(), 16);
            emitter.burst(sprites::SPARK, at.into(), PARCHMENT, 8, 2.0);
        }
    }
}

fn trunk(body: Body, spec: SpriteSpec) -> SpriteInstance {
    part(body, spec).shifted(body.heading.ahead(MIDDLE))
}

fn draw_swimming(canvas: &mut WorldCanvas, trunk: SpriteInstance) {
    let beat = trunk.heading.turned(0.06 * canvas.motion(canvas.time.wave(24)));
    let tail = SpriteInstance { spec: TAIL, ..trunk }.facing(beat);
    canvas.draw(tail.shifted(trunk.heading.ahead(TAIL_ROOT * trunk.scale)));
    canvas.draw(trunk);
}
