//! Bots playing whole runs of the long night, to measure its danger and its charms.

use std::sync::Arc;

use super::trial::{Conditions, Trial};
use crate::chart::Chart;
use crate::district::District;
use crate::night::{Charms, Night, Pick, Side};
use crate::party::Party;
use crate::rng::Rng;
use crate::setup::{Choices, Setup};
use crate::tuning::Tuning;

/// Which charms a bot takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CharmPolicy {
    /// One of the three on offer, in place of any one when the hooks are full.
    Random,
    /// These from the first night on, and no others.
    Only(Charms),
}

impl CharmPolicy {
    /// Either canal is as likely as the other.
    pub fn pick(self, night: &Night, rng: &mut Rng) -> Pick {
        let side = Side::ALL[rng.below(2) as usize];
        // Drawn under any policy, so that every policy takes the same canals.
        let (offered, held) = (rng.below(3) as usize, rng.below(night.charms.count()) as usize);
        match self {
            Self::Only(_) => Pick { side, ..Pick::default() },
            Self::Random => Pick {
                side,
                charm: Some(night.offer().charms[offered]),
                let_go: night.charms.iter().nth(held).filter(|_| night.is_full()),
            },
        }
    }
}

/// How one run went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NightOutcome {
    /// Including the one on which it ended.
    pub nights: u32,
    pub ticks: u64,
    pub score: u32,
    /// It ended because the bot neither won nor lost a district in the time allowed.
    pub is_stuck: bool,
}

/// Plays a run to its end. `district_of` gives each night's district.
pub fn play_long_night(
    mut night: Night,
    conditions: Conditions,
    policy: CharmPolicy,
    district_of: fn(&Night) -> District,
) -> NightOutcome {
    if let CharmPolicy::Only(charms) = policy {
        night.charms = night.charms.iter().chain(charms.iter()).collect();
    }
    let tuning = Arc::new(Tuning::default());
    let mut setup = Setup::of_night(night, Party::SOLO, &tuning);
    let (mut rng, mut ticks) = (Rng::new(setup.seed), 0);
    loop {
        let chart = Chart::new(district_of(&night)).expect("a night's district has a start");
        let mut trial =
            Trial::from_setup(Arc::new(chart), tuning.clone(), conditions, setup.clone());
        let outcome = trial.finish();
        ticks += u64::from(outcome.ticks);
        if !outcome.cleared {
            let is_stuck = trial.purse().boats != Some(0);
            return NightOutcome { nights: night.number, ticks, score: outcome.score, is_stuck };
        }
        night = night.following(policy.pick(&night, &mut rng)).expect("the pick was on offer");
        setup = setup.following(trial.purse(), &Choices { difficulty: None, night: Some(night) });
    }
}
