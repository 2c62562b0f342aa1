//! A second copy of the game's saving code, in a process of its own that a test can kill or starve.
//! It is this test program, started again to run only the function `serve`.

use std::collections::VecDeque;
use std::env;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStderr, Command, Stdio};
use std::time::Duration;

use skiffwick_app::input::{InputEvent, Key};
use skiffwick_app::saves::{Edition, Saves, Score, Table, Totals};
use skiffwick_app::{App, AppConfig, Opening};
use skiffwick_core::district::District;
use skiffwick_core::maze::Maze;
use skiffwick_desktop::FolderStorage;

use crate::Running;

const FOLDER: &str = "SKIFFWICK_TEST_FOLDER";

pub struct GameCopy {
    process: Running,
    answers: BufReader<ChildStderr>,
}

impl GameCopy {
    pub fn start(folder: &Path) -> Self {
        Self::start_with(&mut Command::new(env::current_exe().unwrap()), folder)
    }

    /// It can create files, but every write to one fails.
    #[cfg(unix)]
    pub fn start_on_a_full_disk(folder: &Path) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" "$@""#]);
        Self::start_with(shell.arg(env::current_exe().unwrap()), folder)
    }

    fn start_with(command: &mut Command, folder: &Path) -> Self {
        command.args(["--exact", "saving::copy::serve", "--ignored", "--nocapture"]);
        command
            .env(FOLDER, folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped());
        let mut process = Running::start(command).unwrap();
        let answers = BufReader::new(process.0.stderr.take().unwrap());
        let mut copy = Self { process, answers };
        assert_eq!(copy.answer().unwrap(), "ready");
        copy
    }

    /// One save for each, which enters that score and counts a run. Each is answered with "saved",
    /// or with what the player is told.
    pub fn save_scores(&mut self, points: impl IntoIterator<Item = u32>) {
        self.order(&points.into_iter().map(|points| format!("{points}\n")).collect::<String>());
    }

    /// The answer is the score, once its result is showing.
    pub fn play_to_the_result(&mut self) {
        self.order("play\n");
    }

    /// Opens a district of this name in the workshop and paints a cell, which is answered with "kept".
    pub fn edit(&mut self, name: &str) {
        self.order(&format!("edit {name}\n"));
    }

    fn order(&mut self, lines: &str) {
        self.process.0.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    /// `None` once a killed copy's answers have all been read.
    pub fn answer(&mut self) -> Option<String> {
        self.answers.by_ref().lines().next().map(Result::unwrap)
    }

    pub fn kill(&mut self) {
        self.process.0.kill().unwrap();
        self.process.0.wait().unwrap();
    }
}

#[test]
#[ignore = "other tests run this, in a process of its own"]
fn serve() {
    let Some(folder) = env::var_os(FOLDER) else { return };
    // In one write, so that a kill cannot leave half an answer.
    let answer = |text: &str| io::stderr().write_all(format!("{text}\n").as_bytes()).unwrap();
    let storage = FolderStorage::new(folder);
    let mut saves = Saves::open(Box::new(storage.clone()));
    // Kept, so that nothing is saved by its being dropped.
    let mut app = None;
    answer("ready");
    for order in io::stdin().lines() {
        let order = order.unwrap();
        if let Some(name) = order.strip_prefix("edit ") {
            let app = app.get_or_insert_with(|| app_with(storage.clone()));
            edit(app, name);
            answer(&app.unsaved().first().map_or("kept".to_owned(), ToString::to_string));
        } else if let Ok(points) = order.parse() {
            save_score(&mut saves, points);
            answer(saves.notices.pop().map(|it| it.to_string()).as_deref().unwrap_or("saved"));
        } else {
            let app = app.insert(app_with(storage.clone()));
            play_to_the_result(app);
            answer(&app.stage().unwrap().purse().score.to_string());
        }
    }
}

/// Scores are dealt round the tables, so that sixty in a row all have a place.
fn save_score(saves: &mut Saves, points: u32) {
    saves.change_progress(move |progress| {
        use Table::*;
        let table = [Voyage, Endless, Daily, Together, Crossing, Own][points as usize % 6];
        progress
            .records_mut(Edition::Usual)
            .record_score(table, Score { run: points.into(), points, ..Score::default() });
        progress.add_totals(Totals { runs: 1, ..Totals::default() }, 1);
    });
}

fn edit(app: &mut App, name: &str) {
    let maze = Maze::from_rows(&["S####", "#####", "#####"]).unwrap();
    let district = District { name: name.to_owned(), ..District::bare(maze) };
    app.open(Opening::Edit(format!("{name}.json"), district));
    for key in [Key::Right, Key::Space] {
        let press = [InputEvent::KeyDown(key), InputEvent::KeyUp(key)];
        app.update(&mut VecDeque::from(press), Duration::from_millis(17));
    }
    app.save();
}

pub fn app_with(storage: FolderStorage) -> App {
    App::new(AppConfig::new(Opening::Title, 1, 0), Box::new(storage))
}

/// Rows down a short canal, and stops as the result appears. The run is not yet signed.
pub fn play_to_the_result(app: &mut App) {
    app.open(Opening::Maze(District::bare(Maze::from_rows(&["#S...#"]).unwrap())));
    let mut keys = VecDeque::from([InputEvent::KeyDown(Key::Right)]);
    let arrived = (0..1000).any(|_| {
        app.update(&mut keys, Duration::from_millis(17));
        app.screen_name() == "signing"
    });
    assert!(arrived, "stuck at {}", app.screen_name());
    app.update(&mut VecDeque::from([InputEvent::KeyUp(Key::Right)]), Duration::ZERO);
}
