//! The player's progress through the voyage, by a district's place in it.

use skiffwick_assets::voyage::{COUNT, id};
use skiffwick_core::difficulty::Difficulty;
use skiffwick_text::{Text, text};

use crate::saves::{DistrictRecord, Edition, Progress};

/// `None` unless the district has been cleared under these rules.
pub fn record_of(progress: &Progress, edition: Edition, district: usize) -> Option<DistrictRecord> {
    progress.records(edition).districts.get(id(district)).copied()
}

/// At any difficulty, or under earlier rules.
pub fn is_cleared(progress: &Progress, district: usize) -> bool {
    progress.records.values().any(|records| records.districts.contains_key(id(district)))
}

/// The furthest district that may be chosen.
pub fn furthest_open(progress: &Progress) -> usize {
    let last_cleared = (0..COUNT).rfind(|&district| is_cleared(progress, district));
    last_cleared.map_or(0, |last| (last + 1).min(COUNT - 1))
}

pub fn is_all_cleared(progress: &Progress) -> bool {
    (0..COUNT).all(|district| is_cleared(progress, district))
}

/// The hardest opens with the voyage's ending.
pub fn open_difficulties(progress: &Progress) -> &'static [Difficulty] {
    if is_all_cleared(progress) {
        &Difficulty::ALL
    } else {
        &[Difficulty::Gentle, Difficulty::Usual]
    }
}

pub fn edition_name(edition: Edition) -> Text {
    match edition {
        Edition::Gentle => text!("difficulty-gentle"),
        Edition::Usual => text!("difficulty-usual"),
        Edition::Hard => text!("difficulty-hard"),
        Edition::Earlier => text!("rules-earlier"),
    }
}
