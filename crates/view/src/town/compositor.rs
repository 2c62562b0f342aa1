//! Puts a frame together from chunks, and decides when each is painted.

use std::collections::HashMap;

use skiffwick_core::district::Ward;
use skiffwick_render::{Baked, Canvas, Corners, Rect};

use super::camera::Camera;
use super::chunk::{Chunk, Lighting, OUTSKIRTS};
use super::chunk_grid::ChunkGrid;
use super::light::{FULL, LightMap};
use super::style::WardStyle;
use super::terrain::{GridPos, Terrain};
use super::thumbnail::{draw_flat, draw_zoomed_out};
use super::view_motion::ViewMotion;
use skiffwick_render::theme::{Accessibility, NIGHT};

/// Below this cell size, houses are only noise.
const SMALLEST_DETAILED_CELL: i32 = 8;
/// A scrolling view may take work of this part of its pixels in a frame: about 2 ms at 1280x720.
const VIEW_PER_FRAME: usize = 10;
/// However small the view, since a house takes as long to read.
const LEAST_WORK_PER_FRAME: usize = 80_000;
/// How far ahead of a moving view chunks are painted, in frames that have little else to paint.
const CELLS_AHEAD: i32 = 1;
/// The cache is cleared at this size, and chunks are planned again as they come into view.
const MAX_CACHED_CHUNKS: usize = 768;
/// Windows must not outshine the boats.
const WINDOW_OPACITY: f32 = 0.85;
const NIGHT_LIGHT_PERCENT: u32 = 22;
const NIGHT_LIGHT: u8 = 130;

/// Caches chunks, and draws those in view.
pub struct Compositor {
    ward: Ward,
    /// What the cached chunks were planned for: the cell size, and whether in high contrast.
    planned_for: Option<(i32, bool)>,
    chunks: HashMap<GridPos, Chunk>,
    motion: ViewMotion,
}

impl Compositor {
    pub fn new(ward: Ward) -> Self {
        Self { ward, planned_for: None, chunks: HashMap::new(), motion: ViewMotion::default() }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        camera: &Camera,
        terrain: &Terrain,
        light: Option<&LightMap>,
        accessibility: Accessibility,
    ) {
        let style = WardStyle::of(self.ward, accessibility.high_contrast);
        let (cell_size, maze) = (camera.cell_size(), camera.maze_rect());
        let town = maze.inset(-OUTSKIRTS * cell_size);
        let shown = town.intersection(camera.area());
        if cell_size < SMALLEST_DETAILED_CELL {
            return draw_zoomed_out(canvas, camera, terrain, &style.palette);
        }
        if shown != camera.area() {
            canvas.fill(camera.area(), NIGHT);
        }

        let is_first_frame = self.planned_for != Some((cell_size, accessibility.high_contrast));
        self.planned_for = Some((cell_size, accessibility.high_contrast));
        if is_first_frame || self.chunks.len() > MAX_CACHED_CHUNKS {
            self.chunks.clear();
        }
        let grid = ChunkGrid::new(camera);
        let heading = self.motion.follow(camera);
        let allowance =
            (camera.area().size().pixel_count() / VIEW_PER_FRAME).max(LEAST_WORK_PER_FRAME);
        let work_limit = match heading {
            _ if is_first_frame || !camera.scrolls() => usize::MAX,
            Some(_) => canvas.images().work() + allowance,
            // The view has jumped, and this frame goes on the boats and hunters that it now shows.
            None => 0,
        };
        let mut pass = FramePass { canvas, grid, terrain, light, work_limit };

        // A view that stands still needs no pixels outside it.
        let kept = if camera.scrolls() { town } else { shown };
        for index in grid.chunks_in(shown) {
            let rect = grid.chunk_rect(index).intersection(kept);
            let chunk = self.chunk(index, rect, camera, terrain, &style);
            if !camera.scrolls() && light.is_some() {
                pass.preload(chunk);
            }
            if !pass.draw(chunk, rect) {
                draw_flat(pass.canvas, camera, rect, terrain, &style.palette);
            }
        }

        if let Some((across, down)) = heading.filter(|_| camera.scrolls()) {
            pass.work_limit = allowance / 2;
            let lead = CELLS_AHEAD * cell_size;
            let ahead = shown.shifted(across * lead, down * lead).intersection(town);
            for index in grid.chunks_in(ahead) {
                let rect = grid.chunk_rect(index).intersection(town);
                if !rect.overlaps(shown) {
                    pass.bake_visible(self.chunk(index, rect, camera, terrain, &style), rect);
                }
            }
        }
    }

