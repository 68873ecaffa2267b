//! BOJ 11650, 좌표 정렬하기 (point sort): <https://www.acmicpc.net/problem/11650>
//!
//! Shifted to be non-negative, a coordinate fits in 21 bits. With x in the high bits of an
//! integer and y in the low bits, the order of the integers is the order of the points.
//! A radix sort then orders them in four passes, without comparing any two.
//!
//! Time O(N), memory O(N).

use input::Input;

const MAX_POINTS: usize = 1_000_000;
const MAX_COORDINATE: i32 = 1_000_000;
const COORDINATE_BITS: usize = 21;

fn main() {
    input::run(|input, output| {
        let points = radix_sort(read_points(input)).into_iter().map(unpack);
        output::write_numbers(output, points.flat_map(|(x, y)| [(x, b' '), (y, b'\n')]))
    });
}

fn pack(x: i32, y: i32) -> u64 {
    ((x + MAX_COORDINATE) as u64) << COORDINATE_BITS | (y + MAX_COORDINATE) as u64
}

fn unpack(key: u64) -> (i32, i32) {
    let (x, y) = (key >> COORDINATE_BITS, key % (1 << COORDINATE_BITS));
    (x as i32 - MAX_COORDINATE, y as i32 - MAX_COORDINATE)
}

fn read_points(input: &mut Input) -> Vec<u64> {
    let count = input.number("a point count", 1..=MAX_POINTS);
    let mut keys = Vec::with_capacity(count);
    // Tidy lines go in bulk; the one that stops them is read, or refused, token by token.
    while keys.len() < count {
        input.tidy_lines(count - keys.len(), |bytes| {
            let (x, rest) = tidy_coordinate(bytes, b' ')?;
            let (y, rest) = tidy_coordinate(rest, b'\n')?;
            keys.push(pack(x, y));
            Some(rest)
        });
        if keys.len() < count {
            let mut coordinate = || input.number("a coordinate", -MAX_COORDINATE..=MAX_COORDINATE);
            keys.push(pack(coordinate(), coordinate()));
        }
    }
    keys
}

fn tidy_coordinate(bytes: &[u8], end: u8) -> Option<(i32, &[u8])> {
    // Arithmetic in place of an `if`: the processor cannot guess a random sign.
    let minus = i32::from(*bytes.first()? == b'-');
    let (size, rest) = input::digits(&bytes[minus as usize..], end)?;
    (size <= MAX_COORDINATE as u32).then_some((size as i32 * (1 - 2 * minus), rest))
}

/// Sorts by the lowest 11 bits, then by the next 11, and so on. Each pass keeps the order of
/// keys that tie, so the work of the earlier passes survives.
fn radix_sort(mut keys: Vec<u64>) -> Vec<u64> {
    const DIGIT_BITS: usize = 11;
    let mut sorted = vec![0; keys.len()];
    for shift in (0..2 * COORDINATE_BITS).step_by(DIGIT_BITS) {
        let digit = |key: u64| (key >> shift) as usize % (1 << DIGIT_BITS);
        // Maps a digit first to how many keys have it, then to where the next of them goes.
        let mut slot = [0u32; 1 << DIGIT_BITS];
        for &key in &keys {
            slot[digit(key)] += 1;
        }
        let mut start = 0;
        for entry in &mut slot {
            (*entry, start) = (start, start + *entry);
        }
        for &key in &keys {
            sorted[slot[digit(key)] as usize] = key;
            slot[digit(key)] += 1;
        }
        std::mem::swap(&mut keys, &mut sorted);
    }
    keys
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

// ---- Output block: a copy of src/output.rs, so that this file pastes alone ----
mod output {
    use std::io::{self, Write};

    /// Writes each number, of at most eight digits, and the separator that comes with it.
    /// Looking digits up four at a time avoids the division per digit that `write!` does.
    pub fn write_numbers(
        output: &mut impl Write,
        numbers: impl Iterator<Item = (i32, u8)>,
    ) -> io::Result<()> {
        const CHUNK: usize = 1 << 16;
        let four_digits: Vec<u32> = (0..10_000)
            .map(|n| (n / 1000) << 24 | (n / 100 % 10) << 16 | (n / 10 % 10) << 8 | (n % 10))
            .collect();
        let (mut text, mut used) = (vec![0; CHUNK + 16], 0);
        for (number, separator) in numbers {
            // The sign is always stored and only sometimes kept: no branch to guess wrong.
            text[used] = b'-';
            used += usize::from(number < 0);
            let size = number.unsigned_abs() as usize;
            let (high, low) = (four_digits[size / 10_000], four_digits[size % 10_000]);
            let digits = u64::from(high) << 32 | u64::from(low); // one digit in each byte
            let zeros = (digits | 1).leading_zeros() as usize / 8;
            let ascii = (digits | u64::from_be_bytes(*b"00000000")) << (8 * zeros);
            text[used..used + 8].copy_from_slice(&ascii.to_be_bytes());
            text[used + 8 - zeros] = separator;
            used += 9 - zeros;
            if used >= CHUNK {
                output.write_all(&text[..used])?;
                used = 0;
            }
        }
        output.write_all(&text[..used])
    }
}
