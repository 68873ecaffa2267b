//! `test ID --watch`
//!
//! It looks at the files by their names, again and again. That sees a file that an editor has
//! replaced, and works on every system and disk, a shared folder of WSL among them.

use super::args::Args;
use super::named;
use crate::solution::choice;
use crate::status::Status;
use crate::terminal::report::{self, say};
use anyhow::Result;
use boj_harness::collection;
use boj_harness::problem::folder;
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::{stamp, Snapshot};
use std::thread::sleep;
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(15);

pub fn run(project: &Project, id: &str, args: &Args) -> Result<Status> {
    let cases = project.root.join("testdata").join(collection::id_of(&project.root, id)?);
    let (_, solutions) = choice::several(project, id, args.file.as_deref())?;
    let stamps = || {
        let files = folder::files(&cases).unwrap_or_default().into_iter().map(|file| file.path);
        Vec::from_iter(files.map(|file| (stamp(&file), file)))
    };
    loop {
        let (snapshot, before) = (Snapshot::default(), stamps());
        solutions.iter().for_each(|solution| snapshot.add(solution));
        if let Err(error) = named::run(&Project::at(&project.root)?, id, args, &snapshot) {
            report::error(&error);
        }
        say("Watching for changes. Ctrl-C stops.")?;
        while snapshot.is_untouched() && stamps() == before {
            sleep(INTERVAL);
        }
        // A save takes several steps.
        sleep(INTERVAL);
        say("")?;
    }
}
