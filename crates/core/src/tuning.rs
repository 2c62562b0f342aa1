//! Every number that the rules depend on, in one table.

use std::ops::RangeInclusive;

/// Declares the table once, and from it the struct, its defaults and access by name.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $default:literal in $range:expr;)*) => {
        /// The numbers of the rules. Times are in ticks, and speeds are percentages of the skiff's
        /// unless they say otherwise.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: u32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Tuning {
            /// Each number with its name.
            pub fn entries(&self) -> Vec<(&'static str, u32)> {
                vec![$((stringify!($name), self.$name),)*]
            }

            /// Returns the table's own copy of the name. Changes nothing, and returns `None`, if the
            /// name is unknown or the value is outside its safe range.
            pub fn set(&mut self, name: &str, value: u32) -> Option<&'static str> {
                match name {
                    $(stringify!($name) if ($range).contains(&value) => {
                        self.$name = value;
                        Some(stringify!($name))
                    })*
                    _ => None,
                }
            }
        }
    };
}

const TIME: RangeInclusive<u32> = 1..=36_000;
const SPEED: RangeInclusive<u32> = 1..=1000;
const CELLS: RangeInclusive<u32> = 1..=64;
const UNITS: RangeInclusive<u32> = 6000..=48_000;
const POINTS: RangeInclusive<u32> = 0..=100_000;
const FORCE: RangeInclusive<u32> = 0..=200;

