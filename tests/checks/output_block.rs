//! `write_numbers`, on numbers that the five problems never print.

use anyhow::{ensure, Result};
use boj_harness::checkout::cargo_env;
use itertools::Itertools;

include!("../../src/output.rs");

pub fn writes_any_i32() -> Result<()> {
    let present = std::fs::read(cargo_env::package_folder()?.join("src/output.rs"))?;
    ensure!(
        present == include_bytes!("../../src/output.rs"),
        "cargo has missed a change to src/output.rs, which has an old date: run `cargo clean -p boj`"
    );
    let powers = (0..10).map(|power| 10_i32.pow(power)).flat_map(|n| [n - 1, n, 1 - n, -n]);
    let numbers = powers.chain([1_000_000_007, i32::MAX, i32::MIN]).collect_vec();
    // Enough of them to fill the block's buffer several times.
    let pairs = numbers.iter().cartesian_product(&numbers).cycle().take(20_000);
    let mut written = Vec::new();
    output::write_numbers(&mut written, pairs.clone().map(|(&a, &b)| [a, b]), b'\n')?;
    ensure!(written == pairs.map(|(a, b)| format!("{a} {b}\n")).join("").as_bytes());
    Ok(())
}
