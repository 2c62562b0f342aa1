use serde_json::Value;

use super::*;

#[test]
fn keys_light_lanterns_and_a_run_closed_midway_verifies_in_the_other_program() {
    with_each_program(|trial| {
        let window = trial.play()?;
        trial.screen.run("xdotool key Up")?;
        row_to_the_lanterns(&window)?;
        window.close()?;

        let mut other = trial.program.other().command(trial.home.path());
        let output = other.args(["verify", "--json", "run.skiffwick"]).output()?;
        let verdict: Value = serde_json::from_slice(&output.stdout)?;
        assert!(output.status.success() && verdict["ok"] == true, "{output:?}");
        assert!(verdict["score"].as_u64() > Some(0), "{verdict}");
        Ok(())
    });
}

#[test]
fn losing_focus_pauses_and_lets_go_of_a_held_key() {
    /// A skiff that is still steered up turns off on its way to the lanterns.
    #[rustfmt::skip]
    const SIDE_TURNING: [&str; 6] = [
        "###########",
        "####~######",
        "#S~~~~~...#",
        "#########.#",
        "#########.#",
        "###########",
    ];
    with_each_program(|trial| {
        trial.write_maze(SIDE_TURNING)?;
        let window = trial.play()?;
        trial.screen.run("xdotool keydown Up")?;
        trial.screen.set_focus(x11rb::NONE)?;
        window.wait_to_see("the pause menu", is_paused)?;
        trial.screen.run("xdotool keyup Up")?;
        window.focus()?;
        row_to_the_lanterns(&window)?;
        window.close()
    });
}

#[test]
fn a_click_shorter_than_a_frame_counts() {
    with_each_program(|trial| {
        let window = trial.play()?;
        // On the status line, which pauses.
        trial.screen.run("xdotool mousemove 100 5 mousedown 1 mouseup 1")?;
        window.wait_to_see("the pause menu", is_paused)?;
        window.close()
    });
}
