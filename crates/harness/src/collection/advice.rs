//! What the collection as a whole has to say.

use super::Collection;
use crate::files::text::short_path;
use itertools::Itertools;
use std::path::PathBuf;

impl Collection {
    /// What is left out and is no one problem's.
    pub fn warnings(&self) -> Vec<String> {
        let faults =
            self.solutions.iter().chain(&self.unnamed).filter_map(|file| file.fault.clone());
        let all = self.unsearched.iter().cloned().chain(faults);
        all.chain(self.shares.warning_of_what_is_left()).unique().collect()
    }

    /// For cases that the judge would read if it were run further up.
    pub(super) fn outer_folders_of(&self, id: &str) -> Vec<String> {
        let folders = self.outer_testdata.iter().map(|testdata| testdata.join(id));
        let warning = |folder: PathBuf| {
            format!("{} is not read from here: move its files to testdata/{id}", folder.display())
        };
        folders.filter(|folder| folder.is_dir()).map(warning).collect()
    }

    /// For a number whose solutions differ in a task's letter, and so may be two problems.
    pub fn advice_on_letters(&self, id: &str) -> Option<String> {
        let with_a_task =
            self.solutions_of(id).into_iter().filter(|file| file.identity.task.is_some());
        let [first, second] = with_a_task.unique_by(|file| &file.identity.task).next_array()?;
        self.namer.stored.url(id).is_none().then(|| {
            format!(
                "{} and {} are both taken for problem {id}. If they are two problems, keep them \
                 under a folder called codeforces or atcoder",
                short_path(&first.path),
                short_path(&second.path)
            )
        })
    }
}
