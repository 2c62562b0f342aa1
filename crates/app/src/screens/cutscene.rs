//! The wordless scenes between wards, and the festival that ends the voyage.

use skiffwick_audio::Music;
use skiffwick_render::Canvas;
use skiffwick_render::theme::{INK, PARCHMENT};
use skiffwick_ui::input::{Action, Input};
use skiffwick_ui::widgets::{Footer, UiScale};
use skiffwick_view::cutscene;

use crate::clock::seconds;
use crate::context::Context;
use crate::screen::{Screen, Transition};

/// The festival cannot be dismissed by a key that was meant for the last district.
const FESTIVAL_GUARD_SECONDS: f32 = 2.0;
/// Each with its height and size. They are short, to fit between the clock tower and the windmill.
const FESTIVAL_LINES: [(&str, i32, i32); 3] = [
    ("Every lantern is lit", 116, 56),
    ("The town wakes to its festival.", 164, 26),
    ("Thank you for rowing.", 196, 26),
];

/// Plays an interlude or the festival.
pub struct CutsceneScreen {
    /// `None` is the festival.
    interlude: Option<usize>,
    ticks: u32,
    footer: Footer,
}

impl CutsceneScreen {
    pub fn interlude(number: usize) -> Self {
        Self { interlude: Some(number), ..Self::festival() }
    }

    pub fn festival() -> Self {
        Self { interlude: None, ticks: 0, footer: Footer::default() }
    }

    fn can_be_left(&self) -> bool {
        self.interlude.is_some() || seconds(self.ticks, 0.0) >= FESTIVAL_GUARD_SECONDS
    }
}

impl Screen for CutsceneScreen {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        let asks_to_leave = [Action::Confirm, Action::Back]
            .into_iter()
            .any(|it| self.footer.is_triggered(it, input, &context.ui));
        if asks_to_leave && self.can_be_left() { Transition::Pop } else { Transition::Stay }
    }

    fn tick(&mut self, _context: &mut Context) -> Transition {
        self.ticks = self.ticks.saturating_add(1);
        let is_over = self
            .interlude
            .is_some_and(|number| seconds(self.ticks, 0.0) >= cutscene::interlude_seconds(number));
        if is_over { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32) {
        let seconds = seconds(self.ticks, interpolation);
        if let Some(number) = self.interlude {
            cutscene::interlude(canvas, number, seconds, context.accessibility());
            return self.footer.draw(canvas, &context.ui, &[(Action::Confirm, "Skip")]);
        }
        cutscene::festival(canvas, seconds, context.accessibility());
        let scale = UiScale::fit(canvas);
        canvas.faded((seconds / FESTIVAL_GUARD_SECONDS).min(1.0), |canvas| {
            for (drop, colour) in [(2, INK.opacity(0.6)), (0, PARCHMENT)] {
                for (line, y, size) in FESTIVAL_LINES {
                    let style = scale.text(size, colour).centred();
                    canvas.text(line, scale.x(630), scale.y(y + drop), style);
                }
            }
        });
        if self.can_be_left() {
            self.footer.draw(canvas, &context.ui, &[(Action::Confirm, "Your figures")]);
        }
    }

    fn is_still(&self) -> bool {
        false
    }

    fn music(&self) -> Music {
        if self.interlude.is_some() { Music::Interlude } else { Music::Festival }
    }

    fn name(&self) -> &'static str {
        if self.interlude.is_some() { "interlude" } else { "festival" }
    }
}
