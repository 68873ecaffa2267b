//! A problem: where its files are, and how it is judged.

mod case_list;
pub mod cases;
pub mod folder;
pub mod id;
pub mod pairing;
pub mod rules;
pub mod settings;
pub mod surroundings;
pub mod unused;
mod warnings;

pub use case_list::RANDOM_SIZES;

use crate::built_in::BuiltIn;
use crate::files::text::{read_tidy, short_path, whole_path};
use crate::language::limits::Limits;
use crate::language::Language;
use crate::site::Site;
use crate::store::hash::hash_name;
use crate::store::project::is_checkout;
use crate::verdict::lenient::Comparison;
use anyhow::{Context, Result};
use cases::{Case, Recipe, StoredCase};
use folder::{Contents, Helpers};
use pairing::File;
use rules::{Answer, Rules};
use settings::{ComparedBy, Settings};
use std::path::{Path, PathBuf};
use std::time::Duration;
use surroundings::{Samples, Surroundings};
use unused::Unused;

#[derive(Clone)]
pub struct Problem {
    pub id: String,
    pub root: PathBuf,
    /// Its plain version in examples/.
    pub plain_solution: Option<PathBuf>,
    /// `testdata/<id>`
    pub folder: PathBuf,
    /// Its problem.toml, which need not exist.
    pub settings_file: PathBuf,
    pub settings: Settings,
    pub stored: Vec<StoredCase>,
    pub helpers: Helpers,
    pub rules: Rules,
    pub site: &'static Site,
    /// What other tools have stored beside its solutions.
    pub samples: Samples,
    other_files: Vec<File>,
    /// Sums up the texts that were parsed to load it.
    parsed: String,
    pub built_in: Option<&'static BuiltIn>,
}

impl Problem {
    /// From testdata alone. [`crate::collection::Collection::problem`] also follows its surroundings.
    pub fn load(root: &Path, id: &str) -> Result<Self> {
        Self::following(root, id, Surroundings::default())
    }

    pub fn following(root: &Path, id: &str, surroundings: Surroundings) -> Result<Self> {
        id::check(id)?;
        let plain_solution = plain_solution(root, id);
        let folder = root.join("testdata").join(surroundings.stored_as.as_deref().unwrap_or(id));
        let Contents { cases, mut helpers, settings_file, other_files } = Contents::of(&folder)?;
        helpers.reference = helpers.reference.or(plain_solution.clone());
        let settings_text =
            settings_file.as_deref().map(read_tidy).transpose()?.unwrap_or_default();
        let settings_file = settings_file.unwrap_or(folder.join(settings::FILE_NAME));
        let mut settings =
            Settings::parse(&settings_text).with_context(|| short_path(&settings_file))?;
        let own_site = settings.url.as_deref().map(Site::of_url);
        let site = own_site.or(surroundings.site).unwrap_or(Site::of_id(id));
        let built_in = site.built_in.iter().find(|known| known.id == id);
        fill_in(&mut settings, &surroundings, built_in);
        Ok(Self {
            id: id.to_string(),
            root: root.to_path_buf(),
            plain_solution,
            settings_file,
            folder,
            parsed: hash_name((
                settings_text,
                &surroundings.samples.parsed,
                &surroundings.samples.faults,
            )),
            rules: Rules::decide(&helpers, &settings, built_in),
            settings,
            stored: cases,
            helpers,
            other_files,
            site,
            samples: surroundings.samples,
            built_in,
        })
    }

    /// With these helpers in place of the folder's.
    pub fn with_helpers(mut self, given: Helpers) -> Self {
        // A helper beside a solution is used after all if the command line names it.
        for path in given.paths().filter_map(|path| whole_path(path).ok()) {
            let warning =
                unused::warnings(&self.id, vec![&Unused { path, reason: unused::HELPER }]);
            self.samples.warnings.retain(|other| !warning.contains(other));
        }
        self.helpers = Helpers {
            checker: given.checker.or(self.helpers.checker),
            generator: given.generator.or(self.helpers.generator),
            reference: given.reference.or(self.helpers.reference),
            interactor: given.interactor.or(self.helpers.interactor),
        };
        self.rules = Rules::decide(&self.helpers, &self.settings, self.built_in);
        self
    }

    /// Whether a stored case must have an answer.
    pub fn needs_answers(&self) -> bool {
        self.rules.answer() != Answer::Optional
    }

    pub fn checks_output(&self) -> bool {
        !matches!(self.rules, Rules::AnyOutput)
    }

    pub fn limits_for(&self, language: &Language) -> Limits {
        self.settings.limits_for(language, self.site)
    }

    pub fn comparison(&self) -> Comparison {
        let compared_by = self.settings.comparison;
        Comparison {
            tolerance: self.settings.tolerance.filter(|_| self.built_in.is_none()),
            ignores_case: self.settings.ignore_case && self.built_in.is_none(),
            by_tokens: compared_by.map_or(self.site.compares_tokens, |by| by == ComparedBy::Tokens),
            padding: self.site.padding,
        }
    }

