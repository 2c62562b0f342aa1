//! Decides what stands on each position of the town.

use skiffwick_core::maze::{Direction, Tile};
use skiffwick_render::{Colour, Rect};

use super::plots::{BuildingPlot, Footprint};
use super::shore;
use super::style::WardStyle;
use super::terrain::{GridPos, Terrain};
use super::town_sprite::{ART_CELL, PaintLayer, TownSprite};

const HALF: i32 = ART_CELL / 2;
const POOLS: u32 = 3;
const RIPPLE_PERCENT: u32 = 45;
const MOORING_PERCENT: u32 = 14;
const CLUTTER_PERCENT: u32 = 55;
/// Weathering, so that copies of a building differ. All are darker than white, so that play stands out.
const SHADES: [Colour; 3] = [Colour::hex(0xdcd0c8), Colour::hex(0xd4c2b8), Colour::hex(0xc8c0c0)];
const HIGH_CONTRAST_SHADE: Colour = Colour::hex(0x787878);

/// Separate random streams for a position. Lower numbers belong to the passes of [`BuildingPlot`].
#[derive(Clone, Copy)]
enum RngStream {
    Building = 100,
    Variant,
    Clutter,
    Water,
}

/// The sprites of these positions, in the order in which to paint them. None reaches more than a cell
/// beyond its position.
pub fn sprites(
    terrain: &Terrain,
    style: &WardStyle,
    positions: impl Iterator<Item = GridPos>,
) -> Vec<TownSprite> {
    let mut planner = Planner { terrain, style, sprites: Vec::new() };
    positions.for_each(|pos| planner.plan(pos));
    planner.sprites.sort_by_key(|sprite| sprite.layer);
    planner.sprites
}

struct Planner<'a> {
    terrain: &'a Terrain,
    style: &'a WardStyle,
    sprites: Vec<TownSprite>,
}

