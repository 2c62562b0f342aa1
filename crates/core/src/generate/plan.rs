//! The sheet that a family draws its canals on.

use std::cmp::Ordering;

use super::lattice::Symmetry;
use crate::maze::{Cell, Direction, Extent, Maze, Tile};
use crate::rng::Rng;

/// A column and a row as a family sees them, before the plan is flipped.
pub type Spot = (i32, i32);

/// What a canal is filled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Lanterns,
    Water,
    Reeds,
    /// Flows the way that the canal is drawn.
    Current,
}

/// Where a family would have works go.
#[derive(Clone, Debug, Default)]
pub struct Sites {
    /// Quay for a lighthouse.
    pub tower: Option<Cell>,
    /// Short ways between one part and another, for locks, flats and catfish.
    pub crossings: Vec<Vec<Cell>>,
    /// Runs of lanterns for strings, each from its fuse.
    pub strings: Vec<Vec<Cell>>,
    /// Long water for a ferry or a fog bank.
    pub fairway: Vec<Cell>,
}

/// A maze that is being dug. Canals that only lie side by side are parted by piles.
pub struct Plan {
    pub maze: Maze,
    pub sites: Sites,
    pub symmetry: Symmetry,
    /// The last column and row inside the rim of quay. The first are 1.
    pub right: i32,
    pub bottom: i32,
    flips: [bool; 2],
}

impl Plan {
    pub fn new(Extent { width, height }: Extent, rng: &mut Rng) -> Self {
        Self {
            maze: Maze::filled(width.into(), height.into(), Tile::Quay)
                .expect("the size is within the limits"),
            sites: Sites::default(),
            symmetry: [Symmetry::None, Symmetry::Mirror, Symmetry::HalfTurn][rng.below(3) as usize],
            right: i32::from(width) - 2,
            bottom: i32::from(height) - 2,
            flips: [rng.chance(50), rng.chance(50)],
        }
    }

    pub fn cell(&self, (x, y): Spot) -> Cell {
        let flip = |at, last, is_flipped| (if is_flipped { last + 1 - at } else { at }) as u16;
        Cell::new(flip(x, self.right, self.flips[0]), flip(y, self.bottom, self.flips[1]))
    }

    /// The spot as far from the bottom right as this one is from the top left.
    pub fn opposite(&self, (x, y): Spot) -> Spot {
        (self.right + 1 - x, self.bottom + 1 - y)
    }

    pub fn middle(&self) -> Spot {
        ((self.right + 1) / 2, (self.bottom + 1) / 2)
    }

    /// Draws the left half, and then the right: the same again, unless there is no symmetry.
    pub fn both_halves(&mut self, rng: &mut Rng, draw: impl Fn(&mut Self, &mut Rng)) {
        let (flips, mut again) = (self.flips, rng.clone());
        draw(self, rng);
        self.flips = [!flips[0], flips[1] ^ (self.symmetry == Symmetry::HalfTurn)];
        draw(self, if self.symmetry == Symmetry::None { rng } else { &mut again });
        self.flips = flips;
    }

    /// Draws the top half, and then the bottom one upside down.
    pub fn top_and_bottom(&mut self, mut draw: impl FnMut(&mut Self)) {
        for _ in 0..2 {
            draw(self);
            self.flips[1] ^= true;
        }
    }

    /// Digs from each spot to the next, across and then up or down. Returns the cells in order.
    pub fn canal(&mut self, spots: &[Spot], fill: Fill) -> Vec<Cell> {
        let mut cells = vec![self.cell(spots[0])];
        for &spot in &spots[1..] {
            let (mut at, end) = (cells[cells.len() - 1], self.cell(spot));
            while at != end {
                let way = match (end.x.cmp(&at.x), end.y > at.y) {
                    (Ordering::Greater, _) => Direction::Right,
                    (Ordering::Less, _) => Direction::Left,
                    (_, true) => Direction::Down,
                    (_, false) => Direction::Up,
                };
                at = self.dig(at, way, fill);
                cells.push(at);
            }
        }
        cells
    }

    /// Digs a canal between two waters, and offers it as a site.
    pub fn crossing(&mut self, from: Spot, to: Spot, fill: Fill) {
        let cells = self.canal(&[from, to], fill);
        self.sites.crossings.push(cells[1..cells.len() - 1].to_vec());
    }

    /// A loop of lanterns with these opposite corners.
    pub fn ring(&mut self, one: Spot, other: Spot) -> Vec<Cell> {
        self.canal(&[one, other, one], Fill::Lanterns).split_off(1)
    }

    /// Open water from a top left corner to a bottom right one.
    pub fn basin(&mut self, (left, top): Spot, (right, bottom): Spot) {
        for y in top..=bottom {
            self.canal(&[(left, y), (right, y)], Fill::Water);
        }
        for x in left..=right {
            self.canal(&[(x, top), (x, bottom)], Fill::Water);
        }
    }

    /// Joins a cell to its neighbour, which it returns.
    pub fn dig(&mut self, from: Cell, way: Direction, fill: Fill) -> Cell {
        let to = self.maze.neighbour(from, way);
        let tile = match fill {
            Fill::Lanterns => Tile::Lantern,
            Fill::Water => Tile::Water,
            Fill::Reeds => Tile::Reeds,
            Fill::Current => Tile::Current(way),
        };
        for cell in [from, to] {
            if self.maze.tile(cell) == Tile::Quay {
                self.maze.set_tile(cell, tile);
                for side in self.maze.exits(cell).iter() {
                    // Across the rim, water on both sides is a culvert.
                    self.maze.set_wall(cell, side, !self.maze.extent().is_on_edge(cell));
                }
            } else if fill == Fill::Lanterns {
                self.maze.set_tile(cell, tile);
            }
        }
        self.maze.set_wall(from, way, false);
        to
    }
}

/// Cuts `first..=last` into `count` spans with `gap` steps between them, as evenly as can be.
pub fn spans(first: i32, last: i32, count: i32, gap: i32) -> impl Iterator<Item = (i32, i32)> {
    let start = move |n: i32| first + (last - first + gap) * n / count;
    (0..count).map(move |n| (start(n), start(n + 1) - gap))
}
