// stdin: 3 2 1 3

fn main() {
    proconio::input! { v: [proconio::marker::Usize1] }
    println!("{}", ::itertools::Itertools::join(&mut itertools::sorted(&v), " "));
    println!("{}", ::itertools::iproduct!(&v, &v).count());
}
