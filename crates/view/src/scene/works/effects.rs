//! The particles and popups of the works' events.

use skiffwick_core::event::Event;
use skiffwick_core::geometry::CELL;
use skiffwick_core::maze::Tile;
use skiffwick_render::theme::{DANGER, EMBER, FOAM, GOLD};

use crate::scene::emitter::Emitter;
use crate::scene::popups::PopupText;
use crate::scene::shade::SHADE_COLOUR;
use crate::scene::sprites;

/// The tide is news only to a skiff that is this near a flat.
const NEAR_A_FLAT: i32 = 6 * CELL;

pub fn on_event(emitter: &mut Emitter, event: Event) {
    let Some(chart) = emitter.chart else { return };
    match event {
        Event::LeverThrown { cell } => {
            emitter.burst(sprites::SPARK, cell.into(), GOLD, 8, 1.1);
            for (_, lock) in chart.features().filter(|(tile, _)| tile.is_lock()) {
                emitter.ripple(lock.into(), FOAM, 2.2);
            }
        }
        Event::TideTurning => {
            for (skiff, _) in emitter.now.skiffs() {
                let gaps = chart.find(Tile::TideFlat).map(|flat| flat.centre() - skiff.at);
                let nearest = gaps.min_by_key(|gap| gap.length_squared());
                if let Some(gap) = nearest.filter(|gap| gap.is_shorter_than(NEAR_A_FLAT)) {
                    emitter.popup((skiff.at + gap).into(), PopupText::Ebb, DANGER);
                }
            }
        }
        Event::ShadeRefilled { cell } => {
            emitter.burst(sprites::SPARK, cell.into(), SHADE_COLOUR, 8, 1.3);
            emitter.popup(cell.into(), PopupText::ShadeFull, SHADE_COLOUR);
        }
        Event::FuseLit { cell } => emitter.burst(sprites::SPARK, cell.into(), EMBER, 12, 1.5),
        _ => {}
    }
}
