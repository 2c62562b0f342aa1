//! The voyage's districts, as files and as the bots find them.

mod balance;
mod prover;
mod replays;
mod subjects;

use std::collections::BTreeSet;
use std::sync::Arc;

use skiffwick_core::bots::{Conditions, Outcome, Trials};
use skiffwick_core::chart::Chart;
use skiffwick_core::command::Command;
use skiffwick_core::goal::{Goal, SetPiece};
use skiffwick_core::maze::Direction;
use skiffwick_core::setup::{Setup, Tally};
use skiffwick_core::tuning::Tuning;

use super::*;

fn chart(district: DistrictId) -> Arc<Chart> {
    Arc::new(Chart::new(district.district()).unwrap())
}

/// What a bot made of a number of games.
struct Games(Vec<Outcome>);

impl Games {
    fn play(chart: Arc<Chart>, conditions: impl Into<Conditions>, count: usize) -> Self {
        Self(Trials::new(chart, Arc::default(), conditions, 0).take(count).collect())
    }

    fn total(&self) -> Tally {
        self.0.iter().fold(Tally::default(), |sum, outcome| sum.plus(outcome.tally))
    }

    fn clears(&self) -> impl Iterator<Item = &Outcome> {
        self.0.iter().filter(|it| it.cleared)
    }

    fn mean_clear_seconds(&self) -> f64 {
        self.clears().map(|it| f64::from(it.tally.ticks)).sum::<f64>()
            / 60.0
            / self.clears().count() as f64
    }

    fn capsizes_a_minute(&self) -> f64 {
        f64::from(self.total().capsizes) * 3600.0 / f64::from(self.total().ticks)
    }

    fn share_seen(&self) -> f64 {
        f64::from(self.total().ticks_seen) / f64::from(self.total().ticks)
    }
}

impl<'a> FromIterator<&'a Games> for Games {
    fn from_iter<I: IntoIterator<Item = &'a Games>>(all: I) -> Self {
        Self(all.into_iter().flat_map(|games| games.0.iter().copied()).collect())
    }
}

#[test]
fn every_district_is_complete_and_in_its_place() {
    for (id, file) in DistrictId::all().zip(&FILES) {
        let reading = read("district.json", file.json.as_bytes(), &no_siblings).unwrap();
        let District { name, hint, ward, maze, .. } = reading.district;
        assert!(reading.diagnostics.is_empty(), "{name}: {:?}", reading.diagnostics);
        assert!(!hint.is_empty() && ward == id.ward(), "{name}");
        assert_eq!(
            (DistrictId::named(&name), DistrictId::numbered(id.number())),
            (Some(id), Some(id))
        );
        let is_its_wards_set_piece =
            Goal::of(&maze) == Goal::SetPiece(SetPiece::ALL[ward as usize]);
        assert_eq!(is_its_wards_set_piece, id.route() == Route::SetPiece, "{name}");
    }
}

#[test]
fn the_first_twelve_numbers_are_the_districts_that_they_were_in_the_first_release() {
    let ids = (1..=12).map(|number| DistrictId::numbered(number).unwrap());
    assert!(ids.clone().is_sorted());
    assert_eq!(
        ids.map(DistrictId::id).collect::<Vec<_>>().join(" "),
        "wick-lane bellfounders-yard tallow-steps bittern-beds eelpie-bends claw-holm pilings \
         undershot-race millwheel twin-basins heron-stairs the-long-harbour"
    );
}

#[test]
fn three_stamps_in_each_district_before_it_open_any_side_canal() {
    for side in DistrictId::all().filter(|it| it.route() == Route::Side) {
        let before = DistrictId::all().filter(|&it| it < side).count();
        assert!((1..=3 * before).contains(&side.stamps_needed()), "{side:?}");
    }
}

/// Any three directions, each held for a natural while, and then nothing.
#[test]
fn no_natural_opening_capsizes_the_skiff_in_its_first_four_seconds() {
    let mut unfair = BTreeSet::new();
    for id in DistrictId::all() {
        let mut game = prover::new_game(&chart(id), 0);
        for (opening, hold) in (0..64).flat_map(|opening| [20, 45, 70].map(|hold| (opening, hold)))
        {
            game.restart(Setup::solo(opening as u64, &Tuning::default()));
            for tick in 0..240 {
                let way = Direction::ALL[(opening >> (2 * (tick / hold).min(2))) % 4];
                game.tick(Command::hold(way).solo());
            }
            unfair.extend((game.tally().capsizes > 0).then_some((id.id(), game.skiff_cell(0))));
        }
    }
    assert_eq!(unfair, BTreeSet::new());
}

#[test]
fn a_run_with_no_capsize_and_nobody_roused_wins_every_district() {
    let is_proved = |&id: &DistrictId| {
        let chart = chart(id);
        prover::unseen_run(&chart).is_some_and(|(seed, commands)| {
            let mut game = prover::new_game(&chart, seed);
            commands.into_iter().for_each(|command| game.tick(command.solo()));
            game.finish_bonus().is_some()
                && (game.tally().rousings, game.tally().capsizes) == (0, 0)
        })
    };
    assert_eq!(
        Vec::from_iter(DistrictId::all().filter(|it| !is_proved(it)).map(DistrictId::id)),
        [""; 0]
    );
}
