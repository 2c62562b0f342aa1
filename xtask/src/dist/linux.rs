//! Linux desktop integration: menu entry, icons, manual pages and completions.

use anyhow::Result;

use super::icon::{self, Icon};
use super::manual;
use crate::file_tree::FileTree;
use crate::workspace::Workspace;

/// Laid out for `/usr/share` or `~/.local/share`.
pub fn share(workspace: &Workspace) -> Result<FileTree> {
    let mut share = manual::pages()?;
    share.merge(manual::completions());
    let entry = workspace.read("packaging/linux/skiffwick.desktop")?;
    share.add("applications/skiffwick.desktop", entry);

    share.add("icons/hicolor/scalable/apps/skiffwick.svg", workspace.read(icon::SOURCE)?);
    let icon = Icon::load(workspace)?;
    for side in [48, 256] {
        share.add(format!("icons/hicolor/{side}x{side}/apps/skiffwick.png"), icon.png(side)?);
    }
    Ok(share)
}
