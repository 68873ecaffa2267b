// stdin: 123456789012345678901234567890
use num::{BigUint, Complex, One, Rational64, ToPrimitive};
use proconio::input;

fn main() {
    input! { n: BigUint }
    let factorial = (1..=30u32).fold(BigUint::one(), |product, k| product * k);
    println!("{} {:?}", &n * &n / &factorial, (n % 97u32).to_u8());
    println!("{} {}", Rational64::new(2, 6) + 1, Complex::new(1, 2) * Complex::new(3, 4));
}
