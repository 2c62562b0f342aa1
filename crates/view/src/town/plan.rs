//! Decides what stands on each spot of the town.

use skiffwick_core::maze::{Direction, Tile};
use skiffwick_render::{Colour, Rect};

use super::lots::{Footprint, Lot};
use super::piece::{ART_CELL, Coat, Piece};
use super::shore;
use super::site::{Site, Spot};
use super::style::Style;

const HALF: i32 = ART_CELL / 2;
const RIPPLE_PERCENT: u32 = 45;
const MOORING_PERCENT: u32 = 14;
const CLUTTER_PERCENT: u32 = 55;
/// Weathering, so that twins differ. All are darker than white: the town must not outshine play.
const SHADES: [Colour; 3] = [Colour::hex(0xdcd0c8), Colour::hex(0xd4c2b8), Colour::hex(0xc8c0c0)];
const HIGH_CONTRAST_SHADE: Colour = Colour::hex(0x787878);

/// What a spot's rng are asked. Lower numbers belong to the rounds of [`Lot`].
#[derive(Clone, Copy)]
enum Question {
    Building = 100,
    Drawing,
    Clutter,
    Water,
}

/// The pieces of these spots, in the order in which to paint them. None reaches more than a cell
/// beyond its spot.
pub fn pieces(site: &Site, style: &Style, spots: impl Iterator<Item = Spot>) -> Vec<Piece> {
    let mut planner = Planner { site, style, pieces: Vec::new() };
    spots.for_each(|spot| planner.plan(spot));
    planner.pieces.sort_by_key(|piece| piece.coat);
    planner.pieces
}

struct Planner<'a> {
    site: &'a Site,
    style: &'a Style,
    pieces: Vec<Piece>,
}

impl Planner<'_> {
    fn plan(&mut self, spot: Spot) {
        shore::plan(self.site, self.style, spot, &mut self.pieces);
        let feature = |name| Piece::new(Coat::Features, name, spot);
        match self.site.tile(spot) {
            Tile::Quay => self.quay(spot),
            Tile::Burrow => {
                self.add(feature("burrow"));
                for way in self.site.exits(spot).iter() {
                    self.add(feature("outflow").sized(140, 100).facing(way, 0));
                }
            }
            Tile::Lantern => {
                self.add(Piece::new(Coat::Pool, "pool", spot).sized(200, 200));
                self.still_water(spot);
            }
            Tile::Water | Tile::Start | Tile::Bell => self.still_water(spot),
            Tile::Reeds => self.add(feature("reeds").sized(120, 120).shifted(0, -8)),
            Tile::Current(way) => self.add(feature("current").sized(160, 100).facing(way, 0)),
            Tile::Gate => self.gate(spot),
        }
        for way in self.site.culverts(spot).iter() {
            self.add(Piece::new(Coat::Arches, "culvert", spot).sized(100, 160).facing(way, 78));
        }
        self.piles(spot);
    }

    fn add(&mut self, piece: Piece) {
        self.pieces.push(piece);
    }

    fn quay(&mut self, spot: Spot) {
        self.clutter(spot);
        let Some(lot) = Lot::at(self.site, spot).filter(|lot| lot.top_left == spot) else { return };
        let Style { folder, gardens, garden_percent, high_contrast, .. } = *self.style;
        let mut rng = spot.rng(Question::Building as u64);
        let is_garden = lot.footprint == Footprint::Small
            && (rng.chance(garden_percent) || self.site.is_by_gate(spot));
        let names = if is_garden { gardens } else { self.style.buildings(lot.footprint) };
        let name = names[choice(lot, names.len())];
        let shade = SHADES[rng.below(SHADES.len() as u32) as usize];

        let on_lot = |coat, suffix| {
            let piece = Piece::new(coat, format_args!("{folder}/{name}{suffix}"), spot);
            let (width, height) = (lot.footprint.width(), lot.footprint.height());
            let rect = Rect { width: width * ART_CELL, height: height * ART_CELL, ..piece.rect };
            // A little smaller than its lot, so that the kerb shows all round.
            Piece { rect: rect.inset(2), ..piece }.shifted(0, -1)
        };
        let shade = if high_contrast { HIGH_CONTRAST_SHADE } else { shade };
        self.add(on_lot(Coat::Buildings, "").tinted(shade));
        if !is_garden {
            self.add(on_lot(Coat::Windows, "-awake"));
        }
    }

    /// Odds and ends, where four lots meet at the top left corner of this spot.
    fn clutter(&mut self, spot: Spot) {
        let is_crossroads = || {
            let lots = spot.round_corner().map(|corner| Lot::at(self.site, corner));
            (0..4).all(|side| lots[side].is_some() && lots[side] != lots[(side + 1) % 4])
        };
        let is_wanted = spot.rng(Question::Clutter as u64).chance(CLUTTER_PERCENT);
        if is_wanted && !self.style.high_contrast && is_crossroads() {
            let name = format_args!("{}/clutter", self.style.folder);
            self.add(Piece::new(Coat::Buildings, name, spot).sized(40, 40).shifted(-HALF, -HALF));
        }
    }

    fn still_water(&mut self, spot: Spot) {
        if self.style.high_contrast {
            return;
        }
        let mut rng = spot.rng(Question::Water as u64);
        let under_bank = (-1..=1).all(|right| self.site.tile(spot.offset(right, -1)) == Tile::Quay);
        if under_bank && rng.chance(self.style.lily_percent) {
            self.add(Piece::new(Coat::Features, "lilies", spot));
        } else if under_bank && rng.chance(MOORING_PERCENT) {
            self.add(Piece::new(Coat::Buildings, "mooring", spot).shifted(0, -8));
        } else if rng.chance(RIPPLE_PERCENT) {
            let nudge = rng.between(-10, 10);
            self.add(Piece::new(Coat::Features, "ripples", spot).shifted(nudge, 0));
        }
    }

    fn gate(&mut self, spot: Spot) {
        let runs_up_and_down = self.site.exits(spot).iter().any(|way| !way.is_horizontal());
        let name = if runs_up_and_down { "gate-across" } else { "gate-down" };
        self.add(Piece::new(Coat::Arches, name, spot).sized(200, 200));
    }

    /// The thin walls on the top and left of a spot, and the post where they meet.
    fn piles(&mut self, spot: Spot) {
        let has = |spot, side| self.site.has_piles(spot, side);
        let (on_top, on_left) = (has(spot, Direction::Up), has(spot, Direction::Left));
        let diagonal = spot.offset(-1, -1);
        let has_post =
            on_top || on_left || has(diagonal, Direction::Down) || has(diagonal, Direction::Right);
        let piece = |coat, name| Piece::new(coat, name, spot);
        if on_top {
            self.add(piece(Coat::Features, "piles-across").sized(100, 40).shifted(0, -HALF));
        }
        if on_left {
            self.add(piece(Coat::Features, "piles-down").sized(40, 120).shifted(-HALF, 0));
        }
        if has_post {
            self.add(piece(Coat::Arches, "post").sized(40, 40).shifted(-HALF, -HALF));
        }
    }
}

/// Which of `count` drawings a lot gets. Lots are coloured like a chequerboard, and each colour has
/// its own half of the drawings, so that neighbours of one size are never twins.
fn choice(lot: Lot, count: usize) -> usize {
    let Lot { top_left, footprint } = lot;
    let square =
        top_left.x.div_euclid(footprint.width()) + top_left.y.div_euclid(footprint.height());
    let half = square.rem_euclid(2) as usize;
    let choices = (count + 1 - half) / 2;
    2 * top_left.rng(Question::Drawing as u64).below(choices as u32) as usize + half
}
