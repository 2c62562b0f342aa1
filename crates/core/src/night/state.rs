//! One night of a run, and how a pick leads to the next.

use super::boat::Boat;
use super::charm::{Charm, Charms};
use super::danger;
use super::offer::{self, Canal, NIGHTS_A_SET_PIECE, Offer, Place, Reward, Side};
use super::seed::RunSeed;
use super::twist::Twist;
use crate::tuning::Tuning;

/// Each hook carries one charm.
pub const FIRST_HOOKS: u8 = 5;
pub const MOST_HOOKS: u8 = 8;

/// One night of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Night {
    pub seed: RunSeed,
    pub boat: Boat,
    pub twist: Option<Twist>,
    /// From 1.
    pub number: u32,
    pub canal: Canal,
    pub charms: Charms,
    pub hooks: u8,
}

/// What the player takes from an [`Offer`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pick {
    pub side: Side,
    pub charm: Option<Charm>,
    /// The charm that makes room, when every hook is taken.
    pub let_go: Option<Charm>,
}

impl Night {
    pub fn first(seed: RunSeed, boat: Boat, twist: Option<Twist>) -> Self {
        let charms = match twist {
            Some(Twist::Heirlooms) => offer::heirlooms(seed),
            _ => Charms::NONE,
        };
        Self { seed, boat, twist, number: 1, canal: Canal::default(), charms, hooks: FIRST_HOOKS }
    }

    /// The daily run of a date, which is given in days since 1970. Five boats and seven twists share
    /// no factor, so a boat and a twist meet again only after five weeks.
    pub fn daily(day: u64) -> Self {
        let boat = Boat::ALL[(day % Boat::ALL.len() as u64) as usize];
        let twist = Twist::ALL[(day % Twist::ALL.len() as u64) as usize];
        Self::first(RunSeed::of_day(day), boat, Some(twist))
    }

    pub fn is_set_piece(&self) -> bool {
        self.number.is_multiple_of(NIGHTS_A_SET_PIECE)
    }

    pub fn place(&self) -> Place {
        offer::place(self.seed, self.number, self.canal.side)
    }

    /// How many hooks there are once this night is won.
    pub fn hooks_after(&self) -> u8 {
        self.hooks.saturating_add(u8::from(self.canal.reward == Some(Reward::Hook)))
    }

    /// Whether a further charm would have to take the place of one.
    pub fn is_full(&self) -> bool {
        self.charms.count() >= self.hooks_after().into()
    }

    /// What there is to choose once this night is won.
    pub fn offer(&self) -> Offer {
        let has_room = self.hooks_after() < MOST_HOOKS;
        Offer::new(self.seed, self.number.saturating_add(1), self.twist, self.charms, has_room)
    }

    /// `None` if the pick was not on offer, or would overfill the hooks.
    pub fn following(&self, Pick { side, charm, let_go }: Pick) -> Option<Self> {
        let offer = self.offer();
        let is_offered = charm.is_none_or(|charm| offer.charms.contains(&charm));
        let has_room = match let_go {
            Some(old) => charm.is_some() && self.is_full() && self.charms.has(old),
            None => charm.is_none() || !self.is_full(),
        };
        let kept = self.charms.iter().filter(|&it| Some(it) != let_go);
        (is_offered && has_room).then(|| Self {
            number: self.number.saturating_add(1),
            canal: offer.canals[side as usize],
            charms: kept.chain(charm).collect(),
            hooks: self.hooks_after(),
            ..*self
        })
    }

    /// Whether some pick leads from this night to that one.
    pub fn leads_to(&self, next: &Self) -> bool {
        let only_in = |ours: Charms, theirs: Charms| ours.iter().find(|&it| !theirs.has(it));
        let (charm, let_go) =
            (only_in(next.charms, self.charms), only_in(self.charms, next.charms));
        self.following(Pick { side: next.canal.side, charm, let_go }) == Some(*next)
    }

    /// Changes the numbers of the rules to this night's.
    pub(crate) fn adjust(&self, tuning: &mut Tuning) {
        danger::adjust(self.number, tuning);
        self.boat.adjust(tuning);
        self.twist.into_iter().for_each(|twist| twist.adjust(tuning));
        self.canal.weather.adjust(tuning);
        self.charms.iter().for_each(|charm| charm.adjust(tuning));
    }
}
