//! Replays recorded with format 1, which every later release must open. They are bot runs.
//!
//! If a change of the rules makes `verify` fail, raise the rules' revision and record new files
//! beside these. These must then still open and play back.

use skiffwick_core::replay::Replay;

struct Stored {
    bytes: &'static [u8],
    ticks: u32,
    score: u32,
    checksum: u32,
}

#[rustfmt::skip]
const STORED: [Stored; 3] = [
    Stored { bytes: include_bytes!("replays/solo.skiffwick"), ticks: 20_389, score: 17_695, checksum: 0x05ef_360d },
    Stored { bytes: include_bytes!("replays/pair.skiffwick"), ticks: 5716, score: 4030, checksum: 0xd8ff_4097 },
    Stored { bytes: include_bytes!("replays/rivals.skiffwick"), ticks: 5358, score: 4095, checksum: 0xb889_e02c },
];

#[test]
fn each_plays_back_to_its_score() {
    for stored in STORED {
        let replay = Replay::from_bytes(stored.bytes).unwrap();
        let mut playback = replay.stages().last().unwrap().playback();
        playback.seek(u32::MAX);
        assert_eq!(
            (replay.ticks(), playback.snapshot().status.score),
            (stored.ticks, stored.score)
        );
    }
}

#[test]
fn each_simulates_to_its_checksum() {
    for stored in STORED {
        let verified = Replay::from_bytes(stored.bytes).unwrap().verify().unwrap();
        assert_eq!(verified.checksum, stored.checksum);
    }
}
