//! The harbour gate: its leaves, its beacon, and the arrow that points to it when it is time to leave.

use skiffwick_core::goal::Goal;
use skiffwick_core::maze::{Cell, Direction};
use skiffwick_core::snapshot::Phase;

use super::district_frame::DistrictFrame;
use super::goals::Need;
use super::space::{Heading, Vector, up};
use super::sprite;
use super::sprites;
use super::time::{ease_out, mix, ramp};
use super::world_canvas::WorldCanvas;
use skiffwick_render::theme::{LAMPLIGHT, PARCHMENT};

/// `opened` is the tick at which the gate opened, if that is known.
pub fn draw(canvas: &mut WorldCanvas, frame: DistrictFrame, gate: Cell, opened: Option<u32>) {
    let DistrictFrame { chart, now, .. } = frame;
    const SWING_TICKS: f32 = 40.0;
    let inward = Heading::from(chart.exits(gate).first().unwrap_or(Direction::Down));
    let is_always_open = matches!(chart.goal(), Goal::Escort | Goal::Ducklings);
    let is_open = is_always_open || now.is_gate_open();
    let open_for =
        opened.filter(|_| !is_always_open).map_or(SWING_TICKS, |tick| canvas.time.since(tick));
    let swung = if is_open { ease_out(ramp(open_for, 0.0, SWING_TICKS)) } else { 0.0 };
    canvas.draw(sprites::GLOW.at(gate).glowing(LAMPLIGHT).scaled(3.0).faded(0.6 * swung));
    for side in [-1.0, 1.0] {
        let hinge = inward.sideways(0.47 * side) + inward.ahead(0.3);
        let leaf = inward.turned(side * mix(-0.25, -0.5, swung));
        canvas.draw(sprites::GATE_LEAF.at(gate).shifted(hinge).facing(leaf));
    }

    let beacon_at =
        canvas.kept_in_view(Vector::from(gate) + up(0.3), if is_open { 0.46 } else { 0.2 });
    let flame = sprite::frame(
        &[sprites::BEACON_1, sprites::BEACON_2],
        canvas.motion(canvas.time.cycle(24)),
    );
    canvas.draw(if is_open {
        flame.at(beacon_at)
    } else {
        sprites::BEACON_DARK.at(beacon_at).scaled(0.8)
    });

    if Need::of_any(frame) == Need::Gate
        && matches!(now.status.phase, Phase::Waiting | Phase::UnderWay)
    {
        canvas.pulse(gate.into(), PARCHMENT, 1.2..2.6, 50);
        let before_gate = Vector::from(gate) + inward.ahead(1.05);
        let nudge = inward.ahead(0.14 * canvas.motion(canvas.time.wave(50)));
        canvas.draw(sprites::SHADE.at(before_gate).scaled(1.3));
        let arrow = sprites::MARK_ARROW.at(before_gate).shifted(nudge).scaled(1.25);
        canvas.draw(arrow.facing(inward.turned(0.5)));
    }
}
