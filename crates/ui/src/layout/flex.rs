//! Short names for the flexbox properties that screens use. Lengths are in units.

use taffy::prelude::{auto, length, percent};
use taffy::{AlignItems, FlexDirection, FlexWrap, JustifyContent, Overflow, Position, Style};

use super::node::Node;

impl<M> Node<M> {
    fn styled(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.style);
        self
    }

    pub(crate) fn flowing(
        direction: FlexDirection,
        children: impl IntoIterator<Item = Self>,
    ) -> Self {
        Self::default().styled(|it| it.flex_direction = direction).and(children)
    }

    /// Adds children at the end.
    pub fn and(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        for mut child in children {
            // When height is short, only what scrolls gives way, and so whatever holds it.
            if child.gives_way() && child.style.position != Position::Absolute {
                self.style.min_size.height = length(0.0);
            } else if self.style.flex_direction == FlexDirection::Column {
                child.style.flex_shrink = 0.0;
            }
            self.children.push(child);
        }
        self
    }

    fn gives_way(&self) -> bool {
        self.style.min_size.height == length(0.0)
    }

    pub(crate) fn scrolls(&self) -> bool {
        self.style.overflow.y == Overflow::Scroll
    }

    /// What does not fit is scrolled to.
    pub fn scrolling(self) -> Self {
        self.min_height(0.0).styled(|it| {
            it.overflow = taffy::Point { x: Overflow::Scroll, y: Overflow::Scroll };
        })
    }

    pub fn gap(self, gap: f32) -> Self {
        self.gaps(gap, gap)
    }

    pub fn gaps(self, across: f32, down: f32) -> Self {
        self.styled(|it| it.gap = taffy::Size { width: length(across), height: length(down) })
    }

    pub fn padding(self, across: f32, down: f32) -> Self {
        let (left, top) = (length(across), length(down));
        self.styled(|it| it.padding = taffy::Rect { left, right: left, top, bottom: top })
    }

    pub fn width(self, width: f32) -> Self {
        self.styled(|it| (it.size.width, it.min_size.width) = (length(width), length(width)))
    }

    pub fn height(self, height: f32) -> Self {
        self.styled(|it| it.size.height = length(height))
    }

    pub fn square(self, side: f32) -> Self {
        self.width(side).height(side)
    }

    pub fn min_width(self, width: f32) -> Self {
        self.styled(|it| it.min_size.width = length(width))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.styled(|it| it.min_size.height = length(height))
    }

    /// As wide as its parent, up to this.
    pub fn up_to(self, width: f32) -> Self {
        self.styled(|it| (it.size.width, it.max_size.width) = (percent(1.0), length(width)))
    }

    /// Takes a share of the room that is left.
    pub fn grow(self) -> Self {
        self.styled(|it| it.flex_grow = 1.0)
    }

    /// Starts from this length, whatever it holds, and takes a share of the room that is left. A
    /// row that wraps moves it to a new line if it cannot have as much.
    pub fn grow_from(self, basis: f32) -> Self {
        self.grow().styled(|it| it.flex_basis = length(basis))
    }

    /// A row's children go on to further lines.
    pub fn wrapping(self) -> Self {
        self.styled(|it| it.flex_wrap = FlexWrap::Wrap)
    }

    /// Centres its children across its direction.
    pub fn items_centred(self) -> Self {
        self.styled(|it| it.align_items = AlignItems::SAFE_CENTER)
    }

    /// Stretches its children across its direction.
    pub fn items_stretched(self) -> Self {
        self.styled(|it| it.align_items = AlignItems::STRETCH)
    }

    pub fn items_at_start(self) -> Self {
        self.styled(|it| it.align_items = AlignItems::START)
    }

    /// Centres its children along its direction.
    pub fn packed_centre(self) -> Self {
        self.styled(|it| it.justify_content = JustifyContent::SAFE_CENTER)
    }

    pub fn packed_end(self) -> Self {
        self.styled(|it| it.justify_content = JustifyContent::SAFE_END)
    }

    /// Covers its parent, over the other children.
    pub fn covering(self) -> Self {
        self.styled(|it| (it.position, it.inset) = (Position::Absolute, taffy::Rect::zero()))
    }

    /// A column of this height, whose contents rise above it if they need more.
    pub fn rising_from(self, height: f32) -> Self {
        self.height(height).min_height(height).styled(|it| it.justify_content = JustifyContent::END)
    }

    /// With its top left corner here in its parent, as on a map.
    pub fn at(self, x: f32, y: f32) -> Self {
        let inset = taffy::Rect { left: length(x), top: length(y), right: auto(), bottom: auto() };
        self.styled(|it| (it.position, it.inset) = (Position::Absolute, inset))
    }
}
