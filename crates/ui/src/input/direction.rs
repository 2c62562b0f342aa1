//! The four directions that input can point in.

/// The direction of an arrow key, a pad's cross or a swipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NavDirection {
    Up,
    Down,
    Left,
    Right,
}

impl NavDirection {
    pub fn is_horizontal(self) -> bool {
        self.dx() != 0
    }

    /// 1 for right, -1 for left, and otherwise 0.
    pub fn dx(self) -> i32 {
        i32::from(self == Self::Right) - i32::from(self == Self::Left)
    }

    /// 1 for down, -1 for up, and otherwise 0.
    pub fn dy(self) -> i32 {
        i32::from(self == Self::Down) - i32::from(self == Self::Up)
    }
}
