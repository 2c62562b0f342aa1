//! A folder of files in memory. Its order, modes and dates do not depend on the machine, so the
//! archives made from it are the same everywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;

use crate::workspace;

const FILE_MODE: u32 = 0o644;
const EXECUTABLE_MODE: u32 = 0o755;

#[derive(Clone)]
struct File {
    bytes: Vec<u8>,
    mode: u32,
}

/// Files in memory, by path. Paths are relative, with `/` between their parts.
#[derive(Clone, Default)]
pub struct FileTree(BTreeMap<String, File>);

impl FileTree {
    /// All the files in and below `folder` except hidden ones.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut tree = Self::default();
        let is_hidden =
            |entry: &walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
        for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|e| !is_hidden(e)) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let path = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
                tree.add(path, workspace::read(entry.path())?);
            }
        }
        Ok(tree)
    }

    pub fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), File { bytes: bytes.into(), mode: FILE_MODE });
    }

    pub fn add_program(&mut self, path: impl Into<String>, bytes: Vec<u8>) {
        self.0.insert(path.into(), File { bytes, mode: EXECUTABLE_MODE });
    }

    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The same files, moved into `folder`.
    pub fn under(self, folder: &str) -> Self {
        Self(self.0.into_iter().map(|(path, file)| (format!("{folder}/{path}"), file)).collect())
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, file)| (path.as_str(), file.bytes.as_slice()))
    }

    fn folders(&self) -> BTreeSet<&str> {
        let paths = self.0.keys();
        paths.flat_map(|path| path.match_indices('/').map(|(at, _)| &path[..=at])).collect()
    }

    /// A line for each file, as `sha256sum` and `md5sum` print them.
    pub fn checksums<Hash: sha2::Digest>(&self) -> String {
        let line = |(path, bytes)| format!("{}  {path}\n", hex::encode(Hash::digest(bytes)));
        self.files().map(line).collect()
    }

    /// Writes the files as plain data: programs keep their mode only in an archive.
    pub fn write(&self, folder: &Path) -> Result<()> {
        for (path, bytes) in self.files() {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&path, bytes))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    pub fn to_tar_gz(&self, timestamp: u64) -> Result<Vec<u8>> {
        let mut archive = tar::Builder::new(Vec::new());
        let mut append = |path: &str, kind, mode, bytes: &[u8]| {
            let mut header = tar::Header::new_gnu();
            header.set_entry_type(kind);
            header.set_mode(mode);
            header.set_size(bytes.len() as u64);
            header.set_mtime(timestamp);
            header.set_uid(0);
            header.set_gid(0);
            archive.append_data(&mut header, path, bytes)
        };
        for folder in self.folders() {
            append(folder, tar::EntryType::Directory, EXECUTABLE_MODE, &[])?;
        }
        for (path, file) in &self.0 {
            append(path, tar::EntryType::Regular, file.mode, &file.bytes)?;
        }
        gzip(&archive.into_inner()?)
    }

    pub fn to_zip(&self) -> Result<Vec<u8>> {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, file) in &self.0 {
            let options = SimpleFileOptions::default()
                .last_modified_time(zip::DateTime::default())
                .unix_permissions(file.mode)
                .compression_level(Some(9));
            archive.start_file(path, options)?;
            archive.write_all(&file.bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    }
}

/// With no name or date in the header.
pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_archive_lists_folders_then_files_in_order_with_fixed_modes_and_dates() {
        let mut tree = FileTree::default();
        tree.add("notes/read me", "words");
        tree.add_program("game", vec![1]);
        let bytes = tree.under("top").to_tar_gz(1234).unwrap();

        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(bytes.as_slice()));
        let listing = archive.entries().unwrap().map(|entry| {
            let header = entry.unwrap().header().clone();
            let (mode, date) = (header.mode().unwrap(), header.mtime().unwrap());
            format!("{mode:o} {date} {}", header.path().unwrap().display())
        });
        let expected = [
            "755 1234 top/",
            "755 1234 top/notes/",
            "755 1234 top/game",
            "644 1234 top/notes/read me",
        ];
        assert_eq!(listing.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn checksums_are_in_the_form_that_the_usual_tools_check() {
        let mut tree = FileTree::default();
        tree.add("a/b", "abc");
        assert_eq!(tree.checksums::<md5::Md5>(), "900150983cd24fb0d6963f7d28e17f72  a/b\n");
    }
}
