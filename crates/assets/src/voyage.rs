//! The voyage: its districts, their order, and the side canals.

use skiffwick_core::district::{District, Ward};

use skiffwick_core::goal::SetPiece;
use skiffwick_text::Text;

use crate::mazes::{no_siblings, read};
use crate::wording;

pub const COUNT: usize = Ward::ALL.len() * PER_WARD;
const PER_WARD: usize = ROUTES.len();

/// The same in every ward. A side canal branches from the district before it.
const ROUTES: [Route; 8] = {
    use Route::*;
    [Main, Main, Side, Main, Main, Side, Main, SetPiece]
};
/// Each side canal needs this many more stamps than the one before.
const STAMPS_A_SIDE_CANAL: usize = 5;

struct File {
    number: u8,
    id: &'static str,
    json: &'static str,
}

macro_rules! districts {
    ($($number:literal $id:literal),* $(,)?) => {
        [$(File {
            number: match u8::from_str_radix($number, 10) {
                Ok(number) => number,
                Err(_) => panic!("a district's file starts with its number"),
            },
            id: $id,
            json: include_str!(concat!("../../../mazes/", $number, "-", $id, ".json")),
        }),*]
    };
}

/// In the order of the voyage. Saved progress goes by the id, and `--district` by the number, so
/// neither ever changes.
static FILES: [File; COUNT] = districts![
    "01" "wick-lane",
    "02" "bellfounders-yard",
    "13" "footbridge-row",
    "03" "tallow-steps",
    "14" "bunting-street",
    "15" "fairground-cut",
    "16" "duckpond-close",
    "17" "grandmother-pike",

    "04" "bittern-beds",
    "05" "eelpie-bends",
    "18" "mist-meadows",
    "19" "whisker-drain",
    "06" "claw-holm",
    "20" "sleepers-fen",
    "21" "moth-hollow",
    "22" "the-moth-queen",

    "23" "lever-lock",
    "07" "pilings",
    "24" "three-pounds",
    "08" "undershot-race",
    "25" "oil-wharf",
    "26" "duckling-weir",
    "09" "millwheel",
    "27" "the-great-wheel",

    "28" "cockle-flats",
    "10" "twin-basins",
    "29" "ferry-parade",
    "11" "heron-stairs",
    "30" "pilots-light",
    "31" "ebb-tow",
    "12" "the-long-harbour",
    "32" "the-storm",

    "33" "rat-run",
    "34" "lamplit-vaults",
    "35" "pillar-hall",
    "36" "watch-cellar",
    "37" "siphon-stairs",
    "38" "moth-eaten-gallery",
    "39" "powder-conduit",
    "40" "old-whiskers",

    "41" "swan-mere",
    "42" "rime-walk",
    "43" "the-swannery",
    "44" "royal-progress",
    "45" "two-towers",
    "46" "ice-house",
    "47" "the-queens-ducklings",
    "48" "the-long-frost",
];

/// How a district lies on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Main,
    /// Stamps open it, and the voyage goes on without it.
    Side,
    /// On the main channel, at the end of its ward.
    SetPiece,
}

impl Route {
    /// The name by which the command line knows it.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Main => "main",
            Self::Side => "side",
            Self::SetPiece => "set-piece",
        }
    }
}

/// One of the voyage's districts. They sort in the order of the voyage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DistrictId(usize);

impl DistrictId {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(COUNT - 1);

    /// In the order of the voyage.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..COUNT).map(Self)
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::all().find(|it| it.number() == number)
    }

    /// By its English name or its id, whatever the case, spaces and punctuation.
    pub fn named(name: &str) -> Option<Self> {
        let letters = |name: &str| {
            String::from_iter(name.chars().filter(|it| it.is_alphanumeric())).to_lowercase()
        };
        Self::all().find(|it| letters(it.id()) == letters(name))
    }

    /// `slot` is its place in its ward, from 0.
    pub fn at(ward: Ward, slot: usize) -> Self {
        Self(ward as usize * PER_WARD + slot)
    }

    pub fn of_set_piece(piece: SetPiece) -> Self {
        Self::at(Ward::ALL[piece as usize], PER_WARD - 1)
    }

    pub fn number(self) -> u8 {
        FILES[self.0].number
    }

    pub fn id(self) -> &'static str {
        FILES[self.0].id
    }

    /// Without reading its file.
    pub fn name(self) -> Text {
        wording::name_at(self.0)
    }

    /// Its place in the voyage, from 0.
    pub fn index(self) -> usize {
        self.0
    }

    pub fn ward(self) -> Ward {
        Ward::ALL[self.0 / PER_WARD]
    }

    pub fn slot(self) -> usize {
        self.0 % PER_WARD
    }

    pub fn route(self) -> Route {
        ROUTES[self.slot()]
    }

    /// The next district on the main channel.
    pub fn next(self) -> Option<Self> {
        Self::all().find(|&it| it > self && it.route() != Route::Side)
    }

    /// The stamps that open it, which are none on the main channel.
    pub fn stamps_needed(self) -> usize {
        let sides_so_far =
            Self::all().filter(|&it| it <= self && it.route() == Route::Side).count();
        if self.route() == Route::Side { sides_so_far * STAMPS_A_SIDE_CANAL } else { 0 }
    }

    pub fn district(self) -> District {
        let reading = read("district.json", FILES[self.0].json.as_bytes(), &no_siblings);
        reading.and_then(|reading| reading.playable()).expect("the embedded districts are playable")
    }
}

#[cfg(test)]
mod tests;
