//! Marks on the water that show which lanterns and canals a goal is about.

use skiffwick_core::chart::Chart;
use skiffwick_core::game::yard_marks;
use skiffwick_core::goal::{Goal, SetPiece};
use skiffwick_core::maze::{Cell, Direction, Flood, Grid, Tile, barge_route};
use skiffwick_core::snapshot::Snapshot;
use skiffwick_render::theme::GOLD;

use super::barge;
use super::frost::Warmth;
use super::need::is_live_mark;
use crate::scene::district_frame::DistrictFrame;
use crate::scene::space::Heading;
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

/// What has to be worked out from the maze, for the goals that need it.
pub enum Hints {
    None,
    BargeRoute(Vec<Cell>),
    PostLanes,
    /// For each cell, the mark in whose yard it lies.
    Yards(Grid<Option<Cell>>),
    Frost(Warmth),
}

impl Hints {
    pub fn new(chart: &Chart) -> Self {
        match chart.goal() {
            Goal::Escort => {
                let route =
                    chart.find(Tile::Barge).next().and_then(|it| barge_route(chart.maze(), it));
                Self::BargeRoute(route.unwrap_or_default())
            }
            Goal::SetPiece(SetPiece::GrandmotherPike) => Self::PostLanes,
            Goal::SetPiece(SetPiece::GreatWheel | SetPiece::OldWhiskers) => {
                Self::Yards(yard_marks(chart, &mut Flood::new(chart.extent())))
            }
            Goal::SetPiece(SetPiece::LongFrost) => Self::Frost(Warmth::new(chart)),
            _ => Self::None,
        }
    }

    pub fn follow(&mut self, chart: &Chart, now: &Snapshot) {
        if let Self::Frost(warmth) = self {
            warmth.follow(chart, &now.spent);
        }
    }

    /// Goes under the lanterns.
    pub fn draw(&self, canvas: &mut WorldCanvas, frame: DistrictFrame) {
        match self {
            _ if frame.now.is_gate_open() => {}
            Self::None => {}
            Self::BargeRoute(route) => barge::draw_route(canvas, frame, route),
            Self::PostLanes => draw_post_lanes(canvas, frame),
            Self::Yards(marks) => draw_yards(canvas, frame, marks),
            Self::Frost(warmth) => warmth.draw(canvas, frame),
        }
    }
}

fn draw_yards(canvas: &mut WorldCanvas, frame: DistrictFrame, marks: &Grid<Option<Cell>>) {
    let is_live = |mark| is_live_mark(frame.now, frame.chart.tile(mark), mark);
    for cell in frame.camera.visible_cells() {
        if marks[cell].is_some_and(is_live) && !frame.now.spent.contains(cell) {
            canvas.draw(sprites::WANTED.at(cell));
        }
    }
}

/// Arrows down each straight that ends at a live bell post.
fn draw_post_lanes(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    /// She needs a run-up, so a shorter straight is of no use.
    const SHORTEST: usize = 2;
    const LONGEST: usize = 40;
    let DistrictFrame { chart, now, .. } = frame;
    for (_, post) in chart.features().filter(|&(tile, cell)| is_live_mark(now, tile, cell)) {
        for away in Direction::ALL {
            let end = chart.neighbour(post, away);
            let lane = || chart.canals().straight(end, away).take(LONGEST);
            if chart.tile(end).is_navigable() && lane().count() >= SHORTEST {
                let arrow = |cell| sprites::ROUTE.at(cell).facing(away.opposite()).tinted(GOLD);
                let between = Heading::from(away).ahead(-0.5);
                lane().for_each(|cell| canvas.draw(arrow(cell).shifted(between)));
            }
        }
    }
}
