//! Warns of the files, settings and helpers of a problem that have no effect.

use super::rules::{Answer, Rules};
use super::settings::Settings;
use super::{unused, Problem};

impl Problem {
    /// What its folder holds that has no effect.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings =
            Vec::from_iter(unused::warning(&self.folder, &self.other_files, &self.helpers));
        warnings.extend(self.samples.warnings.iter().cloned());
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
}
