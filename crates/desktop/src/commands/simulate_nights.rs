//! `simulate --endless`: a bot plays whole runs of the long night.

use rayon::prelude::*;
use serde_json::json;
use skiffwick_assets::long_night;
use skiffwick_core::bots::{CharmPolicy, Conditions, NightOutcome, play_long_night};
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::night::{Boat, Charm, Charms, Night, RunSeed, Twist};

use crate::Failure;
use crate::failure::say;
use crate::options;
use crate::terminal::Progress;

/// How many runs are shared among the cores between one report of progress and the next.
const BATCH: usize = 64;

/// The arguments of `simulate` that are about the long night.
#[derive(clap::Args)]
pub struct LongNights {
    /// Play whole runs of the long night, by either canal at random
    #[arg(long, conflicts_with_all = ["district", "maze"])]
    pub endless: bool,

    /// The charms of those runs: none, random, or names with commas to carry from the first night [default: random]
    #[arg(long, value_name = "WHICH", value_parser = charms, requires = "endless")]
    charms: Option<CharmPolicy>,

    /// The boat of those runs [default: skiff]
    #[arg(long, value_name = "NAME", value_parser = options::one_of(&Boat::ALL, Boat::id), requires = "endless")]
    boat: Option<Boat>,

    /// A twist of the daily run, for those runs
    #[arg(long, value_name = "NAME", value_parser = options::one_of(&Twist::ALL, Twist::id), requires = "endless")]
    twist: Option<Twist>,
}

fn charms(text: &str) -> Result<CharmPolicy, String> {
    let named = |name: &str| {
        Charm::ALL.into_iter().find(|charm| charm.id() == name.trim()).ok_or_else(|| {
            let names = Charm::ALL.map(Charm::id).join(", ");
            format!("there is no charm {name:?}: choose none, random, or from {names}")
        })
    };
    match text {
        "random" => Ok(CharmPolicy::Random),
        "none" => Ok(CharmPolicy::Only(Charms::NONE)),
        _ => text.split(',').map(named).collect::<Result<_, _>>().map(CharmPolicy::Only),
    }
}

impl LongNights {
    pub fn run(
        &self,
        conditions: Conditions,
        games: u32,
        seed: u64,
        as_json: bool,
    ) -> Result<(), Failure> {
        let mut outcomes = self.play(conditions, games, seed);
        outcomes.sort_by_key(|outcome| outcome.ticks);
        let seconds = outcomes[outcomes.len() / 2].ticks / u64::from(TICKS_PER_SECOND);
        let sum = |part: fn(&NightOutcome) -> u64| outcomes.iter().map(part).sum::<u64>();
        let mean_nights = sum(|it| it.nights.into()) as f64 / f64::from(games);
        let most_nights = outcomes.iter().map(|it| it.nights).max().unwrap_or(0);
        let (mean_score, stuck) =
            (sum(|it| it.score.into()) / u64::from(games), sum(|it| it.is_stuck.into()));
        let (bot, boat) = (conditions.bot.name(), self.boat.unwrap_or_default().id());
        if as_json {
            return say(json!({
                "bot": bot,
                "difficulty": conditions.difficulty.id(),
                "boat": boat,
                "seed": seed,
                "games": games,
                "mean_nights": mean_nights,
                "most_nights": most_nights,
                "median_seconds": seconds,
                "mean_score": mean_score,
                "stuck": stuck,
                "ticks": sum(|it| it.ticks),
            }));
        }
        say(format_args!(
            "The long night: the {bot} bot's {boat} reached night {mean_nights:.1} on average in {games} runs, and at most night {most_nights}\n\
             median length: {seconds} s, mean score: {mean_score}, stuck: {stuck}"
        ))
    }

    fn play(&self, conditions: Conditions, games: u32, first_seed: u64) -> Vec<NightOutcome> {
        let policy = self.charms.unwrap_or(CharmPolicy::Random);
        let play = |game: u32| {
            let seed = RunSeed::new(first_seed.wrapping_add(game.into()));
            let night = Night::first(seed, self.boat.unwrap_or_default(), self.twist);
            play_long_night(night, conditions, policy, long_night::district)
        };
        let (mut outcomes, mut progress) = (Vec::new(), Progress::new(games, "runs"));
        for first in (0..games).step_by(BATCH) {
            progress.show(first);
            let batch = first..first.saturating_add(BATCH as u32).min(games);
            outcomes.par_extend(batch.into_par_iter().map(play));
        }
        outcomes
    }
}
