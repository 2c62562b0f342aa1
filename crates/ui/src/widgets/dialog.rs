//! Cards that cover a screen, and take all of its input.

use skiffwick_render::theme::{MUTED, NIGHT};
use skiffwick_text::{Text, text};

use super::basic::{column, grid, label};
use super::buttons::{button, primary_button};
use super::page::{card, heading, scrolling_list};
use super::text_field::TextField;
use crate::context::UiContext;
use crate::input::Action;
use crate::layout::{Node, Skin, TextEdit};

/// The last child of a screen's root. It keeps its focus for as long as it keeps its `name`.
pub fn dialog<M>(
    ui: &UiContext,
    name: &'static str,
    width: f32,
    contents: impl IntoIterator<Item = Node<M>>,
) -> Node<M> {
    Node {
        is_modal: true,
        ..card(ui, width, contents).covering().skin(Skin::Fill(NIGHT.opacity(0.6))).named(name)
    }
}

/// What the player did in a [`Dialog`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogMessage<T> {
    Chosen(T),
    Cancelled,
    Typed(TextEdit),
}

/// A question, with buttons for its answers and perhaps a text field.
pub struct Dialog<T> {
    heading: Text,
    message: Text,
    pub field: Option<TextField>,
    choices: Vec<(T, Text)>,
    /// Cancel comes first, so that a second press does no harm.
    is_warning: bool,
}

impl<T: Copy> Dialog<T> {
    pub fn new(heading: Text, message: Text, choices: impl IntoIterator<Item = (T, Text)>) -> Self {
        Self {
            heading,
            message,
            field: None,
            choices: choices.into_iter().collect(),
            is_warning: false,
        }
    }

    /// Of something that cannot be undone.
    pub fn warning(heading: Text, message: Text, choice: (T, Text)) -> Self {
        Self { is_warning: true, ..Self::new(heading, message, [choice]) }
    }

    pub fn with_field(self, field: TextField) -> Self {
        Self { field: Some(field), ..self }
    }

    /// What was typed, unless that is nothing.
    pub fn typed(&self) -> Option<&str> {
        self.field.as_ref().map(TextField::text).filter(|text| !text.is_empty())
    }

    pub fn view<M: From<DialogMessage<T>>>(&self, ui: &UiContext) -> Node<M> {
        let choice = |(place, (id, name)): (usize, &(T, Text))| {
            let button = if place == 0 && !self.is_warning { primary_button } else { button };
            button(ui, name.clone(), DialogMessage::Chosen(*id).into())
        };
        let mut buttons: Vec<Node<M>> = self.choices.iter().enumerate().map(choice).collect();
        let cancel =
            button(ui, text!("cancel"), DialogMessage::Cancelled.into()).shortcut(Action::Back);
        buttons.insert(if self.is_warning { 0 } else { buttons.len() }, cancel);

        let field = self.field.as_ref().zip(self.choices.first()).map(|(field, first)| {
            field.view(
                ui,
                self.heading.clone(),
                |edit| DialogMessage::Typed(edit).into(),
                DialogMessage::Chosen(first.0).into(),
            )
        });
        let is_flat = ui.metrics.is_short() && ui.metrics.is_touch;
        let message =
            (!self.message.is_empty()).then(|| label(self.message.clone()).colour(MUTED).centred());
        let body = column([heading(self.heading.clone())]).and(message).and(field).and([grid(
            1 + usize::from(is_flat),
            6.0,
            buttons,
        )]);
        // One that opens in the place of another starts with a focus of its own.
        let name = match (&self.field, self.is_warning) {
            (Some(_), _) => "naming",
            (_, true) => "warning",
            _ => "question",
        };
        dialog(ui, name, if is_flat { 560.0 } else { 440.0 }, [scrolling_list([body.gap(10.0)])])
    }
}
