//! BOJ 11729, 하노이 탑 이동 순서 (Tower of Hanoi): <https://www.acmicpc.net/problem/11729>
//!
//! To move a tower, move all but its largest disc to the spare peg, move that disc, and move
//! the rest back on top of it: 2^N - 1 moves. The text for a small tower depends only on its
//! two pegs, so it is built once for each pair and then copied whole wherever it is needed.
//!
//! Time O(2^N), nearly all of it spent writing; memory O(1).

use input::Output;
use std::io::{self, Write};

const MAX_DISCS: u32 = 30;
/// A tower of this height takes 4 KiB of text: quick to build, and long enough to copy fast.
const BLOCK_DISCS: u32 = 10;

/// `blocks[from][to]` is the text that moves a small tower between those pegs (1 to 3).
type Blocks = [[Vec<u8>; 4]; 4];

fn main() {
    input::run(|input, output| {
        let discs = input.number("a disc count", 1..=MAX_DISCS);
        let small = discs.min(BLOCK_DISCS);
        writeln!(output, "{}", (1u32 << discs) - 1)?;
        write_moves(discs - small, 1, 3, &build_blocks(small), output)
    });
}

fn move_line(from: usize, to: usize) -> [u8; 4] {
    [b'0' + from as u8, b' ', b'0' + to as u8, b'\n']
}

/// Grows the blocks from no disc to `discs`, one disc at a time.
fn build_blocks(discs: u32) -> Blocks {
    let mut blocks = Blocks::default();
    for _ in 0..discs {
        let lower = std::mem::take(&mut blocks);
        for (from, to) in [(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)] {
            let spare = 6 - from - to;
            let steps = [&lower[from][spare][..], &move_line(from, to), &lower[spare][to]];
            blocks[from][to] = steps.concat();
        }
    }
    blocks
}

/// Moves a tower made of `large` discs with the small tower of `blocks` on top of them.
fn write_moves(
    large: u32,
    from: usize,
    to: usize,
    blocks: &Blocks,
    output: &mut Output,
) -> io::Result<()> {
    if large == 0 {
        return output.write_all(&blocks[from][to]);
    }
    let spare = 6 - from - to;
    write_moves(large - 1, from, spare, blocks, output)?;
    output.write_all(&move_line(from, to))?;
    write_moves(large - 1, spare, to, blocks, output)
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
