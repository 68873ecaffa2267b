// stdin: 2 4 5
use itertools::{self, Itertools};

mod input {
    pub struct Either(pub u8);
}

macro_rules! chain {
    ($value:expr) => {
        $value + 1
    };
}

fn either(source: u8) -> input::Either {
    input::Either(chain!(source))
}

fn main() {
    proconio::input! { v: [u8] }
    println!("{}", itertools::rev(v).map(|x| either(x).0).join(" "));
}
