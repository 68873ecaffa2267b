// stdin: 3 2 1 3
use itertools::Itertools;
use std::io::Write;
macro_rules! write { ($o:expr, $($t:tt)*) => { std::writeln!($o, $($t)*) } }
fn main() {
    write!(std::io::stdout(), "{}", [1, 2, 3].iter().join(" ")).unwrap();
}
