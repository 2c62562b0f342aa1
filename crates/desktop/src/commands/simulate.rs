//! `simulate`: a bot plays one district many times, to show how hard it is.

use std::sync::Arc;
use std::time::Instant;

use clap::value_parser;
use serde_json::json;
use skiffwick_core::bots::{BotKind, Conditions, Outcome, Trials};
use skiffwick_core::chart::Chart;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::lights::Visibility;

use super::simulate_nights::LongNights;
use crate::Failure;
use crate::failure::say;
use crate::options::{self, Place};
use crate::terminal::Progress;

/// The arguments of `simulate`.
#[derive(clap::Args)]
pub struct Simulate {
    #[command(flatten)]
    place: Place,
    #[command(flatten)]
    long_nights: LongNights,

    /// The bot that plays
    #[arg(long, value_name = "NAME", value_parser = options::bot(), default_value = "careful")]
    bot: BotKind,
    /// How hard the games are
    #[arg(long, value_name = "NAME", value_parser = options::difficulty(), default_value = "usual")]
    difficulty: Difficulty,
    /// When the skiff is seen: by the rules, or for measuring never or always
    #[arg(long, value_name = "WHEN", value_parser = options::one_of(&Visibility::ALL, Visibility::id), default_value = "usual")]
    light: Visibility,
    /// How many games to play, each with three boats
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), default_value = "100")]
    games: u32,
    /// The seed of the first game; each later one adds 1
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct Totals {
    cleared: u32,
    ticks: u64,
    ticks_of_clears: u64,
    score: u64,
    capsizes: u64,
    gate_capsizes: u64,
    near_misses: u64,
    ticks_under_way: u64,
    ticks_seen: u64,
    unseen_clears: u32,
}

impl Totals {
    fn add(&mut self, outcome: Outcome) {
        self.ticks += u64::from(outcome.ticks);
        self.score += u64::from(outcome.score);
        self.capsizes += u64::from(outcome.tally.capsizes);
        self.gate_capsizes += u64::from(outcome.tally.gate_capsizes);
        self.near_misses += u64::from(outcome.tally.near_misses);
        self.ticks_under_way += u64::from(outcome.tally.ticks);
        self.ticks_seen += u64::from(outcome.tally.ticks_seen);
        if outcome.cleared {
            self.unseen_clears += u32::from(outcome.tally.rousings == 0);
            self.cleared += 1;
            self.ticks_of_clears += u64::from(outcome.tally.ticks);
        }
    }

    fn mean_clear_seconds(&self) -> Option<u64> {
        self.ticks_of_clears.checked_div(u64::from(self.cleared) * u64::from(TICKS_PER_SECOND))
    }
}

impl Simulate {
    pub fn run(&self) -> Result<(), Failure> {
        if self.long_nights.endless {
            return self.long_nights.run(self.conditions(), self.games, self.seed, self.json);
        }
        let chart = self.place.chart()?;
        let name = chart.district().name.clone();
        let started = Instant::now();
        let totals = self.play(chart);
        let ticks_a_second = (totals.ticks as f64 / started.elapsed().as_secs_f64()) as u64;

        let Self { bot, games, seed, .. } = *self;
        let Totals { cleared, ticks, capsizes, .. } = totals;
        let mean_score = totals.score / u64::from(games);
        if self.json {
            return say(json!({
                "district": name,
                "bot": bot.name(),
                "difficulty": self.difficulty.id(),
                "light": self.light.id(),
                "seed": seed,
                "games": games,
                "cleared": cleared,
                "ticks": ticks,
                "ticks_under_way": totals.ticks_under_way,
                "ticks_seen": totals.ticks_seen,
                "capsizes": capsizes,
                "gate_capsizes": totals.gate_capsizes,
                "near_misses": totals.near_misses,
                "unseen_clears": totals.unseen_clears,
                "mean_score": mean_score,
                "mean_clear_seconds": totals.mean_clear_seconds(),
                "ticks_per_second": ticks_a_second,
            }));
        }
        let pace = totals.mean_clear_seconds().map(|mean| format!(", in {mean} s on average"));
        say(format_args!(
            "{name}: the {} bot cleared {cleared} of {games}{}\n\
             mean score: {mean_score}, capsizes: {capsizes}, ticks: {ticks} ({ticks_a_second} a second)",
            bot.name(),
            pace.unwrap_or_default()
        ))
    }

    fn conditions(&self) -> Conditions {
        Conditions { bot: self.bot, difficulty: self.difficulty, visibility: self.light }
    }

    fn play(&self, chart: Arc<Chart>) -> Totals {
        let trials = Trials::new(chart, Arc::default(), self.conditions(), self.seed);
        let mut progress = Progress::new(self.games, "games");
        let mut totals = Totals::default();
        progress.show(0);
        for (played, outcome) in (1..=self.games).zip(trials) {
            totals.add(outcome);
            progress.show(played);
        }
        totals
    }
}
