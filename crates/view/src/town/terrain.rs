//! The ground that a town stands on: a maze, and quay all round it without end.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::OnceLock;

use skiffwick_core::geometry::CELL;
use skiffwick_core::goal::Goal;
use skiffwick_core::maze::{Cell, Direction, Directions, Extent, Maze, Tile};
use skiffwick_core::rng::Rng;

/// How much of the town beyond the maze shows, in units, where water meets the maze's edge.
pub const RIM: i32 = CELL * 3 / 4;

/// Like a [`Cell`], but it may lie outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GridPos {
    pub x: i32,
    pub y: i32,
}

impl GridPos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub const fn next(self, way: Direction) -> Self {
        self.offset(way.step().x, way.step().y)
    }

    /// A rectangle of positions with this one at its top left, in reading order.
    pub fn block(self, width: i32, height: i32) -> impl Iterator<Item = Self> {
        (0..height).flat_map(move |down| (0..width).map(move |right| self.offset(right, down)))
    }

    /// The rectangle of positions from this one to `last`, which it includes.
    pub fn up_to(self, last: Self) -> impl Iterator<Item = Self> {
        self.block(last.x - self.x + 1, last.y - self.y + 1)
    }

    /// The four positions that meet at this one's top left corner, clockwise from the top left.
    pub const fn around_corner(self) -> [Self; 4] {
        [self.offset(-1, -1), self.offset(0, -1), self, self.offset(-1, 0)]
    }

    /// A generator seeded by the position and `stream` alone, so that an edit elsewhere in the
    /// maze changes nothing here.
    pub fn rng(self, stream: u64) -> Rng {
        Rng::stream(u64::from(self.x as u32) << 32 | u64::from(self.y as u32), stream)
    }

    pub fn nearest_cell(self, extent: Extent) -> Cell {
        let inside = |place: i32, size: u16| place.clamp(0, i32::from(size) - 1) as u16;
        Cell::new(inside(self.x, extent.width), inside(self.y, extent.height))
    }
}

impl From<Cell> for GridPos {
    fn from(cell: Cell) -> Self {
        Self::new(cell.x.into(), cell.y.into())
    }
}

/// A maze, extended so that any position has a tile.
pub struct Terrain {
    maze: Maze,
    centrepiece: Option<GridPos>,
    content_hash: OnceLock<u64>,
}

impl Terrain {
    pub fn new(maze: Maze) -> Self {
        let is_centrepiece = |tile| matches!(Goal::set_by(tile), Some(Goal::SetPiece(_)));
        let centrepiece = maze.find_by(is_centrepiece).next().map(GridPos::from);
        Self { maze, centrepiece, content_hash: OnceLock::new() }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn content_hash(&self) -> u64 {
        *self.content_hash.get_or_init(|| content_hash(&self.maze))
    }

    pub fn extent(&self) -> Extent {
        self.maze.extent()
    }

    pub fn cell(&self, pos: GridPos) -> Option<Cell> {
        self.extent().offset(Cell::default(), pos.x, pos.y)
    }

    /// Outside the maze, culverts and gates run on as straight canals, and the rest is quay.
    pub fn tile(&self, pos: GridPos) -> Tile {
        let cell = pos.nearest_cell(self.extent());
        let edge = GridPos::from(cell);
        let way_out = match ((pos.x - edge.x).signum(), (pos.y - edge.y).signum()) {
            (0, 0) => return self.maze.tile(cell),
            (1, 0) => Direction::Right,
            (-1, 0) => Direction::Left,
            (0, 1) => Direction::Down,
            (0, -1) => Direction::Up,
            _ => return Tile::Quay,
        };
        let to_sea = self.maze.tile(cell) == Tile::Gate && !self.maze.walls(cell).contains(way_out);
        if to_sea || self.maze.exits(cell).contains(way_out) { Tile::Water } else { Tile::Quay }
    }

    /// A burrow counts as land: it is a hole in the quay.
    pub fn is_land(&self, pos: GridPos) -> bool {
        !self.tile(pos).is_navigable()
    }

    pub fn exits(&self, pos: GridPos) -> Directions {
        self.cell(pos).map_or(Directions::NONE, |cell| self.maze.exits(cell))
    }

    /// The ways from this position that leave the maze and come in at its opposite edge.
    pub fn culverts(&self, pos: GridPos) -> Directions {
        self.exits(pos).filter(|way| self.cell(pos.next(way)).is_none())
    }

    /// Whether a thin wall stands on this side with water on both its faces.
    pub fn has_piles(&self, pos: GridPos, side: Direction) -> bool {
        let is_walled =
            |pos, side| self.cell(pos).is_some_and(|cell| self.maze.walls(cell).contains(side));
        let beyond = pos.next(side);
        (is_walled(pos, side) || is_walled(beyond, side.opposite()))
            && !self.is_land(pos)
            && !self.is_land(beyond)
    }

    /// Whether it is plain quay, and clear of the square that a centrepiece stands in.
    pub fn is_buildable(&self, pos: GridPos) -> bool {
        let is_beside = |it: GridPos| (it.x - pos.x).abs().max((it.y - pos.y).abs()) <= 1;
        self.tile(pos) == Tile::Quay && !self.centrepiece.is_some_and(is_beside)
    }

    /// The gate's towers overhang the quay beside it.
    pub fn is_by_gate(&self, pos: GridPos) -> bool {
        Direction::ALL.into_iter().any(|way| self.tile(pos.next(way)) == Tile::Gate)
    }

    /// How far past these sides of the maze a camera must see: enough for a bridge or a bank where
    /// water meets them, and half that for the towers of a gate or a landmark.
    pub fn rim(&self, sides: [Direction; 2]) -> i32 {
        let Extent { width, height } = self.extent();
        let (width, height) = (i32::from(width), i32::from(height));
        let edge = |side| match side {
            Direction::Left => GridPos::new(0, 0).block(1, height),
            Direction::Right => GridPos::new(width - 1, 0).block(1, height),
            Direction::Up => GridPos::new(0, 0).block(width, 1),
            Direction::Down => GridPos::new(0, height - 1).block(width, 1),
        };
        let needed = |pos| match self.tile(pos) {
            Tile::Quay | Tile::Wire => 0,
            tile if tile.is_burrow() => 0,
            tile if tile.is_solid() || tile == Tile::Gate => RIM / 2,
            _ => RIM,
        };
        sides.into_iter().flat_map(edge).map(needed).max().unwrap_or(0)
    }
}

/// A hash to use as the cache key of a picture.
pub fn content_hash(value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
