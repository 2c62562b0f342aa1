//! What the goal needs next, which is where the pointer and the minimap lead.

use skiffwick_core::goal::{Goal, SetPiece};
use skiffwick_core::maze::{Cell, Tile};
use skiffwick_core::snapshot::{EntityView, Pose, Snapshot};

use super::{barge, ducklings, keys};
use crate::scene::district_frame::DistrictFrame;
use crate::scene::space::Vector;
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

const WAITING: Pose = Pose::Duckling { is_following: false };
const FOLLOWING: Pose = Pose::Duckling { is_following: true };

/// What a skiff should row to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    DarkLantern,
    Gate,
    Barge,
    Duckling,
    Key,
    LiveMark,
    /// The great light, for a skiff with a flame, or the hearth, while no light leads from it.
    Centrepiece(SetPiece),
}

impl Need {
    pub fn of(frame: DistrictFrame, skiff: &EntityView) -> Self {
        let DistrictFrame { chart, now, tuning, .. } = frame;
        let count = |pose| now.entities.iter().filter(|entity| entity.pose == pose).count();
        let has_flame =
            || now.entities.iter().any(|it| it.pose == Pose::Flame && it.at == skiff.at);
        let is_cold = || {
            let mut doorsteps = chart.find(Tile::Hearth).flat_map(|it| chart.maze().beside(it));
            !doorsteps.any(|cell| now.spent.contains(cell))
        };
        match chart.goal() {
            _ if now.is_gate_open() => Self::Gate,
            Goal::LightEveryLantern | Goal::Vigil => Self::DarkLantern,
            Goal::Escort => Self::Barge,
            Goal::Ducklings => {
                let room = tuning.duckling_line as usize * now.skiffs().count();
                if count(WAITING) == 0 || count(FOLLOWING) >= room {
                    Self::Gate
                } else {
                    Self::Duckling
                }
            }
            Goal::SlipOut => Self::Key,
            Goal::SetPiece(piece @ SetPiece::Storm) if has_flame() => Self::Centrepiece(piece),
            Goal::SetPiece(piece @ SetPiece::LongFrost) if is_cold() => Self::Centrepiece(piece),
            Goal::SetPiece(_) => Self::LiveMark,
        }
    }

    /// For what all the players look at. One who is needed at the centrepiece comes first.
    pub fn of_any(frame: DistrictFrame) -> Self {
        let needs = frame.now.skiffs().map(|(skiff, _)| Self::of(frame, skiff));
        needs.max_by_key(|need| matches!(need, Self::Centrepiece(_))).unwrap_or(Self::DarkLantern)
    }

    /// Dark lanterns are too many to list: the lantern index has them.
    pub fn places(self, frame: DistrictFrame) -> impl Iterator<Item = Vector> {
        let DistrictFrame { chart, now, .. } = frame;
        let gates = chart.gates().iter().copied().filter(move |_| self == Self::Gate);
        let features = chart.features().filter(move |&(tile, cell)| match self {
            Self::Key => tile == Tile::Key && !now.spent.contains(cell),
            Self::LiveMark => is_live_mark(now, tile, cell),
            Self::Centrepiece(piece) => tile == piece.centrepiece(),
            _ => false,
        });
        let entities = now.entities.iter().filter(move |entity| match self {
            Self::Barge => matches!(entity.pose, Pose::Barge(_)),
            Self::Duckling => entity.pose == WAITING,
            _ => false,
        });
        let cells = gates.chain(features.map(|feature| feature.1));
        cells.map(Vector::from).chain(entities.map(|entity| entity.at.into()))
    }

    /// At the minimap's scale.
    pub fn draw_icon(self, canvas: &mut WorldCanvas, at: Vector) {
        let (icon, scale) = match self {
            Self::Gate => (sprites::BEACON_1, 2.0),
            Self::Barge => (barge::BARGE, 1.5),
            Self::Duckling => (ducklings::WAITING, 2.6),
            Self::Key => (keys::KEY, 2.2),
            Self::DarkLantern | Self::LiveMark | Self::Centrepiece(_) => (sprites::LIVE, 0.9),
        };
        canvas.draw(icon.at(at).scaled(scale));
    }
}

/// Whether it is a mark of the present phase, and still to be done.
pub fn is_live_mark(now: &Snapshot, tile: Tile, cell: Cell) -> bool {
    let live = now.goal.and_then(|goal| Tile::MARKS.get(usize::from(goal.phase)));
    live == Some(&tile) && !now.spent.contains(cell)
}
