//! Counts the images that each frame of real play has to make.

use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_render::{Canvas, Frame};

use super::*;

const HD: Size = Size::new(1280, 720);
/// About 6 ms, which leaves 2 for the rest of the frame.
const MOST_WORK: usize = 240_000;

/// These scroll, and have fog, culverts or capsizes that make the view jump.
#[test]
fn no_frame_after_the_first_makes_more_images_than_there_is_time_for() {
    for number in [15, 42, 48] {
        let mut harness = Harness::of(DistrictId::numbered(number).unwrap().district());
        let tuning = Arc::new(Tuning::default());
        let mut game = Game::new(harness.chart.clone(), tuning.clone(), Setup::solo(1, &tuning));
        let mut bot = Bot::new(BotKind::Careful, 1);
        let (mut frame, english) = (Frame::default(), Translator::default());
        for tick in 0..2400 {
            game.tick(bot.row(&game).solo());
            game.show(&mut harness.now);
            harness.scene.observe(&harness.now, game.events());
            let params = DrawParams::still(&harness.now, harness.accessibility, "Test", &english);
            harness.scene.draw(&mut Canvas::new(&mut frame, &mut harness.images, HD), &params);
            let work = harness.images.work();
            assert!(tick == 0 || work <= MOST_WORK, "district {number}, tick {tick}: {work}");
        }
    }
}
