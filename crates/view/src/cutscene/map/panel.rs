//! Paints one ward's panel. The gold goes under the land, which cuts it to the shape of the water.

use skiffwick_core::district::Ward;
use skiffwick_core::rng::Rng;
use skiffwick_render::{Canvas, Colour, Painter, Sprite};

use super::chart::{CHART, PANEL, Point, Props};
use super::lighting::Lighting;
use super::projection::Projection;

pub const LAGOON: Colour = Colour::hex(0x0a1c32);

/// What white looks like on a house far from any light, and on one beside lit water.
const MOONLIGHT: Colour = Colour::hex(0x606ea8);
const LAMPLIGHT: Colour = Colour::hex(0xf0d8c4);
/// The distances from lit water between which a house goes from one to the other.
const WARM_WITHIN: f32 = 30.0;
const COLD_BEYOND: f32 = 170.0;

/// The widths of the light on the water, soft edges included.
const POOL: f32 = 200.0;
const CHANNEL: f32 = 84.0;
const SIDE_CANAL: f32 = 60.0;
/// The widths of the light that spills over the banks.
const POOL_SPILL: f32 = 330.0;
const CHANNEL_SPILL: f32 = 150.0;

const RIPPLES: usize = 130;

pub fn paint(painter: &mut Painter, projection: Projection, lighting: &Lighting) {
    let area = painter.canvas().area();
    painter.canvas().fill(area, LAGOON);
    ripples(&mut painter.canvas(), projection, lighting);
    channels(&mut painter.canvas(), projection, lighting);
    lanterns(&mut painter.canvas(), projection, lighting);
    painter.backdrop(&format!("pageant/map/{}", Ward::ALL[lighting.ward].id()), area);
    spill(&mut painter.canvas(), projection, lighting);
    props(&mut painter.canvas(), projection, lighting);
}

fn ripples(canvas: &mut Canvas, projection: Projection, lighting: &Lighting) {
    for ward in lighting.wards() {
        let mut rng = Rng::new(ward as u64);
        for _ in 0..RIPPLES {
            let (x, y) = (rng.between(0, PANEL.width), rng.between(10, PANEL.height - 10));
            let ripple = Sprite::named("pageant/map/ripple").opacity(rng.below(100) as f32 / 100.0);
            projection.draw(canvas, ripple, Point(x as f32, y as f32).in_ward(ward), (44.0, 12.0));
        }
    }
}

fn channels(canvas: &mut Canvas, projection: Projection, lighting: &Lighting) {
    for reach in lighting.reaches() {
        let name = if reach.is_lit { "pageant/map/gold" } else { "pageant/map/lane" };
        let width = if reach.is_side_canal { SIDE_CANAL } else { CHANNEL };
        for point in reach.course(9.0) {
            projection.draw(canvas, Sprite::named(name), point, (width, width));
        }
    }
    for place in lighting.lit_places() {
        projection.draw(canvas, Sprite::named("pageant/map/pool"), place, (POOL, POOL));
    }
}

fn lanterns(canvas: &mut Canvas, projection: Projection, lighting: &Lighting) {
    for reach in lighting.reaches() {
        let name = if reach.is_lit { "pageant/map/lantern-lit" } else { "pageant/map/lantern" };
        let size = if reach.is_side_canal { 36.0 } else { 48.0 };
        for (index, lantern) in reach.lanterns().enumerate() {
            let sprite = Sprite::named(name).mirrored(index % 2 == 1);
            projection.draw(canvas, sprite, lantern, (size, size));
        }
    }
}

fn spill(canvas: &mut Canvas, projection: Projection, lighting: &Lighting) {
    let spill = Sprite::named("pageant/map/spill").additive();
    for place in lighting.lit_places() {
        projection.draw(canvas, spill, place, (POOL_SPILL, POOL_SPILL));
    }
    for lantern in lighting.lit_lanterns() {
        projection.draw(canvas, spill.opacity(0.5), lantern, (CHANNEL_SPILL, CHANNEL_SPILL));
    }
}

fn props(canvas: &mut Canvas, projection: Projection, lighting: &Lighting) {
    let lights: Vec<Point> = lighting.lit_places().chain(lighting.lit_lanterns()).collect();
    let mut standing: Vec<(usize, &Props, Point)> = Vec::new();
    for ward in lighting.wards() {
        for kind in &CHART.wards[ward].props {
            standing.extend(kind.at.iter().map(|at| (ward, kind, at.in_ward(ward))));
        }
    }
    standing.sort_by_key(|(_, kind, at)| (at.1 + kind.size.1 / 2.0) as i32);
    for (ward, kind, at) in standing {
        // From its edge, or a landmark would be darker than the cottage beside it.
        let radius = kind.size.0.min(kind.size.1) / 2.0;
        let nearest = lights.iter().map(|light| light.distance(at)).fold(f32::MAX, f32::min);
        let cold = (nearest - radius - WARM_WITHIN) / (COLD_BEYOND - WARM_WITHIN);
        let is_awake = lighting.is_awake(ward, at);
        let tint = MOONLIGHT.mix(LAMPLIGHT.mix(MOONLIGHT, cold), if is_awake { 1.0 } else { 0.4 });
        projection.draw(canvas, Sprite::named(&kind.sprite).tint(tint), at, kind.size);
        if kind.wakes && is_awake {
            let windows = format!("{}-awake", kind.sprite);
            projection.draw(canvas, Sprite::named(&windows), at, kind.size);
        }
    }
}
