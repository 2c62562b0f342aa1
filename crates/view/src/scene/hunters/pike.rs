//! The pike: it coils, marks the lane that it will charge down, and is then winded.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::HunterState;
use skiffwick_render::Colour;
use skiffwick_text::text;

use super::common::{draw_burrow_warning, draw_rocking, draw_with_tail, part};
use super::view::{HunterInfo, HunterView};
use crate::scene::animation::Body;
use crate::scene::emitter::Emitter;
use crate::scene::space::{Heading, Vector, xy};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::sprites;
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
        chart: &Chart,
        at: Vector,
        facing: Direction,
        state: HunterState,
    ) {
        match state {
            HunterState::Coiling { since, until } => {
                draw_lane(canvas, chart, at, facing, canvas.time.progress(since, until), 1.0);
            }
            HunterState::Charging => draw_lane(canvas, chart, at, facing, 1.0, 0.45),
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

/// Marks every cell that a charge will cross. The marks brighten outwards as `spread` goes to 1.
fn draw_lane(
    canvas: &mut WorldCanvas,
    chart: &Chart,
    from: Vector,
    way: Direction,
    spread: f32,
    opacity: f32,
) {
    const COLOUR: Colour = Colour::hex(0xa00c14);
    /// A longer lane runs off any screen, or loops through a culvert.
    const MAX_CELLS: usize = 64;
    let onward = |&cell: &_| chart.exits(cell).contains(way).then(|| chart.neighbour(cell, way));
    let lane = std::iter::successors(Some(from.cell()), onward).skip(1).take(MAX_CELLS);
    let half_size = if way.is_horizontal() { xy(0.5, 0.36) } else { xy(0.36, 0.5) };
    for (steps, cell) in lane.enumerate() {
        let opacity = opacity * (0.5 + spread * 4.0 - steps as f32 * 0.15).clamp(0.4, 1.0);
        let centre = Vector::from(cell);
        canvas.fill(centre - half_size, centre + half_size, COLOUR.opacity(0.65 * opacity));
        let chevron = sprites::MARK_LANE.at(cell).facing(way).faded(opacity);
        canvas.draw(chevron.shifted(Heading::from(way).ahead(-0.5)));
    }
}
