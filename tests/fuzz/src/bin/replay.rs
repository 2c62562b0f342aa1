//! The input is a replay's contents. It is sealed here, so that mutations get past the checksum.
//! What is accepted is verified, played back, sought through and drawn.

#![no_main]

use std::cell::RefCell;
use std::sync::Arc;

use skiffwick_render::theme::Accessibility;
use skiffwick_view::scene::{Scene, View};
use skiffwick_assets::{art, mazes};
use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::chart::Chart;
use skiffwick_core::district::HunterKind;
use skiffwick_formats::replay::{RecordedRun, StageRecord, Replay, ReplayLabel, seal, unseal};
use skiffwick_core::run::Run;
use skiffwick_core::setup::Setup;
use skiffwick_core::stage::StageKind;
use skiffwick_core::tuning::Tuning;
use skiffwick_render::{Canvas, Frame, Images, Size};

/// A replay may rightly last a day. One longer than this is only read, or it would pass for a hang.
const MOST_TICKS: u32 = 3000;
const TICKS_BETWEEN_DRAWINGS: u32 = 150;

thread_local! {
    static IMAGES: RefCell<Images> = RefCell::new(Images::new(&art::SPRITES, art::FONT));
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |contents: &[u8]| {
    let _ = Replay::from_bytes(contents);
    let Ok(replay) = Replay::from_bytes(&seal(contents)) else { return };
    if replay.ticks() <= MOST_TICKS {
        let _ = replay.verify();
        replay.stages().iter().for_each(watch);
    }
});

fn watch(leg: &StageRecord) {
    let mut scene = match leg.kind().unwrap() {
        StageKind::District(chart) => Scene::district(chart),
        StageKind::Crossing => Scene::crossing(),
    };
    let (mut playback, mut frame) = (leg.playback(), Frame::default());
    playback.seek(leg.ticks());
    playback.seek(0);
    scene.jump(playback.snapshot());
    while playback.step() {
        let now = playback.snapshot();
        scene.observe(now, playback.events());
        if now.tick % TICKS_BETWEEN_DRAWINGS == 1 {
            IMAGES.with_borrow_mut(|images| {
                let mut canvas = Canvas::new(&mut frame, images, Size::new(96, 54));
                scene.draw(&mut canvas, &View::still(now, Accessibility::default(), ""));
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
    for (name, kind, kind) in [
        ("careful", &district, BotKind::Careful),
        ("random", &district, BotKind::Random),
        ("crossing", &StageKind::Crossing, BotKind::Careful),
    ] {
        let mut run = RecordedRun::new(Run::new(kind.clone(), tuning.clone(), Setup::solo(1, &tuning)));
        let mut bot = Bot::new(kind, 1);
        for _ in 0..320 {
            run.tick(bot.command(run.stage()).solo());
        }
        let label = ReplayLabel { score: run.stage().purse().score, ..ReplayLabel::default() };
        let contents = unseal(&run.replay(label).to_bytes().unwrap()).unwrap();
        std::fs::write(format!("target/corpus/replay/{name}"), contents).unwrap();
    }
}
