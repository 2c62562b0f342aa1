//! The picture and the words of each charm, pairing, kind of weather, boat and twist.

use skiffwick_core::night::{Boat, Charm, Pairing, Twist, Weather};
use skiffwick_text::{Text, text};

/// How one thing of the long night is shown.
#[derive(Clone, Debug)]
pub struct Info {
    pub sprite: &'static str,
    pub name: Text,
    /// What it does, in a line.
    pub about: Text,
}

fn info(sprite: &'static str, name: Text, about: Text) -> Info {
    Info { sprite, name, about }
}

impl From<Charm> for Info {
    #[rustfmt::skip]
    fn from(charm: Charm) -> Self {
        match charm {
            Charm::SlowWick => info("charm/slow-wick", text!("charm-slow-wick"), text!("charm-slow-wick-about")),
            Charm::Oilcloth => info("charm/oilcloth", text!("charm-oilcloth"), text!("charm-oilcloth-about")),
            Charm::MuffledOars => info("charm/muffled-oars", text!("charm-muffled-oars"), text!("charm-muffled-oars-about")),
            Charm::GreasedKeel => info("charm/greased-keel", text!("charm-greased-keel"), text!("charm-greased-keel-about")),
            Charm::GreatClapper => info("charm/great-clapper", text!("charm-great-clapper"), text!("charm-great-clapper-about")),
            Charm::KindlingBell => info("charm/kindling-bell", text!("charm-kindling-bell"), text!("charm-kindling-bell-about")),
            Charm::SeaFire => info("charm/sea-fire", text!("charm-sea-fire"), text!("charm-sea-fire-about")),
            Charm::LongPole => info("charm/long-pole", text!("charm-long-pole"), text!("charm-long-pole-about")),
            Charm::EmberPot => info("charm/ember-pot", text!("charm-ember-pot"), text!("charm-ember-pot-about")),
            Charm::CorkJacket => info("charm/cork-jacket", text!("charm-cork-jacket"), text!("charm-cork-jacket-about")),
            Charm::BellRope => info("charm/bell-rope", text!("charm-bell-rope"), text!("charm-bell-rope-about")),
            Charm::BellMetal => info("charm/bell-metal", text!("charm-bell-metal"), text!("charm-bell-metal-about")),
            Charm::Squib => info("charm/squib", text!("charm-squib"), text!("charm-squib-about")),
            Charm::Flint => info("charm/flint", text!("charm-flint"), text!("charm-flint-about")),
            Charm::Mirror => info("charm/mirror", text!("charm-mirror"), text!("charm-mirror-about")),
            Charm::OwlFeather => info("charm/owl-feather", text!("charm-owl-feather"), text!("charm-owl-feather-about")),
            Charm::CatsWhisker => info("charm/cats-whisker", text!("charm-cats-whisker"), text!("charm-cats-whisker-about")),
            Charm::DoorKnocker => info("charm/door-knocker", text!("charm-door-knocker"), text!("charm-door-knocker-about")),
            Charm::SmokePot => info("charm/smoke-pot", text!("charm-smoke-pot"), text!("charm-smoke-pot-about")),
            Charm::BrassHare => info("charm/brass-hare", text!("charm-brass-hare"), text!("charm-brass-hare-about")),
            Charm::CurfewHorn => info("charm/curfew-horn", text!("charm-curfew-horn"), text!("charm-curfew-horn-about")),
            Charm::Lullaby => info("charm/lullaby", text!("charm-lullaby"), text!("charm-lullaby-about")),
            Charm::FireflyJar => info("charm/firefly-jar", text!("charm-firefly-jar"), text!("charm-firefly-jar-about")),
            Charm::FishScale => info("charm/fish-scale", text!("charm-fish-scale"), text!("charm-fish-scale-about")),
            Charm::Rocket => info("charm/rocket", text!("charm-rocket"), text!("charm-rocket-about")),
            Charm::EchoShell => info("charm/echo-shell", text!("charm-echo-shell"), text!("charm-echo-shell-about")),
        }
    }
}

