//! The input is a byte for the version, then a replay's contents. It is sealed here, so that
//! mutations get past the checksum. What is accepted is verified, played back, sought through and drawn.

#![no_main]

use std::cell::RefCell;
use std::sync::Arc;

use skiffwick_assets::{art, mazes};
use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::chart::Chart;
use skiffwick_core::district::HunterKind;
use skiffwick_core::run::Run;
use skiffwick_core::setup::Setup;
use skiffwick_core::stage::StageKind;
use skiffwick_core::tuning::Tuning;
use skiffwick_formats::replay::{RecordedRun, Replay, ReplayLabel, StageRecord, seal, unseal};
use skiffwick_render::theme::Accessibility;
use skiffwick_render::{Canvas, Frame, Images, Size};
use skiffwick_view::scene::{DrawParams, Scene};

/// A replay may rightly last a day. One longer than this is only read, or it would pass for a hang.
const MOST_TICKS: u32 = 3000;
const TICKS_BETWEEN_DRAWINGS: u32 = 150;

thread_local! {
    static IMAGES: RefCell<Images> = RefCell::new(Images::new(&art::SPRITES, art::FONT));
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |bytes: &[u8]| {
    let _ = Replay::from_bytes(bytes);
    let Some((&version, contents)) = bytes.split_first() else { return };
    let Ok(replay) = Replay::from_bytes(&seal(version.into(), contents)) else { return };
    if replay.ticks() <= MOST_TICKS {
        let _ = replay.verify();
        replay.stages().iter().for_each(watch);
    }
});

fn watch(stage: &StageRecord) {
    let mut scene = match stage.stage_kind() {
        StageKind::District(chart) => Scene::district(chart, &Tuning::default()),
        StageKind::Crossing(kind) => Scene::crossing(kind, &Tuning::default()),
    };
    let (mut playback, mut frame) = (stage.playback(), Frame::default());
    playback.seek(stage.ticks());
    playback.seek(0);
    scene.jump(playback.snapshot());
    while playback.step() {
        let now = playback.snapshot();
        scene.observe(now, playback.events());
        if now.tick % TICKS_BETWEEN_DRAWINGS == 1 {
            IMAGES.with_borrow_mut(|images| {
                let mut canvas = Canvas::new(&mut frame, images, Size::new(96, 54));
                let english = Default::default();
                let params = DrawParams::still(now, Accessibility::default(), "", &english);
                scene.draw(&mut canvas, &params);
            });
        }
    }
}

/// Seeds are made afresh, so that they never fall behind the format.
fn write_seeds() {
    let rows = br#"{"rows": ["S.B>..G", ".#%#H#.", "~.....~"]}"#;
    let mut district = mazes::read("seed", rows, &mazes::no_siblings).unwrap().district;
    district.hunters = HunterKind::ALL.map(Into::into).into();
    let district = StageKind::District(Arc::new(Chart::new(district).unwrap()));
    let tuning = Arc::new(Tuning::default());
    for (name, kind, bot) in [
        ("careful", &district, BotKind::Careful),
        ("random", &district, BotKind::Random),
        ("crossing", &StageKind::Crossing(Default::default()), BotKind::Careful),
    ] {
        let mut run =
            RecordedRun::new(Run::new(kind.clone(), tuning.clone(), Setup::solo(1, &tuning)));
        let mut bot = Bot::new(bot, 1);
        for _ in 0..320 {
            run.tick(bot.command(run.stage()).solo());
        }
        let label = ReplayLabel { score: run.stage().purse().score, ..ReplayLabel::default() };
        write_seed(name, &run.replay(label).to_bytes().unwrap());
    }
    for file in std::fs::read_dir("../../crates/formats/tests/version-1/home/replays").unwrap() {
        let file = file.unwrap();
        write_seed(&file.file_name().to_string_lossy(), &std::fs::read(file.path()).unwrap());
    }
}

fn write_seed(name: &str, replay: &[u8]) {
    let (version, contents) = unseal(replay).unwrap();
    let seed = [&[version as u8], contents.as_slice()].concat();
    std::fs::write(format!("target/corpus/replay/{name}"), seed).unwrap();
}
