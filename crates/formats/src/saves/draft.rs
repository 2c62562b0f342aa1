//! The workshop's draft: a district in progress, and which file it came from. Version 2 has the same
//! keys as version 1, and may hold a district of version 2.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use skiffwick_core::district::{HunterKind, Ward};
use skiffwick_core::maze::Tile;

use super::file::SaveError;
use super::salvage::{self, Salvaged, salvage};
use crate::district::HunterEntry;
use crate::id::Id;

/// The version is in the name too, so that no version of the game writes over another's draft.
pub const FILE_NAME: &str = "workshop-draft-2.json";
/// Read only while there is no [`FILE_NAME`], and left for the version of the game that wrote it.
pub const OLD_FILE_NAME: &str = "workshop-draft-1.json";
const VERSION: u64 = 2;

/// The name that goes with this draft's version.
pub fn file_name_for(bytes: &[u8]) -> &'static str {
    let is_old = salvage::parse(bytes).is_ok_and(|json| json["version"] == 1);
    if is_old { OLD_FILE_NAME } else { FILE_NAME }
}

/// A draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub source: Source,
    /// In the district format.
    pub district_json: String,
}

/// Where a draft came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Source {
    pub origin: Option<Origin>,
    /// The CRC-32 of the district's JSON when it last had no unsaved changes.
    pub clean_checksum: u32,
}

/// The file that a district was last read from or saved to, and what it held then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    pub file: String,
    pub district_name: String,
    pub checksum: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<u64>,
    #[serde(default)]
    filing: Source,
    district: District,
}

/// The part of the district format that the workshop writes.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct District {
    #[serde(rename = "version", skip_serializing)]
    _version: Option<u64>,
    name: Option<String>,
    hint: Option<String>,
    ward: Option<Id<Ward>>,
    par: Option<u32>,
    hunters: Option<Vec<Hunter>>,
    rows: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Hunter {
    Plain(Id<HunterKind>),
    Detailed(HunterEntry),
}

impl Draft {
    pub fn from_bytes(bytes: &[u8]) -> Result<Salvaged<Self>, SaveError> {
        let json = salvage::parse(bytes)?;
        if let Some(newer) = json["version"].as_u64().filter(|&version| version > VERSION) {
            return Err(SaveError::Newer(newer));
        }
        let Salvaged { value: File { version, filing, mut district }, mut losses } = salvage(json)?;
        losses.extend((version.is_none() && losses.is_empty()).then(|| "version".to_owned()));
        mend_rows(&mut district.rows, version.unwrap_or(VERSION), &mut losses);
        let district_json = serde_json::to_string(&district)?;
        Ok(Salvaged { value: Self { source: filing, district_json }, losses })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let source = serde_json::json!(self.source);
        let district = &self.district_json;
        format!(r#"{{"version":{VERSION},"filing":{source},"district":{district}}}"#).into_bytes()
    }
}

/// Fills a damaged row with quay. Leaving it out would move all the rows below it.
fn mend_rows(rows: &mut [Value], version: u64, losses: &mut Vec<String>) {
    let is_known = |tile: Tile| version > 1 || tile.is_plain();
    let is_drawn =
        |symbol| Tile::from_symbol(symbol).is_some_and(is_known) || "+-|".contains(symbol);
    let is_whole = |row: &&str| !row.is_empty() && row.chars().all(is_drawn);
    let whole = || rows.iter().filter_map(Value::as_str).filter(is_whole);
    let width = whole().map(str::len).max().unwrap_or(0);
    let has_thin_walls = whole().any(|row| row.starts_with('+'));
    let is_damaged = |row: &Value| row.as_str().filter(is_whole).is_none();
    for (index, row) in rows.iter_mut().enumerate().filter(|(_, row)| is_damaged(row)) {
        let pattern = if has_thin_walls { ["+ ", " #"][index % 2] } else { "#" };
        *row = pattern.chars().cycle().take(width).collect::<String>().into();
        losses.push(format!("district.rows[{index}]"));
    }
}
