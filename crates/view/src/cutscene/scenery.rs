//! The backdrop of a cutscene: sky, skyline, and their reflection. It reaches every edge of the window.

use serde::{Deserialize, Deserializer, de};
use skiffwick_core::rng::Rng;
use skiffwick_render::{Baked, Canvas, Colour, Rect, Size, Sprite};

use super::letterbox::{Letterbox, Prop, repeat_across};
use skiffwick_render::theme::Accessibility;

/// The height of a skyline's art. It is as wide as the letterbox, and repeats beyond it.
const SKYLINE_HEIGHT: f32 = 440.0;
/// How much of the water's colour is reflection, at the horizon.
const REFLECTIVITY: f32 = 0.5;
/// Darkens the backdrop, so that whatever is in front of it stands out.
const HIGH_CONTRAST_VEIL: Colour = Colour::BLACK.opacity(0.5);

/// The static background of a cutscene, as its file describes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    /// From the top of the letterbox to the horizon.
    sky: Gradient,
    /// From the horizon to the bottom of the letterbox.
    water: Gradient,
    horizon: f32,
    stars: u32,
    /// These hang in the sky, behind the skyline.
    props: Vec<Prop>,
    skyline: String,
}

impl Scenery {
    pub fn draw(&self, canvas: &mut Canvas, letterbox: Letterbox, accessibility: Accessibility) {
        let Size { width, height } = canvas.size();
        let horizon = letterbox.y(self.horizon);
        let key = |part| (part, &self.skyline, height);
        let sky = canvas.bake(key("sky"), Size::new(width, horizon), |painter| {
            self.paint_sky(&mut painter.canvas(), letterbox);
        });
        let water = canvas.bake(key("water"), Size::new(width, height - horizon), |painter| {
            self.paint_water(&mut painter.canvas(), letterbox, sky);
        });
        canvas.baked(sky, 0, 0);
        canvas.baked(water, 0, horizon);
        if accessibility.high_contrast {
            canvas.fill(canvas.area(), HIGH_CONTRAST_VEIL);
        }
    }

    fn paint_sky(&self, canvas: &mut Canvas, letterbox: Letterbox) {
        let (width, top, horizon) =
            (canvas.size().width, letterbox.y(0.0), letterbox.y(self.horizon));
        for y in 0..horizon {
            canvas.fill(Rect::new(0, y, width, 1), self.sky.at(fraction(y - top, horizon - top)));
        }
        let mut rng = Rng::new(0);
        for _ in 0..self.stars {
            let (x, y) = (rng.between(0, width), rng.between(0, horizon));
            let size = letterbox.length(rng.between(2, 4) as f32 * 2.5);
            let star = Sprite::named("pageant/star").opacity(0.8 - fraction(y, horizon));
            canvas.sprite(star, x, y, size);
        }
        for prop in &self.props {
            prop.draw(canvas, letterbox);
        }
        let height = letterbox.length(SKYLINE_HEIGHT);
        let skyline =
            Rect { y: horizon - height, height, ..letterbox.rect(Letterbox::SIZE.into()) };
        repeat_across(canvas, Sprite::named(&self.skyline), skyline);
    }

    /// Each row of water mirrors a row of sky, pushed sideways by ripples that grow as they near.
    fn paint_water(&self, canvas: &mut Canvas, letterbox: Letterbox, sky: Baked) {
        let Size { width, height } = canvas.size();
        let (horizon, bottom) =
            (letterbox.y(self.horizon), letterbox.y(Letterbox::SIZE.height as f32));
        for y in 0..height {
            let row = Rect::new(0, y, width, 1);
            let depth = fraction(y, bottom - horizon);
            let ripple = (depth.sqrt() * 110.0).sin() + (depth.sqrt() * 47.0).sin();
            let mirrored_row = (horizon - 1 - y).max(0);
            // First in place, to leave no gap at the end that the ripple uncovers.
            for push in [0, letterbox.length(ripple * (1.0 + 7.0 * depth))] {
                canvas.clipped(row, |canvas| canvas.baked(sky, push, y - mirrored_row));
            }
            let reflection = REFLECTIVITY * (1.0 - depth).max(0.0) * (1.0 + 0.12 * ripple);
            canvas.fill(row, self.water.at(depth).opacity(1.0 - reflection));
        }
    }
}

fn fraction(part: i32, whole: i32) -> f32 {
    part as f32 / whole.max(1) as f32
}

/// Evenly spaced colours, written as in SVG: `"#0e3640"`.
struct Gradient(Vec<Colour>);

impl Gradient {
    fn at(&self, fraction: f32) -> Colour {
        let place = fraction.clamp(0.0, 1.0) * (self.0.len() - 1) as f32;
        self.0[place.floor() as usize].mix(self.0[place.ceil() as usize], place.fract())
    }
}

impl<'de> Deserialize<'de> for Gradient {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let colour = |text: &str| u32::from_str_radix(text.trim_start_matches('#'), 16);
        let texts = Vec::<&str>::deserialize(deserializer)?;
        let colours = texts.into_iter().map(|text| colour(text).map(Colour::hex));
        colours.collect::<Result<_, _>>().map(Self).map_err(de::Error::custom)
    }
}
