//! The catfish: curled up across a canal, and then awake, with ripples as far as its whiskers feel.

use skiffwick_core::event::Event;
use skiffwick_core::maze::{Cell, Direction};
use skiffwick_core::snapshot::{HunterPose, HunterState};
use skiffwick_render::Colour;
use skiffwick_render::theme::FOAM;
use skiffwick_text::text;

use super::common::{draw_burrow_warning, draw_marks, draw_rocking, draw_with_tail, part};
use super::view::{HunterInfo, HunterView, Waters};
use crate::scene::animation::Body;
use crate::scene::emitter::Emitter;
use crate::scene::space::{Heading, Vector, up, xy};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    ASLEEP = "catfish/asleep", 1.4, 1;
    BODY = "catfish/body", 1.5, 16;
    DAZED = "catfish/dazed", 1.5, 16;
    LIDS = "catfish/lids", 1.5, 16;
    REACH = "catfish/reach", 0.8, 4;
    TAIL = "catfish/tail", 1.5, 32;
}

/// The catfish's view.
pub struct Catfish;

impl HunterView for Catfish {
    fn info(&self) -> HunterInfo {
        HunterInfo {
            name: text!("hunter-catfish"),
            habit: text!("hunter-catfish-habit"),
            colour: Colour::hex(0x9db8f5),
        }
    }

    fn sprites(&self) -> &'static [SpriteSpec] {
        ALL
    }

    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState) {
        let stir = match state {
            HunterState::Asleep { stirring: true } => xy(0.05 * canvas.time.wave(8), 0.0),
            HunterState::Asleep { .. } => up(0.025 * canvas.time.wave(150)),
            _ => return draw_with_tail(canvas, body, BODY, TAIL, LIDS),
        };
        canvas.draw(part(body, ASLEEP).shifted(stir * canvas.motion(1.0)));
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
        if state == HunterState::Prowling {
            draw_reach(canvas, waters, at.cell());
        }
        draw_burrow_warning(canvas, at, facing, state);
    }

    fn draw_overhead(&self, canvas: &mut WorldCanvas, body: Body, pose: HunterPose) {
        if pose.state == (HunterState::Asleep { stirring: true }) {
            let sign = sprites::MARK_STARTLED.at(body.at).scaled(1.5);
            canvas.draw(sign.shifted(canvas.overhead(body.at, 1.15)));
        }
        draw_marks(canvas, body, pose);
    }

    fn on_event(&self, emitter: &mut Emitter, event: Event) {
        if let Event::CatfishWoke { cell } = event {
            emitter.ripple(cell.into(), FOAM, 2.6);
        }
    }
}

/// A ripple at the far side of each cell in which it would feel a skiff.
fn draw_reach(canvas: &mut WorldCanvas, waters: Waters, from: Cell) {
    /// Enough for five cells each way on open water.
    const MAX_CELLS: usize = 64;
    let mut reached = [(from, 0); MAX_CELLS];
    let (mut next, mut count) = (0, 1);
    while next < count && reached[next].1 < waters.tuning.catfish_whiskers {
        let (cell, steps) = reached[next];
        for way in Direction::ALL {
            let is_new = |it: &Cell| reached[..count].iter().all(|known| known.0 != *it);
            let Some(cell) = waters.onward(cell, way).filter(|it| count < MAX_CELLS && is_new(it))
            else {
                continue;
            };
            reached[count] = (cell, steps + 1);
            count += 1;
            let swell = canvas.motion(canvas.time.staggered(6, 4000 - 12 * steps).wave(72));
            let ripple = REACH.at(cell).facing(way).shifted(Heading::from(way).ahead(0.36));
            canvas.draw(ripple.faded(0.75 + 0.25 * swell));
        }
        next += 1;
    }
}
