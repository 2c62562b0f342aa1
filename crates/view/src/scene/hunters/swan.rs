//! The swan: it sits on its nest, glides, and spreads its wings when it attacks.

use skiffwick_core::event::Event;
use skiffwick_core::snapshot::HunterState;
use skiffwick_render::Colour;
use skiffwick_text::text;

use super::common::{draw_face, draw_rocking, draw_with_tail, part};
use super::view::{HunterInfo, HunterView, draw_in_water};
use crate::scene::animation::Body;
use crate::scene::emitter::Emitter;
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    ANGRY = "swan/angry", 1.6, 16;
    BODY = "swan/body", 1.6, 16;
    DAZED = "swan/dazed", 1.6, 16;
    LIDS = "swan/lids", 1.6, 16;
    TAIL = "swan/tail", 1.6, 32;
}

/// The swan's view.
pub struct Swan;

impl HunterView for Swan {
    fn info(&self) -> HunterInfo {
        HunterInfo {
            name: text!("hunter-swan"),
            habit: text!("hunter-swan-habit"),
            colour: Colour::hex(0xffffff),
        }
    }

    fn sprites(&self) -> &'static [SpriteSpec] {
        ALL
    }

    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, _: HunterState) {
        draw_with_tail(canvas, body, if body.is_roused { ANGRY } else { BODY }, TAIL, LIDS);
    }

    fn draw_dazed(&self, canvas: &mut WorldCanvas, body: Body) {
        draw_rocking(canvas, body, DAZED);
    }

    fn draw(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState) {
        if state == HunterState::Home {
            let sitting = part(body, BODY).scaled(0.65);
            draw_face(canvas, Body { is_drowsy: true, ..body }, sitting, LIDS);
        } else {
            draw_in_water(self, canvas, body, state);
        }
    }

    fn on_event(&self, emitter: &mut Emitter, event: Event) {
        if let Event::SwanStruck { at } = event {
            emitter.splash(at.into(), 12);
            emitter.burst(sprites::MARK_STAR, at.into(), Colour::WHITE, 5, 1.4);
        }
    }
}
