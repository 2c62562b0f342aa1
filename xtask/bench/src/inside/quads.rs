//! The GPU renderer's own work, with no driver behind it: packing the atlas, copying out each new
//! image and making the quads.

use std::hint::black_box;

use macroquad::models::Mesh;
use skiffwick_render::{Atlas, Frame, Image, Images, Rect, Renderer, Size, Texture};

use super::quad;

/// Stands in for the GPU renderer.
pub struct Quads {
    atlas: Atlas,
    mesh: Mesh,
}

impl Default for Quads {
    fn default() -> Self {
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Self { atlas: Atlas::new(&mut Copies), mesh }
    }
}

impl Renderer for Quads {
    fn present(&mut self, frame: &Frame, images: &Images) {
        self.atlas.prepare(frame, images, &mut Copies);
        for commands in frame.commands().chunks(quad::QUADS_IN_A_BATCH) {
            quad::fill(&mut self.mesh, commands, &self.atlas, frame.size());
            black_box(&self.mesh);
        }
    }
}

/// Makes the bytes that the driver would be given.
struct Copies;

impl Texture for Copies {
    fn resize(&mut self, size: Size) {
        black_box(vec![0_u32; size.pixel_count()]);
    }

    fn upload(&mut self, _: Rect, image: &Image) {
        black_box(Vec::from_iter(image.pixels().iter().flat_map(|pixel| pixel.to_le_bytes())));
    }
}
