//! Chooses the music for a stage.

use skiffwick_audio::{Music, Tension};
use skiffwick_core::snapshot::{EntityView, HunterPose, Mood, Phase, Pose};

use crate::stage_view::StageView;

pub fn stage_music(stage_view: &StageView) -> Music {
    let status = stage_view.now().status;
    let goal = stage_view.now().goal;
    // The tune gains its voices as the goal comes nearer, whatever that is.
    let (done, total) = goal
        .map_or((status.lanterns_total - status.lanterns_left, status.lanterns_total), |goal| {
            (goal.done, goal.total)
        });
    let lit_percent = (u64::from(done) * 100 / u64::from(total.max(1))) as u8;
    let tension_of = |entity: &EntityView| match entity.pose {
        // A player's otter is roused all the time.
        Pose::Hunter(HunterPose {
            mood: Mood::Startled { .. } | Mood::Roused,
            player: None,
            ..
        }) => Tension::Chase,
        Pose::Hunter(HunterPose { mood: Mood::Searching, .. }) => Tension::Search,
        _ => Tension::Calm,
    };
    let tension = match status.phase {
        Phase::UnderWay if status.gate_bonus.is_some() => Tension::GateRun,
        Phase::UnderWay => {
            stage_view.now().entities.iter().map(tension_of).max().unwrap_or_default()
        }
        _ => Tension::Calm,
    };
    let set_piece_phase = goal.filter(|_| stage_view.is_set_piece()).map(|goal| goal.phase);
    match stage_view.ward() {
        _ if status.phase == Phase::Lost => Music::Silence,
        Some(ward) if let Some(phase) = set_piece_phase => Music::SetPiece { ward, phase, tension },
        Some(ward) => Music::District { ward, lit_percent, tension },
        None => Music::Crossing,
    }
}
