//! The carp: a plain fish.

use skiffwick_core::snapshot::HunterState;
use skiffwick_render::Colour;
use skiffwick_text::text;

use super::common::{draw_rocking, draw_with_tail};
use super::view::{HunterInfo, HunterView};
use crate::scene::animation::Body;
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    BODY = "carp/body", 1.2, 16;
    DAZED = "carp/dazed", 1.5, 16;
    LIDS = "carp/lids", 1.2, 16;
    TAIL = "carp/tail", 1.0, 32;
}

/// The carp's view.
pub struct Carp;

impl HunterView for Carp {
    fn info(&self) -> HunterInfo {
        HunterInfo {
            name: text!("hunter-carp"),
            habit: text!("hunter-carp-habit"),
            colour: Colour::hex(0xffb066),
        }
    }

    fn sprites(&self) -> &'static [SpriteSpec] {
        ALL
    }

    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, _: HunterState) {
        draw_with_tail(canvas, body, BODY, TAIL, LIDS);
    }

    fn draw_dazed(&self, canvas: &mut WorldCanvas, body: Body) {
        draw_rocking(canvas, body, DAZED);
    }
}
