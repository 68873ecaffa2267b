// stdin: 3 2 1 3
use ac_library::Dsu;
use num::{integer::gcd, BigInt};
use superslice::Ext;
fn main() {
    println!(
        "{} {} {} {}",
        gcd(12, 18),
        BigInt::from(2).pow(100),
        [1, 2, 2, 3].lower_bound(&2),
        Dsu::new(3).groups().len()
    );
}
