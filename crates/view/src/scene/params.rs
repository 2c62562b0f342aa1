//! The input of one frame of a scene.

use skiffwick_core::snapshot::{EntityView, Intent, Snapshot};
use skiffwick_render::theme::Accessibility;
use skiffwick_text::Translator;

use super::time::FrameTime;

/// What to show on one frame.
#[derive(Clone, Copy, Debug)]
pub struct DrawParams<'a> {
    pub before: &'a Snapshot,
    pub now: &'a Snapshot,
    /// How far the frame is from `before` to `now`, from 0 to 1.
    pub between: f32,
    /// Another run's boat, at the same two ticks.
    pub echo: Option<(EntityView, EntityView)>,
    pub intents: &'a [Intent],
    pub accessibility: Accessibility,
    /// The stage's name in the status line, already translated.
    pub caption: &'a str,
    pub translator: &'a Translator,
    /// No text in the status line or a popup is smaller, in pixels.
    pub smallest_text: i32,
    /// Pixels at the bottom of the window that are left empty, for controls.
    pub bottom_inset: i32,
}

impl<'a> DrawParams<'a> {
    /// One tick, with no interpolation.
    pub fn still(
        now: &'a Snapshot,
        accessibility: Accessibility,
        caption: &'a str,
        translator: &'a Translator,
    ) -> Self {
        Self {
            before: now,
            now,
            between: 0.0,
            echo: None,
            intents: &[],
            accessibility,
            caption,
            translator,
            smallest_text: 0,
            bottom_inset: 0,
        }
    }

    pub(super) fn time(&self) -> FrameTime {
        FrameTime { tick: self.now.tick, between: self.between }
    }
}
