//! BOJ 11729, 하노이 탑 이동 순서 (Tower of Hanoi): <https://www.acmicpc.net/problem/11729>
//!
//! To move a tower, move all but its largest disc to the spare peg, move that disc, and move
//! the rest back on top of it: 2^N - 1 moves. The text for a small tower depends only on its
//! two pegs, so it is built once for each pair, and the recursion stops there.
//!
//! Time O(2^N), nearly all of it spent writing; memory O(1).

use input::Output;
use std::io::{self, Write};

/// Above the statement's 20, in case the judge's data goes past it.
const MAX_DISCS: u32 = 30;
/// The moves of a tower of this height take 8 KiB of text.
const SMALL_DISCS: u32 = 11;

/// `texts[from][to]` holds the moves of one tower between those pegs, which count from 1.
type Texts = [[String; 4]; 4];

fn main() {
    input::run(|input, output| {
        let discs = input.number("a disc count", 1..=MAX_DISCS);
        writeln!(output, "{}", 2u32.pow(discs) - 1)?;

        let small_discs = discs.min(SMALL_DISCS);
        let small_tower = texts_of_tower(small_discs);
        move_tower(discs - small_discs, 1, 3, &small_tower, output)
    });
}

/// The three pegs add up to 6.
fn spare_peg(from: usize, to: usize) -> usize {
    6 - from - to
}

/// Starts from a tower of no discs, which takes no moves, and adds one disc at a time.
fn texts_of_tower(discs: u32) -> Texts {
    let mut texts = Texts::default();
    for _ in 0..discs {
        let mut taller = Texts::default();
        for (from, to) in [(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)] {
            let spare = spare_peg(from, to);
            taller[from][to] = format!("{}{from} {to}\n{}", texts[from][spare], texts[spare][to]);
        }
        texts = taller;
    }
    texts
}

/// Writes the moves of a tower that has `large_discs` below the small tower.
fn move_tower(
    large_discs: u32,
    from: usize,
    to: usize,
    small_tower: &Texts,
    output: &mut Output,
) -> io::Result<()> {
    if large_discs == 0 {
        return write!(output, "{}", small_tower[from][to]);
    }
    let spare = spare_peg(from, to);
    move_tower(large_discs - 1, from, spare, small_tower, output)?;
    writeln!(output, "{from} {to}")?;
    move_tower(large_discs - 1, spare, to, small_tower, output)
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
}
