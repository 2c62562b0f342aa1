//! `screenshot`: one moment of a bot's game, from the software renderer.

use std::path::PathBuf;
use std::sync::Arc;

use clap::value_parser;
use skiffwick_assets::wording::district_name;
use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::game::Game;
use skiffwick_core::limits::MAX_REPLAY_TICKS;
use skiffwick_core::night::{Boat, Night, RunSeed, Weather};
use skiffwick_core::setup::Setup;
use skiffwick_core::snapshot::{Phase, Snapshot};
use skiffwick_core::tuning::Tuning;
use skiffwick_render::draw_to_image;
use skiffwick_render::theme::Accessibility;
use skiffwick_text::{Language, Translator};
use skiffwick_view::scene::{DrawParams, Scene};

use crate::files::{self, Output};
use crate::options::{self, Picture, Place};
use crate::{Failure, terminal};

/// The arguments of `screenshot`.
#[derive(clap::Args)]
pub struct Screenshot {
    #[command(flatten)]
    place: Place,
    /// The moment to show, in sixtieths of a second
    #[arg(long, value_name = "T", default_value = "0")]
    #[arg(value_parser = value_parser!(u32).range(..=i64::from(MAX_REPLAY_TICKS)))]
    tick: u32,
    /// The bot that plays until then
    #[arg(long, value_name = "NAME", value_parser = options::bot(), default_value = "careful")]
    bot: BotKind,
    /// How hard the game is
    #[arg(long, value_name = "NAME", value_parser = options::difficulty(), default_value = "usual")]
    difficulty: Difficulty,
    /// Play it as a night of the long night, under this weather
    #[arg(long, value_name = "NAME", value_parser = options::one_of(&Weather::ALL, Weather::id))]
    weather: Option<Weather>,
    /// Play it as a night of the long night, in this boat
    #[arg(long, value_name = "NAME", value_parser = options::one_of(&Boat::ALL, Boat::id))]
    boat: Option<Boat>,
    /// The same seed gives the same picture
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// The language of the status line
    #[arg(long, value_name = "TAG", value_parser = options::language, default_value = "en")]
    language: Language,
    #[command(flatten)]
    picture: Picture,
    /// The file to write, ending in .png
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

impl Screenshot {
    pub fn run(&self) -> Result<(), Failure> {
        if !files::ends_in(&self.output, "png") {
            return Err(Failure::wrong_ending(&self.output, ".png"));
        }
        let mut images = self.picture.images()?;
        let chart = self.place.chart()?;
        let output = Output::new(&self.output)?;

        let tuning = Arc::new(Tuning::default());
        let setup = Setup {
            difficulty: self.difficulty,
            night: self.night(),
            ..Setup::solo(self.seed, &tuning)
        };
        let mut scene =
            Scene::district(chart.clone(), &setup.tuning(&tuning)).on_night(setup.night);
        let snapshot = self.play(Game::new(chart.clone(), tuning, setup), &mut scene);

        let (name, translator) =
            (district_name(&chart.district().name), Translator::new(self.language));
        let name = translator.translate(&name);
        let view = DrawParams::still(&snapshot, Accessibility::default(), &name, &translator);
        let size = self.picture.size_or_default();
        let picture = draw_to_image(&mut images, size, |canvas| scene.draw(canvas, &view));
        output.write(&picture.to_png().map_err(|cause| Failure::file(&self.output, cause))?)
    }

    fn night(&self) -> Option<Night> {
        let mut night = Night::first(RunSeed::new(self.seed), self.boat.unwrap_or_default(), None);
        night.canal.weather = self.weather.unwrap_or_default();
        (self.weather.is_some() || self.boat.is_some()).then_some(night)
    }

    /// The scene watches every tick, so that flares and ripples are as they would be in a window.
    fn play(&self, mut game: Game, scene: &mut Scene) -> Snapshot {
        let mut bot = Bot::new(self.bot, self.seed);
        let mut snapshot = Snapshot::default();
        game.show(&mut snapshot);
        scene.jump(&snapshot);
        for tick in 0..self.tick {
            if matches!(game.phase(), Phase::Won | Phase::Lost) {
                terminal::warn(format_args!("warning: showing tick {tick}, when the game ended"));
                break;
            }
            game.tick(bot.row(&game).solo());
            game.show(&mut snapshot);
            scene.observe(&snapshot, game.events());
        }
        snapshot
    }
}
