//! A night of the long night, as replays store it from version 4 on.

use serde::{Deserialize, Serialize};
use skiffwick_core::night::{self, Boat, Canal, Charm, Reward, RunSeed, Side, Twist, Weather};

use crate::bounded;
use crate::id::Id;

/// All that was chosen on the way to one stage.
#[derive(Serialize, Deserialize)]
pub struct Night {
    seed: u32,
    boat: Id<Boat>,
    twist: Option<Id<Twist>>,
    number: u32,
    side: Id<Side>,
    weather: Id<Weather>,
    reward: Option<Id<Reward>>,
    #[serde(deserialize_with = "bounded::list::<_, _, { night::MOST_HOOKS as usize }>")]
    charms: Vec<Id<Charm>>,
    hooks: u8,
}

impl From<night::Night> for Night {
    fn from(
        night::Night { seed, boat, twist, number, canal, charms, hooks }: night::Night,
    ) -> Self {
        let Canal { side, weather, reward } = canal;
        Self {
            seed: seed.number(),
            boat: Id(boat),
            twist: twist.map(Id),
            number,
            side: Id(side),
            weather: Id(weather),
            reward: reward.map(Id),
            charms: charms.iter().map(Id).collect(),
            hooks,
        }
    }
}

impl From<Night> for night::Night {
    fn from(
        Night { seed, boat, twist, number, side, weather, reward, charms, hooks }: Night,
    ) -> Self {
        Self {
            seed: RunSeed::new(seed.into()),
            boat: boat.0,
            twist: twist.map(Twist::from),
            number: number.max(1),
            canal: Canal { side: side.0, weather: weather.0, reward: reward.map(Reward::from) },
            charms: charms.into_iter().map(Charm::from).collect(),
            hooks: hooks.min(night::MOST_HOOKS),
        }
    }
}
