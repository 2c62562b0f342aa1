//! The Moth Queen. She stays upright, and wears a hunter's signs while she is loose.

use skiffwick_core::geometry::Point;
use skiffwick_core::snapshot::{EntityView, QueenState};

use crate::scene::marks::draw_stars;
use crate::scene::space::{Heading, Vector, up, xy};
use crate::scene::sprite::{SpriteSpec, frame, sprite_table};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    FLYING_1 = "queen/flying-1", 3.0, 4;
    FLYING_2 = "queen/flying-2", 3.0, 4;
    FLYING_3 = "queen/flying-3", 3.0, 4;
    NETTED = "queen/netted", 3.0, 4;
    SHADOW = "queen/shadow", 3.0, 4;
}

const HEAD_UP: Heading = Heading(-0.25);

pub fn draw(canvas: &mut WorldCanvas, entity: &EntityView, at: Vector, state: QueenState) {
    let wings = |period| {
        let beat = canvas.motion(canvas.time.cycle(period));
        frame(&[FLYING_1, FLYING_1, FLYING_2, FLYING_3, FLYING_2], beat).at(at).facing(HEAD_UP)
    };
    let (queen, sign) = match state {
        QueenState::Netted => {
            let struggle = xy(0.05 * canvas.motion(canvas.time.wave(14)), 0.0);
            canvas.draw_once(NETTED.at(at).facing(HEAD_UP).shifted(struggle));
            return draw_stars(canvas, at + up(0.8), 3);
        }
        QueenState::Resting if entity.velocity == Point::ZERO => {
            canvas.draw_once(FLYING_3.at(at).facing(HEAD_UP).scaled(0.7));
            return canvas.draw(sprites::MARK_DROWSY.at(at).shifted(xy(0.8, -0.9)));
        }
        // On her way home she is high up, and harmless.
        QueenState::Resting => return canvas.draw_once(wings(35).faded(0.45)),
        QueenState::Chasing => (wings(30), sprites::MARK_ROUSED),
        QueenState::Hovering => (wings(50), sprites::MARK_SEARCHING),
    };
    canvas.draw_once(SHADOW.at(at).facing(HEAD_UP).shifted(xy(0.12, 0.25)).faded(0.6));
    canvas.draw_once(queen.shifted(up(0.06 * canvas.motion(canvas.time.wave(48)))));
    canvas.draw_once(sign.at(at).shifted(canvas.overhead(at, 1.6)));
}
