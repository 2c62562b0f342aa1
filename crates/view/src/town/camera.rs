//! Which part of a maze a rectangle of the window shows, and how large.

use skiffwick_core::geometry::{CELL, Point};
use skiffwick_core::maze::{Cell, Extent};
use skiffwick_render::{Rect, Size};

use super::terrain::{GridPos, RIM};
use crate::players::MAX_PLAYERS;

/// A maze of up to this many cells is still legible when it is shown whole.
const MAX_SHOWN: Extent = Extent::new(39, 22);
/// How many cells show while scrolling.
const SHOWN_SCROLLING: Extent = Extent::new(29, 16);
/// A tiny maze is not blown up beyond this.
const MIN_SHOWN: Extent = Extent::new(10, 10);

/// Maps a maze to a rectangle of the window.
///
/// Cells are a whole number of pixels wide, so that art stays sharp and chunks meet exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Camera {
    area: Rect,
    extent: Extent,
    cell_size: i32,
    maze_rect: Rect,
    scrolls: bool,
}

impl Camera {
    /// The whole maze with a rim of town round it, however small that makes a cell.
    pub fn whole(extent: Extent, area: Rect) -> Self {
        let cell_size = fit(extent.in_units() + Point::new(RIM, RIM) * 2, area.size());
        Self::fixed(extent, area, cell_size)
    }

    /// Puts a point of the maze in the middle of the area.
    pub fn centred(extent: Extent, area: Rect, cell_size: i32, on: Point) -> Self {
        let cell_size = cell_size.max(1);
        let maze_rect = Rect::new(
            area.centre_x() - rescale(on.x, cell_size, CELL),
            area.centre_y() - rescale(on.y, cell_size, CELL),
            i32::from(extent.width) * cell_size,
            i32::from(extent.height) * cell_size,
        );
        Self { area, extent, cell_size, maze_rect, scrolls: true }
    }

    fn fixed(extent: Extent, area: Rect, cell_size: i32) -> Self {
        let cell_size = cell_size.min(fit(MIN_SHOWN.in_units(), area.size()));
        let middle = extent.in_units().scaled(1, 2);
        Self { scrolls: false, ..Self::centred(extent, area, cell_size, middle) }
    }

    /// Each point has a camera of its own, which leaves the middle of the group only as far as it
    /// must. So while the points are near, the cameras are the same, and only one is returned.
    pub(super) fn following(
        extent: Extent,
        rim: Point,
        area: Rect,
        focus: &[Point],
    ) -> [Option<Self>; MAX_PLAYERS] {
        let world = extent.in_units();
        let fitted = fit(world + rim * 2, area.size());
        if fitted >= cover(MAX_SHOWN, area.size()) {
            return padded([Self::fixed(extent, area, fitted)]);
        }
        let cell_size = cover(SHOWN_SCROLLING, area.size());
        let aimed = |area: Rect, point: Point, towards: Point| {
            let shown = Point::new(area.width.max(0), area.height.max(0)).scaled(CELL, cell_size);
            let x = aim(point.x, towards.x, shown.x, world.x, rim.x);
            let y = aim(point.y, towards.y, shown.y, world.y, rim.y);
            Self::centred(extent, area, cell_size, Point::new(x, y))
        };
        let focus = &focus[..focus.len().min(MAX_PLAYERS)];
        let middle = bounding_box_centre(focus).unwrap_or(world.scaled(1, 2));
        let own = |point: Point| aimed(area, point, middle);
        let shared = own(focus.first().copied().unwrap_or(middle));
        match *focus {
            _ if focus.iter().all(|&point| own(point) == shared) => padded([shared]),
            [first, second] => padded(Self::split(own(first), own(second))),
            _ => padded(
                focus
                    .iter()
                    .zip(panes(area, focus.len()))
                    .map(|(&point, pane)| aimed(pane, point, point)),
            ),
        }
    }

    /// Gives each of two cameras the half of the area that its point is in. Neither view moves,
    /// so the screen splits without a jump.
    fn split(mut first: Self, mut second: Self) -> [Self; 2] {
        let area = first.area;
        let (one, other) = (first.maze_rect, second.maze_rect);
        let is_side_by_side = one.x != other.x;
        if (one.x, one.y) < (other.x, other.y) {
            std::mem::swap(&mut first, &mut second);
        }
        if is_side_by_side {
            first.area.width = area.width / 2;
            second.area = Rect::from_edges(first.area.right(), area.y, area.right(), area.bottom());
        } else {
            first.area.height = area.height / 2;
            second.area =
                Rect::from_edges(area.x, first.area.bottom(), area.right(), area.bottom());
        }
        [first, second]
    }

