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
use boj_harness::store::fingerprint::{stamp, was_saved_since, Used};
use boj_harness::store::project::Project;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

const INTERVAL: Duration = Duration::from_millis(15);

type Stamps = BTreeMap<PathBuf, Option<String>>;

pub fn run(project: &Project, id: &str, args: &Args) -> Result<Status> {
    let cases = project.root.join("testdata").join(collection::id_of(&project.root, id)?);
    let used = Used::default();
    let (_, solutions) = choice::several(project, id, args.file.as_deref())?;
    solutions.iter().for_each(|solution| used.add(solution));
    args.helpers.given().paths().for_each(|helper| used.add(helper));
    loop {
        let (started, mut before) = (SystemTime::now(), stamps(&used, &cases));
        if let Err(error) = named::run(&Project::at(&project.root)?, id, args, &used) {
            report::error(&error);
        }
        // Which files it uses is known only now. One that was saved meanwhile is a change.
        for (file, stamp) in stamps(&used, &cases) {
            if !was_saved_since(&file, started) && !file.starts_with(&cases) {
                before.entry(file).or_insert(stamp);
            }
        }
        say("Watching for changes. Ctrl-C stops.")?;
        wait_for_a_change(before, || stamps(&used, &cases));
        say("")?;
    }
}

fn stamps(used: &Used, cases: &Path) -> Stamps {
    let in_the_folder = folder::files(cases).unwrap_or_default().into_iter().map(|file| file.path);
    in_the_folder.chain(used.files()).map(|file| (file.clone(), stamp(&file))).collect()
}

fn wait_for_a_change(before: Stamps, look: impl Fn() -> Stamps) {
    let mut last = before.clone();
    loop {
        let started = Instant::now();
        let now = look();
        // A save takes several steps, so it is over only when two looks agree.
        if now != before && now == last {
            return;
        }
        last = now;
        // With very many files, looking must not keep a core busy.
        sleep(INTERVAL.max(20 * started.elapsed()));
    }
}
