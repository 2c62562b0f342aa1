//! The player's progress through the voyage: what is cleared, and what that opens.

use skiffwick_assets::voyage::{DistrictId, Route};
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::night::Boat;
use skiffwick_text::{Text, text};

use crate::saves::{DistrictRecord, Edition, Progress};
use crate::stamps::Stamp;

/// `None` unless the district has been cleared under these rules.
pub fn record_of(
    progress: &Progress,
    edition: Edition,
    district: DistrictId,
) -> Option<DistrictRecord> {
    progress.records(edition).districts.get(district.id()).copied()
}

/// At any difficulty, or under earlier rules.
pub fn is_cleared(progress: &Progress, district: DistrictId) -> bool {
    has_stamp(progress, district, Stamp::Cleared)
}

/// At any difficulty, or under earlier rules.
pub fn has_stamp(progress: &Progress, district: DistrictId, stamp: Stamp) -> bool {
    progress.records.keys().any(|&edition| stamp.is_in(record_of(progress, edition, district)))
}

/// Each stamp of each district counts once, at whatever difficulty it was earned.
pub fn stamp_count(progress: &Progress) -> usize {
    let earned =
        |district| Stamp::ALL.into_iter().filter(move |&it| has_stamp(progress, district, it));
    DistrictId::all().flat_map(earned).count()
}

/// The boats that the voyage's stamps have opened for the long night.
pub fn open_boats(progress: &Progress) -> impl Iterator<Item = Boat> + use<> {
    let stamps = stamp_count(progress);
    Boat::ALL.into_iter().filter(move |boat| stamps >= boat.stamps_needed())
}

/// The furthest district on the main channel that may be chosen.
pub fn furthest_open(progress: &Progress) -> DistrictId {
    let cleared = DistrictId::all().rfind(|&it| is_cleared(progress, it));
    let opened = DistrictId::all().rfind(|it| progress.opened.contains(it.id()));
    cleared.map(|last| last.next().unwrap_or(last)).max(opened).unwrap_or(DistrictId::FIRST)
}

pub fn is_open(progress: &Progress, district: DistrictId) -> bool {
    district <= furthest_open(progress)
        && (is_cleared(progress, district) || stamp_count(progress) >= district.stamps_needed())
}

/// Where the voyage goes on: the first dark district of the main channel.
pub fn first_dark(progress: &Progress) -> Option<DistrictId> {
    DistrictId::all().find(|&it| it.route() != Route::Side && !is_cleared(progress, it))
}

/// The hardest opens with the voyage's ending.
pub fn open_difficulties(progress: &Progress) -> &'static [Difficulty] {
    if progress.finished_short_voyage || first_dark(progress).is_none() {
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
