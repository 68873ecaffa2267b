//! A problem of a checkout: where its files are, its limits, and how its output is checked.

use crate::cases::{self, Recipe, StoredCase};
use crate::problems::BuiltIn;
use crate::run::Limits;
use crate::text;
use anyhow::{anyhow, bail, ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const LIMITS_FILE: &str = "problem.toml";

const RANDOM_SIZES: [usize; 6] = [2, 3, 4, 8, 33, 100];

/// The source files of the programs that help to judge a problem.
#[derive(Clone, Default)]
pub struct Helpers {
    pub checker: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub reference: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Problem {
    pub id: String,
    pub root: PathBuf,
    pub title: String,
    pub limits: Limits,
    /// `src/bin/p<id>.rs`
    pub solution: PathBuf,
    /// `examples/p<id>.rs`, which need not exist.
    pub plain_solution: PathBuf,
    /// `testdata/<id>`
    pub folder: PathBuf,
    pub helpers: Helpers,
    pub built_in: Option<&'static BuiltIn>,
}

impl Problem {
    /// Reads the limits file. Without one, or without a key of it, 2 s and 256 MB apply.
    pub fn load(root: &Path, id: &str) -> Result<Self> {
        ensure!(is_id(id), "{id:?} is not a problem ID: use its number, such as 1000");
        let mut problem = Self {
            id: id.to_string(),
            root: root.to_path_buf(),
            title: String::new(),
            limits: Limits::new(Duration::from_secs(2), 256 << 20),
            solution: root.join("src").join("bin").join(format!("p{id}.rs")),
            plain_solution: root.join("examples").join(format!("p{id}.rs")),
            folder: root.join("testdata").join(id),
            helpers: Helpers::default(),
            built_in: BuiltIn::of(id),
        };
        problem.helpers.reference =
            Some(problem.plain_solution.clone()).filter(|path| path.exists());
        let path = problem.folder.join(LIMITS_FILE);
        if path.exists() {
            problem.apply(&text::read_tidy(&path)?).with_context(|| path.display().to_string())?;
        }
        Ok(problem)
    }

    fn apply(&mut self, limits_file: &str) -> Result<()> {
        let table: toml::Table = limits_file.parse().map_err(|error: toml::de::Error| {
            let before = limits_file.bytes().take(error.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            anyhow!("line {line}: {}", error.message())
        })?;
        for (key, value) in table {
            let number = value.as_float().or(value.as_integer().map(|number| number as f64));
            let number = number.unwrap_or(f64::NAN);
            match key.as_str() {
                "title" => self.title = value.as_str().context("title must be in quotes")?.into(),
                "time_limit_seconds" => self.limits.time = time_limit(number).context(key)?,
                "memory_limit_mb" => self.limits.memory = memory_limit(number).context(key)?,
                _ => bail!("unknown key {key:?}: use title, time_limit_seconds, memory_limit_mb"),
            }
        }
        Ok(())
    }

    pub fn stored_cases(&self) -> Result<Vec<StoredCase>> {
        cases::stored_in(&self.folder)
    }

    /// What to tell someone whose problem has no cases.
    pub fn no_cases_advice(&self) -> String {
        let id = &self.id;
        format!(
            "problem {id} has no cases: run `cargo judge add {id} basic`, \
             or write testdata/{id}/basic.in and basic.out"
        )
    }

    /// The stored cases, and then the generated ones.
    pub fn cases(&self) -> Result<Vec<Recipe>> {
        let stored = self.stored_cases()?;
        for case in &stored {
            case.files()?;
        }
        let mut cases: Vec<Recipe> = stored.into_iter().map(Recipe::Stored).collect();
        if let Some(built_in) = self.built_in {
            cases.extend(built_in.pitfalls.iter().map(Recipe::Pitfall));
            cases.extend(RANDOM_SIZES.map(|size| Recipe::Random { size }));
            cases.extend(built_in.worst.iter().map(Recipe::Worst));
        }
        ensure!(!cases.is_empty(), self.no_cases_advice());
        Ok(cases)
    }
}

/// A digit, then letters and digits: safe in a path, and valid in a binary's name.
pub fn is_id(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.len() <= 32
        && text.chars().all(|c| c.is_ascii_alphanumeric())
}

/// The problem that a file such as `p1181.rs` solves.
pub fn id_of(source: &Path) -> Option<&str> {
    source.file_name()?.to_str()?.strip_prefix('p')?.strip_suffix(".rs").filter(|id| is_id(id))
}

pub fn time_limit(seconds: f64) -> Result<Duration> {
    ensure!((0.001..=3600.0).contains(&seconds), "expected seconds from 0.001 to 3600");
    Ok(Duration::from_secs_f64(seconds))
}

/// In bytes. As on the judge, a megabyte is 2^20 of them.
pub fn memory_limit(megabytes: f64) -> Result<u64> {
    ensure!((1.0..=1e6).contains(&megabytes), "expected megabytes from 1 to 1000000");
    Ok((megabytes * f64::from(1 << 20)) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(limits_file: &str) -> Result<Problem> {
        let root = tempfile::tempdir()?;
        std::fs::create_dir_all(root.path().join("testdata/7"))?;
        std::fs::write(root.path().join("testdata/7").join(LIMITS_FILE), limits_file)?;
        Problem::load(root.path(), "7")
    }

    #[test]
    fn the_released_format_opens_whole() {
        let file = "\u{feff}title = \"과외맨\"\r\ntime_limit_seconds = 0.5\r\nmemory_limit_mb = 64";
        let Problem { title, limits, .. } = load(file).unwrap();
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
            ("time = 1", "unknown key \"time\""),
        ] {
            let message = format!("{:#}", load(file).err().expect(file));
            assert!(message.contains(LIMITS_FILE) && message.contains(cause), "{message}");
            assert_eq!(message.lines().count(), 1, "{message}");
        }
    }

    #[test]
    fn an_id_cannot_leave_its_folder() {
        for id in ["", "..", "../1", "1/..", "1\\2", "/1", "-1", "1 2", "con"] {
            assert!(!is_id(id), "{id:?}");
        }
        assert!(is_id("1850A"));
    }
}
