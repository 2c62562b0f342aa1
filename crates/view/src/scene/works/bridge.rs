//! A bridge, which thins as something passes under it, so that nothing is lost from sight.

use skiffwick_core::maze::Cell;
use skiffwick_core::snapshot::{HunterState, Pose};
use skiffwick_render::Colour;

use super::course::course;
use crate::scene::district_frame::DistrictFrame;
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::time::{mix, ramp};
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    BRIDGE = "works/bridge", 1.4, 4;
}

/// Dims it to the kerb's brightness.
const MOONLIGHT: Colour = Colour::hex(0xb4bcd8);

pub fn draw(canvas: &mut WorldCanvas, frame: DistrictFrame, cell: Cell) {
    let passing = frame.bodies().filter(|(entity, _)| match entity.pose {
        Pose::Hunter(hunter) => !matches!(hunter.state, HunterState::Home | HunterState::Diving),
        pose => matches!(pose, Pose::Skiff(_) | Pose::Duckling { .. }),
    });
    let gap = passing.map(|(_, body)| (body.at - cell.into()).length()).fold(f32::MAX, f32::min);
    let bridge = BRIDGE.at(cell).facing(course(frame.chart, cell)).tinted(MOONLIGHT);
    canvas.draw(bridge.faded(mix(0.45, 1.0, ramp(gap, 0.4, 1.0))));
}
