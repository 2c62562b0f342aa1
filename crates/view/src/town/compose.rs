//! Puts a frame together from chunks, and decides when each is painted.

use std::collections::HashMap;

use skiffwick_core::district::Ward;
use skiffwick_render::{Baked, Canvas, Corners, Rect};

use super::camera::Camera;
use super::chunk::{Chunk, Layer, OUTSKIRTS};
use super::lattice::Lattice;
use super::light::{FULL, Light};
use super::site::{Site, Spot};
use super::style::Style;
use super::thumbnail::{draw_flat, draw_from_afar};
use skiffwick_render::theme::{Accessibility, NIGHT};

/// Below this cell size, houses are only noise.
const SMALLEST_DETAILED_CELL: i32 = 8;
/// How much may be painted in one frame while scrolling: about 3 ms of work.
const PIXELS_PER_FRAME: usize = 120_000;
/// How far ahead of a moving view chunks are painted, in frames that have nothing else to paint.
const CELLS_AHEAD: i32 = 1;
/// Plans are forgotten when there are this many, and made again as they come into view.
const MOST_PLANS: usize = 768;

pub struct Composer {
    ward: Ward,
    /// What the plans were made for: the cell size, and whether in high contrast.
    planned_for: Option<(i32, bool)>,
    chunks: HashMap<Spot, Chunk>,
    /// Where the maze lay in the last frame, which tells the way that the view is going.
    last_maze: Rect,
}

impl Composer {
    pub fn new(ward: Ward) -> Self {
        Self { ward, planned_for: None, chunks: HashMap::new(), last_maze: Rect::default() }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        camera: &Camera,
        site: &Site,
        light: Option<&Light>,
        look: Accessibility,
    ) {
        let style = Style::of(self.ward, look.high_contrast);
        let (cell_size, maze) = (camera.cell_size(), camera.maze_rect());
        let town = maze.inset(-OUTSKIRTS * cell_size);
        let shown = town.intersection(camera.area());
        if cell_size < SMALLEST_DETAILED_CELL {
            return draw_from_afar(canvas, camera, site, &style.palette);
        }
        if shown != camera.area() {
            canvas.fill(camera.area(), NIGHT);
        }

        let is_first_frame = self.planned_for != Some((cell_size, look.high_contrast));
        self.planned_for = Some((cell_size, look.high_contrast));
        if is_first_frame || self.chunks.len() > MOST_PLANS {
            self.chunks.clear();
        }
        let lattice = Lattice::new(camera);
        let is_hurried = camera.scrolls() && !is_first_frame;
        let allowance = if is_hurried { PIXELS_PER_FRAME } else { usize::MAX };
        let mut pass = Pass { canvas, lattice, light, allowance };

        // A view that stands still needs no pixels outside it.
        let kept = if camera.scrolls() { town } else { shown };
        for index in lattice.chunks_in(shown) {
            let rect = lattice.chunk_rect(index).intersection(kept);
            let chunk = self.chunk(index, rect, camera, site, &style);
            if !camera.scrolls() && light.is_some() {
                pass.prepare_for_any_light(chunk);
            }
            if !pass.draw(chunk, rect) {
                draw_flat(pass.canvas, camera, rect, site, &style.palette);
            }
        }

        let last_maze = std::mem::replace(&mut self.last_maze, maze);
        if camera.scrolls() && pass.allowance == PIXELS_PER_FRAME {
            pass.allowance = 1;
            let lead = |moved: i32| -moved.signum() * CELLS_AHEAD * cell_size;
            let ahead = shown.shifted(lead(maze.x - last_maze.x), lead(maze.y - last_maze.y));
            let ahead = ahead.intersection(town);
            for index in lattice.chunks_in(ahead) {
                let rect = lattice.chunk_rect(index).intersection(town);
                if !rect.overlaps(shown) && pass.allowance > 0 {
                    pass.layers(self.chunk(index, rect, camera, site, &style), rect);
                }
            }
        }
    }

    fn chunk(
        &mut self,
        index: Spot,
        rect: Rect,
        camera: &Camera,
        site: &Site,
        style: &Style,
    ) -> &Chunk {
        let bounds = rect.shifted(-camera.maze_rect().x, -camera.maze_rect().y);
        let plan = || Chunk::plan(site, style, bounds, camera.cell_size());
        let chunk = self.chunks.entry(index).or_insert_with(plan);
        if chunk.bounds != bounds {
            *chunk = plan();
        }
        chunk
    }
}

/// The drawing of one frame.
struct Pass<'a, 'frame> {
    canvas: &'a mut Canvas<'frame>,
    lattice: Lattice,
    light: Option<&'a Light>,
    /// How many more pixels may be painted.
    allowance: usize,
}

impl Pass<'_, '_> {
    /// Has everything ready from the first frame, and keeps it, so that nothing is painted during play.
    fn prepare_for_any_light(&mut self, chunk: &Chunk) {
        for (windows, _) in chunk.windows() {
            self.canvas.preload(windows.sprite(), windows.rect.size());
        }
        chunk.bake(self.canvas, Layer::Dark);
        chunk.bake(self.canvas, Layer::Lit);
    }

    /// Returns whether it could. After a leap, as through a culvert, some chunks must wait a frame.
    fn draw(&mut self, chunk: &Chunk, rect: Rect) -> bool {
        match self.layers(chunk, rect) {
            [None, None] => return false,
            [Some(only), None] | [None, Some(only)] => self.canvas.baked(only, rect.x, rect.y),
            [Some(dark), Some(lit)] => {
                self.canvas.baked(dark, rect.x, rect.y);
                self.let_light_through(lit, rect);
            }
        }
        let light = self.light;
        self.canvas.clipped(rect, |canvas| {
            for (windows, clearness) in chunk.windows() {
                let awake = light.map_or(0, |light| light.wakefulness(windows.spot));
                let sprite = windows.sprite().opacity(clearness * f32::from(awake) / 255.0);
                canvas.sprite_in(sprite, windows.rect.shifted(rect.x, rect.y));
            }
        });
        true
    }

    /// The dark and the lit picture, each only if some of it shows and there is time to paint it.
    fn layers(&mut self, chunk: &Chunk, rect: Rect) -> [Option<Baked>; 2] {
        let (mut least, mut most) = (FULL, 0);
        for spot in self.lattice.corners_in(rect) {
            let warmth = self.warmth(spot);
            (least, most) = (least.min(warmth), most.max(warmth));
        }
        [(Layer::Dark, least < FULL), (Layer::Lit, most > 0)].map(|(layer, shows)| {
            if shows && !chunk.is_baked(self.canvas, layer) {
                let left = self.allowance.checked_sub(1)?;
                self.allowance = left.saturating_sub(rect.size().pixel_count());
            }
            shows.then(|| chunk.bake(self.canvas, layer))
        })
    }

    fn let_light_through(&mut self, lit: Baked, rect: Rect) {
        for tile in self.lattice.tiles_in(rect) {
            let corners = Corners {
                top_left: self.warmth(tile),
                top_right: self.warmth(tile.offset(1, 0)),
                bottom_left: self.warmth(tile.offset(0, 1)),
                bottom_right: self.warmth(tile.offset(1, 1)),
            };
            self.canvas.baked_fading(lit, rect.x, rect.y, self.lattice.tile_rect(tile), corners);
        }
    }

    fn warmth(&self, spot: Spot) -> u8 {
        self.light.map_or(FULL, |light| light.warmth(spot))
    }
}
