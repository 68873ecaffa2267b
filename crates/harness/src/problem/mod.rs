//! A problem: where its files are, its cases, and how it is judged.

pub mod cases;
pub mod folder;
pub mod id;
pub mod pairing;
pub mod rules;
pub mod settings;
pub mod site;
pub mod unused;

use crate::built_in::{self, BuiltIn, MAX_SIZE};
use crate::files::text::{read_tidy, short_path};
use crate::store::answers::hash_name;
use crate::store::project::{is_checkout, judge_command};
use crate::verdict::lenient::Comparison;
use anyhow::{ensure, Context, Result};
use cases::{Case, Recipe, StoredCase};
use folder::{Contents, Helpers};
use itertools::Itertools;
use pairing::File;
use rules::{Answer, Rules};
use settings::Settings;
use site::Site;
use std::path::{Path, PathBuf};

const RANDOM_SIZES: [usize; 6] = [2, 3, 4, 8, 33, MAX_SIZE];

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
    pub site: Site,
    other_files: Vec<File>,
    /// Sums up the texts that were parsed to load it.
    parsed: String,
    pub built_in: Option<&'static BuiltIn>,
}

impl Problem {
    pub fn load(root: &Path, id: &str) -> Result<Self> {
        id::check(id)?;
        let plain_solution = plain_solution(root, id);
        let folder = root.join("testdata").join(id);
        let Contents { cases, mut helpers, settings_file, other_files } = Contents::of(&folder)?;
        helpers.reference = helpers.reference.or(plain_solution.clone());
        let settings_text =
            settings_file.as_deref().map(read_tidy).transpose()?.unwrap_or_default();
        let settings_file = settings_file.unwrap_or(folder.join(settings::FILE_NAME));
        let settings =
            Settings::parse(&settings_text).with_context(|| short_path(&settings_file))?;
        let site = Site::of(id, settings.url.as_deref());
        let built_in = built_in::of(id);
        Ok(Self {
            id: id.to_string(),
            root: root.to_path_buf(),
            plain_solution,
            settings_file,
            folder,
            parsed: hash_name(settings_text),
            rules: Rules::decide(&helpers, &settings, built_in),
            settings,
            stored: cases,
            helpers,
            other_files,
            site,
            built_in,
        })
    }

    /// With these helpers in place of the folder's.
    pub fn with_helpers(mut self, given: Helpers) -> Self {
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

    pub fn comparison(&self) -> Comparison {
        Comparison {
            tolerance: self.settings.tolerance,
            ignores_case: self.settings.ignore_case,
            refuses_padding: self.site == Site::Boj,
        }
    }

    pub fn has_generator(&self) -> bool {
        self.helpers.generator.is_some() || self.built_in.is_some()
    }

    pub fn has_cases(&self) -> bool {
        !self.stored.is_empty() || !self.generated_cases().is_empty()
    }

    /// Every file that may bear on a verdict, but the solution and what a build reads.
    pub fn files(&self) -> Vec<&Path> {
        let cases = self.stored.iter().flat_map(|case| [&case.input, &case.answer]).flatten();
        let others = self.other_files.iter().filter(|file| !unused::is_note_or_picture(&file.name));
        let files = cases.chain(others.map(|file| &file.path)).chain([&self.settings_file]);
        files.map(PathBuf::as_path).chain(self.helpers.paths()).collect()
    }

    /// Sums up what was found when it was loaded. With a snapshot of its files, that is all of it.
    pub fn state(&self) -> String {
        hash_name((&self.id, &self.parsed, self.files()))
    }

    /// The stored cases, and then the generated ones.
    pub fn cases(&self) -> Result<Vec<Recipe>> {
        for case in &self.stored {
            case.files(self.needs_answers())?;
        }
        let stored = self.stored.iter().cloned().map(Recipe::Stored);
        let cases = stored.chain(self.generated_cases()).collect_vec();
        ensure!(!cases.is_empty(), self.no_cases_advice());
        Ok(cases)
    }

    pub fn generated_cases(&self) -> Vec<Recipe> {
        let has_answers = self.helpers.reference.is_some() || !self.needs_answers();
        if !(self.has_generator() && has_answers) {
            return Vec::new();
        }
        let (pitfalls, worst) =
            self.built_in.map(|known| (known.pitfalls, known.worst)).unwrap_or_default();
        let random = RANDOM_SIZES.map(|size| Recipe::Random { size });
        pitfalls
            .iter()
            .map(Recipe::Pitfall)
            .chain(random)
            .chain(worst.iter().map(Recipe::Worst))
            .collect()
    }

    /// A drawing of a failed case, if the problem has one.
    pub fn picture(&self, case: &Case, output: &str) -> Option<String> {
        self.built_in?.picture?(&case.input, output, &case.answer)
    }

    /// What its folder holds that has no effect.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings =
            Vec::from_iter(unused::warning(&self.folder, &self.other_files, &self.helpers));
        if matches!(self.rules, Rules::Checker(_) | Rules::Interactor { checker: Some(_), .. }) {
            let Settings { tolerance, ignore_case, .. } = self.settings;
            for (key, is_set) in [("tolerance", tolerance.is_some()), ("ignore_case", ignore_case)]
            {
                if is_set {
                    warnings
                        .push(format!("the {key} of {} is not used: its checker decides", self.id));
                }
            }
        }
        warnings
    }

    /// Why a test has no generated cases, where one would expect some.
    pub fn idle_generator_warning(&self) -> Option<String> {
        let is_idle = self.helpers.generator.is_some()
            && self.rules.answer() == Answer::Compared
            && self.helpers.reference.is_none();
        is_idle.then(|| format!("the generator of {} is not used: there is no reference", self.id))
    }

    /// What to tell someone whose problem has no cases.
    pub fn no_cases_advice(&self) -> String {
        let (id, judge) = (&self.id, judge_command(&self.root));
        format!(
            "problem {id} has no cases: run `{judge} add {id} basic`, \
             or write testdata/{id}/basic.in and basic.out"
        )
    }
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
        let Settings { title, limits, .. } = load(file).unwrap();
        assert_eq!((&*title, limits.time.as_millis(), limits.memory), ("과외맨", 500, 64 << 20));
    }

    #[test]
    fn missing_keys_take_the_defaults() {
        let limits = load("").unwrap().limits;
        assert_eq!((limits.time.as_secs(), limits.memory), (2, 256 << 20));
    }

    #[test]
    fn a_broken_file_gets_one_line_that_names_the_cause() {
        for (file, cause) in [
            ("title = 'a'\ntime_limit_seconds = ", "line 2"),
            ("title = 7", "in quotes"),
            ("time_limit_seconds = -1", "time_limit_seconds: expected seconds"),
            ("time_limit_seconds = nan", "time_limit_seconds: expected seconds"),
            ("memory_limit_mb = '256'", "memory_limit_mb: expected megabytes"),
            ("time = 1", "time: unknown key"),
            ("tolerance = '1e-6'", "tolerance: expected a number"),
            ("[c++17]", "needs quotes"),
            ("[kotlin]", "a table for one of rust2021"),
            ("[java]\ntitle = 'a'", "other keys go above"),
            ("tolerance = 6", "tolerance: expected a number"),
        ] {
            let message = format!("{:#}", load(file).err().expect(file));
            assert!(message.contains(settings::FILE_NAME) && message.contains(cause), "{message}");
            assert_eq!(message.lines().count(), 1, "{message}");
        }
    }
}
