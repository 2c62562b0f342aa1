//! A district is made with the mouse and saved; after a restart, it is played.

use serde_json::Value;

use super::*;

/// Places in the workshop, in a window of the tests' size.
pub const TOP_OF_THE_ISLAND: &str = "240 88";
const BOTTOM_OF_THE_ISLAND: &str = "240 171";
const TEST_PLAY_BUTTON: (usize, usize) = (462, 6);

fn is_in_the_workshop(picture: &Picture) -> bool {
    let (x, y) = TEST_PLAY_BUTTON;
    let [red, green, _] = picture.pixels[y * picture.width + x];
    red < 130 && green > 210
}

pub fn open_workshop(trial: &Trial) -> Result<Window<'_>> {
    let window = trial.screen.open(&mut trial.command("--data-dir data"))?;
    window.resize(WIDTH, HEIGHT)?;
    window.wait_to_see("the title", |picture| !picture.is_black())?;
    trial.screen.run("xdotool key Tab Tab Tab Tab Return")?;
    window.wait_to_see("the workshop", is_in_the_workshop)?;
    Ok(window)
}

/// Leaves the button held.
pub fn start_a_stroke(trial: &Trial, place: &str) -> Result<()> {
    trial.screen.run(&format!("xdotool mousemove {place} mousedown 1"))?;
    let draft = trial.home.path().join("data/saves/workshop-draft-2.json");
    wait_for("the first cell", || Ok(draft.exists().then_some(())))
}

/// Opens the dialog that asks for a name.
pub fn begin_saving(window: &Window) -> Result<()> {
    window.screen.run("xdotool mouseup 1 key s")?;
    window.wait_to_see("the dialog", |picture| !is_in_the_workshop(picture)).map(drop)
}

/// Gives the district as it was saved.
pub fn finish_saving(trial: &Trial) -> Result<Value> {
    trial.screen.run("xdotool key Return")?;
    wait_for("the file", || {
        let files = fs::read_dir(trial.home.path().join("data/districts")).into_iter().flatten();
        let mut paths = files.flatten().map(|file| file.path());
        let path = paths.find(|path| path.extension().is_some_and(|it| it == "json"));
        path.map(|path| Ok(serde_json::from_slice(&fs::read(path)?)?)).transpose()
    })
}

#[test]
fn the_brush_comes_up_when_the_button_is_released_outside_the_window() {
    with_each_program_on(WIDTH, 2 * HEIGHT, |trial| {
        let window = open_workshop(trial)?;
        let before = window.picture()?;
        start_a_stroke(trial, BOTTOM_OF_THE_ISLAND)?;
        // macroquad lets go of the pointer between frames, so some must pass.
        window
            .wait_to_see("the stroke", |picture| picture.differences(&before).any(|by| by > 40))?;
        trial.screen.run("xdotool sleep 0.5 mousemove 234 400 mouseup 1")?;
        trial.screen.run(&format!(
            "xdotool mousemove {BOTTOM_OF_THE_ISLAND} mousemove {TOP_OF_THE_ISLAND}"
        ))?;
        begin_saving(&window)?;
        trial.screen.run("xdotool type wick")?;
        let saved = finish_saving(trial)?;
        assert_eq!(saved["rows"][10], "#.########.########.#");
        assert_eq!(saved["rows"][3], "#.#################.#");
        window.close()
    });
}

#[test]
fn a_district_made_with_the_mouse_is_played_after_a_restart() {
    with_each_program(|trial| {
        let xdotool = |line: &str| trial.screen.run(&format!("xdotool {line}"));
        let window = open_workshop(trial)?;
        let before = window.picture()?;
        let changes =
            |picture: &Picture| picture.differences(&before).filter(|&by| by > 40).count();
        start_a_stroke(trial, TOP_OF_THE_ISLAND)?;
        xdotool(&format!("mousemove {BOTTOM_OF_THE_ISLAND}"))?;
        window.wait_to_see("a canal", |picture| changes(picture) > 1500)?;
        begin_saving(&window)?;
        xdotool("type wick")?;
        let saved = finish_saving(trial)?;
        window.close()?;
        for y in 3..=10 {
            assert_eq!(saved["rows"][y], "#.########.########.#");
        }

        let mut command = trial.command("--data-dir data --bot careless --record run.skiffwick");
        let window = trial.screen.open(&mut command)?;
        window.wait_to_see("the title", |picture| !picture.is_black())?;
        xdotool("key Tab Tab Tab Return Up Left Return Return Return")?;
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
