//! The cutscenes: the title, the opening, the town map, the scene after each ward and the festival.
//!
//! Each is a pure function of the time since its screen opened, and fills the whole canvas. The art
//! is in `assets/sprites/pageant`, and its layout and keyframes are in `assets/cutscenes`.

mod actor;
mod embedded;
mod letterbox;
mod map;
mod scenery;
#[cfg(test)]
mod tests;
mod timeline;

use std::sync::LazyLock;

use skiffwick_render::{Canvas, Rect, Size};

pub use map::{MAP_SIZE, map_place, town_map};

use embedded::embedded;
use letterbox::Letterbox;
use skiffwick_render::theme::Accessibility;
use timeline::Cutscene;

static TITLE: LazyLock<Cutscene> = embedded!("title.json");
static OPENING: LazyLock<Cutscene> = embedded!("opening.json");
static FESTIVAL: LazyLock<Cutscene> = embedded!("festival.json");
static INTERLUDES: [LazyLock<Cutscene>; 6] = [
    embedded!("borrowed-hat.json"),
    embedded!("tall-lamp.json"),
    embedded!("crabs-lantern.json"),
    embedded!("sneeze.json"),
    embedded!("thin-ice.json"),
    embedded!("odd-duckling.json"),
];

/// Where the title's wordmark ends, in layout units.
const WORDMARK_BOTTOM: f32 = 290.0;
/// The same for the skiff.
const SKIFF_BOTTOM: f32 = 700.0;

/// An upright window shows the left of the picture, larger and near the top. The very top is
/// left for a page's own buttons.
fn title_letterbox(window: Size) -> Letterbox {
    let Size { width, height } = window;
    let upright = Rect::new(0, width / 9, width * 8 / 5, width * 9 / 10);
    Letterbox::in_area(if height > width { upright } else { window.into() })
}

/// The title's backdrop and wordmark.
pub fn title(canvas: &mut Canvas, seconds: f32, accessibility: Accessibility) {
    TITLE.draw_in(canvas, title_letterbox(canvas.size()), seconds, accessibility);
}

/// The part of the window that the title's picture leaves for a menu.
pub fn title_room(window: Size) -> Rect {
    let letterbox = title_letterbox(window);
    let top =
        letterbox.y(if window.height > window.width { SKIFF_BOTTOM } else { WORDMARK_BOTTOM });
    let left = letterbox.x(60.0);
    Rect::from_edges(left, top, window.width - left, window.height)
}

/// The gale that starts the voyage. Nothing moves in the bottom 22%, which is left for a caption.
pub fn opening(canvas: &mut Canvas, seconds: f32, accessibility: Accessibility) {
    OPENING.draw(canvas, seconds, accessibility);
}

pub fn opening_seconds() -> f32 {
    OPENING.seconds
}

/// The wordless scene that follows ward `number`, counting from 0.
pub fn interlude(canvas: &mut Canvas, number: usize, seconds: f32, accessibility: Accessibility) {
    INTERLUDES[number % INTERLUDES.len()].draw(canvas, seconds, accessibility);
}

pub fn interlude_seconds(number: usize) -> f32 {
    INTERLUDES[number % INTERLUDES.len()].seconds
}

/// The ending, which goes on for as long as it is drawn. The sky over the sun is clear for text.
pub fn festival(canvas: &mut Canvas, seconds: f32, accessibility: Accessibility) {
    FESTIVAL.draw(canvas, seconds, accessibility);
}
