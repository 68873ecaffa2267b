//! PROBLEM_HEADING

use std::io::{self, BufWriter, Write};

fn solve() -> io::Result<()> {
    let mut input = Scanner::default();
    // Another function takes this as `output: &mut impl Write`. A `println!` would overtake it.
    // To stop early, even in a recursion: `output.flush().unwrap(); std::process::exit(0);`
    let mut output = BufWriter::new(io::stdout().lock());
    // A sum of two numbers, to show reading and writing: put your solution in its place.
    let a: i64 = input.value();
    let b: i64 = input.value();
    writeln!(output, "{}", a + b)?;
    output.flush()
}

/// The judge lets the stack grow large, and `cargo run` does not. So that deep recursion works
/// in both, `solve` gets a thread with a large stack. Only the part that is used takes memory.
fn main() -> io::Result<()> {
    let stack_bytes = 512 * 1024 * 1024;
    match std::thread::Builder::new().stack_size(stack_bytes).spawn(solve) {
        Ok(solver) => solver.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        // A limit on address space leaves no room for that stack.
        Err(_) => solve(),
    }
}

/// Reads a line only when it is needed, so it suits interactive problems too.
#[derive(Default)]
struct Scanner {
    /// The line in hand, and how many of its bytes have been used.
    text: String,
    used: usize,
}

#[allow(dead_code)] // Few problems need every method.
impl Scanner {
    /// The next token as a number, a `String`, a `char`, or any other `FromStr` type.
    #[track_caller] // A panic names the line that made the call.
    fn value<T: std::str::FromStr>(&mut self) -> T {
        let token = self.token().expect("the input has ended");
        match token.parse() {
            Ok(value) => value,
            Err(_) => panic!("cannot read {token:?} as {}", std::any::type_name::<T>()),
        }
    }

    /// The next `count` values: `let heights: Vec<u32> = input.values(n);`
    #[track_caller]
    fn values<T: std::str::FromStr>(&mut self, count: usize) -> Vec<T> {
        let mut values = Vec::with_capacity(count);
        for _ in 0..count {
            values.push(self.value());
        }
        values
    }

    /// The next run of text between blanks, or `None` at the end.
    #[track_caller]
    fn token(&mut self) -> Option<&str> {
        if self.at_end() {
            return None;
        }
        let start = self.end_of_run(self.used, true);
        let end = self.end_of_run(start, false);
        self.used = self.end_of_run(end, true);
        Some(&self.text[start..end])
    }

    /// The rest of this line if a token is left on it, else the next line; `None` at the end.
    #[track_caller]
    fn line(&mut self) -> Option<&str> {
        if self.used == self.text.len() {
            self.read_line();
        }
        if self.text.is_empty() {
            return None;
        }
        let start = self.used;
        self.used = self.text.len();
        Some(self.text[start..].trim_end_matches(['\r', '\n']))
    }

    /// Whether no token is left, past any blank lines: `while !input.at_end() { ... }`
    #[track_caller]
    fn at_end(&mut self) -> bool {
        while self.end_of_run(self.used, true) == self.text.len() {
            self.read_line();
            if self.text.is_empty() {
                return true;
            }
        }
        false
    }

    /// Where the run of blanks, or of other characters, that starts at `index` ends.
    #[inline(always)] // Saves four calls for each token.
    fn end_of_run(&self, mut index: usize, of_blanks: bool) -> usize {
        let bytes = self.text.as_bytes();
        // The control characters, such as tab and the line ends, all come before the space.
        while index < bytes.len() && (bytes[index] <= b' ') == of_blanks {
            index += 1;
        }
        index
    }

    /// Leaves the text empty at the end of the input.
    #[track_caller]
    fn read_line(&mut self) {
        self.text.clear();
        self.used = 0;
        io::stdin().read_line(&mut self.text).expect("cannot read the input as UTF-8");
        // Editors may add a byte order mark, and web pages bring no-break spaces.
        if !self.text.is_ascii() {
            self.text = self.text.replace('\u{feff}', "").replace('\u{a0}', " ");
        }
        // Some old files end with Ctrl-Z or zero bytes.
        while self.text.ends_with(['\u{1a}', '\0']) {
            self.text.pop();
        }
    }
}
