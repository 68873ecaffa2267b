// stdin: 2 1 2 3 4
use proconio::source::{Readable, Source};

struct Area;

impl Readable for Area {
    type Output = u32;
    fn read<R: std::io::BufRead, S: Source<R>>(source: &mut S) -> u32 {
        u32::read(source) * u32::read(source)
    }
}

fn main() {
    proconio::input! { areas: [Area] }
    println!("{areas:?}");
}
