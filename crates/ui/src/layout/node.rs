//! One box of a screen: what it shows, and the boxes in it.

use skiffwick_render::{Align, Canvas, Colour, Rect};
use skiffwick_text::Text;

use super::control::Control;
use super::metrics::TextSize;

/// What is drawn behind a node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Skin {
    #[default]
    None,
    /// A raised panel with a fine gold rule inside its edge.
    Card,
    /// With square corners.
    Fill(Colour),
    /// With round corners, and a ring while it has the focus.
    Plate(Colour),
    /// With round ends.
    Pill(Colour),
    /// Nothing until it has the focus, and then a wash of gold.
    Row,
}

#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub text: Text,
    pub size: TextSize,
    pub colour: Colour,
    /// While its control has the focus.
    pub lit_colour: Option<Colour>,
    pub align: Align,
    pub is_heading: bool,
    /// Screen readers skip it.
    pub is_decoration: bool,
}

/// Draws in a node's area. The flag says whether its control has the focus.
type Picture = Box<dyn Fn(&mut Canvas, Rect, bool)>;

#[derive(Default)]
pub(crate) enum Content {
    #[default]
    None,
    Label(Label),
    Picture(Picture),
}

/// A box in a flexbox layout. `M` is the message that a screen gets when the player uses it.
#[must_use]
pub struct Node<M> {
    pub(crate) style: taffy::Style,
    pub(crate) content: Content,
    pub(crate) skin: Skin,
    pub(crate) opacity: f32,
    pub(crate) control: Option<Control<M>>,
    pub(crate) name: Option<&'static str>,
    /// It takes all input, and what is under it takes none.
    pub(crate) is_modal: bool,
    pub(crate) is_revealed: bool,
    /// Tab goes to its first control, and then out of it.
    pub(crate) is_one_tab_stop: bool,
    pub(crate) children: Vec<Self>,
}

impl<M> Default for Node<M> {
    fn default() -> Self {
        Self {
            style: taffy::Style::default(),
            content: Content::None,
            skin: Skin::None,
            opacity: 1.0,
            control: None,
            name: None,
            is_modal: false,
            is_revealed: false,
            is_one_tab_stop: false,
            children: Vec::new(),
        }
    }
}

impl<M> Node<M> {
    pub fn skin(self, skin: Skin) -> Self {
        Self { skin, ..self }
    }

    /// From 0 to 1, with all that is in it.
    pub fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// So that a screen can find its area in the [`Layout`](super::Layout).
    pub fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// It is scrolled into view when it becomes the revealed node.
    pub fn revealed(self, is_revealed: bool) -> Self {
        Self { is_revealed, ..self }
    }

    pub fn one_tab_stop(self) -> Self {
        Self { is_one_tab_stop: true, ..self }
    }

    /// Changes the node if `is_so`.
    pub fn when(self, is_so: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if is_so { change(self) } else { self }
    }

    fn with_label(mut self, change: impl FnOnce(&mut Label)) -> Self {
        if let Content::Label(label) = &mut self.content {
            change(label);
        }
        self
    }

    pub fn size(self, size: TextSize) -> Self {
        self.with_label(|label| label.size = size)
    }

    pub fn colour(self, colour: Colour) -> Self {
        self.with_label(|label| label.colour = colour)
    }

    /// The text's colour while its control has the focus.
    pub fn lit(self, colour: Colour) -> Self {
        self.with_label(|label| label.lit_colour = Some(colour))
    }

    pub fn centred(self) -> Self {
        self.with_label(|label| label.align = Align::Centre)
    }

    pub fn right(self) -> Self {
        self.with_label(|label| label.align = Align::Right)
    }

    pub fn as_heading(self) -> Self {
        self.with_label(|label| label.is_heading = true)
    }

    /// Screen readers skip it.
    pub fn decoration(self) -> Self {
        self.with_label(|label| label.is_decoration = true)
    }
}
