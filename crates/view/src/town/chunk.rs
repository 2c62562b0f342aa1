//! A square of the town, and how its two pictures are painted.

use skiffwick_render::{Baked, Canvas, Colour, Painter, Rect};

use super::palette::WardPalette;
use super::plan;
use super::quayside::Quayside;
use super::style::WardStyle;
use super::terrain::{GridPos, Terrain, content_hash};
use super::town_sprite::{ART_CELL, PaintLayer, TownSprite};
use skiffwick_render::theme::NIGHT;

/// How many cells beyond the maze the town goes on before it has faded to black.
pub const OUTSKIRTS: i32 = 4;
/// Features stay brighter than houses.
const FEATURE_LIGHT: Colour = Colour::hex(0xb4bcd0);

/// Which of a chunk's two pictures.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lighting {
    Dark,
    Lit,
}

/// The sprites of one square of the town, and the key under which its pictures are cached.
pub struct Chunk {
    /// In pixels from the top left corner of the maze.
    pub bounds: Rect,
    contents: ChunkContents,
    /// The hash of the contents. A chunk that an edit leaves the same finds its old pixels under it.
    key: u64,
    windows: Vec<(TownSprite, f32)>,
}

/// All that decides a chunk's pixels, measured from its own top left corner.
#[derive(Hash)]
struct ChunkContents {
    sprites: Vec<TownSprite>,
    palette: WardPalette,
    quayside: Quayside,
    cell_size: i32,
    /// Set if the chunk reaches into the outskirts.
    maze: Option<Rect>,
}

impl Chunk {
    pub fn plan(terrain: &Terrain, style: &WardStyle, bounds: Rect, cell_size: i32) -> Self {
        let pos_at =
            |x: i32, y: i32| GridPos::new(x.div_euclid(cell_size), y.div_euclid(cell_size));
        let first = pos_at(bounds.x, bounds.y).offset(-1, -1);
        let last = pos_at(bounds.right(), bounds.bottom()).offset(1, 1);
        let mut sprites = plan::sprites(terrain, style, first.up_to(last));
        let pixels = |art_units: i32| (art_units * cell_size + ART_CELL / 2).div_euclid(ART_CELL);
        sprites.retain_mut(|sprite| {
            let Rect { x, y, width, height } = sprite.rect;
            let rect = Rect::new(pixels(x), pixels(y), pixels(width), pixels(height));
            sprite.rect = rect.shifted(-bounds.x, -bounds.y);
            rect.overlaps(bounds)
        });

        let cells = |count: u16| i32::from(count) * cell_size;
        let maze = Rect::new(0, 0, cells(terrain.extent().width), cells(terrain.extent().height));
        let maze =
            (maze.intersection(bounds) != bounds).then(|| maze.shifted(-bounds.x, -bounds.y));
        let windows =
            sprites.split_off(sprites.partition_point(|sprite| sprite.layer < PaintLayer::Windows));
        let quayside = Quayside::of(terrain, bounds, cell_size);
        let contents = ChunkContents { sprites, palette: style.palette, quayside, cell_size, maze };
        let key = content_hash(&contents);
        let windows = windows.into_iter().map(|sprite| {
            let (x, y) = (sprite.rect.centre_x(), sprite.rect.centre_y());
            (sprite, contents.visibility_across(x) * contents.visibility_down(y))
        });
        Self { bounds, windows: windows.collect(), contents, key }
    }

    pub fn is_baked(&self, canvas: &Canvas, lighting: Lighting) -> bool {
        canvas.is_baked((self.key, lighting), self.bounds.size())
    }

    /// Rasterises its sprites until the frame's work reaches `limit`, and says whether that leaves
    /// time to bake. A chunk of new houses is several frames' work.
    pub fn prepare(&self, canvas: &mut Canvas, limit: usize) -> bool {
        for sprite in &self.contents.sprites {
            if canvas.images().work() < limit {
                canvas.preload(sprite.sprite(), sprite.rect.size());
            }
        }
        canvas.images().work() < limit
    }

    pub fn bake(&self, canvas: &mut Canvas, lighting: Lighting) -> Baked {
        canvas.bake((self.key, lighting), self.bounds.size(), |painter| {
            self.contents.paint(painter, lighting);
            self.contents.fade_outskirts(painter);
        })
    }

    /// The lights of the houses, each with the opacity that it has when fully awake.
    pub fn windows(&self) -> &[(TownSprite, f32)] {
        &self.windows
    }
}

impl ChunkContents {
    /// The land is painted on its own, so that it can be darkened before the water goes under it.
    fn paint(&self, painter: &mut Painter, lighting: Lighting) {
        for sprite in self.sprites_in_layers(PaintLayer::Shadow, PaintLayer::Buildings) {
            painter.canvas().sprite_in(sprite.sprite(), sprite.rect);
        }
        painter.map_pixels(|x, y, land| match lighting {
            Lighting::Dark => self.palette.in_the_dark(land, self.quayside.at(x, y)),
            Lighting::Lit => self.palette.by_lanterns(land, self.quayside.at(x, y)),
        });
        if lighting == Lighting::Lit {
            for pool in self.sprites_in_layers(PaintLayer::Pool, PaintLayer::Pool) {
                painter.canvas().sprite_in(pool.sprite(), pool.rect);
            }
        }
        for sprite in self.sprites_in_layers(PaintLayer::Features, PaintLayer::Arches) {
            painter.canvas().sprite_in(sprite.sprite().tint(FEATURE_LIGHT), sprite.rect);
        }
    }

    fn sprites_in_layers(
        &self,
        first: PaintLayer,
        last: PaintLayer,
    ) -> impl Iterator<Item = &TownSprite> {
        self.sprites.iter().filter(move |sprite| (first..=last).contains(&sprite.layer))
    }

    /// Darkens each column, and then each row, by its distance from the maze.
    fn fade_outskirts(&self, painter: &mut Painter) {
        let mut canvas = painter.canvas();
        let Rect { width, height, .. } = canvas.area();
        for x in 0..width {
            canvas.fill(Rect::new(x, 0, 1, height), NIGHT.opacity(1.0 - self.visibility_across(x)));
        }
        for y in 0..height {
            canvas.fill(Rect::new(0, y, width, 1), NIGHT.opacity(1.0 - self.visibility_down(y)));
        }
    }

    fn visibility_across(&self, x: i32) -> f32 {
        self.maze.map_or(1.0, |maze| self.visibility((maze.x - x).max(x - maze.right())))
    }

    fn visibility_down(&self, y: i32) -> f32 {
        self.maze.map_or(1.0, |maze| self.visibility((maze.y - y).max(y - maze.bottom())))
    }

    /// How much of the town shows this many pixels beyond the maze, from 1 down to 0.
    fn visibility(&self, beyond: i32) -> f32 {
        (1.0 - beyond as f32 / (OUTSKIRTS * self.cell_size) as f32).clamp(0.0, 1.0).powf(1.4)
    }
}
