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
    use std::error::Error;
    use std::fmt::Display;
    use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
    use std::ops::RangeInclusive;
    use std::str::FromStr;

    const BUFFER_BYTES: usize = 64 * 1024;
    // With these two limits, an input that never ends is refused.
    const MAX_TOKEN_BYTES: usize = 64 * 1024;
    const MAX_BLANK_BYTES: usize = 10_000_000;

    pub type Output = BufWriter<io::StdoutLock<'static>>;

    /// Runs `solve` on stdin and stdout, then reports a failed write or unread input.
    pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> io::Result<()>) {
        let stdin = BufReader::with_capacity(BUFFER_BYTES, io::stdin().lock());
        let mut input = Input { stdin, chunk: String::new(), used: 0, earlier_lines: 0 };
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
        /// The part of the input in hand. It never ends inside a token.
        chunk: String,
        /// How many bytes of the chunk have been read.
        used: usize,
        /// How many lines ended before the chunk.
        earlier_lines: usize,
    }

    impl Input {
        /// One number: `let n = input.number("a count", 1..=100);`
        pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> T
        where
            T: FromStr + PartialOrd + Display,
        {
            let token = first_token(self.upcoming_text());
            match token.parse() {
                Ok(number) if range.contains(&number) => {
                    self.used += token.len();
                    number
                }
                _ => self.reject(&format!("{what} from {} to {}", range.start(), range.end())),
            }
        }

        /// The chunk from the next token on. It is empty at the end of the input.
        fn upcoming_text(&mut self) -> &str {
            match self.skip_blanks() {
                Ok(()) => self.unread(),
                Err(error) => fail(format!("line {}: {error}", self.line())),
            }
        }

        fn skip_blanks(&mut self) -> Result<(), Box<dyn Error>> {
            let mut skipped = 0;
            while skipped <= MAX_BLANK_BYTES {
                let rest = self.unread().trim_start_matches(is_blank);
                if !rest.is_empty() {
                    self.used = self.chunk.len() - rest.len();
                    return Ok(());
                }
                skipped += self.unread().len();
                self.refill()?;
                if self.chunk.is_empty() {
                    return Ok(());
                }
            }
            Err(format!("over {MAX_BLANK_BYTES} bytes of blanks in a row").into())
        }

        /// Replaces the chunk with the next one, which is empty at the end of the input.
        fn refill(&mut self) -> Result<(), Box<dyn Error>> {
            self.earlier_lines += count_line_ends(self.chunk.as_bytes());
            self.used = 0;
            let mut bytes = std::mem::take(&mut self.chunk).into_bytes();
            bytes.clear();

            // Take what stdin has ready, and finish its last token. More would keep a typist waiting.
            bytes.extend_from_slice(self.stdin.fill_buf()?);
            self.stdin.consume(bytes.len());
            while ends_inside_a_token(&bytes) {
                let Some(byte) = self.stdin.by_ref().bytes().next() else { break };
                bytes.push(byte?);
                if bytes.len() > BUFFER_BYTES + MAX_TOKEN_BYTES {
                    self.earlier_lines += count_line_ends(&bytes);
                    return Err(format!("a token of over {MAX_TOKEN_BYTES} bytes").into());
                }
            }

            self.chunk = String::from_utf8(bytes).map_err(|error| {
                let good_part = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                self.earlier_lines += count_line_ends(good_part);
                "the input is not UTF-8: save it as UTF-8"
            })?;
            Ok(())
        }

        fn warn_of_leftovers(&mut self) {
            // At a terminal, to look past what has been typed would wait for Ctrl-D.
            if io::stdin().is_terminal() && self.unread().chars().all(is_blank) {
                return;
            }
            if self.skip_blanks().is_err() || !self.unread().is_empty() {
                let line = self.line();
                let _ = writeln!(io::stderr(), "warning: line {line}: extra input ignored");
            }
        }

        /// Ends the program, since the next token is not what was `expected`.
        fn reject(&self, expected: &str) -> ! {
            let token = first_token(self.unread());
            let start: String = token.chars().take(12).collect();
            let found = if token.is_empty() {
                "the end of the input".to_string()
            } else if token == start {
                format!("{token:?}")
            } else {
                format!("{start:?}... ({} bytes)", token.len())
            };
            fail(format!("line {}: expected {expected}, found {found}", self.line()))
        }

        fn unread(&self) -> &str {
            &self.chunk[self.used..]
        }

        fn line(&self) -> usize {
            1 + self.earlier_lines + count_line_ends(&self.chunk.as_bytes()[..self.used])
        }
    }

    /// Editors may add a byte order mark, and some old files end with Ctrl-Z.
    fn is_blank(c: char) -> bool {
        c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}'
    }

    fn first_token(text: &str) -> &str {
        text.split(is_blank).next().unwrap_or("")
    }

    fn ends_inside_a_token(bytes: &[u8]) -> bool {
        // No blank takes more than three bytes.
        let ending = &bytes[bytes.len().saturating_sub(3)..];
        String::from_utf8_lossy(ending).ends_with(|c| !is_blank(c))
    }

    fn count_line_ends(text: &[u8]) -> usize {
        let mut count = 0;
        // With sums that fit in a byte, the compiler looks at many bytes in one step.
        for part in text.chunks(128) {
            let in_part: u8 = part.iter().map(|&byte| u8::from(byte == b'\n')).sum();
            count += usize::from(in_part);
        }
        count
    }

    // -- For `words` --

    impl Input {
        /// Words of letters a-z: `input.words(n, 50, |word| words.push(word.to_vec()));`
        pub fn words(&mut self, count: usize, longest: usize, mut take: impl FnMut(&[u8])) {
            for _ in 0..count {
                let text = self.upcoming_text();
                let (word, after) = text.split_at(count_leading_letters(text.as_bytes()));
                let is_whole_token = after.is_empty() || after.starts_with(is_blank);
                if !is_whole_token || word.is_empty() || word.len() > longest {
                    self.reject(&format!("a word of 1 to {longest} letters a-z"));
                }
                take(word.as_bytes());
                self.used += word.len();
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
