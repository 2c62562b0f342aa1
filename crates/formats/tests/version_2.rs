//! A bot run that was recorded as a replay of version 2: Tallow Steps, and the start of a crossing.

use skiffwick_core::crossing::CrossingKind;
use skiffwick_core::stage::StageKind;
use skiffwick_formats::replay::{Replay, VerifyError};

#[test]
fn it_opens_and_plays_back_to_the_score_that_it_had() {
    let replay = Replay::from_bytes(include_bytes!("version-2/voyage.skiffwick")).unwrap();
    let [district, crossing] = replay.stages() else { panic!("it has two stages") };
    assert_eq!(district.district().map(|it| &*it.name), Some("Tallow Steps"));
    assert_eq!(crossing.stage_kind(), StageKind::Crossing(CrossingKind::Drift));
    let mut playback = crossing.playback();
    playback.seek(crossing.ticks());
    assert_eq!((replay.ticks(), playback.snapshot().status.score), (3808, 9197));
    assert!(matches!(replay.verify(), Err(VerifyError::EarlierRules(_))));
}
