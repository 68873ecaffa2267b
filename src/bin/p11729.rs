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
}
