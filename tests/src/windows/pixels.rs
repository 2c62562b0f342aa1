use std::sync::Arc;

use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::chart::Chart;
use skiffwick_core::run::Run;
use skiffwick_core::setup::Setup;
use skiffwick_core::stage::StageKind;
use skiffwick_core::tuning::Tuning;
use skiffwick_formats::replay::{RecordedRun, ReplayLabel};
use x11rb::protocol::xproto::{AtomEnum, PropMode};
use x11rb::wrapper::ConnectionExt;

use super::*;

/// In levels of 255, for any channel of any pixel. Each layer of blending may round differently.
const TOLERANCE: u8 = 8;

/// Three seconds of the careful bot. The viewer comes to rest on its last tick, which has lit and
/// dark town, creatures, glows and text in it.
fn short_replay() -> Result<Vec<u8>> {
    let kind = StageKind::District(Arc::new(Chart::new(
        DistrictId::numbered(6).expect("it is in the voyage").district(),
    )?));
    let tuning = Arc::new(Tuning::default());
    let setup = Setup::solo(1, &tuning);
    let (mut run, mut bot) =
        (RecordedRun::new(Run::new(kind, tuning, setup)), Bot::new(BotKind::Careful, 1));
    for _ in 0..180 {
        run.tick(bot.command(run.stage()).solo());
    }
    Ok(run.replay(ReplayLabel::default()).to_bytes()?)
}

#[test]
fn both_renderers_show_the_same_scene_at_any_pixel_density() -> Result<()> {
    if !has_tools(Screen::TOOLS) {
        return Ok(());
    }
    let trials =
        [Trial::new(Program::Lite, WIDTH, HEIGHT)?, Trial::new(Program::Gpu, WIDTH, HEIGHT)?];
    for trial in &trials {
        fs::write(trial.home.path().join("run.skiffwick"), short_replay()?)?;
    }
    let [lite, gpu] = &trials;
    let software = lite.screen.open(&mut lite.command("replay run.skiffwick"))?;
    for dots_an_inch in [96, 144, 192] {
        let (root, setting) = (gpu.screen.root(), format!("Xft.dpi:\t{dots_an_inch}\n"));
        let connection = &gpu.screen.connection;
        connection
            .change_property8(
                PropMode::REPLACE,
                root,
                AtomEnum::RESOURCE_MANAGER,
                AtomEnum::STRING,
                setting.as_bytes(),
            )?
            .check()?;
        let hardware = gpu.screen.open(&mut gpu.command("replay run.skiffwick"))?;
        let mut worst = None;
        let matched = wait_for("the two to match", || {
            let (ours, theirs) = (software.picture()?, hardware.picture()?);
            worst = ours.differences(&theirs).max();
            let has_lamplight =
                ours.pixels.iter().filter(|&&[red, _, blue]| red > 200 && blue < 120).count() > 200;
            Ok((has_lamplight && worst <= Some(TOLERANCE)).then_some(()))
        });
        println!("at {dots_an_inch} dots an inch, they differ by {worst:?} at most");
        matched?;
        hardware.close()?;
    }
    software.close()
}

#[test]
fn a_still_picture_is_drawn_again_when_it_is_uncovered() {
    with_each_program(|trial| {
        let window = trial.play()?;
        trial.screen.run("xdotool key Escape")?;
        window.wait_to_see("the pause menu", is_paused)?;
        // The server forgets what a hidden window showed, and makes it black.
        trial
            .screen
            .run(&format!("xdotool windowunmap --sync {0} windowmap --sync {0}", window.id))?;
        window.wait_to_see("it again", |picture| {
            is_paused(picture) && picture.pixels.last() != Some(&[0; 3])
        })?;
        window.close()
    });
}

#[test]
fn the_smallest_the_widest_and_the_largest_windows_are_filled() -> Result<()> {
    for program in Program::BOTH.into_iter().filter(|_| has_tools(Screen::TOOLS)) {
        let trial = Trial::new(program, 3840, 2160)?;
        let mut command = program.command(trial.home.path());
        let window = trial.screen.open(command.args(["--maze", "maze.json", "--size", "1x1"]))?;
        for (width, height) in [(1, 1), (1916, 525), (3840, 2160), (1, 1), (WIDTH, HEIGHT)] {
            window.resize(width, height)?;
            window.wait_to_see(&format!("{width}x{height}"), |picture| {
                picture.pixels.last() != Some(&[0; 3]) && (width == 1 || is_playing(picture))
            })?;
        }
        window.close()?;
    }
    Ok(())
}
