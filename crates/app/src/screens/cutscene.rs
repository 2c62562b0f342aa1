//! The wordless scenes between wards, and the festival that ends the voyage.

use skiffwick_audio::Music;
use skiffwick_render::Canvas;
use skiffwick_render::theme::INK;
use skiffwick_text::text;
use skiffwick_ui::input::{Action, Input, Nav};
use skiffwick_ui::widgets::{column, heading, label, prompt, spacer};
use skiffwick_ui::{Node, Skin};
use skiffwick_view::cutscene;

use crate::clock::seconds;
use crate::context::Context;
use crate::screen::{Screen, Transition, View};

/// The festival cannot be dismissed by a key that was meant for the last district.
const FESTIVAL_GUARD_SECONDS: f32 = 2.0;

/// Plays an interlude or the festival.
pub struct CutsceneScreen {
    /// `None` is the festival.
    interlude: Option<usize>,
    ticks: u32,
}

impl CutsceneScreen {
    pub fn interlude(number: usize) -> Self {
        Self { interlude: Some(number), ..Self::festival() }
    }

    pub fn festival() -> Self {
        Self { interlude: None, ticks: 0 }
    }

    fn can_be_left(&self) -> bool {
        self.interlude.is_some() || seconds(self.ticks, 0.0) >= FESTIVAL_GUARD_SECONDS
    }
}

impl View for CutsceneScreen {
    type Message = ();

    fn view(&self, context: &Context) -> Node<()> {
        let thanks = self.interlude.is_none().then(|| {
            let words = text!("festival-words");
            let plate = column([heading(text!("festival-heading")), label(words).centred()]);
            let opacity = (seconds(self.ticks, 0.0) / FESTIVAL_GUARD_SECONDS).min(1.0);
            plate.padding(20.0, 10.0).skin(Skin::Plate(INK.opacity(0.55))).opacity(opacity)
        });
        let onward = if self.interlude.is_some() { text!("skip") } else { text!("your-figures") };
        let onward = self.can_be_left().then(|| prompt(&context.ui, Action::Confirm, onward, ()));
        column(thanks).and([spacer()]).and(onward).items_centred().padding(12.0, 14.0)
    }

    fn act(&mut self, (): (), _context: &mut Context) -> Transition {
        Transition::Pop
    }
}

impl Screen for CutsceneScreen {
    fn input(&mut self, input: &Input, _context: &mut Context) -> Transition {
        if input.nav == Some(Nav::Back) && self.can_be_left() {
            Transition::Pop
        } else {
            Transition::Stay
        }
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
        match self.interlude {
            Some(number) => cutscene::interlude(canvas, number, seconds, context.accessibility()),
            None => cutscene::festival(canvas, seconds, context.accessibility()),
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
