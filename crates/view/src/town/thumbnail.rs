//! A maze in flat colours, for lists and wherever houses would be too small or too slow.

use skiffwick_core::district::District;
use skiffwick_core::maze::{Cell, Direction, Extent, Grid, Maze, Tile};
use skiffwick_render::{Canvas, Colour, Rect};

use super::camera::Camera;
use super::palette::WardPalette;
use super::style::WardStyle;
use super::terrain::Terrain;
use skiffwick_render::theme::NIGHT;

/// A larger maze is sampled down to this many cells a side.
const LONGEST_SIDE: u16 = 64;
const LANTERN: Colour = Colour::hex(0xffc45c);
const REEDS: Colour = Colour::hex(0x4a8a48);
const LANDMARK: Colour = Colour::hex(0xf4ecd8);

#[derive(Clone, Copy, Hash)]
struct CellSample {
    tile: Tile,
    wall_above: bool,
    wall_on_left: bool,
}

impl CellSample {
    fn of(maze: &Maze, cell: Cell) -> Self {
        let has_wall = |side| maze.walls(cell).contains(side);
        let (wall_above, wall_on_left) = (has_wall(Direction::Up), has_wall(Direction::Left));
        Self { tile: maze.tile(cell), wall_above, wall_on_left }
    }

    /// Draws on water that is already there.
    fn draw(self, canvas: &mut Canvas, rect: Rect, palette: &WardPalette) {
        let thickness = (rect.width / 5).max(1);
        match self.tile {
            tile if !tile.is_navigable() => canvas.fill(rect, palette.land),
            Tile::Reeds => canvas.fill(rect, REEDS),
            Tile::Start | Tile::Gate => canvas.fill(rect.inset(rect.width / 5), LANDMARK),
            tile if tile.is_lantern() && rect.width >= 4 => {
                let dot = Rect::centred(rect.centre_x(), rect.centre_y(), thickness, thickness);
                canvas.fill(dot, LANTERN);
            }
            _ => {}
        }
        if self.wall_above {
            canvas.fill(Rect { height: thickness, ..rect }, palette.land);
        }
        if self.wall_on_left {
            canvas.fill(Rect { width: thickness, ..rect }, palette.land);
        }
    }
}

/// A small picture of a maze. It takes a few kilobytes at most, so a list can keep hundreds.
#[derive(Clone, Hash)]
pub struct Thumbnail {
    samples: Grid<CellSample>,
    palette: WardPalette,
}

impl Thumbnail {
    pub fn new(district: &District) -> Self {
        let Extent { width, height } = district.maze.extent();
        // An even stride would see only the walls, or only the water, of a regular maze.
        let stride = width.max(height).div_ceil(LONGEST_SIDE) | 1;
        let extent = Extent::new(width.div_ceil(stride), height.div_ceil(stride));
        let samples = Grid::from_fn(extent, |cell| {
            CellSample::of(&district.maze, Cell::new(cell.x * stride, cell.y * stride))
        });
        Self { samples, palette: WardStyle::of(district.ward, false).palette }
    }

    /// Draws in the middle of `area`, in proportion, and returns the part that it filled.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let extent = self.samples.extent();
        let (columns, rows) = (i32::from(extent.width), i32::from(extent.height));
        let size = (area.width / columns).min(area.height / rows);
        // Whole pixels for each cell where there is room, since uneven cells look ragged.
        let width =
            if size >= 3 { size * columns } else { area.width.min(area.height * columns / rows) };
        let height = width * rows / columns;
        let filled = Rect::centred(area.centre_x(), area.centre_y(), width, height);
        let baked = canvas.bake(self, filled.size(), |painter| {
            let mut canvas = painter.canvas();
            canvas.fill(canvas.area(), self.palette.dark_water);
            for cell in extent.cells() {
                let across = |x: u16| i32::from(x) * width / columns;
                let down = |y: u16| i32::from(y) * height / rows;
                let (x, y) = (cell.x, cell.y);
                let rect = Rect::from_edges(across(x), down(y), across(x + 1), down(y + 1));
                self.samples[cell].draw(&mut canvas, rect, &self.palette);
            }
        });
        canvas.baked(baked, filled.x, filled.y);
        filled
    }
}

/// Draws the part of a camera's view that lies in `part`, with nothing to paint first.
pub(super) fn draw_flat(
    canvas: &mut Canvas,
    camera: &Camera,
    part: Rect,
    terrain: &Terrain,
    palette: &WardPalette,
) {
    canvas.clipped(part, |canvas| {
        canvas.fill(part, NIGHT);
        canvas.fill(camera.maze_rect(), palette.dark_water);
        for cell in camera.cells_in(part) {
            CellSample::of(terrain.maze(), cell).draw(canvas, camera.cell_rect(cell), palette);
        }
    });
}

/// The whole view in flat colours. It may hold a million cells, so it is kept as one picture.
pub(super) fn draw_zoomed_out(
    canvas: &mut Canvas,
    camera: &Camera,
    terrain: &Terrain,
    palette: &WardPalette,
) {
    let (area, camera) = (camera.area(), camera.at_origin());
    let baked = canvas.bake((terrain.content_hash(), camera, palette), area.size(), |painter| {
        draw_flat(&mut painter.canvas(), &camera, camera.area(), terrain, palette);
    });
    canvas.baked(baked, area.x, area.y);
}
