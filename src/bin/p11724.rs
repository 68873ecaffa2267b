//! BOJ 11724, 연결 요소의 개수 (connected components): <https://www.acmicpc.net/problem/11724>
//!
//! Each component is a tree of parent links, named by its root (union-find). At first every
//! vertex is a tree of its own; an edge between two trees hangs one under the other. Edges
//! are handled as they are read and never stored, and the roots that remain are the answer.
//!
//! Time O(N + M α(N)), where α is under 5 for any real N; memory O(N).

use std::io::Write;

const MAX_VERTICES: i32 = 1_000_000;
const MAX_EDGES: usize = 10_000_000;

fn main() {
    input::run(|input, output| {
        let vertices = input.number("a vertex count", 1..=MAX_VERTICES);
        let edges = input.number("an edge count", 0..=MAX_EDGES);
        let mut forest = Forest::new(vertices as u32);
        input.pairs(edges, "a vertex", 1..=vertices, |u, v| forest.join(u as usize, v as usize));
        writeln!(output, "{}", forest.trees)
    });
}

/// Vertices are counted from 1, as in the input, so entry 0 of each list is not used.
struct Forest {
    /// Maps a vertex to the next one on the way to its root. A root is its own parent.
    parent: Vec<u32>,
    /// Maps a root to the number of vertices in its tree.
    size: Vec<u32>,
    trees: u32,
}

impl Forest {
    fn new(vertices: u32) -> Self {
        let parent: Vec<u32> = (0..=vertices).collect();
        Self { size: vec![1; parent.len()], parent, trees: vertices }
    }

    /// Puts `u` and `v` in one tree.
    fn join(&mut self, u: usize, v: usize) {
        // In a dense graph, nearly every edge joins two children of the same root.
        if self.parent[u] != self.parent[v] {
            self.join_roots(u, v);
        }
    }

    /// Marked cold to keep it out of the reading loop, where it is rarely needed.
    #[cold]
    fn join_roots(&mut self, u: usize, v: usize) {
        let (mut small, mut large) = (self.root(u), self.root(v));
        if small != large {
            // The smaller tree goes under the larger, so that trees stay shallow.
            if self.size[small] > self.size[large] {
                (small, large) = (large, small);
            }
            self.parent[small] = large as u32;
            self.size[large] += self.size[small];
            self.trees -= 1;
        }
    }

    /// Walks up to the root, and halves the path on the way so that the next walk is shorter.
    fn root(&mut self, mut vertex: usize) -> usize {
        while self.parent[vertex] as usize != vertex {
            self.parent[vertex] = self.parent[self.parent[vertex] as usize];
            vertex = self.parent[vertex] as usize;
        }
        vertex
    }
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
