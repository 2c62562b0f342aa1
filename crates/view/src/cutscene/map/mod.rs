//! The night map: six wards in a lagoon, as one long strip that lights up place by place.

mod chart;
mod lighting;
mod panel;
mod projection;
#[cfg(test)]
mod tests;

use skiffwick_core::district::Ward;
use skiffwick_render::theme::Accessibility;
use skiffwick_render::{Canvas, Colour, Rect, Sprite};

pub use chart::MAP_SIZE;
use chart::{CHART, Point, WARDS};
use lighting::Lighting;
use panel::LAGOON;
use projection::Projection;

/// Darkens the map, so that the buttons on it stand out.
const HIGH_CONTRAST_VEIL: Colour = Colour::BLACK.opacity(0.35);

/// The centre of a place, in the units of [`MAP_SIZE`].
///
/// Slots 0 to 7 are: main 1, main 2, the side canal off it, main 3, main 4, the side canal off it,
/// main 5 and the set piece.
pub fn map_place(ward: Ward, slot: usize) -> (f32, f32) {
    let Point(x, y) = chart::centre(ward as usize, slot);
    (x, y)
}

/// Fills the canvas with the lagoon, and draws the town in `area`, which has the shape of
/// [`MAP_SIZE`] and may reach far beyond the canvas. Only the panels that show are painted.
pub fn town_map(
    canvas: &mut Canvas,
    area: Rect,
    seconds: f32,
    accessibility: Accessibility,
    is_lit: &dyn Fn(Ward, usize) -> bool,
) {
    let projection = Projection(area);
    let seconds = if accessibility.reduced_motion { 0.0 } else { seconds };
    canvas.fill(canvas.area(), LAGOON);
    for ward in 0..WARDS {
        let rect = projection.panel(ward);
        if !rect.overlaps(canvas.area()) {
            continue;
        }
        let lighting = Lighting::of(ward, is_lit);
        let picture = canvas.bake(("town map", &lighting, area.width), rect.size(), |painter| {
            panel::paint(painter, projection.within(ward), &lighting);
        });
        canvas.baked(picture, rect.x, rect.y);
        canvas.clipped(rect, |canvas| twinkle(canvas, projection, &lighting, seconds));
    }
    if accessibility.high_contrast {
        canvas.fill(canvas.area(), HIGH_CONTRAST_VEIL);
    }
}

/// A slow swell of light runs along the lit lanterns towards the sea, and through the fleet's lamps.
fn twinkle(canvas: &mut Canvas, projection: Projection, lighting: &Lighting, seconds: f32) {
    let fleet = CHART.fleet.iter().map(|lamp| lamp.in_ward(WARDS - 1));
    for lamp in lighting.lit_lanterns().chain(fleet) {
        let swell = 0.45 + 0.35 * (seconds * 1.8 - lamp.0 / 40.0 + lamp.1 / 90.0).sin();
        let glow = Sprite::named("pageant/glow").additive().opacity(swell);
        projection.draw(canvas, glow, lamp, (40.0, 40.0));
    }
}
