//! The hunters. Each kind is one module that implements [`Behaviour`], and one line in the list
//! below. What all kinds share, such as burrows and being dazed, is in [`Hunter`].

mod behaviour;
mod body;
mod carp;
mod catfish;
mod crab;
mod eel;
mod heron;
mod hunter;
mod mood;
mod moth;
mod old_pike;
mod otter;
mod pike;
mod prediction;
mod rat;
mod state;
mod swan;
mod timed;

use behaviour::Behaviour;
pub(crate) use hunter::Hunter;
pub use hunter::HunterSpec;
pub use mood::Mood;
pub(crate) use mood::Quarry;
pub(crate) use old_pike::post_lane;
pub use rat::landing;
use serde::Serialize;
pub use state::HunterState;

use crate::maze::Tile;
use crate::tuning::Tuning;

/// Declares [`HunterKind`], and `Mind`, which holds the state of any one kind.
macro_rules! hunter_kinds {
    ($($module:ident :: $kind:ident),* $(,)?) => {
        /// A species of hunter.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
        pub enum HunterKind {
            $($kind,)*
        }

        impl HunterKind {
            pub const ALL: [Self; [$(Self::$kind),*].len()] = [$(Self::$kind),*];

            /// The lasting name by which files know it, which is also its module's.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$kind => stringify!($module),)*
                }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        enum Mind {
            $($kind($module::$kind),)*
        }

        impl Mind {
            fn new(kind: HunterKind) -> Self {
                match kind {
                    $(HunterKind::$kind => Self::$kind(Default::default()),)*
                }
            }

            #[inline]
            fn behaviour(&self) -> &dyn Behaviour {
                match self {
                    $(Self::$kind(it) => it,)*
                }
            }

            #[inline]
            fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
                match self {
                    $(Self::$kind(it) => it,)*
                }
            }
        }
    };
}

// Add a new kind at the end: the fingerprints of districts depend on this order.
hunter_kinds![
    carp::Carp,
    pike::Pike,
    eel::Eel,
    crab::Crab,
    otter::Otter,
    heron::Heron,
    catfish::Catfish,
    moth::Moth,
    swan::Swan,
    rat::Rat,
    old_pike::OldPike
];

impl HunterKind {
    /// The kind that lives in this tile. Each such cell has one, besides those that a district lists.
    pub const fn living_in(tile: Tile) -> Option<Self> {
        Some(match tile {
            Tile::CatfishBed => Self::Catfish,
            Tile::MothRoost => Self::Moth,
            Tile::SwanNest => Self::Swan,
            Tile::RatHole => Self::Rat,
            Tile::Boathouse => Self::OldPike,
            _ => return None,
        })
    }

    /// Its cruising speed, as a percentage of the skiff's.
    pub fn usual_speed(self, tuning: &Tuning) -> u32 {
        Mind::new(self).behaviour().usual_speed(tuning)
    }

    pub fn needs_burrow(self) -> bool {
        Mind::new(self).behaviour().needs_burrow()
    }
}
