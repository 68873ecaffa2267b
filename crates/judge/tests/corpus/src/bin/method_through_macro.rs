// stdin: 3 2 1 3
use itertools::Itertools;
macro_rules! call { ($x:expr, $m:ident $(,$a:expr)*) => { $x.$m($($a),*) } }
fn main() {
    let mut r = 0..5;
    let hit = call!(&mut r, contains, &2);
    println!("{:?} {}", hit, r.join(" "));
    let mut c = "abc".chars();
    println!("{}", call!(c, join, "-"));
}
