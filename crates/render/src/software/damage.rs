//! Finds which tiles of the picture a frame changes, and which commands show in them.
//!
//! Each tile keeps a hash of the commands that touch it, in order. If that is as it was in the
//! last frame, so are the pixels. No screen has to say what it changed, so none can get it wrong.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use crate::{Blend, Frame, Images, Paint, Rect, Size};

const TILE_WIDTH: i32 = 32;
const TILE_HEIGHT: i32 = 16;
/// The lowest layer of a tile that needs no painting: above every command.
const UNCHANGED: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct Tile {
    hash: u64,
    /// The hash of what the picture shows.
    shown: Option<u64>,
    /// Layers under this one are hidden. Layer 0 is the black ground; the commands follow.
    lowest_layer: u32,
}

#[derive(Default)]
pub struct Damage {
    size: Size,
    columns: i32,
    tiles: Vec<Tile>,
}

impl Damage {
    /// A layer that shows in every changed tile.
    pub const LAST_LAYER: u32 = UNCHANGED - 1;

    pub fn new(size: Size) -> Self {
        let grid = Size::new(
            touched(0..size.width, TILE_WIDTH).end,
            touched(0..size.height, TILE_HEIGHT).end,
        );
        Self { size, columns: grid.width, tiles: vec![Tile::default(); grid.pixel_count()] }
    }

    pub fn forget(&mut self) {
        self.tiles.fill(Tile::default());
    }

    /// Compares a frame with the last one, and says whether anything is to be painted.
    pub fn assess(&mut self, frame: &Frame, images: &Images) -> bool {
        for tile in &mut self.tiles {
            (tile.hash, tile.lowest_layer) = (0, 0);
        }
        for (layer, command) in (1..).zip(frame.commands()) {
            let area = command.area;
            if hides_all_beneath(&command.paint, images) {
                self.cover(area, layer);
            }
            let hash = FxBuildHasher.hash_one(command);
            let columns = touched(area.x..area.right(), TILE_WIDTH);
            for row in touched(area.y..area.bottom(), TILE_HEIGHT) {
                for tile in self.row_mut(row, columns.clone()) {
                    tile.hash = chain(tile.hash, hash);
                }
            }
        }
        let mut is_changed = false;
        for tile in &mut self.tiles {
            match tile.shown.replace(tile.hash) == Some(tile.hash) {
                true => tile.lowest_layer = UNCHANGED,
                false => is_changed = true,
            }
        }
        is_changed
    }

    /// The parts of `area` in which `layer` has to be painted, as runs of tiles.
    pub fn visible_parts(&self, area: Rect, layer: u32) -> impl Iterator<Item = Rect> {
        let columns = touched(area.x..area.right(), TILE_WIDTH);
        touched(area.y..area.bottom(), TILE_HEIGHT).flat_map(move |row| {
            let tiles = &self.tiles[(row * self.columns) as usize..];
            let shows = move |column: &i32| tiles[*column as usize].lowest_layer <= layer;
            let (mut rest, last) = (columns.clone(), columns.end);
            std::iter::from_fn(move || {
                let start = rest.find(shows)?;
                let end = rest.find(|column| !shows(column)).unwrap_or(last);
                let run = Rect::new(
                    start * TILE_WIDTH,
                    row * TILE_HEIGHT,
                    (end - start) * TILE_WIDTH,
                    TILE_HEIGHT,
                );
                Some(run.intersection(area))
            })
        })
    }

    /// Drops all that came before from the tiles that lie wholly inside `area`.
    fn cover(&mut self, area: Rect, layer: u32) {
        let columns = covered(area.x..area.right(), TILE_WIDTH, self.size.width);
        for row in covered(area.y..area.bottom(), TILE_HEIGHT, self.size.height) {
            for tile in self.row_mut(row, columns.clone()) {
                (tile.hash, tile.lowest_layer) = (0, layer);
            }
        }
    }

    fn row_mut(&mut self, row: i32, columns: Range<i32>) -> &mut [Tile] {
        &mut self.tiles[(row * self.columns + columns.start) as usize..][..columns.len()]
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
fn touched(pixels: Range<i32>, tile: i32) -> Range<i32> {
    pixels.start / tile..(pixels.end + tile - 1) / tile
}

/// The tiles along one axis that hold only `pixels`. The last tile stops at the picture's `edge`.
fn covered(pixels: Range<i32>, tile: i32, edge: i32) -> Range<i32> {
    let end = if pixels.end == edge { touched(0..edge, tile).end } else { pixels.end / tile };
    (pixels.start + tile - 1) / tile..end
}
