// stdin: 12 18
use num::integer::{gcd, Roots};
use num::*;
use proconio::input;

fn main() {
    input! { a: i64, b: i64 }
    println!("{} {} {} {}", gcd(a, b), a.lcm(&b), b.sqrt(), pow(a, 3));
}
