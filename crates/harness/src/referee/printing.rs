//! The advice for the usual mistakes with `println!` and a `BufWriter`. Each takes both its symptom
//! and the calls in the user's own code, since either alone fits many an ordinary mistake.

use super::Failure;
use crate::compile::Program;
use crate::language::limits::Limits;
use crate::language::print_calls::PrintCalls;
use crate::run::Run;
use crate::verdict::Verdict;

/// A program that has printed fewer for each second has spent its time on something else.
const LINES_OF_A_BUSY_SECOND: f64 = 200_000.0;

const NOT_BUFFERED: &str = "\
`println!` is not buffered, and so is slow for this many lines.
Print with `writeln!(output, ...)` to a `BufWriter`.";
const OVERTAKES: &str = "\
`println!` and `print!` overtake what the `BufWriter` still holds.
Print all of the output with `writeln!` and `write!`.";
const LOST_AT_EXIT: &str = "\
`exit` loses what the `BufWriter` still holds, so flush it first:
`output.flush().unwrap(); std::process::exit(0);`";

pub fn advice_on_printing(failure: &Failure) -> Option<&'static str> {
    let Failure { case, attempt, program, limits, .. } = failure;
    if attempt.is_exchange {
        return None;
    }
    if !matches!(attempt.verdict(), Verdict::WrongAnswer | Verdict::Presentation) {
        return advice_on_a_slow_output(program, &attempt.run, &attempt.output, *limits);
    }
    let calls = calls_of(program).filter(PrintCalls::writes_to_a_buffer)?;
    let (output, answer) = (&attempt.output, &case.answer);
    let may_be_mixed = (calls.has_println || calls.has_print) && !output.trim().is_empty();
    if may_be_mixed && byte_counts(output) == byte_counts(answer) {
        return Some(OVERTAKES);
    }
    let is_cut_short = answer.trim_end().starts_with(output.trim_end());
    (calls.exits_with_no_flush && is_cut_short).then_some(LOST_AT_EXIT)
}

/// `output` is what the program had printed when it was stopped.
pub fn advice_on_a_slow_output(
    program: &Program,
    run: &Run,
    output: &str,
    limits: Limits,
) -> Option<&'static str> {
    if run.ruling.verdict != Verdict::TimeLimit || !calls_of(program)?.has_println {
        return None;
    }
    let least = (LINES_OF_A_BUSY_SECOND * limits.time.as_secs_f64()) as usize;
    (output.lines().take(least).count() == least).then_some(NOT_BUFFERED)
}

fn calls_of(program: &Program) -> Option<PrintCalls> {
    let code = String::from_utf8_lossy(&program.as_written);
    program.language.is_rust().then(|| PrintCalls::in_code(&code))
}

/// How often each byte occurs, but for the blanks.
fn byte_counts(text: &str) -> [usize; 256] {
    let mut counts = [0; 256];
    for byte in text.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
        counts[usize::from(byte)] += 1;
    }
    counts
}
