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
    use std::fmt::Display;
    use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
    use std::ops::RangeInclusive;
    use std::str::FromStr;

    const BUFFER_BYTES: usize = 64 * 1024;
    // With these two limits, an input that never ends is refused.
    const MAX_TOKEN_BYTES: usize = 1000;
    const MAX_BLANKS_IN_A_ROW: usize = 10_000_000;

    pub type Output = BufWriter<io::StdoutLock<'static>>;

    /// Runs `solve` on stdin and stdout, then reports a failed write or unread input.
    pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> io::Result<()>) {
        let mut input = Input::new();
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
        /// Not known until the first byte has come.
        encoding: Option<Encoding>,
        /// The part of the input in hand, as plain text. It never ends inside a token.
        chunk: Vec<u8>,
        /// How much of the chunk has been used.
        position: usize,
        /// How many lines ended before this chunk, and the last byte before it.
        earlier_lines: usize,
        earlier_byte: u8,
    }

    impl Input {
        fn new() -> Self {
            Self {
                stdin: BufReader::with_capacity(BUFFER_BYTES, io::stdin().lock()),
                encoding: None,
                // There is room for the end of a token, so that the chunk never has to move.
                chunk: Vec::with_capacity(2 * BUFFER_BYTES),
                position: 0,
                earlier_lines: 0,
                earlier_byte: b' ',
            }
        }

        /// One number: `let n = input.number("a count", 1..=100);`
        pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> T
        where
            T: FromStr + PartialOrd + Display,
        {
            let token = self.token();
            match token.parse() {
                Ok(number) if range.contains(&number) && token.len() <= MAX_TOKEN_BYTES => number,
                _ => {
                    let expected = format!("{what} from {} to {}", range.start(), range.end());
                    self.reject(&expected, &token)
                }
            }
        }

        /// The next token, or an empty string at the end of the input.
        fn token(&mut self) -> String {
            let rest = self.skip_blanks();
            let length = rest.iter().take_while(|&&byte| !is_blank(byte)).count();
            let token = String::from_utf8_lossy(&rest[..length]).into_owned();
            self.position += length;
            token
        }

        /// Moves to the next token, and returns the chunk from there on.
        #[inline(always)] // Saves a call for each token.
        fn skip_blanks(&mut self) -> &[u8] {
            for _ in 0..=MAX_BLANKS_IN_A_ROW {
                if self.position == self.chunk.len() {
                    if let Err(error) = self.refill() {
                        fail(format!("cannot read the input: {error}"));
                    }
                }
                match self.chunk.get(self.position) {
                    Some(&byte) if is_blank(byte) => self.position += 1,
                    _ => return &self.chunk[self.position..],
                }
            }
            fail(format!("line {}: over {MAX_BLANKS_IN_A_ROW} blanks in a row", self.line()))
        }

        /// Replaces the chunk with the next one, which is empty at the end of the input.
        fn refill(&mut self) -> io::Result<()> {
            self.earlier_lines += count_line_ends(self.earlier_byte, &self.chunk);
            self.earlier_byte = self.chunk.last().copied().unwrap_or(b' ');
            self.chunk.clear();
            self.position = 0;

            // Take what stdin has ready. To ask for more would keep a typist waiting.
            self.chunk.extend_from_slice(self.stdin.fill_buf()?);
            self.stdin.consume(self.chunk.len());
            let encoding = self.encoding.get_or_insert(Encoding::of(&self.chunk));

            // Finish the last token. One that fills the chunk is too long in any encoding.
            let mut has_ended = false;
            while encoding.ends_inside_a_token(&self.chunk) && self.chunk.len() < 2 * BUFFER_BYTES {
                let Some(byte) = self.stdin.by_ref().bytes().next() else {
                    has_ended = true;
                    break;
                };
                self.chunk.push(byte?);
            }

            let is_plain = matches!(encoding, Encoding::Utf8) && self.chunk.is_ascii();
            if !is_plain {
                self.chunk = encoding.plain_text(&self.chunk).into_bytes();
            }
            // Some old files end with Ctrl-Z or zero bytes.
            while has_ended && matches!(self.chunk.last(), Some(0x1a | 0)) {
                self.chunk.pop();
            }
            Ok(())
        }

        fn warn_of_leftovers(&mut self) {
            // At a terminal, to look past what has been typed would wait for Ctrl-D.
            let is_used_up = self.chunk[self.position..].iter().all(|&byte| is_blank(byte));
            if is_used_up && io::stdin().is_terminal() {
                return;
            }
            if !self.token().is_empty() {
                let line = self.line();
                let _ = writeln!(io::stderr(), "warning: line {line}: extra input ignored");
            }
        }

        fn reject(&self, expected: &str, token: &str) -> ! {
            let start: String = token.chars().take(12).collect();
            let found = if token.is_empty() {
                "the end of the input".to_string()
            } else if token.len() > MAX_TOKEN_BYTES {
                format!("{start:?}... (over {MAX_TOKEN_BYTES} bytes)")
            } else if token.len() > start.len() {
                format!("{start:?}... ({} bytes)", token.len())
            } else {
                format!("{token:?}")
            };
            fail(format!("line {}: expected {expected}, found {found}", self.line()))
        }

        fn line(&self) -> usize {
            let used = &self.chunk[..self.position];
            1 + self.earlier_lines + count_line_ends(self.earlier_byte, used)
        }
    }

    /// A space, or one of the five control characters from tab to carriage return.
    fn is_blank(byte: u8) -> bool {
        matches!(byte, b' ' | b'\t'..=b'\r')
    }

    /// A line ends with LF, with CR, or with both. `before` is the byte before the text.
    fn count_line_ends(mut before: u8, text: &[u8]) -> usize {
        let mut count = 0;
        // With counts that fit in a byte, and `|` and `&`, which do not branch as `||` and `&&`
        // do, the compiler looks at many bytes in one step.
        for part in text.chunks(128) {
            let mut in_part: u8 = 0;
            for &byte in part {
                let ends_a_line = (byte == b'\r') | ((byte == b'\n') & (before != b'\r'));
                in_part += u8::from(ends_a_line);
                before = byte;
            }
            count += usize::from(in_part);
        }
        count
    }

    enum Encoding {
        Utf8,
        /// What PowerShell's `>` writes. The function joins two bytes in the right order.
        Utf16(fn([u8; 2]) -> u16),
    }

    impl Encoding {
        /// UTF-16 opens with FF FE or FE FF. Neither byte occurs in UTF-8.
        fn of(start: &[u8]) -> Self {
            match start.first() {
                Some(0xff) => Self::Utf16(u16::from_le_bytes),
                Some(0xfe) => Self::Utf16(u16::from_be_bytes),
                _ => Self::Utf8,
            }
        }

        /// The text of `bytes`, with a plain space for a byte order mark or a special space.
        fn plain_text(&self, bytes: &[u8]) -> String {
            let text = match self {
                Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
                Self::Utf16(join) => {
                    let pairs = bytes.chunks_exact(2);
                    let units: Vec<u16> = pairs.map(|pair| join([pair[0], pair[1]])).collect();
                    String::from_utf16_lossy(&units)
                }
            };
            let is_special = |c: char| c == '\u{feff}' || (c.is_whitespace() && !c.is_ascii());
            text.replace(is_special, " ")
        }

        fn ends_inside_a_token(&self, bytes: &[u8]) -> bool {
            let has_half_a_unit = matches!(self, Self::Utf16(_)) && bytes.len() % 2 == 1;
            // No character takes more than four bytes.
            let ending = self.plain_text(&bytes[bytes.len().saturating_sub(4)..]);
            has_half_a_unit || ending.ends_with(|c: char| !c.is_whitespace())
        }
    }

    // -- For `words` --

    impl Input {
        /// Words of letters a-z: `input.words(n, 50, |word| words.push(word.to_vec()));`
        pub fn words(&mut self, count: usize, longest: usize, mut take: impl FnMut(&[u8])) {
            let lengths = 1..=longest.min(MAX_TOKEN_BYTES);
            for _ in 0..count {
                let rest = self.skip_blanks();
                let (word, after) = rest.split_at(count_leading_letters(rest));
                let is_whole_token = after.is_empty() || is_blank(after[0]);
                if !is_whole_token || !lengths.contains(&word.len()) {
                    let token = self.token();
                    self.reject(&format!("a word of 1 to {longest} letters a-z"), &token);
                }
                take(word);
                self.position += word.len();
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
