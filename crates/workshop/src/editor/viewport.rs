//! The editor's zoom and scroll, and what the pointer aims at.

use skiffwick_core::geometry::{CELL, Point};
use skiffwick_core::maze::{Cell, Direction, Extent};
use skiffwick_render::Rect;
use skiffwick_view::town::Camera;

use crate::model::{Brush, Spot, Wall};

/// In pixels. A maze that would need smaller cells than the first scrolls instead.
const CELL_SIZES: [i32; 9] = [8, 12, 16, 24, 32, 48, 64, 96, 128];

/// The map's zoom and scroll position.
#[derive(Clone, Copy)]
pub struct Viewport {
    /// `None` shows as much of the maze as it can.
    cell_size: Option<i32>,
    centre: Point,
}

impl Viewport {
    pub fn centred_on(centre: Point) -> Self {
        Self { cell_size: None, centre }
    }

    pub fn camera(&self, extent: Extent, area: Rect) -> Camera {
        let whole = Camera::whole(extent, area);
        let cell_size = self.cell_size.unwrap_or(0).max(CELL_SIZES[0]);
        if cell_size <= whole.cell_size() {
            return whole;
        }
        let along = |centre: i32, cells: u16, pixels: i32| {
            let (length, half_view) =
                (i32::from(cells) * CELL, pixels / 2 * CELL / cell_size - CELL);
            if length <= 2 * half_view {
                length / 2
            } else {
                centre.clamp(half_view, length - half_view)
            }
        };
        let centre = Point::new(
            along(self.centre.x, extent.width, area.width),
            along(self.centre.y, extent.height, area.height),
        );
        Camera::centred(extent, area, cell_size, centre)
    }

    /// Zooms one step, keeping what is at `anchor` in its place on the screen.
    pub fn zoom(&mut self, camera: &Camera, is_inwards: bool, anchor: Point) {
        let (old, mut sizes) = (camera.cell_size(), CELL_SIZES.into_iter());
        let new = if is_inwards {
            sizes.find(|&size| size > old)
        } else {
            sizes.rfind(|&size| size < old)
        };
        if let Some(new) = new {
            self.centre = anchor + (centre_of(camera) - anchor).scaled(old, new);
            self.cell_size = Some(new);
        }
    }

    pub fn drag(&mut self, camera: &Camera, right: i32, down: i32) {
        self.centre = centre_of(camera) - Point::new(right, down).scaled(CELL, camera.cell_size());
    }

    pub fn centre_on(&mut self, point: Point) {
        self.centre = point;
    }

    /// Scrolls just enough to show this cell and its neighbours.
    pub fn reveal(&mut self, camera: &Camera, cell: Cell) {
        let (view, wanted) = (camera.area(), camera.cell_rect(cell).inset(-camera.cell_size()));
        let right = (view.x - wanted.x).max(0) + (view.right() - wanted.right()).min(0);
        let down = (view.y - wanted.y).max(0) + (view.bottom() - wanted.bottom()).min(0);
        self.drag(camera, right, down);
    }
}

fn centre_of(camera: &Camera) -> Point {
    camera.point_at(camera.area().centre_x(), camera.area().centre_y())
}

/// The point of the maze that a stroke would begin at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor(pub Point);

impl Cursor {
    pub fn in_middle_of(extent: Extent) -> Self {
        Self(extent.in_units().scaled(1, 2))
    }

    /// The nearest cell or, for the wall brush, the nearest post.
    pub fn spot(self, brush: Brush, extent: Extent) -> Spot {
        let spots = brush.spots(extent);
        let half = if spots == extent { 0 } else { CELL / 2 };
        let nearest =
            |along: i32, count: u16| ((along + half) / CELL).clamp(0, i32::from(count) - 1) as u16;
        Spot::new(nearest(self.0.x, spots.width), nearest(self.0.y, spots.height))
    }

    pub fn cell(self, extent: Extent) -> Cell {
        self.spot(Brush::OnlyStart, extent)
    }

    pub fn wall(self, extent: Extent) -> Wall {
        let cell = self.cell(extent);
        let off_centre = self.0 - cell.centre();
        let side = Direction::ALL.into_iter().max_by_key(|side| side.step().dot(off_centre));
        Wall { cell, side: side.unwrap_or(Direction::Up) }
    }

    /// One press of an arrow key. The wall brush stops just short of a post, on the wall that it came along.
    pub fn stepped(self, direction: Direction, brush: Brush, extent: Extent) -> Self {
        let (spots, from) = (brush.spots(extent), self.spot(brush, extent));
        let Some(to) = spots.offset(from, direction.step().x, direction.step().y) else {
            return self;
        };
        if spots == extent {
            return Self(to.centre());
        }
        Self(to.centre() - Point::new(CELL / 2, CELL / 2) - direction.step() * (CELL / 4))
    }
}
