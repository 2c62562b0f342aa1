//! Finds which tiles of the picture a frame changes, and which commands show in them.
//!
//! Each tile keeps a hash of the commands that touch it, in order. If that is as it was in the
//! last frame, so are the pixels. No screen has to say what it changed, so none can get it wrong.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use crate::{Blend, Frame, Images, Paint, Rect, Size};

const TILE_WIDTH: i32 = 32;
pub const TILE_HEIGHT: i32 = 16;
/// More than a band of a busy frame holds, so that play need not make room.
const USUAL_LAYERS: usize = 512;

/// The place of a command in its frame, counted from 1.
pub type Layer = u32;
/// The black under all commands.
pub const GROUND: Layer = 0;
/// The lowest layer of a tile that needs no painting: above every command.
const UNCHANGED: Layer = Layer::MAX;

#[derive(Clone, Copy, Default)]
struct Tile {
    hash: u64,
    /// Layers under this one are hidden.
    lowest: Layer,
}

/// A row of tiles. Painted one band at a time, the pixels stay in the processor's cache.
pub struct Band {
    area: Rect,
    tiles: Vec<Tile>,
    /// The hashes of what the picture shows.
    shown: Vec<Option<u64>>,
    layers: Vec<Layer>,
}

/// Finds the parts of a frame that differ from the last one.
#[derive(Default)]
pub struct Damage {
    size: Size,
    bands: Vec<Band>,
}

impl Damage {
    fn new(size: Size) -> Self {
        let columns = touched(0..size.width, TILE_WIDTH).len();
        let bands = touched(0..size.height, TILE_HEIGHT).map(|row| Band {
            area: Rect::new(0, row as i32 * TILE_HEIGHT, size.width, TILE_HEIGHT)
                .intersection(size.into()),
            tiles: vec![Tile::default(); columns],
            shown: vec![None; columns],
            layers: Vec::with_capacity(USUAL_LAYERS),
        });
        Self { size, bands: bands.collect() }
    }

    pub fn bands(&self) -> &[Band] {
        &self.bands
    }

    pub fn forget(&mut self) {
        self.bands.iter_mut().for_each(|band| band.shown.fill(None));
    }

    /// Compares a frame with the last one.
    pub fn assess(&mut self, frame: &Frame, images: &Images) {
        if self.size != frame.size() {
            *self = Self::new(frame.size());
        }
        for band in &mut self.bands {
            band.tiles.fill(Tile::default());
            band.layers.clear();
        }
        for (layer, command) in (1..).zip(frame.commands()) {
            let (across, down) =
                (command.area.x..command.area.right(), command.area.y..command.area.bottom());
            if hides_all_beneath(&command.paint, images) {
                let columns = covered(across.clone(), TILE_WIDTH, self.size.width);
                for band in &mut self.bands[covered(down.clone(), TILE_HEIGHT, self.size.height)] {
                    band.tiles[columns.clone()].fill(Tile { hash: 0, lowest: layer });
                }
            }
            let (hash, columns) = (FxBuildHasher.hash_one(command), touched(across, TILE_WIDTH));
            for band in &mut self.bands[touched(down, TILE_HEIGHT)] {
                band.layers.push(layer);
                band.tiles[columns.clone()]
                    .iter_mut()
                    .for_each(|tile| tile.hash = chain(tile.hash, hash));
            }
        }
        self.bands.iter_mut().for_each(Band::drop_what_is_unchanged);
    }
}

impl Band {
    fn drop_what_is_unchanged(&mut self) {
        for (tile, shown) in self.tiles.iter_mut().zip(&mut self.shown) {
            if shown.replace(tile.hash) == Some(tile.hash) {
                tile.lowest = UNCHANGED;
            }
        }
        if self.tiles.iter().all(|tile| tile.lowest == UNCHANGED) {
            self.layers.clear();
        }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// The commands that may have to be painted here.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    pub fn changed_parts(&self) -> impl Iterator<Item = Rect> {
        self.visible_parts(self.area, UNCHANGED - 1)
    }

    /// The parts of `area` in which `layer` has to be painted, as runs of tiles.
    #[inline]
    pub fn visible_parts(&self, area: Rect, layer: Layer) -> impl Iterator<Item = Rect> {
        let mut columns = touched(area.x..area.right(), TILE_WIDTH);
        let shows = move |&column: &usize| self.tiles[column].lowest <= layer;
        std::iter::from_fn(move || {
            let start = columns.find(shows)?;
            let end = columns.find(|column| !shows(column)).unwrap_or(columns.end);
            let (x, width) = (start as i32 * TILE_WIDTH, (end - start) as i32 * TILE_WIDTH);
            Some(Rect { x, width, ..self.area }.intersection(area))
        })
    }
}

fn hides_all_beneath(paint: &Paint, images: &Images) -> bool {
    match *paint {
        Paint::Fill(colour) => colour.alpha == u8::MAX,
        Paint::Image { image, tint, blend, .. } => {
            tint.alpha == u8::MAX && blend == Blend::Normal && images.cache.is_opaque(image)
        }
        Paint::Fade { .. } => false,
    }
}

/// Adds a command to a tile's hash, in a way that depends on the order.
fn chain(hash: u64, command: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    (hash ^ command).wrapping_mul(GOLDEN_RATIO).rotate_left(29)
}

/// The tiles along one axis that hold any of `pixels`.
fn touched(pixels: Range<i32>, tile: i32) -> Range<usize> {
    pixels.start as usize / tile as usize..(pixels.end as usize).div_ceil(tile as usize)
}

/// The tiles along one axis that hold only `pixels`. The last tile stops at the picture's `edge`.
fn covered(pixels: Range<i32>, tile: i32, edge: i32) -> Range<usize> {
    let start = touched(0..pixels.start, tile).end;
    let end =
        if pixels.end == edge { touched(pixels, tile).end } else { (pixels.end / tile) as usize };
    start..end.max(start)
}
