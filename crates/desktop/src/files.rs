//! Reading within a limit, and writing whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::Mutex;

use crate::{Failure, terminal};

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
/// As with a plain write, a link is followed, permissions are kept and a read-only file is refused.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = target_of(path)?;
    let folder = path.parent().unwrap_or(&path);
    let permissions = writable_permissions(&path)?;
    let mut unfinished = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(permissions) = permissions {
        // Some file systems have no permissions to set, and then there are none to lose.
        _ = unfinished.as_file().set_permissions(permissions);
    }
    unfinished.as_file_mut().write_all(bytes)?;
    unfinished.as_file().sync_all()?;
    unfinished.persist(&path)?;
    // This makes the new name outlast a power cut. Not every file system can do it, and the file
    // is written either way, so it must not count as a failure.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The absolute path that a write to this one would reach, whether or not a file is there yet.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    /// As many as Linux follows.
    const MAX_LINKS: usize = 40;
    let mut path = path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.with_file_name(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("it is a loop of links"))
}

/// `None` if there is no such file.
fn writable_permissions(path: &Path) -> io::Result<Option<Permissions>> {
    match path.metadata().map(|found| found.permissions()) {
        Ok(found) if found.readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"))
        }
        found => Ok(found.ok()),
    }
}

/// Every file that this run of the program has read for a command, and so must not write over.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Keeps any [`Output`] from standing for this file, under whatever name.
pub fn protect(input: &Path) {
    INPUTS.lock().expect("no holder panics").push(input.to_owned());
}

/// A file that the command line asks for. Make it once the inputs have been read.
#[derive(Debug)]
pub struct Output(PathBuf);

impl Output {
    pub fn new(path: &Path) -> Result<Self, Failure> {
        let refuse = |cause: &str| Err(Failure::file(path, cause));
        let target = target_of(path).map_err(|cause| Failure::file(path, cause))?;
        if !target.parent().is_some_and(Path::is_dir) {
            return refuse("there is no such folder to write it in");
        }
        if target.exists() && !target.is_file() {
            return refuse("this is a folder or a device, not a file to write");
        }
        let is_output = |input: &PathBuf| same_file::is_same_file(input, path).unwrap_or(false);
        if INPUTS.lock().expect("no holder panics").iter().any(is_output) {
            let cause = "this is also an input, and would be lost: choose another name";
            return Err(Failure::Usage(format!("{}: {cause}", terminal::name_of(path))));
        }
        writable_permissions(&target).map_err(|cause| Failure::file(path, cause))?;
        Ok(Self(path.to_owned()))
    }

    pub fn path(&self) -> &Path {
        &self.0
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
        assert!(Output::new(&alias).is_ok());
        protect(&input);
        assert_eq!(Output::new(&alias).unwrap_err().status(), 2);
    }

    #[test]
    fn an_output_that_cannot_be_a_file_is_refused_at_once() {
        let folder = tempfile::tempdir().unwrap();
        assert!(Output::new(folder.path()).is_err());
        assert!(Output::new(&folder.path().join("missing/out.png")).is_err());
    }

    #[cfg(unix)]
    #[test]
    fn an_output_is_written_through_a_link_even_one_that_dangles() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        std::os::unix::fs::symlink("file", &link).unwrap();
        for contents in [b"old", b"new"] {
            Output::new(&link).unwrap().write(contents).unwrap();
            assert_eq!(fs::read(&file).unwrap(), contents);
            assert!(link.is_symlink());
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_private_file_stays_private_and_a_read_only_one_is_refused() {
        use std::os::unix::fs::PermissionsExt;

        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        fs::write(&file, b"old").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o600)).unwrap();
        Output::new(&file).unwrap().write(b"new").unwrap();
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);

        fs::set_permissions(&file, Permissions::from_mode(0o400)).unwrap();
        assert!(Output::new(&file).is_err() && replace(&file, b"lost").is_err());
        assert_eq!(fs::read(&file).unwrap(), b"new");
    }
}