    /// Every file that may bear on a verdict, but the solution and what a build reads.
    pub fn files(&self) -> Vec<&Path> {
        let samples = self.samples.cases.iter().filter_map(Recipe::stored);
        let cases = self.stored.iter().chain(samples);
        let cases = cases.flat_map(StoredCase::paths);
        let files = cases
            .chain([&self.settings_file])
            .chain(self.samples.parsed.iter().map(|(file, _)| file));
        files.map(PathBuf::as_path).chain(self.files_of_the_helpers()).collect()
    }

    /// With the other files in its folder, which a helper may import.
    pub fn files_of_the_helpers(&self) -> impl Iterator<Item = &Path> {
        let others = self.other_files.iter().filter(|file| !unused::is_note_or_picture(&file.name));
        self.helpers.paths().chain(others.map(|file| file.path.as_path()))
    }

    /// Sums up what was found when it was loaded. With a snapshot of its files, that is all of it.
    pub fn state(&self) -> String {
        hash_name((&self.id, self.site.name, &self.parsed, self.files()))
    }

    /// A drawing of a failed case, if the problem has one.
    pub fn picture(&self, case: &Case, output: &str) -> Option<String> {
        self.built_in?.picture?(&case.input, output, &case.answer)
    }
}

/// Where problem.toml is silent, another tool's file applies, and then what the judge knows itself.
fn fill_in(
    settings: &mut Settings,
    Surroundings { url, samples, .. }: &Surroundings,
    known: Option<&BuiltIn>,
) {
    if settings.title.is_empty() {
        let title = samples.title.as_deref().or(known.map(|known| known.title));
        settings.title = title.unwrap_or_default().into();
    }
    settings.url = settings.url.take().or(url.clone());
    let known_time = known.map(|known| Duration::from_secs(known.seconds));
    settings.time = settings.time.or(samples.time).or(known_time);
    settings.memory = settings.memory.or(samples.memory).or(known.map(|one| one.megabytes << 20));
    settings.tolerance = settings.tolerance.or(samples.tolerance);
    settings.comparison = settings.comparison.or(samples.comparison);
}

/// In a project of a user's own, a file in examples/ with no binary beside it is the solution.
fn plain_solution(root: &Path, id: &str) -> Option<PathBuf> {
    let forms = [id::binary_name(id), id.to_string()]
        .map(|name| root.join("examples").join(format!("{name}.rs")));
    let path = forms.into_iter().find(|path| path.exists())?;
    (is_checkout(root) || !id::binaries_named(root, id).is_empty()).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(limits_file: &str) -> Result<Settings> {
        let root = tempfile::tempdir()?;
        std::fs::create_dir_all(root.path().join("testdata/7"))?;
        std::fs::write(root.path().join("testdata/7").join(settings::FILE_NAME), limits_file)?;
        Ok(Problem::load(root.path(), "7")?.settings)
    }

    #[test]
    fn the_released_format_opens_whole() {
        let file = "\u{feff}title = \"과외맨\"\r\ntime_limit_seconds = 0.5\r\nmemory_limit_mb = 64";
        let Settings { title, time, memory, .. } = load(file).unwrap();
        assert_eq!((&*title, time.unwrap().as_millis(), memory), ("과외맨", 500, Some(64 << 20)));
    }

    #[test]
    fn missing_keys_take_the_defaults() {
        let limits =
            load("").unwrap().limits_for(Language::named("c").unwrap(), crate::site::USUAL);
        assert_eq!((limits.time.as_secs(), limits.memory), (2, 256 << 20));
    }

    #[test]
    fn a_broken_file_gets_one_line_that_names_the_cause() {
        for (file, cause) in [
            ("title = 'a'\ntime_limit_seconds = ", "line 2"),
            ("title = 7", "expected a string in `title`"),
            ("time_limit_seconds = -1", "to 3600 in `time_limit_seconds`"),
            ("time_limit_seconds = nan", "to 3600 in `time_limit_seconds`"),
            (
                "memory_limit_mb = '256'",
                "expected megabytes from 1 to 1000000 in `memory_limit_mb`",
            ),
            ("time = 1", "unknown field `time`, expected one of `title`, "),
            ("tolerance = '1e-6'", "as 1e-6 in `tolerance`"),
            ("[c++17]", "needs quotes"),
            ("[kotlin]", "a table for one of rust2021"),
            ("[java]\ntitle = 'a'", "other keys go above"),
            ("tolerance = 6", "as 1e-6 in `tolerance`"),
        ] {
            let message = format!("{:#}", load(file).err().expect(file));
            assert!(message.contains(settings::FILE_NAME) && message.contains(cause), "{message}");
            assert_eq!(message.lines().count(), 1, "{message}");
        }
    }
}
