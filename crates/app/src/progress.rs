//! The player's progress through the voyage, by a district's place in it.

use skiffwick_assets::voyage::{COUNT, id};

use crate::saves::{DistrictRecord, Progress};

/// `None` unless the district has been cleared.
pub fn record_of(progress: &Progress, district: usize) -> Option<DistrictRecord> {
    progress.districts.get(id(district)).copied()
}

/// The furthest district that may be chosen.
pub fn furthest_open(progress: &Progress) -> usize {
    let last_cleared = (0..COUNT).rfind(|&district| record_of(progress, district).is_some());
    last_cleared.map_or(0, |last| (last + 1).min(COUNT - 1))
}

pub fn is_all_cleared(progress: &Progress) -> bool {
    (0..COUNT).all(|district| record_of(progress, district).is_some())
}
