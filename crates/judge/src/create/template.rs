//! What a new solution starts from.

use anyhow::{ensure, Result};
use boj_harness::files::text::{self, extension, short_path};
use boj_harness::language::own_names::own_names_in;
use boj_harness::language::Language;
use boj_harness::site::rust::Crate;
use boj_harness::site::{Site, SITES};
use boj_harness::store::project::judge_command;
use itertools::Itertools;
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
    pub extension: String,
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
        Ok(Self { text: text::read(file, text::decode)?, extension: extension(file) })
    }

    /// `heading` is one line.
    pub fn filled(&self, id: &str, site: &Site, heading: &str) -> String {
        // A template may hold it in any kind of comment or string, and it must not end those.
        let heading = heading.replace('\\', "＼").replace('"', "”").replace("'''", "’’’");
        let heading = heading.replace("*/", "* /").replace("/*", "/ *");
        let text = self.text.replace("WHEN_TO_EXPORT", &self.when_to_export(site));
        text.replace("PROBLEM_ID", id).replace("PROBLEM_HEADING", &heading)
    }

    /// For the heading of the `--crates` template.
    fn when_to_export(&self, site: &Site) -> String {
        let Some(name) = site.name else { return "Where the judge has no crates".into() };
        let crates = site.rust.crates_named_in(&self.text);
        if crates.is_empty() {
            return format!("{name} has no crates");
        }
        let crates = crates.iter().map(|one| format!("{} {}", one.package, one.version));
        format!(
            "{name} has {}.\n//! With other versions, or a library of your own",
            crates.format(" and ")
        )
    }

    /// The well-known crates that it uses, by their packages' names.
    pub fn crates(&self) -> Vec<&'static Crate> {
        let named = SITES.iter().flat_map(|site| site.rust.crates_named_in(&self.text));
        let own_names = own_names_in(&self.text);
        named.filter(|one| self.extension == "rs" && !own_names.contains(&one.name())).collect()
    }
}
