//! A backup, version 1: a gzipped tar archive of the three folders, with `backup.json` to give its version.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use skiffwick_core::limits::MAX_REPLAY_BYTES;

use crate::storage::{Folder, Storage};

pub const EXTENSION: &str = "tgz";
/// Gzip's.
pub(crate) const SIGNATURE: &[u8] = b"\x1f\x8b";
const VERSION: u32 = 1;
const MANIFEST: &str = "backup.json";
/// For the archive, and for all that it holds once unpacked.
pub const MAX_BYTES: usize = 256 << 20;
/// Headers, a long name and padding.
const MAX_ENTRY_OVERHEAD: usize = 4 << 10;
/// No file that the game reads is larger.
const MAX_FILE_BYTES: usize = MAX_REPLAY_BYTES;

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
}

/// Why a backup could not be made or read.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    NotABackup,
    Newer(u32),
    TooLarge,
    Damaged(#[from] io::Error),
    File(String, io::Error),
}

/// One file of a backup.
pub struct BackedUpFile {
    pub folder: Folder,
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Packs every stored file.
pub fn pack(storage: &dyn Storage) -> Result<Vec<u8>, BackupError> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    let mut total = 0;
    let mut add = |path: &str, bytes: &[u8]| {
        total += bytes.len() + MAX_ENTRY_OVERHEAD;
        if total > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        archive
            .append_data(&mut header, path, bytes)
            .map_err(|cause| BackupError::File(path.to_owned(), cause))
    };
    add(MANIFEST, serde_json::json!(Manifest { version: VERSION }).to_string().as_bytes())?;
    for folder in Folder::ALL {
        let names = storage.list(folder);
        for name in names.map_err(|cause| BackupError::File(folder.name().to_owned(), cause))? {
            let path = format!("{}/{name}", folder.name());
            match storage.read(folder, &name, MAX_FILE_BYTES) {
                Ok(Some(bytes)) => add(&path, &bytes)?,
                // Another copy of the game has just cleared it away.
                Ok(None) => {}
                Err(cause) => return Err(BackupError::File(path, cause)),
            }
        }
    }
    Ok(archive.into_inner()?.finish()?)
}

/// The files of a backup. It is checked whole first, so that nothing damaged is ever merged in.
pub fn unpack(bytes: &[u8]) -> Result<Vec<BackedUpFile>, BackupError> {
    if !bytes.starts_with(SIGNATURE) {
        return Err(BackupError::NotABackup);
    }
    let mut unzipped = Vec::new();
    if GzDecoder::new(bytes).take(MAX_BYTES as u64 + 1).read_to_end(&mut unzipped)? > MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let (mut files, mut manifest) = (Vec::new(), None);
    for entry in tar::Archive::new(unzipped.as_slice()).entries()? {
        let entry = entry.or(Err(BackupError::NotABackup))?;
        let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let contents = unzipped.get(entry.raw_file_position() as usize..);
        let bytes = contents.and_then(|it| it.get(..entry.size() as usize));
        match (path.trim_start_matches("./"), bytes) {
            (MANIFEST, Some(bytes)) => manifest = serde_json::from_slice(bytes).ok(),
            (path, Some(bytes)) if entry.header().entry_type().is_file() => {
                files.extend(file_at(path, bytes))
            }
            _ => {}
        }
    }
    match manifest.ok_or(BackupError::NotABackup)? {
        Manifest { version } if version > VERSION => Err(BackupError::Newer(version)),
        _ => Ok(files),
    }
}

/// `None` unless the path is of a plain file in one of the folders.
fn file_at(path: &str, bytes: &[u8]) -> Option<BackedUpFile> {
    let (folder, name) = path.split_once('/')?;
    let folder = Folder::ALL.into_iter().find(|it| it.name() == folder)?;
    let is_plain = !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\']);
    is_plain.then(|| BackedUpFile { folder, name: name.to_owned(), bytes: bytes.to_vec() })
}
