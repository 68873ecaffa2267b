//! The checks of a binary that go beyond its stored cases.

mod against_plain;
pub mod output_block;
pub mod paste;

use crate::support::Suite;

pub fn add_tests(suite: &mut Suite) {
    suite.add("paste", paste::compiles_alone);
    let problem = suite.solution.problem();
    if let (Some(built_in), Some(_)) = (problem.built_in, &problem.plain_solution) {
        against_plain::add_tests(suite, built_in);
    }
}
