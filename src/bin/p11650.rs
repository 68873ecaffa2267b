//! BOJ 11650, 좌표 정렬하기 (point sort): <https://www.acmicpc.net/problem/11650>
//!
//! Shifted to be non-negative, a coordinate fits in 21 bits. With x in the high bits of an
//! integer and y in the low bits, the order of the integers is the order of the points.
//! A radix sort then orders them in four passes, without comparing any two. Under the judge's
//! compiler that beats `sort_unstable`.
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

        let points = radix_sort(keys).into_iter().map(unpack);
        output::write_numbers(output, points, b'\n')
    });
}

fn pack(x: i32, y: i32) -> u64 {
    let high = (x + MAX_COORDINATE) as u64;
    let low = (y + MAX_COORDINATE) as u64;
    (high << COORDINATE_BITS) | low
}

fn unpack(key: u64) -> [i32; 2] {
    let high = key >> COORDINATE_BITS;
    let low = key % (1 << COORDINATE_BITS);
    [high as i32 - MAX_COORDINATE, low as i32 - MAX_COORDINATE]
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
            let count = *entry;
            *entry = start;
            start += count;
        }
        for &key in &keys {
            sorted[slot[digit(key)] as usize] = key;
            slot[digit(key)] += 1;
        }
        std::mem::swap(&mut keys, &mut sorted);
    }
    keys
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

    // -- For `pairs` --

    impl Input {
        /// Pairs: `input.pairs(m, "a vertex", 1..=n, |u, v| edges.push((u, v)));`
        #[inline(always)] // In the caller, the compiler knows the range and what `take` does.
        pub fn pairs(
            &mut self,
            mut count: usize,
            what: &str,
            range: RangeInclusive<i32>,
            mut take: impl FnMut(i32, i32),
        ) {
            while count > 0 {
                // `number` refills the chunk, reads unusual numbers and reports errors.
                let first = self.number(what, range.clone());
                let second = self.number(what, range.clone());
                take(first, second);
                count -= 1;

                // This loop reads the usual pairs that follow, and is only there for speed.
                let mut rest = self.unread().as_bytes();
                while count > 0 {
                    let Some((first, after)) = short_number(rest, &range) else { break };
                    let Some((second, after)) = short_number(after, &range) else { break };
                    take(first, second);
                    count -= 1;
                    rest = after;
                }
                self.used = self.chunk.len() - rest.len();
            }
        }
    }

    /// The first number in `text`, and what follows the blank after it. `None` unless it has
    /// at most seven digits, lies in `range` and is not at the very end of the text.
    #[inline(always)] // Saves a call for each number.
    fn short_number<'a>(
        mut text: &'a [u8],
        range: &RangeInclusive<i32>,
    ) -> Option<(i32, &'a [u8])> {
        loop {
            // One check of the length here saves one for each digit.
            let window = text.get(..10)?;
            // Where no number can be negative, the compiler leaves the sign out.
            let is_negative = *range.start() < 0 && window[0] == b'-';
            let start = usize::from(is_negative);
            let (size, digit_count) = leading_digits(&window[start..start + 8])?;
            if digit_count > 0 {
                let number = if is_negative { -size } else { size };
                let end = start + digit_count;
                let is_good = window[end].is_ascii_whitespace() && range.contains(&number);
                return if is_good { Some((number, &text[end + 1..])) } else { None };
            }
            // A second blank in a row is rare, so it is looked for last.
            if !window[0].is_ascii_whitespace() {
                return None;
            }
            text = &text[1..];
        }
    }

    /// The value and the count of the digits that `text` starts with, if they end inside it.
    fn leading_digits(text: &[u8]) -> Option<(i32, usize)> {
        let mut value = 0;
        for (count, byte) in text.iter().enumerate() {
            if !byte.is_ascii_digit() {
                return Some((value, count));
            }
            value = value * 10 + i32::from(byte - b'0');
        }
        None
    }
}

// ---- Output block: copied from src/output.rs, so that this file pastes alone ----
mod output {
    use std::io::{self, Write};

    const BUFFER_BYTES: usize = 64 * 1024;
    /// A sign, ten digits and a separator.
    const MAX_NUMBER_BYTES: usize = 12;

    /// Writes groups of numbers, with spaces inside a group and `end` after it:
    /// `write_numbers(output, points.iter().map(|&(x, y)| [x, y]), b'\n')`.
    pub fn write_numbers<const N: usize>(
        output: &mut impl Write,
        groups: impl Iterator<Item = [i32; N]>,
        end: u8,
    ) -> io::Result<()> {
        let four_digits = four_digit_table();
        let mut buffer = vec![0; BUFFER_BYTES + N * MAX_NUMBER_BYTES];
        let mut used = 0;
        for group in groups {
            for (index, &number) in group.iter().enumerate() {
                let room = &mut buffer[used..used + MAX_NUMBER_BYTES];
                let length = put_number(number, room, &four_digits);
                room[length] = if index + 1 < N { b' ' } else { end };
                used += length + 1;
            }
            if used >= BUFFER_BYTES {
                output.write_all(&buffer[..used])?;
                used = 0;
            }
        }
        output.write_all(&buffer[..used])
    }

    /// The texts "0000" to "9999". To look digits up is much faster than to divide for each.
    fn four_digit_table() -> Vec<[u8; 4]> {
        let mut table = Vec::with_capacity(10_000);
        for thousands in b'0'..=b'9' {
            for hundreds in b'0'..=b'9' {
                for tens in b'0'..=b'9' {
                    table.extend((0..10).map(|ones| [thousands, hundreds, tens, b'0' + ones]));
                }
            }
        }
        table
    }

    /// Puts the text of `number` at the start of `room`, and returns its length.
    fn put_number(number: i32, room: &mut [u8], four_digits: &[[u8; 4]]) -> usize {
        let size = number.unsigned_abs() as usize;
        if size >= 100_000_000 {
            let text = number.to_string();
            room[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
        let mut sign_length = 0;
        if number < 0 {
            room[0] = b'-';
            sign_length = 1;
        }

        // Eight digits fit in one integer, where a shift drops the leading zeros.
        let high = u64::from(u32::from_le_bytes(four_digits[size / 10_000]));
        let low = u64::from(u32::from_le_bytes(four_digits[size % 10_000]));
        let digit_count = 1 + (size as u32).max(1).ilog10() as usize;
        let digits = (high | (low << 32)) >> (8 * (8 - digit_count));
        room[sign_length..sign_length + 8].copy_from_slice(&digits.to_le_bytes());
        sign_length + digit_count
    }
}
