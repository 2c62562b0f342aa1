//! Which way a view of the town is going.

use skiffwick_render::Rect;

use super::camera::Camera;
use crate::players::MAX_PLAYERS;

/// A view that goes further than this many cells in a frame has jumped.
const LONGEST_STEP: i32 = 4;

/// Where the maze lay when it was last drawn, the latest first. A split screen draws it in
/// several places in each frame.
#[derive(Default)]
pub struct ViewMotion([Option<Rect>; MAX_PLAYERS]);

impl ViewMotion {
    /// The signs of the camera's step across and down, or `None` if it has jumped.
    pub fn follow(&mut self, camera: &Camera) -> Option<(i32, i32)> {
        let maze = camera.maze_rect();
        let mut steps = self.0.iter().flatten().map(|last| (last.x - maze.x, last.y - maze.y));
        let step = steps.find(|(x, y)| x.abs().max(y.abs()) <= LONGEST_STEP * camera.cell_size());
        self.0.rotate_right(1);
        self.0[0] = Some(maze);
        step.map(|(x, y)| (x.signum(), y.signum()))
    }
}
