//! The examples in docs/daily.md, taken from the page as they stand.

use crate::support::{tests_folder, Output, TempCheckout};
use boj_harness::files::text::read_tidy;
use boj_harness::language::toolchain;
use std::process::Command;

/// The block of code that holds `text`, less its first line, which names the language. The Korean
/// page has to have the same.
fn example(text: &str) -> String {
    let [english, korean] = ["daily.md", "daily.ko.md"].map(|page| {
        let page = read_tidy(&tests_folder().join("../../../docs").join(page)).unwrap();
        let mut blocks = page.split("```").skip(1).step_by(2);
        let block = blocks.find(|block| block.contains(text)).expect(text);
        block.split_once('\n').unwrap().1.to_string()
    });
    assert_eq!(english, korean);
    english
}

/// Runs a line such as `python3 -c "CODE" | cargo judge run 2805`.
fn run_a_pipeline(folder: &TempCheckout, line: &str) -> Output {
    let (code, judge) = line.strip_prefix("python3 -c \"").unwrap().split_once("\" | ").unwrap();
    let is_for_a_shell = ['"', '$', '`', '\\', '!', '%'];
    assert!(!code.contains(is_for_a_shell), "sh, PowerShell or cmd would change {code}");
    let python = toolchain::python(&folder.path("")).unwrap().compiler;
    let input = Output::of(Command::new(python).args(["-c", code]), "").exits(0).stdout;
    folder.type_in(judge, &input)
}

#[test]
fn the_largest_input_shows_the_figures_and_an_overflow() {
    let folder = TempCheckout::empty();
    folder.judge(&["new", "2805"]).exits(0);
    folder.solve(
        "2805.rs",
        r#"let (n, _): (usize, u32) = (input.value(), input.value());
        let mut wood = 0u32;
        for height in input.values::<u32>(n) { wood += height }
        writeln!(output, "{n} {wood}")?;"#,
    );
    let lines = example("cargo judge run 2805");
    let (plain, with_checks) = lines.trim_end().split_once('\n').unwrap();
    run_a_pipeline(&folder, plain).exits(0).says("1000000 ").says(" ms, ");
    let output = run_a_pipeline(&folder, with_checks).exits(1);
    output.says("add with overflow").says("wood += height");
}
