//! The cards that menus stand on.

use skiffwick_render::Sprite;
use skiffwick_render::theme::{GOLD, TEAL};
use skiffwick_text::{Text, text};

use super::basic::{column, icon, label, row};
use super::buttons::key_hint;
use crate::context::UiContext;
use crate::input::Action;
use crate::layout::{Node, Skin, TextSize};

pub fn heading<M>(text: Text) -> Node<M> {
    label(text).size(TextSize::Heading).centred().as_heading()
}

/// A fine line, which takes the room that is left in a row.
pub fn rule<M>() -> Node<M> {
    Node::default().height(1.0).grow().skin(Skin::Fill(GOLD.opacity(0.3)))
}

/// The heading of a part of a page.
pub fn section<M>(text: Text) -> Node<M> {
    row([label(text).size(TextSize::Small).colour(TEAL).as_heading(), rule()])
        .gap(10.0)
        .padding(10.0, 4.0)
}

/// A column that scrolls, with room at its sides for the bar.
pub fn scrolling_list<M>(rows: impl IntoIterator<Item = Node<M>>) -> Node<M> {
    column(rows).padding(6.0, 0.0).scrolling()
}

/// Fills its parent, and holds a card in the middle. `width` is the most that the card takes.
pub fn card<M>(ui: &UiContext, width: f32, contents: impl IntoIterator<Item = Node<M>>) -> Node<M> {
    let is_cramped = ui.metrics.is_short() || ui.metrics.width() < 480.0;
    let (margin, padding) = if is_cramped { (4.0, 8.0) } else { (16.0, 16.0) };
    let card = column(contents).gap(padding / 2.0).padding(padding, padding + 2.0);
    let card = card.up_to(ui.metrics.for_text(width)).skin(Skin::Card);
    column([card]).items_centred().packed_centre().padding(margin, margin)
}

/// A whole screen: a card with a heading and a way back.
pub fn page<M>(
    ui: &UiContext,
    title: Text,
    back: M,
    width: f32,
    contents: impl IntoIterator<Item = Node<M>>,
) -> Node<M> {
    let arrow = icon(Sprite::named("ui/arrow").mirrored(true).tint(GOLD), 18.0);
    let target = ui.metrics.target();
    let back = row([arrow])
        .and(key_hint(ui, Action::Back))
        .gap(2.0)
        .padding((target - 18.0) / 2.0, 0.0)
        .min_height(target)
        .skin(Skin::Row)
        .described(text!("back"))
        .on_press(back)
        .shortcut(Action::Back)
        .unfocusable();
    // With room to spare, an empty box as wide as the button's keeps the heading in the middle.
    let header = match ui.metrics.is_narrow() {
        true => row([back, label(title).size(TextSize::Heading).as_heading().grow_from(0.0)]),
        false => row([row([back]).grow_from(0.0), heading(title), Node::default().grow_from(0.0)]),
    };
    card(ui, width, [header, row([rule()]).padding(6.0, 0.0)].into_iter().chain(contents))
}
