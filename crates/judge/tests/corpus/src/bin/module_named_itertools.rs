// stdin: 3 2 1 3
mod util {
    pub mod itertools {
        pub fn f() -> i32 {
            1
        }
    }
}
use itertools::Itertools;
fn main() {
    println!("{} {}", util::itertools::f(), [1, 2].iter().join(" "));
}
