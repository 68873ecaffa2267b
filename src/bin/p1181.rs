//! BOJ 1181, 단어 정렬 (word sort): <https://www.acmicpc.net/problem/1181>
//!
//! Words are filed by length as they are read, which settles the first rule. Within one
//! length, comparing words is slow and comparing integers is fast. So skip the letters that
//! all the words share, pack the next five into an integer, and sort the integers. Words that
//! tie go through the same steps again, and a group that shares every letter is one word.
//!
//! Time O(L log N) for N words of L letters in all, memory O(L).

use input::Output;
use std::io::{self, Write};

// Far above the statement's 20,000 words of 50 letters, in case the judge's data goes past them.
const MAX_WORDS: usize = 200_000;
const MAX_LENGTH: usize = 500;

/// A sort key holds this many letters and, in the bits below them, the word's index.
const KEY_LETTERS: usize = 5;
const INDEX_BITS: u32 = 24;

fn main() {
    input::run(|input, output| {
        let count = input.number("a word count", 1..=MAX_WORDS);
        // Maps each length to the words of that length, laid end to end.
        let mut by_length = vec![Vec::new(); MAX_LENGTH + 1];
        input.words(count, MAX_LENGTH, |word| append(&mut by_length[word.len()], word));

        for (length, letters) in by_length.iter().enumerate().skip(1) {
            let word_count = (letters.len() / length) as u64;
            if word_count > 0 {
                let mut keys: Vec<u64> = (0..word_count).collect();
                write_sorted(letters, length, &mut keys, output)?;
            }
        }
        Ok(())
    });
}

/// A list that has grown long gets its room at once: doubling would copy it into fresh memory
/// again and again, and fresh memory is the largest cost here.
fn append(letters: &mut Vec<u8>, word: &[u8]) {
    const LONG_LIST_BYTES: usize = 16 * 1024;
    const ROOM_BYTES: usize = 1024 * 1024;
    if letters.len() > LONG_LIST_BYTES && letters.capacity() < ROOM_BYTES {
        letters.reserve(ROOM_BYTES);
    }
    letters.extend_from_slice(word);
}

/// Writes each distinct word that `keys` points to, in alphabetical order.
/// Every level of recursion settles five more letters, so there are at most 100.
fn write_sorted(
    letters: &[u8],
    length: usize,
    keys: &mut [u64],
    output: &mut Output,
) -> io::Result<()> {
    let index = |key: u64| key % (1 << INDEX_BITS);
    let word = |key: u64| {
        let start = index(key) as usize * length;
        &letters[start..start + length]
    };

    // Count the letters that every word starts with. If that is all of them, it is one word.
    let first = word(keys[0]);
    let mut shared = length;
    for &key in &keys[1..] {
        // Comparing slices is fast, so letters are counted only where that finds a difference.
        if shared > 0 && word(key)[..shared] != first[..shared] {
            shared = word(key).iter().zip(first).take_while(|(a, b)| a == b).count();
        }
    }
    if shared == length {
        output.write_all(first)?;
        return output.write_all(b"\n");
    }

    for key in keys.iter_mut() {
        let mut packed = 0;
        for &letter in word(*key)[shared..].iter().take(KEY_LETTERS) {
            packed = (packed << 8) | u64::from(letter);
        }
        *key = (packed << INDEX_BITS) | index(*key);
    }
    keys.sort_unstable();

    // Keys with the same five letters are now side by side, and each such run is a group.
    let mut rest = keys;
    while !rest.is_empty() {
        let packed = rest[0] >> INDEX_BITS;
        let ties = rest.iter().take_while(|&&key| key >> INDEX_BITS == packed).count();
        let (group, after) = rest.split_at_mut(ties);
        write_sorted(letters, length, group, output)?;
        rest = after;
    }
    Ok(())
}

// ---- Input block: copied from src/input.rs, so that this file pastes alone ----
mod input {
    use std::fmt::Display;
    use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
    use std::ops::RangeInclusive;
    use std::str::FromStr;

    const BUFFER_BYTES: usize = 64 * 1024;
    /// For a line and the blank lines before it, so that an input that never ends is refused.
    const MAX_LINE_BYTES: u64 = 50_000_000;

    pub type Output = BufWriter<io::StdoutLock<'static>>;

