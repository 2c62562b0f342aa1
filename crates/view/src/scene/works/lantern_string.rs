//! A lantern string's fuse, bunting and flame. `scene/lanterns.rs` has the lanterns.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::{Cell, Direction, Tile};
use skiffwick_render::theme::{EMBER, LAMPLIGHT};

use crate::scene::space::{Heading, Vector, up};
use crate::scene::sprite::{SpriteSpec, frame, sprite_table};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    FUSE = "works/fuse", 0.8, 1;
    FUSE_SPENT = "works/fuse-spent", 0.8, 1;
    WIRE = "works/wire", 1.1, 4;
}

/// The half of each span that lies in this cell.
pub fn draw_wires(canvas: &mut WorldCanvas, chart: &Chart, cell: Cell) {
    for way in Direction::ALL {
        let next = chart.extent().offset(cell, way.step().x, way.step().y);
        let is_strung = match next.map(|next| chart.tile(next)) {
            Some(Tile::StringLantern | Tile::Wire) => true,
            Some(Tile::Fuse) => chart.tile(cell) != Tile::Fuse,
            _ => false,
        };
        if is_strung {
            // Every half runs right or down, so that all the flags hang the same way.
            let run = if way.is_horizontal() { Direction::Right } else { Direction::Down };
            let start = Heading::from(run).ahead(if way == run { 0.0 } else { -0.5 });
            canvas.draw_once(WIRE.at(cell).shifted(start).facing(run));
        }
    }
}

pub fn draw_fuse(canvas: &mut WorldCanvas, at: Vector, is_ready: bool) {
    if is_ready {
        canvas.draw(sprites::SHADE.at(at));
        canvas.pulse(at, EMBER, 0.9..1.6, 70);
    }
    canvas.draw(if is_ready { FUSE.at(at).scaled(1.25) } else { FUSE_SPENT.at(at) });
}

pub fn draw_flame(canvas: &mut WorldCanvas, at: Vector) {
    canvas.draw(sprites::GLOW.at(at).glowing(LAMPLIGHT).scaled(3.0).faded(0.45));
    let flame = frame(&[sprites::FLAME_1, sprites::FLAME_2], canvas.motion(canvas.time.cycle(24)));
    canvas.draw(flame.at(at).shifted(up(0.2)).scaled(1.4));
}
