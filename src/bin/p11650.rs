//! BOJ 11650, 좌표 정렬하기 (point sort): <https://www.acmicpc.net/problem/11650>
//!
//! Shifted to be non-negative, a coordinate fits in 21 bits. With x in the high bits of an
//! integer and y in the low bits, the order of the integers is the order of the points.
//! A radix sort then orders them in four passes, without comparing any two. Under the judge's
//! compiler that beats `sort_unstable`.
//!
//! Time O(N), memory O(N).

// Far above the statement's 100,000 for both, in case the judge's data goes past it.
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

    // -- For `pairs` --

    /// A longer number is read in the plain way.
    const MAX_SHORT_DIGITS: usize = 7;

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
                let first = self.number(what, range.clone());
                let second = self.number(what, range.clone());
                take(first, second);
                count -= 1;

                // Only for speed: the usual lines that follow are read in stdin's own buffer.
                if self.is_at_line_end() {
                    let count_before = count;
                    let mut rest = self.stdin.buffer();
                    while count > 0 {
                        let Some((first, second, after)) = usual_line(rest, &range) else { break };
                        take(first, second);
                        count -= 1;
                        rest = after;
                    }
                    self.line_number += count_before - count;
                    self.stdin.consume(self.stdin.buffer().len() - rest.len());
                }
            }
        }
    }

    /// The two numbers of a line such as "12 -7", and the text after that line.
    #[inline(always)] // Saves a call for each line.
    fn usual_line<'a>(text: &'a [u8], range: &RangeInclusive<i32>) -> Option<(i32, i32, &'a [u8])> {
        // Two short numbers fit in this, each with a sign before it and a blank after it.
        // One check of the length here saves one for each digit.
        let window = text.get(..2 * (1 + MAX_SHORT_DIGITS + 1))?;
        let (first, end) = short_number(window, 0, range)?;
        if window[end] != b' ' && window[end] != b'\t' {
            return None;
        }
        let (second, end) = short_number(window, end + 1, range)?;
        Some((first, second, past_line_end(&text[end..])?))
    }

    /// The short number that starts `at` an index, and where it ends.
    #[inline(always)]
    fn short_number(text: &[u8], at: usize, range: &RangeInclusive<i32>) -> Option<(i32, usize)> {
        // Where no number can be negative, the compiler leaves the sign out.
        let is_negative = *range.start() < 0 && text[at] == b'-';
        let start = if is_negative { at + 1 } else { at };
        let mut size = 0;
        for count in 0..MAX_SHORT_DIGITS + 1 {
            let byte = text[start + count];
            if !byte.is_ascii_digit() {
                let number = if is_negative { -size } else { size };
                let is_good = count > 0 && range.contains(&number);
                return if is_good { Some((number, start + count)) } else { None };
            }
            size = size * 10 + i32::from(byte - b'0');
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
