//! Help in finding the way: the pointer, and the hunters' intents in practice.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::{Cell, Direction};
use skiffwick_core::snapshot::{Intent, Pose, Snapshot};

use super::lantern_index::LanternIndex;
use super::space::{Heading, Vector};
use super::world_canvas::WorldCanvas;
use super::{hunters, sprites};

/// A goal nearer than this is plain to see, and needs no pointer.
const IN_PLAIN_SIGHT: f32 = 4.0;

/// An arrow that circles the skiff: to the open gate or, given an index, to a dark lantern.
pub fn draw_pointer(
    canvas: &mut WorldCanvas,
    chart: &Chart,
    now: &Snapshot,
    skiff: Vector,
    lantern_index: Option<&LanternIndex>,
) {
    let gap = |cell: Cell| Vector::from(cell) - skiff;
    let goal = if now.status.lanterns_left == 0 {
        chart.gates().iter().copied().min_by_key(|&gate| gap(gate).length() as u32)
    } else {
        lantern_index
            .and_then(|lantern_index| lantern_index.nearest_dark(chart, &now.spent, skiff.cell()))
    };
    if let Some(gap) = goal.map(gap) {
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
