//! The modes of play: which stages each goes through, and where its score belongs.

use std::rc::Rc;
use std::sync::Arc;

use skiffwick_assets::voyage;
use skiffwick_core::chart::{Chart, NoStart};
use skiffwick_core::district::{District, Ward};
use skiffwick_core::generate;
use skiffwick_core::replay::Replay;
use skiffwick_core::setup::Party;
use skiffwick_core::stage::StageKind;

use crate::calendar;
use crate::saves::Table;
use crate::theatre::venue_name;

const DISTRICTS_A_WARD: usize = voyage::COUNT / Ward::ALL.len();

#[derive(Clone, Debug)]
pub enum Mode {
    /// From this district, counting from 0.
    Voyage(usize),
    Endless,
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

/// A mode, and what makes one run of it particular.
#[derive(Clone, Debug)]
pub struct Plan {
    pub mode: Mode,
    pub party: Party,
    pub seed: u64,
    /// Seconds since 1970 in UTC.
    pub started_at: u64,
}

/// One stage of a plan.
pub struct Stop {
    pub venue: StageKind,
    pub caption: String,
    /// Its place among the voyage's districts.
    pub district: Option<usize>,
    /// The scene that comes before it.
    pub interlude: Option<usize>,
}

impl Stop {
    fn at(venue: StageKind) -> Self {
        Self { caption: venue_name(&venue).to_owned(), venue, district: None, interlude: None }
    }

    fn of(district: District) -> Result<Self, NoStart> {
        Ok(Self::at(StageKind::District(Arc::new(Chart::new(district)?))))
    }
}

impl Plan {
    /// `None` past the last stage.
    pub fn stop(&self, number: usize) -> Option<Result<Stop, NoStart>> {
        match &self.mode {
            Mode::Voyage(from) => voyage_stop(*from, number),
            Mode::Endless | Mode::Daily => {
                let night = number as u32 + 1;
                let stop = Stop::of(generate::night(self.seed, night));
                Some(stop.map(|stop| Stop {
                    caption: format!("Night {night} · {}", stop.caption),
                    ..stop
                }))
            }
            Mode::Echo(replay) => replay.stages().get(number).map(|leg| leg.venue().map(Stop::at)),
            _ if number > 0 => None,
            Mode::Crossing => Some(Ok(Stop::at(StageKind::Crossing))),
            Mode::Single(it) | Mode::Practice(it) | Mode::Test(it) => {
                Some(Stop::of(District::clone(it)))
            }
        }
    }

    pub fn table(&self) -> Option<Table> {
        match (&self.mode, self.party) {
            (Mode::Practice(_) | Mode::Test(_) | Mode::Echo(_), _) | (_, Party::Rivals) => None,
            (_, Party::Pair) => Some(Table::Together),
            (Mode::Voyage(_), _) => Some(Table::Voyage),
            (Mode::Endless, _) => Some(Table::Endless),
            (Mode::Daily, _) => Some(Table::Daily),
            (Mode::Crossing, _) => Some(Table::Crossing),
            (Mode::Single(_), _) => Some(Table::Own),
        }
    }

    pub fn title(&self) -> String {
        let mode = match &self.mode {
            Mode::Voyage(_) => "Voyage".to_owned(),
            Mode::Endless => "Endless".to_owned(),
            Mode::Daily => format!("Daily, {}", calendar::date(self.started_at)),
            Mode::Crossing => "Crossing".to_owned(),
            Mode::Single(district) | Mode::Test(district) => district.name.clone(),
            Mode::Practice(district) => format!("Practice, {}", district.name),
            Mode::Echo(_) => "Echo race".to_owned(),
        };
        match self.party {
            Party::Solo => mode,
            Party::Pair => format!("{mode}, two skiffs"),
            Party::Rivals => format!("{mode}, skiff and otter"),
        }
    }
}

/// Each ward's districts, with a crossing between one ward and the next.
fn voyage_stop(from: usize, number: usize) -> Option<Result<Stop, NoStart>> {
    let place = from + from / DISTRICTS_A_WARD + number;
    let (ward, step) = (place / (DISTRICTS_A_WARD + 1), place % (DISTRICTS_A_WARD + 1));
    let district = ward * DISTRICTS_A_WARD + step;
    if district >= voyage::COUNT {
        None
    } else if step == DISTRICTS_A_WARD {
        Some(Ok(Stop { interlude: Some(ward), ..Stop::at(StageKind::Crossing) }))
    } else {
        Some(
            Stop::of(voyage::district(district))
                .map(|stop| Stop { district: Some(district), ..stop }),
        )
    }
}
