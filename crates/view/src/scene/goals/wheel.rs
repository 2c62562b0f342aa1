//! The great wheel: a ring with doors in it, on a bed of planks, round a hub whose gauge
//! fills until it turns.

use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::EntityView;
use skiffwick_render::Colour;
use skiffwick_render::theme::{DANGER, GOLD, PARCHMENT};

use crate::scene::district_frame::DistrictFrame;
use crate::scene::moments::still_to_move;
use crate::scene::space::{Heading, Vector};
use crate::scene::sprite::{SpriteInstance, SpriteSpec, sprite_table};
use crate::scene::world_canvas::WorldCanvas;
use crate::scene::{meter, sprites};

sprite_table! {
    DECK = "set-piece/wheel-deck", 1.0, 1;
    HUB = "set-piece/hub", 1.4, 16;
    RIM = "set-piece/wheel-rim", 1.2, 64;
}

/// The ring is drawn in this many pieces, and a door is one that is missing.
const PIECES: u8 = 16;
/// From the hub to the middle of a piece, in cells.
const RADIUS: f32 = 2.15;
const TURNING_TICKS: f32 = 22.0;
/// The gauge at which the door that will shut is marked.
const NEARLY: u8 = 72;
/// Sets the bed back, so that it looks like neither the wheel nor lit water.
const DECK_SHADE: Colour = Colour::hex(0x606488);

pub fn draw(canvas: &mut WorldCanvas, frame: DistrictFrame, wheel: &EntityView, gauge: u8) {
    let (hub, first_door) = (Vector::from(wheel.at), Heading::from(wheel.facing));
    let behind = still_to_move(canvas, frame.moments.wheel_turned, TURNING_TICKS);
    draw_bed(canvas, hub);
    draw_ring(canvas, frame, hub, Heading(-0.25 * behind));
    for way in Direction::ALL {
        let corner = Heading::from(way).ahead(2.2) + Heading::from(way).sideways(2.2);
        let clockwise = Heading::from(way).turned(0.375);
        canvas.draw(
            sprites::MARK_ARROW.at(hub + corner).facing(clockwise).tinted(PARCHMENT).scaled(0.6),
        );
    }

    let is_nearly = gauge >= NEARLY && !frame.now.is_gate_open();
    canvas.draw(HUB.at(hub).facing(first_door.turned(-0.25 * behind)));
    if !frame.now.is_gate_open() {
        let track = sprites::METER_TRACK.at(hub).scaled(0.85);
        meter::draw(canvas, track, f32::from(gauge) / 100.0, if is_nearly { DANGER } else { GOLD });
    }
    if is_nearly {
        // The other doors follow the first clockwise, so it is the only one that shuts.
        let door = hub + first_door.ahead(2.0);
        canvas.draw(piece(hub, first_door).faded(0.35));
        canvas.draw(sprites::MARK_CLOCK.at(door).scaled(0.75));
        canvas.pulse(door, DANGER, 1.0..1.7, 30);
    }
}

/// The cells round the wheel that are never a door.
fn draw_bed(canvas: &mut WorldCanvas, hub: Vector) {
    for way in Direction::ALL.map(Heading::from) {
        for along in [-1.0, 1.0, 2.0] {
            canvas.draw(DECK.at(hub + way.ahead(2.0) + way.sideways(along)).tinted(DECK_SHADE));
        }
    }
}

/// `lag` is how far it still is from where the rules have it.
fn draw_ring(canvas: &mut WorldCanvas, frame: DistrictFrame, hub: Vector, lag: Heading) {
    // In the steps that a piece is drawn at, or the pieces would not meet.
    let lag = f32::from(lag.step(RIM.angles)) / f32::from(RIM.angles);
    for index in 0..PIECES {
        let heading = Heading(f32::from(index) / f32::from(PIECES));
        let step = heading.nearest_direction().step();
        let door = frame.chart.extent().offset(hub.cell(), 2 * step.x, 2 * step.y);
        let is_open = door.is_some_and(|door| !frame.now.closed.contains(door));
        if !(index.is_multiple_of(PIECES / 4) && is_open) {
            canvas.draw(piece(hub, heading.turned(lag)));
        }
    }
}

fn piece(hub: Vector, heading: Heading) -> SpriteInstance {
    RIM.at(hub).shifted(heading.ahead(RADIUS)).facing(heading)
}
