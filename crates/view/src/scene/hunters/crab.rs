//! The crab. It walks sideways, so it stays upright and always faces the player.

use skiffwick_core::snapshot::HunterState;
use skiffwick_render::Colour;
use skiffwick_text::text;

use super::common::{draw_face, draw_rocking, part};
use super::view::{HunterInfo, HunterView};
use crate::scene::animation::Body;
use crate::scene::space::{Heading, up};
use crate::scene::sprite::{SpriteSpec, frame, sprite_table};
use crate::scene::time::sine;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    DAZED = "crab/dazed", 1.2, 16;
    LIDS = "crab/lids", 1.2, 1;
    WALK_1 = "crab/walk-1", 1.2, 1;
    WALK_2 = "crab/walk-2", 1.2, 1;
    WALK_3 = "crab/walk-3", 1.2, 1;
}

/// The crab's view.
pub struct Crab;

impl HunterView for Crab {
    fn info(&self) -> HunterInfo {
        HunterInfo {
            name: text!("hunter-crab"),
            habit: text!("hunter-crab-habit"),
            colour: Colour::hex(0xff7a6b),
        }
    }

    fn sprites(&self) -> &'static [SpriteSpec] {
        ALL
    }

    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, _: HunterState) {
        let steps = body.stroke * 2.0;
        let spec = frame(&[WALK_2, WALK_1, WALK_2, WALK_3], steps);
        draw_face(canvas, body, part(body, spec).shifted(up(0.02 * sine(steps) - 0.04)), LIDS);
    }

    fn draw_dazed(&self, canvas: &mut WorldCanvas, body: Body) {
        draw_rocking(canvas, Body { heading: Heading(0.0), ..body }, DAZED);
    }
}
