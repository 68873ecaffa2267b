//! The shape of the benchmark's report. No timing is asserted.

use crate::support::{fixture, TempCheckout};

#[test]
fn every_program_gets_a_row_for_each_case_and_one_for_its_slowest() {
    let checkout = TempCheckout::new();
    std::fs::copy(checkout.path("src/bin/p11729.rs"), checkout.path("mine.rs")).unwrap();
    let output = checkout.judge(&["bench", "11729", "--against", "mine.rs"]).exits(0);
    let has_baseline = cfg!(all(target_os = "linux", target_arch = "x86_64"));
    for label in ["tuned", "plain", "mine.rs"].into_iter().chain(has_baseline.then_some("C++")) {
        let rows = output.stdout.lines().filter(|row| row.ends_with(label) && row.contains(" MB"));
        let has_bar =
            |row: &&str| row.contains(|c| ('█'..='▏').contains(&c)) || row.contains("not measured");
        assert_eq!(rows.filter(has_bar).count(), 2, "{label}:\n{}", output.stdout);
    }
}

#[test]
fn a_wrong_program_is_not_timed() {
    let wrong = fixture("wrong/p11729_float_count.cpp");
    let output = TempCheckout::new().judge(&["bench", "11729", "--against", &wrong]);
    output.verdict("WA").says("so it was not timed").never_says(" ms");
}
