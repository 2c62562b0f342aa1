//! Tide flats: shallows between marker posts at high water, and mud behind a bar of stones at low.

use skiffwick_core::maze::{Cell, Tile};
use skiffwick_core::snapshot::Pose;
use skiffwick_render::Colour;
use skiffwick_render::theme::{DANGER, FOAM, TEAL};

use crate::scene::cosmetic_rng::CosmeticRng;
use crate::scene::district_frame::DistrictFrame;
use crate::scene::moments::settled;
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::time::ramp;
use crate::scene::world_canvas::WorldCanvas;
use crate::scene::{meter, sprites};

sprite_table! {
    EDGE = "works/flat-edge", 1.1, 4;
    MUD_1 = "works/flat-1", 1.1, 1;
    MUD_2 = "works/flat-2", 1.1, 1;
    SHALLOWS = "works/flat-under", 1.1, 1;
}

/// Without it, mud is the colour of lit water.
const MOONLIGHT: Colour = Colour::hex(0x98a0d0);
const TURNING_TICKS: f32 = 12.0;

pub fn draw(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    let flats = || frame.visible_tiles().filter(|it| it.0 == Tile::TideFlat).map(|it| it.1);
    let turned = settled(canvas, frame.moments.tide_turned, TURNING_TICKS);
    for cell in flats() {
        let dry = if frame.now.closed.contains(cell) { turned } else { 1.0 - turned };
        draw_flat(canvas, frame, cell, dry);
    }
    for entity in &frame.now.entities {
        if let Pose::Tide { is_high, is_turning: true, turns_at } = entity.pose {
            let left = ramp(turns_at as f32 - frame.clock(), 0.0, frame.tuning.tide_warning as f32);
            flats().for_each(|cell| draw_warning(canvas, cell, is_high, left));
        }
    }
}

fn draw_flat(canvas: &mut WorldCanvas, frame: DistrictFrame, cell: Cell, dry: f32) {
    let chart = frame.chart;
    let mud = if CosmeticRng::of(cell).roll().is_multiple_of(2) { MUD_1 } else { MUD_2 };
    canvas.draw_once(SHALLOWS.at(cell).faded(1.0 - dry));
    canvas.draw_once(mud.at(cell).tinted(MOONLIGHT).faded(dry));
    let is_mouth = |way| chart.tile(chart.neighbour(cell, way)) != Tile::TideFlat;
    for way in chart.exits(cell).filter(is_mouth).iter() {
        canvas.draw_once(EDGE.at(cell).facing(way).tinted(FOAM).faded(dry));
    }
}

/// A clock, in a ring that counts down to the turn.
fn draw_warning(canvas: &mut WorldCanvas, cell: Cell, is_high: bool, left: f32) {
    let colour = if is_high { DANGER } else { TEAL };
    canvas.draw(sprites::SHADE.at(cell).scaled(0.8));
    meter::draw(canvas, sprites::METER_TRACK.at(cell).scaled(0.52), left, colour);
    canvas.draw(sprites::MARK_CLOCK.at(cell).scaled(0.75));
}
