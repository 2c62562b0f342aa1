//! What a window shows.

/// Rows of red, green and blue, from the top.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// A window is black until its first frame.
    pub fn is_black(&self) -> bool {
        self.pixels.iter().all(|&pixel| pixel == [0; 3])
    }

    /// For each pixel, by how many levels its most different channel differs.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = u8> {
        assert_eq!((self.width, self.height()), (other.width, other.height()));
        let difference = |(ours, theirs): (&[u8; 3], &[u8; 3])| {
            ours.iter().zip(theirs).map(|(ours, &theirs)| ours.abs_diff(theirs)).fold(0, u8::max)
        };
        self.pixels.iter().zip(&other.pixels).map(difference)
    }
}
