//! Drawing, with no knowledge of the game.
//!
//! A screen draws on a [`Canvas`]. That rasterises what it needs into [`Images`] and records a
//! [`Frame`] of pixel-exact commands, which a [`Renderer`] presents.
//!
//! ```
//! use skiffwick_assets::art;
//! use skiffwick_render::{Colour, Images, Size, Sprite, TextStyle, draw_to_image};
//!
//! let mut images = Images::new(&art::SPRITES, art::FONT);
//! let picture = draw_to_image(&mut images, Size::new(200, 100), |canvas| {
//!     canvas.fill(canvas.area(), Colour::hex(0x0e3640));
//!     canvas.sprite(Sprite::named("bell/bell").turned(0.05), 50, 50, 64);
//!     canvas.text(format_args!("×{}", 2), 90, 50, TextStyle::new(32, Colour::WHITE));
//! });
//! assert!(picture.to_png().unwrap().starts_with(b"\x89PNG"));
//! ```

mod atlas;
mod canvas;
mod colour;
mod frame;
mod geometry;
mod image;
mod images;
mod offscreen;
mod software;

pub use atlas::{Atlas, Texture};
pub use canvas::{Align, Baked, Canvas, Painter, Sprite, TextStyle};
pub use colour::{Colour, Pixel};
pub use frame::{Blend, Command, Corners, Frame, Paint, Renderer};
pub use geometry::{Rect, Size};
pub use image::{Image, PngError};
pub use images::{ImageId, Images, SpriteError};
pub use offscreen::draw_to_image;
pub use software::{SoftwareRenderer, StripRenderer};

#[cfg(test)]
mod tests;
pub mod theme;
