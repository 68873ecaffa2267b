//! BOJ 5213, 과외맨 (domino bridge): <https://www.acmicpc.net/problem/5213>
//!
//! Breadth-first search from tile 1 reaches every tile by a shortest path. In reading order,
//! the six neighbours of any tile are 1, N - 1 and N places away. A step off the side would
//! wrap round, but it always involves an outer half of a long row, so those match nothing.
//!
//! Time O(N²), memory O(N²).

use input::Input;
use std::io::Write;

const MAX_ROWS: usize = 2000;

/// The values on the two halves.
type Tile = [u8; 2];
const LEFT: usize = 0;
const RIGHT: usize = 1;

// Real values run from 1 to 6, so none of these matches one, or each other.
const BLANK: Tile = [0, 0];
/// For the outer halves of the long rows.
const LEFT_EDGE: u8 = 7;
const RIGHT_EDGE: u8 = 8;
/// A tile that has been seen shows this plus the direction of the step that reached it.
const SEEN: u8 = 9;

fn main() {
    input::run(|input, output| {
        let rows = input.number("a row count", 1..=MAX_ROWS);
        let mut tiles = read_tiles(input, rows);
        let last = search(&mut tiles, rows);
        let path = path_to(last, &tiles, rows);

        writeln!(output, "{}", path.len())?;
        let (before_last, last) = path.split_at(path.len() - 1);
        output::write_numbers(output, before_last.iter().map(|&number| [number]), b' ')?;
        writeln!(output, "{}", last[0])
    });
}

/// Tile 1 is at index N. With N blanks on either side, no step can leave the list.
fn read_tiles(input: &mut Input, rows: usize) -> Vec<Tile> {
    let count = rows * rows - rows / 2;
    // With all the room from the start, the list is never copied.
    let mut tiles = Vec::with_capacity(count + 2 * rows);
    tiles.resize(rows, BLANK);
    input.pairs(count, "a tile value", 1..=6, |left, right| tiles.push([left as u8, right as u8]));
    for long_row in (rows..tiles.len()).step_by(2 * rows - 1) {
        tiles[long_row][LEFT] = LEFT_EDGE;
        tiles[long_row + rows - 1][RIGHT] = RIGHT_EDGE;
    }
    tiles.resize(count + 2 * rows, BLANK);
    tiles
}

/// Maps a direction to what a step in it adds to an index. The left half of a tile touches
/// the first three: up-left, left and down-left. The right half touches the others.
fn steps(rows: usize) -> [isize; 6] {
    let n = rows as isize;
    [-n, -1, n - 1, 1 - n, 1, n]
}

/// Marks every tile that can be reached as seen, and returns the highest index among them.
fn search(tiles: &mut [Tile], rows: usize) -> usize {
    let start = rows;
    let steps = steps(rows);
    let mut last = start;
    // The tiles at one distance from the start, with the values that they had before the mark.
    let mut frontier = vec![(start, tiles[start])];
    let mut further = Vec::new();
    tiles[start] = BLANK;
    while !frontier.is_empty() {
        for (index, tile) in &frontier {
            last = last.max(*index);
            for (direction, &step) in steps.iter().enumerate() {
                let next = index.wrapping_add_signed(step);
                let (own_half, its_half) =
                    if direction < 3 { (LEFT, RIGHT) } else { (RIGHT, LEFT) };
                // A mark matches nothing, so no tile is reached twice.
                if tile[own_half] == tiles[next][its_half] {
                    further.push((next, tiles[next]));
                    tiles[next] = [SEEN + direction as u8; 2];
                }
            }
        }
        std::mem::swap(&mut frontier, &mut further);
        further.clear();
    }
    last
}

/// The numbers of the tiles from the first to the one at `index`, found by undoing each step.
fn path_to(mut index: usize, tiles: &[Tile], rows: usize) -> Vec<i32> {
    let start = rows;
    let steps = steps(rows);
    let mut path = Vec::new();
    while index != start {
        let mark = tiles[index][LEFT];
        let step = steps[usize::from(mark - SEEN)];
        // A straight stretch has a loop of its own, in which no step waits for a look-up.
        while tiles[index][LEFT] == mark {
            path.push((index - start + 1) as i32);
            index = index.wrapping_add_signed(-step);
        }
    }
    path.push(1);
    path.reverse();
    path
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
