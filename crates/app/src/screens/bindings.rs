//! Rebinding keys and pad buttons.

use skiffwick_audio::MenuSound;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_render::theme::{GOLD, TEAL};
use skiffwick_render::{Canvas, Rect};
use skiffwick_ui::input::{Action, Bindings, Button, Input};
use skiffwick_ui::widgets::{Choice, Footer, Menu, MenuItem};

use super::page::menu_page;
use crate::context::Context;
use crate::screen::{Screen, Transition};

/// Any button can be bound, so none can cancel: rebinding times out instead.
const LISTENING_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// The screen that rebinds keys and pad buttons.
pub struct BindingsScreen {
    /// `None` restores the defaults.
    menu: Menu<Option<Action>>,
    /// The action that the next button will be bound to, and the ticks left to press it.
    listening: Option<(Action, u32)>,
    footer: Footer,
}

impl BindingsScreen {
    pub fn new(context: &Context) -> Self {
        Self { menu: Menu::new(items(context)), listening: None, footer: Footer::default() }
    }
}

fn items(context: &Context) -> impl Iterator<Item = MenuItem<Option<Action>>> {
    let bindings = &context.settings().bindings;
    let actions = Action::all()
        .filter(|&action| action != Action::Fullscreen || context.abilities.fullscreen);
    let item = |action: Action| {
        let keys = bindings.keys(action).iter().map(ToString::to_string);
        let pad = bindings.pad_button(action).map(|button| format!("pad {}", Button::Pad(button)));
        MenuItem::new(Some(action), action.label())
            .showing(keys.chain(pad).collect::<Vec<_>>().join("  ·  "))
    };
    actions.map(item).chain([MenuItem::new(None, "Restore the defaults")])
}

impl Screen for BindingsScreen {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some((action, _)) = self.listening {
            let Some(button) = input.pressed else { return Transition::Stay };
            context.change_settings(move |settings| settings.bindings.bind(action, button));
            context.ui.tracker.stop_repeating();
            context.sound(MenuSound::Confirm);
            self.listening = None;
        } else {
            match self.menu.input(input, &mut context.ui) {
                Some(Choice::Chosen(Some(action))) => {
                    self.listening = Some((action, LISTENING_TICKS))
                }
                Some(Choice::Chosen(None)) => {
                    context.change_settings(|it| it.bindings = Bindings::default())
                }
                _ if self.footer.is_triggered(Action::Back, input, &context.ui) => {
                    return Transition::Pop;
                }
                _ => return Transition::Stay,
            }
        }
        self.menu.set_items(items(context));
        Transition::Stay
    }

    fn tick(&mut self, _context: &mut Context) -> Transition {
        self.listening =
            self.listening.and_then(|(action, ticks)| Some((action, ticks.checked_sub(1)?)));
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        let (scale, body) = menu_page(canvas, context, "Keys and pad buttons", 820);
        self.menu.draw(canvas, Rect { height: body.height - scale.px(48), ..body }, scale.px(41));
        let (x, y) = (body.centre_x(), body.bottom() - scale.px(22));
        if let Some((_, ticks)) = self.listening {
            let prompt = format_args!(
                "Press the new key or pad button, or wait {} s",
                ticks.div_ceil(TICKS_PER_SECOND)
            );
            canvas.text(prompt, x, y, scale.text(24, GOLD).centred());
        } else {
            canvas.text(
                "The arrows, Enter and Esc always work in menus.",
                x,
                y,
                scale.text(20, TEAL).centred(),
            );
            self.footer.draw(canvas, &context.ui, &[(Action::Back, "Back")]);
        }
    }

    fn takes_text(&self) -> bool {
        false
    }

    fn captures_keys(&self) -> bool {
        self.listening.is_some()
    }

    fn name(&self) -> &'static str {
        "bindings"
    }
}
