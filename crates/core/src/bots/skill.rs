//! What each of the planning bots can do. These numbers are fixed: the game is tuned to them, and
//! never they to the game.

/// How a bot uses the shade and the candle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stealth {
    None,
    /// It shades only once it has noticed a hunter give chase.
    Late,
    /// It shades before it is seen, prefers dark ways, and sets candles.
    Sly,
}

/// The limits of one bot.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// How old its view of the hunters is.
    pub reaction_ticks: usize,
    /// It minds only this many, the nearest.
    pub hunters_minded: usize,
    /// In percent.
    pub missed_turns: u32,
    pub stealth: Stealth,
}

impl Skill {
    /// 250 ms is about a practised person's time to react.
    pub const CAREFUL: Self = Self {
        reaction_ticks: 15,
        hunters_minded: usize::MAX,
        missed_turns: 0,
        stealth: Stealth::None,
    };
    pub const SLY: Self = Self { stealth: Stealth::Sly, ..Self::CAREFUL };
    pub const NOVICE: Self =
        Self { reaction_ticks: 27, hunters_minded: 2, missed_turns: 5, stealth: Stealth::Late };
}
