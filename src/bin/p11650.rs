//! BOJ 11650, 좌표 정렬하기 (point sort): <https://www.acmicpc.net/problem/11650>
//!
//! Shifted to be non-negative, a coordinate fits in 21 bits. With x in the high bits of an
//! integer and y in the low bits, the order of the integers is the order of the points.
//! A radix sort then orders them in four passes, without comparing any two.
//!
//! Time O(N), memory O(N).

const MAX_POINTS: usize = 1_000_000;
const MAX_COORDINATE: i32 = 1_000_000;
const COORDINATE_BITS: usize = 21;

fn main() {
    input::run(|input, output| {
        let count = input.number("a point count", 1..=MAX_POINTS);
        let mut keys = Vec::with_capacity(count);
        let range = -MAX_COORDINATE..=MAX_COORDINATE;
        input.pairs(count, "a coordinate", range, |x, y| keys.push(pack(x, y)));

        output::write_numbers(output, radix_sort(keys).into_iter().map(unpack), b'\n')
    });
}

fn pack(x: i32, y: i32) -> u64 {
    ((x + MAX_COORDINATE) as u64) << COORDINATE_BITS | (y + MAX_COORDINATE) as u64
}

fn unpack(key: u64) -> [i32; 2] {
    let (x, y) = (key >> COORDINATE_BITS, key % (1 << COORDINATE_BITS));
    [x as i32 - MAX_COORDINATE, y as i32 - MAX_COORDINATE]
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
    use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
    use std::{fmt::Display, ops::RangeInclusive as Range, str::FromStr};

    pub type Output = BufWriter<io::StdoutLock<'static>>;

    /// Runs `solve` on stdin and stdout, then reports a failed write or unread input.
    pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> io::Result<()>) {
        let reader = BufReader::with_capacity(1 << 16, io::stdin().lock());
        let mut input = Input { reader, first_byte: None, line: 0, last: '\n' };
        let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        match solve(&mut input, &mut output).and_then(|()| output.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return,
            result => result.unwrap_or_else(|e| fail(format!("cannot write the answer: {e}"))),
        }
        // At a terminal, look only at what is typed already: more would wait for Ctrl-D.
        let waiting = !String::from_utf8_lossy(input.reader.buffer()).trim().is_empty();
        if (waiting || !io::stdin().is_terminal()) && !input.token().is_empty() {
            let _ = writeln!(io::stderr(), "warning: line {}: extra input ignored", input.line);
        }
    }

    fn fail(message: String) -> ! {
        let _ = writeln!(io::stderr(), "error: {message}");
        std::process::exit(1)
    }

    pub struct Input {
        reader: BufReader<io::StdinLock<'static>>,
        first_byte: Option<u8>,
        line: usize, // the line of `last`, the character that was read last
        last: char,
    }

    impl Input {
        /// One number: `let n = input.number("a count", 1..=100);`
        pub fn number<T: FromStr + Ord + Display>(&mut self, what: &str, range: Range<T>) -> T {
            let token = self.token();
            let number = token.parse().ok().filter(|n| range.contains(n) && token.len() <= 1000);
            let expected = || format!("{what} from {} to {}", range.start(), range.end());
            number.unwrap_or_else(|| self.reject(&expected(), &token))
        }

        /// Pairs: `input.pairs(m, "a vertex", 1..=n, |u, v| edges.push((u, v)));`
        #[inline(always)]
        pub fn pairs<F>(&mut self, mut count: usize, what: &str, range: Range<i32>, mut take: F)
        where
            F: FnMut(i32, i32),
        {
            while count > 0 {
                take(self.number(what, range.clone()), self.number(what, range.clone()));
                count -= 1 + self.in_bulk(count - 1, |bytes| {
                    let (first, rest) = leading_number(bytes, &range)?;
                    let (second, rest) = leading_number(rest.strip_prefix(b" ")?, &range)?;
                    let rest = next_line(rest)?;
                    take(first, second);
                    Some(rest)
                });
            }
        }

        /// Words of letters a-z: `input.words(n, 50, |word| words.push(word.to_vec()));`
        pub fn words(&mut self, mut count: usize, longest: usize, mut take: impl FnMut(&[u8])) {
            while count > 0 {
                let word = self.token();
                if !(1..=longest).contains(&word.len()) || letters(word.as_bytes()) < word.len() {
                    self.reject(&format!("a word of 1 to {longest} letters a-z"), &word);
                }
                take(word.as_bytes());
                count -= 1 + self.in_bulk(count - 1, |bytes| {
                    let (word, rest) = bytes.split_at(letters(bytes));
                    let rest = next_line(rest).filter(|_| (1..=longest).contains(&word.len()))?;
                    take(word);
                    Some(rest)
                });
            }
        }

        /// The fast path: counts the buffered lines that `take` can read. It returns what follows.
        #[inline(always)]
        fn in_bulk(&mut self, most: usize, mut take: impl FnMut(&[u8]) -> Option<&[u8]>) -> usize {
            let utf8 = self.first_byte < Some(0xfe);
            while utf8 && matches!(self.reader.buffer(), [b' ' | b'\r' | b'\n', ..]) {
                self.char();
            }
            let most = if utf8 && self.last == '\n' { most } else { 0 };
            let (mut rest, mut lines) = (self.reader.buffer(), 0);
            while lines < most {
                let Some(after) = take(rest) else { break };
                (rest, lines) = (after, lines + 1);
            }
            self.reader.consume(self.reader.buffer().len() - rest.len());
            self.line += lines;
            lines
        }

        fn token(&mut self) -> String {
            let chars = std::iter::from_fn(|| self.char()).skip_while(|c| c.is_whitespace());
            chars.take_while(|c| !c.is_whitespace()).take(1001).collect()
        }

        fn reject(&self, expected: &str, token: &str) -> ! {
            let start: String = token.chars().take(12).collect();
            let found = match token.len() {
                0 => "the end of the input".to_string(),
                1001.. => format!("{start:?}... (over 1000 bytes)"),
                length if start.len() < length => format!("{start:?}... ({length} bytes)"),
                _ => format!("{start:?}"),
            };
            fail(format!("line {}: expected {expected}, found {found}", self.line))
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
            let unreadable = |error| fail(format!("cannot read the input: {error}"));
            let mut bytes = (&mut self.reader).bytes().map(|byte| byte.unwrap_or_else(unreadable));
            let first = bytes.next()?;
            // UTF-16 opens with FE FF or FF FE, which tells the order of its bytes.
            if let mark @ 0xfe.. = *self.first_byte.get_or_insert(first) {
                let join = if mark == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
                let unit = bytes.next().map(|second| join([first, second]).into());
                return unit.and_then(char::from_u32).or(Some('\u{fffd}'));
            }
            // In UTF-8, the leading ones of a character's first byte count its bytes.
            let mut all = [first].into_iter().chain(bytes).take(first.leading_ones().max(1) as _);
            String::from_utf8_lossy(&[(); 8].map(|()| all.next().unwrap_or(0))).chars().next()
        }
    }

    fn next_line(bytes: &[u8]) -> Option<&[u8]> {
        ["\n", "\r\n", " \n", " \r\n"].iter().find_map(|end| bytes.strip_prefix(end.as_bytes()))
    }

    #[inline(always)]
    fn leading_number<'a>(bytes: &'a [u8], range: &Range<i32>) -> Option<(i32, &'a [u8])> {
        // Arithmetic in place of an `if`: the processor cannot guess a random sign.
        let minus = usize::from(*range.start() < 0 && *bytes.first()? == b'-');
        let digits = bytes.get(minus..minus + 8)?.iter().map_while(|&b| (b as char).to_digit(10));
        let (size, length) = digits.fold((0, 0), |(n, length), d| (n * 10 + d, length + 1));
        let number = size as i32 * (1 - 2 * minus as i32);
        let fits = length > 0 && *range.start() <= number && number <= *range.end();
        fits.then(|| (number, &bytes[minus + length..]))
    }

    fn letters(bytes: &[u8]) -> usize {
        // With `&` and no early exit, the compiler checks 16 bytes in a few instructions.
        let is_word = |run: &&[u8]| run.iter().fold(true, |all, b| all & b.is_ascii_lowercase());
        let whole = 16 * bytes.chunks_exact(16).take_while(is_word).count();
        whole + bytes[whole..].iter().take_while(|b| b.is_ascii_lowercase()).count()
    }
}

