//! The modes of play: which stages each goes through, and where its score belongs.

use std::rc::Rc;
use std::sync::Arc;

use skiffwick_assets::long_night;
use skiffwick_assets::voyage::{DistrictId, Route};
use skiffwick_core::chart::{Chart, NoStart};
use skiffwick_core::crossing::CrossingKind;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::district::{District, Ward};
use skiffwick_core::night::{Boat, Night, RunSeed};
use skiffwick_core::party::{Party, Role};
use skiffwick_core::stage::StageKind;
use skiffwick_formats::replay::Replay;

use crate::calendar;
use crate::saves::Table;
use crate::titles::stored;

/// A way to play, which decides a run's stages.
#[derive(Clone, Debug)]
pub enum Mode {
    /// From this district.
    Voyage(DistrictId),
    /// With no seed, each run has a fresh one.
    LongNight {
        boat: Boat,
        seed: Option<RunSeed>,
    },
    Daily,
    Crossing,
    /// One district, once.
    Single(Rc<District>),
    Practice(Rc<District>),
    /// From the workshop: nothing is kept, and the end leads straight back.
    Test(Rc<District>),
    /// The stages of this replay, against its boat.
    Echo(Rc<Replay>),
}

/// A mode, with the party, seed and start time of one run.
#[derive(Clone, Debug)]
pub struct Plan {
    pub mode: Mode,
    pub party: Party,
    pub seed: u64,
    /// Seconds since 1970 in UTC.
    pub started_at: u64,
}

/// One stage of a plan.
pub struct PlannedStage {
    pub stage_kind: StageKind,
    pub night: Option<Night>,
    /// Which of the voyage's districts it is.
    pub district: Option<DistrictId>,
    /// For a crossing of the voyage, the ward that it leaves. That ward's scene comes first.
    pub leaves: Option<Ward>,
}

impl PlannedStage {
    fn at(stage_kind: StageKind) -> Self {
        Self { night: None, stage_kind, district: None, leaves: None }
    }

    fn of(district: District) -> Result<Self, NoStart> {
        Ok(Self::at(StageKind::District(Arc::new(Chart::new(district)?))))
    }

    pub fn of_night(night: Night) -> Result<Self, NoStart> {
        Ok(Self { night: Some(night), ..Self::of(long_night::district(&night))? })
    }
}

impl Plan {
    /// `None` past the last stage, and for the later nights of a long night, which are chosen.
    pub fn stage(&self, number: usize) -> Option<Result<PlannedStage, NoStart>> {
        match &self.mode {
            Mode::Voyage(from) => voyage_stage(*from, number),
            Mode::Echo(replay) => {
                let record = replay.stages().get(number)?;
                Some(Ok(PlannedStage {
                    night: record.setup().night,
                    ..PlannedStage::at(record.stage_kind())
                }))
            }
            _ if number > 0 => None,
            Mode::LongNight { boat, seed } => {
                let seed = seed.unwrap_or(RunSeed::new(self.seed));
                Some(PlannedStage::of_night(Night::first(seed, *boat, None)))
            }
            Mode::Daily => {
                Some(PlannedStage::of_night(Night::daily(calendar::day(self.started_at))))
            }
            Mode::Crossing => Some(Ok(PlannedStage::at(StageKind::Crossing(CrossingKind::Drift)))),
            Mode::Single(it) | Mode::Practice(it) | Mode::Test(it) => {
                Some(PlannedStage::of(District::clone(it)))
            }
        }
    }

    /// Whether the player chooses each stage after the first.
    pub fn is_long_night(&self) -> bool {
        matches!(self.mode, Mode::LongNight { .. } | Mode::Daily)
    }

    /// A race is rowed as its echo was, and anything else as the player has `chosen`.
    pub fn difficulty(&self, stage: usize, chosen: Difficulty) -> Difficulty {
        match &self.mode {
            Mode::Echo(replay) => replay.stages()[stage].setup().difficulty,
            _ => chosen,
        }
    }

    pub fn table(&self) -> Option<Table> {
        match &self.mode {
            Mode::Practice(_) | Mode::Test(_) | Mode::Echo(_) => None,
            _ if self.party.has(Role::Otter) => None,
            _ if self.party != Party::SOLO => Some(Table::Together),
            Mode::Voyage(_) => Some(Table::Voyage),
            Mode::LongNight { .. } => Some(Table::LongNight),
            Mode::Daily => Some(Table::Daily),
            Mode::Crossing => Some(Table::Crossing),
            Mode::Single(_) => Some(Table::Own),
        }
    }

    /// As a replay stores it.
    pub fn title(&self) -> String {
        let mode = match &self.mode {
            Mode::Voyage(_) => stored::VOYAGE.to_owned(),
            Mode::LongNight { .. } => stored::LONG_NIGHT.to_owned(),
            Mode::Daily => format!("{}, {}", stored::DAILY, calendar::date(self.started_at)),
            Mode::Crossing => stored::CROSSING.to_owned(),
            Mode::Single(district) | Mode::Test(district) => district.name.clone(),
            Mode::Practice(district) => format!("{}, {}", stored::PRACTICE, district.name),
            Mode::Echo(_) => stored::ECHO.to_owned(),
        };
        match self.party.players(Role::Skiff).count() {
            _ if self.party.has(Role::Otter) => format!("{mode}, {}", stored::RIVALS),
            1 => mode,
            2 => format!("{mode}, {}", stored::PAIR),
            skiffs => format!("{mode}, {skiffs} skiffs"),
        }
    }
}

/// The main channel from this district on, with a crossing after each set piece.
fn voyage_stage(from: DistrictId, number: usize) -> Option<Result<PlannedStage, NoStart>> {
    let districts = std::iter::successors(Some(from), |district| district.next());
    let mut stages = districts.flat_map(|it| {
        [(it, false)].into_iter().chain((it.route() == Route::SetPiece).then_some((it, true)))
    });
    let (district, is_crossing) = stages.nth(number)?;
    Some(if is_crossing {
        let crossing = StageKind::Crossing(CrossingKind::ALL[district.ward() as usize]);
        Ok(PlannedStage { leaves: Some(district.ward()), ..PlannedStage::at(crossing) })
    } else {
        PlannedStage::of(district.district())
            .map(|planned| PlannedStage { district: Some(district), ..planned })
    })
}
