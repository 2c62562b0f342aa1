//! The [`Renderer`] of this front end: one texture, one material, and so one draw call.

mod quad;

use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::models::{Mesh, draw_mesh};
use macroquad::texture::{self, Texture2D};
use skiffwick_render::{Atlas, Frame, Image, Images, Rect, Renderer, Size, Texture};

pub use quad::QUADS_IN_A_BATCH;

/// Presents frames as textured quads.
pub struct GpuRenderer {
    material: Material,
    atlas: Atlas,
    batch: Batch,
}

impl GpuRenderer {
    /// Call it once the window is open.
    pub fn new() -> Result<Self, macroquad::Error> {
        let premultiplied = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let pipeline_params = PipelineParams {
            color_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, premultiplied)),
            // The window's own alpha stays whole, or a browser would show the page through it.
            alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One)),
            ..PipelineParams::default()
        };
        let shader = ShaderSource::Glsl {
            vertex: include_str!("quad.vert"),
            fragment: include_str!("quad.frag"),
        };
        let material =
            load_material(shader, MaterialParams { pipeline_params, ..MaterialParams::default() })?;
        let mut batch = Batch(Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None });
        Ok(Self { material, atlas: Atlas::new(&mut batch), batch })
    }
}

impl Renderer for GpuRenderer {
    /// macroquad has already cleared the window to black.
    fn present(&mut self, frame: &Frame, images: &Images) {
        self.atlas.prepare(frame, images, &mut self.batch);
        gl_use_material(&self.material);
        let Batch(mesh) = &mut self.batch;
        for commands in frame.commands().chunks(QUADS_IN_A_BATCH) {
            quad::fill(mesh, commands, &self.atlas, frame.size());
            draw_mesh(mesh);
        }
    }
}

/// A mesh whose texture is the atlas.
struct Batch(Mesh);

impl Texture for Batch {
    fn resize(&mut self, size: Size) {
        let blank = vec![0; size.pixel_count() * size_of::<u32>()];
        self.0.texture = Some(Texture2D::from_rgba8(size.width as u16, size.height as u16, &blank));
    }

    fn upload(&mut self, Rect { x, y, width, height }: Rect, image: &Image) {
        let bytes = image.pixels().iter().flat_map(|pixel| pixel.to_le_bytes()).collect();
        let part = texture::Image { bytes, width: width as u16, height: height as u16 };
        if let Some(texture) = &self.0.texture {
            texture.update_part(&part, x, y, width, height);
        }
    }
}
