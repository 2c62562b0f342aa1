//! The town map: four wards in a lagoon, lit as far as the voyage has come.

use std::sync::LazyLock;

use serde::Deserialize;
use skiffwick_render::{Canvas, Colour, Painter, Rect, Sprite};

use super::embedded::embedded;
use super::letterbox::{Letterbox, Prop};
use skiffwick_render::theme::Accessibility;

const DISTRICTS: usize = 12;
const LAGOON: Colour = Colour::hex(0x14505e);
const NIGHT: Colour = Colour::hex(0x0a1430);
/// How much the night hides of the wards still to come.
const DARKNESS: f32 = 0.62;
/// The distance beyond the furthest district over which the light fades, in layout units.
const FADE_WIDTH: f32 = 380.0;
const MARKER_SIZE: f32 = 64.0;
const GLOW_SIZE: f32 = 240.0;

static MAP: LazyLock<MapData> = embedded!("map.json");

#[derive(Deserialize)]
struct MapData {
    /// In the order of the voyage, which runs from left to right.
    places: [MapPoint; DISTRICTS],
    /// Buildings and trees, from the back to the front.
    props: Vec<Prop>,
}

#[derive(Clone, Copy, Deserialize)]
struct MapPoint {
    x: f32,
    y: f32,
}

/// Where the town map has its districts.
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
    accessibility: Accessibility,
    reached: usize,
) -> MapLayout {
    let letterbox = Letterbox::in_window(canvas.size());
    let reached = reached.min(DISTRICTS - 1);
    let picture =
        canvas.bake(("town map", reached, accessibility.high_contrast), canvas.size(), |painter| {
            paint(painter, letterbox, MAP.places[reached], accessibility);
        });
    canvas.baked(picture, 0, 0);

    let places = MAP.places.map(|place| (letterbox.x(place.x), letterbox.y(place.y)));
    let pulse = if accessibility.reduced_motion { 1.0 } else { 0.8 + 0.2 * (seconds * 2.0).sin() };
    let (x, y) = places[reached];
    canvas.sprite(Sprite::named("pageant/glow").opacity(pulse), x, y, letterbox.length(GLOW_SIZE));
    MapLayout { places, marker_size: letterbox.length(MARKER_SIZE) }
}

fn paint(
    painter: &mut Painter,
    letterbox: Letterbox,
    furthest: MapPoint,
    accessibility: Accessibility,
) {
    let area = painter.canvas().area();
    painter.canvas().fill(area, LAGOON);
    painter.backdrop("pageant/map", letterbox.rect(Letterbox::SIZE.into()));
    let mut canvas = painter.canvas();
    for prop in &MAP.props {
        prop.draw(&mut canvas, letterbox);
    }
    let least = if accessibility.high_contrast { DARKNESS / 2.0 } else { 0.0 };
    for x in 0..area.width {
        let beyond =
            (x - letterbox.x(furthest.x)) as f32 / letterbox.length(FADE_WIDTH).max(1) as f32;
        let darkness = (beyond * DARKNESS).clamp(least, DARKNESS);
        canvas.fill(Rect { x, width: 1, ..area }, NIGHT.opacity(darkness));
    }
}
