//! The districts of the long night: the generator's, and every fifth night one of the voyage's set pieces.

use skiffwick_core::district::District;
use skiffwick_core::generate;
use skiffwick_core::night::{Night, Place};

use crate::voyage::DistrictId;

pub fn district(night: &Night) -> District {
    match night.place() {
        Place::Generated { seed } => generate::night(seed, night.number),
        Place::SetPiece(piece) => DistrictId::of_set_piece(piece).district(),
    }
}
