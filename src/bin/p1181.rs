//! BOJ 1181, 단어 정렬 (word sort): <https://www.acmicpc.net/problem/1181>
//!
//! Words are filed by length as they are read, which settles the first rule. Within one
//! length, comparing words is slow and comparing integers is fast. So skip the letters that
//! all the words share, pack the next five into an integer, and sort the integers. Words that
//! tie go through the same steps again, and a group that shares every letter is one word.
//!
//! Time O(L log N) for N words of L letters in all, memory O(L).

use input::{Input, Output};
use std::io::{self, Write};

const MAX_WORDS: usize = 200_000;
const MAX_LENGTH: usize = 500;

/// A sort key holds this many letters and, in the bits below them, the word's index.
const KEY_LETTERS: usize = 5;
const INDEX_BITS: u32 = 24;

fn main() {
    input::run(|input, output| {
        for (length, letters) in read_words(input).iter().enumerate().skip(1) {
            let count = (letters.len() / length) as u64;
            if count > 0 {
                write_sorted(letters, length, &mut Vec::from_iter(0..count), output)?;
            }
        }
        Ok(())
    });
}

/// Maps each length to the words of that length, laid end to end.
fn read_words(input: &mut Input) -> Vec<Vec<u8>> {
    let mut missing = input.number("a word count", 1..=MAX_WORDS);
    let mut by_length = vec![Vec::new(); MAX_LENGTH + 1];
    // Tidy lines go in bulk; the one that stops them is read, or refused, token by token.
    while missing > 0 {
        missing -= input.tidy_lines(missing, |bytes| {
            let (word, rest) = bytes.split_at(leading_letters(bytes));
            let rest = rest.strip_prefix(b"\n").filter(|_| !word.is_empty())?;
            by_length.get_mut(word.len())?.extend_from_slice(word);
            Some(rest)
        });
        if missing > 0 {
            match input.token().map(str::as_bytes) {
                Some(word) if word.len() <= MAX_LENGTH && leading_letters(word) == word.len() => {
                    by_length[word.len()].extend_from_slice(word);
                }
                _ => input.reject(&format!("a word of 1 to {MAX_LENGTH} letters a-z")),
            }
            missing -= 1;
        }
    }
    by_length
}

/// How many letters a-z `bytes` starts with.
fn leading_letters(bytes: &[u8]) -> usize {
    // With `&` and no early exit, the compiler checks 16 bytes in a few instructions.
    let all_letters =
        |block: &&[u8]| block.iter().fold(true, |all, b| all & b.is_ascii_lowercase());
    let whole = 16 * bytes.chunks_exact(16).take_while(all_letters).count();
    whole + bytes[whole..].iter().take_while(|b| b.is_ascii_lowercase()).count()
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
    let word = |key: u64| &letters[index(key) as usize * length..][..length];

    // Count the letters that every word starts with. If that is all of them, it is one word.
    let first = word(keys[0]);
    let mut shared = length;
    for &key in &keys[1..] {
        if shared > 0 && word(key)[..shared] != first[..shared] {
            shared = word(key).iter().zip(first).take_while(|(a, b)| a == b).count();
        }
    }
    if shared == length {
        output.write_all(first)?;
        return output.write_all(b"\n");
    }

    for key in keys.iter_mut() {
        let next = word(*key)[shared..].iter().take(KEY_LETTERS);
        let packed = next.fold(0, |packed, &letter| packed << 8 | u64::from(letter));
        *key = packed << INDEX_BITS | index(*key);
    }
    keys.sort_unstable();

    // Keys with the same five letters are now side by side, and each such run is a group.
    let mut rest = keys;
    while let Some(&head) = rest.first() {
        let ties = rest.iter().take_while(|&&key| key >> INDEX_BITS == head >> INDEX_BITS);
        let (group, after) = rest.split_at_mut(ties.count());
        write_sorted(letters, length, group, output)?;
        rest = after;
    }
    Ok(())
}

