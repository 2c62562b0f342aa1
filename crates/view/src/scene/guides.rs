//! Help in finding the way: the pointer, and the hunters' intents in practice.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::{EntityView, Intent, Pose, Snapshot};

use super::district_frame::DistrictFrame;
use super::goals::Need;
use super::lantern_index::LanternIndex;
use super::space::{Heading, Vector};
use super::world_canvas::WorldCanvas;
use super::{hunters, sprites};

/// A goal nearer than this is plain to see, and needs no pointer.
const IN_PLAIN_SIGHT: f32 = 4.0;

/// An arrow that circles the skiff, and points to what it needs next. It points to a dark lantern
/// only where the town scrolls.
pub fn draw_pointer(
    canvas: &mut WorldCanvas,
    frame: DistrictFrame,
    lantern_index: &LanternIndex,
    entity: &EntityView,
    skiff: Vector,
) {
    let goal = match Need::of(frame, entity) {
        Need::DarkLantern if frame.camera.scrolls() => lantern_index
            .nearest_dark(frame.chart, &frame.now.spent, skiff.cell())
            .map(Vector::from),
        need => need.places(frame).min_by_key(|&place| (place - skiff).length() as u32),
    };
    if let Some(gap) = goal.map(|goal| goal - skiff) {
        let reach = 1.55 + 0.08 * canvas.motion(canvas.time.wave(50));
        let arrow = sprites::MARK_ARROW.at(skiff).shifted(gap.heading().ahead(reach));
        canvas.draw(arrow.facing(gap.heading()).faded(gap.length() - IN_PLAIN_SIGHT));
    }
}

/// A line of arrows from the hunter, in its own colour and in its own lane of the canal.
pub fn draw_intent(canvas: &mut WorldCanvas, chart: &Chart, intent: &Intent, now: &Snapshot) {
    let Some(entity) = now.entities.get(intent.entity) else { return };
    let Pose::Hunter(hunter) = entity.pose else { return };
    let colour = hunters::hunter_info(hunter.kind).colour;
    let lane = (intent.entity % 3) as f32 * 0.22 - 0.22;
    let mut from = Vector::from(entity.at).cell();
    for &cell in &intent.path {
        if let Some(way) =
            Direction::ALL.into_iter().find(|&way| chart.neighbour(from, way) == cell)
        {
            let behind = Heading::from(way).ahead(-0.5) + Heading::from(way).sideways(lane);
            canvas.draw(
                sprites::MARK_ARROW
                    .at(cell)
                    .shifted(behind)
                    .facing(way)
                    .tinted(colour)
                    .scaled(0.55),
            );
        }
        from = cell;
    }
    if let Some(&goal) = intent.path.last() {
        canvas.draw(sprites::RING.at(goal).tinted(colour).scaled(0.85));
    }
}
