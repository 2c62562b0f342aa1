//! The cutscenes: the title, the town map, the scenes between wards and the festival.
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

use skiffwick_render::{Canvas, Rect};

pub use map::{MapLayout, town_map};

use embedded::embedded;
use letterbox::Letterbox;
use skiffwick_render::theme::Accessibility;
use timeline::Cutscene;

static TITLE: LazyLock<Cutscene> = embedded!("title.json");
static FESTIVAL: LazyLock<Cutscene> = embedded!("festival.json");
static INTERLUDES: [LazyLock<Cutscene>; 3] =
    [embedded!("borrowed-hat.json"), embedded!("tall-lamp.json"), embedded!("crabs-lantern.json")];

/// The areas that the title's picture leaves clear.
#[derive(Clone, Copy, Debug)]
pub struct TitleLayout {
    /// Under the wordmark, with room for about eight lines.
    pub menu: Rect,
    /// Open water, where the hunters are introduced.
    pub hunters: Rect,
}

/// The title's backdrop and wordmark.
pub fn title(canvas: &mut Canvas, seconds: f32, accessibility: Accessibility) -> TitleLayout {
    const MENU: Rect = Rect::new(90, 320, 440, 540);
    const HUNTERS: Rect = Rect::new(620, 730, 920, 150);
    TITLE.draw(canvas, seconds, accessibility);
    let letterbox = Letterbox::in_window(canvas.size());
    let (menu, window) = (letterbox.rect(MENU), canvas.size());
    // A tall window has open water under the letterbox, with room for a menu that a finger can hit.
    let bottom = letterbox.y(Letterbox::SIZE.height as f32);
    let below = Rect::from_edges(window.width / 8, bottom, window.width * 7 / 8, window.height);
    let below = Rect { height: below.height.min(window.width), ..below }.inset(window.width / 40);
    let menu = if below.height > menu.height { below } else { menu };
    TitleLayout { menu, hunters: letterbox.rect(HUNTERS) }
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