// ---- Input block: a copy of src/input.rs, so that this file pastes alone ----
#[allow(dead_code)] // No one solution needs all of it.
mod input {
    use std::fmt::Display;
    use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Write};
    use std::ops::RangeInclusive;

    pub type Output = BufWriter<io::StdoutLock<'static>>;

    /// Runs `solve` on stdin and stdout, then reports a failed write or unread input.
    pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> io::Result<()>) {
        let mut input = Input {
            reader: BufReader::with_capacity(1 << 16, io::stdin().lock()),
            utf16: None,
            token: String::new(),
            line: 0,
            last: '\n',
        };
        let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        match solve(&mut input, &mut output).and_then(|()| output.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return,
            Err(error) => fail(format!("cannot write the answer: {error}")),
            Ok(()) => {}
        }
        // At a terminal, look only at what is typed already: more would wait for Ctrl-D.
        let typed = io::stdin().is_terminal();
        while !(typed && input.reader.buffer().is_empty()) {
            let Some(c) = input.char() else { break };
            if !c.is_whitespace() {
                let line = input.line;
                let _ = writeln!(io::stderr(), "warning: line {line}: extra input ignored");
                break;
            }
        }
    }

    fn fail(message: String) -> ! {
        let _ = writeln!(io::stderr(), "error: {message}");
        std::process::exit(1)
    }

    pub struct Input {
        reader: BufReader<io::StdinLock<'static>>,
        /// Joins two bytes, once a byte order mark has announced UTF-16.
        utf16: Option<fn([u8; 2]) -> u16>,
        token: String,
        /// The line that `last`, the character read last, stands on.
        line: usize,
        last: char,
    }

    impl Input {
        /// The next token as a number; stops the program unless it is in `range`.
        pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> T
        where
            T: std::str::FromStr + PartialOrd + Display,
        {
            match self.token().and_then(|token| token.parse().ok()) {
                Some(number) if range.contains(&number) => number,
                _ => self.reject(&format!("{what} from {} to {}", range.start(), range.end())),
            }
        }

        /// The next run of non-blank text, unless there is none or it is over 1,000 bytes.
        pub fn token(&mut self) -> Option<&str> {
            self.token.clear();
            while self.token.len() <= 1000 {
                match self.char() {
                    Some(c) if !c.is_whitespace() => self.token.push(c),
                    Some(_) if self.token.is_empty() => {}
                    _ => return (!self.token.is_empty()).then_some(&self.token),
                }
            }
            None
        }

        /// Stops the program, because the last token is not what was `expected`.
        pub fn reject(&self, expected: &str) -> ! {
            let (line, length) = (self.line, self.token.len());
            let start: String = self.token.chars().take(12).collect();
            let found = match length {
                0 => "the end of the input".to_string(),
                1001.. => format!("{start:?}... (over 1000 bytes)"),
                _ if start.len() < length => format!("{start:?}... ({length} bytes)"),
                _ => format!("{start:?}"),
            };
            fail(format!("line {line}: expected {expected}, found {found}"))
        }

        /// The fast path. Hands the buffered bytes to `take_line`, up to `most` times, for as
        /// long as it returns the bytes after one line that it knows. Returns how many lines
        /// it took; whatever it declines is left for `token`, which copes with anything.
        pub fn tidy_lines(
            &mut self,
            most: usize,
            mut take_line: impl FnMut(&[u8]) -> Option<&[u8]>,
        ) -> usize {
            let (mut rest, mut lines) = (self.reader.buffer(), 0);
            if self.last == '\n' && self.utf16.is_none() {
                while lines < most {
                    let Some(after) = take_line(rest) else { break };
                    (rest, lines) = (after, lines + 1);
                }
            }
            self.reader.consume(self.reader.buffer().len() - rest.len());
            self.line += lines;
            lines
        }

        fn char(&mut self) -> Option<char> {
            let next = self.decode();
            if self.last == '\n' || (self.last == '\r' && next != Some('\n')) {
                self.line += 1;
            }
            self.last = next.unwrap_or(' ');
            next.map(|c| if c == '\u{feff}' { ' ' } else { c }) // a byte order mark
        }

        fn decode(&mut self) -> Option<char> {
            let first = self.byte()?;
            if self.line == 0 && first >= 0xfe {
                let little = first == 0xff;
                self.utf16 = Some(if little { u16::from_le_bytes } else { u16::from_be_bytes });
            }
            if let Some(join) = self.utf16 {
                let unit = self.byte().map(|second| join([first, second]).into());
                return unit.and_then(char::from_u32).or(Some('\u{fffd}'));
            }
            if first.is_ascii() {
                return Some(first.into());
            }
            // In UTF-8, the leading ones of a character's first byte count its bytes.
            let mut bytes = vec![first];
            bytes.extend((1..first.leading_ones()).map_while(|_| self.byte()));
            String::from_utf8_lossy(&bytes).chars().next()
        }

        fn byte(&mut self) -> Option<u8> {
            let byte = match self.reader.fill_buf() {
                Ok(bytes) => *bytes.first()?,
                Err(error) => fail(format!("cannot read the input: {error}")),
            };
            self.reader.consume(1);
            Some(byte)
        }
    }

    /// For `tidy_lines`: 1 to 7 digits and then `end`, as the number and the bytes after it.
    #[inline]
    pub fn digits(bytes: &[u8], end: u8) -> Option<(u32, &[u8])> {
        let mut number = 0;
        for (index, &byte) in bytes.get(..8)?.iter().enumerate() {
            match char::from(byte).to_digit(10) {
                Some(digit) => number = number * 10 + digit,
                None if index > 0 && byte == end => return Some((number, &bytes[index + 1..])),
                None => break,
            }
        }
        None
    }
}
