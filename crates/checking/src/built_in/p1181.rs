//! 1181 단어 정렬 (word sort)

use super::inputs::{record_count, with_one_simpler, without_runs};
use super::knowledge::{BlockTests, BuiltIn, Largest, Shape, Smaller};
use fastrand::Rng;
use itertools::Itertools;
use proconio::input;
use proconio::source::once::OnceSource;

const MOST: usize = 20_000;

pub const WORDS: BuiltIn = BuiltIn {
    id: "1181",
    title: "단어 정렬",
    seconds: 2,
    megabytes: 256,
    solve,
    pitfalls: &[
        Shape("one-word-repeated", |_| text(&vec!["zz".to_string(); 5])),
        Shape("same-first-letter", |rng| many(30, || "m".to_string() + &word(rng, 3, 26))),
        Shape("last-letter-decides", |rng| many(30, || "z".repeat(49) + &word(rng, 1, 26))),
        Shape("every-length", |_| text(&(1..=50).rev().map(|n| "a".repeat(n)).collect_vec())),
        Shape("late-differences", |rng| many(300, || one_letter_changed(rng, &"m".repeat(50)))),
    ],
    worst: &[
        Shape("longest-words", |rng| many(MOST, || word(rng, 50, 26))),
        Shape("mixed-lengths", |rng| many(MOST, || any_length(rng, 50, 26))),
        Shape("shared-prefix", |rng| many(MOST, || "q".repeat(45) + &word(rng, 5, 26))),
        Shape("many-repeats", |rng| {
            let pool = (0..100).map(|_| word(rng, 50, 26)).collect_vec();
            many(MOST, || pool[rng.usize(..pool.len())].clone())
        }),
    ],
    random,
    smaller,
    check: None,
    picture: None,
    block_tests: BlockTests {
        refused: &[
            ("0\n", r#"1: expected a word count from 1 to 200000, found "0""#),
            ("200001\n", r#"1: expected a word count from 1 to 200000, found "200001""#),
            ("2\na\nBc\n", r#"3: expected a word of 1 to 500 letters a-z, found "Bc""#),
            ("2\na{\nb\n", r#"2: expected a word of 1 to 500 letters a-z, found "a{""#),
            ("1\n단어\n", r#"2: expected a word of 1 to 500 letters a-z, found "단어""#),
        ],
        tolerated: &[],
        largest,
        long_input: Some(("99999", "word\n")),
    },
    #[cfg(test)]
    is_valid: |input| {
        let is_word = |word: &str| {
            (1..=50).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase())
        };
        matches!(input.heading[..], [n @ 1..=20_000] if input.lines.len() == n)
            && input.lines.iter().all(|word| is_word(word))
    },
};

fn solve(input: &str) -> String {
    let words = input.lines().skip(1).sorted_by_key(|word| (word.len(), *word));
    words.dedup().join("\n") + "\n"
}

fn text(words: &[String]) -> String {
    format!("{}\n{}\n", words.len(), words.join("\n"))
}

fn many(count: usize, word: impl FnMut() -> String) -> String {
    text(&std::iter::repeat_with(word).take(count).collect_vec())
}

fn word(rng: &mut Rng, length: usize, letters: u8) -> String {
    (0..length).map(|_| char::from(b'a' + rng.u8(..letters))).collect()
}

fn any_length(rng: &mut Rng, longest: usize, letters: u8) -> String {
    let length = rng.usize(1..=longest);
    word(rng, length, letters)
}

fn one_letter_changed(rng: &mut Rng, base: &str) -> String {
    let at = rng.usize(..base.len());
    format!("{}{}{}", &base[..at], rng.lowercase(), &base[at + 1..])
}

fn random(rng: &mut Rng, size: usize) -> String {
    let (longest, letters) = [(2, 2), (3, 26), (12, 2), (50, 26)][rng.usize(..4)];
    let base = word(rng, longest, letters);
    many(record_count(size), || match rng.u8(..4) {
        0 => base.clone(),
        1 => one_letter_changed(rng, &base),
        _ => any_length(rng, longest, letters),
    })
}

fn smaller(input: &str) -> Smaller {
    input! { from OnceSource::from(input), words: [String] }
    let longest = words.iter().map(String::len).max().unwrap_or(0);
    // Cutting every word at the same place keeps equal words equal, and lengths tied.
    let cut_alike = (0..longest).map({
        let words = words.clone();
        move |at| words.iter().map(|word| without_letter(word, at)).collect_vec()
    });
    let shorter = |word: &String| (0..word.len()).map(|at| without_letter(word, at)).collect();
    let candidates =
        without_runs(words.clone()).chain(cut_alike).chain(with_one_simpler(words, shorter));
    Box::new(
        candidates
            .filter(|words| !words.is_empty() && !words.iter().any(String::is_empty))
            .map(|words| text(&words)),
    )
}

fn without_letter(word: &str, at: usize) -> String {
    word.char_indices().filter(|&(index, _)| index != at).map(|(_, letter)| letter).collect()
}

/// 500 words that each differ from the rest at one place: the deepest that the sort can go.
fn largest() -> Largest {
    let words = (0..500).map(|at| format!("{}b{}\n", "a".repeat(at), "a".repeat(499 - at)));
    let input = format!("200000\n{}", words.clone().join("").repeat(400));
    Largest { input, answer: words.rev().join(""), is_whole: true }
}
