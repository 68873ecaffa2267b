//! Where the running program's package and binaries are.
//!
//! `env!` would bake in the place of the build, and cargo does not rebuild a checkout that has
//! been moved or copied. So everything here is asked at run time.

use crate::compile::binaries_built_by;
use crate::language::toolchain;
use crate::store::once::OnceCache;
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::sync::LazyLock;

/// The folder of the package that cargo is running or testing. Without cargo, as under a
/// debugger, it is the nearest package above the current folder.
pub fn package_folder() -> Result<PathBuf> {
    if let Some(folder) = std::env::var_os("CARGO_MANIFEST_DIR") {
        return Ok(std::path::absolute(folder)?);
    }
    let here = std::env::current_dir().context("cannot tell the current folder")?;
    let package = here.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
    Ok(package.context("no folder from here up has a Cargo.toml")?.to_path_buf())
}

/// A binary of the package that is being tested.
pub fn binary(name: &str) -> Result<PathBuf> {
    if let Some(path) = std::env::var_os(format!("CARGO_BIN_EXE_{name}")) {
        return Ok(std::path::absolute(path)?);
    }
    // Cargo before 1.94 does not set it, and nor does a debugger.
    static ASKED: LazyLock<OnceCache> = LazyLock::new(OnceCache::default);
    let mut binaries = ASKED.try_get("binaries", (), || {
        binaries_built_by(
            toolchain::cargo().args(["build", "--bins"]).current_dir(package_folder()?),
        )
    })?;
    binaries.remove(name).with_context(|| format!("cargo has built no binary {name}"))
}
