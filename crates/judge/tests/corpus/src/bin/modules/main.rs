// stdin: 4
mod shapes;
#[path = "../../elsewhere/numbers.rs"]
#[allow(dead_code)]
mod numbers;

const TABLE: [u64; 3] = include!("table.txt");

fn main() {
    proconio::input! { side: u64 }
    println!("{} {}", shapes::square::area(side), numbers::gcd(TABLE[1], TABLE[2]));
    print!("{}{}", include_str!("table.txt"), include_bytes!("table.txt").len());
}
