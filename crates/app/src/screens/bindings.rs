//! Rebinding keys and pad buttons.

use skiffwick_audio::MenuSound;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_render::Canvas;
use skiffwick_render::theme::{DANGER, GOLD, NIGHT, PARCHMENT, TEAL};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::{Action, Bindings, Button, Input, InputEvent, Key, Refusal};
use skiffwick_ui::widgets::{
    button, column, dialog, heading, label, note, page, row, scrolling_list,
};
use skiffwick_ui::{Node, Skin};

use super::page::backdrop;
use crate::context::Context;
use crate::screen::{Screen, Transition, View};

/// Every button of a pad can be bound, so none can cancel: the prompt gives up instead.
const LISTENING_TICKS: u32 = 6 * TICKS_PER_SECOND;

/// What the player has pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Listen(Action),
    Cancel,
    RestoreDefaults,
    Back,
}

/// The prompt for an action's new button.
struct Listening {
    action: Action,
    ticks_left: u32,
    /// Why the last button would not do.
    refusal: Option<Text>,
}

/// The screen that rebinds keys and pad buttons.
#[derive(Default)]
pub struct BindingsScreen {
    listening: Option<Listening>,
    /// What else the last change changed.
    swap: Option<Text>,
}

/// The action's keys, and then its pad button.
fn button_names(action: Action, context: &Context) -> impl Iterator<Item = Text> {
    let (bindings, legends) = (&context.ui.bindings, context.ui.tracker.legends());
    let pad = bindings
        .pad_button(action)
        .map(|it| text!("pad-button", button = Button::Pad(it).name(legends)));
    bindings.keys(action).iter().map(|&key| Button::Key(key).name(legends)).chain(pad)
}

fn binding_row(action: Action, context: &Context) -> Node<Message> {
    let cap = |name| {
        row([note(name).colour(PARCHMENT).lit(GOLD)]).padding(9.0, 2.0).skin(Skin::Plate(NIGHT))
    };
    let caps = row(button_names(action, context).map(cap)).gap(4.0).wrapping().packed_end();
    let line =
        row([label(action.name()).lit(GOLD).grow(), caps]).wrapping().packed_end().gaps(8.0, 2.0);
    column([line])
        .packed_centre()
        .padding(10.0, 3.0)
        .min_height(context.ui.metrics.target())
        .skin(Skin::Row)
        .on_press(Message::Listen(action))
}

impl BindingsScreen {
    fn bind(&mut self, action: Action, button: Button, context: &mut Context) {
        let name = button.name(context.ui.tracker.legends());
        let refusal = match context.ui.bindings.clone().bind(action, button) {
            Ok(displaced) => {
                context.change_settings(move |settings| _ = settings.bindings.bind(action, button));
                let swap = |&other: &Action| {
                    let now = Text::joined(button_names(other, context), ", ");
                    text!(
                        "binding-swapped",
                        button = name.clone(),
                        action = other.name(),
                        now = now
                    )
                };
                self.swap =
                    Some(Text::joined(displaced.iter().map(swap), " ")).filter(|it| !it.is_empty());
                self.listening = None;
                return context.sound(MenuSound::Confirm);
            }
            Err(Refusal::Needed(other)) => text!("binding-needed", action = other.name()),
            Err(Refusal::Reserved) => text!("binding-reserved"),
        };
        self.listening =
            Some(Listening { action, ticks_left: LISTENING_TICKS, refusal: Some(refusal) });
        context.sound(MenuSound::Refuse);
    }
}

impl Listening {
    fn view(&self, context: &Context) -> Node<Message> {
        let seconds = self.ticks_left.div_ceil(TICKS_PER_SECOND);
        let refusal =
            self.refusal.clone().map(|it| label(it).colour(DANGER.mix(PARCHMENT, 0.4)).centred());
        let body = scrolling_list([
            heading(self.action.name()),
            label(text!("binding-prompt")).colour(GOLD).centred(),
        ])
        .and(refusal)
        .and([note(text!("binding-wait", seconds = seconds)).centred()]);
        let cancel = button(&context.ui, text!("cancel"), Message::Cancel).shortcut(Action::Back);
        dialog(&context.ui, "listening", 440.0, [body.gap(8.0), cancel])
    }
}

impl View for BindingsScreen {
    type Message = Message;

    fn view(&self, context: &Context) -> Node<Message> {
        let actions =
            Action::all().filter(|&it| it != Action::Fullscreen || context.abilities.fullscreen);
        let restore = button(&context.ui, text!("restore-defaults"), Message::RestoreDefaults);
        let rows = scrolling_list(actions.map(|action| binding_row(action, context)));
        let footnote = match &self.swap {
            Some(swap) => note(swap.clone()).colour(GOLD),
            None => note(text!("bindings-note")).colour(TEAL),
        };
        let contents = [rows.and([column([restore]).padding(10.0, 8.0)]), footnote.centred()];
        page(&context.ui, text!("bindings"), Message::Back, 680.0, contents)
            .and(self.listening.as_ref().map(|it| it.view(context)))
    }

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        self.swap = None;
        match message {
            Message::Listen(action) => {
                self.listening =
                    Some(Listening { action, ticks_left: LISTENING_TICKS, refusal: None })
            }
            Message::Cancel => self.listening = None,
            Message::RestoreDefaults => {
                context.change_settings(|it| it.bindings = Bindings::default())
            }
            Message::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for BindingsScreen {
    fn intercepts(&mut self, input: &Input) -> bool {
        self.listening.is_some()
            && input.held.is_some()
            && input.event != InputEvent::KeyDown(Key::Escape)
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some((listening, button)) = self.listening.as_ref().zip(input.pressed) {
            self.bind(listening.action, button, context);
        }
        Transition::Stay
    }

    fn tick(&mut self, _context: &mut Context) -> Transition {
        let count_down =
            |it: Listening| Some(Listening { ticks_left: it.ticks_left.checked_sub(1)?, ..it });
        self.listening = self.listening.take().and_then(count_down);
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        backdrop(canvas, context);
    }

    fn is_still(&self) -> bool {
        self.listening.is_none()
    }

    fn captures_keys(&self) -> bool {
        self.listening.is_some()
    }

    fn name(&self) -> &'static str {
        if self.listening.is_some() { "listening" } else { "bindings" }
    }
}
