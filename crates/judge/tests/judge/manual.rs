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

/// Judges `body` in the file that `new` makes with these options.
#[track_caller]
fn assert_solves(checkout: &TempCheckout, new: &[&str], body: &str, input: &str, answer: &str) {
    let id = new[0];
    checkout.judge(&[&["new"], new].concat()).exits(0);
    checkout.solve(&format!("src/bin/p{id}.rs"), body);
    checkout.write(&format!("testdata/{id}/1.in"), input);
    checkout.write(&format!("testdata/{id}/1.out"), answer);
    checkout.judge(&["test", id]).verdict("AC").never_says("warning");
}

#[test]
fn each_way_to_read_does_what_the_page_says() {
    let checkout = TempCheckout::new();
    for (new, text, input, answer) in [
        (&["1"][..], "input.values(n)", "3\n1 2 4\n", "7"),
        (&["2"], "input.at_end()", "1 2\n3 4\n", "3\n7"),
        (&["3"], "into_bytes", "2 3\n#.#\n..#\n", "3"),
        (&["4"], "input.line()", " a  b\n\nc\n", " a  b\n\nc"),
        (&["5", "--crates"], "is_stdin_empty", "2\nab\ncd\n1 2\n2 1\n", "b\nc"),
    ] {
        assert_solves(&checkout, new, &example(text), input, answer);
    }
}

#[test]
fn in_both_templates_a_recursion_prints_and_stops_as_the_page_says() {
    let checkout = TempCheckout::new();
    let hanoi = example("fn hanoi");
    let last_call = "hanoi(discs - 1, spare, to, output);";
    let stops = hanoi.replace(last_call, &example("process::exit"));
    for (new, body, answer) in [
        (&["1"][..], &hanoi, "1 2\n1 3\n2 3"),
        (&["2", "--crates"], &hanoi, "1 2\n1 3\n2 3"),
        (&["3"], &stops, "1 2"),
    ] {
        assert_solves(&checkout, new, body, "", answer);
    }
}
