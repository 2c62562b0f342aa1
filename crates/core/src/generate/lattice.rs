//! The plan of a district: a lattice of canals, thinned until its blocks have shapes of their own.
//!
//! Filling in a canal joins the plots on its two sides. Only plots that are not yet joined are ever
//! joined, so the water stays in one piece, and no junction is left with one canal, so there are no
//! dead ends.

use crate::maze::{Cell, Direction, Directions, Extent, Grid};
use crate::rng::Rng;

/// Plots on the rim that may be built over lie this far apart, so that no neck of water is left.
const BAY_SPACING: u16 = 3;
/// No block of two plots of houses is this short.
const LONGEST_BAY: u32 = 3;

/// How a generated layout repeats itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    Mirror,
    HalfTurn,
}

/// How far apart canals lie, and how large a block may be.
#[derive(Clone, Copy, Debug)]
pub struct Grain {
    /// Cells from one canal to the next. At 1 they lie side by side, with piles between.
    pub gaps: &'static [u16],
    /// The most that the lengths of one block's plots add up to, which keeps junctions near each other.
    pub largest_block: u32,
}

/// A canal from one junction to the next, rightwards or downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canal {
    pub from: Cell,
    pub way: Direction,
    pub steps: u16,
}

impl Canal {
    /// Both junctions, and all between.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let step = self.way.step();
        (0..=self.steps).map(move |n| {
            Cell::new(self.from.x + n * step.x as u16, self.from.y + n * step.y as u16)
        })
    }
}

/// A grid of junctions, and which of them are joined by canals.
pub struct Lattice {
    columns: Vec<u16>,
    rows: Vec<u16>,
    /// The canals that meet at each junction.
    junctions: Grid<Directions>,
    /// For each plot, named by its top left junction: the plot that stands for its block, and that block's size.
    blocks: Grid<(Cell, u32)>,
}

impl Lattice {
    pub fn new(extent: Extent, grain: Grain, symmetry: Symmetry, rng: &mut Rng) -> Self {
        let (columns, rows) = (lines(extent.width, grain, rng), lines(extent.height, grain, rng));
        let size = Extent::new(columns.len() as u16, rows.len() as u16);
        let inward = |at| {
            Direction::ALL
                .into_iter()
                .filter(move |way| size.offset(at, way.step().x, way.step().y).is_some())
        };
        let junctions = Grid::from_fn(size, |at| inward(at).collect());
        let gap = |lines: &[u16], at: u16| {
            lines.get(usize::from(at) + 1).map_or(0, |next| next - lines[usize::from(at)])
        };
        let blocks = Grid::from_fn(size, |plot| {
            (plot, gap(&columns, plot.x).max(gap(&rows, plot.y)).into())
        });
        let mut lattice = Self { columns, rows, junctions, blocks };
        lattice.cut_corners(symmetry, rng);

        let mut links: Vec<(Cell, Direction)> = lattice.links().collect();
        rng.shuffle(&mut links);
        for (at, way) in links {
            let twin = lattice.twin(at, way, symmetry);
            if rng.chance(70) && lattice.can_fill(twin, grain) && lattice.can_fill((at, way), grain)
            {
                lattice.fill((at, way));
                if lattice.can_fill(twin, grain) {
                    lattice.fill(twin);
                }
            }
        }
        lattice
    }

    /// Builds over some of the corner plots, so that not every district is a rectangle.
    fn cut_corners(&mut self, symmetry: Symmetry, rng: &mut Rng) {
        let Extent { width, height } = self.junctions.extent();
        for (y, upright) in [(0, 0), (height - 1, height - 2)] {
            if width < 7 || height < 5 || !rng.chance(45) {
                continue;
            }
            for (at, way) in
                [(Cell::new(0, y), Direction::Right), (Cell::new(0, upright), Direction::Down)]
            {
                self.fill((at, way));
                self.fill(self.twin(at, way, symmetry));
            }
        }
    }

    pub fn canals(&self) -> impl Iterator<Item = Canal> {
        let place =
            |at: Cell| Cell::new(self.columns[usize::from(at.x)], self.rows[usize::from(at.y)]);
        self.links().map(move |(at, way)| {
            let (from, to) = (place(at), place(self.next(at, way)));
            Canal { from, way, steps: to.x - from.x + to.y - from.y }
        })
    }