    /// The same view, on a picture of its own.
    pub(super) fn at_origin(self) -> Self {
        let maze_rect = self.maze_rect.shifted(-self.area.x, -self.area.y);
        Self { area: self.area.size().into(), maze_rect, ..self }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// Where the whole maze lies in the window. While scrolling, this is larger than the area.
    pub fn maze_rect(&self) -> Rect {
        self.maze_rect
    }

    pub fn cell_size(&self) -> i32 {
        self.cell_size
    }

    pub fn scrolls(&self) -> bool {
        self.scrolls
    }

    pub fn to_pixels(&self, point: Point) -> (i32, i32) {
        (
            self.maze_rect.x + rescale(point.x, self.cell_size, CELL),
            self.maze_rect.y + rescale(point.y, self.cell_size, CELL),
        )
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let size = self.cell_size;
        Rect::new(i32::from(cell.x) * size, i32::from(cell.y) * size, size, size)
            .shifted(self.maze_rect.x, self.maze_rect.y)
    }

    pub fn point_at(&self, x: i32, y: i32) -> Point {
        Point::new(x - self.maze_rect.x, y - self.maze_rect.y).scaled(CELL, self.cell_size)
    }

    /// The cell that shows at this pixel, if any does.
    pub fn cell_at(&self, x: i32, y: i32) -> Option<Cell> {
        self.maze_rect.intersection(self.area).contains(x, y).then(|| self.nearest_cell(x, y))
    }

    /// Every cell that shows, even in part, in reading order.
    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells_in(self.area)
    }

    pub(super) fn cells_in(&self, part: Rect) -> impl Iterator<Item = Cell> + use<> {
        let first = self.nearest_cell(part.x, part.y);
        let last = self.nearest_cell(part.right() - 1, part.bottom() - 1);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Cell::new(x, y)))
    }

    fn nearest_cell(&self, x: i32, y: i32) -> Cell {
        let (right, down) = (x - self.maze_rect.x, y - self.maze_rect.y);
        GridPos::new(right / self.cell_size, down / self.cell_size).nearest_cell(self.extent)
    }
}

fn padded(cameras: impl IntoIterator<Item = Camera>) -> [Option<Camera>; MAX_PLAYERS] {
    let mut cameras = cameras.into_iter().fuse();
    std::array::from_fn(|_| cameras.next())
}

fn bounding_box_centre(points: &[Point]) -> Option<Point> {
    let corner = |pick: fn(i32, i32) -> i32| {
        points.iter().copied().reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
    };
    Some((corner(i32::min)? + corner(i32::max)?).scaled(1, 2))
}

/// The quarters of `area` in reading order. The last of three players has both lower ones.
fn panes(area: Rect, players: usize) -> [Rect; MAX_PLAYERS] {
    let (x, y) = (area.centre_x(), area.centre_y());
    let third_right = if players == 3 { area.right() } else { x };
    [
        Rect::from_edges(area.x, area.y, x, y),
        Rect::from_edges(x, area.y, area.right(), y),
        Rect::from_edges(area.x, y, third_right, area.bottom()),
        Rect::from_edges(x, y, area.right(), area.bottom()),
    ]
}

/// The largest cell size at which this many units fit in `size`.
fn fit(units: Point, size: Size) -> i32 {
    rescale(size.width, CELL, units.x).min(rescale(size.height, CELL, units.y)).max(1)
}

/// The cell size at which as many cells as these cover `size`, whatever its shape.
fn cover(cells: Extent, size: Size) -> i32 {
    ((size.pixel_count() / cells.area()).isqrt() as i32).max(1)
}

/// Where to centre a camera on one axis: as near `towards` as keeps `point` in the middle half of
/// the view, without looking past the rim.
fn aim(point: i32, towards: i32, shown: i32, world: i32, rim: i32) -> i32 {
    let nearest_edge = (shown / 2 - rim).min(world / 2);
    towards.clamp(point - shown / 4, point + shown / 4).clamp(nearest_edge, world - nearest_edge)
}

/// Multiplies by `numerator / denominator`, rounding down, without overflowing on the way.
fn rescale(value: i32, numerator: i32, denominator: i32) -> i32 {
    (i64::from(value) * i64::from(numerator)).div_euclid(denominator.into()) as i32
}
