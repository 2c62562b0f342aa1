//! The opening, the wordless scenes between wards, and the festival that ends the voyage.

use skiffwick_audio::Music;
use skiffwick_core::district::Ward;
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
/// The opening has two captions, and is slowed so that each can be read.
const CAPTION_SECONDS: f32 = 6.0;

enum Scene {
    /// With what follows it.
    Opening(fn(&mut Context) -> Transition),
    /// After this ward.
    Interlude(Ward),
    Festival,
}

/// Plays one scene.
pub struct CutsceneScreen {
    scene: Scene,
    ticks: u32,
}

impl CutsceneScreen {
    /// The screen that `then` pushes takes its place.
    pub fn opening(then: fn(&mut Context) -> Transition) -> Self {
        Self { scene: Scene::Opening(then), ticks: 0 }
    }

    pub fn interlude(after: Ward) -> Self {
        Self { scene: Scene::Interlude(after), ticks: 0 }
    }

    pub fn festival() -> Self {
        Self { scene: Scene::Festival, ticks: 0 }
    }

    fn age(&self) -> f32 {
        seconds(self.ticks, 0.0)
    }

    fn can_be_left(&self) -> bool {
        !matches!(self.scene, Scene::Festival) || self.age() >= FESTIVAL_GUARD_SECONDS
    }

    fn leave(&self, context: &mut Context) -> Transition {
        match self.scene {
            Scene::Opening(then) if let Transition::Push(screen) = then(context) => {
                Transition::Replace(screen)
            }
            _ => Transition::Pop,
        }
    }
}

impl View for CutsceneScreen {
    type Message = ();

    fn view(&self, context: &Context) -> Node<()> {
        let plate = |words: Node<()>| words.padding(20.0, 10.0).skin(Skin::Plate(INK.opacity(0.7)));
        let (body, onward) = match self.scene {
            Scene::Opening(_) => {
                let words = if self.age() < CAPTION_SECONDS {
                    text!("opening-fleet")
                } else {
                    text!("opening-task")
                };
                let caption = plate(column([label(words).centred()]))
                    .up_to(context.ui.metrics.for_text(700.0));
                (column([spacer(), caption]), text!("skip"))
            }
            Scene::Interlude(_) => (column([spacer()]), text!("skip")),
            Scene::Festival => {
                let words = column([
                    heading(text!("festival-heading")),
                    label(text!("festival-words")).centred(),
                ]);
                let opacity = (self.age() / FESTIVAL_GUARD_SECONDS).min(1.0);
                (column([plate(words).opacity(opacity), spacer()]), text!("your-figures"))
            }
        };
        let onward = self.can_be_left().then(|| prompt(&context.ui, Action::Confirm, onward, ()));
        body.and(onward).items_centred().gap(6.0).padding(12.0, 14.0)
    }

    fn act(&mut self, (): (), context: &mut Context) -> Transition {
        self.leave(context)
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

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.ticks = self.ticks.saturating_add(1);
        let length = match self.scene {
            Scene::Opening(_) => 2.0 * CAPTION_SECONDS,
            Scene::Interlude(ward) => cutscene::interlude_seconds(ward as usize),
            Scene::Festival => f32::INFINITY,
        };
        if self.age() >= length { self.leave(context) } else { Transition::Stay }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32) {
        let (seconds, look) = (seconds(self.ticks, interpolation), context.accessibility());
        match self.scene {
            Scene::Opening(_) => cutscene::opening(
                canvas,
                seconds * cutscene::opening_seconds() / (2.0 * CAPTION_SECONDS),
                look,
            ),
            Scene::Interlude(ward) => cutscene::interlude(canvas, ward as usize, seconds, look),
            Scene::Festival => cutscene::festival(canvas, seconds, look),
        }
    }

    fn is_still(&self) -> bool {
        false
    }

    fn music(&self) -> Music {
        if matches!(self.scene, Scene::Festival) { Music::Festival } else { Music::Interlude }
    }

    fn name(&self) -> &'static str {
        match self.scene {
            Scene::Opening(_) => "opening",
            Scene::Interlude(_) => "interlude",
            Scene::Festival => "festival",
        }
    }
}
