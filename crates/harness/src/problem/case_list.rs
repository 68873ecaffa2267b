//! Which cases a problem is judged on: stored ones, samples and generated ones.

use super::cases::{Recipe, StoredCase};
use super::{unused, Problem};
use crate::built_in::MAX_SIZE;
use crate::files::text::short_path;
use crate::site::layout::is_number;
use crate::store::project::judge_command;
use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use std::collections::HashSet;

pub const RANDOM_SIZES: [usize; 6] = [2, 3, 4, 8, 33, MAX_SIZE];

impl Problem {
    pub fn has_generator(&self) -> bool {
        self.helpers.generator.is_some() || self.built_in.is_some()
    }

    /// For random inputs. It is not given those of a user's generator, which may break the statement.
    pub fn built_in_solver(&self) -> Option<fn(&str) -> String> {
        self.built_in.filter(|_| self.helpers.generator.is_none()).map(|known| known.solve)
    }

    /// Samples that cannot be used count too, so that the fault is told.
    pub fn has_cases(&self) -> bool {
        !self.stored.is_empty()
            || !self.samples.cases.is_empty()
            || self.require_usable_samples().is_err()
            || !self.generated_cases().is_empty()
    }

    /// The stored cases, and then the generated ones.
    pub fn cases(&self) -> Result<Vec<Recipe>> {
        for case in &self.stored {
            case.files(self.needs_answers())?;
        }
        let cases = [self.written_cases()?, self.generated_cases()].concat();
        ensure!(!cases.is_empty(), self.no_cases_advice());
        Ok(cases)
    }

    /// Those in testdata, and then the samples beside its solutions, each under a name of its own.
    pub fn written_cases(&self) -> Result<Vec<Recipe>> {
        self.require_usable_samples()?;
        let mut cases = self.stored.iter().cloned().map(Recipe::Stored).collect_vec();
        let mut names: HashSet<String> = cases.iter().map(Recipe::name).collect();
        // The sample of an interactive problem shows an exchange, and is no input.
        for sample in self.samples.cases.iter().filter(|_| self.needs_answers()) {
            let mut name = sample.name();
            if names.contains(&name) {
                name.push('+');
            }
            while !names.insert(name.clone()) {
                name += &cases.len().to_string();
            }
            cases.push(sample.clone().renamed(name));
        }
        Ok(cases)
    }

    /// `listen` writes the page's URL, and calls its samples `sample-1` and so on.
    pub fn is_from_a_click(&self, case: &StoredCase) -> bool {
        self.settings.url.is_some()
            && case.name.strip_prefix("sample-").is_some_and(is_number)
            && case.paths().all(|path| path.starts_with(&self.folder))
    }

    /// What another tool's file asks for is never judged as something else.
    pub fn require_usable_samples(&self) -> Result<()> {
        let (samples, folder) = (&self.samples, short_path(&self.folder));
        if let Some(fault) = samples.faults.first() {
            bail!("{fault}");
        }
        if let (Some(file), None) = (&samples.wants_an_interactor, &self.helpers.interactor) {
            bail!(
                "{} says that the problem is interactive: write an interactor in {folder}",
                short_path(file)
            );
        }
        if let (Some(file), None) = (&samples.wants_a_checker, &self.helpers.checker) {
            bail!(
                "{} has a Checker command, which is never run: write a checker in {folder}",
                short_path(file)
            );
        }
        Ok(())
    }

    /// Whether the inputs of its generator can be judged, which may take a reference.
    pub fn has_random_cases(&self) -> bool {
        let has_answers = self.helpers.reference.is_some()
            || self.built_in_solver().is_some()
            || !self.needs_answers();
        self.has_generator() && has_answers
    }

    /// The five shipped problems keep all of theirs, whatever the user has added.
    pub fn generated_cases(&self) -> Vec<Recipe> {
        let (pitfalls, worst) =
            self.built_in.map(|known| (known.pitfalls, known.worst)).unwrap_or_default();
        let mut cases = pitfalls.iter().map(Recipe::Pitfall).collect_vec();
        if self.has_random_cases() {
            cases.extend(RANDOM_SIZES.map(|size| Recipe::Random { size }));
        }
        if self.built_in.is_some() && self.helpers.generator.is_some() {
            cases.extend(RANDOM_SIZES.map(|size| Recipe::BuiltInRandom { size }));
        }
        cases.extend(worst.iter().map(Recipe::Worst));
        cases
    }

    /// What to tell someone whose problem has no cases.
    pub fn no_cases_advice(&self) -> String {
        let (id, judge) = (&self.id, judge_command(&self.root));
        let mut advice = format!(
            "problem {id} has no cases: run `{judge} add {id} basic`, \
             or write testdata/{id}/basic.in and basic.out"
        );
        let near_misses = self.samples.programs_own.iter().map(|file| short_path(file));
        let near_misses = near_misses.unique().collect_vec();
        if !near_misses.is_empty() {
            advice += &format!(". Not taken for a case: {}", unused::listed(&near_misses));
        }
        advice
    }
}
