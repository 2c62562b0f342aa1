//! The pictures round the game: the title, the town map, the scenes between wards and the festival.
//!
//! Each is a pure function of the time since its screen opened, and fills the whole canvas. The art
//! is in `assets/sprites/cutscene`, and where it stands and how it moves is in `assets/plays`.

mod actor;
mod map;
mod play;
mod scenery;
mod stage;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use skiffwick_render::{Canvas, Rect};

pub use map::{MapLayout, town_map};

use play::Play;
use skiffwick_render::theme::Accessibility;
use stage::Stage;

/// A file of `assets/plays`, read when it is first needed.
macro_rules! embedded {
    ($name:literal) => {
        LazyLock::new(|| {
            $crate::cutscene::read(include_str!(concat!("../../../../assets/plays/", $name)))
        })
    };
}
use embedded;

static TITLE: LazyLock<Play> = embedded!("title.json");
static FESTIVAL: LazyLock<Play> = embedded!("festival.json");
static INTERLUDES: [LazyLock<Play>; 3] =
    [embedded!("borrowed-hat.json"), embedded!("tall-lamp.json"), embedded!("crabs-lantern.json")];

fn read<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the embedded plays are well formed")
}

/// The places that the title's picture leaves calm.
#[derive(Clone, Copy, Debug)]
pub struct TitleLayout {
    /// Under the wordmark, with room for about eight lines.
    pub menu: Rect,
    /// Open water, where the hunters are introduced.
    pub parade: Rect,
}

/// The title's backdrop and wordmark.
pub fn title(canvas: &mut Canvas, seconds: f32, look: Accessibility) -> TitleLayout {
    const MENU: Rect = Rect::new(90, 320, 440, 540);
    const PARADE: Rect = Rect::new(620, 730, 920, 150);
    TITLE.draw(canvas, seconds, look);
    let stage = Stage::in_window(canvas.size());
    let (menu, window) = (stage.rect(MENU), canvas.size());
    // A tall window has open water under the stage, with room for a menu that a finger can hit.
    let foot = stage.y(Stage::SIZE.height as f32);
    let below = Rect::from_edges(window.width / 8, foot, window.width * 7 / 8, window.height);
    let below = Rect { height: below.height.min(window.width), ..below }.inset(window.width / 40);
    let menu = if below.height > menu.height { below } else { menu };
    TitleLayout { menu, parade: stage.rect(PARADE) }
}

/// The wordless scene that follows ward `number`, counting from 0.
pub fn interlude(canvas: &mut Canvas, number: usize, seconds: f32, look: Accessibility) {
    INTERLUDES[number % INTERLUDES.len()].draw(canvas, seconds, look);
}

pub fn interlude_seconds(number: usize) -> f32 {
    INTERLUDES[number % INTERLUDES.len()].seconds
}

/// The ending, which goes on for as long as it is drawn. The top of the sky is clear for words.
pub fn festival(canvas: &mut Canvas, seconds: f32, look: Accessibility) {
    FESTIVAL.draw(canvas, seconds, look);
}
