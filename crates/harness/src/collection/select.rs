//! What an argument means: an ID, a path or a URL.

use super::contents::{Collection, SolutionFile};
use super::naming;
use crate::language::Language;
use crate::problem::folder::visible_entries;
use crate::problem::{id, site, Problem};
use anyhow::{bail, Result};
use std::path::{Path, PathBuf};

pub struct Selection {
    pub id: String,
    /// The one that was named, or the default in src/bin, or else all that the problem has.
    pub solutions: Vec<PathBuf>,
}

pub fn select(root: &Path, argument: &str) -> Result<Selection> {
    let id = id_of(root, argument)?;
    if is_source(argument) {
        return Ok(Selection { id, solutions: vec![argument.into()] });
    }
    // A second approach, such as p1753_spfa, can be named as a binary can.
    for name in [id::of_binary(argument).to_string(), id.clone()] {
        if let (Ok(()), [binary]) = (id::check(&name), &id::binaries_named(root, &name)[..]) {
            return Ok(Selection { id, solutions: vec![binary.source.clone()] });
        }
    }
    let all = Collection::of(root)?.solutions.into_iter().filter(|solution| solution.id == id);
    Ok(Selection { solutions: all.map(|solution| solution.path).collect(), id })
}

/// The problem need not exist yet.
pub fn id_of(root: &Path, argument: &str) -> Result<String> {
    let is_folder = argument.contains(['/', '\\']) && Path::new(argument).is_dir();
    let id = if is_url(argument) {
        of_url(root, argument)?
    } else if is_source(argument) {
        of_file(root, argument.as_ref())?
    } else if is_folder {
        of_file(root, &Path::new(argument).join("main.rs"))?
    } else {
        of_word(root, argument)?
    };
    id::check(&id)?;
    Ok(id)
}

/// Whether a file at `path` would be found as a solution of `id`, once that has its folder.
pub fn names_the_problem(root: &Path, path: &Path, id: &str) -> bool {
    let has_folder = |other: &str| other == id || has_folder(root, other);
    let named = path.strip_prefix(root).ok().and_then(|path| naming::of_path(path, &has_folder));
    named.is_some_and(|named| named.id == id)
}

pub fn is_url(argument: &str) -> bool {
    argument.contains("://") || site::id_in(argument).is_some()
}

fn is_source(argument: &str) -> bool {
    Language::by_extension(argument.as_ref()).is_some() && !is_url(argument)
}

fn has_folder(root: &Path, id: &str) -> bool {
    id::check(id).is_ok() && root.join("testdata").join(id).is_dir()
}

fn of_url(root: &Path, url: &str) -> Result<String> {
    if let Some(id) = site::id_in(url) {
        return Ok(id);
    }
    for folder in visible_entries(&root.join("testdata"))? {
        let id = folder.file_name().unwrap_or_default().to_string_lossy();
        if Problem::load(root, &id)
            .is_ok_and(|problem| problem.settings.url.as_deref() == Some(url))
        {
            return Ok(id.into());
        }
    }
    bail!("{url:?} is no problem's page on BOJ, AtCoder or Codeforces, and no problem.toml has that url")
}

/// A path that holds no problem's number names the problem that is called as the file is.
fn of_file(root: &Path, file: &Path) -> Result<String> {
    let file = crate::files::text::whole_path(file)?;
    let has_folder = |id: &str| has_folder(root, id);
    // The folders that it shares with the root, such as a home folder, say nothing of it.
    let own_part =
        root.ancestors().find_map(|shared| file.strip_prefix(shared).ok()).unwrap_or(&file);
    if let Some(named) = naming::of_path(own_part, &has_folder) {
        return Ok(named.id);
    }
    let name = match file.file_stem() {
        Some(stem) if stem.eq_ignore_ascii_case("main") => file.parent().and_then(Path::file_name),
        stem => stem,
    };
    Ok(id::of_binary(&name.unwrap_or_default().to_string_lossy()).to_string())
}

/// `q11650` or `1753_spfa` is taken as it stands, unless only the number in it is a problem here.
fn of_word(root: &Path, word: &str) -> Result<String> {
    let literal = id::of_binary(word);
    id::check(literal)?;
    let found = naming::of_name(word, &|id| has_folder(root, id));
    let Some(found) = found.filter(|found| found != literal) else { return Ok(literal.into()) };
    let is_of_it = |solution: &SolutionFile| solution.id == found;
    let exists = has_folder(root, &found) || Collection::of(root)?.solutions.iter().any(is_of_it);
    Ok(if exists { found } else { literal.into() })
}
