//! How near each pixel of a chunk is to the shore, which decides how much light falls on it.

use skiffwick_render::Rect;

use super::terrain::{GridPos, Terrain};

/// In hundredths of a cell from the water: the kerb is fully lit, and the light then dies away.
/// It must end within half a cell, where the next canal's light takes over.
const KERB: i32 = 14;
const REACH: i32 = 46;

/// Where one pixel lies between the land and the water.
#[derive(Clone, Copy)]
pub struct Shoreline {
    /// From 255 on the water and its kerb to 0 inland.
    pub spill: u8,
    /// From 0 on land and at the bank to 255 in mid canal.
    pub depth: u8,
}

/// Which cells under and round a chunk are water.
#[derive(Hash)]
pub struct Quayside {
    /// In reading order, with a border of one cell.
    is_water: Vec<bool>,
    columns: i32,
    /// Where the chunk's top left pixel lies among those cells.
    origin: (i32, i32),
    cell_size: i32,
}

impl Quayside {
    /// `bounds` is in pixels from the top left corner of the maze.
    pub fn of(terrain: &Terrain, bounds: Rect, cell_size: i32) -> Self {
        let pos_at =
            |x: i32, y: i32| GridPos::new(x.div_euclid(cell_size), y.div_euclid(cell_size));
        let first = pos_at(bounds.x, bounds.y).offset(-1, -1);
        let last = pos_at(bounds.right(), bounds.bottom()).offset(1, 1);
        Self {
            is_water: first.up_to(last).map(|pos| !terrain.is_land(pos)).collect(),
            columns: last.x - first.x + 1,
            origin: (bounds.x - first.x * cell_size, bounds.y - first.y * cell_size),
            cell_size,
        }
    }

    #[inline]
    pub fn at(&self, x: i32, y: i32) -> Shoreline {
        let (column, sideways, across) = self.split(x + self.origin.0);
        let (row, upright, down) = self.split(y + self.origin.1);
        let is_water = |right: i32, below: i32| {
            self.is_water[((row + below) * self.columns + column + right) as usize]
        };
        let is_afloat = is_water(0, 0);
        let differs = |right, below| is_water(right, below) != is_afloat;
        let gap = match (differs(sideways, 0), differs(0, upright)) {
            (true, true) => across.min(down),
            (true, false) => across,
            (false, true) => down,
            _ if differs(sideways, upright) => (across * across + down * down).isqrt(),
            _ => REACH,
        };
        if is_afloat {
            Shoreline { spill: u8::MAX, depth: (255 * gap.min(REACH) / REACH) as u8 }
        } else {
            let left = (REACH - gap).clamp(0, REACH - KERB);
            Shoreline { spill: (255 * left * left / (REACH - KERB).pow(2)) as u8, depth: 0 }
        }
    }

    /// A pixel's cell, the step to the nearer neighbour, and the hundredths of a cell to that.
    #[inline]
    fn split(&self, pixel: i32) -> (i32, i32, i32) {
        let (cell, within) = (pixel / self.cell_size, pixel % self.cell_size);
        let within = (100 * within + 50) / self.cell_size;
        if within < 50 { (cell, -1, within) } else { (cell, 1, 100 - within) }
    }
}
