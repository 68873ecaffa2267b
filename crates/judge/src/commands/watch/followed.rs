//! What the arguments of `--watch` ask it to follow.

use crate::commands::judge::Args;
use crate::solution::argument::Scope;
use anyhow::Result;
use boj_harness::files::text::whole_path;
use boj_harness::store::project::Project;
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub enum Followed {
    /// As it was typed, since what that means can change.
    Problem(String),
    /// Any solution in these.
    Folders(Vec<PathBuf>),
}

impl Followed {
    pub fn of(project: &Project, args: &Args) -> Result<Self> {
        let Some(word) = &args.id else { return Ok(Self::Folders(vec![project.root.clone()])) };
        let is_a_folder = Path::new(word).is_dir();
        match Scope::of(project, word, args.file.as_deref())? {
            Scope::Problem(target) if !is_a_folder || !target.solutions.is_empty() => {
                target.require_a_solution()?;
                Ok(Self::Problem(word.clone()))
            }
            Scope::Folder(_, files) if !is_a_folder => {
                let folders = files.iter().map(|file| folder_called(word, &file.path).into());
                Ok(Self::Folders(folders.unique().collect()))
            }
            _ => Ok(Self::Folders(vec![whole_path(word.as_ref())?])),
        }
    }
}

/// With no such folder above it, the file is named for the contest, and stands for itself.
fn folder_called<'a>(name: &str, file: &'a Path) -> &'a Path {
    let is_it =
        |folder: &&Path| folder.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
    file.ancestors().find(is_it).unwrap_or(file)
}
