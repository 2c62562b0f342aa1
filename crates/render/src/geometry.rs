//! Sizes and rectangles in whole pixels, with y running down.

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn pixel_count(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
    }
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn from_edges(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(left, top, right - left, bottom - top)
    }

    pub const fn centred(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The first column beyond the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row beyond the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre_x(self) -> i32 {
        self.x + self.width / 2
    }

    pub const fn centre_y(self) -> i32 {
        self.y + self.height / 2
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub const fn contains(self, x: i32, y: i32) -> bool {
        self.x <= x && x < self.right() && self.y <= y && y < self.bottom()
    }

    pub const fn shifted(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down, self.width, self.height)
    }

    /// Moves every edge inwards, or outwards if `margin` is negative.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.width - 2 * margin,
            self.height - 2 * margin,
        )
    }

    /// What both cover, which may be empty.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let (left, top) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.right().min(other.right()).max(left);
        let bottom = self.bottom().min(other.bottom()).max(top);
        Self::from_edges(left, top, right, bottom)
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::new(0, 0, size.width, size.height)
    }
}
