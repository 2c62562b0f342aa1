//! How hunters look. Each kind is one module, and [`view_of`] is the only match on the kind.

mod carp;
mod common;
mod crab;
mod eel;
mod heron;
mod moods;
mod offscreen;
mod otter;
mod pike;
mod view;

use skiffwick_core::district::HunterKind;

pub use moods::{acted, draw_backing};
pub use offscreen::draw_badge;
pub use view::{HunterInfo, HunterView};

pub fn view_of(kind: HunterKind) -> &'static dyn HunterView {
    match kind {
        HunterKind::Carp
        | HunterKind::Catfish
        | HunterKind::Moth
        | HunterKind::Swan
        | HunterKind::Rat
        | HunterKind::OldPike => &carp::Carp,
        HunterKind::Pike => &pike::Pike,
        HunterKind::Eel => &eel::Eel,
        HunterKind::Crab => &crab::Crab,
        HunterKind::Otter => &otter::Otter,
        HunterKind::Heron => &heron::Heron,
    }
}

/// A hunter's name, habit and colour.
pub fn hunter_info(kind: HunterKind) -> HunterInfo {
    view_of(kind).info()
}
