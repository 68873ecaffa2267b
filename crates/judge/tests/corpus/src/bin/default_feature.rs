// stdin: -
fn main() {
    println!("{} {}", cfg!(feature = "chosen"), env!("CARGO_PKG_NAME"));
}
