//! The Debian packages that the programs need, worked out from the programs themselves.
//!
//! The usual tools see only what a program links to, and would miss X11, OpenGL and ALSA, which are
//! loaded by name at run time. Either way the name is in the file, so that is what is searched for.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use regex_lite::Regex;

use crate::file_tree::FileTree;

/// The Debian package that provides a shared library.
#[derive(Clone, Copy)]
enum Provider {
    /// The C library, whose version matters too.
    Glibc,
    Required(&'static str),
    /// The game runs without it.
    Optional(&'static str),
}

fn provider(library: &str) -> Option<Provider> {
    Some(match library {
        "c" | "m" | "dl" | "pthread" | "rt" => Provider::Glibc,
        "gcc_s" => Provider::Required("libgcc-s1"),
        "udev" => Provider::Required("libudev1"),
        "X11" => Provider::Required("libx11-6"),
        "Xi" => Provider::Required("libxi6"),
        "Xcursor" => Provider::Required("libxcursor1"),
        "xkbcommon" => Provider::Required("libxkbcommon0"),
        "GL" => Provider::Required("libgl1"),
        "asound" => Provider::Optional("libasound2t64 | libasound2"),
        "EGL" => Provider::Optional("libegl1"),
        _ => return None,
    })
}

/// The Debian packages that some programs depend on.
#[derive(Debug, Default)]
pub struct Dependencies {
    /// The newest version that any symbol asks for, as its numbers.
    glibc: Vec<u32>,
    required: BTreeSet<&'static str>,
    optional: BTreeSet<&'static str>,
}

impl Dependencies {
    /// Fails on a library that it does not know, so that a new one cannot go undeclared.
    pub fn of(programs: &FileTree) -> Result<Self> {
        // Rust's strings are packed end to end, so a name starts at the last "lib" before ".so".
        let library = Regex::new(r"[\w-]*lib([\w-]+)\.so")?;
        let glibc = Regex::new(r"GLIBC_(\d+(?:\.\d+)+)\x00")?;
        let mut dependencies = Self::default();
        for (program, bytes) in programs.files() {
            let text = String::from_utf8_lossy(bytes);
            for (_, [name]) in library.captures_iter(&text).map(|found| found.extract()) {
                let provider = provider(name).with_context(|| {
                    format!("{program} uses lib{name}: name its package in {}", file!())
                })?;
                match provider {
                    Provider::Required(package) => dependencies.required.extend([package]),
                    Provider::Optional(package) => dependencies.optional.extend([package]),
                    Provider::Glibc => {}
                }
            }
            for (_, [version]) in glibc.captures_iter(&text).map(|found| found.extract()) {
                let numbers = version.split('.').map(str::parse).collect::<Result<_, _>>()?;
                dependencies.glibc = dependencies.glibc.max(numbers);
            }
        }
        Ok(dependencies)
    }

    pub fn depends(&self) -> String {
        let version: Vec<String> = self.glibc.iter().map(u32::to_string).collect();
        let glibc = format!("libc6 (>= {})", version.join("."));
        self.required.iter().fold(glibc, |list, package| format!("{list}, {package}"))
    }

    pub fn recommends(&self) -> String {
        Vec::from_iter(self.optional.iter().copied()).join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dependencies(contents: &[u8]) -> Result<Dependencies> {
        let mut programs = FileTree::default();
        programs.add_program("game", contents.to_vec());
        Dependencies::of(&programs)
    }

    #[test]
    fn linked_and_loaded_libraries_are_both_found() {
        let linked = b"\xff\0libc.so.6\0libudev.so.1\0GLIBC_2.34\0GLIBC_2.9\0GLIBC_2.2.5\0";
        let loaded = b"no such librarylibX11.so.6libX11.solibasound.so.2";
        let dependencies = dependencies(&[&linked[..], loaded].concat()).unwrap();
        assert_eq!(dependencies.depends(), "libc6 (>= 2.34), libudev1, libx11-6");
        assert_eq!(dependencies.recommends(), "libasound2t64 | libasound2");
    }

    #[test]
    fn an_unknown_library_stops_the_packaging() {
        let error = dependencies(b"libteapot.so.1").unwrap_err().to_string();
        assert!(error.starts_with("game uses libteapot"), "{error}");
    }
}
