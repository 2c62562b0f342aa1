//! A district is made with the mouse and saved; after a restart, it is played.

use serde_json::Value;

use super::*;

/// Places in the workshop, in a window of the tests' size.
const TOP_OF_THE_ISLAND: &str = "234 76";
const BOTTOM_OF_THE_ISLAND: &str = "234 184";
const SAVE_BUTTON: &str = "402 10";
const TEST_PLAY_BUTTON: (usize, usize) = (462, 6);

fn is_in_the_workshop(picture: &Picture) -> bool {
    let (x, y) = TEST_PLAY_BUTTON;
    let [red, green, _] = picture.pixels[y * picture.width + x];
    red < 130 && green > 210
}

#[test]
fn a_district_made_with_the_mouse_is_played_after_a_restart() {
    with_each_program(|trial| {
        let xdotool = |line: &str| trial.screen.run(&format!("xdotool {line}"));
        let window = trial.screen.open(&mut trial.command("--data-dir data"))?;
        window.wait_to_see("the title", |picture| !picture.is_black())?;
        xdotool("key Down Down Down Down Return")?;
        let before = window.wait_to_see("the workshop", is_in_the_workshop)?;

        // Each step waits to be seen, since one library only samples the mouse.
        let changes =
            |picture: &Picture| picture.differences(&before).filter(|&by| by > 40).count();
        xdotool(&format!("mousemove {TOP_OF_THE_ISLAND} mousedown 1"))?;
        let draft = trial.home.path().join("data/saves/workshop-draft-1.json");
        wait_for("the first cell", || Ok(draft.exists().then_some(())))?;
        xdotool(&format!("mousemove {BOTTOM_OF_THE_ISLAND}"))?;
        window.wait_to_see("a canal", |picture| changes(picture) > 1500)?;
        xdotool(&format!("mouseup 1 mousemove {SAVE_BUTTON} mousedown 1"))?;
        window.wait_to_see("the dialog", |picture| !is_in_the_workshop(picture))?;
        xdotool("mouseup 1 type wick")?;
        xdotool("key Return")?;
        let file = trial.home.path().join("data/districts/wick.json");
        let saved: Value =
            serde_json::from_str(&wait_for("the file", || Ok(fs::read_to_string(&file).ok()))?)?;
        window.close()?;
        for y in 3..=10 {
            assert_eq!(saved["rows"][y], "#.########.########.#");
        }

        let mut command = trial.command("--data-dir data --bot careless --record run.skiffwick");
        let window = trial.screen.open(&mut command)?;
        window.wait_to_see("the title", |picture| !picture.is_black())?;
        xdotool("key Down Down Down Return Up Up Return Return Return")?;
        let replay = trial.home.path().join("run.skiffwick");
        window.wait_to_see("play", |picture| is_playing(picture) && !has_lit_lanterns(picture))?;
        row_to_the_lanterns(&window)?;
        window.close()?;
        let verified = trial
            .program
            .command(trial.home.path())
            .args(["verify", "--json"])
            .arg(replay)
            .output()?;
        let verified: Value = serde_json::from_slice(&verified.stdout)?;
        assert_eq!(verified["title"], "wick");
        assert!(verified["lanterns"].as_u64() > Some(0), "{verified}");
        Ok(())
    });
}
