//! BOJ 11724, 연결 요소의 개수 (connected components): <https://www.acmicpc.net/problem/11724>
//!
//! Each component is a tree of parent links, named by its root (union-find). At first every
//! vertex is a tree of its own; an edge between two trees hangs one under the other. Edges
//! are handled as they are read and never stored, and the roots that remain are the answer.
//!
//! Time O(N + M α(N)), where α is under 5 for any real N; memory O(N).

use std::io::Write;

const MAX_VERTICES: u32 = 1_000_000;
const MAX_EDGES: usize = 10_000_000;

fn main() {
    input::run(|input, output| {
        let vertices = input.number("a vertex count", 1..=MAX_VERTICES);
        let mut missing = input.number("an edge count", 0..=MAX_EDGES);
        let mut forest = Forest::new(vertices);
        // Tidy lines go in bulk; the one that stops them is read, or refused, token by token.
        while missing > 0 {
            missing -= input.tidy_lines(missing, |bytes| {
                let (u, rest) = input::digits(bytes, b' ')?;
                let (v, rest) = input::digits(rest, b'\n')?;
                // Vertex 0 wraps round to a huge index, which `join` declines.
                forest.join(u.wrapping_sub(1) as usize, v.wrapping_sub(1) as usize)?;
                Some(rest)
            });
            if missing > 0 {
                let mut vertex = || input.number("a vertex", 1..=vertices as usize) - 1;
                forest.join(vertex(), vertex());
                missing -= 1;
            }
        }
        writeln!(output, "{}", forest.trees)
    });
}

/// Vertices are counted from 0 here.
struct Forest {
    /// Maps a vertex to the next one on the way to its root. A root is its own parent.
    parent: Vec<u32>,
    /// Maps a root to the number of vertices in its tree.
    size: Vec<u32>,
    trees: u32,
}

impl Forest {
    fn new(vertices: u32) -> Self {
        Self { parent: (0..vertices).collect(), size: vec![1; vertices as usize], trees: vertices }
    }

    /// Puts `u` and `v` in one tree. Returns `None` if either is not a vertex.
    fn join(&mut self, u: usize, v: usize) -> Option<()> {
        // In a dense graph, nearly every edge joins two children of the same root.
        if self.parent.get(u)? != self.parent.get(v)? {
            self.join_roots(u, v);
        }
        Some(())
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
