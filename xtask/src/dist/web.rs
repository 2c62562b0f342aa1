//! The web build: a folder of plain files that any web server can serve.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{icon, licences};
use crate::file_tree::{FileTree, gzip};
use crate::release::{GPU, Release};
use crate::workspace;

const PAGE: &str = "crates/frontend-macroquad/web";
const WORDMARK: &str = "assets/sprites/pageant/wordmark.svg";
const MAX_COMPRESSED_BYTES: usize = 3_000_000;

/// Call it once the release is built.
pub fn site(release: &Release) -> Result<FileTree> {
    let workspace = release.workspace;
    let mut site = FileTree::read(&workspace.path(PAGE))?;
    site.add("icon.svg", workspace.read(icon::SOURCE)?);
    site.add("wordmark.svg", workspace.read(WORDMARK)?);
    site.add("gl.js", webgl_bindings(release)?);
    site.add(release.file_name(&GPU), release.read(&GPU)?);
    site.merge(licences::files(release)?);
    Ok(site)
}

/// Taken from the version of miniquad that was linked, since its JavaScript and Rust must match.
fn webgl_bindings(release: &Release) -> Result<Vec<u8>> {
    let dependencies = release.dependencies()?;
    let miniquad = dependencies.iter().find(|package| package.name == "miniquad");
    let manifest = &miniquad.context("the web build does not use miniquad")?.manifest_path;
    workspace::read(manifest.with_file_name("js/gl.js").as_std_path())
}

/// Writes the site into `dist`, and measures it as a server sends it: each file gzipped by itself.
pub fn write_site(release: &Release, dist: &Path) -> Result<()> {
    let (site, folder) = (site(release)?, dist.join("web"));
    // Files left by an earlier version would be uploaded with this one.
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    site.write(&folder)?;
    let size: usize = site.files().map(|(_, bytes)| Ok(gzip(bytes)?.len())).sum::<Result<_>>()?;
    println!("{size:>9} bytes  dist/web/, compressed");
    ensure!(
        size <= MAX_COMPRESSED_BYTES,
        "the web build is over its limit of {MAX_COMPRESSED_BYTES} bytes"
    );
    Ok(())
}
