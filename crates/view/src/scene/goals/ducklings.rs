//! A duckling, which sits up and calls while it waits, and paddles once it follows.

use skiffwick_render::theme::GOLD;

use crate::scene::animation::Body;
use crate::scene::space::up;
use crate::scene::sprite::{SpriteSpec, frame, sprite_table};
use crate::scene::sprites;
use crate::scene::time::arch;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    PADDLING_1 = "goal/duckling-1", 0.7, 16;
    PADDLING_2 = "goal/duckling-2", 0.7, 16;
    WAITING = "goal/duckling-waiting", 0.7, 1;
}

pub fn draw(canvas: &mut WorldCanvas, body: Body, is_following: bool) {
    let at = body.at;
    if is_following {
        canvas.draw(sprites::SHADE.at(at).scaled(0.8));
        let paddling = frame(&[PADDLING_1, PADDLING_2], canvas.motion(body.stroke * 2.0));
        canvas.draw(paddling.at(at).facing(body.heading));
    } else {
        canvas.draw(sprites::SHADE.at(at));
        canvas.pulse(at, GOLD, 0.9..1.7, 70);
        let hop = up(0.08 * canvas.motion(arch(canvas.time.cycle(35))));
        canvas.draw(WAITING.at(at).shifted(hop).scaled(1.35));
    }
}
