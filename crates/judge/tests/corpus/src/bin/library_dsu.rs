// stdin: -
use boj::dsu::Dsu;

trait Describe {
    fn describe(&self) -> &'static str {
        "mine"
    }
}
impl Describe for Dsu {}

fn main() {
    let mut sets = Dsu::new(3);
    sets.join(0, 2);
    println!("{} {}", sets.root(0), sets.describe());
}