    fn links(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let both = self
            .junctions
            .extent()
            .cells()
            .flat_map(|at| [(at, Direction::Right), (at, Direction::Down)]);
        both.filter(|&(at, way)| self.junctions[at].contains(way))
    }

    fn next(&self, at: Cell, way: Direction) -> Cell {
        self.junctions.extent().neighbour(at, way)
    }

    fn twin(&self, at: Cell, way: Direction, symmetry: Symmetry) -> (Cell, Direction) {
        let (size, end) = (self.junctions.extent(), self.next(at, way));
        match symmetry {
            Symmetry::None => (at, way),
            Symmetry::Mirror => (Cell::new(size.width - 1 - end.x, at.y), way),
            Symmetry::HalfTurn => (Cell::new(size.width - 1 - end.x, size.height - 1 - end.y), way),
        }
    }

    /// The plots on either side of a link. `None` is the town outside.
    fn sides(&self, (at, way): (Cell, Direction)) -> [Option<Cell>; 2] {
        let size = self.junctions.extent();
        let plots = Extent::new(size.width - 1, size.height - 1);
        [plots.offset(at, 0, 0), plots.offset(at, -way.step().y, -way.step().x)]
    }

    fn block_of(&self, mut plot: Cell) -> (Cell, u32) {
        while self.blocks[plot].0 != plot {
            plot = self.blocks[plot].0;
        }
        self.blocks[plot]
    }

    fn can_fill(&self, link @ (at, way): (Cell, Direction), grain: Grain) -> bool {
        let leaves_no_dead_end =
            [at, self.next(at, way)].iter().all(|&end| self.junctions[end].len() > 2);
        let size = self.junctions.extent();
        let keeps_blocks_small =
            match self.sides(link).map(|plot| plot.map(|plot| self.block_of(plot))) {
                [Some(one), Some(other)] => {
                    one.0 != other.0 && one.1.saturating_add(other.1) <= grain.largest_block
                }
                [Some((_, block)), None] | [None, Some((_, block))] => {
                    let (along, length, across) = if way.is_horizontal() {
                        (at.x, size.width, size.height)
                    } else {
                        (at.y, size.height, size.width)
                    };
                    block <= LONGEST_BAY
                        && across > 4
                        && along.min(length - 2 - along) % BAY_SPACING == 2
                }
                [None, None] => false,
            };
        self.junctions[at].contains(way) && leaves_no_dead_end && keeps_blocks_small
    }

    fn fill(&mut self, link @ (at, way): (Cell, Direction)) {
        let end = self.next(at, way);
        self.junctions[at] = self.junctions[at].without(way);
        self.junctions[end] = self.junctions[end].without(way.opposite());
        match self.sides(link).map(|plot| plot.map(|plot| self.block_of(plot))) {
            [Some(one), Some(other)] => {
                self.blocks[one.0].0 = other.0;
                self.blocks[other.0].1 += one.1;
            }
            // A bay of the town outside takes in no more plots.
            [Some(bay), None] | [None, Some(bay)] => self.blocks[bay.0].1 = u32::MAX,
            [None, None] => {}
        }
    }
}

/// Where the canals run along one axis, leaving a rim of quay. The gaps read the same from both ends.
fn lines(length: u16, grain: Grain, rng: &mut Rng) -> Vec<u16> {
    let (narrowest, widest) = (grain.gaps[0], grain.gaps[grain.gaps.len() - 1]);
    let (mut lines, mut at) = (vec![1], 1);
    let room_between = |at: u16| (length - 1).saturating_sub(2 * at);
    while room_between(at) > widest {
        let gap = *rng.pick(grain.gaps).unwrap_or(&narrowest);
        at += if room_between(at + gap) >= narrowest { gap } else { room_between(at) / 2 };
        lines.push(at);
    }
    // Where the two halves meet with no room for a block, they share one canal.
    let shared = usize::from(room_between(at) < narrowest);
    let far_half: Vec<u16> =
        lines.iter().rev().skip(shared).map(|line| length - 1 - line).collect();
    [lines, far_half].concat()
}
