//! Making folders and files that are the player's own.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// The file in which a server keeps the key by which ssh knows it again.
#[cfg(feature = "host")]
pub const HOST_KEY: &str = "host-key";

/// When and how somebody plays is nobody else's business.
pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// The place where a player's games and riddles are exported to.
#[derive(Clone)]
pub struct ExportFolder(pub PathBuf);

impl ExportFolder {
    /// Writes a file, and returns its path. No file is replaced, and none is written twice.
    pub fn write_new(&self, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let mut name = self.0.join(format!("{stem}.{extension}"));
        for copy in 2.. {
            match File::create_new(&name) {
                Ok(mut file) => {
                    file.write_all(bytes)?;
                    break;
                }
                Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
                Err(_) if fs::read(&name).is_ok_and(|old| old == bytes) => break,
                Err(_) => name = self.0.join(format!("{stem}-{copy}.{extension}")),
            }
        }
        std::path::absolute(name)
    }
}
