//! What a compiler says that it reads, and where else it would have looked.

use crate::files::text::{read_lossy, whole_path};
use crate::store::snapshot::Snapshot;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Where a compiler lists what it reads, in the format of make.
const LIST: &str = "Main.d";

pub struct Dependencies {
    /// As the compiler wrote them, less the source itself.
    files: Vec<PathBuf>,
    /// Those that `env!` and `option_env!` read.
    variables: Vec<String>,
    ran_in: PathBuf,
}

impl Dependencies {
    /// `copy` is the name of the source that is built in `folder`.
    pub fn listed_in(folder: &Path, copy: &str, ran_in: &Path) -> Self {
        let list = read_lossy(&folder.join(LIST));
        let variables =
            list.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split('=').next());
        let variables = variables.map(String::from).collect();
        let mut files = first_rule(&list);
        // Apple's compiler lists a file of its own before the source.
        if let Some(index) = files.iter().position(|file| file.ends_with(copy)) {
            files.remove(index);
        }
        Self { files, variables, ran_in: ran_in.into() }
    }

    /// For the list that the build itself has written.
    pub fn add_afterwards(&self, snapshot: &Snapshot) {
        for file in &self.files {
            snapshot.add_afterwards(&self.ran_in.join(file));
        }
        self.variables.iter().for_each(|name| snapshot.add_variable(name));
    }

    /// Adds each header, and each place where a new file would shadow it. `log` is what the
    /// preprocessor printed under `-v`.
    pub fn add_headers(&self, log: &str, snapshot: &Snapshot) {
        let whole = |path: &Path| whole_path(&self.ran_in.join(path)).unwrap_or_default();
        let search_list = log.lines().skip_while(|line| !line.ends_with("search starts here:"));
        let searched = search_list
            .take_while(|line| !line.starts_with("End of search list"))
            .filter_map(|line| Some(whole(line.strip_prefix(' ')?.as_ref())))
            .collect_vec();
        for line in log.lines() {
            if let Some(folder) = line.strip_prefix("ignoring nonexistent directory ") {
                snapshot.add(&self.ran_in.join(folder.trim_matches('"')));
            }
        }
        // For a name in quotes, the folder of the header that includes it comes first.
        let own_headers = self.files.iter().filter(|file| file.is_relative());
        let own_folders = own_headers.filter_map(|file| file.parent().map(whole)).unique();
        let folders = own_folders.chain(searched).collect_vec();

        for file in &self.files {
            let header = self.ran_in.join(file);
            snapshot.add(&header);
            // One that was not found is listed as it is spelled.
            if !header.exists() {
                folders.iter().for_each(|folder| snapshot.add(&folder.join(file)));
            }
            let header = whole(file);
            for (index, folder) in folders.iter().enumerate() {
                if let Ok(name) = header.strip_prefix(folder) {
                    folders[..index].iter().for_each(|earlier| snapshot.add(&earlier.join(name)));
                }
            }
        }
    }
}

/// The files that the first rule depends on.
fn first_rule(list: &str) -> Vec<PathBuf> {
    let list = list.replace("\\\r\n", " ").replace("\\\n", " ");
    let rule = list.lines().next().unwrap_or_default();
    let files = rule.split_once(": ").map_or("", |(_, files)| files);
    // No path holds a NUL, so it can stand in for an escaped space.
    let files = files.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    files.split_whitespace().map(|file| file.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_and_continued_paths_are_read_whole() {
        let list = "Main: Main.c /a\\ b/c\\#.h \\\n C:\\x\\y$$.h\n\nMain.c:\n";
        assert_eq!(first_rule(list), ["Main.c", "/a b/c#.h", "C:\\x\\y$.h"].map(Path::new));
    }
}
