//! The town map: four wards in a lagoon, lit as far as the voyage has come.

use std::sync::LazyLock;

use serde::Deserialize;
use skiffwick_render::{Canvas, Colour, Painter, Rect, Sprite};

use super::embedded;
use super::stage::{Prop, Stage};
use skiffwick_render::theme::Accessibility;

const DISTRICTS: usize = 12;
const LAGOON: Colour = Colour::hex(0x14505e);
const NIGHT: Colour = Colour::hex(0x0a1430);
/// How much the night hides of the wards still to come.
const DARKNESS: f32 = 0.62;
/// The stretch of the stage, beyond the furthest district, over which the light gives out.
const DUSK: f32 = 380.0;
const MARKER_SIZE: f32 = 64.0;
const GLOW_SIZE: f32 = 240.0;

static MAP: LazyLock<Map> = embedded!("map.json");

#[derive(Deserialize)]
struct Map {
    /// In the order of the voyage, which runs from left to right.
    places: [Place; DISTRICTS],
    /// Buildings and trees, from the back to the front.
    props: Vec<Prop>,
}

#[derive(Clone, Copy, Deserialize)]
struct Place {
    x: f32,
    y: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct MapLayout {
    /// The centre of each district, in pixels.
    pub places: [(i32, i32); DISTRICTS],
    /// A marker this wide covers no building.
    pub marker_size: i32,
}

/// `reached` is the index of the furthest district that is open. The bottom fifth is open water.
pub fn town_map(
    canvas: &mut Canvas,
    seconds: f32,
    look: Accessibility,
    reached: usize,
) -> MapLayout {
    let stage = Stage::in_window(canvas.size());
    let reached = reached.min(DISTRICTS - 1);
    let picture =
        canvas.bake(("town map", reached, look.high_contrast), canvas.size(), |painter| {
            paint(painter, stage, MAP.places[reached], look);
        });
    canvas.baked(picture, 0, 0);

    let places = MAP.places.map(|place| (stage.x(place.x), stage.y(place.y)));
    let breath = if look.reduced_motion { 1.0 } else { 0.8 + 0.2 * (seconds * 2.0).sin() };
    let (x, y) = places[reached];
    canvas.sprite(Sprite::named("pageant/glow").opacity(breath), x, y, stage.length(GLOW_SIZE));
    MapLayout { places, marker_size: stage.length(MARKER_SIZE) }
}

fn paint(painter: &mut Painter, stage: Stage, furthest: Place, look: Accessibility) {
    let area = painter.canvas().area();
    painter.canvas().fill(area, LAGOON);
    painter.backdrop("pageant/map", stage.rect(Stage::SIZE.into()));
    let mut canvas = painter.canvas();
    for prop in &MAP.props {
        prop.draw(&mut canvas, stage);
    }
    let least = if look.high_contrast { DARKNESS / 2.0 } else { 0.0 };
    for x in 0..area.width {
        let beyond = (x - stage.x(furthest.x)) as f32 / stage.length(DUSK).max(1) as f32;
        let darkness = (beyond * DARKNESS).clamp(least, DARKNESS);
        canvas.fill(Rect { x, width: 1, ..area }, NIGHT.opacity(darkness));
    }
}
