// stdin: 2|1 2|2 3
use boj::prelude::*;

fn main() {
    let mut least = gcd(12, 18);
    chmin!(least, 4);
    println!("{least} {} {}", 1234u64.digits(), boj::math::width());
    boj::graph::paths::show(&distances(4, &boj::graph::read_edges()));
}
