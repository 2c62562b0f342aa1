//! Reading within a limit, and writing whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use crate::Failure;

/// Starts the name of a file that is still being written.
pub(crate) const UNFINISHED: &str = ".skiffwick-unfinished-";

/// Reads a whole file, unless it holds more than `limit` bytes.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let too_large = || {
        let cause = match limit >> 20 {
            0 => format!("larger than the limit of {limit} bytes"),
            mebibytes => format!("larger than the limit of {mebibytes} MiB"),
        };
        io::Error::new(ErrorKind::FileTooLarge, cause)
    };
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limit as u64 {
        return Err(too_large());
    }
    // A pipe has no length to go by, so the reading is bounded too.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Whether the file's extension is this one, in either case.
pub fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Writes beside `path`, waits for the disk, then renames: a reader sees the old file or the new.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = folder_of(path)?;
    let mut unfinished = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(&folder, |name| File::create_new(name))?;
    unfinished.as_file_mut().write_all(bytes)?;
    unfinished.as_file().sync_all()?;
    unfinished.persist(path)?;
    // The new name outlasts a power cut only once the folder is on the disk too.
    #[cfg(unix)]
    File::open(folder)?.sync_all()?;
    Ok(())
}

fn folder_of(path: &Path) -> io::Result<PathBuf> {
    let mut folder = path::absolute(path)?;
    folder.pop();
    Ok(folder)
}

/// A file that the command line asks for, checked before any work is spent on filling it.
#[derive(Debug)]
pub struct Output(PathBuf);

impl Output {
    /// Refuses to stand for one of the `inputs`, under whatever name.
    pub fn new(path: &Path, inputs: &[&Path]) -> Result<Self, Failure> {
        let refuse = |cause: &str| Err(Failure::file(path, cause));
        if !path.exists() {
            return match folder_of(path) {
                Ok(folder) if folder.is_dir() => Ok(Self(path.to_owned())),
                _ => refuse("there is no such folder to write it in"),
            };
        }
        if !path.is_file() {
            return refuse("this is a folder or a device, not a file to write");
        }
        if inputs.iter().any(|input| same_file::is_same_file(input, path).unwrap_or(false)) {
            let cause = "this is also an input, and would be lost: choose another name";
            return Err(Failure::Usage(format!("{}: {cause}", path.display())));
        }
        // Renaming onto a link would replace the link, not the file that it stands for.
        fs::canonicalize(path).map(Self).map_err(|cause| Failure::file(path, cause))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        replace(&self.0, bytes)
            .map_err(|cause| Failure::file(&self.0, format_args!("cannot write it: {cause}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_up_to_the_limit_and_no_further() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("five");
        fs::write(&path, b"12345").unwrap();
        assert_eq!(read(&path, 5).unwrap(), b"12345");
        assert_eq!(read(&path, 4).unwrap_err().kind(), ErrorKind::FileTooLarge);
    }

    #[cfg(unix)]
    #[test]
    fn an_endless_stream_is_refused() {
        let refusal = read(Path::new("/dev/zero"), 1 << 20).unwrap_err();
        assert_eq!(refusal.to_string(), "larger than the limit of 1 MiB");
    }

    #[test]
    fn an_output_may_not_be_an_input_by_another_name() {
        let folder = tempfile::tempdir().unwrap();
        let (input, alias) = (folder.path().join("maze.txt"), folder.path().join("alias.txt"));
        fs::write(&input, b"S.").unwrap();
        fs::hard_link(&input, &alias).unwrap();
        assert_eq!(Output::new(&alias, &[&input]).unwrap_err().status(), 2);
        assert!(Output::new(&alias, &[]).is_ok());
    }

    #[test]
    fn an_output_that_cannot_be_a_file_is_refused_at_once() {
        let folder = tempfile::tempdir().unwrap();
        assert!(Output::new(folder.path(), &[]).is_err());
        assert!(Output::new(&folder.path().join("missing/out.png"), &[]).is_err());
    }

    #[cfg(unix)]
    #[test]
    fn an_output_is_written_through_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, b"old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        Output::new(&link, &[]).unwrap().write(b"new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
    }
}
