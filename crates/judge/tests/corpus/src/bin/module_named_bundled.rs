// stdin: 3 2 1 3
mod __bundled {
    pub fn f() -> i32 {
        1
    }
}
use itertools::Itertools;
fn main() {
    println!("{} {}", __bundled::f(), [1, 2].iter().join(" "));
}
