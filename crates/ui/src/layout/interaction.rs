//! Makes a node into a control, and says what using it does.

use skiffwick_text::Text;

use super::control::Control;
use super::node::Node;
use crate::input::Action;
use crate::widget::Role;

impl<M> Node<M> {
    /// Makes the node a control if it is not one yet, and changes that.
    pub(crate) fn with_control(mut self, change: impl FnOnce(&mut Control<M>)) -> Self {
        change(self.control.get_or_insert(Control {
            role: Role::Button,
            label: None,
            press: None,
            is_instant: false,
            release: None,
            step: None,
            slide: None,
            edit: None,
            focus: None,
            shortcut: None,
            takes_focus: true,
            has_first_focus: false,
            is_enabled: true,
        }));
        self
    }

    pub fn role(self, role: Role) -> Self {
        self.with_control(|it| it.role = role)
    }

    /// What screen readers and tests call it.
    pub fn described(self, label: Text) -> Self {
        self.with_control(|it| it.label = Some(label))
    }

    /// Gives a picture words, for screen readers.
    pub fn standing_for(self, words: Text) -> Self {
        self.role(Role::Label).described(words).unfocusable()
    }

    pub fn on_press(self, message: M) -> Self {
        self.with_control(|it| it.press = Some(message))
    }

    /// Pressed in silence as the finger lands, for controls that are used in play.
    pub fn instant(self) -> Self {
        self.with_control(|it| it.is_instant = true)
    }

    /// For an instant control that is held.
    pub fn on_release(self, message: M) -> Self {
        self.instant().with_control(|it| it.release = Some(message))
    }

    /// For the left and right arrows, while it has the focus.
    pub fn on_step(self, down: M, up: M) -> Self {
        self.with_control(|it| it.step = Some([down, up]))
    }

    /// When the keys or the mouse come to it.
    pub fn on_focus(self, message: M) -> Self {
        self.with_control(|it| it.focus = Some(message))
    }

    /// The action's button presses it, wherever the focus is.
    pub fn shortcut(self, action: Action) -> Self {
        self.with_control(|it| it.shortcut = Some(action))
    }

    /// The arrows and Tab pass it by, because it has a key of its own.
    pub fn unfocusable(self) -> Self {
        self.with_control(|it| it.takes_focus = false)
    }

    /// It has the focus when its screen or dialog opens.
    pub fn first_focus(self, has_it: bool) -> Self {
        self.with_control(|it| it.has_first_focus = has_it)
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        self.with_control(|it| it.is_enabled = is_enabled).when(!is_enabled, |it| it.opacity(0.45))
    }
}