tuning! {
    /// The skiff's speed in units a tick; a cell is 12,000 units
    skiff_speed = 1100 in 100..=5000;
    /// Speed of a skiff with its lamp uncovered. Only the long night has other boats
    rowing_speed = 100 in SPEED;
    /// Speed with a current, in percent
    with_current = 140 in SPEED;
    /// Speed against a current, in percent
    against_current = 60 in SPEED;
    /// Ticks for which a tapped turn is remembered
    tap_memory = 24 in TIME;
    /// Ticks by which a turn may be late
    late_turn = 4 in 0..=10;
    /// Units between centres that touch
    touch_distance = 7200 in 6000..=11_000;
    /// Ticks before a lit lantern shows you
    fresh_light = 90 in TIME;
    /// Cells by water within which hunters notice that you are seen
    alert_range = 12 in CELLS;
    /// Percent of their districts' speeds at which all hunters swim
    hunter_pace = 100 in SPEED;
    /// Percent of their districts' hunters that come out
    hunter_count = 100 in 1..=200;
    /// Speed of a drowsy hunter, in percent of its own
    drowsy_pace = 60 in SPEED;
    /// Speed of a roused hunter, in percent of its own
    roused_pace = 170 in SPEED;
    /// Speed of the slowest roused hunter
    roused_slowest = 115 in SPEED;
    /// Speed of the fastest roused hunter
    roused_fastest = 120 in SPEED;
    /// Ticks of warning before a startled hunter gives chase
    rouse_warning = 30 in TIME;
    /// Ticks out of sight after which a roused hunter has lost you
    lose_sight = 14 in TIME;
    /// Ticks for which a hunter that has lost you searches
    search_time = 150 in TIME;
    /// Cells ahead of you that every other hunter makes for
    cut_ahead = 6 in CELLS;
    /// Ticks of shade on lit water that a full meter holds
    shade_time = 240 in TIME;
    /// Ticks of shade that each lantern gives back
    shade_refill = 6 in TIME;
    /// Speed of a shaded skiff
    shade_speed = 85 in SPEED;
    /// Candles that a skiff carries
    candle_capacity = 2 in 1..=9;
    /// Blocks woken for each further candle
    candle_blocks = 4 in 1..=1000;
    /// Ticks for which a candle burns
    candle_time = 240 in TIME;
    /// Ticks for which a wake lasts
    wake_time = 240 in TIME;
    /// Bells that a skiff carries
    bell_capacity = 2 in 1..=9;
    /// Bells that a skiff takes on as a district opens
    opening_bells = 0 in 0..=9;
    /// Cells by water that a ring spreads
    bell_reach = 9 in CELLS;
    /// Ticks that a ring takes to spread
    bell_spread = 27 in TIME;
    /// Ticks for which a hunter is dazed
    daze_time = 300 in TIME;
    /// Ticks at the end of a daze in which it stirs
    stir_time = 90 in TIME;
    /// Speed of a dazed hunter
    dazed_speed = 30 in SPEED;
    /// Speed of a shooed hunter on its way home
    diving_speed = 160 in SPEED;
    /// Ticks for which a shooed hunter rests
    burrow_rest = 180 in TIME;
    /// Ticks before the first hunter stirs in its burrow
    first_release = 150 in TIME;
    /// Ticks between one hunter and the next
    release_gap = 150 in TIME;
    /// Ticks within which even a crowd of hunters is out
    release_span = 1200 in TIME;
    /// Ticks of warning before a hunter leaves its burrow
    emerge_warning = 60 in TIME;
    /// Cells by water within which a skiff keeps a hunter in its burrow
    burrow_clearance = 4 in CELLS;
    /// Speed of the slowest carp
    carp_slowest = 50 in SPEED;
    /// Speed of the fastest carp
    carp_fastest = 70 in SPEED;
    /// Speed of a prowling pike
    pike_speed = 60 in SPEED;
    /// Speed of a charging pike
    pike_charge = 170 in SPEED;
    /// Cells that a searching pike sees down a straight
    pike_sight = 4 in CELLS;
    /// Cells that a pike sees when you are seen
    pike_sight_lit = 8 in CELLS;
    /// Ticks for which a pike coils
    pike_coil = 30 in TIME;
    /// Ticks after which a charge that has met no wall ends
    pike_stamina = 150 in TIME;
    /// Ticks for which a pike rests after a charge
    pike_rest = 60 in TIME;
    /// Speed of a prowling eel
    eel_speed = 70 in SPEED;
    /// Speed of an eel on a wake
    eel_trailing = 95 in SPEED;
    /// Ticks for which an eel that lost a wake ignores others
    eel_baffled = 120 in TIME;
    /// Speed of a crab
    crab_speed = 50 in SPEED;
    /// Speed of an otter
    otter_speed = 85 in SPEED;
    /// A searching otter's chance, in percent, of taking the shortest way to you
    otter_cunning = 40 in 0..=100;
    /// Cells ahead of you that a heron aims
    heron_lead = 9 in CELLS;
    /// Ticks for which a heron's shadow marks its cell
    heron_warning = 90 in TIME;
    /// Ticks for which a heron stands
    heron_stay = 240 in TIME;
    /// Ticks that a heron takes to leave
    heron_takeoff = 40 in TIME;
    /// Ticks between a heron's visits
    heron_rest = 300 in TIME;
    /// Speed of a catfish
    catfish_speed = 55 in SPEED;
    /// The most that a catfish speeds up to, so that you can outrow its whiskers
    catfish_chase = 88 in SPEED;
    /// Ticks that a catfish takes to wake
    catfish_waking = 70 in TIME;
    /// Cells by water within which a catfish feels you, even in the dark
    catfish_whiskers = 3 in CELLS;
    /// Speed of a moth, which is always drowsy
    moth_speed = 90 in SPEED;
    /// Ticks that a moth takes to put out a lantern
    moth_meal = 45 in TIME;
    /// Lanterns after which a moth leaves, where every lantern must be lit
    moth_appetite = 14 in 1..=10_000;
    /// Ticks for which a scattered moth rests
    moth_rest = 480 in TIME;
    /// Speed of a swan
    swan_speed = 75 in SPEED;
    /// Speed of a swimming rat
    rat_speed = 65 in SPEED;
    /// Ticks for which a rat crouches before it runs
    rat_crouch = 36 in TIME;
    /// Speed of a rat on the quay
    rat_run = 90 in SPEED;
    /// Ticks for which the flats are flooded
    tide_high = 360 in TIME;
    /// Ticks for which the flats are dry
    tide_low = 270 in TIME;
    /// Ticks of warning before the tide turns
    tide_warning = 80 in TIME;
    /// Cells that a beam reaches
    beam_reach = 14 in CELLS;
    /// A beam's sweep, in tens of degrees a second
    beam_turn = 4 in 1..=100;
    /// Units from the middle of a fog bank to its edge
    fog_radius = 32_000 in UNITS;
    /// Speed of a fog bank
    fog_speed = 30 in SPEED;
    /// Speed of the night ferry
    ferry_speed = 70 in SPEED;
    /// Units from the ferry within which you are hidden
    ferry_lee = 25_000 in UNITS;
    /// Ticks that a flame takes from one cell of a string to the next
    string_gap = 7 in TIME;
    /// Speed of the oil barge
    barge_speed = 45 in SPEED;
    /// Cells in a straight line within which a skiff keeps the barge going
    barge_reach = 6 in CELLS;
    /// Ducklings that follow one skiff
    duckling_line = 4 in 1..=16;
    /// Ticks for which ducklings follow a shaded skiff
    duckling_patience = 50 in TIME;
    /// Percent of the lanterns that a vigil keeps lit
    vigil_mark = 70 in 1..=100;
    /// Ticks that a vigil lasts
    vigil_time = 2400 in TIME;
    /// Ticks for which Grandmother Pike surfaces, besides `rouse_warning`
    old_pike_warning = 70 in TIME;
    /// Speed of her charge
    old_pike_charge = 200 in SPEED;
    /// Ticks for which she sinks, and again for which she rests
    old_pike_rest = 90 in TIME;
    /// Speed of the Moth Queen; each phase adds a sixth
    queen_speed = 34 in SPEED;
    /// Ticks for which she lies in a net, and again for which she rests
    queen_rest = 150 in TIME;
    /// Ticks between turns of the great wheel
    wheel_time = 720 in TIME;
    /// How many times faster the wheel goes while you are seen
    wheel_haste = 9 in 1..=100;
    /// Ticks between strokes of lightning; each phase takes off a fifth
    lightning_gap = 480 in TIME;
    /// Ticks of thunder before a stroke
    lightning_warning = 80 in TIME;
    /// Ticks for which a stroke shows everything
    lightning_time = 45 in TIME;
    /// Lanterns in a row that wake Old Whiskers; each phase takes off a fifth
    sleeper_lanterns = 44 in 1..=1000;
    /// Ticks of dark in which he settles from the very edge of waking
    sleeper_settling = 200 in TIME;
    /// Ticks for which he stays awake
    sleeper_bellow = 200 in TIME;
    /// Ticks between one cut-off lantern freezing and the next
    frost_gap = 20 in TIME;
    /// Ticks between lanterns that the rain puts out
    rain_gap = 200 in TIME;
    /// Ticks between shooting stars
    star_gap = 330 in TIME;
    /// Percent of its speed that a gale adds to a skiff, or takes from it
    gale_push = 22 in 0..=90;
    /// Cells by water that a charm's burst reaches
    charm_reach = 4 in CELLS;
    /// Ticks for which a charm dazes a hunter
    charm_daze = 170 in TIME;
    /// Ticks for which a charm's smoke, glow or echo lasts or waits
    charm_time = 200 in TIME;
    /// Ticks before a charm that must rest works again
    charm_rest = 420 in TIME;
    /// Percent of its usual speed at which a charm hurries a skiff
    charm_haste = 122 in SPEED;
    /// Blocks woken for each bell that bell metal earns
    bell_metal_blocks = 5 in 1..=1000;
    /// The last lanterns that a firefly jar lights
    jar_lanterns = 16 in 1..=1000;
    /// Points for a canal whose reward is points
    reward_points = 3000 in POINTS;
    /// Points for a duckling, a key or a mark of a set piece
    mark_points = 250 in POINTS;
    /// Points for a lantern, times the streak
    lantern_points = 5 in POINTS;
    /// Lanterns in a row that raise the streak
    streak_step = 12 in 1..=1000;
    /// The highest streak
    streak_limit = 5 in 1..=99;
    /// Ticks of being seen that end a streak
    streak_grace = 30 in TIME;
    /// Points for waking a block, times the streak
    block_points = 50 in POINTS;
    /// Points for the first hunter shooed on a ring; each of the next three doubles
    shoo_points = 50 in POINTS;
    /// Points for a cork; each rung of the ladder adds as much again
    flotsam_points = 50 in POINTS;
    /// Average ticks between pieces of flotsam
    flotsam_gap = 720 in TIME;
    /// Ticks for which flotsam floats
    flotsam_time = 540 in TIME;
    /// Cells by water within which flotsam surfaces
    flotsam_range = 24 in CELLS;
    /// Units between centres that make a near miss
    near_distance = 19_000 in 6000..=24_000;
    /// Points for the first near miss with each hunter
    near_points = 50 in POINTS;
    /// Points at the finish for each second under par
    time_points = 50 in POINTS;
    /// Points at the finish for never being seen; being seen for all of par leaves none
    unseen_points = 1000 in POINTS;
    /// Points at the finish for each boat
    boat_points = 100 in POINTS;
    /// Points for the gate at the last lantern, less one for each tick until it is reached
    gate_points = 1000 in POINTS;
    /// Boats at the start of a run
    starting_boats = 3 in 1..=9;
    /// The most boats that you can have
    boat_limit = 6 in 1..=9;
    /// Points between spare boats
    spare_boat_every = 12_000 in 100..=1_000_000;
    /// Ticks for which play holds after a capsize
    capsize_time = 110 in TIME;
    /// Ticks for which a won stage is shown
    celebration_time = 120 in TIME;
    /// Ticks that a crossing lasts
    crossing_time = 2400 in TIME;
    /// The launch's swing, in tens of degrees a second
    launch_swing = 25 in 1..=200;
    /// Forward thrust, in units a tick each tick
    launch_ahead = 28 in FORCE;
    /// Reverse thrust, in units a tick each tick
    launch_astern = 18 in FORCE;
    /// Thousandths of its speed that the launch loses each tick
    launch_drag = 15 in 5..=500;
    /// Ticks without thrust after a log or a whirlpool
    launch_reeling = 36 in TIME;
    /// A whirlpool's pull, in units a tick each tick
    whirlpool_pull = 20 in FORCE;
    /// The push of a tailrace, in units a tick each tick
    tailrace_push = 16 in FORCE;
    /// Lanterns in a crossing; all of them earn a boat
    crossing_lanterns = 20 in 1..=200;
    /// Lanterns in a crossing that earn a bell
    crossing_bell = 12 in 1..=200;
    /// Points for a lantern in a crossing
    crossing_points = 50 in POINTS;
}

impl Tuning {
    /// Units a tick for a percentage of the skiff's speed.
    pub fn speed(&self, percent: u32) -> i32 {
        (self.skiff_speed * percent / 100) as i32
    }

    /// A hunter's speed for a trick of its own, at the pace that the difficulty sets.
    pub fn paced(&self, percent: u32) -> u32 {
        percent * self.hunter_pace / 100
    }
}

/// Changes a number of the table by a percentage. It never becomes zero, which some would divide by.
pub(crate) fn scale(number: &mut u32, percent: u32) {
    *number = (number.saturating_mul(percent) / 100).max(1);
}
