//! One crate as the stages see it, and what is kept of it.

use super::parse::Loader;
use super::tree::Part;
use crate::source::config::Config;
use crate::source::text::Text;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
pub struct Crate {
    /// What its module in the export is called.
    pub module: String,
    pub text: Text,
    pub root: Part,
    pub config: Config,
    pub is_2015: bool,
    /// Its name, version and licence as comment lines. The user's own code has none.
    pub notice: Option<String>,
    /// Maps a name in its code to the index of a crate that has been loaded.
    pub dependencies: BTreeMap<String, usize>,
}

impl Crate {
    /// `notice` is `None` for the user's own code. All that is in `pinned_file` will be kept.
    pub fn load(
        text: Text,
        config: Config,
        notice: Option<String>,
        pinned_file: Option<&str>,
    ) -> Result<Self> {
        let is_own = notice.is_none();
        let root = Loader { text: &text, config: &config, is_own, pinned_file }.root()?;
        let (module, dependencies) = Default::default();
        Ok(Self { module, text, root, config, is_2015: false, notice, dependencies })
    }

    /// What a compiler's messages give as the file of a crate that has been made compact.
    pub fn label(&self) -> String {
        format!("<{}>", self.module)
    }

    pub fn is_own(&self) -> bool {
        self.notice.is_none()
    }
}

/// What is kept of a crate.
pub struct Piece<'a> {
    pub of: &'a Crate,
    pub text: Text,
    /// Maps each name of a crate in the text to that crate's module.
    pub modules: BTreeMap<String, String>,
}
