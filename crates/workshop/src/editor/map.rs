//! Draws the district in the editor, and the marks that go over it.

use skiffwick_core::check::{Problem, Severity};
use skiffwick_core::geometry::{CELL, Point};
use skiffwick_core::maze::{Cell, Maze, on_wheel};
use skiffwick_render::theme::{Accessibility, DANGER, EMBER, FOAM, GOLD, INK, NIGHT};
use skiffwick_render::{Canvas, Colour, Rect, Sprite};
use skiffwick_ui::Metrics;
use skiffwick_view::town::Camera;

use super::icons::{self, Surroundings};
use super::state::{Editor, Focus};
use crate::model::{Brush, Spot, Symmetry, Tool, Wall};

/// Cells smaller than this, in pixels, have no lines between them.
const MIN_GRID_CELL: i32 = 12;

impl Editor {
    pub(super) fn draw_map(
        &mut self,
        canvas: &mut Canvas,
        accessibility: Accessibility,
        metrics: &Metrics,
    ) {
        let camera = self.camera();
        self.derived.town.draw(canvas, &camera, accessibility);
        canvas.clipped(camera.area(), |canvas| {
            let maze = &self.document.district().maze;
            dim_surroundings(canvas, &camera);
            draw_grid(canvas, &camera, self.symmetry);
            if let Some(hub) = self.derived.hub {
                draw_deck(canvas, &camera, maze, hub);
            }
            for cell in camera.visible_cells() {
                let around = Surroundings::of(cell, maze, self.derived.goal);
                icons::tile_icon(canvas, maze.tile(cell), camera.cell_rect(cell), around);
            }
            for problem in self.document.problems().iter().rev() {
                draw_problem(canvas, &camera, problem);
            }
            for &place in self.derived.rating.capsizes() {
                let (x, y) = camera.to_pixels(place);
                canvas.sprite("workshop/capsize", x, y, camera.cell_size() * 3 / 4);
            }
            if self.focus == Focus::Map {
                self.draw_cursor(canvas, &camera, maze, metrics.px(1.6).max(2));
            }
        });
        if camera.scrolls() {
            self.minimap = self.draw_minimap(canvas, &camera, metrics);
        }
    }

    fn draw_cursor(&self, canvas: &mut Canvas, camera: &Camera, maze: &Maze, thickness: i32) {
        let (extent, stroke) = (maze.extent(), self.document.stroke());
        let brush = stroke.map_or(self.brush(), |stroke| stroke.brush);
        let place = |spot: Spot| match brush {
            Brush::Wall { .. } => post_rect(camera, spot),
            _ => camera.cell_rect(spot),
        };
        for &spot in stroke.iter().flat_map(|stroke| stroke.path()) {
            canvas.fill(place(spot), GOLD.opacity(0.3));
        }
        let symmetry = if brush.is_mirrored() { self.symmetry } else { Symmetry::default() };
        for reflection in symmetry.reflections() {
            let colour = if reflection == Symmetry::default() { FOAM } else { FOAM.opacity(0.6) };
            if matches!(brush, Brush::Wall { .. }) && stroke.is_none() && self.tool != Tool::Fill {
                let Wall { cell, side } = self.cursor.wall(extent);
                let wall =
                    Wall { cell: reflection.spot(cell, extent), side: reflection.direction(side) };
                canvas.fill(wall_rect(camera, wall, thickness * 2), colour);
            }
            let rect = place(reflection.spot(self.cursor.spot(brush, extent), brush.spots(extent)));
            canvas.fill(rect, colour.opacity(0.2));
            canvas.outline(rect.inset(-thickness * 2), thickness * 3, thickness * 3, INK);
            canvas.outline(rect.inset(-thickness), thickness * 2, thickness, colour);
        }
    }

    fn draw_minimap(&self, canvas: &mut Canvas, camera: &Camera, metrics: &Metrics) -> Rect {
        let map = camera.area().inset(metrics.px(8.0));
        let side = metrics.px(112.0).min(map.width.min(map.height) / 3).max(1);
        let room = Rect::new(map.right() - side, map.bottom() - side, side, side);
        canvas.panel(room.inset(-metrics.px(3.0)), metrics.px(5.0), NIGHT.opacity(0.85));
        let shown = self.derived.thumbnail.draw(canvas, room);
        let (maze, view) = (camera.maze_rect(), camera.area());
        let across = |x: i32| shown.x + (x - maze.x) * shown.width / maze.width;
        let down = |y: i32| shown.y + (y - maze.y) * shown.height / maze.height;
        let frame = Rect::from_edges(
            across(view.x),
            down(view.y),
            across(view.right()),
            down(view.bottom()),
        );
        canvas.outline(frame.intersection(shown).inset(-1), 1, metrics.px(1.6), GOLD);
        shown
    }
}

