// stdin: 5 9
#[macro_use]
extern crate boj as mine;

mod inner {
    pub fn least() -> u64 {
        let mut least = number!();
        chmin_all!(least, number!(), mine::math::lcm(2, 4));
        least
    }
}

fn main() {
    println!("{}", inner::least());
}
