//! Routes input to a surface's controls, and handles keys and pads.

use super::state::{Response, Surface};
use crate::context::{UiContext, UiSound};
use crate::input::{Action, Button, Device, Input, InputEvent, Key, Nav, NavDirection, PadButton};
use crate::layout::TextEdit;
use crate::widget::Role;

/// How much of a list's height the arrows and the page keys scroll it by.
const ARROW_SCROLL: f32 = 0.3;
const PAGE_SCROLL: f32 = 0.85;

impl<M: Clone> Surface<M> {
    pub fn input(&mut self, input: &Input, ui: &mut UiContext) -> Response<M> {
        let is_taken = match input.event {
            InputEvent::FocusWidget(number) | InputEvent::PressWidget(number) => {
                self.use_widget(number, matches!(input.event, InputEvent::PressWidget(_)), ui);
                true
            }
            _ => self
                .pointer(input, ui)
                .unwrap_or_else(|| self.typing(input, ui) || self.key(input, ui)),
        };
        Response { messages: std::mem::take(&mut self.messages), is_taken }
    }

    fn use_widget(&mut self, number: usize, is_pressed: bool, ui: &mut UiContext) {
        let Some(index) = self.widget_nodes().nth(number) else { return };
        self.reveal(index);
        if is_pressed {
            self.focus(index);
            self.press(index, ui);
            self.release(index);
        } else if self.focused() != Some(index) {
            self.come_to(index, ui);
        }
    }

    pub fn has_text_field(&self) -> bool {
        !self.layers.is_empty() && self.controls().any(|(_, control)| control.edit.is_some())
    }

    /// A text field takes typing wherever the focus is, and with it every key that could be typing.
    fn typing(&mut self, input: &Input, ui: &UiContext) -> bool {
        let field = self.controls().find_map(|(index, control)| Some((index, control.edit?)));
        let Some((index, message)) = field else { return false };
        let is_spelling = ui.device() == Device::Pad && self.focused() == Some(index);
        let edit = match (input.event, input.nav) {
            _ if input.is_stale => return true,
            (InputEvent::Text(typed), _) => TextEdit::Insert(typed),
            (InputEvent::ClearText, _) => TextEdit::Clear,
            (InputEvent::KeyDown(Key::Backspace), _) => TextEdit::Backspace,
            (InputEvent::KeyDown(Key::Right | Key::End), _) if self.focused() == Some(index) => {
                TextEdit::Keep
            }
            (_, Some(Nav::Move(direction))) if is_spelling => TextEdit::Spell(direction),
            _ => {
                return matches!(input.held, Some(Button::Key(key)) if !Nav::is_fixed(key) && key != Key::Tab);
            }
        };
        self.messages.push(message(edit));
        true
    }

    fn key(&mut self, input: &Input, ui: &mut UiContext) -> bool {
        if let Some(index) = self.shortcut_for(input, ui) {
            // A screen asks for itself whether the key of a held control is down.
            if self.control(index).is_some_and(|it| it.release.is_none()) {
                self.press(index, ui);
            }
            return true;
        }
        let focused = self.focused();
        let is_on_canvas =
            focused.and_then(|it| self.control(it)).is_some_and(|it| it.role == Role::Canvas);
        match (input.pressed, input.nav, focused) {
            (Some(button), _, Some(from)) if self.is_tab(button, input) => {
                self.go_to(self.after_tab(from, ui.tracker.holds_shift()), ui);
            }
            _ if is_on_canvas => return false,
            (_, Some(Nav::Move(direction)), Some(from)) => self.arrow(from, direction, ui),
            (_, Some(Nav::Confirm), Some(index))
            | (Some(Button::Key(Key::Space)), None, Some(index)) => self.press(index, ui),
            (_, Some(Nav::Move(direction)), None) => {
                return self.scroll_page(direction.dy() as f32 * ARROW_SCROLL);
            }
            (Some(Button::Key(Key::PageDown)), ..) => return self.scroll_page(PAGE_SCROLL),
            (Some(Button::Key(Key::PageUp)), ..) => return self.scroll_page(-PAGE_SCROLL),
            _ => return false,
        }
        true
    }

    /// A pad has no Tab, and needs one where the arrows cannot leave a group.
    fn is_tab(&self, button: Button, input: &Input) -> bool {
        match button {
            Button::Key(Key::Tab) => input.nav.is_none(),
            Button::Pad(PadButton::North | PadButton::Start) => {
                self.top().nodes.clone().any(|it| self.nodes[it].is_one_tab_stop)
            }
            _ => false,
        }
    }

    fn shortcut_for(&self, input: &Input, ui: &UiContext) -> Option<usize> {
        // A button that works the menu does nothing else there, whatever it is bound to.
        // Shift is one of those, since it turns Tab round.
        let is_shift = matches!(input.pressed, Some(Button::Key(Key::LeftShift | Key::RightShift)));
        let is_for_menu = (input.nav.is_some() || is_shift) && self.focused().is_some();
        let is_triggered = |action: Action| match Nav::for_action(action) {
            Some(nav) => input.nav == Some(nav),
            None => !is_for_menu && ui.is_press_of(action, input),
        };
        self.controls()
            .find(|(_, it)| it.shortcut.is_some_and(is_triggered))
            .map(|(index, _)| index)
    }

    fn arrow(&mut self, from: usize, direction: NavDirection, ui: &mut UiContext) {
        let step = self.control(from).and_then(|it| it.step.clone());
        if let Some([down, up]) = step.filter(|_| direction.is_horizontal()) {
            ui.sound(UiSound::Move);
            return self.messages.push(if direction == NavDirection::Left { down } else { up });
        }
        match self.beside(from, direction) {
            None if direction.is_horizontal() => {}
            // There may be more to read beyond the last control.
            None if self.scroll_page(direction.dy() as f32 * ARROW_SCROLL) => {}
            None => self.go_to(self.far_end(from, direction), ui),
            next => self.go_to(next, ui),
        }
    }

    fn go_to(&mut self, index: Option<usize>, ui: &mut UiContext) {
        if let Some(index) = index {
            self.come_to(index, ui);
            self.reveal(index);
        }
    }
}
