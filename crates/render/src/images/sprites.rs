//! SVG drawings by name, and how they become pixels.

use std::borrow::Cow;
use std::f32::consts::TAU;

use resvg::tiny_skia::Transform;
use resvg::usvg::{self, Options, Resolvers, Tree};
use rustc_hash::FxHashMap;

use crate::{Image, Rect, Size};

/// The steps in a full turn. Each is an image of its own, so more would cost memory.
pub(crate) const ANGLES: u8 = 64;

/// Why a drawing cannot replace a sprite.
#[derive(Debug, thiserror::Error)]
pub enum SpriteError {
    #[error("no sprite is called {0:?}")]
    Unknown(String),
    #[error("not an SVG drawing: {0}")]
    Unreadable(#[from] usvg::Error),
}

/// How a drawing lies, in the order in which the parts apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pose {
    pub is_mirrored: bool,
    pub quarter_turns: u8,
    /// Of the whole box, in steps of [`ANGLES`].
    pub angle: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SpriteKey {
    pub index: u32,
    pub size: Size,
    pub pose: Pose,
}

impl SpriteKey {
    /// What the turned box covers, measured from the top left corner of the unturned one.
    pub fn bounds(self) -> Rect {
        let unturned = Rect::from(self.size);
        if self.pose.angle == 0 {
            return unturned;
        }
        let (sine, cosine) = (f32::from(self.pose.angle) / f32::from(ANGLES) * TAU).sin_cos();
        let margin = |along: i32, across: i32| {
            let reach = along as f32 * cosine.abs() + across as f32 * sine.abs();
            ((reach - along as f32) / 2.0).ceil() as i32
        };
        let Size { width, height } = self.size;
        let (left, top) = (margin(width, height), margin(height, width));
        Rect::from_edges(-left, -top, width + left, height + top)
    }
}

pub(crate) struct Sprites {
    names: FxHashMap<&'static str, u32>,
    drawings: Vec<Cow<'static, str>>,
}

impl Sprites {
    pub fn new(sprites: &[(&'static str, &'static str)]) -> Self {
        Self {
            names: sprites.iter().map(|&(name, _)| name).zip(0..).collect(),
            drawings: sprites.iter().map(|&(_, svg)| svg.into()).collect(),
        }
    }

    #[inline]
    pub fn index_of(&self, name: &str) -> Option<u32> {
        self.names.get(name).copied()
    }

    pub fn replace(&mut self, name: &str, svg: String) -> Result<(), SpriteError> {
        let index = self.index_of(name).ok_or_else(|| SpriteError::Unknown(name.into()))?;
        parse(&svg)?;
        self.drawings[index as usize] = svg.into();
        Ok(())
    }

    /// The work of a drawing at any size, which goes by the length of its text.
    pub fn work_to_read(&self, key: SpriteKey) -> usize {
        const WORK_PER_BYTE: usize = 3;
        WORK_PER_BYTE * self.drawings[key.index as usize].len()
    }

    /// Parses afresh each time: that is quick, and parsed drawings are larger than their images.
    pub fn draw(&self, key: SpriteKey, image: &mut Image, bounds: Rect) {
        let Ok(tree) = parse(&self.drawings[key.index as usize]) else { return };
        let Pose { is_mirrored, quarter_turns, angle } = key.pose;
        let (width, height) = (key.size.width as f32, key.size.height as f32);
        let mut transform = to_unit_square(&tree)
            .post_translate(-0.5, -0.5)
            .post_scale(if is_mirrored { -1.0 } else { 1.0 }, 1.0);
        for _ in 0..quarter_turns {
            transform = transform.post_concat(Transform::from_row(0.0, 1.0, -1.0, 0.0, 0.0, 0.0));
        }
        let transform = transform
            .post_scale(width, height)
            .post_rotate(f32::from(angle) / f32::from(ANGLES) * 360.0)
            .post_translate(width / 2.0 - bounds.x as f32, height / 2.0 - bounds.y as f32);
        image.with_skia(|pixmap| resvg::render(&tree, transform, pixmap));
    }
}

impl Image {
    /// A drawing that is no sprite, such as a window's icon, stretched to `size`.
    pub fn from_svg(svg: &str, size: Size) -> Result<Self, SpriteError> {
        let tree = parse(svg)?;
        let transform = to_unit_square(&tree).post_scale(size.width as f32, size.height as f32);
        let mut image = Self::transparent(size);
        image.with_skia(|pixmap| resvg::render(&tree, transform, pixmap));
        Ok(image)
    }
}

fn to_unit_square(tree: &Tree) -> Transform {
    Transform::from_scale(tree.size().width().recip(), tree.size().height().recip())
}

fn parse(svg: &str) -> Result<Tree, usvg::Error> {
    let mut resolvers = Resolvers::default();
    // A sprite stands alone: it cannot have other files read.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    Tree::from_str(svg, &Options::default(), &resolvers)
}
