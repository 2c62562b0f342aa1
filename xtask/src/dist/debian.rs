//! The `.deb`: an `ar` archive of a format number, the control files and the files to install.

use anyhow::Result;

use super::libraries::Dependencies;
use super::licences;
use crate::file_tree::FileTree;
use crate::workspace::{VERSION, Workspace};

const DOC_FOLDER: &str = "usr/share/doc/skiffwick";

/// The contents of a Debian package.
pub struct Package {
    pub architecture: &'static str,
    pub programs: FileTree,
    pub share: FileTree,
    pub documents: FileTree,
}

impl Package {
    pub fn file_name(&self) -> String {
        format!("skiffwick_{VERSION}_{}.deb", self.architecture)
    }

    pub fn to_bytes(&self, workspace: &Workspace) -> Result<Vec<u8>> {
        let timestamp = workspace.timestamp()?;
        let installed = self.installed();
        let members = [
            ("debian-binary", b"2.0\n".to_vec()),
            ("control.tar.gz", self.control(workspace, &installed)?.to_tar_gz(timestamp)?),
            ("data.tar.gz", installed.to_tar_gz(timestamp)?),
        ];
        let mut archive = ar::Builder::new(Vec::new());
        for (name, bytes) in members {
            let mut header = ar::Header::new(name.into(), bytes.len() as u64);
            header.set_mode(0o100_644);
            header.set_mtime(timestamp);
            archive.append(&header, bytes.as_slice())?;
        }
        Ok(archive.into_inner()?)
    }

    fn installed(&self) -> FileTree {
        // Not /usr/games, which is often not on the PATH.
        let mut installed = self.programs.clone().under("usr/bin");
        installed.merge(self.share.clone().under("usr/share"));
        for (path, bytes) in self.documents.files() {
            let destination = match path {
                licences::OWN_LICENCE => format!("{DOC_FOLDER}/copyright"),
                maze if maze.starts_with("mazes/") => format!("usr/share/skiffwick/{maze}"),
                other => format!("{DOC_FOLDER}/{other}"),
            };
            installed.add(destination, bytes);
        }
        installed
    }

    fn control(&self, workspace: &Workspace, installed: &FileTree) -> Result<FileTree> {
        let dependencies = Dependencies::of(&self.programs)?;
        let kibibytes: usize = installed.files().map(|(_, bytes)| bytes.len().div_ceil(1024)).sum();
        let fields = [
            ("architecture", self.architecture),
            ("size", &kibibytes.to_string()),
            ("depends", &dependencies.depends()),
            ("recommends", &dependencies.recommends()),
        ];
        let mut control = FileTree::default();
        control.add("control", workspace.template("packaging/linux/control", &fields)?);
        control.add("md5sums", installed.checksums::<md5::Md5>());
        Ok(control)
    }
}
