//! Rebinding keys and pad buttons.

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_render::{Canvas, Rect};

use crate::context::Context;
use crate::input::{Action, Bindings, Button, Input};
use crate::screen::{Screen, Transition};
use crate::ui::{Choice, Footer, Item, Menu, page};
use skiffwick_audio::MenuSound;
use skiffwick_render::theme::{GOLD, TEAL};

/// Any button can be bound, so the way to change one's mind is to wait.
const LISTENING_TICKS: u32 = 5 * TICKS_PER_SECOND;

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

fn items(context: &Context) -> impl Iterator<Item = Item<Option<Action>>> {
    let bindings = &context.settings().bindings;
    let actions = Action::all()
        .filter(|&action| action != Action::Fullscreen || context.abilities.fullscreen);
    let item = |action: Action| {
        let keys = bindings.keys(action).iter().map(ToString::to_string);
        let pad = bindings.pad_button(action).map(|button| format!("pad {}", Button::Pad(button)));
        Item::new(Some(action), action.label())
            .showing(keys.chain(pad).collect::<Vec<_>>().join("  ·  "))
    };
    actions.map(item).chain([Item::new(None, "Restore the defaults")])
}

impl Screen for BindingsScreen {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some((action, _)) = self.listening {
            let Some(button) = input.pressed else { return Transition::Stay };
            context.saves.change_settings(move |settings| settings.bindings.bind(action, button));
            context.controls.stop_repeating();
            context.sound(MenuSound::Confirm);
            self.listening = None;
        } else {
            match self.menu.input(input, context) {
                Some(Choice::Chosen(Some(action))) => {
                    self.listening = Some((action, LISTENING_TICKS))
                }
                Some(Choice::Chosen(None)) => {
                    context.saves.change_settings(|it| it.bindings = Bindings::default())
                }
                _ if self.footer.asks_for(Action::Back, input, context) => return Transition::Pop,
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

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _between: f32) {
        let (sheet, body) = page(canvas, context, "Keys and pad buttons", 820);
        self.menu.draw(canvas, Rect { height: body.height - sheet.px(48), ..body }, sheet.px(41));
        let (x, y) = (body.centre_x(), body.bottom() - sheet.px(22));
        if let Some((_, ticks)) = self.listening {
            let prompt = format_args!(
                "Press the new key or pad button, or wait {} s",
                ticks.div_ceil(TICKS_PER_SECOND)
            );
            canvas.text(prompt, x, y, sheet.text(24, GOLD).centred());
        } else {
            canvas.text(
                "The arrows, Enter and Esc always work in menus.",
                x,
                y,
                sheet.text(20, TEAL).centred(),
            );
            self.footer.draw(canvas, context, &[(Action::Back, "Back")]);
        }
    }

    fn wants_every_key(&self) -> bool {
        self.listening.is_some()
    }

    fn name(&self) -> &'static str {
        "bindings"
    }
}
