//! The water rat: it crouches, marks its line and its landing, and runs over the roofs.

use skiffwick_core::hunters::landing;
use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::HunterState;
use skiffwick_render::Colour;
use skiffwick_text::text;

use super::common::{draw_burrow_warning, draw_rocking, draw_with_tail};
use super::lane::LANE_COLOUR;
use super::view::{HunterInfo, HunterView, Waters};
use crate::scene::animation::Body;
use crate::scene::space::{Heading, Vector, xy};
use crate::scene::sprite::{SpriteSpec, frame, sprite_table};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    BODY = "rat/body", 1.2, 16;
    DAZED = "rat/dazed", 1.2, 16;
    LIDS = "rat/lids", 1.2, 16;
    PRINTS = "rat/prints", 0.6, 4;
    RUNNING_1 = "rat/running-1", 1.2, 4;
    RUNNING_2 = "rat/running-2", 1.2, 4;
    TAIL = "rat/tail", 1.2, 32;
}

/// The water rat's view.
pub struct Rat;

impl HunterView for Rat {
    fn info(&self) -> HunterInfo {
        HunterInfo {
            name: text!("hunter-rat"),
            habit: text!("hunter-rat-habit"),
            colour: Colour::hex(0xf0b4c0),
        }
    }

    fn sprites(&self) -> &'static [SpriteSpec] {
        ALL
    }

    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState) {
        let (trunk, shift) = match state {
            HunterState::Coiling { since, until } => {
                let drawn_back = body.heading.ahead(-0.15 * canvas.time.progress(since, until));
                (
                    BODY,
                    drawn_back + body.heading.sideways(0.03 * canvas.motion(canvas.time.wave(6))),
                )
            }
            HunterState::Scurrying => {
                (frame(&[RUNNING_1, RUNNING_2], canvas.motion(canvas.time.cycle(10))), Vector::ZERO)
            }
            _ => (BODY, Vector::ZERO),
        };
        draw_with_tail(canvas, Body { at: body.at + shift, ..body }, trunk, TAIL, LIDS);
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
        let (cell, heading) = (at.cell(), Heading::from(facing));
        let is_arriving = state == HunterState::Scurrying
            && waters.chart.tile(cell).is_navigable()
            && (cell.centre() - at.to_point()).dot(facing.step()) > 0;
        let run = match state {
            _ if is_arriving => Some((0, cell)),
            HunterState::Coiling { .. } | HunterState::Scurrying => {
                landing(cell, facing, waters.chart.canals())
            }
            _ => return draw_burrow_warning(canvas, at, facing, state),
        };
        let Some((steps, end)) = run else { return };
        let half_size = if facing.is_horizontal() { xy(0.5, 0.3) } else { xy(0.3, 0.5) };
        for step in 1..steps {
            let centre = Vector::from(cell) + heading.ahead(step as f32);
            canvas.fill(centre - half_size, centre + half_size, LANE_COLOUR.opacity(0.75));
            for along in [-0.25, 0.25] {
                canvas.draw(PRINTS.at(centre + heading.ahead(along)).facing(facing));
            }
        }
        canvas.draw(sprites::MARK_TARGET.at(end).scaled(1.1));
    }
}
