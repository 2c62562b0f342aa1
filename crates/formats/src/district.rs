//! A district's JSON. `mazes/district.schema.json` describes it to editors. Version 2 has the same keys
//! as version 1, and adds the cells that are not [plain](skiffwick_core::maze::Tile::is_plain), two
//! wards and five hunters.
//!
//! People write these by hand, so most values are kept raw: the reader in `skiffwick-assets` parses
//! them one by one, to say where in the file a mistake is.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use skiffwick_core::district::{District, HunterKind, Ward};
use skiffwick_core::limits::{MAX_HUNTERS, MAX_SIDE};

use crate::bounded::Bounded;
use crate::id::Id;

pub const VERSION: u32 = 2;

/// The oldest version that holds this district, so that as many releases as possible can open it.
pub fn version_for(District { ward, hunters, maze, .. }: &District) -> u32 {
    let is_plain = maze.find_by(|tile| !tile.is_plain()).next().is_none();
    let fits_first =
        is_plain && *ward <= Ward::Harbour && hunters.iter().all(|it| it.kind <= HunterKind::Heron);
    if fits_first { 1 } else { VERSION }
}

/// The most lines that a drawing can have: one of cells and one of walls for each row.
pub const MAX_LINES: usize = MAX_SIDE as usize * 2 + 1;

/// A district file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DistrictFile<'a> {
    #[serde(rename = "$schema")]
    _schema: Option<IgnoredAny>,
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
    #[serde(borrow)]
    pub name: Option<&'a RawValue>,
    pub hint: Option<&'a RawValue>,
    pub ward: Option<Id<Ward>>,
    pub par: Option<u32>,
    /// Each is a kind alone, or a [`HunterEntry`].
    pub hunters: Option<Bounded<&'a RawValue, MAX_HUNTERS>>,
    pub mirror: Option<Mirror>,
    #[serde(default)]
    pub fill: bool,
    pub rows: Bounded<&'a RawValue, MAX_LINES>,
}

/// A hunter with details of its own.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HunterEntry {
    pub kind: Id<HunterKind>,
    pub speed: Option<u8>,
    pub cunning: Option<u8>,
}

/// Which way the rows are reflected to make the whole maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mirror {
    LeftRight,
    TopBottom,
    Both,
}
