//! Drawing with no window.

use crate::{Canvas, Frame, Image, Images, Renderer, Size, SoftwareRenderer};

/// One drawing as a picture, for screenshots and tests.
pub fn draw_to_image(images: &mut Images, size: Size, draw: impl FnOnce(&mut Canvas)) -> Image {
    let mut frame = Frame::default();
    draw(&mut Canvas::new(&mut frame, images, size));
    let mut renderer = SoftwareRenderer::default();
    renderer.present(&frame, images);
    renderer.into_picture()
}
