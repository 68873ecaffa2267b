// stdin: -
fn main() {
    println!("{} {}", renamed::report::settings(), renamed::GENERATED);
}
