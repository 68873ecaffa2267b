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

/// The values on the left and the right half.
type Tile = [u8; 2];
const BLANK: Tile = [0, 0];
/// For the outer halves of the long rows: values that nothing else has.
const LEFT_EDGE: u8 = 7;
const RIGHT_EDGE: u8 = 8;
/// A tile that has been seen shows this plus the direction of the step that reached it.
const SEEN: u8 = 9;

fn main() {
    input::run(|input, output| {
        let rows = input.number("a row count", 1..=MAX_ROWS);
        let path = shortest_path(read_tiles(input, rows), rows);
        writeln!(output, "{}", path.len())?;
        let (before, last) = (&path[..path.len() - 1], path[path.len() - 1]);
        output::write_numbers(output, before.iter().map(|&number| [number]), b' ')?;
        writeln!(output, "{last}")
    });
}

/// Tile 1 is at index N, with N blanks before it and N after the last tile.
fn read_tiles(input: &mut Input, rows: usize) -> Vec<Tile> {
    let count = rows * rows - rows / 2;
    let mut tiles = Vec::with_capacity(count + 2 * rows);
    tiles.resize(rows, BLANK);
    input.pairs(count, "a tile value", 1..=6, |left, right| tiles.push([left as u8, right as u8]));
    for long_row in (rows..tiles.len()).step_by(2 * rows - 1) {
        tiles[long_row][0] = LEFT_EDGE;
        tiles[long_row + rows - 1][1] = RIGHT_EDGE;
    }
    tiles.resize(count + 2 * rows, BLANK);
    tiles
}

/// The numbers of the tiles that lead from the first to the last one that can be reached.
fn shortest_path(mut tiles: Vec<Tile>, rows: usize) -> Vec<i32> {
    let (start, n) = (rows, rows as isize);
    // The left half touches up-left, left and down-left; the right half, the three opposite.
    let steps = [-n, -1, n - 1, 1 - n, 1, n];
    let mut last = start;
    // The frontier holds the tiles at one distance from the start. They are moved out of the
    // array, and the marks left behind match nothing, so no tile is reached twice.
    let mut frontier = vec![(start, std::mem::replace(&mut tiles[start], BLANK))];
    let mut further = Vec::new();
    while !frontier.is_empty() {
        for (index, tile) in &frontier {
            last = last.max(*index);
            for (direction, &step) in steps.iter().enumerate() {
                let (next, half) = (index.wrapping_add_signed(step), direction / 3);
                if tiles[next][1 - half] == tile[half] {
                    let mark = [SEEN + direction as u8; 2];
                    further.push((next, std::mem::replace(&mut tiles[next], mark)));
                }
            }
        }
        std::mem::swap(&mut frontier, &mut further);
        further.clear();
    }

    let mut path = Vec::with_capacity(tiles.len());
    while last != start {
        let mark = tiles[last][0];
        let step = steps[usize::from(mark - SEEN)];
        // A straight stretch has a loop of its own, in which no step waits for a look-up.
        while tiles[last][0] == mark {
            path.push((last - start + 1) as i32);
            last = last.wrapping_add_signed(-step);
        }
    }
    path.push(1);
    path.reverse();
    path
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