impl Planner<'_> {
    fn plan(&mut self, pos: GridPos) {
        shore::plan(self.terrain, self.style, pos, &mut self.sprites);
        let feature = |name| TownSprite::new(PaintLayer::Features, name, pos);
        match self.terrain.tile(pos) {
            Tile::Quay => self.quay(pos),
            Tile::Burrow => {
                self.add(feature("burrow"));
                self.outflows(pos);
            }
            Tile::MothRoost => self.lair("moth/roost", pos),
            Tile::SwanNest => self.lair("swan/nest", pos),
            Tile::RatHole => {
                self.outflows(pos);
                self.lair("rat/hole", pos);
            }
            Tile::Lantern | Tile::StringLantern => {
                let variant = 1 + pos.rng(RngStream::Variant as u64).below(POOLS);
                let name = format_args!("pool-{variant}");
                self.add(TownSprite::new(PaintLayer::Pool, name, pos).sized(120, 120));
                self.still_water(pos);
            }
            Tile::Reeds => self.add(feature("reeds").sized(120, 120).shifted(0, -8)),
            Tile::Current(way) => self.add(feature("current").sized(160, 100).facing(way, 0)),
            Tile::Gate => self.gate(pos),
            // The scene draws these, since they change, and they need a bare place to stand.
            Tile::ShutLock | Tile::OpenLock | Tile::Lever | Tile::TideFlat | Tile::Bridge => {}
            tile if tile.is_solid() => {}
            _ => self.still_water(pos),
        }
        for way in self.terrain.culverts(pos).iter() {
            self.add(
                TownSprite::new(PaintLayer::Arches, "culvert", pos).sized(100, 160).facing(way, 78),
            );
        }
        self.piles(pos);
    }

    fn add(&mut self, sprite: TownSprite) {
        self.sprites.push(sprite);
    }

    fn outflows(&mut self, pos: GridPos) {
        for way in self.terrain.exits(pos).iter() {
            let outflow = TownSprite::new(PaintLayer::Features, "outflow", pos);
            self.add(outflow.sized(140, 100).facing(way, 0));
        }
    }

    fn lair(&mut self, name: &str, pos: GridPos) {
        self.add(TownSprite::borrowed(PaintLayer::Features, name, pos));
    }

    fn quay(&mut self, pos: GridPos) {
        self.clutter(pos);
        let Some(plot) = BuildingPlot::at(self.terrain, pos).filter(|plot| plot.top_left == pos)
        else {
            return;
        };
        let WardStyle { folder, gardens, garden_percent, high_contrast, .. } = *self.style;
        let mut rng = pos.rng(RngStream::Building as u64);
        let is_garden = plot.footprint == Footprint::Small
            && (rng.chance(garden_percent) || self.terrain.is_by_gate(pos));
        let names = if is_garden { gardens } else { self.style.buildings(plot.footprint) };
        let name = names[variant(plot, names.len())];
        let shade = SHADES[rng.below(SHADES.len() as u32) as usize];

        let on_plot = |layer, suffix| {
            let sprite = TownSprite::new(layer, format_args!("{folder}/{name}{suffix}"), pos);
            let (width, height) = (plot.footprint.width(), plot.footprint.height());
            let rect = Rect { width: width * ART_CELL, height: height * ART_CELL, ..sprite.rect };
            // A little smaller than its plot, so that the kerb shows all round.
            TownSprite { rect: rect.inset(2), ..sprite }.shifted(0, -1)
        };
        let shade = if high_contrast { HIGH_CONTRAST_SHADE } else { shade };
        self.add(on_plot(PaintLayer::Buildings, "").tinted(shade));
        if !is_garden {
            self.add(on_plot(PaintLayer::Windows, "-awake"));
        }
    }

    /// Odds and ends, where four plots meet at the top left corner of this position.
    fn clutter(&mut self, pos: GridPos) {
        let is_crossroads = || {
            let plots = pos.around_corner().map(|corner| BuildingPlot::at(self.terrain, corner));
            (0..4).all(|side| plots[side].is_some() && plots[side] != plots[(side + 1) % 4])
        };
        let is_wanted = pos.rng(RngStream::Clutter as u64).chance(CLUTTER_PERCENT);
        if is_wanted && !self.style.high_contrast && is_crossroads() {
            let name = format_args!("{}/clutter", self.style.folder);
            self.add(
                TownSprite::new(PaintLayer::Buildings, name, pos)
                    .sized(40, 40)
                    .shifted(-HALF, -HALF),
            );
        }
    }

    fn still_water(&mut self, pos: GridPos) {
        if self.style.high_contrast {
            return;
        }
        let mut rng = pos.rng(RngStream::Water as u64);
        let under_bank = (-1..=1).all(|right| self.terrain.tile(pos.offset(right, -1)).is_solid());
        if under_bank && rng.chance(self.style.lily_percent) {
            self.add(TownSprite::new(PaintLayer::Features, "lilies", pos));
        } else if under_bank && rng.chance(MOORING_PERCENT) {
            self.add(TownSprite::new(PaintLayer::Buildings, "mooring", pos).shifted(0, -8));
        } else if rng.chance(RIPPLE_PERCENT) {
            let nudge = rng.between(-10, 10);
            self.add(TownSprite::new(PaintLayer::Features, "ripples", pos).shifted(nudge, 0));
        }
    }

    fn gate(&mut self, pos: GridPos) {
        let runs_up_and_down = self.terrain.exits(pos).iter().any(|way| !way.is_horizontal());
        let name = if runs_up_and_down { "gate-across" } else { "gate-down" };
        self.add(TownSprite::new(PaintLayer::Arches, name, pos).sized(200, 200));
    }

    /// The thin walls on the top and left of a position, and the post where they meet.
    fn piles(&mut self, pos: GridPos) {
        let has = |pos, side| self.terrain.has_piles(pos, side);
        let (on_top, on_left) = (has(pos, Direction::Up), has(pos, Direction::Left));
        let diagonal = pos.offset(-1, -1);
        let has_post =
            on_top || on_left || has(diagonal, Direction::Down) || has(diagonal, Direction::Right);
        let sprite = |layer, name| TownSprite::new(layer, name, pos);
        if on_top {
            self.add(sprite(PaintLayer::Features, "piles-across").sized(100, 40).shifted(0, -HALF));
        }
        if on_left {
            self.add(sprite(PaintLayer::Features, "piles-down").sized(40, 120).shifted(-HALF, 0));
        }
        if has_post {
            self.add(sprite(PaintLayer::Arches, "post").sized(40, 40).shifted(-HALF, -HALF));
        }
    }
}

/// Which of `count` variants a plot gets. Plots are coloured like a chequerboard, and each colour has
/// its own half of the variants, so that neighbours of one size are never the same.
fn variant(plot: BuildingPlot, count: usize) -> usize {
    let BuildingPlot { top_left, footprint } = plot;
    let square =
        top_left.x.div_euclid(footprint.width()) + top_left.y.div_euclid(footprint.height());
    let half = square.rem_euclid(2) as usize;
    let choices = (count + 1 - half) / 2;
    2 * top_left.rng(RngStream::Variant as u64).below(choices as u32) as usize + half
}
