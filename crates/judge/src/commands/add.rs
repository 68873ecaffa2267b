//! `cargo judge add`

use crate::create::scaffold;
use crate::solution::argument::Target;
use crate::status::Status;
use crate::terminal::paste::{pasted_case, OTHER_WAYS};
use crate::terminal::report::{note, warning};
use anyhow::{bail, ensure, Context, Result};
use boj_harness::files::text::read_tidy;
use boj_harness::problem::cases::Case;
use boj_harness::problem::rules::Rules;
use boj_harness::problem::Problem;
use boj_harness::store::project::Project;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, by its ID, a solution's path or its URL
    id: String,
    /// The case is stored as testdata/<ID>/<NAME>.in and .out [default: the next number]
    name: Option<String>,
    /// The file that holds the input [default: paste it]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The file that holds the expected output [default: paste it]
    #[arg(long, value_name = "FILE", requires = "input")]
    output: Option<PathBuf>,
    /// The line that ends each pasted part
    #[arg(long, value_name = "LINE", default_value = ".", conflicts_with = "input")]
    end: String,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let Target { problem, collection, .. } = Target::of(project, &args.id)?;
    collection.advice_on_letters(&problem.id).iter().for_each(warning);
    if let Some(name) = &args.name {
        scaffold::check_case_name(&problem, name)?;
    }
    let case = match (&args.input, &args.output) {
        (Some(input), Some(output)) => Case::new(read_tidy(input)?, read_tidy(output)?),
        (Some(input), None) if !problem.needs_answers() => {
            Case::new(read_tidy(input)?, String::new())
        }
        (Some(_), None) => bail!("--input needs --output, unless the problem has an interactor"),
        (None, _) => {
            let case = pasted_case(args.end.trim_end())?;
            let needed = if problem.needs_answers() { &case.answer } else { &case.input };
            ensure!(!needed.trim().is_empty(), "a part is empty; nothing was stored. {OTHER_WAYS}");
            case
        }
    };
    if let Rules::BuiltInChecker(check) = problem.rules {
        let _ =
            check(&case.input, &case.answer, &case.answer, None).context("nothing was stored")?;
    }
    store(&problem, args.name.clone(), &case)?;
    Ok(Status::Success)
}

/// Another `add` may have taken the name during the paste. The case then gets the next number.
fn store(problem: &Problem, name: Option<String>, case: &Case) -> Result<()> {
    for name in name.into_iter().chain(scaffold::next_case_names(problem)) {
        match scaffold::create_and_tell(&scaffold::case(problem, &name, case)) {
            Err(error) if scaffold::is_taken(&error) => {
                note(format!("note: the name {name} has just been taken"))
            }
            result => return result,
        }
    }
    bail!("no name is free for the case")
}
