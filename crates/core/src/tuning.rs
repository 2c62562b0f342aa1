//! Every number that the rules depend on, in one table.

use crate::district::HunterKind;

/// Declares the table once, and from it the struct, its defaults and its list of entries.
macro_rules! tuning {
    ($($name:ident = $default:literal in $range:expr, $meaning:literal;)*) => {
        /// Times are in ticks. Speeds are percentages of the skiff's unless they say otherwise.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $(#[doc = $meaning] pub $name: u32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Tuning {
            pub fn entries(&self) -> Vec<Entry> {
                vec![$(Entry { name: stringify!($name), value: self.$name, meaning: $meaning },)*]
            }

            /// `None` if a value is missing or out of its safe range.
            pub fn from_values(value_of: impl Fn(&str) -> Option<u32>) -> Option<Self> {
                Some(Self { $($name: value_of(stringify!($name)).filter(|value| ($range).contains(value))?,)* })
            }
        }
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: &'static str,
    pub value: u32,
    pub meaning: &'static str,
}

const TIME: std::ops::RangeInclusive<u32> = 1..=36_000;
const SPEED: std::ops::RangeInclusive<u32> = 1..=1000;
const CELLS: std::ops::RangeInclusive<u32> = 1..=64;
const POINTS: std::ops::RangeInclusive<u32> = 0..=100_000;
const FORCE: std::ops::RangeInclusive<u32> = 0..=200;

tuning! {
    skiff_speed = 1100 in 100..=5000, "The skiff's speed in units a tick; a cell is 12,000 units";
    with_current = 140 in SPEED, "Speed with a current, in percent";
    against_current = 60 in SPEED, "Speed against a current, in percent";
    tap_memory = 24 in TIME, "Ticks for which a tapped turn is remembered";
    late_turn = 4 in 0..=10, "Ticks by which a turn may be late";
    touch_distance = 7200 in 6000..=11_000, "Units between centres that touch";
    fresh_light = 90 in TIME, "Ticks before a lit lantern shows you";
    alert_range = 12 in CELLS, "Cells by water within which hunters notice that you are seen";
    alert_memory = 300 in TIME, "Ticks for which a hunter makes for where it last saw you";
    wake_time = 240 in TIME, "Ticks for which a wake lasts";
    bell_capacity = 2 in 1..=9, "Bells that a skiff carries";
    bell_reach = 9 in CELLS, "Cells by water that a ring spreads";
    bell_spread = 27 in TIME, "Ticks that a ring takes to spread";
    daze_time = 300 in TIME, "Ticks for which a hunter is dazed";
    stir_time = 90 in TIME, "Ticks at the end of a daze in which it stirs";
    dazed_speed = 30 in SPEED, "Speed of a dazed hunter";
    diving_speed = 160 in SPEED, "Speed of a shooed hunter on its way home";
    burrow_rest = 180 in TIME, "Ticks for which a shooed hunter rests";
    first_release = 60 in TIME, "Ticks before the first hunter stirs in its burrow";
    release_gap = 150 in TIME, "Ticks between one hunter and the next";
    release_span = 1200 in TIME, "Ticks within which even a crowd of hunters is out";
    emerge_warning = 60 in TIME, "Ticks of warning before a hunter leaves its burrow";
    carp_slowest = 50 in SPEED, "Speed of the slowest carp";
    carp_fastest = 70 in SPEED, "Speed of the fastest carp";
    pike_speed = 60 in SPEED, "Speed of a prowling pike";
    pike_charge = 170 in SPEED, "Speed of a charging pike";
    pike_sight = 4 in CELLS, "Cells that a pike sees down a straight";
    pike_sight_lit = 8 in CELLS, "Cells that a pike sees when you are seen";
    pike_coil = 30 in TIME, "Ticks for which a pike coils";
    pike_stamina = 150 in TIME, "Ticks after which a charge that has met no wall ends";
    pike_rest = 60 in TIME, "Ticks for which a pike rests after a charge";
    eel_speed = 70 in SPEED, "Speed of a prowling eel";
    eel_trailing = 95 in SPEED, "Speed of an eel on a wake";
    eel_baffled = 120 in TIME, "Ticks for which an eel that lost a wake ignores others";
    crab_speed = 50 in SPEED, "Speed of a crab";
    otter_speed = 85 in SPEED, "Speed of an otter";
    otter_cunning = 40 in 0..=100, "An otter's chance, in percent, of taking the shortest way";
    heron_lead = 9 in CELLS, "Cells ahead of you that a heron aims";
    heron_warning = 90 in TIME, "Ticks for which a heron's shadow marks its cell";
    heron_stay = 240 in TIME, "Ticks for which a heron stands";
    heron_takeoff = 40 in TIME, "Ticks that a heron takes to leave";
    heron_rest = 300 in TIME, "Ticks between a heron's visits";
    lantern_points = 5 in POINTS, "Points for a lantern, times the streak";
    streak_step = 12 in 1..=1000, "Lanterns in a row that raise the streak";
    streak_limit = 5 in 1..=99, "The highest streak";
    streak_grace = 30 in TIME, "Ticks of being seen that end a streak";
    block_points = 50 in POINTS, "Points for waking a block, times the streak";
    shoo_points = 150 in POINTS, "Points for the first hunter shooed on a ring; each next one doubles";
    flotsam_points = 100 in POINTS, "Points for a cork; each rung of the ladder adds as much again";
    flotsam_gap = 720 in TIME, "Average ticks between pieces of flotsam";
    flotsam_time = 540 in TIME, "Ticks for which flotsam floats";
    flotsam_range = 24 in CELLS, "Cells by water within which flotsam surfaces";
    starting_boats = 3 in 1..=9, "Boats at the start of a run";
    boat_limit = 6 in 1..=9, "The most boats that you can have";
    spare_boat_every = 7500 in 100..=1_000_000, "Points between spare boats";
    capsize_time = 110 in TIME, "Ticks for which play holds after a capsize";
    celebration_time = 120 in TIME, "Ticks for which a won stage is shown";
    crossing_time = 2400 in TIME, "Ticks that a crossing lasts";
    launch_swing = 25 in 1..=200, "The launch's swing, in tens of degrees a second";
    launch_ahead = 28 in FORCE, "Forward thrust, in units a tick each tick";
    launch_astern = 18 in FORCE, "Reverse thrust, in units a tick each tick";
    launch_drag = 15 in 5..=500, "Thousandths of its speed that the launch loses each tick";
    launch_reeling = 36 in TIME, "Ticks without thrust after a log or a whirlpool";
    whirlpool_pull = 20 in FORCE, "A whirlpool's pull, in units a tick each tick";
    crossing_lanterns = 20 in 1..=200, "Lanterns in a crossing; all of them earn a boat";
    crossing_bell = 12 in 1..=200, "Lanterns in a crossing that earn a bell";
    crossing_points = 50 in POINTS, "Points for a lantern in a crossing";
}

impl Tuning {
    /// A hunter's cruising speed in percent. Each carp adds something of its own.
    pub fn usual_speed(&self, kind: HunterKind) -> u32 {
        match kind {
            HunterKind::Carp => self.carp_slowest,
            HunterKind::Pike => self.pike_speed,
            HunterKind::Eel => self.eel_speed,
            HunterKind::Crab => self.crab_speed,
            HunterKind::Otter => self.otter_speed,
            HunterKind::Heron => 0,
        }
    }

    /// Units a tick for a percentage of the skiff's speed.
    pub fn speed(&self, percent: u32) -> i32 {
        (self.skiff_speed * percent / 100) as i32
    }
}
