//! How hunters look. Each kind is one module, and [`view_of`] is the only match on the kind.

mod carp;
mod catfish;
mod common;
mod crab;
mod eel;
mod heron;
mod lane;
mod moods;
mod moth;
mod offscreen;
mod old_pike;
mod otter;
mod pike;
mod rat;
mod swan;
mod view;

use skiffwick_core::district::HunterKind;

pub use moods::{acted, draw_backing};
pub use offscreen::draw_badge;
pub use view::{HunterInfo, HunterView, Waters};

pub fn view_of(kind: HunterKind) -> &'static dyn HunterView {
    match kind {
        HunterKind::Carp => &carp::Carp,
        HunterKind::Pike => &pike::Pike,
        HunterKind::Eel => &eel::Eel,
        HunterKind::Crab => &crab::Crab,
        HunterKind::Otter => &otter::Otter,
        HunterKind::Heron => &heron::Heron,
        HunterKind::Catfish => &catfish::Catfish,
        HunterKind::Moth => &moth::Moth,
        HunterKind::Swan => &swan::Swan,
        HunterKind::Rat => &rat::Rat,
        HunterKind::OldPike => &old_pike::OldPike,
    }
}

/// A hunter's name, habit and colour.
pub fn hunter_info(kind: HunterKind) -> HunterInfo {
    view_of(kind).info()
}
