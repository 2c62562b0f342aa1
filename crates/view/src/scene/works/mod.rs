//! The water and works of a district. Each is one module, and the functions here are the layers.

mod bridge;
mod course;
mod effects;
mod ferry;
mod lantern_string;
mod lighthouse;
mod locks;
mod tide;

use skiffwick_core::maze::Tile;
use skiffwick_core::snapshot::Pose;

pub use effects::on_event;
pub use lighthouse::draw_lamp;

use super::district_frame::DistrictFrame;
use super::space::in_cells;
use super::sprite::SpriteSpec;
use super::world_canvas::{WorldCanvas, Wrap};
use super::{beam, fog};

/// What a district that has this tile preloads.
pub fn sprites_of(tile: Tile) -> &'static [SpriteSpec] {
    match tile {
        Tile::Bridge => bridge::ALL,
        Tile::Ferry => ferry::ALL,
        Tile::Fuse => lantern_string::ALL,
        Tile::Lighthouse => lighthouse::ALL,
        Tile::Lever => locks::ALL,
        Tile::TideFlat => tide::ALL,
        _ => &[],
    }
}

/// Over the wakes, and under the lanterns.
pub fn draw_on_water(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    tide::draw(canvas, frame);
    for (tile, cell) in frame.visible_tiles() {
        match tile {
            Tile::ShutLock | Tile::OpenLock => locks::draw_lock(canvas, frame, cell),
            Tile::Lever => locks::draw_lever(canvas, frame, cell),
            Tile::Fuse | Tile::StringLantern | Tile::Wire => {
                lantern_string::draw_wires(canvas, frame.chart, cell);
            }
            _ => {}
        }
    }
}

/// Beams and fog. Fog goes on top, since it hides a skiff from a beam too.
pub fn draw_sky(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    for entity in &frame.now.entities {
        if let Pose::Beam(beam) = entity.pose {
            beam::draw(canvas, entity.at.into(), beam, entity.facing, frame.clock());
        }
    }
    for (number, (entity, body)) in frame.bodies().enumerate() {
        if let Pose::Fog { radius } = entity.pose {
            canvas.with_wrap(Wrap::Everywhere, |canvas| {
                fog::draw(canvas, body.at, in_cells(radius), number);
            });
        }
    }
}

/// What stands on the quay, and may overhang the edge of the maze.
pub fn draw_landmarks(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    frame.chart.find(Tile::Lighthouse).for_each(|cell| lighthouse::draw(canvas, cell));
}

/// Under the skiffs.
pub fn draw_afloat(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    for (entity, body) in frame.bodies() {
        match entity.pose {
            Pose::Ferry { radius } => ferry::draw(canvas, body, in_cells(radius)),
            Pose::Fuse { is_ready } => lantern_string::draw_fuse(canvas, body.at, is_ready),
            _ => {}
        }
    }
}

pub fn draw_over_skiffs(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    for (_, cell) in frame.visible_tiles().filter(|&(tile, _)| tile == Tile::Bridge) {
        bridge::draw(canvas, frame, cell);
    }
    for (entity, body) in frame.bodies().filter(|(entity, _)| entity.pose == Pose::Flame) {
        // One that is carried stands in the bow, clear of the rower's face.
        let is_carried = frame.now.skiffs().any(|(skiff, _)| skiff.at == entity.at);
        lantern_string::draw_flame(
            canvas,
            body.at + body.heading.ahead(if is_carried { 0.45 } else { 0.0 }),
        );
    }
}
