//! Things to press.

use skiffwick_render::theme::{GOLD, INK, PARCHMENT};
use skiffwick_render::{Colour, Sprite};
use skiffwick_text::Text;

use super::basic::{icon, label, picture, row};
use crate::context::UiContext;
use crate::input::{Action, Device};
use crate::layout::{Node, Skin, TextSize};

const FACE: Colour = Colour::hex(0x24424f);

fn plate<M>(
    ui: &UiContext,
    colour: Colour,
    contents: impl IntoIterator<Item = Node<M>>,
) -> Node<M> {
    let plate = row(contents).packed_centre().gap(8.0).padding(14.0, 3.0);
    plate.min_height(ui.metrics.target()).skin(Skin::Plate(colour))
}

pub fn button<M>(ui: &UiContext, text: Text, message: M) -> Node<M> {
    plate(ui, FACE, [label(text).centred().lit(GOLD)]).on_press(message)
}

/// The one that the player most likely wants.
pub fn primary_button<M>(ui: &UiContext, text: Text, message: M) -> Node<M> {
    plate(ui, GOLD, [label(text).centred().colour(INK)]).on_press(message)
}

pub fn icon_button<M>(
    ui: &UiContext,
    sprite: impl Into<Sprite<'static>>,
    name: Text,
    message: M,
) -> Node<M> {
    let button = row([icon(sprite, 22.0)]).packed_centre().square(ui.metrics.target());
    button.skin(Skin::Plate(FACE)).described(name).on_press(message)
}

/// A line of a menu, with a lantern beside it while it has the focus. A finger has no focus, and
/// gets a button.
pub fn menu_item<M>(ui: &UiContext, text: Text, message: M) -> Node<M> {
    if ui.device() == Device::Touch {
        return plate(ui, FACE.opacity(0.88), [label(text).centred().lit(GOLD)]).on_press(message);
    }
    let pointer = picture(|canvas, area, is_lit| {
        if is_lit {
            canvas.sprite("ui/pointer", area.centre_x(), area.centre_y(), area.width);
        }
    });
    let item = row([pointer.square(26.0), label(text).size(TextSize::Large).lit(GOLD)]).gap(4.0);
    item.padding(6.0, 2.0).min_height(ui.metrics.target()).skin(Skin::Row).on_press(message)
}

/// The name of the action's button, if the device in use has one.
pub fn key_hint<M>(ui: &UiContext, action: Action) -> Option<Node<M>> {
    Some(label(ui.prompt(action)?).size(TextSize::Small).colour(GOLD).decoration())
}

/// Names an action and its button, and can be clicked or tapped instead.
pub fn prompt<M>(ui: &UiContext, action: Action, text: Text, message: M) -> Node<M> {
    let words = label(text).size(TextSize::Small).colour(PARCHMENT).centred();
    let prompt = plate(ui, FACE, key_hint(ui, action).into_iter().chain([words]));
    let prompt =
        prompt.skin(Skin::Pill(FACE)).when(ui.metrics.is_touch, |it| it.padding(19.0, 3.0));
    prompt.on_press(message).shortcut(action).unfocusable()
}
