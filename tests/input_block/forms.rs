//! Untidy input gets the clean answer, and broken input gets one clear line.

use super::feeder::{add_test, Feeder};
use crate::support::Suite;
use anyhow::{ensure, Result};
use boj_harness::built_in::BuiltIn;
use itertools::Itertools;

type Form = (&'static str, fn(&str) -> Vec<u8>);

pub const FORMS: [Form; 17] = [
    ("trailing spaces", |text| text.replace('\n', " \n").into()),
    ("trailing spaces and crlf", |text| text.replace('\n', " \r\n").into()),
    ("a number to a line", |text| text.replace(' ', "\n").into()),
    ("crlf", |text| text.replace('\n', "\r\n").into()),
    ("cr", |text| text.replace('\n', "\r").into()),
    ("tabs", |text| text.replace(' ', "\t").replace('\n', "\t\n").into()),
    ("extra spaces", |text| text.replace(' ', "   ").replace('\n', " \n ").into()),
    ("blank lines", |text| format!("\n{}", text.replace('\n', "\n\n")).into()),
    ("one line", |text| text.replace('\n', " ").into()),
    ("no final newline", |text| text.trim_end().into()),
    ("Ctrl-Z at the end", |text| format!("{}\x1a", text.trim_end()).into()),
    ("UTF-8 BOM", |text| format!("\u{feff}{text}").into()),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n").into()),
    ("one line of no-break spaces", |text| text.replace([' ', '\n'], "\u{a0}").into()),
    ("ideographic spaces", |text| text.replace([' ', '\n'], "\u{3000}").into()),
    ("plus signs", |text| before_numbers(text, "+")),
    ("leading zeros", |text| before_numbers(text, "000000")),
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
}

fn before_numbers(text: &str, prefix: &str) -> Vec<u8> {
    let prefix_of = |token: &str| if token.starts_with(char::is_numeric) { prefix } else { "" };
    text.split_inclusive([' ', '\n']).flat_map(|token| [prefix_of(token), token]).join("").into()
}

pub fn add_tests(suite: &mut Suite, built_in: &'static BuiltIn) {
    add_test(suite, "untidy_forms", |feeder| untidy_forms(feeder, built_in));
    add_test(suite, "leftovers", leftovers);
    add_test(suite, "out_of_range", |feeder| out_of_range(feeder, built_in.block_tests.refused));
    add_test(suite, "broken", broken);
    add_test(suite, "not_utf8", not_utf8);
    add_test(suite, "longer_than_a_buffer", longer_than_a_buffer);
    if let Some((heading, record)) = built_in.block_tests.long_input {
        add_test(suite, "faults_after_many_buffers", |feeder| {
            faults_after_many_buffers(feeder, heading, record)
        });
    }
    if built_in.id == "1181" {
        add_test(suite, "files_from_windows", files_from_windows);
    }
}

fn untidy_forms(feeder: &mut Feeder, built_in: &BuiltIn) -> Result<()> {
    let larger = built_in.random(1, 85);
    for input in [feeder.basic()?.0, larger] {
        let clean = feeder.answer(input.clone())?;
        for (name, form) in FORMS {
            let (run, output) = feeder.feed(form(&input))?;
            let quiet = run.ruling.is_accepted() && run.stderr.is_empty();
            ensure!(quiet && output == clean, "{name}: {}", run.stderr);
        }
    }
    Ok(())
}

/// A long run of blanks pushes the first tokens across the end of a buffer.
fn longer_than_a_buffer(feeder: &mut Feeder) -> Result<()> {
    let (input, clean) = feeder.basic()?;
    let spread = format!("{}{input}", " ".repeat(65_535));
    for (name, form) in FORMS {
        ensure!(feeder.answer(form(&spread))? == clean, "{name}");
    }
    Ok(())
}

fn files_from_windows(feeder: &mut Feeder) -> Result<()> {
    for name in ["crlf-no-final-newline", "utf8-bom"] {
        let path = feeder.solution.problem().root.join("tests/input_block/untidy/1181").join(name);
        let output = feeder.answer(std::fs::read(path.with_extension("in"))?)?;
        ensure!(output == std::fs::read_to_string(path.with_extension("out"))?, "{name}");
    }
    Ok(())
}

fn leftovers(feeder: &mut Feeder) -> Result<()> {
    let (input, clean) = feeder.basic()?;
    let warning = format!("warning: line {}: extra input ignored\n", input.lines().count() + 1);
    for extra in [&b"1 1\n1 1\n1 1\n1 1\n"[..], b"word\n", b"\0\0", &[b'9'; 5000], b"\xff"] {
        let (run, output) = feeder.feed([input.as_bytes(), extra].concat())?;
        ensure!(
            run.ruling.is_accepted() && output == clean && run.stderr == warning,
            "{}",
            run.stderr
        );
    }
    Ok(())
}

fn out_of_range(feeder: &mut Feeder, refused: &[(&str, &str)]) -> Result<()> {
    ensure!(!refused.is_empty(), "no input is listed as refused");
    for (input, expected) in refused {
        // The fast path needs some bytes ahead.
        let padded = format!("{input}{}", "\n".repeat(40));
        for line_end in ["\n", "\r\n"] {
            let line = feeder.refusal(padded.replace('\n', line_end))?;
            ensure!(line == *expected, "{input:?} gave {line}");
        }
    }
    Ok(())
}

fn broken(feeder: &mut Feeder) -> Result<()> {
    let (input, _) = feeder.basic()?;
    let without_last_token = input.trim_end().trim_end_matches(|c: char| !c.is_whitespace());
    let inputs: [(&[u8], &str); 6] = [
        (b"", "found the end of the input"),
        (without_last_token.as_bytes(), "found the end of the input"),
        (b"three\n", r#"found "three""#),
        (b"99999999999999999999999\n", r#"found "99999999999999999999999""#),
        (&[b'9'; 41], "found a token of 41 bytes"),
        (b"\x7fELF\x02\x01\0", r#"found "\u{7f}ELF\u{2}\u{1}\0""#),
    ];
    for (input, ending) in inputs {
        let line = feeder.refusal(input)?;
        ensure!(line.contains(": expected a") && line.ends_with(ending), "{line}");
    }
    Ok(())
}

fn not_utf8(feeder: &mut Feeder) -> Result<()> {
    let (input, _) = feeder.basic()?;
    // The last is 가 in CP949, after more line ends than a buffer holds.
    let late = [&[b'\n'; 70_000][..], b"\xb0\xa1\n"].concat();
    for (bytes, number) in
        [(utf16(&input, u16::to_le_bytes), 1), (utf16(&input, u16::to_be_bytes), 1), (late, 70_001)]
    {
        let line = feeder.refusal(bytes)?;
        ensure!(line.starts_with(&format!("{number}: ")), "{line}");
        ensure!(line.ends_with("save the input as UTF-8"), "{line}");
    }
    Ok(())
}

/// A faulty record that follows plain ones meets the fast path first.
fn faults_after_many_buffers(feeder: &mut Feeder, heading: &str, record: &str) -> Result<()> {
    let (before, after) = (record.repeat(50_000), record.repeat(10));
    for line_end in ["\n", "\r\n", " \n", " \r\n"] {
        let input = format!("{heading}\n{before}?\n{after}").replace('\n', line_end);
        let line = feeder.refusal(input)?;
        ensure!(line.starts_with("50002: "), "{line_end:?}: {line}");
    }
    let too_long = "a".repeat(501);
    for fault in ["1 1000001", "-1000001 1", "1 2x", "1-2", "- 1", "1 4294967297", &too_long] {
        let line = feeder.refusal(format!("{heading}\n{}{fault}\n{after}", record.repeat(9)))?;
        ensure!(line.starts_with("11: "), "{fault}: {line}");
    }
    Ok(())
}
