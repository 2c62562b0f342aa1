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

/// Along one axis: a pixel's cell, the step to the nearer neighbour, and the hundredths of a cell
/// to that.
#[derive(Clone, Copy, Hash)]
struct AxisPlace {
    cell: i32,
    step: i32,
    gap: i32,
}

impl AxisPlace {
    fn of(pixel: i32, cell_size: i32) -> Self {
        let within = (100 * (pixel % cell_size) + 50) / cell_size;
        let (step, gap) = if within < 50 { (-1, within) } else { (1, 100 - within) };
        Self { cell: pixel / cell_size, step, gap }
    }
}

/// Which cells under and round a chunk are water.
#[derive(Hash)]
pub struct Quayside {
    /// In reading order, with a border of one cell.
    is_water: Vec<bool>,
    columns: i32,
    /// One for each column of pixels, and one for each row.
    across: Vec<AxisPlace>,
    down: Vec<AxisPlace>,
}

impl Quayside {
    /// `bounds` is in pixels from the top left corner of the maze.
    pub fn of(terrain: &Terrain, bounds: Rect, cell_size: i32) -> Self {
        let pos_at =
            |x: i32, y: i32| GridPos::new(x.div_euclid(cell_size), y.div_euclid(cell_size));
        let first = pos_at(bounds.x, bounds.y).offset(-1, -1);
        let last = pos_at(bounds.right(), bounds.bottom()).offset(1, 1);
        let places = |start: i32, count: i32| {
            (start..start + count).map(|pixel| AxisPlace::of(pixel, cell_size)).collect()
        };
        Self {
            is_water: first.up_to(last).map(|pos| !terrain.is_land(pos)).collect(),
            columns: last.x - first.x + 1,
            across: places(bounds.x - first.x * cell_size, bounds.width),
            down: places(bounds.y - first.y * cell_size, bounds.height),
        }
    }

    #[inline]
    pub fn at(&self, x: i32, y: i32) -> Shoreline {
        let AxisPlace { cell: column, step: sideways, gap: across } = self.across[x as usize];
        let AxisPlace { cell: row, step: upright, gap: down } = self.down[y as usize];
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
}
