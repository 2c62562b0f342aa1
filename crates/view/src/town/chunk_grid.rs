//! How the window is cut into tiles and chunks.
//!
//! Light is known at the centre of each cell, so a tile runs from the centre of one cell to the
//! centre of the next, and has a known light at each corner. A chunk is a square of tiles.

use skiffwick_render::Rect;

use super::camera::Camera;
use super::terrain::GridPos;

/// About this wide, a chunk is quick to paint and a window needs few of them.
const CHUNK_PIXELS: i32 = 180;
/// Less of a smaller chunk hangs outside the view, where it takes memory and shows nothing.
const SCROLLING_CHUNK_PIXELS: i32 = 140;

/// The rectangles of tiles and chunks in the window, for one camera.
#[derive(Clone, Copy)]
pub struct ChunkGrid {
    /// The tile whose top left corner is the centre of the maze's first cell.
    first_tile: Rect,
    chunk_size: i32,
}

impl ChunkGrid {
    pub fn new(camera: &Camera) -> Self {
        let (size, maze) = (camera.cell_size(), camera.maze_rect());
        let chunk_pixels = if camera.scrolls() { SCROLLING_CHUNK_PIXELS } else { CHUNK_PIXELS };
        Self {
            first_tile: Rect::new(maze.x + size / 2, maze.y + size / 2, size, size),
            chunk_size: size * (chunk_pixels / size).max(2),
        }
    }

    /// A tile is indexed by the position at its top left corner.
    pub fn tile_rect(self, tile: GridPos) -> Rect {
        self.square(tile, self.first_tile.width)
    }

    pub fn chunk_rect(self, index: GridPos) -> Rect {
        self.square(index, self.chunk_size)
    }

    pub fn tiles_in(self, rect: Rect) -> impl Iterator<Item = GridPos> {
        self.squares_in(rect, self.first_tile.width)
    }

    /// The positions at the corners of those tiles.
    pub fn corners_in(self, rect: Rect) -> impl Iterator<Item = GridPos> {
        let size = self.first_tile.width;
        self.tiles_in(Rect { width: rect.width + size, height: rect.height + size, ..rect })
    }

    pub fn chunks_in(self, rect: Rect) -> impl Iterator<Item = GridPos> {
        self.squares_in(rect, self.chunk_size).filter(move |_| !rect.is_empty())
    }

    fn square(self, index: GridPos, size: i32) -> Rect {
        Rect::new(index.x * size, index.y * size, size, size)
            .shifted(self.first_tile.x, self.first_tile.y)
    }

    fn squares_in(self, rect: Rect, size: i32) -> impl Iterator<Item = GridPos> {
        let rect = rect.shifted(-self.first_tile.x, -self.first_tile.y);
        let at = |x: i32, y: i32| GridPos::new(x.div_euclid(size), y.div_euclid(size));
        at(rect.x, rect.y).up_to(at(rect.right() - 1, rect.bottom() - 1))
    }
}
