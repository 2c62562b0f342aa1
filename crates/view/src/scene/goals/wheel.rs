//! The great wheel: a ring of deck with doors in it, round a hub whose gauge fills until it turns.

use skiffwick_core::maze::{Cell, Direction};
use skiffwick_core::snapshot::EntityView;
use skiffwick_render::Colour;
use skiffwick_render::theme::{DANGER, GOLD, PARCHMENT};

use crate::scene::district_frame::DistrictFrame;
use crate::scene::moments::still_to_move;
use crate::scene::space::{Heading, Vector, xy};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::world_canvas::WorldCanvas;
use crate::scene::{meter, sprites};

sprite_table! {
    DECK = "set-piece/wheel-deck", 1.0, 1;
    HUB = "set-piece/hub", 1.4, 16;
}

/// Cells of deck along each side, with one corner.
const SIDE: u8 = 4;
const TURNING_TICKS: f32 = 22.0;
/// The gauge at which the door that will shut is marked.
const NEARLY: u8 = 72;
/// Sets the deck back, so that it does not look like lit water.
const DECK_SHADE: Colour = Colour::hex(0x8888a8);

pub fn draw(canvas: &mut WorldCanvas, frame: DistrictFrame, wheel: &EntityView, gauge: u8) {
    let (hub, first_door) = (Vector::from(wheel.at), Heading::from(wheel.facing));
    let is_deck = |place: Vector| {
        let cell: Option<Cell> =
            frame.chart.extent().offset(hub.cell(), place.x.round() as i32, place.y.round() as i32);
        cell.is_some_and(|cell| frame.now.closed.contains(cell))
    };
    // A square cannot turn in its place, so the deck slides round it.
    let behind = still_to_move(canvas, frame.moments.wheel_turned, TURNING_TICKS);
    let decks = (0..4 * SIDE).map(f32::from).filter(|&step| is_deck(round_the_rim(step)));
    let decks = decks.map(|step| hub + round_the_rim(step - behind * f32::from(SIDE)));
    decks.clone().for_each(|at| canvas.draw(DECK.at(at).tinted(DECK_SHADE)));
    for at in decks {
        let rim = sprites::WHEEL_RIM.at(hub).scaled(0.9);
        canvas.within(at - xy(0.5, 0.5), at + xy(0.5, 0.5), |canvas| canvas.draw(rim));
    }
    for way in Direction::ALL {
        let corner = Heading::from(way).ahead(2.15) + Heading::from(way).sideways(2.15);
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
        canvas.draw(DECK.at(door).tinted(DECK_SHADE).faded(0.3));
        canvas.draw(sprites::MARK_CLOCK.at(door).scaled(0.75));
        canvas.pulse(door, DANGER, 1.0..1.7, 30);
    }
}

/// The offset from the hub that is this many cells clockwise from the top right corner of the rim.
fn round_the_rim(step: f32) -> Vector {
    let side = f32::from(SIDE);
    let outward = Heading((step / side).floor() / 4.0);
    outward.ahead(side / 2.0) + outward.sideways(step.rem_euclid(side) - side / 2.0)
}
