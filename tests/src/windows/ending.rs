//! A run that is ended from outside keeps its score and its recording.

use serde_json::Value;
use skiffwick_app::saves::Saves;
use skiffwick_desktop::FolderStorage;

use super::*;

/// Plays until there is a score, and then has `end` stop the program.
fn keeps_its_run(trial: &Trial, end: impl Fn(&Window) -> Result<()>) -> Result<()> {
    let data = TempDir::new()?;
    let mut command = trial.command("--maze maze.json --record run.skiffwick");
    let mut window = trial.screen.open(command.arg("--data-dir").arg(data.path()))?;
    window.wait_to_see("play", is_playing)?;
    trial.screen.run("xdotool key Up")?;
    row_to_the_lanterns(&window)?;
    end(&window)?;
    assert!(!window.wait_for_exit()?.success(), "a shell is told that it was stopped");

    let mut verify = trial.program.command(trial.home.path());
    let output = verify.args(["verify", "--json", "run.skiffwick"]).output()?;
    let verdict: Value = serde_json::from_slice(&output.stdout)?;
    let saves = Saves::open(Box::new(FolderStorage::new(data.path())));
    let tables = saves.progress().records.values().flat_map(|records| records.tables.values());
    let scores: Vec<Value> = tables.flatten().map(|score| score.points.into()).collect();
    assert_eq!(scores, [verdict["score"].clone()]);
    Ok(fs::remove_file(trial.home.path().join("run.skiffwick"))?)
}

fn send(signal: &str, process: u32) -> Result<()> {
    let status = Command::new("sh").arg("-c").arg(format!("kill -{signal} {process}")).status()?;
    anyhow::ensure!(status.success(), "kill: {status}");
    Ok(())
}

#[test]
fn a_signal_loses_nothing() {
    with_each_program(|trial| {
        ["TERM", "INT", "HUP"].into_iter().try_for_each(|signal| {
            keeps_its_run(trial, |window| send(signal, window.process.0.id()))
        })
    });
}

#[test]
fn losing_the_display_loses_nothing() {
    with_each_program(|trial| keeps_its_run(trial, |it| send("TERM", it.screen.server_id())));
}

#[test]
fn a_run_that_is_killed_can_be_continued() {
    with_each_program(|trial| {
        let data = TempDir::new()?;
        let open = |arguments| {
            trial.screen.open(trial.command(arguments).arg("--data-dir").arg(data.path()))
        };
        let mut window = open("--maze maze.json")?;
        window.wait_to_see("play", is_playing)?;
        trial.screen.run("xdotool key Up")?;
        row_to_the_lanterns(&window)?;
        wait_for("the run to be kept", || {
            trial.screen.run("xdotool key Return")?;
            let runs = Saves::open(Box::new(FolderStorage::new(data.path()))).left_runs();
            Ok(runs.iter().any(|run| run.saved.bookmark.score() > 0).then_some(()))
        })?;
        send("KILL", window.process.0.id())?;
        window.wait_for_exit()?;

        let mut window = open("--record run.skiffwick")?;
        wait_for("the run to go on", || {
            // Continue, and then row on and pause, which writes the recording.
            trial.screen.run("xdotool key Return sleep 0.3 key Return sleep 0.3 key p")?;
            Ok(trial.home.path().join("run.skiffwick").exists().then_some(()))
        })?;
        send("TERM", window.process.0.id())?;
        window.wait_for_exit()?;
        let mut verify = trial.program.command(trial.home.path());
        let output = verify.args(["verify", "--json", "run.skiffwick"]).output()?;
        let verdict: Value = serde_json::from_slice(&output.stdout)?;
        assert!(verdict["ok"] == true && verdict["lanterns"].as_u64() > Some(0), "{verdict}");
        Ok(())
    });
}
