//! The tests of the input block that ends each of the five solutions: docs/input.md, row by row.
//! A solution of your own gets none of these.

mod copies;
mod feeder;
mod forms;
mod limits;
mod streams;

use crate::support::Suite;
use boj_harness::checkout::blocks;

pub fn add_tests(suite: &mut Suite) {
    let Some(built_in) = suite.solution.problem().built_in else { return };
    if blocks::carries_input_block(&suite.solution.file.path) {
        suite.add("io_blocks", copies::io_blocks_are_current);
        suite.add("no_warnings", copies::compiles_without_a_warning);
        forms::add_tests(suite, built_in);
        limits::add_tests(suite, built_in);
        streams::add_tests(suite);
    }
}
