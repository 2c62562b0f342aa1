//! The moth: small and soft, with none of the signs of a threat. A ring counts down its meal.

use skiffwick_core::event::Event;
use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::HunterState;
use skiffwick_render::Colour;
use skiffwick_render::theme::GOLD;
use skiffwick_text::text;

use super::common::{draw_rocking, part};
use super::view::{HunterInfo, HunterView, Waters, draw_in_water};
use crate::scene::animation::Body;
use crate::scene::emitter::Emitter;
use crate::scene::space::Vector;
use crate::scene::sprite::{SpriteSpec, frame, sprite_table};
use crate::scene::world_canvas::WorldCanvas;
use crate::scene::{meter, sprites};

sprite_table! {
    DAZED = "moth/dazed", 1.0, 16;
    FEEDING_1 = "moth/feeding-1", 1.0, 16;
    FEEDING_2 = "moth/feeding-2", 1.0, 16;
    FLYING_1 = "moth/flying-1", 1.0, 16;
    FLYING_2 = "moth/flying-2", 1.0, 16;
    FLYING_3 = "moth/flying-3", 1.0, 16;
}

const DUST: Colour = Colour::hex(0xf3dcec);

/// The moth's view.
pub struct Moth;

impl HunterView for Moth {
    fn info(&self) -> HunterInfo {
        HunterInfo { name: text!("hunter-moth"), habit: text!("hunter-moth-habit"), colour: DUST }
    }

    fn sprites(&self) -> &'static [SpriteSpec] {
        ALL
    }

    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState) {
        if let HunterState::Feeding { since, until } = state {
            let left = 1.0 - canvas.time.progress(since, until);
            let track = sprites::METER_TRACK.at(body.at).scaled(0.6).faded(body.opacity);
            meter::draw(canvas, track, left, GOLD);
            let sip = frame(&[FEEDING_1, FEEDING_2], canvas.motion(canvas.time.cycle(30)));
            return canvas.draw(part(body, sip));
        }
        let wingbeat = canvas.motion(canvas.time.cycle(24));
        let wings = frame(&[FLYING_1, FLYING_2, FLYING_3, FLYING_2], wingbeat);
        let waver = body.heading.sideways(0.09 * canvas.motion(canvas.time.wave(55)));
        canvas.draw(part(body, wings).shifted(waver));
    }

    fn draw_dazed(&self, canvas: &mut WorldCanvas, body: Body) {
        draw_rocking(canvas, body, DAZED);
    }

    /// It harms nobody, so there is nothing to warn of.
    fn draw_warning(
        &self,
        _: &mut WorldCanvas,
        _: Waters,
        _: Vector,
        _: Direction,
        _: HunterState,
    ) {
    }

    fn draw(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState) {
        match state {
            HunterState::Home => {}
            // It goes home by air, not under water.
            HunterState::Diving => {
                self.draw_awake(canvas, Body { opacity: 0.3 * body.opacity, ..body }, state);
            }
            _ => draw_in_water(self, canvas, body, state),
        }
    }

    fn on_event(&self, emitter: &mut Emitter, event: Event) {
        if let Event::MothScattered { at } = event {
            emitter.burst(sprites::SPARK, at.into(), DUST, 10, 1.2);
        }
    }
}
