use super::*;
use crate::Profile;

#[test]
fn with_no_display_there_is_one_line_and_status_2() {
    let home = TempDir::new().unwrap();
    for program in Program::BOTH.into_iter().filter(|_| cfg!(target_os = "linux")) {
        let output = program.command(home.path()).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{message}");
        assert!(message.lines().count() == 1 && message.contains("display"), "{message}");
    }
}

#[test]
fn the_lone_program_plays_from_an_empty_folder_with_no_sound_device() {
    with_each_program(|trial| {
        let folder = TempDir::new()?;
        let lone = folder.path().join(trial.program.name());
        // Copied by another process: a file that this one has had open may be too busy to run.
        assert!(
            Command::new("cp").arg(trial.program.path(Profile::Dev)).arg(&lone).status()?.success()
        );
        let mut command = Program::isolated(&lone, folder.path());
        let window = trial.screen.open(command.args([
            "--district",
            "1",
            "--size",
            &format!("{WIDTH}x{HEIGHT}"),
        ]))?;
        let first = window.wait_to_see("play", is_playing)?;
        window.wait_to_see("movement", |picture| *picture != first)?;
        assert!(window.property("WM_NAME")?.starts_with(b"Skiffwick"));
        assert!(!window.property("_NET_WM_ICON")?.is_empty());
        window.close()
    });
}

#[test]
fn an_input_method_that_is_not_running_does_no_harm() {
    with_each_program(|trial| {
        let window = trial.screen.open(trial.command("--mute").env("XMODIFIERS", "@im=ibus"))?;
        window.wait_to_see("the title", |picture| !picture.is_black())?;
        window.close()
    });
}

#[test]
fn quit_on_the_title_ends_the_program() {
    with_each_program(|trial| {
        let mut window = trial.screen.open(&mut trial.command("--mute"))?;
        window.wait_to_see("the title", |picture| !picture.is_black())?;
        // The menu wraps round to its last line.
        trial.screen.run("xdotool key --delay 0 Up Return")?;
        assert!(window.wait_for_exit()?.success());
        Ok(())
    });
}
