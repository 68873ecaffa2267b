//! What a new solution starts from, and where it goes.

use anyhow::{bail, ensure, Result};
use boj_harness::collection;
use boj_harness::files::text::{self, extension, short_path, whole_path};
use boj_harness::language::package::{Package, MANIFEST};
use boj_harness::language::Language;
use boj_harness::problem::id;
use boj_harness::store::project::{judge_command, Project};
use std::path::{Path, PathBuf};

#[derive(Clone, clap::Args)]
pub struct TemplateOptions {
    /// Start from proconio and itertools, not from std alone
    #[arg(long)]
    crates: bool,
    /// Start from this file, in any language [default: template.rs in the root, if there is one]
    #[arg(long, value_name = "FILE", conflicts_with = "crates")]
    template: Option<PathBuf>,
}

pub struct Template {
    text: String,
    extension: String,
}

impl TemplateOptions {
    /// `destination` decides the language, if it is a source file.
    pub fn load(&self, root: &Path, destination: Option<&Path>) -> Result<Template> {
        let destination = destination.filter(|path| Language::by_extension(path).is_some());
        let wanted = destination.map_or("rs".into(), extension);
        let own = root.join(format!("template.{wanted}"));
        let built_in = |text: &str| Template {
            text: text.replace("cargo judge", judge_command(root)),
            extension: "rs".into(),
        };
        let template = match &self.template {
            Some(file) => Template::read(file)?,
            None if self.crates => built_in(include_str!("../../templates/crates.rs")),
            None if own.is_file() => Template::read(&own)?,
            None if wanted == "rs" => built_in(include_str!("../../templates/std.rs")),
            None => Template { text: String::new(), extension: wanted },
        };
        if let Some(path) = destination {
            let language = |path: &Path| Language::of(path).map(|language| language.name);
            let fits = language(path)? == language(&own.with_extension(&template.extension))?;
            ensure!(
                fits,
                "{} cannot start from a .{} template",
                short_path(path),
                template.extension
            );
        }
        Ok(template)
    }
}

impl Template {
    fn read(file: &Path) -> Result<Self> {
        Language::of(file)?;
        let text = text::read(file, text::decode)?;
        Ok(Self { text: text.trim_start_matches('\u{feff}').into(), extension: extension(file) })
    }

    /// `heading` is one line.
    pub fn filled(&self, id: &str, heading: &str) -> String {
        // A template may hold it in any kind of comment or string, and it must not end those.
        let heading = heading.replace('\\', "＼").replace('"', "”").replace("'''", "’’’");
        let heading = heading.replace("*/", "* /").replace("/*", "/ *");
        self.text.replace("PROBLEM_ID", id).replace("PROBLEM_HEADING", &heading)
    }

    /// `given` is a source file, or a folder for one.
    pub fn destination(
        &self,
        project: &Project,
        id: &str,
        given: Option<&Path>,
    ) -> Result<PathBuf> {
        let root = &project.root;
        let binaries = root.join("src").join("bin");
        let in_folder = |folder: PathBuf| {
            let name = if folder == binaries { id::binary_name(id) } else { id.into() };
            folder.join(format!("{name}.{}", self.extension))
        };
        let is_package = Package::of(&root.join(MANIFEST), project).is_some();
        let path = match given {
            Some(file) if Language::by_extension(file).is_some() => whole_path(file)?,
            Some(folder) if folder.is_dir() || folder.extension().is_none() => {
                in_folder(whole_path(folder)?)
            }
            Some(file) => return Language::of(file).map(|_| file.into()),
            None if is_package && self.extension == "rs" => in_folder(binaries.clone()),
            None if is_package => in_folder(root.join("solutions")),
            None => in_folder(root.into()),
        };
        ensure!(!path.exists(), "{} already exists; nothing was changed", short_path(&path));
        ensure!(
            collection::names_the_problem(root, &path, id),
            "{} would not be found as a solution of {id}: put it under {}, with {id} in its name",
            short_path(&path),
            root.display()
        );
        if path.parent() == Some(&binaries) && self.extension == "rs" {
            check_binary_name(root, &path.file_stem().unwrap_or_default().to_string_lossy())?;
        }
        Ok(path)
    }
}

fn check_binary_name(root: &Path, name: &str) -> Result<()> {
    ensure!(id::is_usable(name), "cargo forbids a binary called {name}");
    for other in id::binaries(root)? {
        // Windows and macOS take names that differ only in case for the same file.
        if other.name.to_lowercase() == name.to_lowercase() {
            bail!("{} already exists; nothing was changed", short_path(&other.source));
        }
    }
    Ok(())
}
