//! What holds on the judge's Linux has to hold on Windows too.

use crate::support::{fixture, Output, TempCheckout};

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS caps the stack at 64 MB")]
fn the_stack_may_grow_to_the_memory_limit() {
    let folder = TempCheckout::only_a_plus_b();
    folder.judge(&["test", "1", &fixture("verdicts/deep.rs")]).verdict("AC");
    let depth =
        "int depth(int n) { volatile int kept = n; return n ? depth(n - 1) + (kept > 0) : 0; }";
    folder.write(
        "a.cpp",
        format!(
            "#include <cstdio>\n{depth}\nint main() {{ printf(\"%d\", depth(900000) / 300000); }}"
        ),
    );
    folder.judge(&["test", "1", "a.cpp"]).verdict("AC");
}

#[test]
fn a_helper_finds_its_header_and_its_files_under_a_korean_path() {
    // The folder that holds the target folder is Korean too.
    let folder = TempCheckout::only_a_plus_b();
    folder.write("도구/three.h", "#define THREE 3");
    let body = "int got = 0; fscanf(fopen(files[2], \"r\"), \"%d\", &got); return got != THREE;";
    folder.write(
        "도구/checker.cpp",
        format!(
            "#include <cstdio>\n#include \"three.h\"\nint main(int, char **files) {{ {body} }}"
        ),
    );
    let mut command =
        folder.command(&["test", "1", &fixture("helpers/sum.c"), "--checker", "도구/checker.cpp"]);
    Output::of(command.env_remove("CARGO_TARGET_DIR"), "").verdict("AC").never_says("warning");
}

#[test]
fn an_interactors_lines_end_in_a_line_feed() {
    let folder = TempCheckout::only_a_plus_b();
    folder
        .write("testdata/1/interactor.py", "print(flush=True)\nraise SystemExit(input() != '10')");
    folder.write("a.py", "import os\nprint(os.read(0, 1)[0])");
    folder.judge(&["test", "1", "a.py"]).verdict("AC");
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS does not measure a running child")]
fn a_child_that_starts_at_once_is_measured() {
    let folder = TempCheckout::only_a_plus_b();
    let child =
        "std::process::Command::new(std::env::current_exe().unwrap()).arg(\"child\").status()";
    let hold = "let all = std::hint::black_box(vec![1u8; 200 << 20]); loop { std::thread::park(); std::hint::black_box(&all); }";
    folder.write("a.rs", format!("fn main() {{ if std::env::args().len() > 1 {{ {hold} }} else {{ {child}.unwrap(); print!(\"3\") }} }}"));
    folder.judge(&["test", "1", "a.rs", "--memory-limit", "100"]).verdict("MLE");
}

#[cfg(windows)]
#[test]
fn a_cpp_program_needs_no_dll_of_its_compiler() {
    let folder = TempCheckout::only_a_plus_b();
    let print = "std::cout << (GetModuleHandleA(\"libstdc++-6.dll\") ? 0 : 3);";
    folder.write(
        "a.cpp",
        format!("#include <iostream>\n#include <windows.h>\nint main() {{ {print} }}"),
    );
    folder.judge(&["test", "1", "a.cpp"]).verdict("AC");
}

#[test]
fn debug_judges_cpp_whether_or_not_the_compiler_has_sanitizers() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write("a.cpp", "#include <iostream>\nint main() { std::cout << 3; }");
    folder.judge(&["test", "1", "a.cpp", "--debug"]).verdict("AC");
}

#[cfg(windows)]
#[test]
fn a_crash_is_named() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write("a.cpp", "int *volatile nowhere;\nint main() { return *nowhere; }");
    folder.judge(&["test", "1", "a.cpp"]).verdict("RE").says("access violation");
}

#[cfg(windows)]
#[test]
fn a_program_inherits_the_error_mode_that_ends_a_crash_at_once() {
    use std::os::windows::process::CommandExt;
    const CREATE_DEFAULT_ERROR_MODE: u32 = 0x0400_0000;

    let folder = TempCheckout::only_a_plus_b();
    // The two flags are 1 and 2, and the call returns the mode that it replaces.
    let print =
        "printf(\"%u\", SetErrorMode(0) & (SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX));";
    folder.write(
        "a.c",
        format!("#include <stdio.h>\n#include <windows.h>\nint main() {{ {print} }}"),
    );
    // Whatever runs this test may have set that mode itself.
    let mut judge = folder.command(&["test", "1", "a.c"]);
    Output::of(judge.creation_flags(CREATE_DEFAULT_ERROR_MODE), "").verdict("AC");
}
