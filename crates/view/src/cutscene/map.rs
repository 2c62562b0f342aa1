//! The town map: four wards in a lagoon, lit as far as the voyage has come.

use std::sync::LazyLock;

use serde::Deserialize;
use skiffwick_render::{Canvas, Colour, Painter, Rect, Size, Sprite};

use super::embedded::embedded;
use super::letterbox::{Letterbox, Prop};
use skiffwick_render::theme::Accessibility;

/// The part of the picture that the town is in, in layout units.
pub const MAP_SIZE: Size = Size::new(1600, 720);

const DISTRICTS: usize = 12;
const LAGOON: Colour = Colour::hex(0x14505e);
const NIGHT: Colour = Colour::hex(0x0a1430);
/// How much the night hides of the wards still to come.
const DARKNESS: f32 = 0.62;
/// The distance beyond the furthest district over which the light fades, in layout units.
const FADE_WIDTH: f32 = 380.0;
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

/// The centre of a district, in the units of [`MAP_SIZE`].
pub fn map_place(district: usize) -> (f32, f32) {
    (MAP.places[district].x, MAP.places[district].y)
}

/// Fills the canvas with the lagoon, and draws the town in `area`, which has the shape of
/// [`MAP_SIZE`] and may reach beyond the canvas. `reached` is the furthest district that is open.
pub fn town_map(
    canvas: &mut Canvas,
    area: Rect,
    seconds: f32,
    accessibility: Accessibility,
    reached: usize,
) {
    let whole =
        Rect { height: area.width * Letterbox::SIZE.height / Letterbox::SIZE.width, ..area };
    let letterbox = Letterbox::in_area(whole);
    canvas.fill(canvas.area(), LAGOON);
    let picture = canvas.bake("town map", whole.size(), paint);
    canvas.baked(picture, area.x, area.y);

    let furthest = MAP.places[reached.min(DISTRICTS - 1)];
    let (x, y) = (letterbox.x(furthest.x), letterbox.y(furthest.y));
    darken(canvas, x, letterbox.length(FADE_WIDTH), accessibility);
    let pulse = if accessibility.reduced_motion { 1.0 } else { 0.8 + 0.2 * (seconds * 2.0).sin() };
    canvas.sprite(Sprite::named("pageant/glow").opacity(pulse), x, y, letterbox.length(GLOW_SIZE));
}

fn paint(painter: &mut Painter) {
    let area = painter.canvas().area();
    painter.canvas().fill(area, LAGOON);
    painter.backdrop("pageant/map", area);
    let mut canvas = painter.canvas();
    for prop in &MAP.props {
        prop.draw(&mut canvas, Letterbox::in_area(area));
    }
}

/// The night deepens from `start`, over this many pixels to its right.
fn darken(canvas: &mut Canvas, start: i32, width: i32, accessibility: Accessibility) {
    const STEPS: i32 = 64;
    let least = if accessibility.high_contrast { DARKNESS / 2.0 } else { 0.0 };
    let (window, edge) = (canvas.area(), |step: i32| start + width * step / STEPS);
    for step in 0..=STEPS {
        let left = if step == 0 { 0 } else { edge(step) };
        let right = if step == STEPS { window.width } else { edge(step + 1) };
        let darkness = (DARKNESS * step as f32 / STEPS as f32).max(least);
        canvas.fill(Rect::from_edges(left, 0, right, window.height), NIGHT.opacity(darkness));
    }
}
