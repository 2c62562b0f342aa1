//! The eel: a head and a string of beads.

use skiffwick_core::snapshot::HunterState;
use skiffwick_render::Colour;
use skiffwick_text::text;

use super::common::{draw_face, draw_rocking, part};
use super::view::{HunterInfo, HunterView};
use crate::scene::animation::Body;
use crate::scene::space::Vector;
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::time::{mix, sine};
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    DAZED = "eel/dazed", 1.5, 16;
    FLESH = "eel/flesh", 0.4, 1;
    HEAD = "eel/head", 0.9, 16;
    HEAD_KEEN = "eel/head-keen", 0.9, 16;
    LIDS = "eel/lids", 0.9, 16;
    RIM = "eel/rim", 0.4, 1;
    SPOT = "eel/spot", 0.4, 1;
}

/// The eel's view.
pub struct Eel;

impl HunterView for Eel {
    fn info(&self) -> HunterInfo {
        HunterInfo {
            name: text!("hunter-eel"),
            habit: text!("hunter-eel-habit"),
            colour: Colour::hex(0xc9a6ff),
        }
    }

    fn sprites(&self) -> &'static [SpriteSpec] {
        ALL
    }

    /// The beads are drawn in three passes: the outline, the skin and the spots.
    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState) {
        const BEADS: usize = 22;
        const WAVES: f32 = 1.05;
        const OUTLINE: f32 = 0.18;
        // The beads crowd together as they shrink towards the tail, which keeps the outline smooth.
        let along = |bead: usize| 1.0 - (1.0 - bead as f32 / BEADS as f32).powf(1.5);
        let wriggle = |along: f32| sine(body.stroke - along * WAVES);
        let neck = body.heading.ahead(0.36) + body.heading.sideways(0.05 * wriggle(0.0));
        let mut middle = body.heading.ahead(0.24);
        let spine: [Vector; BEADS] = std::array::from_fn(|bead| {
            let (along, next) = (along(bead), along(bead + 1));
            let heading = body.heading.towards(body.trailing, along);
            middle = middle - heading.ahead(next - along);
            middle + heading.sideways(mix(0.07, 0.15, along) * wriggle(along))
        });
        let girth = |bead: usize| mix(0.68, 0.2, along(bead).powi(3));
        let mut draw_beads = |spec: SpriteSpec, every: usize, size: fn(f32) -> f32| {
            for bead in (0..BEADS).step_by(every) {
                canvas.draw(part(body, spec).shifted(spine[bead]).scaled(size(girth(bead))));
            }
        };
        draw_beads(RIM, 1, |girth| girth + OUTLINE);
        draw_beads(FLESH, 1, |girth| girth);
        draw_beads(SPOT, 3, |girth| girth / 3.0);
        let head = if state == HunterState::Trailing { HEAD_KEEN } else { HEAD };
        draw_face(canvas, body, part(body, head).shifted(neck), LIDS);
    }

    fn draw_dazed(&self, canvas: &mut WorldCanvas, body: Body) {
        draw_rocking(canvas, body, DAZED);
    }
}
