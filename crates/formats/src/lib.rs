//! What Skiffwick stores, and the boundary to wherever it is kept.
//!
//! Each released version of each file has types of its own here, which never change, and a
//! migration to today's. `tests/version-1` holds files that release 0.1.0 wrote.

pub mod backup;
pub mod bounded;
mod checksum;
pub mod district;
mod encoding;
mod file_kind;
mod id;
mod mirror;
pub mod replay;
pub mod saves;
pub mod storage;
mod wording;

pub use checksum::{checksum, fingerprint};
pub use encoding::decode_text;
pub use file_kind::FileKind;
pub use id::{HasId, Id};
