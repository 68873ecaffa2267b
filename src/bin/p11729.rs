//! BOJ 11729, 하노이 탑 이동 순서 (Tower of Hanoi): <https://www.acmicpc.net/problem/11729>
//!
//! To move a tower, move all but its largest disc to the spare peg, move that disc, and move
//! the rest back on top of it: 2^N - 1 moves. The text for a small tower depends only on its
//! two pegs, so it is built once for each pair, and the recursion stops there.
//!
//! Time O(2^N), nearly all of it spent writing; memory O(1).

use input::Output;
use std::io::{self, Write};

const MAX_DISCS: u32 = 30;
/// The moves of a tower of this height take 8 KiB of text.
const SMALL_DISCS: u32 = 11;

/// `texts[from][to]` holds the moves of one tower between those pegs, which count from 1.
type Texts = [[String; 4]; 4];

fn main() {
    input::run(|input, output| {
        let discs = input.number("a disc count", 1..=MAX_DISCS);
        writeln!(output, "{}", 2u32.pow(discs) - 1)?;

        let small_discs = discs.min(SMALL_DISCS);
        let small_tower = texts_of_tower(small_discs);
        move_tower(discs - small_discs, 1, 3, &small_tower, output)
    });
}

/// The three pegs add up to 6.
fn spare_peg(from: usize, to: usize) -> usize {
    6 - from - to
}

/// Starts from a tower of no discs, which takes no moves, and adds one disc at a time.
fn texts_of_tower(discs: u32) -> Texts {
    let mut texts = Texts::default();
    for _ in 0..discs {
        let mut taller = Texts::default();
        for (from, to) in [(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)] {
            let spare = spare_peg(from, to);
            taller[from][to] = format!("{}{from} {to}\n{}", texts[from][spare], texts[spare][to]);
        }
        texts = taller;
    }
    texts
}

/// Writes the moves of a tower that has `large_discs` below the small tower.
fn move_tower(
    large_discs: u32,
    from: usize,
    to: usize,
    small_tower: &Texts,
    output: &mut Output,
) -> io::Result<()> {
    if large_discs == 0 {
        return write!(output, "{}", small_tower[from][to]);
    }
    let spare = spare_peg(from, to);
    move_tower(large_discs - 1, from, spare, small_tower, output)?;
    writeln!(output, "{from} {to}")?;
    move_tower(large_discs - 1, spare, to, small_tower, output)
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
}
