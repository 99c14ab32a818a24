//! The key by which a guest's ssh knows this host again.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

use crate::files::{HOST_KEY, create_private_folder};

/// Reads the key, after making it if there is none. A file that is no key is left as it is.
pub fn load(folder: &Path) -> Result<PrivateKey> {
    let path = folder.join(HOST_KEY);
    if !path.exists() {
        create_private_folder(folder)?;
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&rand::random()));
        // A temporary file is private from the start. Of two copies that race, the first wins.
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(key.to_openssh(LineEnding::LF)?.as_bytes())?;
        file.persist_noclobber(&path).ok();
    }
    Ok(PrivateKey::from_openssh(fs::read_to_string(path)?.trim_start_matches('\u{feff}').trim())?)
}
