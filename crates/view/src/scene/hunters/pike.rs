//! The pike: it coils, marks the lane that it will charge down, and is then winded.

use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::HunterState;
use skiffwick_render::Colour;
use skiffwick_text::text;

use super::common::{draw_burrow_warning, draw_rocking, draw_with_tail, part};
use super::lane::draw_lane;
use super::view::{HunterInfo, HunterView, Waters};
use crate::scene::animation::Body;
use crate::scene::emitter::Emitter;
use crate::scene::space::{Heading, Vector};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    BODY = "pike/body", 1.4, 16;
    COILED = "pike/coiled", 1.4, 16;
    DAZED = "pike/dazed", 1.6, 16;
    GAPING = "pike/gaping", 1.4, 16;
    LIDS = "pike/lids", 1.4, 16;
    TAIL = "pike/tail", 0.9, 32;
    WINDED = "pike/winded", 1.4, 16;
}

/// The pike's view.
pub struct Pike;

impl HunterView for Pike {
    fn info(&self) -> HunterInfo {
        HunterInfo {
            name: text!("hunter-pike"),
            habit: text!("hunter-pike-habit"),
            colour: Colour::hex(0xc6ec5c),
        }
    }

    fn sprites(&self) -> &'static [SpriteSpec] {
        ALL
    }

    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState) {
        let trunk = match state {
            HunterState::Coiling { since, until } => {
                let drawn_back = body.heading.ahead(-0.12 * canvas.time.progress(since, until));
                let quiver = body.heading.sideways(0.025 * canvas.motion(canvas.time.wave(5)));
                return canvas.draw(part(body, COILED).shifted(drawn_back + quiver));
            }
            HunterState::Charging => GAPING,
            HunterState::Winded => WINDED,
            _ => BODY,
        };
        draw_with_tail(canvas, body, trunk, TAIL, LIDS);
    }

    fn draw_dazed(&self, canvas: &mut WorldCanvas, body: Body) {
        draw_rocking(canvas, body, DAZED);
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
            HunterState::Coiling { since, until } => {
                draw_lane(canvas, waters, at, facing, canvas.time.progress(since, until), 1.0);
            }
            HunterState::Charging => draw_lane(canvas, waters, at, facing, 1.0, 0.45),
            _ => draw_burrow_warning(canvas, at, facing, state),
        }
    }

    fn emit(&self, emitter: &mut Emitter, at: Vector, facing: Heading, state: HunterState) {
        match state {
            HunterState::Winded if emitter.every(12) => emitter.bubble(at + facing.ahead(0.5), 30),
            HunterState::Charging if emitter.every(2) => {
                emitter.foam(at + facing.ahead(-0.6), Vector::ZERO)
            }
            _ => {}
        }
    }
}
