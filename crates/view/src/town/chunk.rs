//! A square of the town, and how its two pictures are painted.

use skiffwick_render::{Baked, Canvas, Colour, Painter, Pixel, Rect};

use super::piece::{ART_CELL, Coat, Piece};
use super::plan;
use super::site::{Site, Spot, fingerprint};
use super::style::{Palette, Style};
use skiffwick_render::theme::NIGHT;

/// How many cells beyond the maze the town goes on before the night swallows it.
pub const OUTSKIRTS: i32 = 4;
/// Features stay brighter than houses in the dark.
const FEATURES_IN_THE_DARK: Colour = Colour::hex(0xb4c0d0);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Dark,
    Lit,
}

pub struct Chunk {
    /// In pixels from the top left corner of the maze.
    pub bounds: Rect,
    picture: Picture,
    /// The hash of the picture. A chunk that an edit leaves the same finds its old pixels under it.
    key: u64,
    windows: Vec<(Piece, f32)>,
}

/// All that decides a chunk's pixels, measured from its own top left corner.
#[derive(Hash)]
struct Picture {
    pieces: Vec<Piece>,
    palette: Palette,
    cell_size: i32,
    /// Set if the chunk reaches into the outskirts.
    maze: Option<Rect>,
}

impl Chunk {
    pub fn plan(site: &Site, style: &Style, bounds: Rect, cell_size: i32) -> Self {
        let spot_at = |x: i32, y: i32| Spot::new(x.div_euclid(cell_size), y.div_euclid(cell_size));
        let first = spot_at(bounds.x, bounds.y).offset(-1, -1);
        let last = spot_at(bounds.right(), bounds.bottom()).offset(1, 1);
        let mut pieces = plan::pieces(site, style, first.up_to(last));
        let pixels = |art_units: i32| (art_units * cell_size + ART_CELL / 2).div_euclid(ART_CELL);
        pieces.retain_mut(|piece| {
            let Rect { x, y, width, height } = piece.rect;
            let rect = Rect::new(pixels(x), pixels(y), pixels(width), pixels(height));
            piece.rect = rect.shifted(-bounds.x, -bounds.y);
            rect.overlaps(bounds)
        });

        let cells = |count: u16| i32::from(count) * cell_size;
        let maze = Rect::new(0, 0, cells(site.extent().width), cells(site.extent().height));
        let maze =
            (maze.intersection(bounds) != bounds).then(|| maze.shifted(-bounds.x, -bounds.y));
        let windows = pieces.split_off(pieces.partition_point(|piece| piece.coat < Coat::Windows));
        let picture = Picture { pieces, palette: style.palette, cell_size, maze };
        let key = fingerprint(&picture);
        let windows = windows.into_iter().map(|piece| {
            let (x, y) = (piece.rect.centre_x(), piece.rect.centre_y());
            (piece, picture.clearness_across(x) * picture.clearness_down(y))
        });
        Self { bounds, windows: windows.collect(), picture, key }
    }

    pub fn is_baked(&self, canvas: &Canvas, layer: Layer) -> bool {
        canvas.is_baked((self.key, layer), self.bounds.size())
    }

    pub fn bake(&self, canvas: &mut Canvas, layer: Layer) -> Baked {
        canvas.bake((self.key, layer), self.bounds.size(), |painter| {
            match layer {
                Layer::Dark => self.picture.paint_dark(painter),
                Layer::Lit => self.picture.paint_lit(painter),
            }
            self.picture.fade_outskirts(painter);
        })
    }

    /// The lights of the houses, each with the opacity that it has when fully awake.
    pub fn windows(&self) -> &[(Piece, f32)] {
        &self.windows
    }
}

impl Picture {
    fn paint_lit(&self, painter: &mut Painter) {
        let mut canvas = painter.canvas();
        canvas.fill(canvas.area(), self.palette.lit_water);
        for piece in self.coats(Coat::Pool, Coat::Arches) {
            canvas.sprite_in(piece.sprite(), piece.rect);
        }
    }

    /// The land is painted on its own, so that it can be darkened before the water goes under it.
    fn paint_dark(&self, painter: &mut Painter) {
        for piece in self.coats(Coat::Shadow, Coat::Buildings) {
            painter.canvas().sprite_in(piece.sprite(), piece.rect);
        }
        let palette = self.palette;
        painter.map_pixels(|_, _, land| over(palette.by_moonlight(land), palette.dark_water));
        for piece in self.coats(Coat::Features, Coat::Arches) {
            painter.canvas().sprite_in(piece.sprite().tint(FEATURES_IN_THE_DARK), piece.rect);
        }
    }

    fn coats(&self, first: Coat, last: Coat) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| (first..=last).contains(&piece.coat))
    }

    /// A veil of night for each column, and another for each row.
    fn fade_outskirts(&self, painter: &mut Painter) {
        let mut canvas = painter.canvas();
        let Rect { width, height, .. } = canvas.area();
        for x in 0..width {
            canvas.fill(Rect::new(x, 0, 1, height), NIGHT.opacity(1.0 - self.clearness_across(x)));
        }
        for y in 0..height {
            canvas.fill(Rect::new(0, y, width, 1), NIGHT.opacity(1.0 - self.clearness_down(y)));
        }
    }

    fn clearness_across(&self, x: i32) -> f32 {
        self.maze.map_or(1.0, |maze| self.clearness((maze.x - x).max(x - maze.right())))
    }

    fn clearness_down(&self, y: i32) -> f32 {
        self.maze.map_or(1.0, |maze| self.clearness((maze.y - y).max(y - maze.bottom())))
    }

    /// How much of the town shows this many pixels beyond the maze, from 1 down to 0.
    fn clearness(&self, beyond: i32) -> f32 {
        (1.0 - beyond as f32 / (OUTSKIRTS * self.cell_size) as f32).clamp(0.0, 1.0).powf(1.4)
    }
}

#[inline]
fn over(land: Pixel, water: Colour) -> Pixel {
    let bare = u16::from(u8::MAX - land.alpha);
    let add = |land: u8, water: u8| land + (u16::from(water) * bare / 255) as u8;
    Pixel {
        red: add(land.red, water.red),
        green: add(land.green, water.green),
        blue: add(land.blue, water.blue),
        alpha: u8::MAX,
    }
}
