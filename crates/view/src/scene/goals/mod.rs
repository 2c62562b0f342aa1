//! The goals and set pieces of a district. The functions here are the layers.

mod barge;
mod ducklings;
mod effects;
mod frost;
mod hints;
mod keys;
mod landmarks;
mod need;
mod queen;
mod sleeper;
mod storm;
mod watch_clock;
mod wheel;

use skiffwick_core::goal::{Goal, SetPiece};
use skiffwick_core::maze::Tile;
use skiffwick_core::snapshot::Pose;

pub use effects::on_event;
pub use hints::Hints;
pub use need::Need;
pub use storm::draw_weather as draw_storm;

use super::district_frame::DistrictFrame;
use super::sprite::SpriteSpec;
use super::world_canvas::WorldCanvas;

/// What a district that has this tile preloads.
pub fn sprites_of(tile: Tile) -> &'static [SpriteSpec] {
    match tile {
        Tile::Barge => barge::ALL,
        Tile::Duckling => ducklings::ALL,
        Tile::Key => keys::ALL,
        Tile::WatchClock => watch_clock::ALL,
        Tile::Willow => queen::ALL,
        Tile::WheelHub => wheel::ALL,
        Tile::GreatLight => storm::ALL,
        Tile::Sleeper => sleeper::ALL,
        Tile::Hearth => frost::ALL,
        _ => &[],
    }
}

/// What stands on the quay, and may overhang the edge of the maze. The weather goes over that, and
/// under every boat and hunter.
pub fn draw_landmarks(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    if let Goal::SetPiece(piece) = frame.chart.goal() {
        landmarks::draw(canvas, frame, piece);
    }
    for (entity, body) in frame.bodies() {
        match entity.pose {
            Pose::WatchClock { mark, is_running } => {
                watch_clock::draw(canvas, frame.now, body.at, mark, is_running);
            }
            Pose::Wheel { gauge } => wheel::draw(canvas, frame, entity, gauge),
            Pose::Sleeper { unrest, is_awake } => {
                sleeper::draw(canvas, frame, body.at, unrest, is_awake)
            }
            _ => {}
        }
    }
    if frame.chart.goal() == Goal::SetPiece(SetPiece::Storm) && !frame.now.status.phase.is_won() {
        storm::draw_weather(canvas, frame);
    }
}

/// Under the skiffs.
pub fn draw_afloat(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    for (tile, cell) in frame.visible_tiles() {
        if tile == Tile::Key && !frame.now.spent.contains(cell) {
            keys::draw(canvas, cell.into());
        }
    }
    for (entity, body) in frame.bodies() {
        match entity.pose {
            Pose::Barge(state) => barge::draw(canvas, frame, body, state),
            Pose::Duckling { is_following } => ducklings::draw(canvas, body, is_following),
            _ => {}
        }
    }
}

pub fn draw_over_skiffs(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    for (entity, body) in frame.bodies() {
        if let Pose::Queen(state) = entity.pose {
            queen::draw(canvas, entity, body.at, state);
        }
    }
}

/// Signs, which are not clipped to the maze.
pub fn draw_overhead(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    for (entity, body) in frame.bodies().filter(|_| !frame.now.status.phase.is_won()) {
        match entity.pose {
            Pose::Barge(state) => barge::draw_sign(canvas, body.at, state),
            Pose::Lightning { has_struck: false } => storm::draw_warning(canvas, frame),
            _ => {}
        }
    }
}
