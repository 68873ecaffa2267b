// stdin: 2 4 5
#[macro_use]
extern crate itertools;
#[macro_use]
extern crate proconio;

use itertools::Itertools;

mod reading {
    pub fn read() -> Vec<u8> {
        input! { v: [u8] }
        v
    }
}

fn main() {
    println!("{:?}", iproduct!(reading::read(), 0..2).collect_vec());
}
