//! The `Renderer` boundary: all that a front end has to be able to draw.

use crate::{ImageId, Images, Pixel, Rect, Size};

/// Shows frames. Commands are pixel for pixel: nothing is scaled, turned or filtered.
pub trait Renderer {
    fn present(&mut self, frame: &Frame, images: &Images);
}

/// Commands to carry out in order, over black.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub(crate) size: Size,
    pub(crate) commands: Vec<Command>,
}

impl Frame {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Becomes the same as `other`, in the memory that it already has.
    pub fn copy_from(&mut self, other: &Self) {
        self.size = other.size;
        self.commands.clone_from(&other.commands);
    }
}

/// One rectangle of a frame, and how it is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Command {
    /// Already clipped: never empty, inside the frame, and inside the image if there is one.
    pub area: Rect,
    pub paint: Paint,
}

/// In each kind that has an image, `x` and `y` are where its top left corner lies in the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Fill(Pixel),
    /// Each channel of the image, alpha too, is multiplied by that of `tint`.
    Image {
        image: ImageId,
        x: i32,
        y: i32,
        tint: Pixel,
        blend: Blend,
    },
    /// The opacity runs bilinearly between the corners of `span`, which holds the command's area.
    Fade {
        image: ImageId,
        x: i32,
        y: i32,
        span: Rect,
        corners: Corners,
    },
}

/// How paint combines with what is under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Blend {
    #[default]
    Normal,
    /// Adds light, and hides nothing.
    Additive,
}

/// An opacity for each corner of a rectangle, from 0 to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Corners {
    pub top_left: u8,
    pub top_right: u8,
    pub bottom_left: u8,
    pub bottom_right: u8,
}

impl Corners {
    pub const fn all(opacity: u8) -> Self {
        Self { top_left: opacity, top_right: opacity, bottom_left: opacity, bottom_right: opacity }
    }
}

impl Paint {
    /// The same, for a command that has been moved up.
    pub(crate) fn raised(mut self, rows: i32) -> Self {
        match &mut self {
            Self::Fill(_) => {}
            Self::Image { y, .. } => *y -= rows,
            Self::Fade { y, span, .. } => (*y, span.y) = (*y - rows, span.y - rows),
        }
        self
    }

    /// The image that is painted, if any.
    pub fn image(&self) -> Option<ImageId> {
        match *self {
            Self::Fill(_) => None,
            Self::Image { image, .. } | Self::Fade { image, .. } => Some(image),
        }
    }
}
