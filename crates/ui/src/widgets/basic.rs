//! Boxes, words and pictures.

use skiffwick_render::theme::{MUTED, PARCHMENT};
use skiffwick_render::{Align, Canvas, Rect, Sprite};
use skiffwick_text::Text;
use taffy::FlexDirection;

use crate::layout::{Content, Label, Node, TextSize};

/// Its children are stacked, each as wide as it is.
pub fn column<M>(children: impl IntoIterator<Item = Node<M>>) -> Node<M> {
    Node::flowing(FlexDirection::Column, children)
}

/// Its children stand side by side, with their middles level.
pub fn row<M>(children: impl IntoIterator<Item = Node<M>>) -> Node<M> {
    Node::flowing(FlexDirection::Row, children).items_centred()
}

/// Rows of so many cells of one width.
pub fn grid<M>(columns: usize, gap: f32, cells: impl IntoIterator<Item = Node<M>>) -> Node<M> {
    let (mut cells, mut rows) = (cells.into_iter().peekable(), Vec::new());
    while cells.peek().is_some() {
        // Each is boxed, or its padding would count towards its share.
        let cell = |_| column(cells.next().map(Node::grow)).grow_from(0.0).min_width(0.0);
        rows.push(row((0..columns.max(1)).map(cell)).items_stretched().gap(gap));
    }
    column(rows).gap(gap)
}

/// Takes up the room that is left.
pub fn spacer<M>() -> Node<M> {
    Node::default().grow()
}

/// Words, which break into as many lines as they need.
pub fn label<M>(text: impl Into<Text>) -> Node<M> {
    let label = Label {
        text: text.into(),
        size: TextSize::Body,
        colour: PARCHMENT,
        lit_colour: None,
        align: Align::Left,
        is_heading: false,
        is_decoration: false,
    };
    Node { content: Content::Label(label), ..Node::default() }
}

/// Small, quiet words.
pub fn note<M>(text: impl Into<Text>) -> Node<M> {
    label(text).size(TextSize::Small).colour(MUTED)
}

/// `draw` gets the node's area, and whether its control has the focus.
pub fn picture<M>(draw: impl Fn(&mut Canvas, Rect, bool) + 'static) -> Node<M> {
    Node { content: Content::Picture(Box::new(draw)), ..Node::default() }
}

pub fn icon<M>(sprite: impl Into<Sprite<'static>>, side: f32) -> Node<M> {
    let sprite = sprite.into();
    picture(move |canvas, area, _| {
        canvas.sprite(sprite, area.centre_x(), area.centre_y(), area.width)
    })
    .square(side)
}
