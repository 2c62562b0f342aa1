//! The districts of the long night: the generator's, and every fifth night one of the voyage's set pieces.

use skiffwick_core::district::District;
use skiffwick_core::generate;
use skiffwick_core::night::{Night, Place};

use crate::voyage::DistrictId;

pub fn district(night: &Night) -> District {
    match night.place() {
        Place::Generated { seed } => generate::night(seed, night.number),
        Place::SetPiece(piece) => DistrictId::of_set_piece(piece).district(),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use skiffwick_core::bots::{BotKind, CharmPolicy, Trial, play_long_night};
    use skiffwick_core::chart::Chart;
    use skiffwick_core::check::problems;
    use skiffwick_core::night::{Boat, Charm, Charms, MOST_HOOKS, RunSeed, Twist, Weather};
    use skiffwick_core::party::Party;
    use skiffwick_core::rng::Rng;
    use skiffwick_core::setup::Setup;

    use super::*;

    /// Any generated night up to the 29th, in any boat and weather, with any twist and charms.
    fn random_night(seed: u64) -> Night {
        let mut rng = Rng::new(seed);
        let twist = Twist::ALL.get(rng.below(14) as usize).copied();
        let mut night = Night::first(RunSeed::new(seed), *rng.pick(&Boat::ALL).unwrap(), twist);
        night.number = 5 * rng.below(6) + 1 + rng.below(4);
        night.canal.weather = *rng.pick(&Weather::ALL).unwrap();
        let count = rng.below(u32::from(MOST_HOOKS) + 1);
        night.charms = (0..count).map(|_| *rng.pick(&Charm::ALL).unwrap()).collect();
        night
    }

    fn soak(count: u64) {
        let is_stuck = |&seed: &u64| {
            let (night, tuning) = (random_night(seed), Arc::default());
            let district = district(&night);
            assert_eq!(problems(&district), [], "{night:?}");
            let setup = Setup::of_night(night, Party::SOLO, &tuning);
            let chart = Arc::new(Chart::new(district).unwrap());
            let mut trial = Trial::from_setup(chart, tuning, BotKind::Sly.into(), setup);
            !trial.finish().cleared && trial.purse().boats != Some(0)
        };
        assert_eq!(Vec::from_iter((0..count).filter(is_stuck)), [0; 0]);
    }

    #[test]
    fn random_nights_pass_check_and_are_won_or_lost() {
        soak(300);
    }

    #[test]
    #[ignore = "takes minutes; see docs/long-night.md"]
    fn ten_thousand_random_nights_pass_check_and_are_won_or_lost() {
        soak(10_000);
    }

    #[test]
    fn charms_lengthen_runs_and_every_run_ends() {
        let nights = |policy| {
            let play = |seed| {
                let first = Night::first(RunSeed::new(seed), Boat::Skiff, None);
                let outcome = play_long_night(first, BotKind::Sly.into(), policy, district);
                assert!(!outcome.is_stuck && outcome.nights <= 60, "seed {seed}: {outcome:?}");
                outcome.nights
            };
            (0..16).map(play).sum::<u32>()
        };
        assert!(10 * nights(CharmPolicy::Random) >= 13 * nights(CharmPolicy::Only(Charms::NONE)));
    }
}