    /// Runs `solve` on stdin and stdout, then reports a failed write or unread input.
    pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> io::Result<()>) {
        let stdin = BufReader::with_capacity(BUFFER_BYTES, io::stdin().lock());
        let mut input = Input { stdin, line: String::new(), used: 0, line_number: 0 };
        let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
        match solve(&mut input, &mut output).and_then(|()| output.flush()) {
            Ok(()) => input.warn_of_leftovers(),
            // A reader such as `head` has seen enough.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            Err(error) => fail(format!("cannot write the answer: {error}")),
        }
    }

    fn fail(message: String) -> ! {
        // Unlike `eprintln!`, this does not panic if stderr is closed.
        let _ = writeln!(io::stderr(), "error: {message}");
        std::process::exit(1)
    }

    /// Reads tokens: the runs of text between blanks.
    pub struct Input {
        stdin: BufReader<io::StdinLock<'static>>,
        /// The line in hand.
        line: String,
        /// How many of its bytes have been read.
        used: usize,
        line_number: usize,
    }

    impl Input {
        /// One number: `let n = input.number("a count", 1..=100);`
        pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> T
        where
            T: FromStr + PartialOrd + Display,
        {
            let token = self.token();
            match token.parse() {
                Ok(number) if range.contains(&number) => {
                    self.used += token.len();
                    number
                }
                _ => self.reject(&format!("{what} from {} to {}", range.start(), range.end())),
            }
        }

        /// The next token, which stays unread. It is empty at the end of the input.
        fn token(&mut self) -> &str {
            if let Err(error) = self.skip_blanks() {
                fail(format!("line {}: {error}", self.line_number));
            }
            first_token(&self.line[self.used..])
        }

        /// Moves on to the next token, and reads as many lines as that takes.
        fn skip_blanks(&mut self) -> Result<(), String> {
            let mut limited_stdin = self.stdin.by_ref().take(MAX_LINE_BYTES);
            loop {
                let rest = self.line[self.used..].trim_start_matches(is_blank);
                if !rest.is_empty() {
                    self.used = self.line.len() - rest.len();
                    return Ok(());
                }
                self.line.clear();
                self.used = 0;
                self.line_number += 1;
                let result = limited_stdin.read_line(&mut self.line);
                if limited_stdin.limit() == 0 {
                    return Err(format!("reached the limit of {MAX_LINE_BYTES} bytes for a line"));
                }
                match result {
                    Ok(0) => return Ok(()), // The end of the input.
                    Ok(_) => {}
                    Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                        return Err(format!("{error}: save the input as UTF-8"));
                    }
                    Err(error) => return Err(error.to_string()),
                }
            }
        }

        fn is_at_line_end(&self) -> bool {
            self.line[self.used..].chars().all(is_blank)
        }

        fn warn_of_leftovers(&mut self) {
            // At a terminal, to look past what has been typed would wait for Ctrl-D.
            if io::stdin().is_terminal() && self.is_at_line_end() {
                return;
            }
            if self.skip_blanks().is_err() || !self.is_at_line_end() {
                let line = self.line_number;
                let _ = writeln!(io::stderr(), "warning: line {line}: extra input ignored");
            }
        }

        /// Ends the program, since the next token is not what was `expected`.
        fn reject(&self, expected: &str) -> ! {
            let token = first_token(&self.line[self.used..]);
            let found = match token.len() {
                0 => "the end of the input".to_string(),
                1..=40 => format!("{token:?}"),
                length => format!("a token of {length} bytes"),
            };
            fail(format!("line {}: expected {expected}, found {found}", self.line_number))
        }
    }

    /// Editors may add a byte order mark, and some old files end with Ctrl-Z.
    fn is_blank(c: char) -> bool {
        c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}'
    }

    fn first_token(text: &str) -> &str {
        text.split(is_blank).next().unwrap_or("")
    }

    // -- For `pairs` and `words` --

    /// The rest of `text`, if that starts with a line's end. One space or CR may come first.
    fn past_line_end(text: &[u8]) -> Option<&[u8]> {
        match text {
            [b'\n', ..] => Some(&text[1..]),
            [b' ' | b'\r', b'\n', ..] => Some(&text[2..]),
            _ => None,
        }
    }

    // -- For `words` --

    impl Input {
        /// Words of letters a-z: `input.words(n, 50, |word| words.push(word.to_vec()));`
        pub fn words(&mut self, mut count: usize, longest: usize, mut take: impl FnMut(&[u8])) {
            while count > 0 {
                let word = self.token().as_bytes();
                let length = word.len();
                if length == 0 || length > longest || count_leading_letters(word) < length {
                    self.reject(&format!("a word of 1 to {longest} letters a-z"));
                }
                take(word);
                self.used += length;
                count -= 1;

                // Only for speed: the usual lines that follow are read in stdin's own buffer.
                let is_at_line_end = self.is_at_line_end();
                while is_at_line_end && count > 0 {
                    let text = self.stdin.buffer();
                    let (word, rest) = text.split_at(count_leading_letters(text));
                    let Some(after) = past_line_end(rest) else { break };
                    if word.is_empty() || word.len() > longest {
                        break;
                    }
                    take(word);
                    count -= 1;
                    self.line_number += 1;
                    self.stdin.consume(text.len() - after.len());
                }
            }
        }
    }

    fn count_leading_letters(text: &[u8]) -> usize {
        let mut count = 0;
        for part in text.chunks_exact(16) {
            // With no early exit, the compiler checks all 16 bytes in one step.
            let mut are_letters = true;
            for byte in part {
                are_letters &= byte.is_ascii_lowercase();
            }
            if !are_letters {
                break;
            }
            count += part.len();
        }
        count + text[count..].iter().take_while(|byte| byte.is_ascii_lowercase()).count()
    }
}
