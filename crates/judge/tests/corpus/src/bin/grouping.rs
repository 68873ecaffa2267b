// stdin: 7 3 1 4 1 1 5 9
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { v: [i32] }
    println!(
        "{:?}",
        v.iter().chunk_by(|&&x| x).into_iter().map(|(x, run)| (x, run.count())).collect_vec()
    );
    println!("{:?}", v.iter().chunks(3).into_iter().map(|chunk| chunk.sum::<i32>()).collect_vec());
    println!("{:?}", v.iter().into_group_map_by(|&&x| x % 2)[&1]);
    println!("{:?}", v.iter().copied().into_grouping_map_by(|x| x % 2).sum()[&1]);
}
