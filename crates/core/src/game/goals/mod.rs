//! The rules of each goal. Each is one module that implements [`Objective`], and one line below.

mod ducklings;
mod escort;
mod every_lantern;
mod grandmother_pike;
mod great_wheel;
mod long_frost;
mod moth_queen;
mod objective;
mod old_whiskers;
mod phases;
mod slip_out;
mod storm;
mod vigil;
mod yards;

pub use objective::LampAdvice;
pub(super) use objective::Objective;
pub(super) use phases::advance_phase;
use serde::Serialize;
pub use yards::yard_marks;

use crate::goal::{Goal, SetPiece};
use crate::skiff::Skiff;
use crate::world::World;

/// Declares [`GoalState`], which holds the state of any one goal.
macro_rules! goals {
    ($($goal:pat => $module:ident :: $name:ident),* $(,)?) => {
        /// The state of a district's goal.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        pub(super) enum GoalState {
            $($name($module::$name),)*
        }

        impl GoalState {
            pub fn new(world: &mut World) -> Self {
                match world.geography.goal() {
                    $($goal => Self::$name($module::$name::new(world)),)*
                }
            }

            pub fn rules(&self) -> &dyn Objective {
                match self {
                    $(Self::$name(it) => it,)*
                }
            }

            pub fn rules_mut(&mut self) -> &mut dyn Objective {
                match self {
                    $(Self::$name(it) => it,)*
                }
            }
        }
    };
}

impl GoalState {
    /// The place in the list of the skiff that something of the goal's own has capsized.
    #[inline]
    pub fn caught(&self, skiffs: &[Skiff]) -> Option<usize> {
        match self {
            // This is asked on every tick, and most districts have the usual goal.
            Self::EveryLantern(_) => None,
            _ => skiffs.iter().position(|skiff| self.rules().catches(skiff)),
        }
    }
}

goals! {
    Goal::LightEveryLantern => every_lantern::EveryLantern,
    Goal::Escort => escort::Escort,
    Goal::Ducklings => ducklings::Ducklings,
    Goal::SlipOut => slip_out::SlipOut,
    Goal::Vigil => vigil::Vigil,
    Goal::SetPiece(SetPiece::GrandmotherPike) => grandmother_pike::GrandmotherPike,
    Goal::SetPiece(SetPiece::MothQueen) => moth_queen::MothQueen,
    Goal::SetPiece(SetPiece::GreatWheel) => great_wheel::GreatWheel,
    Goal::SetPiece(SetPiece::Storm) => storm::Storm,
    Goal::SetPiece(SetPiece::OldWhiskers) => old_whiskers::OldWhiskers,
    Goal::SetPiece(SetPiece::LongFrost) => long_frost::LongFrost,
}
