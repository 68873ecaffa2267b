//! PROBLEM_HEADING

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Scanner::default();
    let mut output = BufWriter::new(io::stdout().lock());
    // A sum of two numbers, to show reading and writing: put your solution in its place.
    let (a, b): (i64, i64) = (input.value(), input.value());
    writeln!(output, "{}", a + b)?;
    output.flush()
}

/// Reads a line only when it is needed, and copes with CRLF, a BOM and no-break spaces.
#[derive(Default)]
struct Scanner {
    text: String,
    used: usize,
}

#[allow(dead_code)]
impl Scanner {
    /// The next token as a number, a `String`, a `char`, or any other `FromStr` type.
    fn value<T: std::str::FromStr>(&mut self) -> T {
        let token = self.token().expect("the input has ended");
        token.parse().unwrap_or_else(|_| panic!("{token:?} is no {}", std::any::type_name::<T>()))
    }

    /// Whether no token is left, past any blank lines: `while !input.at_end() { ... }`
    fn at_end(&mut self) -> bool {
        while self.text[self.used..].trim_start().is_empty() && self.read_line().is_some() {}
        self.text.is_empty()
    }

    fn token(&mut self) -> Option<&str> {
        let rest = (!self.at_end()).then(|| self.text[self.used..].trim_start())?;
        let (token, after) = rest.split_at(rest.bytes().take_while(|&byte| byte > b' ').count());
        self.used = self.text.len() - after.trim_start().len();
        Some(token)
    }

    /// The rest of this line if a token is left on it, else the next line; `None` at the end.
    fn line(&mut self) -> Option<&str> {
        if self.used == self.text.len() {
            self.read_line()?;
        }
        let start = std::mem::replace(&mut self.used, self.text.len());
        Some(self.text[start..].trim_end_matches(['\r', '\n']))
    }

    fn read_line(&mut self) -> Option<()> {
        self.text.clear();
        self.used = 0;
        io::stdin().read_line(&mut self.text).expect("cannot read the input as UTF-8");
        if !self.text.is_ascii() {
            self.text = self.text.replace('\u{feff}', "").replace('\u{a0}', " ");
        }
        (!self.text.is_empty()).then_some(())
    }
}
