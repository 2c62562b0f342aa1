//! Stored types that every version of the replay format shares.

use serde::{Deserialize, Serialize};
use skiffwick_core::{geometry, maze, snapshot};

use crate::mirror::{mirror_enum, mirror_struct};

mirror_struct!(Point = geometry::Point { x: i32, y: i32 });
mirror_struct!(Cell = maze::Cell { x: u16, y: u16 });
mirror_enum!(Thrust = snapshot::Thrust { Idle, Ahead, Astern });
mirror_enum!(FlotsamKind = snapshot::FlotsamKind { Cork, Bottle, Oar, Teapot, Compass, MusicBox });

mirror_enum!(Phase = snapshot::Phase {
    Waiting,
    UnderWay,
    Capsizing { player: u8, since: u32, until: u32 },
    Celebrating { since: u32, until: u32 },
    Won,
    Lost,
});

mirror_enum!(HunterState = snapshot::HunterState {
    Home,
    Emerging,
    Prowling,
    Trailing,
    Coiling { since: u32, until: u32 },
    Charging,
    Winded,
    Dazed { stirring: bool },
    Diving,
    Swooping { since: u32, until: u32 },
    Standing { since: u32, until: u32 },
    Leaving { since: u32, until: u32 },
    Asleep { stirring: bool },
    Fluttering,
    Feeding { since: u32, until: u32 },
    Scurrying,
    Surfacing { since: u32, until: u32 },
});

mirror_struct!(GoalStatus = snapshot::GoalStatus { done: u32, total: u32, phase: u8 });

/// In sixths of a degree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Angle(u16);

impl From<geometry::Angle> for Angle {
    fn from(live: geometry::Angle) -> Self {
        Self(live.steps() as u16)
    }
}

impl From<Angle> for geometry::Angle {
    fn from(Angle(steps): Angle) -> Self {
        Self::new(steps.into())
    }
}

pub fn append(bytes: &mut Vec<u8>, value: &impl Serialize) {
    postcard::to_extend(value, bytes).expect("plain data always serialises");
}
