//! The icon of the Windows programs. It is put in after linking, which needs no resource compiler
//! and so works alike with either toolchain, on any system.

use anyhow::{Result, ensure};
use editpe::Image;
use editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI;

use super::icon::Icon;
use crate::file_tree::FileTree;
use crate::workspace::Workspace;

pub fn with_icons(workspace: &Workspace, programs: &FileTree) -> Result<FileTree> {
    let icon = Icon::load(workspace)?.ico()?;
    let mut finished = FileTree::default();
    for (name, bytes) in programs.files() {
        let mut image = Image::parse(bytes)?;
        ensure!(image.subsystem() == IMAGE_SUBSYSTEM_WINDOWS_GUI, "{name} would open a console");
        let mut resources = image.resource_directory().cloned().unwrap_or_default();
        resources.set_main_icon(icon.as_slice())?;
        image.set_resource_directory(resources)?;
        finished.add_program(name, image.data().to_vec());
    }
    Ok(finished)
}
