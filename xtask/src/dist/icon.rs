//! The game's icon, from its one SVG, in the format of each system.

use std::io::Cursor;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::workspace::Workspace;

pub const SOURCE: &str = "assets/icon.svg";

/// The parsed icon, which can be drawn at any size.
pub struct Icon(usvg::Tree);

impl Icon {
    pub fn load(workspace: &Workspace) -> Result<Self> {
        let svg = workspace.read(SOURCE)?;
        Ok(Self(usvg::Tree::from_data(&svg, &Default::default(), &Default::default())?))
    }

    pub fn png(&self, side: u32) -> Result<Vec<u8>> {
        let mut pixmap = Pixmap::new(side, side).context("an icon needs a size")?;
        let scale = side as f32 / self.0.size().width();
        resvg::render(&self.0, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Ok(pixmap.encode_png()?)
    }

    /// For Windows.
    pub fn ico(&self) -> Result<Vec<u8>> {
        let mut icons = ico::IconDir::new(ico::ResourceType::Icon);
        for side in [256, 64, 48, 32, 24, 16] {
            let image = ico::IconImage::read_png(Cursor::new(self.png(side)?))?;
            icons.add_entry(ico::IconDirEntry::encode(&image)?);
        }
        let mut bytes = Vec::new();
        icons.write(&mut bytes)?;
        Ok(bytes)
    }

    /// For macOS.
    pub fn icns(&self) -> Result<Vec<u8>> {
        let mut icons = icns::IconFamily::new();
        for side in [16, 32, 128, 256, 512, 1024] {
            icons.add_icon(&icns::Image::read_png(Cursor::new(self.png(side)?))?)?;
        }
        let mut bytes = Vec::new();
        icons.write(&mut bytes)?;
        Ok(bytes)
    }
}
