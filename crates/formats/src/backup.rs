//! A backup, version 1: a zip archive of the three folders, with `backup.json` to give its version.

use std::io::{self, Cursor, Read, Write};

use serde::{Deserialize, Serialize};
use skiffwick_core::limits::MAX_REPLAY_BYTES;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::storage::{Folder, Storage};

const VERSION: u32 = 1;
const MANIFEST: &str = "backup.json";
/// For the archive, and for all that it holds once unpacked.
pub const MAX_BYTES: usize = 512 << 20;
/// No file that the game reads is larger.
const MAX_FILE_BYTES: usize = MAX_REPLAY_BYTES;

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
}

/// Why a backup, or one file of it, could not be made or read.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("this archive is not a Skiffwick backup")]
    NotABackup,
    #[error("the backup is in format {0}, from a newer Skiffwick")]
    Newer(u32),
    #[error("the backup is over the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the backup is damaged: {0}")]
    Damaged(#[from] ZipError),
    #[error("{0}: {1}")]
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
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut total = 0;
    let mut add = |path: &str, bytes: &[u8]| {
        total += bytes.len();
        if total > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes).map_err(|cause| BackupError::File(path.to_owned(), cause))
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
    Ok(zip.finish()?.into_inner())
}

/// Yields the files one at a time. A damaged one is an error that costs only that file.
pub fn unpack(
    bytes: &[u8],
) -> Result<impl Iterator<Item = Result<BackedUpFile, BackupError>>, BackupError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let manifest = zip.by_name(MANIFEST).or(Err(BackupError::NotABackup))?.take(1 << 10);
    match serde_json::from_reader(manifest) {
        Ok(Manifest { version }) if version > VERSION => return Err(BackupError::Newer(version)),
        // Damage to the manifest is no reason to lose the files.
        _ => {}
    }
    let mut room = MAX_BYTES;
    Ok((0..zip.len()).filter_map(move |index| read_file(&mut zip, index, &mut room).transpose()))
}

/// `None` for an entry that is not a file in one of the folders.
fn read_file(
    zip: &mut ZipArchive<Cursor<&[u8]>>,
    index: usize,
    room: &mut usize,
) -> Result<Option<BackedUpFile>, BackupError> {
    let entry = zip.by_index(index)?;
    let path = entry.name()?.into_owned();
    let in_folder = |folder: Folder| {
        let name = path.strip_prefix(folder.name())?.strip_prefix('/')?;
        let is_plain = !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\']);
        is_plain.then(|| (folder, name.to_owned()))
    };
    let Some((folder, name)) = Folder::ALL.into_iter().find_map(in_folder) else { return Ok(None) };
    let (limit, mut bytes) = (MAX_FILE_BYTES.min(*room), Vec::new());
    let outcome = entry.take(limit as u64 + 1).read_to_end(&mut bytes);
    *room = room.saturating_sub(bytes.len());
    match outcome {
        Ok(length) if length <= limit => Ok(Some(BackedUpFile { folder, name, bytes })),
        Ok(_) => Err(BackupError::File(path, io::ErrorKind::FileTooLarge.into())),
        Err(cause) => Err(BackupError::File(path, cause)),
    }
}
