//! How large things are. Layouts are written in units, which are never smaller than a CSS pixel on a
//! touch screen, and grow with a large window.

use skiffwick_render::Size;

/// The long and short sides, in units, of a window that is larger than this in CSS pixels.
const ROOMY: (f32, f32) = (1024.0, 576.0);
/// The least that screens are laid out for. A smaller window, worked by mouse, gets smaller units.
const SMALLEST: (f32, f32) = (640.0, 360.0);

/// The few sizes that text comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSize {
    Small,
    Body,
    Large,
    Heading,
    Huge,
}

/// All that a layout needs to know of the device and the player's eyes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    /// In pixels.
    pub window: Size,
    /// Pixels to a CSS pixel.
    pub pixel_ratio: f32,
    /// The text size setting, from 1.
    pub text_scale: f32,
    pub is_touch: bool,
}

impl Default for Metrics {
    fn default() -> Self {
        Self { window: Size::new(1280, 720), pixel_ratio: 1.0, text_scale: 1.0, is_touch: false }
    }
}

impl Metrics {
    /// Pixels to a unit.
    pub fn unit(&self) -> f32 {
        let Size { width, height } = self.window;
        let (long, short) = (width.max(height).max(1) as f32, width.min(height).max(1) as f32);
        let fitting = |sides: (f32, f32)| (long / sides.0).min(short / sides.1);
        let least = if self.is_touch { f32::INFINITY } else { fitting(SMALLEST) };
        fitting(ROOMY).max(least.min(self.pixel_ratio))
    }

    /// A length in pixels, which is never less than one.
    pub fn px(&self, units: f32) -> i32 {
        ((units * self.unit()).round() as i32).max(1)
    }

    /// Of the window, in units.
    pub fn width(&self) -> f32 {
        self.window.width as f32 / self.unit()
    }

    pub fn height(&self) -> f32 {
        self.window.height as f32 / self.unit()
    }

    /// A length that holds text, grown by the text size setting.
    pub fn for_text(&self, units: f32) -> f32 {
        units * self.text_scale
    }

    /// Whether there is room for only one column of text.
    pub fn is_narrow(&self) -> bool {
        self.width() < self.for_text(560.0)
    }

    /// Whether height is scarce, as on a phone that lies on its side.
    pub fn is_short(&self) -> bool {
        self.height() < 480.0
    }

    /// The least side of anything that is pressed, in units. One is spare, for rounding.
    pub fn target(&self) -> f32 {
        if self.is_touch { 45.0 } else { 33.0 }
    }

    /// The em, in pixels. What is large already grows less with the setting.
    pub fn text_px(&self, size: TextSize) -> i32 {
        let is_cramped = self.width().min(self.height()) < 480.0;
        let units = match size {
            TextSize::Small => 15.0,
            TextSize::Body => 18.0,
            TextSize::Large => 22.0,
            TextSize::Heading if is_cramped => 24.0,
            TextSize::Heading => 30.0,
            TextSize::Huge => 40.0,
        };
        self.px(units + (self.text_scale - 1.0) * f32::min(units, 324.0 / units))
    }
}
