//! A set piece's marks and its centrepiece. A live mark stands on a rosette, one that is done has a
//! tick, and one of a later phase is small and dim.

use skiffwick_core::chart::Chart;
use skiffwick_core::goal::SetPiece;
use skiffwick_core::maze::{Cell, Direction, Tile};
use skiffwick_core::snapshot::Pose;
use skiffwick_render::Colour;
use skiffwick_render::theme::{GOLD, LAMPLIGHT};

use super::need::{Need, is_live_mark};
use crate::scene::district_frame::DistrictFrame;
use crate::scene::space::{Heading, Vector, up, xy};
use crate::scene::sprite::SpriteSpec;
use crate::scene::sprites::{
    self, BOATHOUSE, BRAZIER, BRAZIER_LIT, FLAG, FLAG_RAISED, FOUNTAIN, FOUNTAIN_THAWED,
    GREAT_LIGHT, HEARTH, NET, NET_FULL, POST, POST_RUNG, VAULT_LAMP, VAULT_LAMP_LIT, WILLOW,
};
use crate::scene::works;
use crate::scene::world_canvas::WorldCanvas;

const LATER: Colour = Colour::hex(0x8088a8);
const MOONLIGHT: Colour = Colour::hex(0xc8cce4);
/// In cells. Every mark is drawn as wide as this, so that it fits its rosette.
const MARK_SPAN: f32 = 1.3;
const GREAT_LAMP: f32 = 0.59;

pub fn draw(canvas: &mut WorldCanvas, frame: DistrictFrame, piece: SetPiece) {
    for (tile, cell) in frame.chart.features() {
        if tile == piece.centrepiece() {
            draw_centrepiece(canvas, frame, piece, cell);
        } else if Tile::MARKS.contains(&tile) {
            draw_mark(canvas, frame, piece, cell);
        }
    }
}

fn draw_mark(canvas: &mut WorldCanvas, frame: DistrictFrame, piece: SetPiece, cell: Cell) {
    let [later, live, done] = match piece {
        SetPiece::GrandmotherPike => [POST, POST, POST_RUNG],
        SetPiece::MothQueen => [NET, NET, NET_FULL],
        SetPiece::GreatWheel => [FLAG, FLAG_RAISED, FLAG],
        SetPiece::Storm => [BRAZIER, BRAZIER_LIT, BRAZIER],
        SetPiece::OldWhiskers => [VAULT_LAMP, VAULT_LAMP, VAULT_LAMP_LIT],
        SetPiece::LongFrost => [FOUNTAIN, FOUNTAIN, FOUNTAIN_THAWED],
    };
    let at = clear_of_water(frame.chart, cell, 0.2);
    let fitted = |spec: SpriteSpec| spec.at(at).scaled(MARK_SPAN / spec.span);
    let is_live = is_live_mark(frame.now, frame.chart.tile(cell), cell);
    if frame.now.spent.contains(cell) {
        canvas.draw(fitted(done));
        canvas.draw(sprites::DONE.at(at).shifted(xy(0.38, 0.3)));
    } else if is_live && frame.moments.flames.has_left(cell, frame.chart, frame.now) {
        canvas.draw(fitted(BRAZIER));
    } else if is_live {
        canvas.pulse(at, GOLD, 1.5..2.6, 70);
        canvas.draw(sprites::LIVE.at(at));
        canvas.draw(fitted(live));
    } else {
        canvas.draw(fitted(later).scaled(0.8).tinted(LATER));
    }
}

fn draw_centrepiece(canvas: &mut WorldCanvas, frame: DistrictFrame, piece: SetPiece, cell: Cell) {
    let (spec, tint) = match piece {
        SetPiece::GrandmotherPike => (BOATHOUSE, MOONLIGHT),
        SetPiece::MothQueen => (WILLOW, MOONLIGHT),
        SetPiece::Storm => (GREAT_LIGHT, Colour::WHITE),
        SetPiece::LongFrost => (HEARTH, Colour::WHITE),
        // These are entities.
        SetPiece::GreatWheel | SetPiece::OldWhiskers => return,
    };
    let at = clear_of_water(frame.chart, cell, spec.span / 2.0 - 0.6);
    if Need::of_any(frame) == Need::Centrepiece(piece) {
        canvas.pulse(cell.into(), GOLD, 1.5..2.6, 70);
        canvas.draw(sprites::LIVE.at(at).scaled(spec.span * 0.7));
    }
    canvas.draw(spec.at(at).tinted(tint));
    let has_beam = || {
        frame
            .now
            .entities
            .iter()
            .any(|it| matches!(it.pose, Pose::Beam(_)) && it.at == cell.centre())
    };
    if piece == SetPiece::Storm && has_beam() {
        works::draw_lamp(canvas, at + up(GREAT_LAMP));
    } else if piece == SetPiece::LongFrost {
        let warmth = 0.3 + 0.08 * canvas.motion(canvas.time.staggered(8, 0).wave(96));
        canvas.draw(sprites::GLOW.at(at + up(-0.3)).glowing(LAMPLIGHT).scaled(3.0).faded(warmth));
    }
}

/// Steps back from the water beside a cell, so that what overhangs it hides no canal.
fn clear_of_water(chart: &Chart, cell: Cell, overhang: f32) -> Vector {
    let is_wet = |way: &Direction| {
        let next = chart.extent().offset(cell, way.step().x, way.step().y);
        next.is_some_and(|next| chart.tile(next).is_navigable())
    };
    let wet_sides = Direction::ALL.into_iter().filter(is_wet);
    wet_sides.fold(cell.into(), |at, way| at + Heading::from(way).ahead(-overhang))
}
