// stdin: 0
use boj::unseen::odd;

fn main() {
    let mut total = 0;
    total += odd(5);
    assert!(odd(1) == odd(3));
    println!("{} {total} {} {} {}", odd(1) + odd(2) * odd(3), -odd(1), !odd(1), odd(9) < odd(1));
}