impl From<Pairing> for Info {
    #[rustfmt::skip]
    fn from(pairing: Pairing) -> Self {
        match pairing {
            Pairing::Fireworks => info("ui/pairing", text!("pairing-fireworks"), text!("pairing-fireworks-about")),
            Pairing::MarshGas => info("ui/pairing", text!("pairing-marsh-gas"), text!("pairing-marsh-gas-about")),
            Pairing::PoppySmoke => info("ui/pairing", text!("pairing-poppy-smoke"), text!("pairing-poppy-smoke-about")),
            Pairing::BurningGlass => info("ui/pairing", text!("pairing-burning-glass"), text!("pairing-burning-glass-about")),
            Pairing::Keelhaul => info("ui/pairing", text!("pairing-keelhaul"), text!("pairing-keelhaul-about")),
            Pairing::BellBuoy => info("ui/pairing", text!("pairing-bell-buoy"), text!("pairing-bell-buoy-about")),
            Pairing::Sparks => info("ui/pairing", text!("pairing-sparks"), text!("pairing-sparks-about")),
        }
    }
}

impl From<Weather> for Info {
    #[rustfmt::skip]
    fn from(weather: Weather) -> Self {
        match weather {
            Weather::Clear => info("weather/clear", text!("weather-clear"), text!("weather-clear-about")),
            Weather::Mist => info("weather/mist", text!("weather-mist"), text!("weather-mist-about")),
            Weather::Snow => info("weather/snow", text!("weather-snow"), text!("weather-snow-about")),
            Weather::ShootingStars => info("weather/shooting-stars", text!("weather-shooting-stars"), text!("weather-shooting-stars-about")),
            Weather::Rain => info("weather/rain", text!("weather-rain"), text!("weather-rain-about")),
            Weather::Thunder => info("weather/thunder", text!("weather-thunder"), text!("weather-thunder-about")),
            Weather::FullMoon => info("weather/full-moon", text!("weather-full-moon"), text!("weather-full-moon-about")),
            Weather::Gale => info("weather/gale", text!("weather-gale"), text!("weather-gale-about")),
            Weather::Frost => info("weather/frost", text!("weather-frost"), text!("weather-frost-about")),
            Weather::Fireflies => info("weather/fireflies", text!("weather-fireflies"), text!("weather-fireflies-about")),
        }
    }
}

impl From<Boat> for Info {
    #[rustfmt::skip]
    fn from(boat: Boat) -> Self {
        match boat {
            Boat::Skiff => info("skiff/hull-1", text!("boat-skiff"), text!("boat-skiff-about")),
            Boat::Punt => info("boat/punt", text!("boat-punt"), text!("boat-punt-about")),
            Boat::Wherry => info("boat/wherry", text!("boat-wherry"), text!("boat-wherry-about")),
            Boat::Coracle => info("boat/coracle", text!("boat-coracle"), text!("boat-coracle-about")),
            Boat::Tub => info("boat/tub", text!("boat-tub"), text!("boat-tub-about")),
        }
    }
}

impl From<Twist> for Info {
    #[rustfmt::skip]
    fn from(twist: Twist) -> Self {
        match twist {
            Twist::LastBoat => info("twist/last-boat", text!("twist-last-boat"), text!("twist-last-boat-about")),
            Twist::Heirlooms => info("twist/heirlooms", text!("twist-heirlooms"), text!("twist-heirlooms-about")),
            Twist::SilentBells => info("twist/silent-bells", text!("twist-silent-bells"), text!("twist-silent-bells-about")),
            Twist::SpringTide => info("twist/spring-tide", text!("twist-spring-tide"), text!("twist-spring-tide-about")),
            Twist::FoulWeather => info("twist/foul-weather", text!("twist-foul-weather"), text!("twist-foul-weather-about")),
            Twist::Shoals => info("twist/shoals", text!("twist-shoals"), text!("twist-shoals-about")),
            Twist::ShortWick => info("twist/short-wick", text!("twist-short-wick"), text!("twist-short-wick-about")),
        }
    }
}
