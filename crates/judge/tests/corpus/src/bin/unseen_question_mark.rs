// stdin: 0
fn parse(text: &str) -> boj::unseen::Outcome {
    Ok(text.parse::<i32>()? + 1)
}

fn main() {
    println!("{:?} {:?}", parse("1"), parse("x"));
}
