//! The otter: a body, a tail and four paddling paws.

use skiffwick_core::snapshot::HunterState;
use skiffwick_render::Colour;
use skiffwick_text::text;

use super::common::{draw_rocking, draw_with_tail, part};
use super::view::{HunterInfo, HunterView};
use crate::scene::animation::Body;
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::time::sine;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    BODY = "otter/body", 1.3, 16;
    DAZED = "otter/dazed", 1.6, 16;
    LIDS = "otter/lids", 1.3, 16;
    PAW = "otter/paw", 0.3, 1;
    TAIL = "otter/tail", 0.9, 32;
}

/// The otter's view.
pub struct Otter;

impl HunterView for Otter {
    fn info(&self) -> HunterInfo {
        HunterInfo {
            name: text!("hunter-otter"),
            habit: text!("hunter-otter-habit"),
            colour: Colour::hex(0xe8c08c),
        }
    }

    fn sprites(&self) -> &'static [SpriteSpec] {
        ALL
    }

    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, _: HunterState) {
        const SHOULDER: f32 = 0.04;
        const HIP: f32 = -0.25;
        for (root, side) in [(SHOULDER, 1.0), (SHOULDER, -1.0), (HIP, 1.0), (HIP, -1.0)] {
            let paddle = 0.07 * sine(body.stroke) * side * root.signum();
            let paw = body.heading.ahead(root + paddle) + body.heading.sideways(0.24 * side);
            canvas.draw(part(body, PAW).shifted(paw));
        }
        draw_with_tail(canvas, body, BODY, TAIL, LIDS);
    }

    fn draw_dazed(&self, canvas: &mut WorldCanvas, body: Body) {
        draw_rocking(canvas, body, DAZED);
    }
}
