//! The generated cases catch the mistakes that people really make, and pass right solutions.

use crate::support::{fixture, Output, TempCheckout};
use std::sync::OnceLock;

/// With the stored cases gone, only the generators can catch anything.
fn judge(command: &str, file: &str, options: &[&str]) -> Output {
    let id = file.split(['/', '_']).nth(1).unwrap().trim_start_matches('p');
    // They share a checkout, so that each plain solution is exported only once.
    static SHARED: OnceLock<TempCheckout> = OnceLock::new();
    let checkout = SHARED.get_or_init(|| {
        let checkout = TempCheckout::lasting().filled();
        std::fs::remove_dir_all(checkout.path("testdata")).unwrap();
        std::fs::create_dir(checkout.path("testdata")).unwrap();
        checkout
    });
    checkout.judge(&[&[command, id, &fixture(file)], options].concat())
}

/// Also requires that `stress` ends with at most 4 words, points, edges or rows of tiles.
fn caught_small(file: &str, verdict: &str) {
    judge("test", file, &[]).verdict(verdict);
    let output = judge("stress", file, &["--seed", "1", "--seconds", "120"]).verdict(verdict);
    let count: usize = output.failing_input()[0].rsplit(' ').next().unwrap().parse().unwrap();
    assert!(count <= 4, "{}", output.stdout);
}

macro_rules! small_mistakes {
    ($($name:ident: $verdict:literal,)*) => {$(
        #[test]
        fn $name() {
            caught_small(concat!("wrong/", stringify!($name), ".rs"), $verdict);
        }
    )*};
}

small_mistakes! {
    p1181_first_letter_only: "WA",
    p1181_length_only: "WA",
    p1181_keeps_duplicates: "WA",
    p1181_blank_line_first: "PE",
    p11650_text_order: "WA",
    p11650_one_swap_pass: "WA",
    p11724_skips_last_vertex: "WA",
    p11724_one_way_edges: "WA",
    p5213_even_row_widths: "WA",
    p5213_assumes_reachable: "WA",
    p5213_not_shortest: "WA",
}

#[test]
fn p11724_gives_up_when_deep() {
    judge("test", "wrong/p11724_gives_up_when_deep.rs", &[])
        .verdict("WA")
        .says("First failure: edge/long-path")
        .says("(1000 lines in all)");
}

#[test]
fn p11729_float_count() {
    judge("test", "wrong/p11729_float_count.cpp", &[]).verdict("WA").says("got \"1.04858e+06\"");
}

#[test]
fn p11729_small_buffer() {
    let file = "wrong/p11729_small_buffer.rs";
    judge("test", file, &[]).verdict("RE").says("p11729_small_buffer.rs:14:");
    let output = judge("stress", file, &["--seed", "1", "--seconds", "120"]).verdict("RE");
    assert_eq!(output.failing_input(), ["10"]);
}

#[test]
fn trailing_spaces_pass() {
    judge("test", "right/p1181_trailing_spaces.rs", &[]).verdict("AC");
}

#[test]
fn another_shortest_path_passes() {
    judge("test", "right/p5213_other_path.rs", &[]).verdict("AC");
}

#[test]
fn a_small_board_that_fails_is_drawn() {
    let output =
        judge("stress", "wrong/p5213_not_shortest.rs", &["--seed", "1", "--seconds", "120"]);
    output.verdict("WA").says("|* #1  o|");
}
