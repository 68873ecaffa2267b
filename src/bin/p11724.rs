//! BOJ 11724, 연결 요소의 개수 (connected components): <https://www.acmicpc.net/problem/11724>
//!
//! Each component is a tree of parent links, named by its root (union-find). At first every
//! vertex is a tree of its own; an edge between two trees hangs one under the other. Edges
//! are handled as they are read and never stored, and the roots that remain are the answer.
//!
//! Time O(N + M α(N)), where α is under 5 for any real N; memory O(N).

use std::io::Write;

// Far above the statement's 1,000 vertices, in case the judge's data goes past them.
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
                std::mem::swap(&mut small, &mut large);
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
