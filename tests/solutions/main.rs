//! Every test of the solutions. The list is made at run time from src/bin and testdata/, and
//! each name starts with its binary, so `cargo test 5213` picks one problem.

mod differential;
mod input_forms;
mod input_limits;
mod paste;
mod programs;
mod stored_cases;
mod streams;

use boj_harness::cases::visible_entries;
use boj_harness::generators::Generator;
use boj_harness::problem::{id_of, Problem};
use libtest2_mimic::{Harness, RunError, Trial};
use programs::root;

/// The tests of one problem.
struct Suite {
    problem: Problem,
    trials: Vec<Trial>,
}

impl Suite {
    fn add(
        &mut self,
        name: impl std::fmt::Display,
        test: impl Fn(&Problem) -> anyhow::Result<()> + Send + Sync + 'static,
    ) {
        let problem = self.problem.clone();
        self.trials.push(Trial::test(format!("p{}::{name}", problem.id), move |_| {
            test(&problem).map_err(|error| RunError::fail(format!("{error:#}")))
        }));
    }
}

fn trials_of(source: &std::path::Path) -> anyhow::Result<Vec<Trial>> {
    let Some(id) = id_of(source) else {
        anyhow::bail!(
            "no cases can be found for it: name it src/bin/p<ID>.rs, with testdata/<ID>/"
        );
    };
    let mut suite = Suite { problem: Problem::load(root(), id)?, trials: Vec::new() };
    stored_cases::add(&mut suite)?;
    suite.add("paste", paste::compiles_alone_and_runs);
    if let Some(generator) = Generator::of(id) {
        suite.add("io_blocks", paste::io_blocks_are_current);
        differential::add(&mut suite, generator);
        input_forms::add(&mut suite);
        input_limits::add(&mut suite);
        streams::add(&mut suite);
    }
    Ok(suite.trials)
}

fn main() -> anyhow::Result<()> {
    let sources = visible_entries(&root().join("src").join("bin"))?.into_iter();
    let binaries = sources.filter(|path| {
        path.extension().is_some_and(|extension| extension == "rs") || path.join("main.rs").exists()
    });
    let trials = binaries.flat_map(|source| {
        trials_of(&source).unwrap_or_else(|error| {
            let name = source.file_stem().unwrap_or_default().to_string_lossy();
            let message = format!("{error:#}");
            vec![Trial::test(format!("{name}::setup"), move |_| Err(RunError::fail(&message)))]
        })
    });
    Harness::with_env().discover(trials).main()
}