/// The town runs on past the maze, where nothing can be painted.
fn dim_surroundings(canvas: &mut Canvas, camera: &Camera) {
    let (view, maze) = (camera.area(), camera.maze_rect().intersection(camera.area()));
    for strip in [
        Rect::from_edges(view.x, view.y, view.right(), maze.y),
        Rect::from_edges(view.x, maze.bottom(), view.right(), view.bottom()),
        Rect::from_edges(view.x, maze.y, maze.x, maze.bottom()),
        Rect::from_edges(maze.right(), maze.y, view.right(), maze.bottom()),
    ] {
        canvas.fill(strip, NIGHT.opacity(0.68));
    }
}

/// Faint lines between the cells, the maze's edge, and the axes of the mirror.
fn draw_grid(canvas: &mut Canvas, camera: &Camera, symmetry: Symmetry) {
    let (maze, size) = (camera.maze_rect(), camera.cell_size());
    let shown = maze.intersection(camera.area());
    if size >= MIN_GRID_CELL {
        let faint = FOAM.opacity(0.08);
        let first = |edge: i32, start: i32| edge + (start - edge) / size * size;
        for x in (first(maze.x, shown.x)..shown.right()).step_by(size as usize) {
            canvas.fill(Rect { x, width: 1, ..shown }, faint);
        }
        for y in (first(maze.y, shown.y)..shown.bottom()).step_by(size as usize) {
            canvas.fill(Rect { y, height: 1, ..shown }, faint);
        }
    }
    canvas.outline(maze.inset(-1), 1, 1, FOAM.opacity(0.45));
    let (dash, colour) = (size.max(MIN_GRID_CELL) / 2, GOLD.opacity(0.8));
    if symmetry.left_right {
        for y in (shown.y..shown.bottom()).step_by(dash as usize) {
            canvas.fill(Rect::new(maze.centre_x() - 1, y, 2, dash / 2), colour);
        }
    }
    if symmetry.top_bottom {
        for x in (shown.x..shown.right()).step_by(dash as usize) {
            canvas.fill(Rect::new(x, maze.centre_y() - 1, dash / 2, 2), colour);
        }
    }
}

/// Shows how much water the great wheel takes, and where its four doors are.
fn draw_deck(canvas: &mut Canvas, camera: &Camera, maze: &Maze, hub: Cell) {
    for cell in on_wheel(maze, hub, 2).flatten().filter(|it| it.x != hub.x && it.y != hub.y) {
        // Faint where the water has yet to be dug.
        let opacity = if maze.tile(cell).is_navigable() { 0.8 } else { 0.25 };
        canvas.sprite_in(
            Sprite::named("set-piece/wheel-deck").opacity(opacity),
            camera.cell_rect(cell),
        );
    }
}

fn draw_problem(canvas: &mut Canvas, camera: &Camera, problem: &Problem) {
    let (icon, colour) = severity_icon(problem.severity());
    let rects = problem.cells.iter().map(|&cell| camera.cell_rect(cell));
    for rect in rects.filter(|rect| rect.overlaps(camera.area())) {
        canvas.fill(rect, colour.opacity(0.3));
        let size = rect.width * 5 / 9;
        canvas.sprite(icon, rect.right() - size / 2, rect.y + size / 2, size);
    }
}

/// Errors and warnings differ in shape as well as in colour.
pub(super) fn severity_icon(severity: Severity) -> (Sprite<'static>, Colour) {
    match severity {
        Severity::Error => (Sprite::named("workshop/error"), DANGER),
        _ => (Sprite::named("workshop/warning"), EMBER),
    }
}

fn post_rect(camera: &Camera, post: Cell) -> Rect {
    let (x, y) = camera.to_pixels(post.centre() - Point::new(CELL / 2, CELL / 2));
    let side = camera.cell_size() / 4;
    Rect::centred(x, y, side, side)
}

fn wall_rect(camera: &Camera, Wall { cell, side }: Wall, thickness: i32) -> Rect {
    let (x, y) = camera.to_pixels(cell.centre() + side.step() * (CELL / 2));
    let length = camera.cell_size();
    if side.is_horizontal() {
        Rect::centred(x, y, thickness, length)
    } else {
        Rect::centred(x, y, length, thickness)
    }
}
