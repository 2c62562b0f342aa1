//! Help in finding the way: the pointer, and the hunters' intents in practice.

use skiffwick_core::chart::Chart;
use skiffwick_core::district::HunterKind;
use skiffwick_core::maze::{Cell, Direction};
use skiffwick_core::snapshot::{Intent, Pose, Snapshot};
use skiffwick_render::Colour;

use super::census::Census;
use super::easel::Easel;
use super::space::{Heading, Vector};
use super::sprites;

/// A goal nearer than this is plain to see, and needs no pointer.
const IN_PLAIN_SIGHT: f32 = 4.0;

/// An arrow that circles the skiff: to the open gate or, given a census, to a dark lantern.
pub fn draw_pointer(
    easel: &mut Easel,
    chart: &Chart,
    now: &Snapshot,
    skiff: Vector,
    census: Option<&Census>,
) {
    let gap = |cell: Cell| Vector::from(cell) - skiff;
    let goal = if now.status.lanterns_left == 0 {
        chart.gates().iter().copied().min_by_key(|&gate| gap(gate).length() as u32)
    } else {
        census.and_then(|census| census.nearest_dark(chart, &now.spent, skiff.cell()))
    };
    if let Some(gap) = goal.map(gap) {
        let reach = 1.4 + 0.08 * easel.sway(easel.now.wave(50));
        let arrow = sprites::MARK_ARROW.at(skiff).shifted(gap.heading().ahead(reach));
        easel.put(arrow.facing(gap.heading()).faded(gap.length() - IN_PLAIN_SIGHT));
    }
}

/// A line of arrows from the hunter, in its own colour and in its own lane of the canal.
pub fn draw_intent(easel: &mut Easel, chart: &Chart, intent: &Intent, now: &Snapshot) {
    let Some(entity) = now.entities.get(intent.entity) else { return };
    let Pose::Hunter(hunter) = entity.pose else { return };
    let colour = colour_of(hunter.kind);
    let lane = (intent.entity % 3) as f32 * 0.22 - 0.22;
    let mut from = Vector::from(entity.at).cell();
    for &cell in &intent.path {
        if let Some(way) =
            Direction::ALL.into_iter().find(|&way| chart.neighbour(from, way) == cell)
        {
            let behind = Heading::from(way).ahead(-0.5) + Heading::from(way).abeam(lane);
            easel.put(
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
        easel.put(sprites::RING.at(goal).tinted(colour).scaled(0.85));
    }
}

fn colour_of(kind: HunterKind) -> Colour {
    Colour::hex(match kind {
        HunterKind::Carp => 0xffb066,
        HunterKind::Pike => 0xc6ec5c,
        HunterKind::Eel => 0xc9a6ff,
        HunterKind::Crab => 0xff7a6b,
        HunterKind::Otter => 0xe8c08c,
        HunterKind::Heron => 0xa9c4e6,
    })
}
