//! The charms, sets of them, and the pairs that do something more together.

use crate::named::named_enum;
use crate::tuning::{Tuning, scale};

named_enum! {
    /// Something that hangs on one of the boat's hooks, and changes a rule.
    pub enum Charm {
        /// A new flame takes longer to show you, and now and then dazes a hunter.
        SlowWick = "slow-wick",
        /// The shade lasts longer.
        Oilcloth = "oilcloth",
        /// Hunters notice you only from nearer.
        MuffledOars = "muffled-oars",
        /// Shaded, you are faster instead of slower.
        GreasedKeel = "greased-keel",
        /// Bells reach further, and daze for longer.
        GreatClapper = "great-clapper",
        /// Each night starts with a bell, and a ring lights the lanterns round you.
        KindlingBell = "kindling-bell",
        /// When you slip from chasers' sight, your wake glows and draws them.
        SeaFire = "sea-fire",
        /// You also light the lanterns next to the one that you pass.
        LongPole = "long-pole",
        /// While you are shaded, embers light the lanterns near you.
        EmberPot = "ember-pot",
        /// Once a night, it spends a half-full shade to save you from a capsize.
        CorkJacket = "cork-jacket",
        /// A bell rings by itself when a swimmer reaches you.
        BellRope = "bell-rope",
        /// Waking blocks earns bells.
        BellMetal = "bell-metal",
        /// A candle bursts as it burns out, and dazes what it has drawn.
        Squib = "squib",
        /// When the shade runs low, a free candle is set adrift.
        Flint = "flint",
        /// Uncovering the lamp dazes the hunters in line with you.
        Mirror = "mirror",
        /// On dark water you row faster, and the shade refills.
        OwlFeather = "owl-feather",
        /// A near miss fills the shade, and gives a spurt of speed.
        CatsWhisker = "cats-whisker",
        /// Waking a block dazes the hunters near you.
        DoorKnocker = "door-knocker",
        /// Rousing a hunter wraps you in smoke, which hides you for a while.
        SmokePot = "smoke-pot",
        /// You row faster while you are seen.
        BrassHare = "brass-hare",
        /// The run for the gate starts with every hunter dazed.
        CurfewHorn = "curfew-horn",
        /// A hunter that gives up its search falls into a daze.
        Lullaby = "lullaby",
        /// The last few lanterns light themselves.
        FireflyJar = "firefly-jar",
        /// Shaded, you slip over hunters that are not chasing.
        FishScale = "fish-scale",
        /// Every dozen lanterns, it lights the canal ahead and dazes what is in it.
        Rocket = "rocket",
        /// Each bell rings again, a little later, from wherever you are.
        EchoShell = "echo-shell",
    }
}

impl Charm {
    pub(super) fn adjust(self, tuning: &mut Tuning) {
        match self {
            Self::SlowWick => scale(&mut tuning.fresh_light, 330),
            Self::Oilcloth => {
                scale(&mut tuning.shade_time, 200);
                tuning.shade_refill *= 2;
            }
            Self::KindlingBell => tuning.opening_bells += 1,
            Self::MuffledOars => scale(&mut tuning.alert_range, 50),
            Self::GreasedKeel => tuning.shade_speed = tuning.rowing_speed + 12,
            Self::GreatClapper => {
                scale(&mut tuning.bell_reach, 200);
                scale(&mut tuning.daze_time, 180);
            }
            _ => {}
        }
    }
}

/// A set of charms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Charms(u64);

impl Charms {
    pub const NONE: Self = Self(0);

    pub const fn has(self, charm: Charm) -> bool {
        self.0 & 1 << charm as u32 != 0
    }

    pub fn has_pairing(self, pairing: Pairing) -> bool {
        pairing.charms().into_iter().all(|charm| self.has(charm))
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = Charm> + Clone {
        Charm::ALL.into_iter().filter(move |&charm| self.has(charm))
    }

    pub fn pairings(self) -> impl Iterator<Item = Pairing> {
        Pairing::ALL.into_iter().filter(move |&pairing| self.has_pairing(pairing))
    }
}

impl FromIterator<Charm> for Charms {
    fn from_iter<T: IntoIterator<Item = Charm>>(charms: T) -> Self {
        Self(charms.into_iter().fold(0, |bits, charm| bits | 1 << charm as u32))
    }
}

named_enum! {
    /// Two charms that together do what neither does alone.
    pub enum Pairing {
        /// A bursting candle lights the lanterns round it.
        Fireworks = "fireworks",
        /// The glowing wake bursts as it fades.
        MarshGas = "marsh-gas",
        /// Hunters that swim into the smoke are dazed.
        PoppySmoke = "poppy-smoke",
        /// The mirror also lights the canals in line with you.
        BurningGlass = "burning-glass",
        /// A hunter that you slip over is sent home.
        Keelhaul = "keelhaul",
        /// The jacket rings a free bell as it saves you.
        BellBuoy = "bell-buoy",
        /// A near miss sets a free candle adrift.
        Sparks = "sparks",
    }
}

impl Pairing {
    pub const fn charms(self) -> [Charm; 2] {
        use Charm::*;
        match self {
            Self::Fireworks => [Squib, KindlingBell],
            Self::MarshGas => [SeaFire, Squib],
            Self::PoppySmoke => [SmokePot, Lullaby],
            Self::BurningGlass => [Mirror, Rocket],
            Self::Keelhaul => [FishScale, GreasedKeel],
            Self::BellBuoy => [CorkJacket, BellMetal],
            Self::Sparks => [CatsWhisker, Flint],
        }
    }
}
