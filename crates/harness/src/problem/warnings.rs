//! The one list of what a problem leaves out: each case, setting and helper that a user could take
//! to be in force, and that is not. Every command shows all of it.

use super::unused;
use super::Problem;
use crate::files::shown::visible;
use crate::files::text::short_path;
use crate::site::USUAL;
use itertools::Itertools;

impl Problem {
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.samples.warnings.clone();
        warnings.extend(unused::warning(&self.folder, &self.other_files, &self.helpers));
        if self.helpers.generator.is_some() && !self.has_random_cases() {
            warnings.push(format!(
                "the generator of {} serves only `stress`: there is no reference",
                self.id
            ));
        }
        warnings.extend(self.idle_settings());
        warnings.extend(self.idle_limits());
        warnings.extend(self.idle_reference());
        warnings.extend(self.idle_samples());
        warnings.extend(self.idle_built_in_cases());
        warnings
    }

    fn idle_settings(&self) -> Vec<String> {
        let (settings, has_a_checker) = (&self.settings, self.helpers.checker.is_some());
        let by_a_checker = has_a_checker.then_some("its checker decides");
        let by_the_judge = self.built_in.map(|_| "the judge knows which answers are right");
        let by_an_interactor = self.helpers.interactor.as_ref().map(|_| "its interactor decides");
        let is_exact = by_a_checker.or(by_the_judge);
        // Each key, whether it is set, and what takes away its effect.
        let keys = [
            ("tolerance", settings.tolerance.is_some(), is_exact),
            ("ignore_case", settings.ignore_case, is_exact),
            ("comparison", settings.comparison.is_some(), by_a_checker),
            ("many_answers", settings.many_answers, by_an_interactor.or(is_exact)),
            (
                "checker_style",
                settings.checker_style.is_some(),
                (!has_a_checker).then_some("there is no checker"),
            ),
        ];
        let set = keys.into_iter().filter(|(_, is_set, _)| *is_set);
        set.filter_map(|(key, _, reason)| Some(self.not_used(&format!("the {key}"), reason?)))
            .collect()
    }

    /// Those that another tool has taken from the page, where problem.toml has others.
    fn idle_limits(&self) -> Option<String> {
        let time = self.samples.time.filter(|time| Some(*time) != self.settings.time);
        let memory = self.samples.memory.filter(|memory| Some(*memory) != self.settings.memory);
        let time = time.map(|time| format!("{} s", time.as_secs_f64()));
        let limits = time.into_iter().chain(memory.map(|bytes| format!("{} MB", bytes >> 20)));
        let (limits, file) = (limits.format(" and ").to_string(), short_path(&self.settings_file));
        (!limits.is_empty()).then(|| format!("the page says {limits}, and {file} overrides that"))
    }

    fn idle_reference(&self) -> Option<String> {
        let reference = self.helpers.reference.as_ref();
        let reference = reference.filter(|&path| Some(path) != self.plain_solution.as_ref())?;
        let reason = if self.helpers.interactor.is_some() {
            "an interactive problem has no answers"
        } else if !self.has_generator() {
            "there is no generator"
        } else {
            return None;
        };
        Some(format!("{} is not used: {reason}", short_path(reference)))
    }

    fn idle_samples(&self) -> Option<String> {
        self.helpers.interactor.as_ref().filter(|_| !self.samples.cases.is_empty())?;
        let names = Vec::from_iter(self.samples.cases.iter().map(|case| case.name()));
        Some(format!(
            "the samples of {} are not run: {} (an interactor reads only the inputs in {})",
            self.id,
            unused::listed(&names),
            short_path(&self.folder)
        ))
    }

    fn idle_built_in_cases(&self) -> Option<String> {
        if self.built_in.is_some() || USUAL.built_in.iter().all(|known| known.id != self.id) {
            return None;
        }
        let reason = match &self.settings.url {
            Some(url) => format!("its url, {}, is no page of BOJ's", visible(url)),
            None => "its folder is named for another site".into(),
        };
        Some(format!("the built-in cases and limits of {} are not used: {reason}", self.id))
    }

    fn not_used(&self, what: &str, reason: &str) -> String {
        format!("{what} of {} is not used: {reason}", self.id)
    }
}