// ---- Output block: a copy of src/output.rs, so that this file pastes alone ----
mod output {
    use std::io::{self, Write};

    /// Writes groups of numbers, with spaces inside a group and `end` after it:
    /// `write_numbers(output, points.iter().map(|&(x, y)| [x, y]), b'\n')`.
    /// Looking digits up four at a time avoids the division per digit that `write!` does.
    pub fn write_numbers<const N: usize>(
        output: &mut impl Write,
        groups: impl Iterator<Item = [i32; N]>,
        end: u8,
    ) -> io::Result<()> {
        const CHUNK: usize = 1 << 16;
        // One digit in each byte, the first in the lowest.
        let two_digits: [u16; 100] = std::array::from_fn(|n| (n / 10 + n % 10 * 256) as u16);
        let mut four_digits = [0; 10_000];
        for (row, high) in four_digits.chunks_mut(100).zip(two_digits) {
            for (entry, &low) in row.iter_mut().zip(&two_digits) {
                *entry = u32::from(high) | u32::from(low) << 16;
            }
        }
        let (mut text, mut used) = (vec![0; CHUNK + 12 * N], 0);
        for group in groups {
            for (index, &number) in group.iter().enumerate() {
                let (room, size) = (&mut text[used..used + 12], number.unsigned_abs() as usize);
                // The sign is always stored and only sometimes kept: no branch to guess wrong.
                room[0] = b'-';
                let mut length = usize::from(number < 0);
                if size < 100_000_000 {
                    let (high, low) = (four_digits[size / 10_000], four_digits[size % 10_000]);
                    let digits = u64::from(high) | u64::from(low) << 32;
                    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
                    let ascii = (digits | u64::from_le_bytes(*b"00000000")) >> (8 * zeros);
                    room[length..length + 8].copy_from_slice(&ascii.to_le_bytes());
                    length += 8 - zeros;
                } else {
                    length += (&mut room[length..]).write(size.to_string().as_bytes())?;
                }
                room[length] = if index + 1 < N { b' ' } else { end };
                used += length + 1;
            }
            if used >= CHUNK {
                output.write_all(&text[..used])?;
                used = 0;
            }
        }
        output.write_all(&text[..used])
    }
}
