//! Each language is built and limited as on BOJ.

use crate::support::{fixture, Output, TempCheckout};

const JAVA_SUM: &str = r#"import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println(input.nextInt() + input.nextInt() + "가".length() - Integer.getInteger("BOJ"));
    }
}"#;

#[test]
fn the_heading_shows_the_limits_that_apply() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.write("a.py", "print(3)");
    checkout.write("a.rs", "fn main() { print!(\"3\") }");
    checkout.write("두 수.java", format!("\u{feff}{JAVA_SUM}"));
    checkout.put_fixture("helpers/sum.c", "a.c");
    let judge = |args: &[&str]| checkout.judge(&[&["test", "1"], args].concat()).verdict("AC");
    judge(&["a.c"]).says("(2 s, 256 MB)");
    judge(&["a.rs"]).says("(2 s, 272 MB)");
    judge(&["a.py"]).says("(8 s, 544 MB)");
    judge(&["두 수.java"]).says("(5 s, 528 MB)");
    // The JVM reserves a gigabyte, and uses little of it.
    judge(&["두 수.java", "--time-limit", "3", "--memory-limit", "100"]).says("(3 s, 100 MB)");
    checkout.write("testdata/1/problem.toml", "language_extras = false");
    judge(&["a.py"]).says("(2 s, 256 MB)");
}

#[test]
fn no_extra_time_leaves_java_its_extra_memory() {
    let checkout = TempCheckout::with_a_plus_b();
    // Memory is what is tested, and a busy machine can take seconds to hand out so much.
    checkout.write("testdata/1/problem.toml", "extra_time = false\ntime_limit_seconds = 30");
    checkout
        .judge(&["test", "1", &fixture("verdicts/Garbage.java")])
        .verdict("AC")
        .says("(30 s, 528 MB)");
}

#[test]
fn c_and_cpp_are_told_that_they_run_on_boj() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.judge(&["test", "1", &fixture("verdicts/boj_macro.cpp")]).verdict("AC");
    checkout
        .write("a.c", "#include <stdio.h>\nint main() { printf(\"%d\", BOJ + ONLINE_JUDGE + 1); }");
    checkout.judge(&["test", "1", "a.c"]).verdict("AC");
}

#[test]
fn lang_picks_what_the_extension_cannot() {
    let checkout = TempCheckout::with_a_plus_b();
    let judge = |file: &str, name| checkout.judge(&["test", "1", file, "--lang", name]);
    let ranges = fixture("verdicts/ranges.cpp");
    checkout.judge(&["test", "1", &ranges]).verdict("CE");
    judge(&ranges, "c++20").verdict("AC");
    judge(&ranges, "pypy3").refuses("does not fit");
    checkout.write(
        "a.cpp",
        "#include <cstdio>\nint main() { printf(\"%d\", __cplusplus == 201402 ? 3 : 0); }",
    );
    judge("a.cpp", "c++14").verdict("AC");
    checkout.write("a.py", "import __pypy__\nprint(3)");
    judge("a.py", "pypy3").verdict("AC").says("(8 s, 640 MB)");
    checkout.write("a.rs", "fn main() { let gen = 3; print!(\"{gen}\") }");
    judge("a.rs", "rust2021").verdict("AC");
    judge("a.rs", "rust2024").verdict("CE");
}

#[test]
fn cc_and_cxx_name_another_compiler() {
    let checkout = TempCheckout::with_a_plus_b();
    for (file, variable, compiler) in [("a.c", "CC", "gcc"), ("a.cpp", "CXX", "g++")] {
        checkout.write(file, "#include <stdio.h>\nint main() { printf(\"%d\", SUM); }");
        let judge = |value: &str| {
            Output::of(checkout.command(&["test", "1", file]).env(variable, value), "")
        };
        judge(&format!("{compiler} -DSUM=3")).verdict("AC");
        judge(&format!("{compiler} -DSUM=4")).verdict("WA");
        judge("no-such-compiler").refuses("no-such-compiler is not installed");
        judge(&format!("{compiler} -DSUM=3 -lmissing")).exits(2).says("even an empty program");
    }
}

#[test]
fn java_gets_every_verdict() {
    let checkout = TempCheckout::with_a_plus_b();
    let judge = |source: &str| {
        checkout.write("Sum.java", source);
        checkout.judge(&["test", "1", "Sum.java"])
    };
    let in_main =
        |body| format!("class Main {{ public static void main(String[] args) {{\n{body} }} }}");
    judge(&in_main("throw new Error();")).verdict("RE").says("Sum.java:2");
    judge(&in_main("long[] all = new long[1 << 30];")).verdict("MLE");
    judge(&in_main("nope();")).verdict("CE").says("Sum.java:2");
    judge("class Sum {}").verdict("CE").says("the class must be Main");
}

#[cfg(target_os = "linux")]
#[test]
fn the_jvms_compiler_threads_are_not_charged_for() {
    let checkout = TempCheckout::with_a_plus_b();
    // The JIT cannot be kept busy on demand, so a thread under its name stands in for it.
    let spinning_in = |name| {
        format!(
            r#"class Main {{ public static void main(String[] args) throws Exception {{
                var clock = java.lang.management.ManagementFactory.getThreadMXBean();
                Thread thread = new Thread(() -> {{ while (clock.getCurrentThreadCpuTime() < 3e9); }}, "{name}");
                thread.start();
                thread.join();
                System.out.println(3);
            }} }}"#
        )
    };
    for (name, verdict) in [("C2 CompilerThread9", "AC"), ("mine", "TLE")] {
        checkout.write("a.java", spinning_in(name));
        checkout.judge(&["test", "1", "a.java", "--time-limit", "2.5"]).verdict(verdict);
    }
}
