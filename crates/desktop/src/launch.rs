//! From the command line to a finished command, or to a game that is ready for its window.

use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;
use std::time::SystemTime;

use skiffwick_app::{Abilities, App, AppConfig, Opening};

use crate::cli::{Action, Cli, Play};
use crate::files::Output;
use crate::running::RunningApp;
use crate::session::{Session, WindowPlan};
use crate::storage::FolderStorage;
use crate::{Failure, locale, replay_file};

/// What tells one front end from another.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    pub name: &'static str,
    /// Its window can fill the screen.
    pub fullscreen: bool,
    /// It can change its window's size.
    pub resize: bool,
    /// It asks to wait for the display after each frame.
    pub vsync: bool,
}

/// Does all that needs no window. Every file is read and checked before one opens.
pub fn start(program: Program) -> ControlFlow<ExitCode, Session> {
    #[cfg(windows)]
    crate::terminal::attach();
    match obey(program, Cli::read(program.name)) {
        Ok(Some(session)) => ControlFlow::Continue(session),
        Ok(None) => ControlFlow::Break(ExitCode::SUCCESS),
        Err(failure) => ControlFlow::Break(failure.report()),
    }
}

fn obey(program: Program, cli: Cli) -> Result<Option<Session>, Failure> {
    let replay = |file: &Path| replay_file::read(file).map_err(|cause| Failure::file(file, cause));
    let (opening, play) = match (cli.action, &cli.play.echo) {
        (Some(Action::Headless(command)), _) => return command.run(cli.data_dir).map(|()| None),
        (Some(Action::Replay { file, window }), _) => {
            (Opening::Replay(replay(&file)?), Play { window, ..Play::default() })
        }
        (None, Some(file)) => (Opening::Echo(replay(file)?), cli.play),
        (None, None) => (cli.play.place.opening()?, cli.play),
    };
    open(program, opening, &play, FolderStorage::chosen(cli.data_dir)?).map(Some)
}

fn open(
    program: Program,
    opening: Opening,
    play: &Play,
    storage: FolderStorage,
) -> Result<Session, Failure> {
    let record = play.record.as_deref().map(Output::new).transpose()?;
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let config = AppConfig {
        opening,
        seed: play.seed.unwrap_or(now.as_micros() as u64),
        unix_time: now.as_secs(),
        bot: play.bot,
        difficulty: play.difficulty,
        language: play.window.language,
        system_language: locale::system_language(),
        utc_offset: locale::utc_offset,
        muted: play.window.mute,
        record: record.is_some(),
        abilities: Abilities {
            fullscreen: program.fullscreen,
            resize: program.resize,
            quit: true,
            touch: false,
        },
        images: play.window.picture.images()?,
    };
    let app = App::new(config, Box::new(storage.clone()));
    let settings = app.settings();
    let window = WindowPlan {
        size: play.window.picture.size.unwrap_or(settings.window_size()),
        fullscreen: program.fullscreen && (play.window.fullscreen || settings.fullscreen),
    };
    Ok(Session::new(RunningApp::new(app, storage, record), window, program.vsync))
}
