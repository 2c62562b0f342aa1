//! A rectangle of pixels.

use resvg::tiny_skia::{IntSize, Pixmap, PixmapMut};

use crate::{Colour, Pixel, Rect, Size};

/// How many pixels the software renderer works on at once.
pub const LANES: usize = 8;

/// Why an image could not be encoded.
#[derive(Debug, thiserror::Error)]
#[error("cannot make a PNG: {0}")]
pub struct PngError(String);

/// Rows of premultiplied `0xAARRGGBB` pixels, from the top.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Image {
    size: Size,
    /// Followed by clear padding, so that the last of them can be read [`LANES`] at a time.
    pixels: Vec<u32>,
}

impl Image {
    pub(crate) fn transparent(size: Size) -> Self {
        let size = Size::new(size.width.max(0), size.height.max(0));
        Self { size, pixels: vec![0; size.pixel_count() + LANES] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels[..self.size.pixel_count()]
    }

    fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels[..self.size.pixel_count()]
    }

    pub fn pixel(&self, x: i32, y: i32) -> Pixel {
        Pixel::unpack(self.row(x, y, 1)[0])
    }

    /// `width` pixels of row `y`, from column `x`.
    #[inline]
    pub fn row(&self, x: i32, y: i32, width: i32) -> &[u32] {
        &self.onwards(x, y)[..width as usize]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, x: i32, y: i32, width: i32) -> &mut [u32] {
        &mut self.onwards_mut(x, y)[..width as usize]
    }

    /// Everything from one pixel on, through the later rows to the end of the padding.
    #[inline]
    pub(crate) fn onwards(&self, x: i32, y: i32) -> &[u32] {
        &self.pixels[(y * self.size.width + x) as usize..]
    }

    #[inline]
    pub(crate) fn onwards_mut(&mut self, x: i32, y: i32) -> &mut [u32] {
        &mut self.pixels[(y * self.size.width + x) as usize..]
    }

    /// Every pixel with straight alpha, row by row.
    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        self.pixels().iter().map(|&packed| Pixel::unpack(packed).into())
    }

    pub fn to_png(&self) -> Result<Vec<u8>, PngError> {
        let bytes = self.pixels().iter().flat_map(|&pixel| swap_red_and_blue(pixel).to_le_bytes());
        IntSize::from_wh(self.size.width as u32, self.size.height as u32)
            .and_then(|size| Pixmap::from_vec(bytes.collect(), size))
            .ok_or_else(|| PngError("the picture is empty".into()))?
            .encode_png()
            .map_err(|error| PngError(error.to_string()))
    }

    pub(crate) fn is_opaque(&self) -> bool {
        let shared_bits = self.pixels().iter().fold(u32::MAX, |shared, pixel| shared & pixel);
        Pixel::unpack(shared_bits).alpha == u8::MAX
    }

    /// Lends the pixels to tiny-skia, which keeps red and blue the other way round.
    pub(crate) fn with_skia(&mut self, draw: impl FnOnce(&mut PixmapMut)) {
        self.swap_red_and_blue();
        let Size { width, height } = self.size;
        let bytes = bytemuck::cast_slice_mut(self.pixels_mut());
        if let Some(mut pixmap) = PixmapMut::from_bytes(bytes, width as u32, height as u32) {
            draw(&mut pixmap);
        }
        self.swap_red_and_blue();
    }

    fn swap_red_and_blue(&mut self) {
        self.pixels_mut().iter_mut().for_each(|pixel| *pixel = swap_red_and_blue(*pixel));
    }

    /// Cuts away the transparent border, and returns where the rest lay.
    pub(crate) fn trim(&mut self) -> Rect {
        let Size { width, height } = self.size;
        let (mut left, mut top, mut right, mut bottom) = (width, height, 0, 0);
        for y in 0..height {
            let row = self.row(0, y, width);
            let is_inked = |&pixel: &u32| pixel != 0;
            if let (Some(first), Some(last)) =
                (row.iter().position(is_inked), row.iter().rposition(is_inked))
            {
                (left, right) = (left.min(first as i32), right.max(last as i32 + 1));
                (top, bottom) = (top.min(y), y + 1);
            }
        }
        let kept = Rect::from_edges(left, top, right.max(left), bottom.max(top));

        // In place, since a backdrop is too large to hold twice.
        for (index, y) in (kept.y..kept.bottom()).enumerate() {
            let start = (y * width + kept.x) as usize;
            self.pixels
                .copy_within(start..start + kept.width as usize, index * kept.width as usize);
        }
        self.size = kept.size();
        self.pixels.truncate(self.size.pixel_count());
        self.pixels.extend([0; LANES]);
        self.pixels.shrink_to_fit();
        kept
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Image({}x{})", self.size.width, self.size.height)
    }
}

fn swap_red_and_blue(packed: u32) -> u32 {
    let pixel = Pixel::unpack(packed);
    Pixel { red: pixel.blue, blue: pixel.red, ..pixel }.pack()
}
