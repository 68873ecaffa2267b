// stdin: 0
fn main() {
    let mut row = boj::unseen::row();
    row[1] = row[2] + row.len() as i32;
    for value in &row {
        println!("{value}");
    }
}