    fn chunk(
        &mut self,
        index: GridPos,
        rect: Rect,
        camera: &Camera,
        terrain: &Terrain,
        style: &WardStyle,
    ) -> &Chunk {
        let bounds = rect.shifted(-camera.maze_rect().x, -camera.maze_rect().y);
        let plan = || Chunk::plan(terrain, style, bounds, camera.cell_size());
        let chunk = self.chunks.entry(index).or_insert_with(plan);
        if chunk.bounds != bounds {
            *chunk = plan();
        }
        chunk
    }
}

/// The drawing of one frame.
struct FramePass<'a, 'frame> {
    canvas: &'a mut Canvas<'frame>,
    grid: ChunkGrid,
    terrain: &'a Terrain,
    light: Option<&'a LightMap>,
    /// Nothing more is painted once the frame's work has reached this.
    work_limit: usize,
}

impl FramePass<'_, '_> {
    /// Has everything ready from the first frame, and keeps it, so that nothing is painted during play.
    fn preload(&mut self, chunk: &Chunk) {
        for (windows, _) in chunk.windows() {
            self.canvas.preload(windows.sprite(), windows.rect.size());
        }
        chunk.bake(self.canvas, Lighting::Dark);
        chunk.bake(self.canvas, Lighting::Lit);
    }

    /// Returns whether it could. After a camera jump, as through a culvert, some chunks must wait a frame.
    fn draw(&mut self, chunk: &Chunk, rect: Rect) -> bool {
        match self.bake_visible(chunk, rect) {
            [None, None] => return false,
            [Some(only), None] | [None, Some(only)] => self.canvas.baked(only, rect.x, rect.y),
            [Some(dark), Some(lit)] => {
                self.canvas.baked(dark, rect.x, rect.y);
                self.blend_lit(lit, rect);
            }
        }
        let light = self.light;
        self.canvas.clipped(rect, |canvas| {
            for (windows, visibility) in chunk.windows() {
                let awake = light.map_or(0, |light| light.window_glow(windows.pos));
                let awake = awake.max(night_light(windows.pos));
                let sprite = windows
                    .sprite()
                    .opacity(visibility * WINDOW_OPACITY * f32::from(awake) / 255.0);
                canvas.sprite_in(sprite, windows.rect.shifted(rect.x, rect.y));
            }
        });
        true
    }

    /// The dark and the lit picture, each only if some of it shows and there is time to paint it.
    fn bake_visible(&mut self, chunk: &Chunk, rect: Rect) -> [Option<Baked>; 2] {
        let (mut least, mut most) = (FULL, 0);
        for brightness in self.grid.corners_in(rect).filter_map(|pos| self.water_light(pos)) {
            (least, most) = (least.min(brightness), most.max(brightness));
        }
        [(Lighting::Dark, least < FULL || most == 0), (Lighting::Lit, most > 0)].map(
            |(lighting, shows)| {
                let is_ready = shows
                    && (chunk.is_baked(self.canvas, lighting)
                        || chunk.prepare(self.canvas, self.work_limit));
                is_ready.then(|| chunk.bake(self.canvas, lighting))
            },
        )
    }

    fn blend_lit(&mut self, lit: Baked, rect: Rect) {
        for tile in self.grid.tiles_in(rect) {
            let lights = tile.offset(1, 1).around_corner().map(|pos| self.water_light(pos));
            if lights.iter().any(|&light| light > Some(0)) {
                let span = self.grid.tile_rect(tile);
                self.canvas.baked_fading(lit, rect.x, rect.y, span, spread_ashore(lights));
            }
        }
    }

    /// `None` on land. A preview has every lantern lit.
    fn water_light(&self, pos: GridPos) -> Option<u8> {
        let tile = self.terrain.tile(pos);
        tile.is_navigable().then(|| match self.light {
            Some(light) => light.water_light(pos),
            None if tile.is_lantern() => FULL,
            None => 0,
        })
    }
}

/// Gives each corner of a tile that is land the light of the water beside it in that tile. The two
/// banks of a quay are in different tiles, so light never crosses it. `lights` run clockwise.
fn spread_ashore(lights: [Option<u8>; 4]) -> Corners {
    let [top_left, top_right, bottom_right, bottom_left] = std::array::from_fn(|corner| {
        let [own, next, opposite, last] = [0, 1, 2, 3].map(|step| lights[(corner + step) % 4]);
        let between = next.zip(last).map(|(next, last)| next.midpoint(last));
        own.or(between).or(next).or(last).or(opposite).unwrap_or(0)
    });
    Corners { top_left, top_right, bottom_left, bottom_right }
}

/// A few houses keep a low light all night.
fn night_light(pos: GridPos) -> u8 {
    const STREAM: u64 = 200;
    if pos.rng(STREAM).chance(NIGHT_LIGHT_PERCENT) { NIGHT_LIGHT } else { 0 }
}
