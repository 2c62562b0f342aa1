//! Chooses the music for a stage.

use skiffwick_audio::Music;
use skiffwick_core::snapshot::Phase;

use crate::stage_view::StageView;

pub fn stage_music(stage_view: &StageView) -> Music {
    let status = stage_view.now().status;
    let lit = u64::from(status.lanterns_total - status.lanterns_left);
    let lit_percent = (lit * 100 / u64::from(status.lanterns_total.max(1))) as u8;
    let seen =
        status.phase == Phase::UnderWay && stage_view.now().skiffs().any(|(_, skiff)| skiff.seen);
    match stage_view.ward() {
        _ if status.phase == Phase::Lost => Music::Silence,
        Some(ward) => Music::District { ward, lit_percent, seen },
        None => Music::Crossing,
    }
}
